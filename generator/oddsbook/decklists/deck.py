"""A deck list, once read."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class DeckList:
    """The cards that are shuffled and drawn, and what else the list held.

    Every name is one line of NFC text without control characters.
    """

    cards: dict[str, int]
    """The copies of each card in the main deck, in the order of the file."""

    left_out: dict[str, dict[str, int]] = field(default_factory=dict)
    """The cards of each other zone: side, commander, companion, extra or excluded."""

    notes: tuple[str, ...] = ()
    """Every assumption that the reader made, with its line."""

    @property
    def size(self) -> int:
        return sum(self.cards.values())
