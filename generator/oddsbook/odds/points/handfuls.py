"""Every handful of up to so many dice, as a count for each different face."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod

from oddsbook import limits
from oddsbook.errors import BadInput, require_items
from oddsbook.language.wants import Want
from oddsbook.odds.dice.die import Die
from oddsbook.odds.dice.goal import Goal
from oddsbook.odds.sharing import Counts


class Handfuls:
    def __init__(self, die: Die, dice: int) -> None:
        self.die, self.dice, self.faces = die, dice, list(die.sides)
        if (rolls := comb(dice + len(self.faces) - 1, dice)) > limits.POINTS_ROLLS:
            raise BadInput(
                f"These dice can show {rolls:,} different rolls; the limit for points is "
                f"{limits.POINTS_ROLLS:,}. Use fewer dice or faces."
            )
        self.by_size = [
            list(map(self.counts, combinations_with_replacement(self.faces, size)))
            for size in range(dice + 1)
        ]

    def counts(self, showing: Iterable[str]) -> Counts:
        return tuple(map(list(showing).count, self.faces))

    def read(self, showing: object) -> Counts:
        """Count a user's dice, whose faces may be numbers or be spelt loosely."""
        dice = require_items("showing", showing)
        return self.counts(self.die.face(each, "A die shows") for each in dice)

    def shown(self, counts: Counts) -> tuple[str, ...]:
        return tuple(face for face, n in zip(self.faces, counts, strict=True) for _ in range(n))

    def ways(self, counts: Counts) -> int:
        """Count the ways to roll a handful, out of the sides to the power of its dice."""
        orders = factorial(sum(counts)) // prod(map(factorial, counts))
        return int(orders * prod(map(pow, self.die.sides.values(), counts)))

    def turned(self, counts: Counts) -> Iterator[Counts]:
        """Yield each handful that this one can count as, once its wild dice are turned."""
        plain = [face for face in self.shown(counts) if face not in self.die.wild]
        for wild in combinations_with_replacement(self.faces, sum(counts) - len(plain)):
            yield self.counts((*plain, *wild))

    def judge(self, want: Want) -> Callable[[Counts], bool]:
        """Make a test of whether a handful meets a want, with no die taken as wild."""
        goal = Goal(self.die, (want,), any_will_do=False)
        return cache(lambda counts: goal.is_met(dict(zip(self.faces, counts, strict=True))))


def parts_of_handful(counts: Counts) -> Iterator[Counts]:
    return product(*(range(count + 1) for count in counts))


def with_one(counts: Counts, face: int, more: int) -> Counts:
    return (*counts[:face], counts[face] + more, *counts[face + 1 :])


def is_just_enough(meets: Callable[[Counts], bool], counts: Counts) -> bool:
    """Say whether a handful meets a want with no die to spare."""
    fewer = (with_one(counts, face, -1) for face, count in enumerate(counts) if count)
    return meets(counts) and not any(map(meets, fewer))
