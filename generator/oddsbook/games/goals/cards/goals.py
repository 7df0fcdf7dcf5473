"""The card of a game's goals: as much of their tables as one card can hold."""

import re
from dataclasses import replace
from itertools import groupby

from oddsbook.cards.elements import SMALL
from oddsbook.cards.faces import parts_of
from oddsbook.cards.plan import WILD_DIE, CardPlan
from oddsbook.cards.typeface import missing, shortened
from oddsbook.games.goals.files.rules import DeckGame, DiceGame
from oddsbook.games.goals.views import goals as views
from oddsbook.tables.store import Store
from oddsbook.views.view import View
from oddsbook.views.words import dice_count

_DRAWN_DICE = (4, 6, 8, 10, 12, 20)
_LONGEST_HEADING_WORD = 10
# The length of three lines, less what wrapping wastes.
_REMARK = 150


def goals_card(store: Store, name: str, game: DiceGame | DeckGame) -> CardPlan:
    return _deck(store, name, game) if isinstance(game, DeckGame) else _dice(store, name, game)


def _dice(store: Store, name: str, game: DiceGame) -> CardPlan:
    whole = views.tables(store, name, game)
    if len(whole) == 1:
        whole = [_without_repeats(whole[0])]
    else:
        by_rolls = [views.by_rolls(store, name, game, dice) for dice in game.dice]
        by_dice = [views.by_dice(store, name, game, rolls) for rolls in game.rolls]
        whole = [
            views.stacked(by_rolls, [*map(dice_count, game.dice)]),
            views.stacked(by_dice, [*map(views.roll_count, game.rolls)]),
            by_dice[-1],
        ]
    sides = len(game.faces)
    emblem = WILD_DIE if game.wild else (f"d{sides}", sides) if sides in _DRAWN_DICE else ("d6", 6)
    plans = [
        _plan(name, game, view, "Will I roll it?", emblem, views.wild_words(game))
        for view in (*map(views.precise, whole), *_turned(whole[-1]))
    ]
    return min(plans, key=lambda plan: len(parts_of(plan)))


def _deck(store: Store, name: str, game: DeckGame) -> CardPlan:
    emblem, remark = ("cards", game.size), views.deal_words(game)
    layouts = [
        [
            _plan(name, game, view, "Will I have it?", emblem, remark)
            for view in (table, *_turned(table))
        ]
        for table in views.tables(store, name, game)
    ]
    for front, back in zip(layouts[0], layouts[-1], strict=True):
        if len(parts_of(front)) == len(parts_of(back)) == 1:
            return front if back is front else replace(front, reverse=back)
    return layouts[0][0]


def _without_repeats(view: View) -> View:
    """Let one row stand for three or more that differ in nothing but a number in their names."""
    rows, cells = [], []
    lines = zip(view.rows, view.cells, strict=True)
    for (_, same), group in groupby(lines, lambda line: (re.split(r"\d+", line[0].text), line[1])):
        run = [row for row, _ in group]
        if len(run) > 2:
            run = [run[0]._replace(text=f"{run[0].text} to {run[-1].text}")]
        rows += run
        cells += [same for _ in run]
    return replace(view, rows=tuple(rows), cells=tuple(cells))


def _turned(view: View) -> list[View]:
    """With the goals along the top, if their names are fit for headings."""
    words = [word for row in view.rows for word in row.text.split()]
    fits = max(map(len, words)) <= _LONGEST_HEADING_WORD and not missing(" ".join(words))
    return [views.precise(view.transposed())] if fits else []


def _plan(
    name: str,
    game: DiceGame | DeckGame,
    view: View,
    question: str,
    emblem: tuple[str, int | None],
    remark: str,
) -> CardPlan:
    shown = {each.key[1] for each in (*view.rows, *view.columns) if isinstance(each.key, tuple)}
    legend = tuple(f"{goal.name}: {goal.meaning}." for goal in game.goals if goal.name in shown)
    return CardPlan(
        views.card_id(name),
        replace(view, title=question),
        game.title,
        emblem,
        remark=shortened(remark, _REMARK, SMALL),
        names=(game.title, *legend, remark),
        legend=legend,
        is_users=True,
        use=game.title,
        game_file=name,
    )
