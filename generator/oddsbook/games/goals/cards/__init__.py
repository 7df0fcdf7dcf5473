"""The cards of each game file."""

from collections.abc import Iterator
from dataclasses import replace

from oddsbook.cards.plan import CardPlan
from oddsbook.games.goals.cards.goals import goals_card
from oddsbook.games.goals.cards.points import bank_card, sheet_card
from oddsbook.games.goals.cards.rolls import rolls_cards
from oddsbook.games.goals.files.rules import SheetRules
from oddsbook.games.goals.views.banks import BankViews
from oddsbook.games.goals.views.files import stored_games
from oddsbook.games.goals.views.rolls import RollOdds
from oddsbook.games.goals.views.sheets import SheetViews
from oddsbook.tables.store import Store


def cards(store: Store) -> Iterator[CardPlan]:
    for game in stored_games(store):
        if isinstance(game.points, SheetRules):
            yield from sheet_card(game, SheetViews(store, game.name, len(game.points.boxes)))
        elif game.points:
            yield from bank_card(game, BankViews(store, game.name, game.points))
        if game.goals:
            card = goals_card(store, game.name, game.goals)
            yield replace(card, use="") if game.points else card
        if game.rolls:
            odds = RollOdds(store, game.name, game.rolls)
            yield from rolls_cards(game.name, game.rolls_card, odds)
