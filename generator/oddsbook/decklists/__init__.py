"""Read deck lists as people paste and export them."""

from oddsbook.decklists.collector import DeckList
from oddsbook.decklists.formats import FORMATS, parse_deck, read_deck

__all__ = ["FORMATS", "DeckList", "parse_deck", "read_deck"]
