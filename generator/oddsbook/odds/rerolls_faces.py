"""A die of any faces, and what wants ask of it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from oddsbook import limits
from oddsbook.errors import BadInput, did_you_mean, integer, require_between, require_items
from oddsbook.wants import DICE_FORMS, NUMBER_WORDS, Alike, Count, InARow, Want, parse_want

Face = str | int
_HANDS = {"full house": "3+2 alike", "straight": "run of 5"}


def _written(face: object) -> str:
    text = face if isinstance(face, str) else str(integer("a face", face, "text or a whole number"))
    return " ".join(unicodedata.normalize("NFC", text).split())


@lru_cache(maxsize=limits.SIDES)
def number_on(face: str) -> int | None:
    return int(face) if re.fullmatch(r"[-+]?\d{1,15}", face) else None


class Die:
    """Faces match in any letter case, and keep the spelling that they first have."""

    def __init__(self, faces: int | Iterable[Face], wild: Face | Iterable[Face]) -> None:
        if not isinstance(faces, Iterable):
            faces = range(1, require_between("sides", faces, 1, limits.SIDES) + 1)
        written = [_written(face) for face in require_items("faces", faces)]
        require_between("the number of faces", len(written), 1, limits.SIDES)
        if bad := [face for face in written if not face or "|" in face]:
            raise BadInput(f'A face is "{bad[0]}"; it must have a name, with no | in it.')
        self._spellings = {face.casefold(): face for face in reversed(written)}
        self.sides = Counter(self._spellings[face.casefold()] for face in written)
        wilds = wild if isinstance(wild, Iterable) and not isinstance(wild, str) else [wild]
        self.wild = {self.face(each, "The wild face is") for each in wilds}

    def face(self, name: object, place: str, advice: str = "") -> str:
        if isinstance(name, str) and name in self.sides:
            return name
        if found := self._find(_written(name)):
            return found
        faces = list(self.sides)
        shown = ", ".join(faces if len(faces) <= 20 else [*faces[:3], "…", faces[-1]])
        hint = advice and self._meant(_written(name))
        hint = hint or did_you_mean(_written(name), faces) + advice
        raise BadInput(f'{place} "{_written(name)}", but the faces are {shown}.{hint}')

    def _meant(self, name: str) -> str:
        """How a want writes a hand that has a name, or a range of faces."""
        if hand := _HANDS.get(name.casefold().removesuffix("s")):
            return f' Write "{hand}".'
        found = re.fullmatch(r"(\d{1,9})(?:\+|-(\d{1,9}))", name)
        span = range(int(found[1]), int(found[2] or 10**9) + 1) if found else range(0)
        faces = [face for face in self.sides if (n := number_on(face)) is not None and n in span]
        return (
            f" For any of several faces, write {'|'.join(faces)}." if 0 < len(faces) <= 20 else ""
        )

    def _find(self, name: str) -> str | None:
        """Despite a plural, or a number in words."""
        name = name.strip().casefold()
        stems = [name, *(re.sub(end, "", name) for end in ("['’]?s$", "es$"))]
        stems += [str(NUMBER_WORDS.index(stem)) for stem in stems if stem in NUMBER_WORDS[1:]]
        return next((self._spellings[stem] for stem in stems if stem in self._spellings), None)

    def want(self, text: str) -> Want:
        want = parse_want(text, lambda names: all(map(self._find, names.split("|"))))
        if isinstance(want, Count):
            place, forms = f'The want "{text}" names', f"\nWrite a want like {DICE_FORMS}."
            faces = (self.face(name, place, forms) for name in want.names.split("|"))
            return replace(want, names="|".join(dict.fromkeys(faces)))
        if not isinstance(want, Alike) and all(number_on(face) is None for face in self.sides):
            raise BadInput(f'The want "{text}" needs numbers, but no face is one.')
        return want


@dataclass(frozen=True)
class Goal:
    wants: tuple[Want, ...]
    any_will_do: bool

    def is_met(self, showing: Mapping[str, int]) -> bool:
        """By so many dice on each face, once every wild die has been turned."""
        return (any if self.any_will_do else all)(_meets(want, showing) for want in self.wants)

    def sees(self, face: str) -> object:
        """Faces that give the same here are as good as one."""
        counts = [want for want in self.wants if isinstance(want, Count)]
        if len(counts) < len(self.wants):
            return face
        return tuple(face in want.names.split("|") for want in counts)


def _meets(want: Want, showing: Mapping[str, int]) -> bool:
    if isinstance(want, Count):
        return sum(showing.get(face, 0) for face in want.names.split("|")) in want.amount
    if isinstance(want, Alike):
        groups = sorted(showing.values(), reverse=True) + [0] * len(want.sizes)
        return all(found >= size for found, size in zip(groups, want.sizes, strict=False))
    numbers = [(number_on(face), dice) for face, dice in showing.items() if dice]
    if isinstance(want, InARow):
        distinct = sorted({number for number, _ in numbers if number is not None})
        runs = groupby(number - place for place, number in enumerate(distinct))
        return any(len(list(run)) >= want.length for _, run in runs)
    return sum((number or 0) * dice for number, dice in numbers) in want.amount
