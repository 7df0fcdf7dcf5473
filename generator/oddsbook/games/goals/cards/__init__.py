"""The cards of each game file."""

from collections.abc import Iterator

from oddsbook.cards.plan import CardPlan
from oddsbook.games.goals.cards.goals import goals_card
from oddsbook.games.goals.cards.rolls import rolls_cards
from oddsbook.games.goals.views.files import stored_games
from oddsbook.games.goals.views.rolls import RollOdds
from oddsbook.tables.store import Store


def cards(store: Store) -> Iterator[CardPlan]:
    for game in stored_games(store):
        if game.goals:
            yield goals_card(store, game.name, game.goals)
        if game.rolls:
            odds = RollOdds(store, game.name, game.rolls)
            yield from rolls_cards(game.name, game.rolls_card, odds)
