"""A page for each game file, and one that lists them if they are several."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from markupsafe import escape

from oddsbook.book import Part
from oddsbook.games.files.downloads import game_csv
from oddsbook.games.files.stored import Held, StoredGame, made_from, remembered, stored_games
from oddsbook.language.names import listed
from oddsbook.pages.page import Page, Tab, Teaser
from oddsbook.pages.writer import PageWriter
from oddsbook.tables.declare import TABLES
from oddsbook.tables.store import Store
from oddsbook.views.colours import palette
from oddsbook.views.words import slug


class KindsPages(Protocol):
    def teaser(self, store: Store, held: Held[Any]) -> Teaser:
        """Make the file's tile on the home page, if this is the first kind that it holds."""

    def section(self, site: PageWriter, held: Held[Any]) -> dict[str, Any]:
        """Gather what the kind's `section.md.j2` shows. The template has it as `own`.

        A "subject" in it becomes the page's own.
        """

    def names(self, held: Held[Any]) -> Sequence[str]:
        """List the file's own words by which a search should find its page, such as its goals."""


KINDS_PAGES = Part[KindsPages]("pages")


class _Entry(NamedTuple):
    """One game on the page that lists them."""

    path: str
    title: str
    words: str
    group: str


def _path(game: StoredGame) -> str:
    return f"goals/{slug(game.name)}.md"


def _names(game: StoredGame) -> list[str]:
    return [
        name for kind, held in game.kinds.items() for name in kind.part(KINDS_PAGES).names(held)
    ]


def teasers(store: Store) -> list[Teaser]:
    return [_teaser(store, game) for game in stored_games(store)]


@remembered
def _teaser(store: Store, game: StoredGame) -> Teaser:
    kind, held = next(iter(game.kinds.items()))
    teaser, blurb = kind.part(KINDS_PAGES).teaser(store, held), game.blurb
    return replace(
        teaser,
        title=blurb.title,
        path=_path(game),
        question=blurb.question or teaser.question,
        colour=blurb.colour,
        group=blurb.group,
    )


def _add_pages(site: PageWriter, pages: Tab) -> None:
    games = stored_games(site.store)
    if len(games) > 1:
        listing = [
            _Entry(
                _path(g), g.blurb.title, g.blurb.about or listed(_names(g) or [""]), g.blurb.group
            )
            for g in games
        ]
        tags = ["own game", "custom game"]
        pages.add(site.page("goals/index.md", "goals/index", pages.title, tags=tags, games=listing))
    else:
        pages.title = str(escape(games[0].blurb.title))
    for game in games:
        pages.add(site.reusing(made_from(site.store, game), partial(_page, site, game)))


def _page(site: PageWriter, game: StoredGame) -> Page:
    sections = {
        f"{kind.name}/section.md.j2": kind.part(KINDS_PAGES).section(site, held)
        for kind, held in game.kinds.items()
    }
    return site.page(
        _path(game),
        "goals/game",
        game.blurb.title,
        tags=[*game.blurb.search, *_names(game), *filter(None, [game.blurb.group])],
        # A search for a game means its own page before any that mentions it.
        boost=1.1,
        subject=next((own["subject"] for own in sections.values() if "subject" in own), ()),
        blurb=game.blurb,
        palette=game.blurb.colour and palette(game.blurb.colour),
        downloads=_downloads(site.store, game),
        sections=sections,
        card=next(iter(game.kinds.values())).card,
    )


def _downloads(store: Store, game: StoredGame) -> list[tuple[str, str, str]]:
    """List the title, the file's name and the CSV of each table in which the game has numbers."""
    tables = [table for kind in game.kinds for table in kind.part(TABLES).TABLES if table.numbers]
    files = [(table, game_csv(store, table, game.name)) for table in tables]
    return [(t.title, f"{slug(game.name)}--{t.name}.csv", text) for t, text in files if text]


PAGES = (_add_pages,)
