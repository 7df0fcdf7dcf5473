"""Read deck lists as people paste and export them."""

import re
import unicodedata
from pathlib import Path

from oddsbook.decklists.deck import DeckList
from oddsbook.errors import BadInput
from oddsbook.textfiles import read_text

__all__ = ["DeckList", "read_deck"]


def read_deck(path: Path) -> DeckList:
    """The deck list in a file."""
    cards: dict[str, int] = {}
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        text = unicodedata.normalize("NFC", " ".join(line.split()))
        if not text or text.startswith("#"):
            continue
        card = re.fullmatch(r"(\d{1,4}) (.+)", text)
        if not card or not text.isprintable():
            raise BadInput(f'{path}, line {number}: {text!r} is not a card. Write "7 Copper".')
        cards[card[2]] = cards.get(card[2], 0) + int(card[1])
    return DeckList(cards)
