"""The home page and the gallery of printed cards."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from oddsbook.book import USUAL_TITLE
from oddsbook.cards.gallery import sheet_of_one, sheet_preview
from oddsbook.cards.selection import HOME_PAPERS
from oddsbook.pages.page import Tab
from oddsbook.pages.parts import PAGES
from oddsbook.pages.writer import PageWriter

_PAPERS = {"a4": "A4", "letter": "US Letter", "poker": "one a page"}


def home(site: PageWriter) -> Tab:
    own = {game: game.part(PAGES).teasers(site.store) for game in site.book.games}
    named = {game.name: [each.title for each in own[game] if each.title] for game in own}
    teasers = [
        replace(
            each,
            title=each.title or game.title,
            path=each.path or f"{game.name}/index.md",
            colour=each.colour or game.accent,
        )
        for game in own
        for each in own[game]
    ]
    descriptor = site.store.descriptor
    rows = sum(descriptor.parquet(name)["rows"] for name in descriptor.table_names)
    pages = Tab("Home")
    pages.add(
        site.page(
            "index.md",
            "home",
            "Exact odds for dice and card games",
            nav_title="Home",
            tags=[
                "offline",
                "save",
                "install",
                "no internet",
                "no signal",
                "no wifi",
                "airplane mode",
                "phone app",
                "iphone",
                "android",
            ],
            hide=("navigation", "toc"),
            teasers=teasers,
            holding={name: f"With {', '.join(titles)}" for name, titles in named.items() if titles},
            own_title=site.book.title if site.book.title != USUAL_TITLE else "",
            rows=rows,
        )
    )
    return pages


def gallery(site: PageWriter) -> Tab:
    sets: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    order = list(_PAPERS)
    for file in sorted(
        site.gallery.sets, key=lambda file: (file.kind, order.index(file.paper), file.style)
    ):
        if not file.bleed:
            kind = "Cards" if file.kind == "cards" else "Cheat sheet"
            sets[file.game][f"{kind}, {_PAPERS[file.paper]}"].append(file)
    pages = Tab("Cards")
    pages.add(
        site.page(
            "cards/index.md",
            "cards",
            "Printed cards",
            tags=["pdf", "cheat sheet", "print", "printable", "reference card"],
            hide=("navigation",),
            games={game.name: game.title for game in site.book.games},
            sets=sets,
            papers={paper: _PAPERS[paper] for paper in HOME_PAPERS},
            sheet_of_one=sheet_of_one,
            sheet_preview=sheet_preview,
            cards=site.gallery.cards,
        )
    )
    return pages
