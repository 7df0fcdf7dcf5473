"""Share dice or cards among the parts of a `+`, so that each part has its own."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from operator import sub

# So many dice or cards of each kind.
Counts = tuple[int, ...]
# Whether some of them meet a part, and the most of each kind that it could use.
Claim = tuple[Callable[[Counts], bool], Counts]


class Sharer:
    """Judges one `+`. No part may have an upper limit, so more never hurts one."""

    def __init__(self, parts: Sequence[Claim], spend: Callable[[int], None]) -> None:
        self._parts = [(cache(is_met), most) for is_met, most in parts]
        self._spend = spend
        self._can_meet = cache(self._try_to_meet)

    def is_met(self, held: Counts) -> bool:
        return self._can_meet(0, held)

    def _try_to_meet(self, first: int, held: Counts) -> bool:
        """Say whether these can be shared among the parts from the `first` on."""
        self._spend(len(held))
        if not all(is_met(held) for is_met, _ in self._parts[first:]):
            return False
        if first == len(self._parts) - 1:
            return True
        is_met, most = self._parts[first]
        for taken in product(*(range(min(pair) + 1) for pair in zip(held, most, strict=True))):
            self._spend(2 + len(held) // 4)
            if is_met(taken) and self._can_meet(first + 1, tuple(map(sub, held, taken))):
                return True
        return False
