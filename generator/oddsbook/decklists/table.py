"""Read the rows of a CSV, TSV or Markdown table."""

import csv
from collections.abc import Iterator, Sequence

from oddsbook.decklists.columns import Layout
from oddsbook.decklists.fields import MAIN_COUNT_FIELDS, field_key, flagged_zone, zone_of
from oddsbook.decklists.lines import heading
from oddsbook.decklists.names import quoted, tidy, whole_number
from oddsbook.decklists.tally import Tally
from oddsbook.decklists.zones import (
    COMMANDER,
    COMPANION,
    MAIN,
    SIDE,
    is_surely_zone,
    is_total,
    zone_named,
)


def read_table(lines: Sequence[str], layout: Layout, tally: Tally) -> None:
    zone = MAIN
    totals = []
    empty_row = 0
    for number, row in _rows(lines, layout, tally):
        name = row[layout.name_column]
        count = "1" if layout.count_column is None else row[layout.count_column]
        filled = [cell for cell in row if cell]
        if not filled:
            empty_row = empty_row or number
            continue
        alone = filled[0] if len(filled) == 1 else name if is_surely_zone(name) else ""
        if label := heading(tidy(alone))[0]:
            zone = zone_named(label) or (MAIN if zone in (COMMANDER, COMPANION) else zone)
            tally.note(number, f"{quoted(alone)} is read as a heading.")
        elif alone.startswith(("#", "//")):
            tally.note(number, "read as a comment.")
        elif is_total(name) or is_total(count) or (not name and is_total(filled[0])):
            totals.append((number, whole_number(count) or whole_number(name)))
            tally.note(number, "read as a total, not as a card.")
        elif field_key(name) != layout.keys[layout.name_column] or whole_number(count) is not None:
            if empty_row and zone == MAIN and tally.size(MAIN):
                fix = 'If a sideboard starts there, write "Sideboard" on it.'
                tally.note(empty_row, f"an empty row is not read as the end of the deck. {fix}")
            _add_row(number, row, layout, zone, tally)
        empty_row = 0
    if len(totals) == 1 and totals[0][1]:
        tally.check_total(totals[0][0], totals[0][1])


def _add_row(number: int, row: list[str], layout: Layout, zone: str, tally: Tally) -> None:
    if row[0].upper().startswith("SB:"):
        zone, row = SIDE, [row[0][3:], *row[1:]]
    name = row[layout.name_column]
    others = {
        key: cell
        for at, (key, cell) in enumerate(zip(layout.keys, row, strict=False))
        if cell and at not in (layout.name_column, layout.count_column)
    }
    if layout.count_column is None:
        copies = 1
    elif layout.keys[layout.count_column] in MAIN_COUNT_FIELDS:
        # Beside a column "Main", a column "Side" holds counts too.
        copies = tally.count(number, row[layout.count_column] or "0")
        for key in list(others):
            other_zone = flagged_zone(key)
            if other_zone and (other_copies := tally.count(number, others.pop(key))):
                tally.add(number, other_zone, name, other_copies)
        if not copies:
            return
    else:
        copies = tally.count(number, row[layout.count_column])
    tally.add(number, zone_of(others, number, tally) or zone, name, copies)


def _rows(lines: Sequence[str], layout: Layout, tally: Tally) -> Iterator[tuple[int, list[str]]]:
    """Each row, as wide as the header, with the line that it starts on."""
    body = (line.rstrip(" ") + "\n" for line in lines[layout.first_line - 1 :])
    reader = csv.reader(body, delimiter=layout.separator, skipinitialspace=True, strict=True)
    width = len(layout.keys)
    while True:
        number = layout.first_line + reader.line_num
        try:
            cells = next(reader, None)
        except csv.Error:
            fix = 'Close it, and write a quote inside a cell as "".'
            cause = "has a cell that is too long or a quote that is not closed"
            raise tally.fault(number, f"{quoted(lines[number - 1])} {cause}. {fix}") from None
        if cells is None:
            return
        if "-" in (content := "".join(cells)) and not content.strip(" -:"):
            continue  # The rule below a Markdown header.
        if "".join(cells[width:]).strip():
            cells = _with_name_rejoined(number, cells, layout, tally)
        yield number, [cell.strip() for cell in cells[:width]] + [""] * (width - len(cells))


def _with_name_rejoined(number: int, cells: list[str], layout: Layout, tally: Tally) -> list[str]:
    """A row with too many cells. With only a count beside it, the name must own the rest."""
    start, end = layout.name_column, layout.name_column + len(cells) - len(layout.keys) + 1
    name = f"{layout.separator} ".join(cells[start:end])
    if len(layout.keys) != 2 or any(whole_number(cell) is not None for cell in cells[start:end]):
        raise tally.fault(
            number,
            f"the row has {len(cells)} cells and the header has {len(layout.keys)}. "
            f"Put quotes around a name that holds the separator, such as {quoted(name)}.",
        )
    tally.note(number, f"{quoted(name)} is read as one name.")
    return [*cells[:start], name, *cells[end:]]
