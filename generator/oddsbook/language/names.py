"""Names, labels and counts: tidying them, and telling when two spellings are one."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache

from oddsbook import limits

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
# Joiners (U+200C and U+200D) stay: emoji and Persian need them.
_INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\ufeff\ufffe\uffff]"
)
_STRAIGHT = str.maketrans("‘’ʼ´`“”‐‑–—−", "'''''\"\"-----")
# Punctuation that only parts words. Within a number or beside one, a dash or a point is a sign.
_SEPARATOR = re.compile(
    r"""["()\[\]!?;_]|(?<!\d)[.,:/]|[.,:/](?!\d)|(?<=[^\W\d])-(?=[^\W\d])| - """
)
_NUMBER = re.compile(r"\+?\d{1,30}(?:\.\d{1,20})?(?:e[+-]?\d{1,2})?")
_NUMBER_BESIDE_LABEL = re.compile(r"^\d+ |[(\[]\d.*|(?::| [–—-]) ?\d+(?: cards?)?$")
_MOST_HEADING_WORDS = 4
DECORATION = " #/*=_-–—~!:;：.<>|\"'"
# Decoration, unless it is the sign of a number, as in "<3" and "3-".
_AROUND_LABEL = re.compile(
    rf"^(?:(?![<>]=?\d|(?<!-)-\d)[{re.escape(DECORATION)}])+"
    rf"|(?!(?<=\d)-(?!-))[{re.escape(DECORATION)}]{{1,200}}$"
)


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


def loose(name: str) -> str:
    """A name without case, accents or punctuation. Every sign that may carry meaning stays.

    >>> [loose(name) for name in ("Zhur-Taa, Lórien’s Own!", "CMC<3", "Strike+", "−1.5")]
    ['zhur taa loriens own', 'cmc < 3', 'strike +', '- 1 . 5']
    """
    return " ".join(re.findall(r"\w+|\S", _SEPARATOR.sub(" ", folded(name).replace("'", ""))))


@lru_cache(maxsize=256)
def heading_key(label: str) -> str:
    """What the spellings of a user's own heading share. "Cost 3" and "Cost 3+" stay apart."""
    return loose(undecorated(re.sub(r"\(\d.*", "", label))).replace(" ", "")


@lru_cache(maxsize=256)
def label_key(label: str) -> str:
    """A label or a column's name as the word lists know it. "#" is a name of its own."""
    return ("".join(words(label)) or label.strip()) if len(label) <= 60 else ""


def undecorated(heading: str) -> str:
    """The text of a heading, without the marks that set it off.

    >>> [undecorated(text) for text in ("== Ramp (10) ==", "// <3 mana:", "# Cost 3-")]
    ['Ramp (10)', '<3 mana', 'Cost 3-']
    """
    return _AROUND_LABEL.sub("", heading)


def bare_label(heading: str) -> str:
    """The "Ramp" of "// Ramp (10)". A number that nothing sets apart stays, as in "Stage 2"."""
    return undecorated(_NUMBER_BESIDE_LABEL.sub("", undecorated(heading)).strip("[] "))


def labels_of(headings: Iterable[str]) -> dict[str, str]:
    """The label of each heading. It keeps a number that tells it from another.

    >>> list(labels_of(["// 10 Ramp", "// 1 Drops (4)", "// 2 Drops (8)"]).values())
    ['Ramp', '1 Drops', '2 Drops']
    """
    full = {text: undecorated(re.sub(r"[(\[]\d.*", "", text)) for text in headings}
    sharing = Counter(bare_label(label) for label in set(full.values()))
    return {
        text: label if sharing[bare_label(label)] > 1 else bare_label(text)
        for text, label in full.items()
    }


def reads_like_heading(comment: str, last_heading: str, *, is_set_apart: bool) -> bool:
    """Whether a comment is a short label in the style of the list's last heading, and no remark."""
    label, last = bare_label(comment), bare_label(last_heading)
    if len(label.split()) > _MOST_HEADING_WORDS or comment.endswith((".", "?", "!")):
        return False
    if not last:
        return True
    if label[:1].islower() and not last[0].islower():
        return False
    is_phrase = len(label.split()) > 2 and re.search(r" (?!and |of )[a-z]", label)
    return is_set_apart or (comment[0] == last_heading[0] and not is_phrase)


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


def listed(items: Sequence[object], joiner: str = "and") -> str:
    """The items as a sentence lists them: "A, B and C"."""
    texts = [str(item) for item in items]
    return f"{', '.join(texts[:-1])} {joiner} {texts[-1]}" if len(texts) > 1 else "".join(texts)
