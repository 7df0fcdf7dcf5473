"""Reads a built site as a browser without JavaScript would."""

from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loads, self.text, self.attributes = set(), [], [], "", set()
        self.source = path.read_text(encoding="utf-8")
        self._pieces = []
        self.feed(self.source)
        self.text = "".join(self._pieces)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.attributes.update(found)
        self.ids.add(found.get("id"))
        if address := found.get("href") or found.get("src"):
            (self.links if tag == "a" else self.loads).append(address)

    def handle_data(self, data):
        self._pieces.append(data)


def read_site(site):
    return {path.resolve(): Document(path) for path in site.rglob("*.html")}


def faults(site, pages):
    """Dead links, absolute addresses, outside requests and placeholders left unfilled."""
    found = []
    for path, page in pages.items():
        if "data-fill" in page.attributes:
            found.append((path.name, "placeholder"))
        for address in {*page.links, *page.loads}:
            parts = urlsplit(address)
            if parts.scheme:
                if address in page.loads:
                    found.append((path.name, address))
                continue
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            if (
                not target.is_file()
                or not target.is_relative_to(site.resolve())
                or (parts.fragment and target in pages and parts.fragment not in pages[target].ids)
            ):
                found.append((path.name, address))
    return found
