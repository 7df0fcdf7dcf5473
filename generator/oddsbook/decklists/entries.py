"""One card as a line of text spells it: its count, its name and the marks around them."""

import re
from enum import IntEnum
from typing import NamedTuple

from oddsbook.decklists.zones import EXCLUDED, MAIN, is_surely_zone, zone_named


class Form(IntEnum):
    """Where the count stands, from the least doubtful way to the most."""

    BEFORE = 0  # 4 Shock
    TIMES = 1  # Shock x4
    AFTER = 2  # Shock: 4
    BRACKETS = 3  # Shock (4)


class Entry(NamedTuple):
    copies: str
    name: str
    form: Form = Form.BEFORE
    zone: str | None = None
    """The zone that a mark on this very card gives."""


_NUMBER = r"[-−]?\d+(?:[.,]\d{1,20}){0,3}"
_BEFORE = re.compile(
    rf"(?:[x×] ?(?P<a>{_NUMBER}) |X(?P<b>{_NUMBER}) |[(\[]x?(?P<c>{_NUMBER})x?[)\]] "
    rf'|"?(?P<d>{_NUMBER})"?(?: ?[x×*] |X |×|x(?=[^a-z])| ?[,;|:] ?(?!\d)|[.)] '
    r"| cop(?:y|ies) of | ))(?:[-–—:] )?(?P<name>.+)"
)
_AFTER = {
    Form.TIMES: re.compile(
        rf"(?: [xX]| ?× ?| [x*] | \*| [(\[][x×])({_NUMBER})[)\]]?$| [(\[]?({_NUMBER}) ?[x×][)\]]?$"
    ),
    Form.BRACKETS: re.compile(rf" ?[(\[]({_NUMBER})(?: cards?| copies)?[)\]]$"),
    Form.AFTER: re.compile(rf'(?: |(?<!\d)[:=,;|]|[:=;|])"?({_NUMBER})(?:"| cop(?:y|ies))?$'),
}
_SET_PREFIX = re.compile(r"^\[[\w:*-]{0,16}\] ")
_COLLECTOR_NUMBER = r"(?!x\d)[A-Za-z0-9-]{0,8}\d[\w★†*-]{0,4}"
# In Flesh and Blood these tell cards of one name apart.
_PITCH = "(?:red|yellow|blue)"
# Each may end a line: [Ramp], ^Have^, *F*, <id>, #tags, a price, |M11|1 and (M21) 159.
_MARKS = {
    "]": re.compile(
        rf" \[(?![x×]?\d+x?\]|{_PITCH}\])([^\[\]]{{0,200}})\](?: {_COLLECTOR_NUMBER})?$"
    ),
    "^": re.compile(r" \^[^^]{0,100}\^$"),
    "*": re.compile(r" \*([\w:-]{1,10})\*$"),
    ">": re.compile(r" <[\w -]{2,40}>$"),
    "#": re.compile(r" #(?!\d)(.*)$"),
    "$": re.compile(r" \$ ?\d[\d.,]{0,9}$"),
    "|": re.compile(r"(?<! )\|[A-Z0-9_]{2,8}(?:\|[^|]{1,10})?$"),
    ")": re.compile(rf" \((?![x×]?\d+x?\))([\w -]{{1,12}})\)( {_COLLECTOR_NUMBER})?$"),
}
_PRINTING_AND_REMARK = re.compile(rf" \(\w{{2,6}}\) {_COLLECTOR_NUMBER} (.*)")
_LAST_WORD = re.compile(r"(?<=\S)[ ,;](\w{2,12})$")
_MOST_MARKS = 8
_LINK = re.compile(r"^\[\[([^\]]+)\]\]|^\[([^\]]+)\]\(http\S*\)")
_SET_CODE = re.compile(r"[A-Z0-9_-]{2,8}|(?!red)[a-z0-9]{3}|F|[Ff]oil")
POKEMON_PRINTING = re.compile(
    r" [A-Z][A-Z0-9]{1,4}(?:-[A-Z]{1,3})? [A-Z]{0,4}\d{1,3}[a-z]?(?: PH)?$"
)


def count_before(text: str) -> Entry | None:
    """
    >>> count_before("4x Shock (M21) 159 *F*")[:2]
    ('4', 'Shock')
    """
    found = _BEFORE.fullmatch(text)
    if not found:
        return None
    name, zone = without_marks(found["name"])
    return Entry(found["a"] or found["b"] or found["c"] or found["d"], name, Form.BEFORE, zone)


def count_after(text: str) -> Entry | None:
    """
    >>> count_after("Shock ×4")[:2], count_after("Shock (M21) 159")
    (('4', 'Shock'), None)
    """
    text, zone = without_marks(text)
    tail = max(0, len(text) - 50)
    for form, pattern in _AFTER.items():
        if found := pattern.search(text, tail):
            name, inner_zone = without_marks(text[: found.start()].rstrip(" :=,;|-–—"))
            if name:
                return Entry(found[1] or found[2], name, form, zone or inner_zone)
    return None


def without_marks(text: str) -> tuple[str, str | None]:
    """A name without its printing and tags, and the zone that they put it in, if any."""
    text = _SET_PREFIX.sub("", _LINK.sub(lambda link: link[1] or link[2], text))
    zone = None
    for _ in range(_MOST_MARKS):
        found = _last_mark(text)
        if not found:
            break
        zone = zone or (zone_tagged(found[1]) if found.lastindex else None)
        text = text[: found.start()]
    if remarked := _PRINTING_AND_REMARK.search(text):
        zone = zone or zone_tagged(re.sub(r"[\[\]()*]", ",", remarked[1]))
        text = text[: remarked.start()]
    if (
        (last := _LAST_WORD.search(text))
        and is_surely_zone(last[1])
        and zone_named(last[1]) != MAIN
    ):
        text, zone = text[: last.start()].rstrip(" ,;:|-–—"), zone or zone_named(last[1])
    if len(text) > 2 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        text = text[1:-1].replace('""', '"')
    return text, zone


def zone_tagged(tags: str) -> str | None:
    """The zone outside the main deck among tags such as "Ramp,Commander{top}"."""
    for tag in re.split("[,#]", tags[:200]):
        zone = zone_named(tag.partition("{")[0])
        # As a tag, "Tokens" marks the cards that make tokens.
        if zone not in (None, MAIN) and "token" not in tag.lower():
            return zone
    return EXCLUDED if "{nodeck}" in tags.lower() else None


def _last_mark(text: str) -> re.Match[str] | None:
    for sign, pattern in _MARKS.items():
        found = pattern.search(text) if sign in text else None
        # Round brackets may be part of the name, as in "Sink Below (red)".
        if found and (
            sign != ")" or found[2] or _SET_CODE.fullmatch(found[1]) or zone_named(found[1])
        ):
            return found
    return None
