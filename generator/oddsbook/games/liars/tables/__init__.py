"""The tables of Liar's Dice."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from math import log10
from operator import mul

from oddsbook.games.liars.grid import AdjustedGrid, BidsGrid, OtherFaceGrid, UnknownGrid
from oddsbook.games.liars.tables.endgames import ENDGAME_MOVES, ENDGAMES
from oddsbook.odds.distribution import falling_tails
from oddsbook.odds.liars import bids as liars
from oddsbook.odds.rates import exact_rate
from oddsbook.tables.declare import (
    Key,
    Layout,
    Ratio,
    Run,
    Table,
    block_by_block,
    distribution_run,
    exactly_and_at_least,
)

_WILD = Key(
    "wild",
    "boolean",
    "Whether wild ones count toward the bid, so that a die matches 1 time in 3. "
    "False for a bid on ones or a round without wilds: 1 time in 6.",
)
_FORMULAS = "liars/maths.md#adjusted-odds"
_BELIEF = (
    Key(
        "model",
        "string",
        "How a bid is read as evidence of its maker's hand. confidence: a hand makes the bid in "
        "proportion to how likely it finds it. threshold: a hand with fewer matches than "
        "average, rounded down, makes it only as a bluff.",
        see=_FORMULAS,
    ),
    Key(
        "bluff_rate",
        "number",
        "From 0, where nobody bluffs, to 1, where a bid says nothing. Under confidence it is the "
        "share of bids made blind; under threshold, the weight of a weak hand. The float stands "
        "for an exact ratio: 0.1 is 1/10.",
        see=_FORMULAS,
    ),
    _WILD,
)
_TOTAL = Key("total_dice", "integer", "Dice in play, mine included.")
_MINE = (
    Key("my_dice", "integer", "Dice that I hold."),
    Key("my_matches", "integer", "My dice that count toward the bid."),
)
_CLAIMANT = Key("claimant_dice", "integer", "Dice held by the player who made the bid.")
_BID = Key("bid", "integer", "The quantity bid.")
_HELD = Key("held", "integer", "The claimant's dice that count toward the standing bid.")
_BOTH = (False, True)
_Totals = BidsGrid | AdjustedGrid


def _hands(grid: _Totals, dice_left: int) -> range:
    """The sizes that one player's hand can have, if at most `dice_left` dice are there for it."""
    return range(1, min(grid.dice_per_player[-1], dice_left) + 1)


def _layout(rows_per_bid: Callable[[_Totals, int], int]) -> Callable[[_Totals], Layout]:
    def layout(grid: _Totals) -> Layout:
        beliefs = (grid.model, grid.bluff_rate) if isinstance(grid, AdjustedGrid) else ()
        rows = {(total,): total * rows_per_bid(grid, total) for total in grid.total_dice}
        return Layout((*beliefs, _BOTH), rows, grid.total_dice[-1] * log10(6))

    return layout


def _bids_runs(grid: _Totals, wild: bool, total: int) -> Iterator[Run]:
    bids = range(1, total + 1)
    for mine in _hands(grid, total - 1):
        unknown = liars.matches_among(total - mine, wild)
        for matches in range(mine + 1):
            normal = [unknown.tail(bid - matches) for bid in bids]
            spot_on = [unknown.weight(bid - matches) for bid in bids]
            ratios = ((normal, unknown.total), (spot_on, unknown.total))
            yield Run((wild, total, mine, matches), bids, ratios)


def _posterior_runs(
    grid: _Totals, model: str, rate: float, wild: bool, total: int
) -> Iterator[Run]:
    exact = exact_rate(rate)
    for claimant in _hands(grid, total - 1):
        prior = liars.matches_among(claimant, wild)
        for bid in range(1, total + 1):
            weights = liars.bluff_weights(model, exact, wild, total, claimant, bid)
            posterior = liars.posterior_weights(weights, wild)
            ratios = ((prior.weights, prior.total), (posterior, sum(posterior)), weights)
            yield Run((model, rate, wild, total, claimant, bid), prior.outcomes, ratios)


def _adjusted_runs(grid: _Totals, model: str, rate: float, wild: bool, total: int) -> Iterator[Run]:
    exact, bids = exact_rate(rate), range(1, total + 1)
    # For each size of the claimant's hand: the weight of holding k at each bid, and their sums.
    holding, sums = {}, {}
    for claimant in _hands(grid, total - 1):
        weights = (liars.bluff_weights(model, exact, wild, total, claimant, bid) for bid in bids)
        by_bid = [liars.posterior_weights(each, wild) for each in weights]
        holding[claimant], sums[claimant] = list(zip(*by_bid, strict=True)), list(map(sum, by_bid))
    for mine in _hands(grid, total - 1):
        cases = {}
        for claimant in _hands(grid, total - mine):
            rest = liars.matches_among(total - mine - claimant, wild)
            tails = falling_tails(rest, total, total + mine + claimant)
            # suffice[n] counts, for each bid, the rolls of the rest that are enough beside n.
            suffice = [tails[n : n + total][::-1] for n in range(mine + claimant + 1)]
            cases[claimant] = suffice, list(map(rest.total.__mul__, sums[claimant]))
        for matches, (claimant, (suffice, totals)) in product(range(mine + 1), cases.items()):
            terms = map(partial(map, mul), holding[claimant], suffice[matches:])
            true = list(map(sum, zip(*terms, strict=True)))
            keys = (model, rate, wild, total, mine, matches, claimant)
            yield Run(keys, bids, ((true, totals),))


