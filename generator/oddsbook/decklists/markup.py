"""Read a deck in XML: Magic Online's .dek, Cockatrice's .cod, OCTGN's .o8d and their like."""

from dataclasses import dataclass, field
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml.common import DefusedXmlException
from defusedxml.expatreader import create_parser

from oddsbook import limits
from oddsbook.decklists.collector import Collector
from oddsbook.decklists.fields import add_record, first_present, stated_zone
from oddsbook.decklists.zones import MAIN, WORDS, zone_named
from oddsbook.language.names import label_key

_MOST_ELEMENTS = 2 * limits.LIST_LINES


@dataclass
class _Element:
    line: int
    tag: str
    zone: str
    heading: str
    fields: dict[str, str]
    """Its attributes, and the text of its children."""
    text: list[str] = field(default_factory=list)
    holds_cards: bool = False


class MarkupReader(ContentHandler):
    def __init__(self, collector: Collector) -> None:
        super().__init__()
        self._collector, self._parser = collector, create_parser()
        self._open = [_Element(0, "", MAIN, "", {})]
        self._elements = self._skipped_lines = 0

    def read(self, text: str) -> None:
        # Nothing may come before the XML declaration, not even a blank line.
        self._skipped_lines = text.count("\n") - text.lstrip().count("\n")
        self._parser.setContentHandler(self)
        try:
            self._parser.feed(text.lstrip())
            self._parser.close()
        except SAXParseException as error:
            fix = 'Export the deck again, or mend it; a name needs "&amp;" for "&".'
            cause = f"the XML is broken ({error.getMessage()})"
            raise self._collector.fault(self._line(), f"{cause}. {fix}") from None
        except DefusedXmlException:
            cause = "XML entities and outside files are not read"
            raise self._collector.fault(self._line(), f"{cause}. Remove the DOCTYPE.") from None

    def _line(self) -> int:
        return self._skipped_lines + (self._parser.getLineNumber() or 1)

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise self._collector.fault(
                self._line(), f"the limit is {_MOST_ELEMENTS:,} XML elements."
            )
        parent, tag = self._open[-1], label_key(name.rpartition(":")[2])
        fields = {label_key(key): value for key, value in attrs.items()}
        zone, heading = zone_named(tag), tag if self._collector.leaves_out(tag) else parent.heading
        if tag in WORDS["zone_elements"] and (label := fields.get("name") or fields.get("type")):
            zone, heading = stated_zone(self._line(), tag, label, self._collector), label
        self._open.append(_Element(self._line(), tag, zone or parent.zone, heading, fields))

    def characters(self, content: str) -> None:
        self._open[-1].text.append(content)

    def endElement(self, name: str) -> None:
        element, parent = self._open.pop(), self._open[-1]
        text = "".join(element.text).strip()
        keys = (WORDS[f"{kind}_fields"] for kind in ("name", "count", "loose_count"))
        name_key, count_key, loose_key = (first_present(each, element.fields) for each in keys)
        is_card = element.tag in WORDS["card_elements"] and not element.holds_cards
        if is_card and (text or name_key or count_key):
            loose = {"count": element.fields[loose_key]} if loose_key and not count_key else {}
            fields = element.fields | loose | ({} if name_key else {"name": text})
            add_record(element.line, fields, element.zone, element.heading, self._collector)
            parent.holds_cards = True
        elif element.holds_cards:
            parent.holds_cards = True
        elif text:
            parent.fields.setdefault(element.tag, text)
