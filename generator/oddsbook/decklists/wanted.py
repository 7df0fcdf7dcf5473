"""Wants for a deck list, which may also be written as one of its lines."""

from oddsbook import limits
from oddsbook.decklists.entries import count_after, count_before
from oddsbook.decklists.tally import DeckList
from oddsbook.decklists.zones import ZONE_WORDS
from oddsbook.errors import BadInput
from oddsbook.finding import CardFinder
from oddsbook.names import quoted, whole_number
from oddsbook.wants import Amount, Count


class ListFinder(CardFinder):
    def __init__(self, deck: DeckList, unknown_hint: str = "") -> None:
        elsewhere = {ZONE_WORDS[zone]: cards for zone, cards in deck.left_out.items()}
        super().__init__(deck.cards, deck.groups, elsewhere)
        self.unknown_hint = unknown_hint

    def _count(self, text: str) -> Count:
        want, entry = super()._count(text), count_before(text) or count_after(text)
        if not entry or want.names != text or self.knows(text):
            return want
        # Such as "Shock x2".
        if (least := whole_number(entry.copies)) is None or least > limits.DECK:
            allowed = f"a whole number from 0 to {limits.DECK:,}"
            raise BadInput(
                f"The count in the want {quoted(text)} is {entry.copies}; allowed: {allowed}."
            )
        return Count(Amount(least), entry.name)
