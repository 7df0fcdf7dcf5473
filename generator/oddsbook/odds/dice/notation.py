"""Work out a roll that is written in dice notation, with icepool.

`static/rolling.js` in the dice game does the same by hand, and counts the same steps, so that both
refuse the same rolls.
"""

import operator
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from math import comb, inf, prod
from typing import Any, NamedTuple, assert_never

import icepool
from icepool import Die

from oddsbook import limits
from oddsbook.language.notation.parsing import mistake
from oddsbook.language.notation.tree import (
    COMPARISONS,
    Beats,
    Dice,
    Faces,
    Group,
    Node,
    Number,
    Operation,
    Picking,
)
from oddsbook.odds.dice import doubt
from oddsbook.odds.dice.doubt import NEGLIGIBLE, Bounds, Span
from oddsbook.odds.dice.matching import ways_by_total

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Worked(NamedTuple):
    die: Die[int]
    bounds: Bounds


class _Pool(NamedTuple):
    """Each kind of die with its number, and which of them all are kept."""

    kinds: list[tuple[Die[int], int]]
    keep: Picking | None

    @property
    def size(self) -> int:
        return sum(count for _, count in self.kinds)

    @property
    def kept(self) -> int:
        return self.keep.of(self.size) if self.keep else self.size

    @property
    def faces(self) -> list[int]:
        return sorted({face for die, _ in self.kinds for face in die})

    @property
    def skipped(self) -> int:
        """Count the dice that are dropped from the top."""
        return self.size - self.kept if self.keep and not self.keep.takes_highest else 0

    def for_icepool(self) -> Any:
        """Make a pool of the dice that are kept."""
        # icepool goes one call deeper for each face.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 500 + 2 * len(self.faces)))
        pool = icepool.Pool([die for die, _ in self.kinds], times=[n for _, n in self.kinds])
        end = self.size - self.skipped
        return pool[end - self.kept : end]


class _PairsWon(icepool.MultisetEvaluator):  # type: ignore[misc]
    """Counts the pairs that our pool wins outright against theirs.

    icepool miscounts two pools that it would rather go through from opposite ends, even in its own
    `sort_pair`. So both go in one pool, our faces as even numbers and theirs as the next odd ones.
    """

    def __init__(self, ours: _Pool, theirs: _Pool) -> None:
        self._ours, self._theirs, self._pairs = ours, theirs, min(ours.kept, theirs.kept)

    def count(self) -> Die[int]:
        kinds = [(die * 2, count) for die, count in self._ours.kinds]
        kinds += [(die * 2 + 1, count) for die, count in self._theirs.kinds]
        won: Die[int] = self.evaluate(_Pool(kinds, None).for_icepool())
        return won

    def initial_state(self, order: Any, *_: Any, **__: Any) -> tuple[int, int, int]:
        """Start from the top. A state is the next pair of each side, and the pairs won."""
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return -self._ours.skipped, -self._theirs.skipped, 0

    def next_state(self, state: Any, order: Any, outcome: int, dice: int) -> Any:
        """Our dice win the pairs in which their die is still to come."""
        ours, theirs, won = state
        if outcome % 2:
            return ours, min(theirs + dice, self._pairs), won
        after = min(ours + dice, self._pairs)
        return after, theirs, won + max(0, after - max(0, ours, theirs))

    def final_outcome(self, state: Any, *_: Any, **__: Any) -> int:
        return int(state[2])


