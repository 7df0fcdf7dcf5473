"""The prize cards of Pokémon."""

from math import comb

from oddsbook.odds.distribution import Distribution

DECK, HAND, PRIZES = 60, 7, 6


def prized(basics: int, copies: int, is_basic: bool) -> Distribution:
    """The copies among the prizes, which are dealt once a hand has a Basic.

    >>> prized(basics=11, copies=2, is_basic=True).exactly(2)
    Fraction(1525380, 195938509)
    """
    other_basics = basics - copies if is_basic else basics
    weights = [0] * (copies + 1)
    for held in range(min(copies, HAND) + 1):
        hands = comb(DECK - copies, HAND - held)
        if not (is_basic and held):
            hands -= comb(DECK - copies - other_basics, HAND - held)
        left = copies - held
        for k in range(min(left, PRIZES) + 1):
            prizes = comb(left, k) * comb(DECK - HAND - left, PRIZES - k)
            weights[k] += comb(copies, held) * hands * prizes
    return Distribution(tuple(weights))
