"""Dice that must match, with wild faces."""

from oddsbook.book import Game

GAME = Game(
    __name__,
    "Dice",
    "#1f5fa8",
    online_only=r"(1[3-9]|[2-9]\d|\d{3,})-dice\.html|lookup/dice_matches/\d+-\d+-([4-9]|\d\d+)\.js",
    online_only_words="Pages for over 12 dice, and the lookup from 60 dice on, need a signal.",
)
