"""Rerolls for so many alike. Which faces the groups show does not matter, so states are few."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from oddsbook import limits
from oddsbook.errors import integer, require_between
from oddsbook.odds.dice.keeping import States
from oddsbook.odds.dice.matching import best_set, checked_roll


class Shape(NamedTuple):
    wild_dice: int
    # The sizes of the groups on the other faces, the largest first.
    groups: tuple[int, ...]

    @property
    def best_set(self) -> int:
        return self.wild_dice + sum(self.groups[:1])


@dataclass(frozen=True)
class ByShape:
    """A `Counting` for at least k alike."""

    sides: int
    wilds: int
    k: int = 0
    wild_faces: Collection[str] = ()

    def state_of(self, showing: Sequence[str]) -> Shape:
        groups = [size for _, size in self._commonest(showing)]
        return Shape(len(showing) - sum(groups), tuple(groups))

    def one_more(self, state: Shape) -> Iterator[tuple[int, Shape]]:
        wild_dice, groups = state
        if self.wilds:
            yield self.wilds, Shape(wild_dice + 1, groups)
        for size, faces in Counter(groups).items():
            at = groups.index(size)
            yield faces, Shape(wild_dice, (*groups[:at], size + 1, *groups[at + 1 :]))
        if unused := self.sides - self.wilds - len(groups):
            yield unused, Shape(wild_dice, (*groups, 1))

    def is_met(self, state: Shape) -> bool:
        return state.best_set >= self.k

    def dice_for(self, kept: Shape, showing: Sequence[str]) -> list[str]:
        wild = [face for face in showing if face in self.wild_faces][: kept.wild_dice]
        groups = zip(self._commonest(showing), kept.groups, strict=False)
        return wild + [face for (face, _), size in groups for _ in range(size)]

    def shapes(self, dice: int) -> list[int]:
        """How many there are of 0, 1, 2, … dice."""
        counts = [1] + [0] * dice
        # Each group's size is a part, and the wild dice are one more kind of part of size 1.
        parts = list(range(1, min(self.sides - self.wilds, dice) + 1))
        if self.wilds:
            parts.append(1)
        for part in parts:
            for total in range(part, dice + 1):
                counts[total] += counts[total - part]
        return counts

    def _commonest(self, showing: Sequence[str]) -> list[tuple[str, int]]:
        return Counter(face for face in showing if face not in self.wild_faces).most_common()


def alike(dice: int, k: int, *, sides: int = 6, wilds: int = 0, rolls: int = 1) -> Fraction:
    """The chance of at least k alike on any face within so many rolls, under the best keeps.

    >>> alike(5, 5, rolls=3)
    Fraction(347897, 7558272)
    """
    return alike_each(dice, [integer("k", k)], sides, wilds, rolls)[0]


def alike_each(dice: int, ks: Sequence[int], sides: int, wilds: int, rolls: int) -> list[Fraction]:
    dice, sides, wilds = checked_roll(dice, sides, wilds)
    if (rolls := require_between("rolls", rolls, 1, limits.ROLLS)) == 1:
        return list(map(best_set(dice, sides=sides, wilds=wilds).at_least, ks))
    require_between("dice", dice, 0, limits.REROLLED_DICE, "with rerolls")
    states = shape_states(dice, sides, wilds, passes=rolls * len(ks))
    return [states.with_rolls(rolls, ByShape(sides, wilds, k).is_met).from_scratch for k in ks]


def shape_states(dice: int, sides: int, wilds: int, passes: int) -> States[Shape]:
    return States(Shape(0, ()), ByShape(sides, wilds).one_more, dice, passes)
