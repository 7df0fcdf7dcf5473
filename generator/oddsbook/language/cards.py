"""What is wanted of a deck, once each name has been matched to its cards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from oddsbook.language.wants import Amount, Joiner


@dataclass(frozen=True)
class CardsWanted:
    amount: Amount
    cards: tuple[str, ...]
    """Any of these will do. They are spelled as in the deck."""
    copies: int
    names: str = field(default="", compare=False)
    """As they were typed."""
    kind: Literal["count"] = "count"

    @property
    def bounds(self) -> tuple[int, int]:
        return self.amount.least or 0, self.copies if self.amount.most is None else self.amount.most


@dataclass(frozen=True)
class DifferentCards:
    least: int
    cards: tuple[str, ...]
    names: str = field(default="", compare=False)
    kind: Literal["different"] = "different"


@dataclass(frozen=True)
class AlikeCards:
    """Copies of one name, and for each further size of another name."""

    sizes: tuple[int, ...]
    cards: tuple[str, ...]
    kind: Literal["alike"] = "alike"


@dataclass(frozen=True)
class CardsTotal:
    amount: Amount
    cards: tuple[str, ...]
    """Those whose names are numbers."""
    numbers: tuple[int, ...]
    others: tuple[str, ...] = field(default=(), compare=False)
    """The cards that add nothing."""
    kind: Literal["sum"] = "sum"


@dataclass(frozen=True)
class JoinedCards:
    how: Joiner
    parts: tuple["DeckWant", ...]
    kind: Literal["joined"] = "joined"


SingleDeckWant = CardsWanted | DifferentCards | AlikeCards | CardsTotal
DeckWant = SingleDeckWant | JoinedCards


def deck_singles(*wants: DeckWant) -> Iterator[SingleDeckWant]:
    """Yield the single wants among these, however deep they are joined."""
    for want in wants:
        yield from deck_singles(*want.parts) if isinstance(want, JoinedCards) else [want]


def can_be_spoilt(want: DeckWant) -> bool:
    """Say whether a further card can spoil a want, as it can "at most 2 lands"."""
    return any(
        (isinstance(single, CardsWanted | CardsTotal) and single.amount.most is not None)
        or (isinstance(single, CardsTotal) and min(single.numbers) < 0)
        for single in deck_singles(want)
    )


def recounted(want: DeckWant, deck: Mapping[str, int]) -> DeckWant:
    """Return the same want for a deck that has the same cards in other numbers."""
    if isinstance(want, JoinedCards):
        return replace(want, parts=tuple(recounted(part, deck) for part in want.parts))
    if isinstance(want, CardsWanted):
        return replace(want, copies=sum(deck[card] for card in want.cards))
    return want
