"""A die of any faces, and how wants name them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from oddsbook import limits
from oddsbook.errors import BadInput, did_you_mean, integer, require_between, require_items
from oddsbook.language.conditions import parse_condition, unquoted
from oddsbook.language.faces import read_faces, stems
from oddsbook.language.finding import the_only
from oddsbook.language.wants import (
    DICE_FORMS,
    NUMBER_WORDS,
    Alike,
    Amount,
    Count,
    Different,
    InARow,
    Joined,
    Joiner,
    Total,
    Want,
    parse_want,
)

Face = str | int
_HANDS = {"full house": "3+2 alike", "straight": "run of 5"}


def _written(face: object) -> str:
    text = face if isinstance(face, str) else str(integer("a face", face, "text or a whole number"))
    return " ".join(unicodedata.normalize("NFC", text).split())


class Die:
    """A die's faces and what each shows. A face matches in any letter case."""

    def __init__(self, faces: int | Iterable[Face], wild: Face | Iterable[Face]) -> None:
        if not isinstance(faces, Iterable):
            faces = range(1, require_between("sides", faces, 1, limits.SIDES) + 1)
        written = [_written(face) for face in require_items("faces", faces)]
        require_between("the number of faces", len(written), 1, limits.SIDES)
        if bad := [face for face in written if not face or "|" in face]:
            raise BadInput(f'A face is "{bad[0]}"; it must have a name, with no | in it.')
        self._spellings = {face.casefold(): face for face in reversed(written)}
        self.sides = Counter(self._spellings[face.casefold()] for face in written)
        self.readings = read_faces(list(self.sides))
        symbols = (symbol for each in self.readings.values() for symbol in each.symbols)
        # What a want may name.
        self._names = {stems(name)[0]: name for name in (*symbols, *self.sides)}
        wilds = wild if isinstance(wild, Iterable) and not isinstance(wild, str) else [wild]
        self.wild = {self.face(each, "The wild face is") for each in wilds}

    def face(self, name: object, place: str) -> str:
        """The face that a name stands for, which may list its symbols in another order."""
        if isinstance(name, str) and name in self.sides:
            return name
        written = _written(name)
        found = self._find(written)
        if found and found in self.sides:
            return found
        shown = read_faces([*self.sides, written])[written].symbols
        for face, reading in self.readings.items():
            if reading.symbols == shown:
                return face
        raise BadInput(self._no_such(place, written) + did_you_mean(written, self.sides))

    def _no_such(self, place: str, name: str) -> str:
        faces = list(self.sides)
        shown = ", ".join(faces if len(faces) <= 20 else [*faces[:3], "…", faces[-1]])
        return f'{place} "{name}", but the faces are {shown}.'

    def _meant(self, name: str) -> str:
        """How a want writes a hand that has a name, or a range of faces."""
        if hand := _HANDS.get(name.casefold().removesuffix("s")):
            return f' Write "{hand}".'
        found = re.fullmatch(r"(\d{1,9})(?:\+|-(\d{1,9}))", name)
        span = Amount(int(found[1]), int(found[2]) if found[2] else None) if found else ()
        numbers = {face: each.number for face, each in self.readings.items()}
        faces = [face for face, number in numbers.items() if number is not None and number in span]
        return (
            f" For any of several faces, write {'|'.join(faces)}." if 0 < len(faces) <= 20 else ""
        )

    def _find(self, name: str) -> str | None:
        """The face or symbol of this name, or else the only one despite a plural or a word."""
        if name in self.sides:
            return name
        exact, *others = stems(unquoted(name))
        if exact in self._names:
            return self._names[exact]
        others += [str(NUMBER_WORDS.index(x)) for x in (exact, *others) if x in NUMBER_WORDS[1:]]
        others += [exact + "s", exact + "es"]
        found = list(dict.fromkeys(self._names[stem] for stem in others if stem in self._names))
        return the_only(name, found) if found else None

    def want(self, text: str) -> Want:
        """Read a want, or several that are joined."""
        return parse_condition(text, self)

    def single(self, text: str) -> Want:
        want = parse_want(text, self.knows)
        match want:
            case Different(names=""):
                return want
            case Count() | Different():
                names = (self._wanted(name.strip(), text) for name in want.names.split("|"))
                return replace(want, names="|".join(dict.fromkeys(names)))
            case InARow() | Total():
                self._require_numbers(text)
                return want
            case Alike():
                return want
            case _:
                assert_never(want)

    def joined(self, how: Joiner, parts: tuple[Want, ...]) -> Want:
        return Joined(how, parts)

    def has_upper_limit(self, want: Want) -> bool:
        """Say whether a further die could spoil a want, as a negative one can spoil a sum."""
        if isinstance(want, Joined):
            return any(map(self.has_upper_limit, want.parts))
        if isinstance(want, Total) and any(
            (each.number or 0) < 0 for each in self.readings.values()
        ):
            return True
        return isinstance(want, Count | Total) and want.amount.most is not None

    def knows(self, names: str) -> bool:
        return all(map(self._find, names.split("|")))

    def _wanted(self, name: str, want: str) -> str:
        if found := self._find(name):
            return found
        hint = self._meant(name)
        hint = hint or f"{did_you_mean(name, self.sides)}\nWrite a want like {DICE_FORMS}."
        raise BadInput(self._no_such(f'The want "{want}" names', name) + hint)

    def _require_numbers(self, want: str) -> None:
        for face, reading in self.readings.items():
            if reading.is_doubtful and face not in self.wild:
                raise BadInput(
                    f'The want "{want}" needs numbers, and the face "{face}" may be meant as one. '
                    'Write it like 0, -1, 1.5 or "3+star", or give it a name with no digit.'
                )
        if all(reading.number is None for reading in self.readings.values()):
            raise BadInput(f'The want "{want}" needs numbers, but no face is one.')

    def counts_toward(self, want: Count) -> dict[str, int]:
        """How much each face adds to a count: its symbols that are named, or 1 if it is itself."""
        names = want.names.split("|")
        found = {
            face: sum(reading.symbols.get(name, 0) for name in names) or int(face in names)
            for face, reading in self.readings.items()
        }
        return {face: count for face, count in found.items() if count}
