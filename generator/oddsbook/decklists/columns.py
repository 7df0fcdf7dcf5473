"""Find out whether a list is a table, and which columns hold the names and the counts."""

import csv
from collections.abc import Sequence
from typing import NamedTuple

from oddsbook.decklists.entries import count_before
from oddsbook.decklists.fields import (
    COUNT_FIELDS,
    LOOSE_COUNT_FIELDS,
    NAME_FIELDS,
    field_key,
    first_present,
)
from oddsbook.decklists.names import quoted, whole_number
from oddsbook.decklists.tally import Tally
from oddsbook.decklists.zones import zone_named

_SEPARATORS = "\t,;|"
_LINES_SAMPLED = 40
_LONGEST_ROW_SAMPLED = 2_000
_NOT_COUNTS = ("id", "number", "cost", "price", "cmc", "value", "year", "power", "toughness")

_Rows = dict[int, list[str]]


class Layout(NamedTuple):
    separator: str
    first_line: int
    """Where the cards start."""
    keys: list[str]
    name_column: int
    count_column: int | None


def find_layout(lines: Sequence[str], tally: Tally) -> Layout | None:
    """The layout of a table, or None if the lines are no table."""
    sample = lines[:_LINES_SAMPLED]
    tables = {separator: _rows(sample, separator) for separator in _SEPARATORS}
    for number, line in enumerate(sample, start=1):
        for separator, rows in tables.items():
            if number in rows and (layout := _under_header(separator, rows, number, tally)):
                _note_lines_above(sample[: number - 1], tally)
                return layout
        if count_before(line.strip()[:_LONGEST_ROW_SAMPLED]):
            break
    filled = sum(bool(line.strip()) for line in sample)
    for separator, rows in tables.items():
        if 2 * len(rows) > filled and (layout := _without_header(separator, rows, tally)):
            _note_lines_above(sample[: layout.first_line - 1], tally)
            return layout
    return None


def _rows(lines: Sequence[str], separator: str) -> _Rows:
    """The lines that have two or more filled cells, by line number."""
    rows = {
        number: next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        for number, line in enumerate(lines, start=1)
        if separator in line and len(line) <= _LONGEST_ROW_SAMPLED
    }
    return {number: row for number, row in rows.items() if sum(map(bool, row)) > 1}


def _under_header(separator: str, rows: _Rows, number: int, tally: Tally) -> Layout | None:
    keys = list(map(field_key, rows[number]))
    name, count = first_present(NAME_FIELDS, keys), first_present(COUNT_FIELDS, keys)
    below = {at: row for at, row in rows.items() if at > number}
    if any(whole_number(cell) is not None for cell in rows[number]) or not (name or count):
        return None
    if not (name and count) and any(map(_is_full_header, below.values())):
        return None
    if not name:
        if len(keys) == 2 or not below:
            return None
        raise tally.fault(number, 'no column holds the card names. Call it "Name".')
    if count and keys.count(count) > 1:
        column = quoted(rows[number][keys.index(count)])
        raise tally.fault(number, f"two columns are called {column}. Rename the one not to count.")
    if not count:
        # "Name,My deck" above a plain list is no header.
        if not below:
            return None
        count = _guess_count(rows[number], below, number, tally)
    return Layout(
        separator, number + 1, keys, keys.index(name), keys.index(count) if count else None
    )


def _is_full_header(row: list[str]) -> bool:
    keys = list(map(field_key, row))
    return bool(first_present(NAME_FIELDS, keys) and first_present(COUNT_FIELDS, keys))


def _guess_count(header: list[str], below: _Rows, number: int, tally: Tally) -> str | None:
    keys = list(map(field_key, header))
    numeric = [
        at
        for at in _number_columns(below)
        if at < len(keys) and (keys[at] in LOOSE_COUNT_FIELDS or not keys[at].endswith(_NOT_COUNTS))
    ]
    if not numeric:
        tally.note(number, 'no column is called "Count", so each row is read as one copy.')
        return None
    column = quoted(header[numeric[0]])
    if len(header) > 2 and (len(numeric) > 1 or keys[numeric[0]] not in LOOSE_COUNT_FIELDS):
        fix = 'Call the column of copies "Count", or add one.'
        raise tally.fault(number, f"{column} may or may not count the copies. {fix}")
    tally.note(number, f'{column} is read as the copies. If it is not, add a column "Count".')
    return keys[numeric[0]] or None


def _without_header(separator: str, rows: _Rows, tally: Tally) -> Layout | None:
    """Three columns or more. The reader of plain lists understands two."""
    rows = {
        number: row
        for number, row in rows.items()
        if any(whole_number(cell) is not None for cell in row) or number > min(rows)
    }
    numeric = _number_columns(rows)
    if not numeric or all(sum(map(bool, row)) < 3 for row in rows.values()):
        return None
    first_line, first = min(rows), rows[min(rows)]
    texts = [at for at, cell in enumerate(first) if at not in numeric and cell.strip()]
    boards = [at for at in texts if all(zone_named("".join(r[at : at + 1])) for r in rows.values())]
    name = next((at for at in texts if at not in boards), None)
    if name is None or count_before(first[0]):
        return None
    if separator == "," and len({len(row) for row in rows.values()}) > 1:
        return None  # The commas are in names: "4,Krenko, Mob Boss".
    beside = [at for at in (name - 1, name + 1) if at in numeric]
    if len(beside) != 1 and len(numeric) != 1:
        fix = 'Add a first line that names the columns, with "Count" and "Name".'
        raise tally.fault(first_line, f"several columns may hold the counts. {fix}")
    count = (beside or numeric)[0]
    tally.note(
        first_line,
        f"no header, so column {count + 1} is read as the count and column {name + 1} as the name.",
    )
    keys = [
        "board" if at in boards else f"column{at}" for at in range(max(map(len, rows.values())))
    ]
    return Layout(separator, first_line, keys, name, count)


def _number_columns(rows: _Rows) -> list[int]:
    width = min(map(len, rows.values()), default=0)
    return [
        at for at in range(width) if all(whole_number(r[at]) is not None for r in rows.values())
    ]


def _note_lines_above(lines: Sequence[str], tally: Tally) -> None:
    for number, line in enumerate(lines, start=1):
        if line.strip(_SEPARATORS + ' "') and not line.lower().startswith(("sep=", "#")):
            tally.note(number, "above the table, so not read as cards.")
