"""The part of a game's page that shows its goals."""

from dataclasses import replace
from fractions import Fraction
from itertools import chain
from typing import Any

from oddsbook import limits
from oddsbook.games.goals.files.rules import DeckGame, DiceGame
from oddsbook.games.goals.tables.goals import KEEPS
from oddsbook.games.goals.views import goals as views
from oddsbook.games.goals.views.hands import hands_to_keep
from oddsbook.language.wants import Count
from oddsbook.odds.dice.goal import singles
from oddsbook.pages.charts import MOST_LINES, Chart, chart_of
from oddsbook.pages.forms import choice, number_chips
from oddsbook.pages.page import Teaser
from oddsbook.tables.store import Store
from oddsbook.views.view import View
from oddsbook.views.words import dice_count, slug

_STEPS = {"Dice": "die", "Rolls": "roll", "By turn": "turn"}


def teaser(store: Store, name: str, game: DiceGame | DeckGame) -> Teaser:
    """Make a tile with the game's own faces, and the chance of one of its goals."""
    view = views.tables(store, name, game)[0]
    row, column = view.example()[0], len(view.columns) - 1
    chance = view.cells[row][column]
    if isinstance(game, DeckGame):
        art: dict[str, Any] = {"cards": "??!"}
        question, when = "Will I have it in time?", f"by {view.columns[column].words}"
    else:
        art = {"faces": _pictured_faces(game)}
        question = "What do I keep?" if game.rolls[-1] > 1 else "Will I roll it?"
        when = f"in {views.roll_count(game.rolls[-1])} of {dice_count(game.dice[-1])}"
    return Teaser(
        question=question,
        example=f"for {view.rows[row].words} {when}",
        chance=chance if isinstance(chance, Fraction) else None,
        **art,
    )


def _pictured_faces(game: DiceGame) -> tuple[str, ...]:
    """Three faces for a picture: those that the goals name first, and then the last ones."""
    wants = (
        want for goal in game.goals for want in singles(*goal.wants) if isinstance(want, Count)
    )
    named = [name for want in wants for name in want.names.split("|") if name in game.faces]
    return tuple(dict.fromkeys([*named, *reversed(game.faces)]))[:3]


def section(store: Store, name: str, game: DiceGame | DeckGame) -> dict[str, Any]:
    """Gather what the template of a game's goals shows."""
    tables = views.tables(store, name, game)
    return {
        "game": game,
        "tables": tables,
        "unmet": _unmet(tables),
        "charts": _charts(tables),
        "lookup": _lookup(store, name, game) if isinstance(game, DiceGame) else None,
        "deal": views.deal_words(game) if isinstance(game, DeckGame) else "",
        "hands": hands_to_keep(game) if isinstance(game, DeckGame) else None,
        "most": limits.GAME_KEEPS,
    }


def _unmet(tables: list[View]) -> list[str]:
    """The goals that have no chance anywhere, which is most likely a slip in the file."""
    rows = zip(*(table.cells for table in tables), strict=True)
    return [
        goal.words for goal, own in zip(tables[0].rows, rows, strict=True) if not any(chain(*own))
    ]


def _lookup(store: Store, name: str, game: DiceGame) -> dict[str, Any] | None:
    if not (kept := store.grid(KEEPS).games.get(name)):
        return None
    rolls, goals = game.rolls[-1], [goal.name for goal in game.goals]
    fresh = store.chances("dice_goals", "probability", ["dice", "goal"], game=name, rolls=rolls)
    return {
        "fields": [
            choice("goal", "Goal", dict(zip(goals, goals, strict=True))),
            number_chips("dice", "Dice", kept.dice, 6, limits.GAME_DICE),
            number_chips("roll", "Roll", range(1, rolls + 1), 1, rolls),
        ],
        "shard": slug(name),
        "faces": game.different_faces,
        "wild": game.wild,
        "goals": goals,
        "rolls": rolls,
        "fresh": {
            dice: [[str(part) for part in fresh[dice, goal].as_integer_ratio()] for goal in goals]
            for dice in kept.dice
        },
    }


def _charts(tables: list[View]) -> list[Chart]:
    """A line for each of the goals that change most. Goals with the same chances share one."""
    changing = (view for view in tables if any(len(set(cells)) > 1 for cells in view.cells))
    if not (view := next(changing, None)):
        return []
    same: dict[tuple[Any, ...], list[int]] = {}
    for at, cells in enumerate(view.cells):
        same.setdefault(cells, []).append(at)
    rows = list(view.rows)
    for first, *others in same.values():
        if others:
            rows[first] = rows[first]._replace(text=f"{rows[first].text} and {len(others)} more")
    steepest = sorted(same, key=lambda cells: min(cells) - max(cells))[:MOST_LINES]
    shown = sorted(same[cells][0] for cells in steepest)
    caption = view.caption
    if len(shown) < len(same):
        caption += " These goals change the most."
    part = replace(view, rows=tuple(rows), caption=caption).part(shown, range(len(view.columns)))
    return [chart_of(part.transposed(), title=f"What each {_STEPS[view.column_title]} adds")]
