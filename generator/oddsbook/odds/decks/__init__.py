"""The maths of drawing cards, and how each card game deals."""
