"""Matching dice with wild faces.

The *best set* is the wild dice plus the largest group of any one other face.
A *named face* is the wild dice plus the dice of one face chosen before the roll.
"""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, repeat
from math import comb
from operator import add, mul, sub

from oddsbook import limits
from oddsbook.errors import require_between
from oddsbook.odds.distribution import Distribution, binomial
from oddsbook.odds.polynomials import Packing

# Sides, and wild faces among them.
DieKind = tuple[int, int]


def best_set(dice: int, *, sides: int = 6, wilds: int = 0) -> Distribution:
    """The size of the best set on any face.

    >>> best_set(10, sides=6, wilds=1).at_least(5)
    Fraction(1057841, 1679616)
    """
    dice, sides, wilds = checked_roll(dice, sides, wilds)
    capped = _capped_rolls([sides - wilds], dice)[sides - wilds]
    wild_ways = [comb(dice, j) * wilds**j for j in range(dice)]
    at_most = [
        sum(wild_ways[j] * capped[size - j][dice - j] for j in range(size + 1 if wilds else 1))
        for size in range(dice)
    ]
    return _from_at_most([*at_most, sides**dice])


def named_face(dice: int, *, sides: int = 6, wilds: int = 0, rolls: int = 1) -> Distribution:
    """The number of dice that show one named face or a wild one, if each is kept once it does.

    >>> named_face(2, sides=6, wilds=1).at_least(2)
    Fraction(1, 9)
    """
    dice, sides, wilds = checked_roll(dice, sides, wilds)
    misses = (1 - Fraction(wilds + 1, sides)) ** require_between("rolls", rolls, 1, limits.ROLLS)
    return binomial(dice, 1 - misses)


def dice_sum(dice: int, *, sides: int = 6) -> Distribution:
    """The total of dice that are numbered from 1.

    >>> dice_sum(2).exactly(7)
    Fraction(1, 6)
    """
    dice = require_between("dice", dice, 0, limits.SUMMED)
    sides = require_between("sides", sides, 1, limits.SUMMED)
    return Distribution(tuple(ways_by_total(dice, sides)))


def ways_by_total(dice: int, sides: int) -> list[int]:
    """Count the rolls that give each total from 0 up, for dice that are numbered from 1."""
    weights = [1]
    for _ in range(dice):
        # A total comes from any of the `sides` totals below it.
        below = [0, *accumulate([*weights, *[0] * (sides - 1)])]
        weights = list(map(sub, below, [*[0] * sides, *below]))
    return weights


def best_sets(most_dice: int, kinds: Collection[DieKind]) -> dict[DieKind, list[Distribution]]:
    """`best_set` for 0 to `most_dice` dice of each kind, far faster than one by one."""
    for sides, wilds in kinds:
        checked_roll(most_dice, sides, wilds)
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

    A wild die always joins the best set, so it leaves the number of dice outside it as it is.
    Counted by that number, the rolls of n dice are the sum over m of

        C(n, m) · wilds ** (n − m) · plain[m]

    Whole distributions are added at once, packed in reverse: by the number of dice outside.
    """
    packing = Packing(sides ** (len(plain) - 1), len(plain))
    sums = _binomial_sums([packing.pack(reversed(best.weights)) for best in plain], wilds)
    return [
        Distribution(tuple(reversed(packing.unpack(packed, dice + 1))))
        for dice, packed in enumerate(sums)
    ]


def _binomial_sums(values: list[int], factor: int) -> Iterator[int]:
    """For each n, the sum over m of C(n, m) · factor ** (n − m) · values[m].

    >>> list(_binomial_sums([1, 1, 1], 2))
    [1, 3, 9]
    """
    # With the powers multiplied in beforehand, this is Pascal's triangle: only additions.
    powers = [factor**exponent for exponent in reversed(range(len(values)))]
    row = list(map(mul, values, powers))
    for surplus in powers:
        yield row[0] // surplus
        row = list(map(add, row, row[1:]))


def _capped_rolls(faces: Collection[int], most_dice: int) -> dict[int, list[list[int]]]:
    """`[r][cap][n]` is A(r, n): the ordered rolls of n dice on r faces, none over `cap` times.

    Faces are added one at a time. Each looks back cap + 1 dice, so a number of faces that is
    some steps short of one in `faces` is needed only for that many times cap + 1 dice fewer.
    """
    steps_short = {r: min(f - r for f in faces if f >= r) for r in range(1, max(faces) + 1)}
    every_roll = {
        r: list(accumulate(repeat(r, most_dice // (steps + 1)), mul, initial=1))
        for r, steps in steps_short.items()
    }
    tables: dict[int, list[list[int]]] = {r: [] for r in faces}
    # C(n, cap), from n = cap on.
    places = [1] * most_dice
    for cap in range(most_dice + 1):
        rolls = [1] + [0] * most_dice
        for r, steps in steps_short.items():
            dice = most_dice - steps * (cap + 1)
            if dice >= 0:
                uncapped = every_roll[r][: min(cap, dice) + 1]
                rolls = _on_one_more_face(r, uncapped, places[: max(dice - cap, 0)], rolls)
            if r in tables:
                tables[r].append(rolls)
        places = list(accumulate(places[:-1]))
    return tables


def _on_one_more_face(
    r: int, uncapped: list[int], places: list[int], fewer: list[int]
) -> list[int]:
    """A(r, n) for each n, from `fewer`, which is A(r − 1, n). Up to `cap` dice, every roll counts.

    One more die may show any face, unless that face is full already: `cap` of the n dice show it,
    and the others show the other faces.

        A(r, n + 1) = r · (A(r, n) − C(n, cap) · A(r − 1, n − cap))
    """
    rolls = uncapped[-1]
    return uncapped + [rolls := r * (rolls - full) for full in map(mul, places, fewer)]


def _from_at_most(counts: Sequence[int]) -> Distribution:
    return Distribution(tuple(map(sub, counts, (0, *counts))))


def checked_roll(dice: int, sides: int, wilds: int) -> tuple[int, int, int]:
    dice = require_between("dice", dice, 0, limits.DICE)
    sides = require_between("sides", sides, 1, limits.SIDES)
    wilds = require_between(
        "wilds", wilds, 0, sides - 1, f"fewer wild faces than the {sides} sides"
    )
    return dice, sides, wilds