class Roller:
    """Works out the parts of one roll, and refuses at the part that passes a limit."""

    def __init__(self, text: str) -> None:
        self._text, self._steps = text, 0
        self.cuts = 0
        """The parts whose explosions were cut short, each with a negligible chance."""

    def work_out(self, node: Node) -> Worked:
        match node:
            case Number():
                return Worked(Die([node.value]), Bounds(Span(node.value, node.value)))
            case Dice() if node.explode and (not node.compounds or _is_plain_sum(node)):
                worked = self._exploding(node, node.explode, node.count, NEGLIGIBLE)
                self.cuts += 1
            case Dice() | Group():
                worked = self._pooled(node)
            case Operation():
                items = [self.work_out(item) for item in node.items]
                worked = reduce(lambda a, b: self._operated(node.at, node.sign, a, b), items)
            case Beats():
                worked = self._beats(node)
            case _:
                assert_never(node)
        self._require_small(node.at, worked.die)
        return worked

    def _operated(self, at: int, sign: str, left: Worked, right: Worked) -> Worked:
        a, b = left.die, right.die
        if sign == "/" and 0 in b:
            raise mistake(self._text, at, "zero")
        self._spend(at, len(a) * len(b) if sign in _ARITHMETIC else 4 * (len(a) + len(b)))
        if sign in _ARITHMETIC:
            die = _ARITHMETIC[sign](a, b)
        elif sign in COMPARISONS:
            truths: Any = COMPARISONS[sign](a, b)
            die = Die({int(truth): ways for truth, ways in truths.items()})
        else:
            die = icepool.highest(a, b) if sign == "max" else icepool.lowest(a, b)
        return Worked(die, doubt.operated(sign, left.bounds, right.bounds))

    def _members(self, node: Dice | Group) -> list[tuple[Worked, int]]:
        """List what is kept among or counted: each kind of die or item, with its number."""
        if isinstance(node, Group):
            return [(self.work_out(item), 1) for item in node.items]
        if not node.explode:
            die = _one_die(node)
            return [(Worked(die, Bounds(doubt.span_of(list(die)))), node.count)]
        self.cuts += 1
        plain = Dice(node.at, 1, node.name, node.faces, node.reroll, node.rerolls_once)
        one = self._exploding(plain, node.explode, 1, NEGLIGIBLE / node.count)
        self._require_small(node.at, one.die)
        return [(one, node.count)]

    def _pooled(self, node: Dice | Group) -> Worked:
        members = self._members(node)
        pool = _Pool([(worked.die, count) for worked, count in members], node.keep)
        items = [_worth(worked.bounds, node.successes) for worked, _ in members]
        die, bounds = self._total(node.at, pool, node.successes), doubt.of_kept(items, pool.kept)
        has_doubt = any(worked.bounds.doubt for worked, _ in members)
        if has_doubt and node.keep and node.successes and node.successes.sign == "=":
            # A die that goes further may push a success out of those that are kept.
            return Worked(die, Bounds(bounds.span, bounds.span))
        return Worked(die, bounds)

    def _total(self, at: int, pool: _Pool, successes: Faces | None) -> Die[int]:
        """Add up the dice that are kept, or count their successes."""
        if pool.kept == pool.size:
            sums = (self._sum(at, _scored(die, successes), count) for die, count in pool.kinds)
            return reduce(lambda a, b: self._added(at, a, b), sums)
        faces, kept = pool.faces, pool.kept
        totals = kept * (1 if successes else faces[-1] - faces[0]) + 1
        mixes = prod(sorted(count + 1 for die, count in pool.kinds if len(die) > 1)[:-1])
        steps = len(faces) * kept * (kept * totals // 12 + totals // 4 + pool.size) * mixes
        self._spend(at, steps + len(faces) ** 2 + pool.size**2)
        if kept == 1 and len(pool.kinds) == 1:
            # icepool has a far quicker way to the highest or lowest of like dice.
            die, count = pool.kinds[0]
            return _scored(die.lowest(count) if pool.skipped else die.highest(count), successes)
        chosen = pool.for_icepool()
        if successes:
            chosen = chosen.keep_outcomes([face for face in faces if successes.has(face)])
        total: Die[int] = chosen.size() if successes else chosen.sum()
        return total

    def _sum(self, at: int, die: Die[int], count: int) -> Die[int]:
        lowest, spread = die.min_outcome(), die.max_outcome() - die.min_outcome()
        if count == 1:
            return die
        if len(die) == spread + 1 and len(set(die.quantities())) == 1:
            self._spend(at, count**2 * len(die) // 8 + count * len(die))
            weights = ways_by_total(count, len(die))[count:]
            return Die(dict(enumerate(weights, count * lowest)))
        totals = min(count * spread + 1, comb(count + len(die) - 1, count))
        self._spend(at, count * len(die) * totals)
        summed: Die[int] = count @ die
        return summed

    def _added(self, at: int, a: Die[int], b: Die[int]) -> Die[int]:
        self._spend(at, len(a) * len(b))
        return a + b

    def _exploding(self, node: Dice, explode: Faces, count: int, negligible: Fraction) -> Worked:
        """Take so many dice on the faces that stop, and some number on the faces that explode."""
        die = _one_die(node)
        stops = Die({face: ways for face, ways in die.items() if not explode.has(face)})
        goes_on = Die({face: ways for face, ways in die.items() if explode.has(face)})
        ways = self._explosions(node.at, count, goes_on, die, negligible)
        if node.keep:
            pools = ([(stops, count), (goes_on, n)] for n in range(len(ways)))
            by_number = [
                self._total(node.at, _Pool([k for k in kinds if k[1]], node.keep), node.successes)
                for kinds in pools
            ]
            total = _mixed(by_number, ways)
        else:
            by_number, scored = [Die([0])], _scored(goes_on, node.successes)
            while len(by_number) < len(ways):
                by_number.append(self._added(node.at, by_number[-1], scored))
            stopped = self._sum(node.at, _scored(stops, node.successes), count)
            total = self._added(node.at, stopped, _mixed(by_number, ways))
        return Worked(total, _exploding_bounds(node, count, stops, goes_on, len(ways) - 1))

    def _explosions(
        self, at: int, count: int, goes_on: Die[int], die: Die[int], negligible: Fraction
    ) -> list[int]:
        """Weigh 0, 1, 2, … explosions: a negative binomial. The last stands for all beyond too."""
        again, sides = goes_on.denominator(), die.denominator()
        # `ways` and `beyond` are out of `total`.
        ways, total = [(sides - again) ** count], sides**count
        beyond = total - ways[0]
        while beyond * negligible.denominator >= total * negligible.numerator:
            self._spend(at, 2 * len(ways) + count)
            newest = ways[-1] * again * (count + len(ways) - 1) // len(ways)
            ways = [*(each * sides for each in ways), newest]
            beyond, total = beyond * sides - newest, total * sides
        return [*ways[:-1], ways[-1] + beyond]

    def _beats(self, node: Beats) -> Worked:
        members = [self._members(each) for each in (node.first, node.second)]
        first, second = (
            _Pool([(worked.die, count) for worked, count in own], each.keep)
            for own, each in zip(members, (node.first, node.second), strict=True)
        )
        pairs, faces = min(first.kept, second.kept), len({*first.faces, *second.faces})
        mixes = prod(count + 1 for _, count in (*first.kinds, *second.kinds))
        self._spend(node.at, faces * mixes**2 * pairs // 8 + faces**2)
        won = _PairsWon(first, second).count()
        is_doubtful = any(worked.bounds.doubt for own in members for worked, _ in own)
        return Worked(won, Bounds(Span(0, pairs), Span(0, pairs) if is_doubtful else None))

    def _spend(self, at: int, steps: int) -> None:
        """Count steps before they are taken, since icepool cannot be stopped midway."""
        self._steps += steps
        if self._steps > limits.ROLL_STEPS:
            raise mistake(self._text, at, "work")

    def _require_small(self, at: int, die: Die[int]) -> None:
        if max(-die.min_outcome(), die.max_outcome()) > limits.ROLL_NUMBER:
            raise mistake(self._text, at, "large", limits.ROLL_NUMBER)
        if len(die) > limits.ROLL_OUTCOMES:
            raise mistake(self._text, at, "outcomes", limits.ROLL_OUTCOMES)


def _is_plain_sum(dice: Dice) -> bool:
    return dice.keep is None and dice.successes is None


def _one_die(dice: Dice) -> Die[int]:
    die: Die[int] = Die(Counter(dice.faces))
    if dice.reroll is None:
        return die
    again = [face for face in die if dice.reroll.has(face)]
    if len(again) == len(die):
        return die
    return die.reroll(again, depth=1 if dice.rerolls_once else "inf")


def _scored(die: Die[int], successes: Faces | None) -> Die[int]:
    return die.map(lambda face: int(successes.has(face)), star=False) if successes else die


def _mixed(dice: Sequence[Die[int]], ways: Sequence[int]) -> Die[int]:
    mixed: Die[int] = Die(dice, times=ways)
    return mixed


def _worth(bounds: Bounds, successes: Faces | None) -> Bounds:
    """Bound what an item adds to a total, or to a count of successes."""
    if successes is None:
        return bounds
    doubts = (
        [doubt.compared(successes.sign, bounds.doubt, successes.number)] if bounds.doubt else []
    )
    return doubt.bounds(Span(0, 1), doubts)


def _exploding_bounds(
    node: Dice, count: int, stops: Die[int], goes_on: Die[int], depth: int
) -> Bounds:
    """Bound a pool whose results differ only where it has `depth` explosions or more."""
    stop, more = (doubt.span_of(list(_scored(die, node.successes))) for die in (stops, goes_on))
    low, high = min(stop.low, more.low), max(stop.high, more.high)
    keep = node.keep
    if keep and keep.how.startswith("k"):
        fewest, most = keep.of(count), keep.number
        span = doubt.span_of([fewest * low, most * low, fewest * high, most * high])
        are_above = goes_on.min_outcome() > stops.max_outcome()
        are_below = goes_on.max_outcome() < stops.min_outcome()
        come_first = are_above if keep.takes_highest else are_below
        come_last = are_below if keep.takes_highest else are_above
        if come_first and depth >= most:
            return doubt.bounds(span, [Span(most * more.low, most * more.high)])
        return doubt.bounds(span, [] if come_last and count >= most else [span])
    if low < 0:
        return Bounds(Span(-inf, inf), Span(-inf, inf))
    if keep:
        return Bounds(Span(0, inf), Span(max(0, depth - keep.number) * more.low, inf))
    span = Span(count * stop.low, inf)
    return Bounds(span, Span(span.low + depth * more.low, inf) if more.high else None)
