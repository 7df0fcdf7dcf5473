"""The game files of a book, put together again from the grids of their tables."""

from typing import NamedTuple

from oddsbook.games.goals.files.rules import Blurb, DeckGame, DiceGame, RollsGame
from oddsbook.games.goals.tables.goals import DECK_GOALS, DICE_GOALS
from oddsbook.games.goals.tables.rolls import DICE_ROLLS
from oddsbook.games.goals.views.goals import card_id
from oddsbook.tables.store import Store


class StoredGame(NamedTuple):
    name: str
    blurb: Blurb
    goals: DiceGame | DeckGame | None
    rolls: RollsGame | None

    @property
    def parts_named(self) -> list[str]:
        """The names of its goals and of its rolls."""
        goals = [goal.name for goal in self.goals.goals] if self.goals else []
        lines = self.rolls.lines if self.rolls else ()
        return goals + [line.name for line in lines if "$" not in line.name]

    @property
    def rolls_card(self) -> str:
        """No slug has two hyphens in a row, so no other file's card can have this ID."""
        return f"{card_id(self.name)}--rolls" if self.goals else card_id(self.name)


def stored_games(store: Store) -> list[StoredGame]:
    """List the games by their titles."""
    goals = store.grid(DICE_GOALS).games | store.grid(DECK_GOALS).games
    rolls = store.grid(DICE_ROLLS).games
    blurbs: dict[str, Blurb] = {**rolls, **goals}
    games = (StoredGame(name, blurbs[name], goals.get(name), rolls.get(name)) for name in blurbs)
    return sorted(games, key=lambda game: (game.blurb.title.casefold(), game.name))
