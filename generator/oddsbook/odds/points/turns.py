"""One turn of a score sheet, for many states of the sheet at once, in floats.

An array has a row for each handful of dice, and a column for each state. As in `dice/keeping.py`,
means are taken one die at a time, and so are the best parts to keep.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from oddsbook.odds.points.handfuls import Handfuls, with_one

Array = NDArray[Any]
# A worth is rounded to so many bits where the number of its keep must ride along below them.
_WORTH_BITS, _NUMBER_BITS = 42, 20


class Turns:
    def __init__(self, handfuls: Handfuls) -> None:
        levels, faces, sides = handfuls.by_size, range(len(handfuls.faces)), handfuls.die.sides
        number = {counts: at for level in levels for at, counts in enumerate(level)}
        self._sides = [handfuls.faces.index(face) for face in sides.elements()]
        """The number of the face on each side."""
        ways = np.array([float(handfuls.ways(roll)) for roll in levels[-1]])
        self._first_roll = ways / ways.sum()
        # For each size: each handful with one more die of each face, and with one die fewer.
        self._more = [
            np.array([[number[with_one(each, face, 1)] for each in level] for face in faces])
            for level in levels[:-1]
        ]
        self._fewer = [
            _padded([[number[with_one(each, f, -1)] for f in faces if each[f]] for each in level])
            for level in levels[1:]
        ]

    def keeping(self, showing: Array) -> list[Array]:
        """From the worth of each roll, find that of keeping each handful and rolling the rest."""
        levels = [showing]
        for more in reversed(self._more):
            total = levels[-1].take(more[self._sides[0]], axis=0)
            for face in self._sides[1:]:
                total += levels[-1].take(more[face], axis=0)
            total *= 1 / len(self._sides)
            levels.append(total)
        return levels[::-1]

    def best(self, keeping: list[Array]) -> Array:
        """Find the worth of each roll, which is that of its best part to keep."""
        best = keeping[0]
        for level, fewer in zip(keeping[1:], self._fewer, strict=True):
            smaller, best = best, np.maximum(level, best.take(fewer[0], axis=0))
            for rows in fewer[1:]:
                np.maximum(best, smaller.take(rows, axis=0), out=best)
        return best

    def stages(self, last_roll: Array, rerolls: int) -> list[list[Array]]:
        """List the worth of each keep with one roll to come, then two, up to `rerolls`."""
        found: list[list[Array]] = []
        for _ in range(rerolls):
            found.append(self.keeping(self.best(found[-1]) if found else last_roll))
        return found

    def whole_turn(self, last_roll: Array, rolls: int) -> Array:
        """Find the worth of each state before its first roll."""
        first = self.best(self.stages(last_roll, rolls - 1)[-1]) if rolls > 1 else last_roll
        return np.asarray(np.einsum("r,rs->s", self._first_roll, first))

    def last_rolls(self, last_roll: Array, rolls: int, chances: Array) -> Array:
        """Share each state's chance among the rolls on which its turn ends, under best play."""
        rolled = np.outer(self._first_roll, chances)
        for keeping in reversed(self.stages(last_roll, rolls - 1)):
            rolled = self._rolled(self._kept(keeping, rolled))
        return rolled

    def _kept(self, keeping: list[Array], rolled: Array) -> list[Array]:
        """From the chance of each roll, find that of each best keep. A tie keeps more dice."""
        ends, states = np.cumsum([len(level) for level in keeping]), rolled.shape[1]
        # With each keep's number below its worth, the best worth also says whose it is.
        worths = np.concatenate(keeping)
        worths *= 2**_WORTH_BITS / (1 + keeping[-1].max())
        marked = worths.astype(np.int64)
        marked <<= _NUMBER_BITS
        marked |= np.arange(ends[-1])[:, None]
        places = self.best(np.split(marked, ends[:-1])) & (1 << _NUMBER_BITS) - 1
        places *= states
        places += np.arange(states)
        kept = np.bincount(places.ravel(), rolled.ravel(), ends[-1] * states)
        return np.split(kept.reshape(-1, states), ends[:-1])

    def _rolled(self, kept: list[Array]) -> Array:
        """From the chance of keeping each handful, find that of each roll that follows."""
        chances = kept[0]
        for level, more in zip(kept[1:], self._more, strict=True):
            each_side = chances * (1 / len(self._sides))
            for face in self._sides:
                level[more[face]] += each_side
            chances = level
        return chances


def _padded(lists: list[list[int]]) -> Array:
    """Make lists of unlike length into columns, by repeating their items."""
    longest = max(map(len, lists))
    return np.array([[items[at % len(items)] for items in lists] for at in range(longest)])
