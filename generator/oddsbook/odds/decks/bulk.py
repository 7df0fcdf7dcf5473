"""Many draws at once, as arrays. `draws.draw` is the plain form of the same maths."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class ManyDraws(NamedTuple):
    """A row for each k of each case. The counts are of hands, out of `total`."""

    case: NDArray[Any]
    k: NDArray[Any]
    exactly: NDArray[Any]
    at_least: NDArray[Any]
    total: NDArray[Any]


def draw_many(deck: NDArray[Any], successes: NDArray[Any], drawn: NDArray[Any]) -> ManyDraws:
    """Counts are int64 if every total fits, and Python integers otherwise."""
    choose = _choose(int(deck.max()), int(drawn.max()))
    totals = choose[deck, drawn]
    if totals.max() < 2**63:
        # An entry that does not fit is only ever multiplied by zero.
        choose, totals = (choose % 2**63).astype(np.int64), totals.astype(np.int64)
    lengths = np.minimum(successes, drawn) + 1
    ends = np.cumsum(lengths)
    case = np.repeat(np.arange(len(deck)), lengths)
    k = np.arange(ends[-1]) - (ends - lengths)[case]
    exactly = choose[successes[case], k] * choose[(deck - successes)[case], drawn[case] - k]
    # In int64 the running sum wraps round, which leaves its differences exact.
    running = np.cumsum(exactly)
    return ManyDraws(case, k, exactly, running[ends - 1][case] - running + exactly, totals[case])


@lru_cache(maxsize=1)
def _choose(most_cards: int, most_drawn: int) -> NDArray[Any]:
    """Pascal's triangle: `[n, k]` is C(n, k)."""
    table = np.zeros((most_cards + 1, most_drawn + 1), dtype=object)
    table[:, 0] = 1
    for n in range(1, most_cards + 1):
        table[n, 1:] = table[n - 1, 1:] + table[n - 1, :-1]
    return table
