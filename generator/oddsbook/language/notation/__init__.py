"""Dice notation, such as `4d6kh3`: its parts, how it is read, and how it is said in words."""
