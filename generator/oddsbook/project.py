"""Where a working folder keeps things, and the installed defaults for what it lacks."""

from dataclasses import dataclass, field
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the defaults inside the package; a checkout has them at its root.
DEFAULTS = PACKAGE / "defaults" if (PACKAGE / "defaults").is_dir() else PACKAGE.parents[1]
DEFAULT_TABLES = Path("data/tables")
DEFAULT_OUT = Path("build")
DESCRIPTOR = "datapackage.json"


@dataclass(frozen=True, kw_only=True)
class Project:
    root: Path = field(default_factory=Path)
    grids: Path | None = None
    tables: Path = DEFAULT_TABLES
    out: Path = DEFAULT_OUT
    # Of the input files that are not Unicode. Without it, each is guessed.
    encoding: str | None = None

    @property
    def cards_out(self) -> Path:
        return self.out / "cards"

    @property
    def site_out(self) -> Path:
        return self.out / "site"

    @property
    def tabs_cache(self) -> Path:
        return self.out / ".oddsbook/tabs"

    @property
    def site_source(self) -> Path:
        """The plain folder of Markdown from which the site is rendered."""
        return self.out / ".oddsbook/source"

    @property
    def has_tables(self) -> bool:
        return (self.tables / DESCRIPTOR).exists()

    @property
    def owns_tables(self) -> bool:
        """Whether the tables are the working folder's own, and not some that were brought in."""
        return self.tables.resolve() == (self.root / DEFAULT_TABLES).resolve()

    @property
    def grids_file(self) -> Path:
        return self.grids or self.find("data/grids.toml")

    def is_input(self, path: Path) -> bool:
        """Whether a build reads this file, or would read it if it were written."""
        folders = {
            self.root / "data",
            self.tables.parent,
            self.grids_file.parent,
            DEFAULTS / "data",
        }
        inputs = [folder / each.name for folder in folders for each in default_inputs()]
        # A new file may join the site, but one that is there is somebody's work.
        inputs += [self.root / "site"] if path.exists() else []
        # A link in a folder of inputs makes its target an input too.
        inputs += [file for each in inputs if each.is_dir() for file in each.rglob("*")]
        return any(path.resolve().is_relative_to(each.resolve()) for each in inputs)

    def find(self, relative: str) -> Path:
        """The working folder's own file, or else the installed one."""
        own = self.root / relative
        return own if own.exists() else DEFAULTS / relative

    def data(self, name: str) -> Path:
        """An input that lies beside the grids file that was named, or else in `data/`."""
        if self.grids and (self.grids.parent / name).exists():
            return self.grids.parent / name
        return self.find(f"data/{name}")


def default_inputs() -> list[Path]:
    """The installed input files, and the folders of them."""
    names = (path for path in (DEFAULTS / "data").iterdir() if not path.name.startswith("."))
    return sorted(path for path in names if path != DEFAULTS / DEFAULT_TABLES)
