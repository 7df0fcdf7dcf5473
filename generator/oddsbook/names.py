"""Names, labels and counts: tidying them, and telling when two spellings are one."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from oddsbook import limits

# Joiners (U+200C and U+200D) stay: emoji and Persian need them.
_INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\ufeff\ufffe\uffff]"
)
_STRAIGHT = str.maketrans("‘’ʼ´`“”‐‑–—", "'''''\"\"----")
_NUMBER = re.compile(r"\+?\d{1,30}(?:\.\d{1,20})?(?:e[+-]?\d{1,2})?")
_NUMBER_BESIDE_LABEL = re.compile(r"^\d+ |[(\[]\d.*|[:–—-] ?\d+(?: cards?)?$")
DECORATION = " #/*=_-–—~!:;：.<>|\"'"


def tidy(text: str) -> str:
    """One line of NFC text, with single spaces and nothing invisible."""
    # Longer text is refused in any case, and normalising it could take quadratic time.
    visible = " ".join(_INVISIBLE.sub("", text).split())[: limits.LINE_LENGTH]
    return unicodedata.normalize("NFC", visible)


def identity(name: str) -> str:
    """What two spellings of one card share: they differ only in case, quotes or dashes."""
    return name.translate(_STRAIGHT).casefold()


def folded(name: str) -> str:
    """A name without case, accents or ligatures."""
    letters = identity(name).replace("æ", "ae").replace("œ", "oe")
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", letters))
    return unicodedata.normalize("NFC", bare)


def words(text: str) -> list[str]:
    """The words of a text, without case, accents or punctuation.

    >>> words("Lórien’s  Æther-Vial")
    ['loriens', 'aether', 'vial']
    """
    return re.findall(r"[^\W_]+", folded(text).replace("'", ""))


@lru_cache(maxsize=256)
def label_key(label: str) -> str:
    """A label or a column's name as the word lists know it. "#" is a name of its own."""
    return ("".join(words(label)) or label.strip()) if len(label) <= 60 else ""


def bare_label(heading: str) -> str:
    """The "Ramp" of "// Ramp (10)". A number that nothing sets apart stays, as in "Stage 2"."""
    return _NUMBER_BESIDE_LABEL.sub("", heading.strip(DECORATION)).strip(DECORATION + "[]")


def whole_number(text: str) -> int | None:
    """A count as a person or a spreadsheet writes it.

    >>> [whole_number(text) for text in ("4", "4x", "4.0", "4,00", "1,000", "2.5", "1.000")]
    [4, 4, 4, 4, 1000, None, None]
    """
    text = unicodedata.normalize("NFKC", text[:60]).lower().strip(" x×")
    if re.fullmatch(r"\d{1,3}\.\d{3}", text):
        return None  # A thousand in much of Europe, and one elsewhere.
    thousands = re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3})+", text)
    text = text.replace(",", "" if thousands else ".")
    if not _NUMBER.fullmatch(text):
        return None
    number = Decimal(text)
    return int(number) if number == int(number) else None


def quoted(text: str) -> str:
    """A value for a message, cut short if it is long."""
    shown = tidy(text[:200])
    return f'"{shown}"' if len(shown) <= 60 else f'"{shown[:59]}…"'
