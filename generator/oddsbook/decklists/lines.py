"""What each line of a plain list looks like, taken by itself."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from oddsbook.decklists.entries import Entry, Form, count_after, count_before
from oddsbook.decklists.prose import sentence_entries
from oddsbook.decklists.zones import (
    MAIN,
    is_kind,
    is_surely_zone,
    is_total,
    label_key,
    zone_named,
)


class Role(Enum):
    BLANK = auto()
    COMMENT = auto()
    DETAIL = auto()  # Format: Modern
    TOTAL = auto()
    HEADING = auto()
    CARDS = auto()
    UNCOUNTED = auto()  # A title, a heading or one copy: the lines around it decide.


@dataclass
class Line:
    number: int
    text: str
    role: Role
    entries: list[Entry] = field(default_factory=list)
    label: str = ""
    """The zone or kind of card that the line names, or may name."""
    total: int | None = None
    """The number beside the label."""
    is_sentence: bool = False
    opening: str = ""
    """A sentence's words before its first card."""


_BULLET = re.compile(r"^(?:[-*+–—>] |[•·▪●◦‣・] ?)(?:\[[ xX]\] )?")
_COMMENT = re.compile(r"#|//|!|/\*|<!--|; ")
_DECORATION = " #/*=_-–—~!:;：.<>|\"'"
_DETAIL = re.compile(
    r"(?:(?:deck ?)?(?:name|title|type)|author|format|date|description|source|url|link|player"
    r"|notes?|comments?|price|game|version|layout \w+|created|updated|sep) ?[:=]"
    r"|https?://|www\."
    r"|(?:(?-i:by)|shared via|(?:created|exported|generated|built) (?:by|from|with|on)) "
    r"|\[metadata\]$",
    re.IGNORECASE,
)
_LABEL_FIRST = re.compile(
    r"(?P<label>[^\d(\[]+?)(?: x)?[ :：=,;(\[×–—-]*"
    r"(?:(?P<total>\d{1,6})(?:[\W\d]|cards?|total|distinct|unique|tix)*)?",
    re.IGNORECASE,
)
_TOTAL_FIRST = re.compile(r"\(?(?P<total>\d{1,6})\)? (?:cards? (?:in )?(?!total))?(?P<label>\D+)")
_PREFIX = re.compile(
    r"\[?([^\d:\[\](]{2,24}?)(?: \(\d{1,4}\))?(?:: ?|\] )(.+)|(?i:(sb|sideboard)) (\d.+)"
)


def classify(number: int, text: str) -> Line:
    """A tidy line, as far as it can be understood without its neighbours."""
    if not text.strip(_DECORATION + ",+"):
        return Line(number, text, Role.COMMENT if text[:1] in ("#", "/") else Role.BLANK)
    is_comment = bool(_COMMENT.match(text))
    text = _BULLET.sub("", text).rstrip(" ,;|").lstrip(" |")
    label, total = heading(text)
    if total is not None and is_total(label):
        return Line(number, text, Role.TOTAL, total=total)
    if label and (is_comment or total is None or is_surely_zone(label)):
        return Line(number, text, Role.HEADING, label=label, total=total)
    if is_comment:
        return Line(number, text, Role.COMMENT)
    if _DETAIL.match(text):
        return Line(number, text, Role.DETAIL)
    line = _prefixed(number, text) or _cards(number, text)
    if label:
        line.label, line.total = label, total
        line.role = Role.CARDS if line.entries else Role.HEADING
    return line


def heading(text: str) -> tuple[str, int | None]:
    """The known label in a line and the number beside it, or an empty label.

    >>> heading("== Creatures (12) =="), heading("4 Shock")
    (('Creatures', 12), ('', None))
    """
    bare = text.replace("*", "").strip(_DECORATION).removeprefix("[").removesuffix("]")
    if len(bare) <= 60 and (found := _TOTAL_FIRST.fullmatch(bare) or _LABEL_FIRST.fullmatch(bare)):
        label, total = found["label"], found["total"]
        if zone_named(label) or is_kind(label) or (total and is_total(label)):
            return label, int(total) if total else None
    return "", None


def _cards(number: int, text: str) -> Line:
    if sentence := sentence_entries(text):
        return Line(number, text, Role.CARDS, sentence[1], is_sentence=True, opening=sentence[0])
    # Emphasis, as in "**Ramp (10)**".
    plain = text.replace("**", "") if text.startswith("**") else text
    entry = count_before(plain) or count_after(plain.removesuffix(":"))
    if entry:
        return Line(number, text, Role.CARDS, [entry])
    return Line(number, text, Role.UNCOUNTED)


def _prefixed(number: int, text: str) -> Line | None:
    """A line such as "SB: 2 Duress", "Commander: Krenko" or "Lands: 4 Island, 3 Swamp"."""
    found = _PREFIX.fullmatch(text)
    if not found:
        return None
    label, rest = found[1] or found[3], found[2] or found[4]
    zone = zone_named(label)
    if not zone and not is_kind(label):
        return None
    line = _cards(number, rest)
    line.text = text
    if label_key(label) in ("deck", "decklist") and not line.is_sentence:
        return Line(number, text, Role.DETAIL)
    if not line.entries:
        if zone in (None, MAIN) or not any(map(str.isalpha, rest)):
            return None
        line = Line(number, text, Role.CARDS, [Entry("1", rest, Form.BEFORE)])
    line.entries = [entry._replace(zone=entry.zone or zone) for entry in line.entries]
    line.opening = label if zone else ""
    return line
