"""The cards of Dominion, and the turns that an opening leads to."""
