"""The game files of a book, put together again from the grids of their tables."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Generic, NamedTuple, TypeVar

from oddsbook.games.files.grid import KindsRules
from oddsbook.games.files.kinds import Kind, every_kind
from oddsbook.games.files.schema import Blurb
from oddsbook.tables.declare import TABLES
from oddsbook.tables.store import Store
from oddsbook.views.words import slug

Made = TypeVar("Made")


@dataclass(frozen=True)
class Held(Generic[KindsRules]):
    """What one stored file holds of one kind. The kind makes its pages and cards from this."""

    name: str
    blurb: Blurb
    rules: KindsRules
    card: str
    """The ID of its first card. Any others add two hyphens and more to it."""
    is_alone: bool
    """Whether the file holds no other kind."""


class StoredGame(NamedTuple):
    name: str
    blurb: Blurb
    kinds: dict[Kind, Held[Any]]


def card_id(name: str) -> str:
    return f"game-{slug(name)}"


def stored_games(store: Store) -> list[StoredGame]:
    """List the stored game files by their titles."""
    grids = {kind: store.grid(kind.part(TABLES).TABLES[0]) for kind in every_kind()}
    blurbs = {name: blurb for grid in grids.values() for name, blurb in grid.blurbs.items()}
    games = []
    for name, blurb in blurbs.items():
        rules = {kind: grid.games[name] for kind, grid in grids.items() if name in grid.games}
        plain = next((kind for kind in rules if not kind.card_ending), next(iter(rules)))
        # No slug has two hyphens in a row, so no other file's card can have one of these IDs.
        ids = {kind: f"{card_id(name)}--{kind.card_ending}" for kind in rules}
        ids[plain] = card_id(name)
        kinds = {
            kind: Held(name, blurb, own, ids[kind], len(rules) == 1) for kind, own in rules.items()
        }
        games.append(StoredGame(name, blurb, kinds))
    return sorted(games, key=lambda game: (game.blurb.title.casefold(), game.name))


def made_from(store: Store, game: StoredGame) -> list[object]:
    """List all that a game's page and cards come from: its words, its rules and its rows."""
    tables = [table for kind in game.kinds for table in kind.part(TABLES).TABLES]
    return [
        game.name,
        game.blurb.model_dump_json(),
        [held.rules.model_dump_json() for held in game.kinds.values()],
        [store.checksum(table.name, game.name) for table in tables],
    ]


def remembered(make: Callable[[Store, StoredGame], Made]) -> Callable[[Store, StoredGame], Made]:
    """Keep a function's last result for each game in this process, until that game changes."""
    last: dict[str, tuple[list[object], Made]] = {}

    @wraps(make)
    def recalled(store: Store, game: StoredGame) -> Made:
        now = made_from(store, game)
        if game.name not in last or last[game.name][0] != now:
            last[game.name] = now, make(store, game)
        return last[game.name][1]

    return recalled
