"""Lands and coloured sources in Magic, by Frank Karsten's 2022 model of the London mulligan."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

HAND = 7
# In Commander the first mulligan is free, and everyone draws on turn 1.
COMMANDER = 99


class Stage(NamedTuple):
    """One hand of seven: the cards put on the bottom, and the lands with which it is kept."""

    bottomed: int
    keeps: range


_STAGES = (Stage(0, range(2, 6)), Stage(1, range(2, 5)), Stage(2, range(2, 5)), Stage(3, range(5)))
_FREE = Stage(0, range(3, 6))


def is_enough(chance: Fraction, turn: int) -> bool:
    """The dearer the spell, the more a missing colour costs."""
    return 100 * chance >= 89 + turn


def enough_lands(deck: int, lands: int, turn: int, on_the_draw: bool = False) -> Fraction:
    """The chance of a land for each turn so far.

    >>> round(float(enough_lands(60, 25, 4)), 4)
    0.7466
    """
    weights, whole = _with_enough_lands(deck, lands, turn, on_the_draw)
    ways = (
        each * comb(lands, dealt) * comb(lands - dealt, drawn)
        for (dealt, _, drawn), each in weights.items()
    )
    return Fraction(sum(ways), whole)


def enough_sources(deck: int, lands: int, sources: int, symbols: int, turn: int) -> Fraction:
    """The chance of so many sources on the play, given enough lands."""
    weights, whole = _with_enough_lands(deck, lands, turn, False)
    ways = sum(
        each * _colourings(lands, sources, *counts)[symbols]
        for counts, each in weights.items()
        if symbols <= sum(counts[1:])
    )
    return Fraction(ways, whole) / enough_lands(deck, lands, turn)


@cache
def _kept_hands(deck: int, lands: int) -> tuple[Counter[tuple[int, int]], int]:
    """By the lands dealt and the lands kept: the chance of that hand for one set of those lands."""
    hands, stages = comb(deck, HAND), (_FREE, *_STAGES) if deck == COMMANDER else _STAGES
    kept: Counter[tuple[int, int]] = Counter()
    reached = hands ** (len(stages) - 1)
    for stage in stages:
        thrown = 0
        for dealt in range(min(HAND, lands) + 1):
            # Lands go to the bottom while more than three remain.
            left = max(min(dealt, 3), dealt - stage.bottomed)
            spells = comb(deck - lands, HAND - dealt)
            if left in stage.keeps:
                kept[dealt, left] += reached * spells
            else:
                thrown += spells * comb(lands, dealt)
        reached = reached * thrown // hands
    return +kept, hands ** len(stages)


@cache
def _with_enough_lands(
    deck: int, lands: int, turn: int, on_the_draw: bool
) -> tuple[dict[tuple[int, int, int], int], int]:
    """The same, by the lands dealt, kept and then drawn, where those are enough."""
    cards = turn - (not on_the_draw and deck != COMMANDER)
    kept, whole = _kept_hands(deck, lands)
    weights = {
        (dealt, left, drawn): each * comb(deck - lands - (HAND - dealt), cards - drawn)
        for (dealt, left), each in kept.items()
        for drawn in range(max(0, turn - left), min(cards, lands - dealt) + 1)
    }
    return weights, whole * comb(deck - HAND, cards)


@lru_cache(maxsize=512)
def _colourings(lands: int, sources: int, dealt: int, left: int, drawn: int) -> list[int]:
    """Item k is the ways to choose those lands with at least k sources. Others go down first."""
    exactly = [0] * (left + drawn + 1)
    for good in range(max(0, dealt - (lands - sources)), min(dealt, sources) + 1):
        hands = comb(sources, good) * comb(lands - sources, dealt - good)
        rest, wrong = sources - good, lands - sources - (dealt - good)
        for more in range(drawn + 1):
            exactly[min(good, left) + more] += hands * comb(rest, more) * comb(wrong, drawn - more)
    return list(accumulate(exactly[::-1]))[::-1]
