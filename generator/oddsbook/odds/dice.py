"""Matching dice with wild faces.

The *best set* is the wild dice plus the largest group of any one other face.
A *named face* is the wild dice plus the dice of one face chosen before the roll.
"""

import struct
from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import accumulate, repeat
from math import comb
from operator import add, mul, sub

from oddsbook import limits
from oddsbook.errors import require_between
from oddsbook.odds.distribution import Distribution, binomial
from oddsbook.odds.integers import with_python_integers

# Sides, and wild faces among them.
Die = tuple[int, int]


@with_python_integers
def best_set(dice: int, *, sides: int = 6, wilds: int = 0) -> Distribution:
    """The size of the best set on any face.

    >>> best_set(10, sides=6, wilds=1).at_least(5)
    Fraction(1057841, 1679616)
    """
    _check(dice, sides, wilds)
    capped = _capped_rolls([sides - wilds], dice)[sides - wilds]
    wild_ways = [comb(dice, j) * wilds**j for j in range(dice)]
    at_most = [
        sum(wild_ways[j] * capped[size - j][dice - j] for j in range(size + 1 if wilds else 1))
        for size in range(dice)
    ]
    return _from_at_most([*at_most, sides**dice])


@with_python_integers
def named_face(dice: int, *, sides: int = 6, wilds: int = 0) -> Distribution:
    """The number of dice that show one named face or a wild one.

    >>> named_face(2, sides=6, wilds=1).at_least(2)
    Fraction(1, 9)
    """
    _check(dice, sides, wilds)
    return binomial(dice, Fraction(wilds + 1, sides))


def best_sets(most_dice: int, kinds: Collection[Die]) -> dict[Die, list[Distribution]]:
    """`best_set` for 0 to `most_dice` dice of each kind, far faster than one by one."""
    for sides, wilds in kinds:
        _check(most_dice, sides, wilds)
    plain = {
        faces: [
            _from_at_most(counts[: dice + 1])
            for dice, counts in enumerate(zip(*table, strict=True))
        ]
        for faces, table in _capped_rolls(
            {sides - wilds for sides, wilds in kinds}, most_dice
        ).items()
    }
    return {
        (sides, wilds): _with_wilds(plain[sides - wilds], sides, wilds) if wilds else plain[sides]
        for sides, wilds in kinds
    }


def _with_wilds(plain: list[Distribution], sides: int, wilds: int) -> list[Distribution]:
    """Best sets with wild faces, from those of 0, 1, 2, … dice with the other faces only.

    One more wild die leaves the number of dice outside the best set as it is. So the counts for
    every such number are packed side by side in one long integer, and a single Pascal triangle
    mixes in the wild dice for all of them.
    """
    width = (sides ** (len(plain) - 1)).bit_length() // 8 + 1
    # Scaling each row beforehand leaves the triangle nothing to do but add.
    scales = [wilds**spare for spare in reversed(range(len(plain)))]
    triangle = [
        int.from_bytes(b"".join(map(int.to_bytes, best.weights, repeat(width)))) * scale
        for best, scale in zip(plain, scales, strict=True)
    ]
    mixed = []
    for outcomes, scale in enumerate(scales, 1):
        packed = (triangle[0] // scale).to_bytes(width * outcomes)
        fields = struct.unpack(f"{width}s" * outcomes, packed)
        mixed.append(Distribution(tuple(map(int.from_bytes, fields))))
        triangle = list(map(add, triangle, triangle[1:]))
    return mixed


def _capped_rolls(faces: Collection[int], most_dice: int) -> dict[int, list[list[int]]]:
    """`[r][cap][n]` counts ordered rolls of n dice on r faces where none shows over `cap` times.

    A(r, n + 1) = r · (A(r, n) − C(n, cap) · A(r − 1, n − cap)). Each face fewer needs cap + 1 dice
    fewer, so only the values of r just below one of `faces` matter, and only for few dice.
    """
    short_of = {r: min(f - r for f in faces if f >= r) for r in range(1, max(faces) + 1)}
    powers = {
        r: list(accumulate(repeat(r, most_dice // (short + 1)), mul, initial=1))
        for r, short in short_of.items()
    }
    tables: dict[int, list[list[int]]] = {r: [] for r in faces}
    # C(n, cap), from n = cap on.
    ways_to_fill = [1] * most_dice
    for cap in range(most_dice + 1):
        rolls = [1] + [0] * most_dice
        for r, short in short_of.items():
            if (dice := most_dice - short * (cap + 1)) < 0:
                continue
            overfull = map(mul, ways_to_fill[: max(dice - cap, 0)], rolls)
            # Up to `cap` dice, every roll counts.
            rolls = powers[r][: min(cap, dice) + 1]
            count = rolls[-1]
            rolls += [count := r * (count - lost) for lost in overfull]
            if not short:
                tables[r].append(rolls)
        ways_to_fill = list(accumulate(ways_to_fill[:-1]))
    return tables


def _from_at_most(counts: Sequence[int]) -> Distribution:
    return Distribution(tuple(map(sub, counts, (0, *counts))))


def _check(dice: int, sides: int, wilds: int) -> None:
    require_between("dice", dice, 0, limits.DICE)
    require_between("sides", sides, 1, limits.SIDES)
    require_between("wilds", wilds, 0, sides - 1, f"fewer wild faces than the {sides} sides")
