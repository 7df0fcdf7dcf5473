"""How a build reports. The command line draws it; the default says nothing."""

from dataclasses import dataclass
from pathlib import Path


class Progress:
    def start(self, label: str, total: int) -> None:
        """A new piece of work, of `total` steps."""

    def advance(self, steps: int = 1) -> None:
        """Steps of the current piece that are done."""

    def note(self, message: str) -> None:
        """Something that the user should know."""


@dataclass(frozen=True)
class Written:
    """What a stage left in its folder. `made` counts the files that were not already current."""

    what: str
    folder: Path
    made: int
    files: int
    size: int
