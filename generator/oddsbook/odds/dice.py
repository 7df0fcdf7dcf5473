"""Matching dice with wild faces.

The *best set* is the wild dice plus the largest group of any one other face.
A *named face* is the wild dice plus the dice of one face chosen before the roll.
"""

from fractions import Fraction
from math import comb
from operator import add, sub

from oddsbook import limits
from oddsbook.errors import require_between
from oddsbook.odds.distribution import Distribution, binomial


def best_set(dice: int, *, sides: int = 6, wilds: int = 0) -> Distribution:
    """The size of the best set on any face.

    >>> best_set(10, sides=6, wilds=1).at_least(5)
    Fraction(1057841, 1679616)
    """
    _check(dice, sides, wilds)
    capped = [_capped_rolls(sides - wilds, dice, cap) for cap in range(dice)]
    wild_ways = [comb(dice, j) * wilds**j for j in range(dice)]
    at_most = [
        sum(wild_ways[j] * capped[size - j][dice - j] for j in range(size + 1 if wilds else 1))
        for size in range(dice)
    ]
    return _from_at_most([*at_most, sides**dice])


def named_face(dice: int, *, sides: int = 6, wilds: int = 0) -> Distribution:
    """The number of dice that show one named face or a wild one.

    >>> named_face(2, sides=6, wilds=1).at_least(2)
    Fraction(1, 9)
    """
    _check(dice, sides, wilds)
    return binomial(dice, Fraction(wilds + 1, sides))


def best_sets(most_dice: int, *, sides: int, wilds: int) -> list[Distribution]:
    """`best_set` for 0 to `most_dice` dice at once, far faster than one by one.

    Making a die wild leaves the number of dice outside the best set as it is. So the counts for
    every such number are packed side by side in one long integer, and a single Pascal triangle
    mixes in the wild dice for all of them.
    """
    _check(most_dice, sides, wilds)
    capped = [_capped_rolls(sides - wilds, most_dice, cap) for cap in range(most_dice + 1)]
    at_most = [[capped[cap][dice] for cap in range(dice + 1)] for dice in range(most_dice + 1)]
    if not wilds:
        return [_from_at_most(counts) for counts in at_most]

    width = (sides**most_dice).bit_length() // 8 + 1
    triangle = [
        int.from_bytes(b"".join([count.to_bytes(width) for count in counts])) for counts in at_most
    ]
    distributions = []
    for dice in range(most_dice + 1):
        size = width * (dice + 1)
        packed = triangle[0].to_bytes(size)
        counts = [int.from_bytes(packed[at : at + width]) for at in range(0, size, width)]
        distributions.append(_from_at_most(counts))
        with_wild = triangle if wilds == 1 else [wilds * entry for entry in triangle]
        triangle = list(map(add, with_wild, triangle[1:]))
    return distributions


def _capped_rolls(faces: int, most_dice: int, cap: int) -> list[int]:
    """For n = 0 to `most_dice`, the ordered rolls of n dice where no face shows over `cap` times.

    A(r, n + 1) = r · (A(r, n) − C(n, cap) · A(r − 1, n − cap)). Each face fewer needs cap + 1 dice
    fewer, so only the last few values of r matter.
    """
    depth = min(faces, most_dice // (cap + 1) + 1)
    ways_to_fill = [1]
    for n in range(cap + 1, most_dice):
        ways_to_fill.append(ways_to_fill[-1] * n // (n - cap))

    rolls = [1] + [0] * most_dice
    for fewer in reversed(range(depth)):
        r, length = faces - fewer, most_dice - fewer * (cap + 1)
        below, rolls, count = rolls, [1], 1
        for _ in range(min(cap, length)):
            count *= r
            rolls.append(count)
        for n in range(length - cap):
            count = r * (count - ways_to_fill[n] * below[n])
            rolls.append(count)
    return rolls


def _from_at_most(counts: list[int]) -> Distribution:
    return Distribution(tuple(map(sub, counts, [0, *counts])))


def _check(dice: int, sides: int, wilds: int) -> None:
    require_between("dice", dice, 0, limits.DICE)
    require_between("sides", sides, 1, limits.SIDES)
    require_between("wilds", wilds, 0, sides - 1, f"fewer wild faces than the {sides} sides")
