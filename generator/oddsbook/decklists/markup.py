"""Read a deck in XML: Magic Online's .dek, Cockatrice's .cod, OCTGN's .o8d and their like."""

from collections.abc import Callable
from dataclasses import dataclass, field
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml.common import DefusedXmlException
from defusedxml.expatreader import create_parser

from oddsbook import limits
from oddsbook.decklists.fields import (
    COUNT_FIELDS,
    LOOSE_COUNT_FIELDS,
    NAME_FIELDS,
    field_key,
    first_present,
    zone_of,
)
from oddsbook.decklists.names import quoted
from oddsbook.decklists.tally import Tally
from oddsbook.decklists.zones import MAIN, is_kind, zone_named

_CARD_TAGS = ("card", "cards", "entry", "item")
_ZONE_TAGS = ("zone", "superzone", "section", "board")
_MOST_ELEMENTS = 2 * limits.LIST_LINES


@dataclass
class _Element:
    line: int
    tag: str
    zone: str
    fields: dict[str, str]
    """Its attributes, and the text of its children."""
    text: list[str] = field(default_factory=list)
    holds_cards: bool = False


def read_markup(text: str, tally: Tally) -> None:
    # Nothing may come before the XML declaration, not even a blank line.
    document = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(document))
    parser = create_parser()
    reader = _CardReader(tally, lambda: skipped + (parser.getLineNumber() or 1))
    parser.setContentHandler(reader)
    try:
        parser.feed(document)
        parser.close()
    except SAXParseException as error:
        fix = 'Export the deck again, or mend it; a name needs "&amp;" for "&".'
        line = skipped + (error.getLineNumber() or 1)
        raise tally.fault(line, f"the XML is broken ({error.getMessage()}). {fix}") from None
    except DefusedXmlException:
        fix = "Remove the DOCTYPE, and write the names out."
        raise tally.fault(
            reader.line(), f"XML entities and outside files are not read. {fix}"
        ) from None


class _CardReader(ContentHandler):
    def __init__(self, tally: Tally, line: Callable[[], int]) -> None:
        super().__init__()
        self.line = line
        self._tally = tally
        self._open = [_Element(0, "", MAIN, {})]
        self._elements = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise self._tally.fault(self.line(), f"the limit is {_MOST_ELEMENTS:,} XML elements.")
        tag = field_key(name.rpartition(":")[2])
        fields = {field_key(key): value for key, value in attrs.items()}
        self._open.append(_Element(self.line(), tag, self._zone(tag, fields), fields))

    def characters(self, content: str) -> None:
        self._open[-1].text.append(content)

    def endElement(self, name: str) -> None:
        element = self._open.pop()
        parent = self._open[-1]
        text = "".join(element.text).strip()
        is_card = element.tag in _CARD_TAGS and not element.holds_cards
        if is_card and (text or first_present((*NAME_FIELDS, *COUNT_FIELDS), element.fields)):
            self._add(element, text)
            parent.holds_cards = True
        elif element.holds_cards:
            parent.holds_cards = True
        elif text:
            parent.fields.setdefault(element.tag, text)

    def _zone(self, tag: str, fields: dict[str, str]) -> str:
        inherited = self._open[-1].zone
        label = fields.get("name") or fields.get("type")
        if tag not in _ZONE_TAGS or not label:
            return zone_named(tag) or inherited
        if not zone_named(label) and not is_kind(label):
            fix = 'Call it "main" if its cards are drawn, and "side" if not.'
            raise self._tally.fault(self.line(), f"the {tag} {quoted(label)} is unknown. {fix}")
        return zone_named(label) or inherited

    def _add(self, card: _Element, text: str) -> None:
        fields, tally = card.fields, self._tally
        name_field = first_present(NAME_FIELDS, fields)
        name = fields.pop(name_field) if name_field else text
        if count_field := first_present((*COUNT_FIELDS, *LOOSE_COUNT_FIELDS), fields):
            copies = tally.count(card.line, fields.pop(count_field))
        else:
            copies = 1
            tally.note(card.line, "no count, so read as one copy.")
        tally.add(card.line, zone_of(fields, card.line, tally) or card.zone, name, copies)
