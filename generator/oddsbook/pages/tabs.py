"""The generated pages, a tab at a time.

Each part of a tab is a task, and is kept between builds as a file with a line of JSON for each
page, so that a worker reads only its own pages.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from functools import partial
from hashlib import sha256
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

from oddsbook.book import Book, Game
from oddsbook.cards.gallery import Gallery
from oddsbook.outputs.fingerprint import code_fingerprint, files_fingerprint, fingerprint
from oddsbook.outputs.folder import OutputFolder, Unit, files_of, staged_unit
from oddsbook.outputs.stage import Build
from oddsbook.pages.page import Page, Tab, nav_entry
from oddsbook.tables.declare import tables_of
from oddsbook.tables.descriptor import Descriptor

# The part of the site that is no generated page: the manual, the theme and other static files.
WRITTEN = "pages"
_LIBRARIES = ("jinja2", "matplotlib", "latex2mathml")


class Outline(NamedTuple):
    """A tab, without its pages' text."""

    nav_entry: dict[str, Any]
    # For the file of each part: the fingerprint of each of its pages, by path.
    parts: dict[Path, dict[str, str]]

    @property
    def pages(self) -> dict[str, str]:
        return {path: own for pages in self.parts.values() for path, own in pages.items()}

    def read(self, is_wanted: Callable[[str], bool]) -> Iterator[Page]:
        for file, pages in self.parts.items():
            if any(map(is_wanted, pages)):
                with file.open("rb") as lines:
                    wanted = compress(lines, map(is_wanted, pages))
                    yield from (Page(**json.loads(line)) for line in wanted)


@dataclass(frozen=True)
class Contents:
    """All that MkDocs is handed."""

    book: Book
    tabs: list[Outline]

    @property
    def static_folders(self) -> dict[str, Path]:
        """A game's scripts and other files lie beside its pages."""
        folders = {game.name: game.folder / "static" for game in self.book.games}
        return {name: folder for name, folder in folders.items() if folder.is_dir()}


def make_tabs(
    book: Book,
    descriptor: Descriptor,
    gallery: Gallery,
    download_sizes: Mapping[str, int],
    cache: OutputFolder,
    build: Build,
) -> Contents:
    engine = fingerprint(
        code_fingerprint(__name__, libraries=_LIBRARIES),
        files_fingerprint([Path(__file__).parent / "templates"]),
    )
    inputs = {
        game.name: fingerprint(engine, _game_inputs(game, descriptor, gallery))
        for game in book.games
    }
    whole = fingerprint(inputs, descriptor.package, asdict(gallery), download_sizes)
    inputs |= dict.fromkeys(("data", "cards", "home"), whole)
    games = {game.name: game for game in book.games}
    # The games' tabs take the longest, so they go first.
    parts = {
        name: [f"{name}-{at}.jsonl" for at in range(len(_adders(games.get(name))) or 1)]
        for name, own in inputs.items()
        if not cache.is_current(name, own)
    }
    stage = partial(_stage_part, book, descriptor.folder, gallery, download_sizes, cache.stage)
    tasks = {
        file: partial(stage, name, at, file)
        for name, files in parts.items()
        for at, file in enumerate(files)
    }
    staged = build.make("Writing pages", tasks)
    made = {
        name: _joined(inputs[name], {file: staged[file] for file in files})
        for name, files in parts.items()
    }
    cache.commit(made, keep=inputs.__contains__)
    facts = (cache.units[name]["facts"] for name in ("home", *games, "cards", "data"))
    outlines = (
        Outline(own["nav_entry"], {cache.path / file: dict(pages) for file, pages in own["parts"]})
        for own in facts
    )
    return Contents(book, list(outlines))


def _adders(game: Game | None) -> list[Callable[..., None]]:
    """The functions that add a game's pages, in the order of its tab."""
    if game is None:
        return []
    return [game.part("pages").add_pages, *getattr(game.part("pages"), "MORE_PAGES", ())]


def _joined(inputs: str, parts: Mapping[str, Unit]) -> Unit:
    facts = [unit["facts"] for unit in parts.values()]
    entry = nav_entry(facts[0]["title"], [entry for own in facts for entry in own["nav"]])
    pages = [[file, unit["facts"]["pages"]] for file, unit in parts.items()]
    return Unit(inputs=inputs, files=files_of(parts), facts={"nav_entry": entry, "parts": pages})


def _game_inputs(game: Game, descriptor: Descriptor, gallery: Gallery) -> list[object]:
    modules = [game.module(part) for part in ("pages", "published") if game.has(part)]
    folders = [game.folder / "templates", *game.folder.glob("static")]
    return [
        code_fingerprint(game.package, *modules),
        files_fingerprint(folders),
        descriptor.signature(tables_of(game)),
        [asdict(card) for card in gallery.cards if card.game == game.name],
    ]


def _stage_part(
    book: Book,
    tables: Path,
    gallery: Gallery,
    download_sizes: Mapping[str, int],
    stage: Path,
    name: str,
    number: int,
    file: str,
) -> Unit:
    # Imported here so that a build with nothing to do loads neither Jinja2 nor Arrow.
    from oddsbook.pages import data, front
    from oddsbook.pages.writer import PageWriter
    from oddsbook.tables.store import Store

    game = next((game for game in book.games if game.name == name), None)
    with closing(Store(tables)) as store:
        if game:
            own_cards = tuple(card for card in gallery.cards if card.game == name)
            site = PageWriter(book, game, store, replace(gallery, cards=own_cards))
            _adders(game)[number](site, tab := Tab(game.label))
        else:
            site = PageWriter(book, None, store, gallery)
            makers = {"home": front.home, "cards": front.gallery}
            tab = makers[name](site) if name in makers else data.tab(site, download_sizes)
    pages = []
    with (stage / file).open("wb") as lines:
        for path, page in {page.path: page for page in tab.pages}.items():
            line = f"{json.dumps(vars(page))}\n".encode()
            lines.write(line)
            pages.append([path, sha256(line).hexdigest()])
    return staged_unit(stage, "", [file], title=tab.title, nav=tab.nav, pages=pages)
