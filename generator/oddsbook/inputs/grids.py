"""grids.toml: a section for the book, and those that each game declares."""

from collections.abc import Sequence
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, create_model

from oddsbook import limits
from oddsbook.book import USUAL_TITLE, Book, Game
from oddsbook.inputs.axes import choices
from oddsbook.inputs.tomlfiles import Settings, one_line, read_model
from oddsbook.project import Project

Model = TypeVar("Model", bound=Settings)


def _title(text: str) -> str:
    title = one_line(text)
    if not 0 < len(title) <= limits.TITLE_LENGTH:
        raise ValueError(f"must be one line of 1 to {limits.TITLE_LENGTH} printable characters.")
    return title


def grids_model(games: Sequence[Game]) -> type[Settings]:
    """The layout of the whole file. Each section's defaults fill in what a user leaves out."""
    spellings = {game.name: game.spellings for game in games}
    book = create_model(
        "BookSettings",
        __base__=Settings,
        title=(Annotated[str, AfterValidator(_title)], USUAL_TITLE),
        games=(Annotated[tuple[str, ...], choices(spellings)], tuple(spellings)),
    )
    sections = {"book": book}
    for game in games:
        sections |= game.part("grid").SECTIONS
    fields: dict[str, Any] = {name: (model, model()) for name, model in sections.items()}
    return create_model("Grids", __base__=Settings, **fields)


class Inputs:
    """The grids, and the way to a game's other files. `notes` say what was assumed."""

    def __init__(self, project: Project, games: Sequence[Game]) -> None:
        self.project = project
        self.notes: list[str] = []
        self._files: dict[str, Any] = {}
        sections = dict(
            read_model(project.grids_file, grids_model(games), project.encoding, self.notes)
        )
        self._sections = {type(section): section for section in sections.values()}
        self.book = Book.of(sections["book"].title, sections["book"].games, games)

    def section(self, model: type[Model]) -> Model:
        section: Model = self._sections[model]
        return section

    def read(self, name: str, model: type[Model]) -> Model:
        """Another TOML file of the data folder."""
        if name not in self._files:
            path = self.project.data(name)
            self._files[name] = read_model(path, model, self.project.encoding, self.notes)
        read: Model = self._files[name]
        return read


class Grid(BaseModel):
    """All that a table's rows depend on. It is stored with the table, as JSON."""

    model_config = ConfigDict(frozen=True)

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        raise NotImplementedError
