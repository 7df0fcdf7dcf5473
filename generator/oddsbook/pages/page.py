"""A generated page, and the tab of the site that lists it.

Tables and other heavy HTML stand in the Markdown as placeholders, and are filled in after
that has been rendered. That is twenty times as fast, and keeps cells out of the search index.
"""

import json
import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any

_PLACEHOLDER = re.compile(r'<div data-fill="(\d+)"></div>')
RELATED = '<div data-fill="related"></div>'

# As under `nav` in mkdocs.yml.
Nav = list[dict[str, Any]]


def relative_url(page: str, path: str) -> str:
    """Return the address of a file of the site, as seen from a page."""
    target = re.sub(r"\.md(?=$|[#?])", ".html", path)
    return posixpath.relpath(f"/{target}", posixpath.dirname(f"/{page}"))


def placeholder(number: int) -> str:
    return f'<div data-fill="{number}"></div>'


@dataclass(frozen=True)
class Page:
    path: str
    # As HTML, because the theme prints it unescaped.
    nav_title: str
    markdown: str
    fills: list[str]
    # The CSV of each of its tables, by path.
    files: dict[str, str]
    # Other words that people search for, and its weight among the results.
    tags: Sequence[str] = ()
    boost: float = 1
    # A pattern for the queries that it answers itself, and the name that they take in its address.
    answers: Sequence[str] = ()
    # A key for what it is about, and the words by which other pages with that key link to it.
    subject: Sequence[str] = ()
    # A fingerprint of all that it was made from, if a later build may use it again.
    inputs: str = ""

    def filled(self, html: str, related: str) -> str:
        """Put in the fills, and the links to the other pages on the same subject."""
        html = html.replace(RELATED, related)
        return _PLACEHOLDER.sub(lambda found: self.fills[int(found[1])], html)


@dataclass(frozen=True)
class EarlierPages:
    """The pages that the last build made for one part of a tab, if its code was the same."""

    file: Path | None

    @cached_property
    def pages(self) -> dict[str, Page]:
        """The pages by their inputs. Each line of the file is one, as JSON."""
        lines = self.file.read_bytes().splitlines() if self.file else []
        return {page.inputs: page for page in (Page(**json.loads(line)) for line in lines)}


@dataclass
class Tab:
    """A tab of the site. Its first page opens it."""

    title: str
    pages: list[Page] = field(default_factory=list)
    nav: Nav = field(default_factory=list)

    def add(self, page: Page) -> None:
        self.pages.append(page)
        self.nav.append({page.nav_title: page.path})

    def add_group(self, title: str, pages: list[Page]) -> None:
        self.pages += pages
        if pages:
            self.nav.append({title: [{page.nav_title: page.path} for page in pages]})

    def add_groups(self, title: str, groups: Mapping[str, list[Page]]) -> None:
        """Add pages in several groups. In one long list, each page would carry the whole list."""
        inner = Tab(title)
        for name, pages in groups.items():
            inner.add_group(escape(name), pages)
        self.pages += inner.pages
        if inner.pages:
            self.nav.append({title: inner.nav})


def nav_entry(title: str, entries: Nav) -> dict[str, Any]:
    """A tab's entry. Groups of one title become one, where the first of them stands.

    A lone page stands for itself. Otherwise the theme would not find the home page.
    """
    nav: Nav = []
    groups: dict[str, Nav] = {}
    for entry in entries:
        [(name, target)] = entry.items()
        if isinstance(target, str):
            nav.append(entry)
        elif name in groups:
            groups[name] += target
        else:
            nav.append({name: groups.setdefault(name, list(target))})
    [first] = nav[0].values()
    return {title: first if len(nav) == 1 and isinstance(first, str) else nav}


@dataclass(frozen=True, kw_only=True)
class Teaser:
    """A game's tile on the home page: a question, one of its answers, and a picture."""

    question: str
    example: str
    chance: Fraction | None
    # In place of a chance, such as a mean.
    figure: str = ""
    dice: tuple[int, ...] = ()
    # Faces of any kind, as they are written.
    faces: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    # The page that shows why.
    maths: str = ""
    # In place of the game's own title and first page.
    title: str = ""
    path: str = ""
    colour: str = ""
    # The heading under which it is listed.
    group: str = ""
