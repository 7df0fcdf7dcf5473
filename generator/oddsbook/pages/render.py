"""Fill the Markdown templates. Whatever they print stays text, in Markdown and in HTML."""

import json
import posixpath
import re
from collections.abc import Callable, Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from latex2mathml.converter import convert
from markupsafe import Markup, escape

from oddsbook.cards.gallery import Gallery
from oddsbook.pages import charts, grid_html
from oddsbook.pages.downloads import download_path
from oddsbook.pages.forms import Field, table_facts
from oddsbook.pages.page import Page, placeholder
from oddsbook.tables.store import Store
from oddsbook.views import percent, words
from oddsbook.views.view import View

_MARKUP = re.compile(r"""[\\`*_{}\[\]<>#|&"'~!=+^]""")


def _as_text(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return Markup(_MARKUP.sub(lambda found: f"&#{ord(found[0])};", value))
    return value


def _with_code(text: str) -> Markup:
    """A description in which `this` is code."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("oddsbook.pages"),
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
        one_in=percent.one_in,
        counted=words.counted,
        dice=words.dice_count,
        wild_faces=words.wild_faces,
        listed=words.listed,
        spans=words.spans,
        file_size=words.file_size,
        code=_with_code,
        thousands="{:,}".format,
    )
    environment.globals.update(row_cells=grid_html.row_cells)
    return environment


class Renderer:
    def __init__(self, store: Store, gallery: Gallery) -> None:
        self.store, self.gallery = store, gallery
        self.environment = _environment()
        self.card_of_topic = {
            topic: card.id for card in reversed(gallery.cards) for topic in card.topics
        }

    def page(
        self,
        path: str,
        template: str,
        title: str,
        *,
        nav_title: str = "",
        tags: Sequence[str] = (),
        boost: float = 1,
        hide: Sequence[str] = ("toc",),
        **values: Any,
    ) -> Page:
        """`tags` are other words that people search for, and `boost` ranks the page among them."""
        parts = _Parts(self, path)
        body = self.environment.get_template(f"{template}.md.j2").render(
            title=title, parts=parts, **values
        )
        meta = {"title": escape(title), "hide": hide, "tags": tags, "search": {"boost": boost}}
        front_matter = json.dumps(meta, ensure_ascii=False)
        markdown = f"---\n{front_matter}\n---\n{body}\n"
        return Page(path, str(escape(nav_title or title)), markdown, tuple(parts.fills))


class _Parts:
    """What a template may put on its page. Each part leaves a placeholder."""

    def __init__(self, renderer: Renderer, path: str) -> None:
        self._renderer, self._path = renderer, path
        self.fills: list[str] = []

    def url(self, path: str) -> str:
        """The address of a file of the site, relative to this page."""
        target = re.sub(r"\.md(?=$|[#?])", ".html", path)
        return posixpath.relpath(f"/{target}", posixpath.dirname(f"/{self._path}"))

    def html(self, caller: Callable[[], str]) -> Markup:
        return self._fill(caller())

    def tables(
        self, *views: View, links: dict[Any, str] | None = None, sort: bool = False
    ) -> Markup:
        """Views side by side, as far as there is room. `links` gives a page for a row's key."""
        figures = [
            self._part(
                "table",
                view=view,
                pieces=grid_html.phone_parts(view),
                long_labels=grid_html.has_long_labels(view),
                csv=self._csv_links(view),
                card=self._renderer.card_of_topic.get(view.topic),
                links=links or {},
                sort=sort,
            )
            for view in views
        ]
        return self._fill(f'<div class="figures">{"".join(figures)}</div>')

    def charts(self, *shown: charts.Chart) -> Markup:
        figures = [self._part("chart", chart=chart, svg=charts.svg(chart)) for chart in shown]
        return self._fill(f'<div class="figures">{"".join(figures)}</div>')

    def chips(self, links: Sequence[tuple[str, str]]) -> Markup:
        return self._fill(self._part("chips", links=links))

    def formula(self, latex: str) -> Markup:
        mathml = convert(latex, display="block")
        return self._fill(f'<div class="formula" tabindex="0">{mathml}</div>')

    def lookup(
        self, name: str, tables: Sequence[str], fields: Sequence[Field], **facts: Any
    ) -> Markup:
        facts["tables"] = table_facts(self._renderer.store, tables)
        template = "liars_lookup" if name == "liars" else "lookup"
        return self._fill(self._part(template, name=name, fields=fields, facts=facts))

    def _csv_links(self, view: View) -> list[str]:
        files = self._renderer.store.descriptor.csv_parts(view.table) if view.table else []
        return [download_path(file) for file in files]

    def _part(self, template: str, **values: Any) -> str:
        found = self._renderer.environment.get_template(f"parts/{template}.html.j2")
        return found.render(url=self.url, **values)

    def _fill(self, html: str) -> Markup:
        self.fills.append(str(html))
        return Markup(f"\n{placeholder(len(self.fills) - 1)}\n\n")
