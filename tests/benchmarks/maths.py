"""The maths against its peers, in one process."""

from fractions import Fraction
from functools import cache, partial
from itertools import product
from math import comb
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import icepool
import numpy as np
import pyarrow as pa
from scipy import stats

from oddsbook import odds
from oddsbook.games.dominion.tables import openings as opening_tables
from oddsbook.odds.dice.matching import best_sets
from oddsbook.odds.dominion import openings as dominion
from oddsbook.odds.dominion import piles
from oddsbook.project import DEFAULTS, Project
from oddsbook.tables.batches import assemble, compute
from oddsbook.tables.writer import TableWriter
from tests.benchmarks.measure import AGAINST_DRAWS, Result, from_pairs, timed, timed_pairs
from tests.peers.pyminion_openings import simulate
from tests.reading import Grids, plans_for

DICE = Grids().dice
# At 95% confidence, a share near one half is then within 0.1 point.
GAMES = round((1.96 * 0.5 / 0.001) ** 2)


class IcepoolRun(NamedTuple):
    counts: dict
    cpu: float
    # Had the wild dice been mixed in by a loop of our own, not by icepool.
    cpu_with_our_loop: float


@cache
def icepool_run():
    """The default dice grid by icepool: mixed over the wild dice, with the largest group cached."""
    kinds = list(product(DICE.sides, DICE.wilds))
    groups, grouping = timed(
        lambda: {
            (faces, dice): icepool.d(faces).pool(dice).largest_count() if dice else icepool.Die([0])
            for faces in {sides - wilds for sides, wilds in kinds}
            for dice in range(DICE.dice[-1] + 1)
        }
    )

    def by_icepool(sides, wilds, dice):
        if not wilds:
            return groups[sides, dice]
        wild_dice = dice @ icepool.Die({0: sides - wilds, 1: wilds})
        return wild_dice.map(lambda count: groups[sides - wilds, dice - count] + count)

    def by_our_loop(sides, wilds, dice):
        counts = [0] * (dice + 1)
        for wild_dice in range(dice + 1 if wilds else 1):
            ways = comb(dice, wild_dice) * wilds**wild_dice
            for size, rolls in groups[sides - wilds, dice - wild_dice].items():
                counts[wild_dice + size] += ways * rolls
        return tuple(counts)

    rolls = list(product(DICE.sides, DICE.wilds, DICE.dice))
    dice, mixing = timed(lambda: [by_icepool(*roll) for roll in rolls])
    counts, looping = timed(lambda: {roll: by_our_loop(*roll) for roll in rolls})
    for die, ways in zip(dice, counts.values(), strict=True):
        total = sum(ways)
        assert all(weight * total == ways[k] * die.denominator() for k, weight in die.items())
    return IcepoolRun(counts, grouping + mixing, grouping + looping)


def dice_counts():
    ours, our_time = timed(
        lambda: best_sets(DICE.dice[-1], list(product(DICE.sides, DICE.wilds))), 3
    )
    peer = icepool_run()
    assert {roll: ours[roll[:2]][roll[2]].weights for roll in peer.counts} == peer.counts
    measured = f"{our_time:.2f} s; icepool {peer.cpu:.1f} s"
    yield Result("The `dice_matches` counts", measured, peer.cpu / our_time, at_least=100)
    helped = peer.cpu_with_our_loop
    yield Result(
        "The same, if a loop of ours mixes for icepool", f"{helped:.1f} s", helped / our_time
    )


def draws_in_memory():
    plan = plans_for(Project(root=DEFAULTS))[0]["draws"]

    def in_memory():
        return pa.concat_tables(
            assemble(plan.table, plan.table.rows(plan.grid, blocks)) for blocks in plan.batches()
        )

    keys, peer = in_memory(), stats.hypergeom
    k, *deck = (keys[key].to_numpy() for key in ("k", "deck", "successes", "drawn"))
    (ours, theirs), pairs = timed_pairs(
        in_memory, lambda: (peer.pmf(k, *deck), peer.sf(k - 1, *deck), peer.cdf(k, *deck))
    )
    for column, floats in zip(("exactly", "at_least", "at_most"), theirs, strict=True):
        assert np.allclose(ours[column].to_numpy(), floats, rtol=1e-9, atol=1e-13)
    words = "{:.2f} s; scipy's floats {:.2f} s"
    yield from_pairs("`draws` in memory, with exact ratios", words, pairs, at_most=6)


def as_built(plans):
    """The rows, their Parquet and their CSV, with nothing remembered from an earlier run."""
    dominion._outlooks.cache_clear()
    piles.handfuls.cache_clear()
    with TemporaryDirectory() as folder:
        for plan in plans:
            with TableWriter(plan.table, Path(folder)) as writer:
                for blocks in plan.batches():
                    writer.write(*compute(plan.game, plan.table.name, plan.grid, blocks))
                writer.finish()


def openings():
    plans = plans_for(Project(root=DEFAULTS))[0]
    ours = [plans[table.name] for table in opening_tables.TABLES]
    _, pairs = timed_pairs(partial(as_built, ours), partial(as_built, [plans["draws"]]))
    yield from_pairs("The six tables of openings, written", AGAINST_DRAWS, pairs, at_most=1)
    our_time = median(own for own, _ in pairs)

    cards = {card.name: card for card in ours[0].grid.cards}
    exact = odds.opening(cards["Smithy"], cards["Silver"], turn3_buy="silver")
    played, their_time = timed(lambda: simulate("Smithy", "Silver", "silver", GAMES, seed=1))
    for coins in {*played, *exact}:
        assert abs(Fraction(played[coins], GAMES) - exact.get(coins, 0)) < 0.002
    cases = plans["dominion_collisions"].layout.rows
    measured = f"{our_time:.2f} s for all {cases:,}; pyminion {their_time:.0f} s for one"
    yield Result(
        "An opening, to ±0.1 point", measured, their_time / (our_time / cases), at_least=1000
    )
