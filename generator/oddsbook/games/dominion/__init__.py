"""Dominion: the first hands, the openings and money."""

from oddsbook.book import Game

GAME = Game(
    __name__,
    "Dominion",
    "#8a6410",
    online_only=r"openings/.*",
    online_only_words="The page of each single opening needs a signal.",
)
