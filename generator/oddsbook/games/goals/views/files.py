"""The game files of a book, put together again from the grids of their tables."""

from typing import NamedTuple

from oddsbook.games.goals.files.rules import (
    BankRules,
    Blurb,
    DeckGame,
    DiceGame,
    RollsGame,
    SheetRules,
)
from oddsbook.games.goals.tables.goals import DECK_GOALS, DICE_GOALS
from oddsbook.games.goals.tables.points import BANK_VALUES, SHEET_VALUES
from oddsbook.games.goals.tables.rolls import DICE_ROLLS
from oddsbook.games.goals.views.goals import card_id
from oddsbook.tables.store import Store


class StoredGame(NamedTuple):
    name: str
    blurb: Blurb
    goals: DiceGame | DeckGame | None
    rolls: RollsGame | None
    points: SheetRules | BankRules | None

    @property
    def parts_named(self) -> list[str]:
        """The names of its goals and of its rolls."""
        goals = [goal.name for goal in self.goals.goals] if self.goals else []
        lines = self.rolls.lines if self.rolls else ()
        return goals + [line.name for line in lines if "$" not in line.name]

    @property
    def points_card(self) -> str:
        return f"{card_id(self.name)}--points" if self.goals else card_id(self.name)

    @property
    def rolls_card(self) -> str:
        """No slug has two hyphens in a row, so no other file's card can have this ID."""
        return f"{card_id(self.name)}--rolls" if self.goals or self.points else card_id(self.name)


def stored_games(store: Store) -> list[StoredGame]:
    """List the games by their titles."""
    goals = store.grid(DICE_GOALS).games | store.grid(DECK_GOALS).games
    rolls = store.grid(DICE_ROLLS).games
    blurbs: dict[str, Blurb] = {**rolls, **goals}
    points = store.grid(SHEET_VALUES).games | store.grid(BANK_VALUES).games
    # A file with dice but no goals is among those only for its title.
    goals = {name: game for name, game in goals.items() if game.goals}
    games = (
        StoredGame(name, blurb, goals.get(name), rolls.get(name), points.get(name))
        for name, blurb in blurbs.items()
    )
    return sorted(games, key=lambda game: (game.blurb.title.casefold(), game.name))
