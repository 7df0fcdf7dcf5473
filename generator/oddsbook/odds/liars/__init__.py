"""The rules of Liar's Dice, the odds of a bid, and ways to play."""
