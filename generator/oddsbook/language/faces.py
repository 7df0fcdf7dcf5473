"""What is written on the face of a die: symbols such as "2 axe" or "axe+shield", and a number."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

_MINUS = str.maketrans("−–—‐‑⁄", "-----/")
_NUMBER = re.compile(r"[-+]?(?:\d{1,15}(?:\.\d{1,9}|/[1-9]\d{0,8})?|\.\d{1,9})")
_TIMES = re.compile(r"([1-9]\d?)(?: ?[x×] | ?× ?| )(\D.*)|(\D.*?)(?: x| ?×)([1-9]\d?)")
# Between two symbols. A sign at either end belongs to the name, as in "+1" and "hit+".
_PLUS = re.compile(r"(?<=[^+\s]) ?\+ ?(?=[^+\s])")
_LOOSE_JOINT = re.compile(r" ?[&,] ?| and | ")


@dataclass(frozen=True)
class Reading:
    """What one face shows."""

    symbols: dict[str, int]
    """How many of each. A plain face is one of itself."""
    number: Fraction | None
    """What it adds to a sum, if it has a number."""
    is_doubtful: bool = False
    """Whether it may be meant as a number that cannot be read, such as "5*" or a lone "-"."""


def read_faces(faces: Sequence[str]) -> dict[str, Reading]:
    """Read each of a die's different faces.

    >>> read_faces(["axe", "2 axes", "axe+3"])["2 axes"].symbols
    {'axe': 2}
    """
    plain = {_key(face): face for face in faces}
    parts = {face: list(_parts(face, plain)) for face in faces}
    singles = [name for found in parts.values() for name, count in found if count == 1]
    # The first spelling of each symbol names it, and a face that is the symbol alone comes first.
    names = {_key(name): name for name in reversed(singles)}
    names |= {key: plain[key] for key in names if key in plain}
    is_fate = {"-", "+"} <= plain.keys()
    readings = {}
    for face, found in parts.items():
        symbols: Counter[str] = Counter()
        for name, count in found:
            known = [names[stem] for stem in stems(name) if stem in names]
            symbols[known[0] if known else names.setdefault(_key(name), name)] += count
        numbers = [_number(name, is_fate) for name in symbols.elements()]
        read = [number for number in numbers if number is not None]
        is_doubtful = any(
            _number(name, is_fate) is None and re.search(r"\d|^[-+]+$", _key(name))
            for name in symbols
        )
        readings[face] = Reading(
            dict(symbols), sum(read, Fraction(0)) if read else None, is_doubtful
        )
    return readings


def stems(name: str) -> list[str]:
    """A name as it is compared, and then without each ending that may make it plural."""
    key = _key(name)
    return list(dict.fromkeys([key, *(re.sub(end, "", key) for end in ("['’]?s$", "es$"))]))


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).translate(_MINUS).casefold().strip()


def _parts(face: str, plain: Collection[str]) -> Iterator[tuple[str, int]]:
    """Each symbol and its count. Symbols that are faces too need no plus: "axe & bow"."""
    joined = _LOOSE_JOINT.split(face)
    are_faces = all(_key(each) in plain and _number(each, False) is None for each in joined)
    for part in joined if len(joined) > 1 and are_faces else _PLUS.split(face):
        if found := _TIMES.fullmatch(part):
            yield found[2] or found[3], int(found[1] or found[4])
        else:
            yield part, 1


def _number(name: str, is_fate: bool) -> Fraction | None:
    """Fate's dice have a "-" and a "+". On any other die, a lone dash may as well be a blank."""
    text = _key(name)
    if is_fate and text in ("-", "+"):
        return Fraction(f"{text}1")
    # "1½" would become 11/2.
    is_mixed = len(name) > 1 and any(unicodedata.category(char) == "No" for char in name)
    return Fraction(text) if _NUMBER.fullmatch(text) and not is_mixed else None


def typed_faces(text: str, known: list[str]) -> list[str]:
    """Part a list at its commas, or else its spaces. 13356 is five dice, if faces are digits."""
    if text.strip().casefold() in map(str.casefold, known):
        return [text]
    if text.isdecimal() and known and all(len(face) == 1 for face in known):
        return list(text)
    parts = re.split("[,;，]", text.strip().strip(","))
    return [part.strip() for part in parts] if len(parts) > 1 else parts[0].split()
