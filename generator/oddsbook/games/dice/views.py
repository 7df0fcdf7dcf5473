"""Views of matching dice. `table` is dice_matches (any face) or dice_face (a named face)."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from oddsbook.games.dice.tables import BY_WILDS, MATCHES
from oddsbook.odds.dice import best_set
from oddsbook.tables.store import Store
from oddsbook.views.view import Label, View, Working, grid_of, labels
from oddsbook.views.words import counted, dice_count, wild_faces

ANY_FACE, NAMED_FACE = "dice_matches", "dice_face"


def by_dice(store: Store, table: str, *, sides: int, wilds: int, dice: Sequence[int]) -> View:
    """One kind of die: dice rolled down the side, matches across the top."""
    chances = store.chances(table, "at_least", ("dice", "k"), sides=sides, wilds=wilds, dice=dice)
    sizes = range(2 if table == ANY_FACE and dice[-1] > 1 else 1, dice[-1] + 1)
    return View(
        **_wording(table, wilds, f"d{sides}"),
        row_title="Dice",
        column_title="Matching, at least",
        **grid_of(
            labels(dice, dice_count),
            labels(sizes),
            lambda count, k: chances.get((count, k), Fraction(0)),
        ),
        reading=f"Roll {{row}}: the chance of at least {{column}} {_on_face(table)} is {{value}}.",
    ).trimmed(columns=True)


def by_die(store: Store, table: str, *, wilds: int, dice: Sequence[int]) -> dict[int, View]:
    """For each number of dice: matches down the side, each kind of die across the top."""
    sides = store.grid(MATCHES).sides
    chances = store.chances(table, "at_least", ("dice", "k", "sides"), wilds=wilds, dice=dice)
    return {count: _one_count(table, wilds, count, sides, chances) for count in dice}


def _one_count(
    table: str, wilds: int, dice: int, sides: Sequence[int], chances: dict[Any, Fraction]
) -> View:
    return View(
        **_wording(table, wilds, dice_count(dice)),
        row_title="At least",
        column_title="Die",
        **grid_of(
            labels(range(1, dice + 1)),
            labels(sides, lambda sides: f"{dice}d{sides}", lambda sides: f"d{sides}"),
            lambda k, sides: chances[dice, k, sides],
        ),
        reading=f"Roll {{column}}: the chance of at least {{row}} {_on_face(table)} is {{value}}.",
        decimals=1,
    ).trimmed(rows=True)


def _on_face(table: str) -> str:
    return "alike on any face" if table == ANY_FACE else "on a named face"


def _wording(table: str, wilds: int, subject: str) -> dict[str, Any]:
    counted = ", wild dice included" if wilds else ""
    if table == ANY_FACE:
        title, meaning = "Best set", "The set is of whichever face comes up most."
    else:
        title, meaning = "Named face", "The face is named before the roll, and is not a wild one."
    return {
        "title": f"{title}: {subject}, {wild_faces(wilds)}",
        "caption": f"% chance of at least this many {_on_face(table)}{counted}.",
        "table": table,
        "assumptions": (
            "Fair dice, with no rerolls unless stated.",
            meaning,
            *([f"Each die has {wild_faces(wilds)}; a wild die joins any set."] if wilds else []),
        ),
        "has_even_line": True,
    }


def working(store: Store) -> Working:
    roll = store.grid(BY_WILDS)
    k = max(2, (roll.dice + 1) // 2)
    steps = {
        column: store.chances("dice_by_wilds", column, ("k", "wild_dice"))
        for column in ("rolled", "enough", "joint")
    }
    at_least = {
        size: sum(chance for (of, _), chance in steps["joint"].items() if of == size)
        for size in range(1, roll.dice + 1)
    }
    view = View(
        title=f"{roll.dice}d{roll.sides}, {wild_faces(roll.wilds)}",
        caption=f"% chances on the way to at least {k} alike on any face.",
        row_title="Wild dice",
        column_title="",
        **grid_of(
            labels(range(roll.dice + 1), lambda count: counted(count, "wild die", "wild dice")),
            (
                Label("Rolled", "rolling that many", "rolled"),
                Label("Rest suffice", "the other dice then making up the set", "enough"),
                Label("Both", "both", "joint"),
            ),
            lambda wild_dice, column: steps[column][k, wild_dice],
        ),
        reading="For exactly {row}, the chance of {column} is {value}.",
        table="dice_by_wilds",
        decimals=2,
    )
    named = store.chance(NAMED_FACE, "at_least", **dict(roll), k=k)
    exactly = at_least[k] - at_least.get(k + 1, 0)
    facts = {"k": k, "at_least": at_least, "exactly": exactly, "named": named}
    return Working(view, {**dict(roll), **facts, "enough": steps["enough"], "short": _short_rolls})


def _short_rolls(faces: int, dice: int, most: int) -> int:
    """The page's A(r, n, m)."""
    if not faces or dice < 0:
        return int(dice == 0)
    return int(best_set(dice, sides=faces).at_most(most) * faces**dice)
