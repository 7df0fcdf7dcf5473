"""The part of a game's page that shows the goals of its deck, and which hands to keep."""

from typing import Any

from oddsbook.games.files.common.goal_pages import goals_section, telling_chance
from oddsbook.games.files.deck_goals import views
from oddsbook.games.files.deck_goals.hands import hands_to_keep
from oddsbook.games.files.deck_goals.schema import DeckRules
from oddsbook.games.files.stored import Held
from oddsbook.pages.page import Teaser
from oddsbook.pages.writer import PageWriter
from oddsbook.tables.store import Store
from oddsbook.views.deals import deck_key


def teaser(store: Store, held: Held[DeckRules]) -> Teaser:
    view = views.tables(store, held)[0]
    goal, chance = telling_chance(view)
    example = f"for {goal} by {view.columns[-1].words}"
    return Teaser(
        question="Will I have it in time?", example=example, chance=chance, cards=("?", "?", "!")
    )


def names(held: Held[DeckRules]) -> list[str]:
    return [goal.name for goal in held.rules.goals]


def section(site: PageWriter, held: Held[DeckRules]) -> dict[str, Any]:
    return {
        **goals_section(held, views.tables(site.store, held), "turn"),
        "deal": views.deal_words(held.rules),
        "subject": (deck_key(held.rules.cards), f"{held.blurb.title}: its goals, turn by turn"),
        "copies": views.by_copies(site.store, held),
        "hands": hands_to_keep(held.rules),
    }
