"""The tables of a deck builder: land drops, coloured sources and prizes."""

from collections.abc import Iterator, Sequence
from itertools import product

from oddsbook.games.draws.grid import ManaGrid, PrizesGrid
from oddsbook.odds.decks.mana import enough_lands, enough_sources
from oddsbook.odds.decks.prizes import prized
from oddsbook.tables.declare import (
    Arrays,
    Block,
    Key,
    Layout,
    Ratio,
    Run,
    Table,
    block_by_block,
    distribution_run,
    exactly_and_at_least,
    row_by_row,
)

SYMBOLS = range(1, 5)
_DECK = Key("deck", "integer", "Cards in the deck. 99 follows the rules of Commander.")
_LANDS = Key("lands", "integer", "Lands in the deck.", see="draws/lands.md#assumptions")
_TURN = Key("turn", "integer", "The turn by which they are wanted.")
_ENOUGH_LANDS = "The chance of at least as many lands as turns, after London mulligans."
_DIGITS, _SECONDS_A_ROW = 50, 0.0001


def _mana_layout(rows: dict[Block, int]) -> Layout:
    decks = len({block[0] for block in rows})
    return Layout((), rows, _DIGITS, _SECONDS_A_ROW * sum(rows.values()), cards=decks)


def _drops_layout(grid: ManaGrid) -> Layout:
    blocks = ((deck, lands) for deck in grid.deck for lands in grid.lands(deck))
    return _mana_layout(dict.fromkeys(blocks, 2 * len(grid.turn)))


def _drops_rows(grid: ManaGrid, blocks: Sequence[Block]) -> Arrays:
    cases = product(blocks, grid.turn, (False, True))
    keys = ((deck, lands, turn, draws) for (deck, lands), turn, draws in cases)
    return row_by_row((each, [enough_lands(*each)]) for each in keys)


def _costs(grid: ManaGrid) -> list[tuple[int, int]]:
    return [(symbols, turn) for symbols in SYMBOLS for turn in grid.turn if symbols <= turn]


def _sources_layout(grid: ManaGrid) -> Layout:
    blocks = (
        (deck, lands, sources)
        for deck in grid.deck
        for lands in grid.own_lands(deck)
        for sources in range(1, lands + 1)
    )
    return _mana_layout(dict.fromkeys(blocks, len(_costs(grid))))


def _sources_rows(grid: ManaGrid, blocks: Sequence[Block]) -> Arrays:
    return row_by_row(
        (
            (deck, lands, sources, symbols, turn),
            (enough_lands(deck, lands, turn), enough_sources(deck, lands, sources, symbols, turn)),
        )
        for deck, lands, sources in blocks
        for symbols, turn in _costs(grid)
    )


def _prizes_layout(grid: PrizesGrid) -> Layout:
    cases = product(grid.basics, grid.copies, (False, True))
    return Layout((), {case: case[1] + 1 for case in cases if case[1] <= case[0] or not case[2]})


def _prizes_runs(grid: PrizesGrid, basics: int, copies: int, is_basic: bool) -> Iterator[Run]:
    yield distribution_run((basics, copies, is_basic), prized(basics, copies, is_basic))


LAND_DROPS = Table(
    name="land_drops",
    title="Land drops",
    description="The chance of a land on every turn so far, by Frank Karsten's mulligan rules.",
    keys=(
        *(_DECK, _LANDS, _TURN),
        Key(
            "on_the_draw",
            "boolean",
            "Whether the player goes second, and so draws on turn 1. With 99 cards everyone does.",
        ),
    ),
    ratios=(Ratio("probability", _ENOUGH_LANDS),),
    grid=ManaGrid,
    layout=_drops_layout,
    rows=_drops_rows,
)
MANA_SOURCES = Table(
    name="mana_sources",
    title="Coloured sources",
    description="The chance of a spell's colour on time, on the play, by Frank Karsten's model.",
    keys=(
        *(_DECK, _LANDS),
        Key("sources", "integer", "The lands that make the colour.", see="draws/sources.md"),
        Key("symbols", "integer", "Symbols of that colour in the cost, never more than the turn."),
        _TURN,
    ),
    ratios=(
        Ratio("enough_lands", _ENOUGH_LANDS),
        Ratio("probability", "The chance of at least as many sources as symbols, given that."),
    ),
    grid=ManaGrid,
    layout=_sources_layout,
    rows=_sources_rows,
)
PRIZES = Table(
    name="prizes",
    title="Pokémon prizes",
    description="Copies among six prizes, from 60 cards, once a hand of seven has a Basic.",
    keys=(
        Key("basics", "integer", "Basic Pokémon in the deck.", see="draws/prizes.md"),
        Key("copies", "integer", "Copies of the card in question."),
        Key("is_basic", "boolean", "Whether those copies are among the Basics."),
        Key("k", "integer", "Copies among the prizes."),
    ),
    ratios=exactly_and_at_least("{} k copies are prized"),
    grid=PrizesGrid,
    layout=_prizes_layout,
    rows=block_by_block(_prizes_runs),
)
