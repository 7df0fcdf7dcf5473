"""What a hand still needs. Cards that count toward the same wants are of one *kind*.

A need changes as cards come: with one land in hand, "3 lands" becomes "2 lands". Once it is
settled it is plain True or False. Equal needs are equal values, so they are worked out once.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, Protocol

# So many cards of each kind.
ByKind = tuple[int, ...]


class OpenNeed(Hashable, Protocol):
    @property
    def kinds(self) -> frozenset[int]:
        """The kinds of card that can still change it."""

    def holding(self, held: ByKind) -> "Need":
        """Return what is needed beside these cards. More of any kind may come."""

    def drawing(self, kind: int, count: int) -> "Need":
        """Return what is needed beside so many cards of one of its kinds, with no more to come."""

    def is_met(self) -> bool:
        """Say whether it is met if no more cards come."""


Need = OpenNeed | bool


def holding(need: Need, held: ByKind) -> Need:
    return need if isinstance(need, bool) else need.holding(held)


def drawing(need: Need, kind: int, count: int) -> Need:
    return (
        need.drawing(kind, count) if kind in kinds_of(need) and not isinstance(need, bool) else need
    )


def kinds_of(need: Need) -> frozenset[int]:
    return frozenset() if isinstance(need, bool) else need.kinds


def is_met_by(need: Need, held: ByKind) -> bool:
    left = holding(need, held)
    return left if isinstance(left, bool) else left.is_met()


class _Counted(NamedTuple):
    kinds: frozenset[int]
    least: int
    most: int | None

    def holding(self, held: ByKind) -> Need:
        return self._less(sum([held[kind] for kind in self.kinds]), self.kinds)

    def drawing(self, kind: int, count: int) -> Need:
        return self._less(count, self.kinds - {kind})

    def is_met(self) -> bool:
        return self.least == 0

    def _less(self, count: int, kinds: frozenset[int]) -> Need:
        return counted(kinds, self.least - count, None if self.most is None else self.most - count)


def counted(kinds: frozenset[int], least: int, most: int | None) -> Need:
    """Return the need for `least` to `most` cards of these kinds."""
    if most is not None and most < 0:
        return False
    if not kinds or (least <= 0 and most is None):
        return least <= 0
    return _Counted(kinds, max(least, 0), most)


class _Joined(NamedTuple):
    parts: frozenset[OpenNeed]
    one_is_enough: bool
    kinds: frozenset[int]

    def holding(self, held: ByKind) -> Need:
        return joined((part.holding(held) for part in self.parts), self.one_is_enough)

    def drawing(self, kind: int, count: int) -> Need:
        parts = (part.drawing(kind, count) if kind in part.kinds else part for part in self.parts)
        return joined(parts, self.one_is_enough)

    def is_met(self) -> bool:
        met = (part.is_met() for part in self.parts)
        return any(met) if self.one_is_enough else all(met)


def joined(needs: Iterable[Need], one_is_enough: bool = False) -> Need:
    """Return the need for all of these, or for any one."""
    parts = set()
    for need in needs:
        if need is one_is_enough:
            return need
        if not isinstance(need, bool):
            parts.add(need)
    if len(parts) < 2:
        return parts.pop() if parts else not one_is_enough
    kinds = frozenset[int]().union(*[part.kinds for part in parts])
    return _Joined(frozenset(parts), one_is_enough, kinds)
