"""The games that files in `data/games/` describe: some dice or a deck, and goals."""

from oddsbook.book import Game

GAME = Game(__name__, "Player aids", "#8a4b0f", reads_files=True)
