"""The ways to meet wants that may share cards, for every number of further cards at once.

Cards that count toward the same wants are of one *kind*. Item d of a list of ways is for d cards.
Drawing from two separate piles multiplies such lists as polynomials. So each list is packed into
one integer, with a field of bits for each item, and a product is one multiplication.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb, prod
from typing import NamedTuple

# So many cards of each kind.
ByKind = tuple[int, ...]


class Need(NamedTuple):
    kinds: frozenset[int]
    least: int
    most: int | None

    @property
    def enough(self) -> int:
        """Beyond this count, nothing changes."""
        return self.least if self.most is None else self.most + 1

    def is_met_by(self, count: int) -> bool:
        return self.least <= count and (self.most is None or count <= self.most)


@dataclass(frozen=True)
class Needs:
    each: tuple[Need, ...]
    any: bool = False

    def are_met(self, held: ByKind) -> bool:
        met = (need.is_met_by(sum(held[kind] for kind in need.kinds)) for need in self.each)
        return any(met) if self.any else all(met)

    def clusters(self, kinds: int) -> list[tuple[list[int], list[Need]]]:
        """The kinds, parted so that no need spans two parts, each with its needs."""
        parts = [{kind} for kind in range(kinds)]
        for need in self.each:
            joined = set().union(*(part for part in parts if part & need.kinds))
            parts = [joined, *(part for part in parts if not part & need.kinds)]
        return [(sorted(part), [each for each in self.each if each.kinds & part]) for part in parts]


class Ways:
    """For a deck and its needs, up to `most_drawn` further cards. No count passes `largest`."""

    def __init__(self, deck: ByKind, needs: Needs, most_drawn: int, largest: int) -> None:
        self._deck, self._needs, self._most_drawn = deck, needs, most_drawn
        self._width = largest.bit_length()
        self._mask = (1 << self._width * (most_drawn + 1)) - 1
        self._own = {tuple(kinds): own for kinds, own in needs.clusters(len(deck))}
        self._from_hand, self._from_counts = cache(self._in_cluster), cache(self._by_drawing)
        self._draws = cache(self._by_count)

    def packed(self, seen: ByKind, held: ByKind) -> int:
        """`seen` have left the deck, and `held` are those of them that count."""
        product = 1
        for kinds in self._own:
            own = tuple([seen[kind] for kind in kinds]), tuple([held[kind] for kind in kinds])
            product = product * self._from_hand(kinds, *own) & self._mask
        # One want is met unless all are missed.
        return (
            self._draws(sum(self._deck) - sum(seen), 0)[0] - product if self._needs.any else product
        )

    def unpacked(self, packed: int) -> list[int]:
        field = (1 << self._width) - 1
        return [packed >> self._width * at & field for at in range(self._most_drawn + 1)]

    def _in_cluster(self, kinds: tuple[int, ...], seen: ByKind, held: ByKind) -> int:
        mine = dict(zip(kinds, held, strict=True))
        counts = (
            min(each.enough, sum(map(mine.__getitem__, each.kinds))) for each in self._own[kinds]
        )
        return self._from_counts(kinds, seen, tuple(counts))

    def _by_drawing(self, kinds: tuple[int, ...], seen: ByKind, start: tuple[int, ...]) -> int:
        """The ways to meet all the cluster's needs or, if one is enough, to miss them all."""
        needs, by_counts = self._own[kinds], Counter({start: 1})
        for kind, gone in zip(kinds, seen, strict=True):
            short = [
                need.enough - had
                for need, had in zip(needs, start, strict=True)
                if kind in need.kinds
            ]
            before, by_counts = by_counts, Counter()
            for drawn, ways in enumerate(
                self._draws(self._deck[kind] - gone, max(short, default=0))
            ):
                for counts, earlier in before.items():
                    after = tuple(
                        min(count + drawn, need.enough) if kind in need.kinds else count
                        for count, need in zip(counts, needs, strict=True)
                    )
                    by_counts[after] += earlier * ways & self._mask
        return sum(
            ways
            for counts, ways in by_counts.items()
            if all(met != self._needs.any for met in map(Need.is_met_by, needs, counts))
        )

    def _by_count(self, copies: int, enough: int) -> list[int]:
        """The ways to draw 0, 1, … of the copies. The last is for `enough` or more."""
        drawn = range(min(copies, self._most_drawn) + 1)
        exactly = [comb(copies, count) << self._width * count for count in drawn]
        return [*exactly[:enough], *([sum(exactly[enough:])] if enough in drawn else [])]


def cluster_steps(deck: ByKind, kinds: Sequence[int], needs: Sequence[Need], cards: int) -> int:
    """A bound on the products that one cluster takes, if at most so many cards count."""
    states = min(
        prod(min(need.enough, cards) + 1 for need in needs), comb(cards + len(kinds), cards)
    )
    most = min(cards, max((need.enough for need in needs), default=0))
    choices = [min(deck[kind], most) + 1 for kind in kinds]
    steps, reached = 0, 1
    for count in choices:
        steps, reached = steps + reached * count, min(states, reached * count)
    return steps * (1 + len(needs))


def selections(pile: ByKind, size: int) -> Iterator[tuple[ByKind, int]]:
    """Each way to take so many cards, told by kind, and the sets of cards that give it.

    >>> list(selections((2, 3), 2))
    [((0, 2), 3), ((1, 1), 6), ((2, 0), 1)]
    """
    partial_picks: list[tuple[ByKind, int, int]] = [((), size, 1)]
    later = sum(pile)
    for copies in pile:
        later -= copies
        partial_picks = [
            ((*taken, count), left - count, ways * comb(copies, count))
            for taken, left, ways in partial_picks
            for count in range(max(0, left - later), min(copies, left) + 1)
        ]
    return ((taken, ways) for taken, _, ways in partial_picks)
