"""The search index: the words of each section of each page, as a script that `search.js` loads."""

import html
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from oddsbook.pages.tabs import Contents, PageOutline, html_path

INDEX = "search/search_index.js"
# A section's anchor, its heading and its text. The first section of a page has no anchor.
Section = Sequence[str]

_WRITTEN = PageOutline(markdown="", tags=(), boost=1, answers=(), subject=(), checksum="")
_HEADING = re.compile(r"<h([1-6])\b([^>]*)>(.*?)</h\1>", re.DOTALL)
_MARKUP = re.compile(r"<(script|style)\b.*?</\1>|</?(?:span|code|em|strong|a)\b[^>]*>", re.DOTALL)


def sections_of(page: str) -> Iterator[Section]:
    """Read a rendered page. Its tables are still placeholders, so their cells are not indexed."""
    article = page.partition("<article")[2].rpartition("</article>")[0]
    _, *parts = _HEADING.split(article)
    for at in range(0, len(parts), 4):
        _, attributes, heading, body = parts[at : at + 4]
        anchor = re.search(r'\bid="([^"]*)"', attributes)
        if "data-search-exclude" not in attributes:
            yield [anchor[1] if anchor and at else "", _text(heading), _text(body)]
        elif at == 0:
            return


def _text(markup: str) -> str:
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", _MARKUP.sub("", markup))).split())


def search_index(contents: Contents, sections: Mapping[str, Sequence[Section]]) -> bytes:
    """List the pages, the generated ones in the order of the book. That order settles ties."""
    generated = {html_path(path): page for path, page in contents.pages.items()}
    pages: list[dict[str, Any]] = []
    for path in dict.fromkeys([*sorted(sections.keys() - generated.keys()), *generated]):
        # The manual speaks of every game, so it would answer for those that are left out.
        is_hidden = contents.book.left_out and path.startswith("manual/")
        if sections.get(path) and not is_hidden:
            page = generated.get(path, _WRITTEN)
            ranking = {"tags": page.tags, "boost": page.boost, "answers": page.answers}
            pages.append({"path": path, **ranking, "sections": sections[path]})
    return f"oddsbook.searchIndex = {json.dumps(pages, separators=(',', ':'))};\n".encode()
