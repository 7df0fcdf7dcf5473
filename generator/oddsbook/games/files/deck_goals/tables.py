"""The chance of each goal of each game file with a deck, turn by turn."""

from collections.abc import Sequence
from itertools import product

from oddsbook.errors import at_key
from oddsbook.games.files.common.goals import GOAL_KEY
from oddsbook.games.files.deck_goals import KIND
from oddsbook.games.files.deck_goals.schema import DeckRules
from oddsbook.games.files.grid import GAME_KEY, FilesGrid
from oddsbook.tables.declare import Arrays, Block, Key, Layout, Ratio, Table, row_by_row


class DeckGrid(FilesGrid[DeckRules]):
    kind = KIND


def _deck_layout(grid: DeckGrid) -> Layout:
    goals = [(name, game, goal.name) for name, game in grid.games.items() for goal in game.goals]
    inner: dict[Block, int] = {(name, goal): 2 * len(game.turns) for name, game, goal in goals}
    return Layout([], dict(sorted(inner.items())))


def _deck_rows(grid: DeckGrid, blocks: Sequence[Block]) -> Arrays:
    rows = []
    for (name, goal), on_the_draw in product(blocks, (False, True)):
        game = grid.games[name]
        with at_key(name, "goals", goal):
            chances = game.deal(goal, on_the_draw=on_the_draw).chances(game.turns[-1])
        rows += [((name, goal, turn, on_the_draw), [chances[turn]]) for turn in game.turns]
    return row_by_row(rows)


def _copies_layout(grid: DeckGrid) -> Layout:
    inner: dict[Block, int] = {
        (name, goal.name): 2 * len(game.turns) * len(game.vary.counts)
        for name, game in grid.games.items()
        if game.vary
        for goal in game.varied_goals
    }
    return Layout([], dict(sorted(inner.items())))


def _copies_rows(grid: DeckGrid, blocks: Sequence[Block]) -> Arrays:
    rows = []
    for (name, goal), on_the_draw in product(blocks, (False, True)):
        game = grid.games[name]
        deal = game.deal(goal, on_the_draw=on_the_draw)
        for copies, varied in game.vary.deals(deal).items() if game.vary else ():
            with at_key(name, "goals", goal):
                chances = varied.chances(game.turns[-1])
            rows += [((name, goal, copies, t, on_the_draw), [chances[t]]) for t in game.turns]
    return row_by_row(rows)


_WHEN = (
    Key(
        "turn",
        "integer",
        "The turn. The grid's `dealing` says how many cards a player draws on each.",
    ),
    Key(
        "on_the_draw",
        "boolean",
        "Whether the player goes second. The grid's `dealing` has each seat's hand and first "
        "draw; unless it names a game, only this player draws on turn 1.",
    ),
)
_MET = Ratio("probability", "The chance that the cards held by then meet the goal.")

DECK_GOALS = Table(
    name="deck_goals",
    title="The goals of decks",
    description="The chance of each goal of each game file with a deck, turn by turn, under the "
    "file's game and mulligan. Unless the file says which hands to keep, every choice in a "
    "mulligan is the best one for that goal and turn.",
    keys=(
        GAME_KEY,
        GOAL_KEY,
        *_WHEN,
    ),
    ratios=(_MET,),
    grid=DeckGrid,
    layout=_deck_layout,
    rows=_deck_rows,
)
DECK_COPIES = Table(
    name="deck_copies",
    title="The goals of decks, by a card's copies",
    description="As `deck_goals`, for each number of copies of the card or group that a game file "
    "names in `vary`. The deck keeps its size. Goals that name neither side of the trade have no "
    "rows.",
    keys=(
        GAME_KEY,
        GOAL_KEY,
        Key(
            "copies",
            "integer",
            "The copies in the deck. The grid's `vary` says of which cards, and what they trade "
            "places with: its `against`, or else cards that the goal does not name.",
        ),
        *_WHEN,
    ),
    ratios=(_MET,),
    grid=DeckGrid,
    layout=_copies_layout,
    rows=_copies_rows,
)
TABLES = (DECK_GOALS, DECK_COPIES)
