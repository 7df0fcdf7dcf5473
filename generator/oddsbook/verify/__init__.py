"""Checks of the stored tables, by methods that share no code with the maths that made them."""
