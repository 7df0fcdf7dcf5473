"""The table of rerolls, against `draws` and against icepool."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import icepool

from oddsbook.project import DEFAULTS, Project
from oddsbook.tables.batches import assemble
from tests.benchmarks.measure import AGAINST_DRAWS, Result, from_pairs, timed, timed_pairs
from tests.reading import plans_for


def in_memory(plan):
    return [assemble(plan.table, plan.table.rows(plan.grid, blocks)) for blocks in plan.batches()]


def by_icepool(sides, wilds, dice, most_rolls):
    """icepool rolls and takes means. It has no choice of keeps, so that loop is ours."""

    def shape(faces):
        groups = sorted(Counter(face for face in faces if face > wilds).values(), reverse=True)
        return len(faces) - sum(groups), *groups

    @cache
    def after(wild, *groups):
        kept = (1,) * wild + tuple(sides - at for at, n in enumerate(groups) for _ in range(n))
        rolled = icepool.d(sides).pool(dice - len(kept)).expand()
        return rolled.map(lambda faces: shape(kept + tuple(faces)), star=False)

    @cache
    def keeping(kept, k, rolls):
        return after(*kept).map(lambda hand: showing(hand, k, rolls - 1), star=False).mean()

    @cache
    def showing(hand, k, rolls):
        if not rolls:
            return int(sum(hand[:2]) >= k)
        parts = product(*(range(size + 1) for size in hand[1:]))
        keeps = {(hand[0], *sorted(filter(None, part), reverse=True)) for part in parts}
        return max(keeping(kept, k, rolls) for kept in keeps)

    rows = product(range(1, most_rolls + 1), range(1, dice + 1))
    return [keeping((0,), k, rolls) for rolls, k in rows]


def table():
    plans = plans_for(Project(root=DEFAULTS))[0]
    plan = plans["dice_rerolls"]
    _, pairs = timed_pairs(lambda: in_memory(plan), lambda: in_memory(plans["draws"]))
    yield from_pairs("`dice_rerolls` in memory", AGAINST_DRAWS, pairs, at_most=1)

    blocks = list(product([6], plan.grid.wilds, plan.grid.dice))
    runs, ours = timed(lambda: plan.table.rows(plan.grid, blocks), 3)
    peer, theirs = timed(lambda: [by_icepool(*block, plan.grid.rolls[-1]) for block in blocks])
    exact = [Fraction(ways, run.ratios[0][1]) for run in runs for ways in run.ratios[0][0]]
    assert exact == [chance for block in peer for chance in block]
    yield Result("Its d6 rows", f"{ours:.2f} s; icepool {theirs:.1f} s", theirs / ours)
