"""Read deck lists as people paste and export them."""

from oddsbook.decklists.deck import DeckList
from oddsbook.decklists.formats import parse_deck, read_deck

__all__ = ["DeckList", "parse_deck", "read_deck"]
