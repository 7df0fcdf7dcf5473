"""A game, as the engines see it, and the book that some games make."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Generic, Self, TypeVar, cast

USUAL_TITLE = "oddsbook"

Expected = TypeVar("Expected")


@dataclass(frozen=True)
class Part(Generic[Expected]):
    """A module that a game may have, with the Protocol of what an engine expects to find in it."""

    name: str


@dataclass(frozen=True)
class Game:
    """A folder of parts. Each is imported only when an engine asks for it."""

    package: str
    title: str
    accent: str
    # For a tab or the foot of a card, if the title is too long there.
    short_title: str = ""
    # What else people type for its name.
    spellings: tuple[str, ...] = ()
    # Whether it stands for the files of `data/games/`, each a small game of its own.
    reads_files: bool = False
    # A pattern for the files in its folder of the site that a phone does not save, and in words.
    online_only: str = ""
    online_only_words: str = ""

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def label(self) -> str:
        return self.short_title or self.title

    @property
    def folder(self) -> Path:
        return Path(import_module(self.package).__path__[0])

    def module(self, part: Part[Expected]) -> str:
        return f"{self.package}.{part.name}"

    def has(self, part: Part[Expected]) -> bool:
        return find_spec(self.module(part)) is not None

    def part(self, part: Part[Expected]) -> Expected:
        return cast(Expected, import_module(self.module(part)))


@dataclass(frozen=True)
class Book:
    title: str
    games: tuple[Game, ...]
    # The names of the other games, to which nothing may link.
    left_out: tuple[str, ...] = ()
    # The names of the game files that it holds.
    files: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, title: str, names: Collection[str], games: Sequence[Game], files: Iterable[str] = ()
    ) -> Self:
        others = tuple(game.name for game in games if game.name not in names)
        return cls(title, tuple(game for game in games if game.name in names), others, tuple(files))
