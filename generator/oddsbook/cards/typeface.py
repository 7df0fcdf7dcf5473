"""The cards' font: what it can print, how wide that is, and where lines break. Lengths are mm."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent / "fonts"
REGULAR, SEMIBOLD, BOLD = 400, 600, 700
POINT = 25.4 / 72
STAND_IN, ELLIPSIS = "?", "…"
_FILES = {REGULAR: "Regular", SEMIBOLD: "Semibold", BOLD: "Bold"}
# More accents than this on one letter would climb into the line above.
_MOST_MARKS = 2


@cache
def _advances(weight: int) -> dict[str, float]:
    """Each character's width, in ems."""
    with TTFont(FONTS / f"SourceSans3-{_FILES[weight]}.ttf", lazy=True) as font:
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        return {
            chr(code): metrics[glyph][0] / em
            for code, glyph in font.getBestCmap().items()
            if chr(code).isprintable()
        }


def missing(text: str) -> list[str]:
    """The characters that the font lacks, each once."""
    return [char for char in dict.fromkeys(_normal(text)) if char not in _advances(REGULAR)]


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    """The text with a stand-in for each letter that the font lacks."""
    kept, marks = [], 0
    for char in _normal(text):
        kind = unicodedata.category(char)
        marks = marks + 1 if kind.startswith("M") else 0
        if char in _advances(REGULAR) and marks <= _MOST_MARKS:
            kept.append(char)
        elif not marks and kind != "Cf":
            kept.append(STAND_IN)
    return "".join(kept).strip() or (STAND_IN if text else "")


def width(text: str, size: float, weight: int = REGULAR) -> float:
    """Exact for printable text, because the templates set it without kerning or ligatures."""
    return sum(map(_advances(weight).__getitem__, text)) * size * POINT


def shortened(text: str, room: float, size: float, weight: int = REGULAR) -> str:
    """One line. The middle is what goes, since like names tend to differ at their ends.

    >>> shortened("Sheoldred, the Apocalypse", 25, 8)
    'Sheoldred, th…lypse'
    """
    text = printable(text)
    if width(text, size, weight) <= room:
        return text
    room -= width(ELLIPSIS, size, weight)
    end = text[len(text) - _fitting(text[::-1], room * 0.3, size, weight) :]
    start = text[: _fitting(text, room - width(end, size, weight), size, weight)]
    return start.rstrip() + ELLIPSIS + end.lstrip()


def wrapped(
    text: str, room: float, size: float, weight: int = REGULAR, *, most: int = 99
) -> list[str]:
    """At most `most` lines, of which the last is shortened if need be.

    >>> wrapped("Sheoldred, the Apocalypse", 25, 8)
    ['Sheoldred, the', 'Apocalypse']
    """
    rest, lines = printable(text), list[str]()
    while len(lines) + 1 < most and width(rest, size, weight) > room:
        fits = max(1, _fitting(rest, room, size, weight))
        space = rest.rfind(" ", 0, fits + 1)
        next_word = rest[space + 1 :].partition(" ")[0]
        # A word that no line can hold may as well start on this one.
        cut = space if space > 0 and width(next_word, size, weight) <= room else fits
        lines.append(rest[:cut].rstrip())
        rest = rest[cut:].lstrip()
    return [*lines, shortened(rest, room, size, weight)] if rest else lines


def _fitting(text: str, room: float, size: float, weight: int) -> int:
    """How many characters from the start fit."""
    for count, char in enumerate(text):
        room -= width(char, size, weight)
        if room < 0:
            return count
    return len(text)


def _normal(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
