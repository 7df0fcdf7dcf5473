"""Piles of cards, as integers, since a turn may go through a hundred thousand of them.

A pile is a number in base 1,024, with a digit for each kind of card. A card is the pile of itself
alone, so piles are joined with + and parted with −.

>>> copper, estate = card_number(0), card_number(1)
>>> hand = 3 * copper + 2 * estate
>>> size(hand), copies(hand, estate), size(hand - copper)
(5, 2, 4)
"""

from collections.abc import Iterable
from functools import lru_cache
from math import comb

Pile = int
_BASE = 1024


def card_number(kind: int) -> Pile:
    return int(_BASE**kind)


def size(pile: Pile) -> int:
    """Add up the digits, by the rule that gives the digit sum of a decimal number from its 9s."""
    return pile % (_BASE - 1)


def copies(pile: Pile, card: Pile) -> int:
    return pile // card % _BASE


def all_of(cards: Iterable[Pile]) -> int:
    """Make a filter: `pile & all_of(cards)` is the part of the pile that is of these kinds."""
    return sum(set(cards)) * (_BASE - 1)


def first_of(pile: Pile, cards: Iterable[Pile], most: int) -> Pile:
    """Pick up to `most` cards from a pile, of these kinds, in this order of preference."""
    taken = 0
    for card in cards:
        count = min(copies(pile, card), most)
        taken, most = taken + count * card, most - count
    return taken


@lru_cache(maxsize=50_000)
def handfuls(pile: Pile, count: int) -> list[tuple[Pile, int]]:
    """List each way to take so many cards, told by kind, with the sets of cards that give it."""
    if not pile or not count:
        return [] if count else [(0, 1)]
    later_kinds, first_kind = divmod(pile, _BASE)
    return [
        (rest * _BASE + taken, comb(first_kind, taken) * ways)
        for taken in range(min(first_kind, count) + 1)
        for rest, ways in handfuls(later_kinds, count - taken)
    ]
