"""The game files, as the grids of their tables."""

from typing import ClassVar, Self

from oddsbook import limits
from oddsbook.games.goals.files.reading import read_games
from oddsbook.games.goals.files.rules import (
    BankRules,
    DeckGame,
    DiceGame,
    DiceRules,
    RollsGame,
    SheetRules,
)
from oddsbook.inputs.grids import Grid, Inputs
from oddsbook.inputs.tomlfiles import Settings

SECTIONS: dict[str, type[Settings]] = {}


class DiceGrid(Grid):
    games: dict[str, DiceGame]
    from_files: ClassVar = {"games": "games"}

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        games = ((name, file.goals) for name, file in inputs.once(read_games).items())
        return cls(games={name: game for name, game in games if isinstance(game, DiceGame)})


class DeckGrid(Grid):
    games: dict[str, DeckGame]
    from_files: ClassVar = {"games": "games"}

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        games = ((name, file.goals) for name, file in inputs.once(read_games).items())
        return cls(games={name: game for name, game in games if isinstance(game, DeckGame)})


class GoalKeepsGrid(Grid):
    """The games that roll again, with as many of their counts of dice as the limit allows."""

    games: dict[str, DiceRules]
    from_files: ClassVar = {"games": "games"}

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        games = {}
        for name, game in DiceGrid.of(inputs).games.items():
            fitting, rows = [], 0
            for dice in game.dice:
                rows += rows_of_keeps(game, dice) * len(game.goals)
                if 0 < rows <= limits.GAME_KEEPS:
                    fitting.append(dice)
            if fitting:
                games[name] = DiceRules.model_validate(dict(game) | {"dice": fitting})
        return cls(games=games)


class RollsGrid(Grid):
    games: dict[str, RollsGame]
    from_files: ClassVar = {"games": "games"}

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        files = inputs.once(read_games).items()
        return cls(games={name: file.rolls for name, file in files if file.rolls})


class SheetsGrid(Grid):
    games: dict[str, SheetRules]
    from_files: ClassVar = {"games": "games"}

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        rules = ((name, file.points) for name, file in inputs.once(read_games).items())
        return cls(games={name: own for name, own in rules if isinstance(own, SheetRules)})


class BanksGrid(Grid):
    games: dict[str, BankRules]
    from_files: ClassVar = {"games": "games"}

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        rules = ((name, file.points) for name, file in inputs.once(read_games).items())
        return cls(games={name: own for name, own in rules if isinstance(own, BankRules)})


def rows_of_keeps(game: DiceRules, dice: int) -> int:
    """For one goal."""
    return game.different_rolls(dice) * (game.rolls[-1] - 1)
