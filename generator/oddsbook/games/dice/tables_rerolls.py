"""The tables of rerolls: the chance before the first roll, and what to keep after any."""

from collections.abc import Iterator
from functools import lru_cache
from math import log10
from operator import mul
from string import ascii_lowercase

from oddsbook.games.dice.grid import KeepsGrid, RerollsGrid
from oddsbook.odds.keeping import Prospects, States
from oddsbook.odds.rerolls_alike import ByShape, Shape, shape_states
from oddsbook.tables.declare import Key, Layout, Ratio, Run, Sharding, Table, block_by_block

ROLL = (
    Key("sides", "integer", "Sides on each die."),
    Key("wilds", "integer", "Faces that are wild: a die that shows one joins any set."),
    Key("dice", "integer", "Dice rolled."),
)
_GOAL = Key("k", "integer", "The size of set that is played for, wild dice included.")
_FORMULAS = "dice/maths.md#rerolls"
_GROUPS = "a letter for each die, from the largest group down, as in aaabc; or none."


def _prospects(
    sides: int, wilds: int, dice: int, rolls: int
) -> tuple[States[Shape], dict[int, list[Prospects[Shape]]]]:
    """For each k, with 1 to `rolls` rolls to come."""
    states = shape_states(dice, sides, wilds)
    ahead = {k: states.prospects(ByShape(sides, wilds, k).is_met) for k in range(1, dice + 1)}
    return states, {k: [next(each) for _ in range(rolls)] for k, each in ahead.items()}


def _rerolls_runs(grid: RerollsGrid, sides: int, wilds: int, dice: int) -> Iterator[Run]:
    _, prospects = _prospects(sides, wilds, dice, grid.rolls[-1])
    for rolls in grid.rolls:
        ways = [each[rolls - 1].ways(Shape(0, ())) for each in prospects.values()]
        yield Run(
            (sides, wilds, dice, rolls), range(1, dice + 1), ((ways, sides ** (dice * rolls)),)
        )


@lru_cache(maxsize=1024)
def _written(groups: tuple[int, ...]) -> str:
    """In letters, since readers of CSV would take a lone size for a number."""
    return "".join(map(mul, ascii_lowercase, groups)) or "none"


def _keeps_runs(grid: KeepsGrid, sides: int, wilds: int, dice: int) -> Iterator[Run]:
    states, prospects = _prospects(sides, wilds, dice, grid.rolls[-1] - 1)
    shapes = sorted(states.full, key=lambda shape: (shape.wild_dice, _written(shape.groups)))
    for rolls in grid.rolls:
        for shape in shapes:
            keys = (sides, wilds, dice, rolls, shape.wild_dice, _written(shape.groups))
            largest = Shape(shape.wild_dice, shape.groups[:1])
            for k in range(shape.best_set + 1, dice + 1):
                ahead = prospects[k][rolls - 2]
                best = ahead.best_keep(shape)
                # The rule of thumb is advised wherever it is as good.
                best = largest if ahead.ways(largest) == ahead.ways(best) else best
                ratios = tuple(([ahead.ways(kept)], ahead.total) for kept in (best, largest))
                yield Run(keys, range(k, k + 1), ratios, (_written(best.groups),))


def _layout(grid: RerollsGrid, rows: dict[tuple[object, ...], int]) -> Layout:
    die = ByShape(grid.sides[-1], grid.wilds[-1])
    steps = sum(die.links(dice) * dice * grid.rolls[-1] for dice in grid.dice)
    digits = grid.dice[-1] * grid.rolls[-1] * log10(grid.sides[-1])
    counting = steps * len(grid.sides) * len(grid.wilds) / 3e6
    return Layout((grid.sides, grid.wilds), rows, digits, counting)


def _keeps_layout(grid: KeepsGrid) -> Layout:
    """The rows are an estimate: a shape falls short of about half the sizes."""
    shapes = ByShape(grid.sides[-1], grid.wilds[-1]).shapes(grid.dice[-1])
    return _layout(grid, {(n,): shapes[n] * n * len(grid.rolls) // 2 for n in grid.dice})


REROLLS = Table(
    name="dice_rerolls",
    title="The best set, with rerolls",
    description="After each roll the player keeps any dice and rolls the others again, choosing "
    "for the best chance of k alike. Each k has its own play, so the rows are no distribution.",
    keys=(*ROLL, Key("rolls", "integer", "Rolls allowed, the first included.", _FORMULAS), _GOAL),
    ratios=(
        Ratio("at_least", "The chance of at least k alike on any face, under the best keeps."),
    ),
    grid=RerollsGrid,
    layout=lambda grid: _layout(grid, {(dice,): dice * len(grid.rolls) for dice in grid.dice}),
    rows=block_by_block(_rerolls_runs),
    sharding=Sharding(("at_least",), (1, 1)),
)
KEEPS = Table(
    name="dice_keeps",
    title="What to keep for a set",
    description="The best keep from each roll that falls short of k alike. Wild dice are always "
    "kept. A roll that has k alike has no row.",
    keys=(
        *ROLL,
        Key("rolls", "integer", "Rolls left, the one that is showing included.", _FORMULAS),
        Key("wild_dice", "integer", "Dice that show a wild face."),
        Key("groups", "string", f"What else is showing: {_GROUPS}"),
        _GOAL,
    ),
    ratios=(
        Ratio("at_least", "The chance of at least k alike after the best keep."),
        Ratio("largest_set", "The same if only the largest group is kept now, and the best later."),
    ),
    facts=(Key("keep", "string", f"What to keep beside the wild dice: {_GROUPS}"),),
    grid=KeepsGrid,
    layout=_keeps_layout,
    rows=block_by_block(_keeps_runs),
    sharding=Sharding(("at_least",), (1, 1, 1), facts=("keep",)),
)
