"""The chance of each goal of each game file, and the dice to keep for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations_with_replacement, product
from math import log10

from oddsbook.errors import BadInput
from oddsbook.games.goals.files.rules import DiceRules
from oddsbook.games.goals.grid import DeckGrid, DiceGrid, GoalKeepsGrid, rows_of_keeps
from oddsbook.tables.declare import Arrays, Block, Key, Layout, Ratio, Sharding, Table, row_by_row

GAME_KEY = Key("game", "string", "The name of the game's file, without `.toml`.")
_GOAL = Key("goal", "string", "The goal's name in that file. The descriptor's grid has its wants.")
_DICE = Key("dice", "integer", "The number of dice.")


def _dice_layout(games: dict[str, DiceRules], inner: dict[Block, int]) -> Layout:
    digits = (game.dice[-1] * game.rolls[-1] * log10(len(game.faces)) for game in games.values())
    return Layout([], dict(sorted(inner.items())), max(digits, default=0))


@contextmanager
def _at_goal(name: str, goal: str) -> Iterator[None]:
    """Name the file and the goal in a refusal. Too much work shows only once it is begun."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{name}.toml: goals.{goal}: {error}") from None


def _goals_layout(grid: DiceGrid) -> Layout:
    inner: dict[Block, int] = {
        (name, goal.name): len(game.dice) * len(game.rolls)
        for name, game in grid.games.items()
        for goal in game.goals
    }
    return _dice_layout(dict(grid.games), inner)


def _goals_rows(grid: DiceGrid, blocks: Sequence[Block]) -> Arrays:
    rows = []
    for name, goal in blocks:
        game = grid.games[name]
        # The most dice go first, so that too many are refused soon.
        for dice in reversed(game.dice):
            turn = game.turn(goal, dice)
            with _at_goal(name, goal):
                rows += [((name, goal, dice, n), [turn.chance(rolls=n)]) for n in game.rolls]
    return row_by_row(rows)


def _keeps_layout(grid: GoalKeepsGrid) -> Layout:
    inner: dict[Block, int] = {
        (name, dice, goal.name): rows_of_keeps(game, dice)
        for name, game in grid.games.items()
        for dice, goal in product(game.dice, game.goals)
    }
    return _dice_layout(grid.games, inner)


def _keeps_rows(grid: GoalKeepsGrid, blocks: Sequence[Block]) -> Arrays:
    rows, keeps = [], []
    for name, dice, goal in blocks:
        game = grid.games[name]
        turn = game.turn(goal, dice)
        every = sorted(combinations_with_replacement(game.different_faces, dice), key="|".join)
        for rolls, showing in product(range(2, turn.rolls + 1), every):
            best = turn.best_keep(showing, rolls=rolls)
            rows.append(((name, dice, goal, rolls, "|".join(showing)), [best.chance]))
            keeps.append("".join(_letters(showing, best.dice)))
    return row_by_row(rows)._replace(facts=[keeps])


def _letters(showing: Sequence[str], kept: Sequence[str]) -> Iterator[str]:
    left = Counter(kept)
    for face in showing:
        yield "k" if left[face] > 0 else "r"
        left[face] -= 1


def _deck_layout(grid: DeckGrid) -> Layout:
    goals = [(name, game, goal.name) for name, game in grid.games.items() for goal in game.goals]
    inner: dict[Block, int] = {(name, goal): 2 * len(game.turns) for name, game, goal in goals}
    return Layout([], dict(sorted(inner.items())))


def _deck_rows(grid: DeckGrid, blocks: Sequence[Block]) -> Arrays:
    rows = []
    for (name, goal), on_the_draw in product(blocks, (False, True)):
        game = grid.games[name]
        with _at_goal(name, goal):
            chances = game.deal(goal, on_the_draw=on_the_draw).chances(game.turns[-1])
        rows += [((name, goal, turn, on_the_draw), [chances[turn]]) for turn in game.turns]
    return row_by_row(rows)


DICE_GOALS = Table(
    name="dice_goals",
    title="The goals of dice games",
    description="The chance of each goal of each game file with dice, before the first roll. "
    "Between rolls the player keeps whichever dice are best for that goal.",
    keys=(GAME_KEY, _GOAL, _DICE, Key("rolls", "integer", "The most rolls, the first included.")),
    ratios=(Ratio("probability", "The chance of meeting the goal."),),
    grid=DiceGrid,
    layout=_goals_layout,
    rows=_goals_rows,
)
KEEPS = Table(
    name="dice_goal_keeps",
    title="What to keep for a goal",
    description="The best dice to keep from each roll, for each goal of a game file. A game whose "
    "rolls are very many has rows for its smaller numbers of dice, or none.",
    keys=(
        GAME_KEY,
        _DICE,
        _GOAL,
        Key("rolls", "integer", "The rolls left, counting the one that is showing."),
        Key("showing", "string", "The faces, in the order of the file, with `|` between them."),
    ),
    ratios=(
        Ratio("probability", "The chance of meeting the goal from here, with the best keeps."),
    ),
    facts=(
        Key(
            "keep",
            "string",
            "A letter for each die of `showing`: `k` to keep it, or `r` to roll it again. "
            "Of equally good keeps, it is one with the most dice.",
        ),
    ),
    grid=GoalKeepsGrid,
    layout=_keeps_layout,
    rows=_keeps_rows,
    sharding=Sharding(("probability",), spans=(1, 1), facts=("showing", "keep")),
)
DECK_GOALS = Table(
    name="deck_goals",
    title="The goals of decks",
    description="The chance of each goal of each game file with a deck, turn by turn, under the "
    "file's game and mulligan. Unless the file says which hands to keep, every choice in a "
    "mulligan is the best one for that goal and turn.",
    keys=(
        GAME_KEY,
        _GOAL,
        Key("turn", "integer", "The turn. The player draws a card on each turn after the first."),
        Key(
            "on_the_draw",
            "boolean",
            "Whether the player goes second. The grid's `dealing` has each seat's hand and first "
            "draw; unless it names a game, only this player draws on turn 1.",
        ),
    ),
    ratios=(Ratio("probability", "The chance that the cards held by then meet the goal."),),
    grid=DeckGrid,
    layout=_deck_layout,
    rows=_deck_rows,
)
