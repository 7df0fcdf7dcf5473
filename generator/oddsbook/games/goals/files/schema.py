"""The layout of a game file: its keys, and the forms that their values may take."""

from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, PlainValidator

from oddsbook import limits
from oddsbook.errors import chosen
from oddsbook.inputs.axes import Axis, span, whole_number, whole_numbers
from oddsbook.inputs.grids import Title
from oddsbook.inputs.tomlfiles import Settings, one_line, printable_line, shown
from oddsbook.odds.decks.games import game_named
from oddsbook.odds.decks.mulligans import MULLIGANS


class WrittenGoal(NamedTuple):
    wants: tuple[str, ...]
    any: bool


def _texts(value: object, example: str) -> tuple[str, ...]:
    items = value if isinstance(value, list) else [value]
    if not items or any(type(item) not in (str, int) or not str(item).strip() for item in items):
        raise ValueError(f"is {shown(value)}; write it like {example}.")
    return tuple(map(str, items))


def _names(value: object) -> tuple[str, ...]:
    """A list, or one text with commas."""
    items = [each for each in value.split(",") if each.strip()] if isinstance(value, str) else value
    names = () if items == [] else _texts(items, '["claw", "heart"]')
    for name in names:
        if not 0 < len(one_line(name)) <= limits.GAME_NAME:
            raise ValueError(f"has {shown(name)}; allowed: 1 to {limits.GAME_NAME} characters.")
    return tuple(map(one_line, names))


def _faces(value: object) -> tuple[str, ...]:
    if type(value) is int:
        raise ValueError(f"is {shown(value)}; list the faces, or write sides = {shown(value)}.")
    if not 2 <= len(faces := _names(value)) <= limits.GAME_SIDES:
        raise ValueError(f"lists {len(faces):,}; allowed: 2 to {limits.GAME_SIDES} faces.")
    return faces


def _search_words(value: object) -> tuple[str, ...]:
    if len(words := _names(value)) > limits.GAME_SEARCH_WORDS:
        raise ValueError(f"has {len(words):,} words; the limit is {limits.GAME_SEARCH_WORDS}.")
    return words


def _about(value: object) -> str:
    if value == "" or (isinstance(value, str) and 0 < len(one_line(value)) <= limits.GAME_ABOUT):
        return one_line(str(value))
    raise ValueError(f"must be text of up to {limits.GAME_ABOUT} printable characters.")


def _goal(value: object) -> WrittenGoal:
    example = '"3 claw", ["2 claw", "2 heart"] or { any = ["3x1", "3x2"] }'
    if isinstance(value, dict) and [*value] in (["any"], ["all"]):
        return WrittenGoal(_texts(next(iter(value.values())), example), "any" in value)
    return WrittenGoal(_texts(value, example), False)


def _notation(value: object) -> str:
    if type(value) not in (str, int):
        raise ValueError(f'is {shown(value)}; write a roll in quotes, such as "4d6kh3".')
    return str(value)


def _mulligan(value: object) -> str | None:
    (name,) = chosen([value], "is", dict.fromkeys(("none", *MULLIGANS), ()))
    return None if name == "none" else name


def _numbers_as_text(value: object) -> object:
    return str(value) if type(value) is int else value


_Goal = Annotated[WrittenGoal, PlainValidator(_goal)]
_Values = Annotated[Axis, whole_numbers(-limits.SIDES, limits.SIDES)]
_Members = Annotated[tuple[str, ...], PlainValidator(lambda cards: _texts(cards, '["Mountain"]'))]


def misplaced(key: str) -> str:
    is_top = key in ("format", "title", "about", "search")
    return f" Move {key} above the first [heading]." if is_top else ""


class _Section(Settings):
    @classmethod
    def hint(cls, key: str) -> str:
        meant = super().hint("count" if key in ("dice", "number") else key)
        return misplaced(key) or meant or " If it is a goal, put the line [goals] above it."


class DiceSection(_Section):
    faces: Annotated[tuple[str, ...], PlainValidator(_faces)] = ()
    sides: Annotated[int | None, whole_number(2, limits.GAME_SIDES)] = None
    wild: Annotated[tuple[str, ...], PlainValidator(_names)] = ()
    count: Annotated[Axis, whole_numbers(1, limits.GAME_DICE)]
    rolls: Annotated[Axis, whole_numbers(1, limits.ROLLS)] = (1,)


class DeckSection(_Section):
    list: Annotated[str, printable_line(limits.NAME_LENGTH)]
    game: Annotated[str | None, PlainValidator(lambda name: game_named(name, "is"))] = None
    hand: Annotated[int | None, whole_number(0, limits.GRID_DECK)] = None
    turns: Annotated[Axis, whole_numbers(1, limits.GAME_TURNS)] = span(1, 5)
    groups: dict[str, _Members] = {}  # noqa: RUF012
    mulligan: Annotated[str | None, PlainValidator(_mulligan)] = None
    mulligans: Annotated[int, whole_number(0, limits.MULLIGANS)] = 1
    keep: _Goal | None = None


class GameFile(Settings):
    title: Annotated[Title, BeforeValidator(_numbers_as_text)] = ""
    about: Annotated[str, PlainValidator(_about)] = ""
    search: Annotated[tuple[str, ...], PlainValidator(_search_words)] = ()
    dice: DiceSection | None = None
    deck: DeckSection | None = None
    goals: dict[str, _Goal] = {}  # noqa: RUF012
    boxes: dict[str, Any] = {}  # noqa: RUF012
    bonus: Any = None
    extra: Any = None
    scoring: dict[str, Any] = {}  # noqa: RUF012
    values: dict[str, _Values] = {}  # noqa: RUF012
    rolls: dict[str, Annotated[str, PlainValidator(_notation)]] = {}  # noqa: RUF012
