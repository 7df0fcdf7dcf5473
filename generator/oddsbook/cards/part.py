"""What the cards expect of a game."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Protocol

from oddsbook.book import Part

if TYPE_CHECKING:
    from oddsbook.cards.plan import CardPlan
    from oddsbook.tables.store import Store


class CardsPart(Protocol):
    def cards(self, store: "Store") -> Iterator["CardPlan"]:
        """Yield the plan of each card, in the order of printing."""


CARDS = Part[CardsPart]("cards")
