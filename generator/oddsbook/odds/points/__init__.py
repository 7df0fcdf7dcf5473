"""Dice that are played for points, alone and for the best mean: score sheets, and roll or bank."""