def _unknown_runs(grid: UnknownGrid, wild: bool, unknown: int) -> Iterator[Run]:
    yield distribution_run((wild, unknown), liars.matches_among(unknown, wild))


def _other_face_runs(grid: OtherFaceGrid, change: str, claimant: int) -> Iterator[Run]:
    for held in range(claimant + 1):
        count = liars.other_face(change, claimant, held)
        yield Run((change, claimant, held), count.outcomes, ((count.weights, count.total),))


BIDS = Table(
    name="liars_bids",
    title="Liar's Dice bids",
    description="The chance that a bid on a named face is true, if unseen dice are random.",
    keys=(_WILD, _TOTAL, *_MINE, _BID),
    ratios=(
        Ratio("normal", "The chance that at least the bid quantity is there."),
        Ratio("spot_on", "The chance that exactly the bid quantity is there (calza)."),
    ),
    grid=BidsGrid,
    layout=_layout(lambda grid, total: sum(mine + 1 for mine in _hands(grid, total - 1))),
    rows=block_by_block(_bids_runs),
)
UNKNOWN = Table(
    name="liars_unknown",
    title="Matches among unknown dice",
    description="How many of the dice that a player cannot see count toward a named face.",
    keys=(
        _WILD,
        Key("unknown_dice", "integer", "Dice of which nothing is known."),
        Key("k", "integer", "Matches among them."),
    ),
    ratios=exactly_and_at_least("{} k of the unknown dice match"),
    grid=UnknownGrid,
    layout=lambda grid: Layout((_BOTH,), {(dice,): dice + 1 for dice in grid.unknown_dice}),
    rows=block_by_block(_unknown_runs),
)
POSTERIOR = Table(
    name="liars_posterior",
    title="What a bid says of the claimant's hand",
    description="The claimant's matches before and after their bid is heard.",
    keys=(*_BELIEF, _TOTAL, _CLAIMANT, _BID, _HELD),
    ratios=(
        Ratio("prior", "The chance that the claimant holds exactly this many, before the bid."),
        Ratio("posterior", "The same chance, given the bid."),
        Ratio(
            "weight",
            "The model's bluff weight for this hand. It is no probability and may exceed 1.",
        ),
    ),
    grid=AdjustedGrid,
    layout=_layout(lambda grid, total: sum(dice + 1 for dice in _hands(grid, total - 1))),
    rows=block_by_block(_posterior_runs),
)
ADJUSTED = Table(
    name="liars_adjusted",
    title="Bluff-adjusted Liar's Dice bids",
    description="The chance that a bid is true, given that the claimant chose to make it.",
    keys=(*_BELIEF, _TOTAL, *_MINE, _CLAIMANT, _BID),
    ratios=(Ratio("adjusted", "The chance that at least the bid quantity is there."),),
    grid=AdjustedGrid,
    layout=_layout(
        lambda grid, total: sum(
            (mine + 1) * len(_hands(grid, total - mine)) for mine in _hands(grid, total - 1)
        )
    ),
    rows=block_by_block(_adjusted_runs),
)
OTHER_FACE = Table(
    name="liars_other_face",
    title="The claimant's matches on another face",
    description="What the claimant holds for a raise on another face, given what they hold "
    "for the standing bid.",
    keys=(
        Key(
            "change",
            "string",
            "From the standing bid to the raise. With ones wild: face_to_face, face_to_ones "
            "or ones_to_face. Otherwise no_wilds.",
        ),
        _CLAIMANT,
        _HELD,
        Key("k", "integer", "The claimant's dice that count toward the raise."),
    ),
    ratios=(Ratio("exactly", "The chance of exactly k, given held."),),
    grid=OtherFaceGrid,
    layout=lambda grid: Layout(
        (grid.change,), {(dice,): (dice + 1) ** 2 for dice in grid.claimant_dice}
    ),
    rows=block_by_block(_other_face_runs),
)
TABLES = (BIDS, UNKNOWN, POSTERIOR, ADJUSTED, OTHER_FACE, ENDGAMES, ENDGAME_MOVES)
