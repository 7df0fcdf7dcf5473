"""Solve a score sheet, by working back from the full sheet.

A *state* is the open boxes, as a bit for each; the total toward the bonus, which stops at what is
needed; and whether the extra box has scored. Its *mean* is the points still to come under the best
play. All states with as many open boxes depend only on those with fewer, so they go in batches.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from oddsbook.odds.points.boxes import Bonus, Extra, ScoreBox, box_scores
from oddsbook.odds.points.handfuls import Handfuls
from oddsbook.odds.points.turns import Array, Turns

# The rolls of a batch should fit in the processor's cache.
_CELLS_A_BATCH = 130_000


class SheetStates(NamedTuple):
    open_boxes: Array
    bonus_total: Array
    has_extra: Array

    def part(self, which: Array | slice) -> "SheetStates":
        return SheetStates(*(column[which] for column in self))


class Solver:
    def __init__(
        self,
        handfuls: Handfuls,
        rolls: int,
        boxes: tuple[ScoreBox, ...],
        bonus: Bonus,
        extra: Extra | None,
    ) -> None:
        self._rolls, self._bonus, self._extra = rolls, bonus, extra
        self.turns, self._count = Turns(handfuls), len(boxes)
        scores = [box_scores(box, handfuls) for box in boxes]
        self.scores, self.jokers = (np.array(each) for each in zip(*scores, strict=True))
        self.in_bonus = np.array([box.name in bonus.boxes for box in boxes])
        self.extra_box = [box.name for box in boxes].index(extra.box) if extra else -1
        self._has_jokers = extra is not None and extra.joker != "none"
        # For each face: its roll of dice all alike, and as bits the boxes that sum that face.
        every_roll = handfuls.by_size[-1]
        self.all_alike = np.array(
            [at for at, roll in enumerate(every_roll) if handfuls.dice in roll]
        )
        self.homes = np.array(
            [sum(1 << at for at, box in enumerate(boxes) if box.face == f) for f in handfuls.faces]
        )
        self.means = np.zeros((2**self._count, bonus.needed + 1, 2 if extra else 1))

    def one_state(self, state: tuple[int, int, int]) -> SheetStates:
        return SheetStates(*np.array(state)[:, None])

    def possible_points(self, box: int) -> Array:
        jokers = self.jokers[box] if self._has_jokers else []
        return np.unique([*self.scores[box], *jokers])

    @cached_property
    def reachable(self) -> Array:
        """Whether each state can come about in a game."""
        reached = np.zeros(self.means.shape, bool)
        reached[-1, 0, 0] = True
        every = np.arange(len(reached))
        for box in range(self._count):
            # The states in which this box is open, and so are all later ones.
            before = every[every >> box == every[-1] >> box]
            states = SheetStates(*np.nonzero(reached[before]))
            states = states._replace(open_boxes=before[states.open_boxes])
            for points in self.possible_points(box):
                reached[self.after(states, box, points)[0]] = True
        return reached

    def after(self, states: SheetStates, box: Any, points: Any) -> tuple[SheetStates, Array]:
        """Fill a box with some points. Return the next states, and the points with any bonus."""
        needed, total, has_extra = self._bonus.needed, states.bonus_total, states.has_extra
        gain = points
        if np.any(self.in_bonus[box]):
            total = np.minimum(total + np.where(self.in_bonus[box], points, 0), needed)
            earns_bonus = (total == needed) & (states.bonus_total < needed)
            gain = points + np.where(earns_bonus, self._bonus.points, 0)
        if np.any(box == self.extra_box):
            has_extra = has_extra | ((box == self.extra_box) & (points > 0))
        return SheetStates(states.open_boxes & ~(1 << box), total, has_extra), gain

    def solve(self, open_boxes: int, report: Callable[[float], None]) -> None:
        """Find the mean of each state that has no other boxes open than these."""
        states = SheetStates(*np.nonzero(self.reachable))
        states = states.part((states.open_boxes & ~open_boxes == 0) & (states.open_boxes > 0))
        done, whole = 0, len(states.open_boxes)
        for layer in list(self._layers(states))[1:]:
            standing_in = self._standing_in(layer)
            for batch in self._batches(self._distinct(standing_in)):
                self.means[batch] = self.turns.whole_turn(self.last_roll(batch), self._rolls)
            self.means[layer] = self.means[standing_in]
            done += len(layer.open_boxes)
            report(done / whole)

    def last_roll(self, states: SheetStates) -> Array:
        """Find the worth of each roll, if it must fill a box now."""
        best = np.full((self.scores.shape[1], len(states.open_boxes)), -np.inf)
        for _, worth in self.by_box(states):
            np.maximum(best, worth, out=best)
        return best

    def by_box(self, states: SheetStates) -> Iterator[tuple[int, Array]]:
        """Yield each box with the worth of putting each roll there, or −inf if that is barred."""
        for box, (points, of_roll, of_joker) in enumerate(self._different_points):
            is_open = states.open_boxes >> box & 1 == 1
            if not is_open.any():
                continue
            later, gain = self.after(states, box, points[:, None])
            by_points = np.where(is_open, gain + self.means[later], -np.inf)
            worth = by_points.take(of_roll, axis=0)
            if self._extra:
                alike = np.where(self.is_joker(states), by_points[of_joker], worth[self.all_alike])
                alike += self._extra.points * states.has_extra
                worth[self.all_alike] = np.where(self._may_take_alike(states, box), alike, -np.inf)
            yield box, worth

    def is_joker(self, states: SheetStates) -> Array:
        """For each face and state: whether dice all alike meet the needs of any box."""
        must_be_filled = self.homes[:, None] | 1 << self.extra_box
        return np.array((states.open_boxes & must_be_filled == 0) & self._has_jokers)

    def _may_take_alike(self, states: SheetStates, box: int) -> Array | bool:
        """A forced joker goes in its face's box, or else outside the bonus, or else anywhere."""
        if self._extra is None or self._extra.joker != "forced":
            return True
        home = states.open_boxes & self.homes[:, None]
        outside = states.open_boxes & self._outside_bonus
        allowed = np.where(home, home, np.where(outside, outside, states.open_boxes))
        is_unforced = states.open_boxes >> self.extra_box & 1
        return np.array(is_unforced | allowed >> box & 1)

    @cached_property
    def _outside_bonus(self) -> int:
        return sum(1 << box for box in range(self._count) if not self.in_bonus[box])

    @cached_property
    def _different_points(self) -> list[tuple[Array, Array, Array]]:
        """For each box: its different scores, and the place among them of each roll and joker."""
        found = []
        for scores, jokers in zip(self.scores, self.jokers, strict=True):
            points = np.unique([*scores, *jokers])
            found.append((points, np.searchsorted(points, scores), np.searchsorted(points, jokers)))
        return found

    def _standing_in(self, states: SheetStates) -> SheetStates:
        """A bonus that is out of reach is like one that is earned: neither has more to give."""
        most = sum(
            (states.open_boxes >> box & 1) * self.possible_points(box)[-1]
            for box in np.flatnonzero(self.in_bonus).tolist()
        )
        total, needed = states.bonus_total, self._bonus.needed
        return states._replace(bonus_total=np.where(total + most < needed, needed, total))

    def _distinct(self, states: SheetStates) -> SheetStates:
        places = np.unique(np.ravel_multi_index(states, self.means.shape))
        return SheetStates(*np.unravel_index(places, self.means.shape))

    def _layers(self, states: SheetStates) -> Iterator[SheetStates]:
        """Part the states by their number of open boxes, from none up."""
        counts = np.bitwise_count(states.open_boxes)
        return (states.part(counts == count) for count in range(int(counts.max()) + 1))

    def _batches(self, states: SheetStates) -> Iterator[SheetStates]:
        size = max(16, _CELLS_A_BATCH // self.scores.shape[1])
        return (states.part(slice(at, at + size)) for at in range(0, len(states.open_boxes), size))

    def box_results(self) -> tuple[Array, Array]:
        """Play a solved sheet forwards. Return each box's mean points, and its chance of a 0."""
        chances = np.zeros(self.means.shape)
        chances[-1, 0, 0] = 1
        means, zeros = np.zeros((2, self._count))
        for _ in range(self._count):
            layer, merged = SheetStates(*np.nonzero(chances)), np.zeros(self.means.shape)
            np.add.at(merged, self._standing_in(layer), chances[layer])
            chances = np.zeros(self.means.shape)
            for batch in self._batches(SheetStates(*np.nonzero(merged))):
                for box, points, shares in self._endings(batch, merged[batch]):
                    means[box] += shares.sum(axis=1) @ points
                    zeros[box] += shares[points == 0].sum()
                    later = self.after(batch, box, points[:, None])[0]
                    places = np.broadcast_to(
                        np.ravel_multi_index(later, chances.shape), shares.shape
                    )
                    np.add.at(chances.reshape(-1), places.ravel(), shares.ravel())
        return means, zeros

    def _endings(self, batch: SheetStates, chances: Array) -> Iterator[tuple[int, Array, Array]]:
        """Yield each box with its different scores, and each one's chance from each state."""
        states, different = len(chances), self._different_points
        starts = np.cumsum([0, *(len(points) for points, _, _ in different)])
        best = np.full((self.scores.shape[1], states), -np.inf)
        # The ending of each roll and state: its box and its score there, as one number.
        endings = np.zeros(best.shape, np.int32)
        for box, worth in self.by_box(batch):
            _, of_roll, of_joker = different[box]
            is_better = worth > best
            own = (starts[box] + of_roll[:, None]).astype(np.int32)
            # Later boxes have higher numbers, so a maximum is a quick way to replace.
            np.maximum(endings, own * is_better, out=endings)
            if self._extra:
                as_joker = is_better[self.all_alike] & self.is_joker(batch)
                joker = starts[box] + of_joker[:, None]
                endings[self.all_alike] = np.where(as_joker, joker, endings[self.all_alike])
            np.maximum(best, worth, out=best)
        shares = self.turns.last_rolls(best, self._rolls, chances)
        places = (endings * states + np.arange(states)).ravel()
        by_ending = np.bincount(places, shares.ravel(), starts[-1] * states).reshape(-1, states)
        for box, own in enumerate(np.split(by_ending, starts[1:-1])):
            yield box, different[box][0], own
