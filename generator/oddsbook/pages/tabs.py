"""The generated pages, a tab at a time.

Each tab is kept between builds as a file with a line of JSON for each page, so that a worker
reads only its own pages.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from oddsbook.book import Book, Game
from oddsbook.cards.gallery import Gallery
from oddsbook.outputs.fingerprint import code_fingerprint, files_fingerprint, fingerprint
from oddsbook.outputs.folder import OutputFolder, Unit, staged_unit
from oddsbook.outputs.stage import Build
from oddsbook.pages.files import Job, stale
from oddsbook.pages.page import Page, Tab
from oddsbook.tables.declare import tables_of
from oddsbook.tables.descriptor import Descriptor

# The part of the site that is no generated page: the manual, the theme and other static files.
WRITTEN = "pages"
_LIBRARIES = ("jinja2", "matplotlib", "latex2mathml")


class Outline(NamedTuple):
    """A tab, without its pages' text."""

    file: Path
    nav_entry: dict[str, Any]
    # The fingerprint of each page, by its path.
    pages: dict[str, str]

    def read(self, is_wanted: Callable[[str], bool]) -> Iterator[Page]:
        if not any(map(is_wanted, self.pages)):
            return
        with self.file.open("rb") as lines:
            for path, line in zip(self.pages, lines, strict=True):
                if is_wanted(path):
                    yield Page(**json.loads(line))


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
    render = partial(_stage_tab, book, descriptor.folder, gallery, download_sizes, cache.stage)
    jobs = {
        name: Job(own, partial(render, name, own))
        for name, own in {"home": whole, **inputs, "cards": whole, "data": whole}.items()
    }
    # The games' tabs take the longest, so they go first.
    tasks = stale({name: jobs[name] for name in (*inputs, "data", "cards", "home")}, cache)
    cache.commit(build.make("Writing pages", tasks), keep=jobs.__contains__)
    facts = {name: cache.units[name]["facts"] for name in jobs}
    outlines = (
        Outline(cache.path / f"{name}.jsonl", own["nav_entry"], dict(own["pages"]))
        for name, own in facts.items()
    )
    return Contents(book, list(outlines))


def _game_inputs(game: Game, descriptor: Descriptor, gallery: Gallery) -> list[object]:
    modules = [game.module(part) for part in ("pages", "published") if game.has(part)]
    folders = [game.folder / "templates", *game.folder.glob("static")]
    return [
        code_fingerprint(game.package, *modules),
        files_fingerprint(folders),
        descriptor.signature(tables_of(game)),
        [asdict(card) for card in gallery.cards if card.game == game.name],
    ]


def _stage_tab(
    book: Book,
    tables: Path,
    gallery: Gallery,
    download_sizes: Mapping[str, int],
    stage: Path,
    name: str,
    inputs: str,
) -> Unit:
    # Imported here so that a build with nothing to do loads neither Jinja2 nor Arrow.
    from oddsbook.pages import data, front
    from oddsbook.pages.render import Renderer
    from oddsbook.tables.store import Store

    game = next((game for game in book.games if game.name == name), None)
    if game:
        own_cards = tuple(card for card in gallery.cards if card.game == name)
        site = Renderer(book, game, Store(tables), replace(gallery, cards=own_cards))
        game.part("pages").add_pages(site, tab := Tab(game.label))
    else:
        site = Renderer(book, None, Store(tables), gallery)
        makers = {"home": front.home, "cards": front.gallery}
        tab = makers[name](site) if name in makers else data.tab(site, download_sizes)
    pages = []
    with (stage / f"{name}.jsonl").open("wb") as file:
        for path, page in {page.path: page for page in tab.pages}.items():
            line = f"{json.dumps(vars(page))}\n".encode()
            file.write(line)
            pages.append([path, sha256(line).hexdigest()])
    return staged_unit(stage, inputs, [f"{name}.jsonl"], nav_entry=tab.nav_entry, pages=pages)
