"""Fill the Markdown templates. Whatever they print stays text, in Markdown and in HTML."""

import json
import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
)
from latex2mathml.converter import convert
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from oddsbook.book import Book, Game
from oddsbook.cards.gallery import Gallery
from oddsbook.language import names
from oddsbook.outputs.fingerprint import fingerprint
from oddsbook.pages import charts, table_html
from oddsbook.pages.forms import Field, table_facts
from oddsbook.pages.page import RELATED, EarlierPages, Page, Tab, placeholder, relative_url
from oddsbook.pages.table_csv import csv_name, view_csv
from oddsbook.tables.declare import tables_of
from oddsbook.tables.store import Store
from oddsbook.views import percent, words
from oddsbook.views.colours import palette
from oddsbook.views.view import View

_MARKUP = re.compile(r"""[\\`*_{}\[\]<>#|&"'~!=+^]""")
_NO_PAGES = EarlierPages(None)


def _as_text(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return Markup(_MARKUP.sub(lambda found: f"&#{ord(found[0])};", value))
    return value


def _with_code(text: str) -> Markup:
    """A description in which `this` is code."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _with_powers(text: object) -> Markup:
    return Markup(re.sub(r"\^(\d+)", r"<sup>\1</sup>", str(escape(text))))


def _grouped(items: Iterable[Any]) -> list[tuple[str, list[Any]]]:
    """Sort items under their headings, by name. Those without one come first."""
    groups: dict[str, list[Any]] = {}
    for item in sorted(items, key=lambda item: item.group.casefold()):
        groups.setdefault(item.group.casefold(), []).append(item)
    return [(own[0].group, own) for own in groups.values()]


def _environment(book: Book) -> Environment:
    games = {
        name: FileSystemLoader(path)
        for game in book.games
        for name, path in game.subfolders("templates").items()
    }
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("oddsbook.pages"), PrefixLoader(games)]),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        percent=percent.percent_text,
        fixed=percent.fixed,
        counted=words.counted,
        dice=words.dice_count,
        wild_faces=words.wild_faces,
        listed=names.listed,
        spans=words.spans,
        file_size=words.file_size,
        code=_with_code,
        powers=_with_powers,
        palette=palette,
        grouped=_grouped,
        thousands="{:,}".format,
    )
    environment.globals.update(row_cells=table_html.row_cells)
    return environment


class PageWriter:
    """Makes the pages of one tab. `game` is None for those that serve the whole book."""

    def __init__(
        self,
        book: Book,
        game: Game | None,
        store: Store,
        gallery: Gallery,
        earlier: EarlierPages = _NO_PAGES,
    ) -> None:
        self._earlier = earlier
        self.book, self.game, self.store, self.gallery = book, game, store, gallery
        self.tables = tables_of(game) if game else {}
        self.environment = _environment(book)
        self.card_ids = {card.id for card in gallery.cards}

    def reusing(self, depends_on: object, make: Callable[[], Page]) -> Page:
        """Return the last build's page if these JSON values are as they were, or else make it.

        They must cover all that the page reads from the tables. The code is covered already.
        """
        inputs = fingerprint(depends_on)
        return self._earlier.pages.get(inputs) or replace(make(), inputs=inputs)

    def add_page(self, tab: Tab, name: str, title: str, **values: Any) -> None:
        """A page at the address of its template."""
        tab.add(self.page(f"{name}.md", name, title, **values))

    def page(
        self,
        path: str,
        template: str,
        title: str,
        *,
        nav_title: str = "",
        tags: Sequence[str] = (),
        boost: float = 1,
        answers: Sequence[str] = (),
        subject: Sequence[str] = (),
        hide: Sequence[str] = ("toc",),
        **values: Any,
    ) -> Page:
        """Render a page. `tags` are more words to find it by, and `boost` ranks it in a search."""
        parts = _Parts(self, path)
        body = self.environment.get_template(f"{template}.md.j2").render(
            title=title, parts=parts, **values
        )
        meta = {"title": escape(title), "hide": hide}
        front_matter = json.dumps(meta, ensure_ascii=False)
        markdown = f"---\n{front_matter}\n---\n{body}\n"
        in_nav = str(escape(nav_title or title))
        files = parts.files | parts.downloads
        return Page(path, in_nav, markdown, parts.fills, files, tags, boost, answers, subject)


class _Parts:
    """What a template may put on its page. Each part leaves a placeholder."""

    def __init__(self, writer: PageWriter, path: str) -> None:
        self._writer, self._path = writer, path
        self.fills: list[str] = []
        self.files: dict[str, str] = {}
        self.downloads: dict[str, str] = {}
        self._scripts: set[str] = set()

    def url(self, path: str) -> str:
        """The address of a file of the site, relative to this page."""
        return relative_url(self._path, path)

    def html(self, caller: Callable[[], str]) -> Markup:
        return self._fill(caller())

    def tables(self, *views: View, links: dict[Any, str] | None = None) -> Markup:
        return self._fill(self.figures(*views, links=links))

    def figures(self, *views: View, links: dict[Any, str] | None = None) -> Markup:
        """Views side by side, for use inside `html`. `links` gives a page for a row's key."""
        figures = [
            self._part(
                "parts/table",
                view=view,
                pieces=table_html.phone_parts(view),
                long_labels=table_html.has_long_labels(view),
                csv=self._csv(view),
                csv_name=csv_name(self._path, view, len(self.files)),
                card=view.card if view.card in self._writer.card_ids else "",
                links=links or {},
            )
            for view in views
        ]
        return Markup(f'<div class="figures">{"".join(figures)}</div>')

    def charts(self, *shown: charts.Chart) -> Markup:
        figures = [self._part("parts/chart", chart=chart, svg=charts.svg(chart)) for chart in shown]
        return self._fill(f'<div class="figures">{"".join(figures)}</div>')

    def chips(self, links: Sequence[tuple[str, str]]) -> Markup:
        return self._fill(self._part("parts/chips", links=links))

    def related(self) -> Markup:
        """Leave a place for links to the other pages on this one's subject."""
        return Markup(f"\n{RELATED}\n\n")

    def python(self, code: str) -> Markup:
        """Show code that changes with the tables. In Markdown, each change would need rendering."""
        return self._fill(highlight(code, PythonLexer(), HtmlFormatter(wrapcode=True)))

    def formula(self, latex: str) -> Markup:
        mathml = convert(latex, display="block")
        return self._fill(f'<div class="formula" tabindex="0">{mathml}</div>')

    def lookup(
        self,
        name: str,
        fields: Sequence[Field],
        *,
        template: str = "parts/lookup",
        fold: Sequence[str] = (),
        **facts: Any,
    ) -> Markup:
        """Add a lookup. `fold` heads and leads its folded fields, and `facts` go to its script."""
        site = self._writer
        sharded = [table for table in site.tables.values() if table.sharding]
        facts["tables"] = {table.name: table_facts(site.store, table) for table in sharded}
        return self._fill(self._part(template, name=name, fields=fields, fold=fold, facts=facts))

    def download(self, name: str, text: str) -> str:
        """Add a CSV file beside the page's others, and give its address."""
        path = f"{posixpath.dirname(self._path)}/csv/{name}"
        self.downloads[path] = text
        return self.url(path)

    def offline(self, **holding: str) -> Markup:
        """Offer to save games. `holding` has, by a game's name, words on what it includes."""
        site = self._writer
        games = [site.game] if site.game else site.book.games
        return self._fill(self._part("parts/offline", games=games, holding=holding))

    def _script(self, name: str) -> Markup:
        """Load a script, unless an earlier lookup on this page does."""
        if name in self._scripts:
            return Markup()
        self._scripts.add(name)
        return Markup('<script defer src="{}"></script>').format(self.url(f"{name}.js"))

    def _csv(self, view: View) -> str:
        folder, page = posixpath.split(self._path.removesuffix(".md"))
        path = f"{folder}/csv/{page}-{len(self.files) + 1}.csv"
        self.files[path] = view_csv(view)
        return path

    def _part(self, template: str, **values: Any) -> str:
        found = self._writer.environment.get_template(f"{template}.html.j2")
        return found.render(url=self.url, script=self._script, game=self._writer.game, **values)

    def _fill(self, html: str) -> Markup:
        self.fills.append(str(html))
        return Markup(f"\n{placeholder(len(self.fills) - 1)}\n\n")
