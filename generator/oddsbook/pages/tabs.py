"""The generated pages, a tab at a time.

Each part of a tab is a task, and is kept between builds as a file with a line of JSON for each
page, so that a worker reads only its own pages.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from oddsbook.book import Book, Game
from oddsbook.cards.gallery import Gallery
from oddsbook.outputs.fingerprint import code_fingerprint, files_fingerprint, fingerprint
from oddsbook.outputs.folder import OutputFolder, Unit, files_of, staged_unit
from oddsbook.outputs.stage import Build
from oddsbook.pages.page import EarlierPages, Page, Tab, nav_entry, relative_url
from oddsbook.pages.parts import PAGES, PUBLISHED
from oddsbook.tables.declare import tables_of
from oddsbook.tables.descriptor import Descriptor


class PageOutline(NamedTuple):
    """A page, without its tables. The checksum covers those too."""

    markdown: str
    tags: Sequence[str]
    boost: float
    answers: Sequence[str]
    subject: Sequence[str]
    checksum: str


class Outline(NamedTuple):
    """A tab's entry in the nav and, for the file of each of its parts, that part's pages."""

    nav_entry: dict[str, Any]
    parts: dict[Path, dict[str, PageOutline]]


@dataclass(frozen=True)
class Contents:
    book: Book
    tabs: list[Outline]

    @cached_property
    def pages(self) -> dict[str, PageOutline]:
        parts = (pages for tab in self.tabs for pages in tab.parts.values())
        return {path: page for pages in parts for path, page in pages.items()}

    def related(self, path: str) -> str:
        """Write the links from a page to the others on its subject, whatever tab they are in."""
        if not (subject := self.pages[path].subject):
            return ""
        links = "".join(
            f'<a href="{escape(relative_url(path, other))}">{escape(page.subject[1])}</a>'
            for other, page in self.pages.items()
            if other != path and page.subject[:1] == subject[:1]
        )
        return links and f'<p class="chips">{links}</p>'


def html_path(path: str) -> str:
    return path.removesuffix(".md") + ".html"


def fill_pages(
    part: Path, wanted: Mapping[int, tuple[str, str, str]], rendered: Path, stage: Path
) -> dict[str, Unit]:
    """Stage some pages of a part, with their CSVs.

    For each wanted line, `wanted` has the page's path, its inputs and its related links.
    """
    units = {}
    with part.open("rb") as lines:
        for at, line in enumerate(lines):
            if at in wanted:
                page, (path, inputs, related) = Page(**json.loads(line)), wanted[at]
                html = (rendered / html_path(path)).read_text(encoding="utf-8")
                texts = {html_path(path): page.filled(html, related), **page.files}
                for name, text in texts.items():
                    (stage / name).parent.mkdir(parents=True, exist_ok=True)
                    (stage / name).write_bytes(text.encode())
                units[path] = staged_unit(stage, inputs, texts)
    return units


def make_tabs(
    book: Book,
    descriptor: Descriptor,
    gallery: Gallery,
    download_sizes: Mapping[str, int],
    cache: OutputFolder,
    build: Build,
) -> Contents:
    engine = fingerprint(
        code_fingerprint(__name__),
        files_fingerprint([Path(__file__).parent / "templates"]),
    )
    looks = {game.name: fingerprint(engine, _game_look(game, gallery)) for game in book.games}
    inputs = {
        game.name: fingerprint(looks[game.name], descriptor.signature(tables_of(game)))
        for game in book.games
    }
    whole = fingerprint(inputs, descriptor.package, asdict(gallery), download_sizes)
    inputs |= dict.fromkeys(("data", "cards", "home"), whole)
    games = {game.name: game for game in book.games}
    # The games' tabs take the longest, so they go first.
    parts = {
        name: [
            f"{name}-{at}.jsonl"
            for at in range(len(games[name].part(PAGES).PAGES) if name in games else 1)
        ]
        for name, own in inputs.items()
        if not cache.is_current(name, own)
    }
    stage = partial(_stage_part, book, descriptor.folder, gallery, download_sizes, cache.stage)
    tasks = {}
    for name, files in parts.items():
        # Pages from other code may have another form, so they are not even read.
        is_alike = name in looks and cache.earlier(name).get("look") == looks[name]
        for at, file in enumerate(files):
            earlier = EarlierPages(cache.path / file if is_alike else None)
            tasks[file] = partial(stage, name, at, file, earlier)
    staged = build.make("Writing pages", tasks)
    made = {
        name: _joined(inputs[name], looks.get(name), {file: staged[file] for file in files})
        for name, files in parts.items()
    }
    cache.commit(made, keep=inputs.__contains__)
    facts = (cache.units[name]["facts"] for name in ("home", *games, "cards", "data"))
    return Contents(book, [_outline(own, cache.path) for own in facts])


def _outline(facts: Mapping[str, Any], folder: Path) -> Outline:
    parts = {
        folder / file: {path: PageOutline(*page) for path, *page in pages}
        for file, pages in facts["parts"]
    }
    return Outline(facts["nav_entry"], parts)


def _joined(inputs: str, look: str | None, parts: Mapping[str, Unit]) -> Unit:
    facts = [unit["facts"] for unit in parts.values()]
    entry = nav_entry(facts[0]["title"], [entry for own in facts for entry in own["nav"]])
    pages = [[file, unit["facts"]["pages"]] for file, unit in parts.items()]
    own = {"nav_entry": entry, "parts": pages, "look": look}
    return Unit(inputs=inputs, files=files_of(parts), facts=own)


def _game_look(game: Game, gallery: Gallery) -> list[object]:
    """List all that a game's pages depend on, other than its tables."""
    folders = [*game.subfolders("templates").values(), *game.subfolders("static").values()]
    return [
        code_fingerprint(*game.modules(PAGES, PUBLISHED)),
        files_fingerprint(folders),
        [card.id for card in gallery.cards if card.game == game.name],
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
    earlier: EarlierPages,
) -> Unit:
    # Imported here so that a build with nothing to do loads neither Jinja2 nor Arrow.
    from oddsbook.pages import data, front
    from oddsbook.pages.writer import PageWriter
    from oddsbook.tables.store import Store

    game = next((game for game in book.games if game.name == name), None)
    with closing(Store(tables)) as store:
        if game:
            own_cards = tuple(card for card in gallery.cards if card.game == name)
            site = PageWriter(book, game, store, replace(gallery, cards=own_cards), earlier)
            game.part(PAGES).PAGES[number](site, tab := Tab(game.label))
        else:
            site = PageWriter(book, None, store, gallery)
            makers = {"home": front.home, "cards": front.gallery}
            tab = makers[name](site) if name in makers else data.tab(site, download_sizes)
    pages = []
    with (stage / file).open("wb") as lines:
        for path, page in {page.path: page for page in tab.pages}.items():
            line = f"{json.dumps(vars(page))}\n".encode()
            lines.write(line)
            checksum = sha256(line).hexdigest()
            words = [page.markdown, page.tags, page.boost, page.answers, page.subject]
            pages.append([path, *words, checksum])
    return staged_unit(stage, "", [file], title=tab.title, nav=tab.nav, pages=pages)
