"""Read which card's copies are to vary, as in "Shock=0-4"."""

from collections.abc import Iterable

from oddsbook import limits
from oddsbook.errors import BadInput
from oddsbook.inputs.axes import parse_whole_numbers
from oddsbook.language.cards import DeckWant, deck_singles
from oddsbook.language.finding import CardFinder
from oddsbook.language.names import quoted, tidy
from oddsbook.odds.decks.copies import Variation


def varied_name(text: str) -> str:
    """Return the card or group before the equals sign."""
    name = tidy(text.rpartition("=")[0])
    if not name:
        raise BadInput(
            f'Cannot vary {quoted(text)}. Give a card and its copies, as in "Shock=0-4".'
        )
    return name


def read_variation(text: str, against: str | None, finder: CardFinder) -> Variation:
    name = varied_name(text)
    try:
        counts = parse_whole_numbers(text.rpartition("=")[2].split(","), 0, limits.DECK)
    except ValueError as error:
        raise BadInput(f"{quoted(text)} {error}") from None
    if len(counts) > limits.VARIED:
        raise BadInput(
            f"{quoted(text)} has {len(counts):,} numbers of copies; the limit is {limits.VARIED}."
        )
    cards = finder.cards_named(name)
    if against is None:
        return Variation(name, cards, counts)
    others = tuple(card for card in finder.cards_named(against) if card not in cards)
    if not others:
        raise BadInput(f"{quoted(name)} cannot trade places with itself. Name another card.")
    return Variation(name, cards, counts, tidy(against), others)


def require_meant_as_new(name: str, as_listed: CardFinder, wants: Iterable[DeckWant]) -> None:
    """Refuse a card that the list lacks, if its name is likely a slip.

    It is taken as a new card only if a want names it too, and no listed card has a like name.
    """
    if not any(name in want.cards for want in deck_singles(*wants)):
        as_listed.cards_named(name)
    if not as_listed.knows(name) and (hint := as_listed.like(name)):
        raise BadInput(
            f"The deck has no card {quoted(name)}.{hint} If it is another card, put a copy of it "
            "in the list first."
        )
