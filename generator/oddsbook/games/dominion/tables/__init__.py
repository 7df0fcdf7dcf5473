"""The tables of Dominion, and of its events repeated over players or games."""

from collections.abc import Iterator
from math import comb, prod
from statistics import fmean

from oddsbook.games.dominion.grid import MoneyGrid, RepeatsGrid, StartGrid
from oddsbook.games.dominion.tables import openings
from oddsbook.odds.distribution import binomial
from oddsbook.odds.dominion import start as dominion_start
from oddsbook.odds.dominion.openings import money
from oddsbook.tables.declare import (
    Key,
    Layout,
    Run,
    Table,
    block_by_block,
    distribution_run,
    exactly_and_at_least,
)


def _money_runs(grid: MoneyGrid, copper: int, silver: int, gold: int, other: int) -> Iterator[Run]:
    for drawn in grid.drawn:
        coins = money(copper=copper, silver=silver, gold=gold, other=other, drawn=drawn)
        yield distribution_run((copper, silver, gold, other, drawn), coins)


def _money_layout(grid: MoneyGrid) -> Layout:
    rows = sum(3 * drawn + 1 for drawn in grid.drawn)
    treasures = (grid.copper, grid.silver, grid.gold)
    counting = sum(_mixes(grid, drawn) for drawn in grid.drawn) / 1e6
    return Layout(treasures, {(other,): rows for other in grid.other}, grid.drawn[-1], counting)


def _mixes(grid: MoneyGrid, drawn: int) -> float:
    """About how many mixes of cards are counted for one size of hand, over all the decks."""
    axes = (grid.copper, grid.silver, grid.gold, grid.other)
    choices = sorted(fmean(min(count, drawn) + 1 for count in axis) for axis in axes)
    return prod(map(len, axes)) * min(prod(choices[:3]), comb(drawn + 3, 3))


def _repeats_runs(grid: RepeatsGrid, event: str, trials: int) -> Iterator[Run]:
    yield distribution_run((event, trials), binomial(trials, dominion_start.events()[event]))


def _start_runs(grid: StartGrid, count: str) -> Iterator[Run]:
    yield distribution_run((count,), dominion_start.counts()[count])


REPEATS = Table(
    name="repeats",
    title="An event over several players or games",
    description="How often a named event happens in independent trials: the players at a "
    "table, or one player's games.",
    keys=(
        Key(
            "event",
            "string",
            "dominion_5_2 and dominion_4_3: that opening split. dominion_buy_on_turn_3: at "
            "least one of two opening buys in the turn 3 hand. dominion_buy_misses_shuffle: "
            "at least one in neither hand. dominion_collision: both in one hand, on turn 3 "
            "or 4. The buys draw no cards.",
        ),
        Key("trials", "integer", "Players or games."),
        Key("k", "integer", "Trials in which the event happens."),
    ),
    ratios=exactly_and_at_least("the event happens {} k times"),
    grid=RepeatsGrid,
    layout=lambda grid: Layout(
        (grid.event,),
        {(trials,): trials + 1 for trials in grid.trials},
        2 * grid.trials[-1],
    ),
    rows=block_by_block(_repeats_runs),
)
START = Table(
    name="dominion_start",
    title="Dominion's first two shuffles",
    description="Counts in the first four hands, with two opening buys that draw no cards.",
    keys=(
        Key(
            "count",
            "string",
            "What is counted. estates_in_first_hand. buys_on_turn_3: opening buys in that "
            "hand. buys_missing_shuffle: those in neither turn 3 nor turn 4. "
            "given_buy_missing_shuffle: the same for one named buy. collisions: hands that "
            "hold both buys.",
        ),
        Key("k", "integer", "The value of the count."),
    ),
    ratios=exactly_and_at_least("the count is {} k"),
    grid=StartGrid,
    layout=lambda grid: Layout(
        (), {(name,): len(dominion_start.counts()[name].weights) for name in grid.count}
    ),
    rows=block_by_block(_start_runs),
)
MONEY = Table(
    name="dominion_money",
    title="Coins in a Dominion hand",
    description="The worth of the Treasures in one hand from a freshly shuffled deck.",
    keys=(
        Key("copper", "integer", "Coppers in the deck, worth $1."),
        Key("silver", "integer", "Silvers in the deck, worth $2."),
        Key("gold", "integer", "Golds in the deck, worth $3."),
        Key("other", "integer", "Other cards, which give no coins and draw none."),
        Key("drawn", "integer", "Cards drawn. A smaller deck is drawn whole."),
        Key("coins", "integer", "Coins in the hand."),
    ),
    ratios=exactly_and_at_least("the hand is worth {} this many coins"),
    grid=MoneyGrid,
    layout=_money_layout,
    rows=block_by_block(_money_runs),
)
TABLES = (REPEATS, START, MONEY, *openings.TABLES)
