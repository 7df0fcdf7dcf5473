"""The card of the goals of a deck."""

from dataclasses import replace

from oddsbook.cards.faces import parts_of
from oddsbook.cards.plan import CardPlan
from oddsbook.games.files.common.goal_cards import goals_plan, turned
from oddsbook.games.files.deck_goals import views
from oddsbook.games.files.deck_goals.schema import DeckRules
from oddsbook.games.files.stored import Held
from oddsbook.tables.store import Store
from oddsbook.views.view import View


def cards(store: Store, held: Held[DeckRules]) -> list[CardPlan]:
    """Plan the card by turns, with going second on its back, and one by copies if they vary."""
    deal = views.deal_words(held.rules)
    plans = [
        _two_sided(held, [("Will I have it?", view) for view in views.tables(store, held)], deal)
    ]
    if by_copies := views.by_copies(store, held):
        sides = list(zip(("How many copies?", "What does one add?"), by_copies, strict=False))
        plan = _two_sided(held, sides, by_copies[0].assumptions[0])
        plans.append(replace(plan, id=by_copies[0].card))
    return plans


def _two_sided(held: Held[DeckRules], sides: list[tuple[str, View]], remark: str) -> CardPlan:
    """Plan a card for the first question and table. A second takes its back, if both fit whole."""
    emblem = ("cards", held.rules.size)
    layouts = [
        [goals_plan(held, view, question, emblem, remark) for view in (table, *turned(table))]
        for question, table in sides
    ]
    for front, back in zip(layouts[0], layouts[-1], strict=True):
        if len(parts_of(front)) == len(parts_of(back)) == 1:
            return front if back is front else replace(front, reverse=back)
    return layouts[0][0]
