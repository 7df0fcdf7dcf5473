"""The maths of dice: matching sets, sums and rerolls."""
