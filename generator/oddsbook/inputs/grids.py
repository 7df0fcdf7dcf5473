"""grids.toml: a section for the book, and those that each game declares."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Annotated, Any, ClassVar, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict, create_model

from oddsbook import limits
from oddsbook.book import USUAL_TITLE, Book, Game, Part
from oddsbook.inputs.axes import choices
from oddsbook.inputs.folders import game_files
from oddsbook.inputs.tomlfiles import Settings, TomlFile, printable_line
from oddsbook.project import Project

Model = TypeVar("Model", bound=Settings)
Read = TypeVar("Read")

Title = Annotated[str, printable_line(limits.TITLE_LENGTH)]


class GridPart(Protocol):
    """The sections of grids.toml that a game reads, by name."""

    @property
    def SECTIONS(self) -> Mapping[str, type[Settings]]: ...


GRID = Part[GridPart]("grid")


def grids_model(games: Sequence[Game], files: Iterable[str] = ()) -> type[Settings]:
    """Build the model of the whole file. Each section's defaults fill in what a user leaves out."""
    spellings = {game.name: game.spellings for game in games}
    spellings |= {name: (f"{name}.toml",) for name in files}
    book = create_model(
        "BookSettings",
        __base__=Settings,
        title=(Title, USUAL_TITLE),
        games=(Annotated[tuple[str, ...], choices(spellings)], tuple(spellings)),
    )
    sections: dict[str, Any] = {"book": book}
    for game in games:
        sections.update(game.part(GRID).SECTIONS)
    fields: dict[str, Any] = {name: (model, model()) for name, model in sections.items()}
    return create_model("Grids", __base__=Settings, **fields)


class Inputs:
    """The grids, and the way to a game's other files. `notes` say what was assumed."""

    def __init__(self, project: Project, games: Sequence[Game]) -> None:
        self.project = project
        self.notes: list[str] = []
        self._read: dict[object, Any] = {}
        files = game_files(project.data("games"), [game.name for game in games], self.notes)
        usable = [game for game in games if files or not game.reads_files]
        sections = dict(self.toml(project.grids_file).read(grids_model(usable, files)))
        self._sections = {type(section): section for section in sections.values()}
        names, readers = {*sections["book"].games}, {g.name for g in games if g.reads_files}
        # The game files that the book holds, by name.
        self.files = {name: files[name] for name in files if names & {name, *readers}}
        names |= readers if self.files else set()
        self.book = Book.of(sections["book"].title, names, games, self.files)

    def without_files(self) -> Self:
        """Return the same inputs, as if `data/games/` held no file."""
        inputs = copy(self)
        inputs.files, inputs._read = {}, {}
        return inputs

    def toml(self, path: Path) -> TomlFile:
        return TomlFile(path, self.project.encoding, self.notes)

    def section(self, model: type[Model]) -> Model:
        section: Model = self._sections[model]
        return section

    def once(self, read: Callable[["Inputs"], Read]) -> Read:
        """Call `read` only the first time, so that files which grids share are read once."""
        if read not in self._read:
            self._read[read] = read(self)
        found: Read = self._read[read]
        return found


class Grid(BaseModel):
    """All that a table's rows depend on. It is stored with the table, as JSON."""

    model_config = ConfigDict(frozen=True)
    # The fields that come from a file or folder in `data/`, and not from the grids.
    from_files: ClassVar[dict[str, str]] = {}
    # The fields that only pages and cards use. A change to them does not remake the table.
    not_for_rows: ClassVar[set[str]] = set()

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        raise NotImplementedError

    def by_first_key(self) -> dict[str, object]:
        """Give, for values of the first key, all that their own rows depend on, as JSON values.

        A build keeps the stored rows of each value for which that is as it was.
        """
        return {}
