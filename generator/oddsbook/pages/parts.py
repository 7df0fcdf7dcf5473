"""What the site expects of a game."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Protocol

from oddsbook.book import Part
from oddsbook.pages.page import Tab, Teaser
from oddsbook.views.published import Candidate

if TYPE_CHECKING:
    from oddsbook.pages.writer import PageWriter
    from oddsbook.tables.store import Store


class PagesPart(Protocol):
    @property
    def PAGES(self) -> Sequence[Callable[["PageWriter", Tab], None]]:
        """The functions that add its pages, in the order of its tab. Each is a task of its own."""

    def teasers(self, store: "Store") -> list[Teaser]:
        """Return its tiles for the home page."""


class PublishedPart(Protocol):
    def figures(self, store: "Store") -> Iterator[Candidate]:
        """Yield each figure in circulation, beside the stored value."""


PAGES = Part[PagesPart]("pages")
PUBLISHED = Part[PublishedPart]("published")
