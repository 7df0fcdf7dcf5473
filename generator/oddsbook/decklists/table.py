"""Read the rows of a CSV, TSV or Markdown table."""

import csv
from collections.abc import Iterator, Sequence

from oddsbook.decklists.columns import Layout
from oddsbook.decklists.fields import MAIN_COUNT_FIELDS, field_key, flagged_zone, zone_of
from oddsbook.decklists.lines import heading
from oddsbook.decklists.names import quoted, tidy, whole_number
from oddsbook.decklists.tally import Tally
from oddsbook.decklists.zones import COMMANDER, COMPANION, MAIN, is_total, zone_named


def read_table(lines: Sequence[str], layout: Layout, tally: Tally) -> None:
    zone = MAIN
    totals = []
    for number, row in _filled_rows(lines, layout, tally):
        name = row[layout.name_column]
        count = "1" if layout.count_column is None else row[layout.count_column]
        filled = [cell for cell in row if cell]
        label = heading(tidy(filled[0]))[0] if len(filled) == 1 else ""
        if label:
            zone = zone_named(label) or (MAIN if zone in (COMMANDER, COMPANION) else zone)
            tally.note(number, f"{quoted(filled[0])} is read as a heading.")
        elif is_total(name) or is_total(count) or (not name and is_total(filled[0])):
            totals.append((number, whole_number(count) or whole_number(name)))
            tally.note(number, "read as a total, not as a card.")
        elif field_key(name) != layout.keys[layout.name_column] or whole_number(count) is not None:
            _add_row(number, row, layout, zone, tally)
    if len(totals) == 1 and totals[0][1]:
        tally.check_total(totals[0][0], totals[0][1])


def _add_row(number: int, row: list[str], layout: Layout, zone: str, tally: Tally) -> None:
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


def _filled_rows(
    lines: Sequence[str], layout: Layout, tally: Tally
) -> Iterator[tuple[int, list[str]]]:
    """Each row that says something, as wide as the header, with the line that it starts on."""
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
        if not "".join(cells).strip(" \t-:") or cells[0].startswith(("# ", "// ")):
            continue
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
