"""The cards of a game's rolls. Two tables that each fit whole share a card."""

from collections.abc import Iterator
from dataclasses import replace

from oddsbook.cards.elements import SMALL
from oddsbook.cards.faces import parts_of
from oddsbook.cards.plan import CardPlan
from oddsbook.cards.typeface import shortened
from oddsbook.games.goals.views.rolls import RollOdds
from oddsbook.language.notation.parsing import parse_roll
from oddsbook.language.notation.tree import Dice, Node, Operation
from oddsbook.views.view import View

_DRAWN_DICE = ("d4", "d6", "d8", "d10", "d12", "d20")
# The length of four lines, less what wrapping wastes.
_REMARK = 205
_MOST_TABLES, _MOST_FOLDED_COLUMNS = 8, 3


def rolls_cards(name: str, first_id: str, odds: RollOdds) -> Iterator[CardPlan]:
    sides = [_plan(name, odds, view) for view in odds.tables()[:_MOST_TABLES]]
    number = 1
    while sides:
        card = sides.pop(0)
        if sides and len(parts_of(card)) == len(parts_of(sides[0])) == 1:
            card = replace(card, reverse=sides.pop(0))
        if number == 1:
            yield replace(card, id=first_id, use=odds.game.title)
        else:
            yield replace(card, id=f"{first_id}--table-{number}")
        number += 1


def _plan(name: str, odds: RollOdds, view: View) -> CardPlan:
    """Take the first layout that needs the fewest cards: with the remark if possible, and flat."""
    game = odds.game
    is_named = view.has_even_line or any(view.title == line.name for line in game.lines)
    is_named = is_named and view.title != game.title
    die = _first_die(parse_roll(game.lines[0].rolls[0].notation))
    examples = (line.rolls[len(line.rolls) // 2] for line in game.lines)
    legend = tuple(
        f"{roll.name}: {roll.notation}" for roll in examples if roll.name != roll.notation
    )
    plan = CardPlan(
        "",
        replace(
            view, title="Will I make it?" if "succeeds" in view.caption else "What will I roll?"
        ),
        f"{game.title}: {view.title}" if is_named else game.title,
        (die, int(die[1:])),
        names=(game.title, game.about, *(row.text for row in (*view.rows, *view.columns))),
        legend=legend,
        is_users=True,
        game_file=name,
    )
    shapes = [plan]
    if len(view.columns) <= _MOST_FOLDED_COLUMNS and len(view.rows) > 1:
        shapes.append(replace(plan, view=replace(plan.view, decimals=0), across=2))
    remarks = (shortened(game.about, _REMARK, SMALL), "")
    layouts = (replace(shape, remark=remark) for remark in remarks for shape in shapes)
    return min(layouts, key=lambda layout: len(parts_of(layout)))


def _first_die(node: Node) -> str:
    while isinstance(node, Operation):
        node = node.items[0]
    return node.name if isinstance(node, Dice) and node.name in _DRAWN_DICE else "d6"
