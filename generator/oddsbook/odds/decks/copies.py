"""The same question with more or fewer copies of a card, in a deck that keeps its size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from oddsbook.errors import BadInput
from oddsbook.language.cards import deck_singles
from oddsbook.language.names import quoted
from oddsbook.odds.decks.kinds import Kinds
from oddsbook.odds.decks.turns import Deal


@dataclass(frozen=True)
class Variation:
    """The card or group whose copies vary, and what they trade places with."""

    name: str
    cards: tuple[str, ...]
    counts: tuple[int, ...]
    against_name: str = ""
    against: tuple[str, ...] = ()
    """If this is empty, the copies trade places with cards that the question does not name."""

    def copies_in(self, deck: Mapping[str, int]) -> int:
        return sum(deck[card] for card in self.cards)

    def bears_on(self, deal: Deal) -> bool:
        """Say whether the question names a card on either side of the trade."""
        return not _named(deal).isdisjoint((*self.cards, *self.against))

    def deals(self, deal: Deal) -> dict[int, Deal]:
        """Return the deal for each number of copies."""
        named = _named(deal) | {*self.cards}
        others = self.against or tuple(card for card in deal.deck if card not in named)
        kinds = Kinds(deal.deck, deal.asked, deal.size)
        for name, cards in ((self.name, self.cards), (self.against_name, self.against)):
            if len(kinds.of(cards)) > 1:
                raise BadInput(
                    f"The question tells the cards of {quoted(name)} apart, so it matters which "
                    "of them come or go. Name one card."
                )
        if not others:
            raise BadInput(
                f"The question names every other card, so {quoted(self.name)} has none to trade "
                "places with. Say which card to trade it against."
            )
        together = sum(deal.deck[card] for card in (*self.cards, *others))
        if self.counts[-1] > together:
            spare = together - self.copies_in(deal.deck)
            what = (
                f"of {quoted(self.against_name)}"
                if self.against
                else "that the question leaves out"
            )
            raise BadInput(
                f"There is room for at most {together} of {quoted(self.name)}, since the deck has "
                f"only {spare} {what}. Ask for fewer, or trade it against another card."
            )
        return {
            count: deal.with_deck(
                deal.deck | _holding(self.cards, count) | _holding(others, together - count)
            )
            for count in self.counts
        }


def _named(deal: Deal) -> set[str]:
    return {card for want in deck_singles(*deal.asked) for card in want.cards}


def _holding(cards: Sequence[str], count: int) -> dict[str, int]:
    """Give all the copies to the first card. The question cannot tell it from the others."""
    return dict.fromkeys(cards, 0) | {cards[0]: count}
