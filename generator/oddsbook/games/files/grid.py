"""The game files of one kind, as the grid of that kind's tables."""

from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import model_validator

from oddsbook.games.files.kinds import Kind
from oddsbook.games.files.reading import read_files
from oddsbook.games.files.schema import Blurb, Frozen
from oddsbook.inputs.grids import Grid, Inputs
from oddsbook.inputs.tomlfiles import Settings
from oddsbook.tables.declare import Key

# Game files take nothing from grids.toml.
SECTIONS: dict[str, type[Settings]] = {}
GAME_KEY = Key("game", "string", "The name of the game's file, without `.toml`.")

KindsRules = TypeVar("KindsRules", bound=Frozen)


class FilesGrid(Grid, Generic[KindsRules]):
    """The rules and the words of each file that holds one kind. A kind's first table has it."""

    games: dict[str, KindsRules]
    blurbs: dict[str, Blurb]
    kind: ClassVar[Kind]
    from_files: ClassVar = {"games": "games", "blurbs": "games"}
    not_for_rows: ClassVar = {"blurbs"}

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        files = {name: f for name, f in inputs.once(read_files).items() if cls.kind in f.rules}
        games = {name: file.rules[cls.kind] for name, file in files.items()}
        blurbs = {name: file.blurb for name, file in files.items()}
        return cls.model_validate({"games": games, "blurbs": blurbs})

    def by_first_key(self) -> dict[str, object]:
        return {name: rules.model_dump_json() for name, rules in self.games.items()}

    @model_validator(mode="before")
    @classmethod
    def _from_release_1_2(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """Move a file's words out of its rules, where tables up to that release have them.

        A file with dice but no goals was listed among the goals just for its words.
        """
        if "blurbs" in stored:
            return stored
        games = stored["games"]
        return {
            "games": {name: game for name, game in games.items() if game.get("goals") != []},
            "blurbs": {name: game for name, game in games.items() if "title" in game},
        }
