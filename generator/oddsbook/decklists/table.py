"""Read a CSV, TSV or Markdown table."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oddsbook.decklists.collector import Collector
from oddsbook.decklists.entries import count_before
from oddsbook.decklists.fields import COUNT_FIELDS, NAME_FIELDS, add_record, first_present
from oddsbook.decklists.lines import known_heading
from oddsbook.decklists.zones import COMMANDER, COMPANION, MAIN, SIDE, WORDS, sure_zone, zone_named
from oddsbook.language.names import bare_label, label_key, quoted, tidy, whole_number

_SEPARATORS = "\t,;|"
_LINES_SAMPLED = 40
_LONGEST_ROW_SAMPLED = 2_000


class _Start(NamedTuple):
    line: int
    separator: str
    header: list[str]
    """Empty if the table has none."""
    rows: list[list[str]]


def find_table(text: str) -> _Start | None:
    """A header above the first card, or else three columns. Two are read as plain text."""
    sample = [line[:_LONGEST_ROW_SAMPLED] for line in text.split("\n")[:_LINES_SAMPLED]]
    first_card = next((at for at, line in enumerate(sample, 1) if count_before(line.strip())), 99)
    headed, bare = [], []
    for separator in _SEPARATORS:
        split = (next(csv.reader([x], delimiter=separator, skipinitialspace=True)) for x in sample)
        rows = {at: row for at, row in enumerate(split, 1) if sum(map(bool, row)) > 1}
        is_mostly_rows = 2 * len(rows) > sum(bool(line.strip()) for line in sample)
        for at, row in rows.items():
            below = [other for number, other in rows.items() if number > at]
            if at > first_card or any(whole_number(cell) is not None for cell in row):
                if is_mostly_rows and _are_columns([row, *below], separator):
                    bare.append(_Start(at, separator, [], [row, *below]))
                break
            headed.append(_Start(at, separator, row, below))
    # Of "Name,My deck" and "Count,Name" below it, the fuller is the header.
    headed = sorted(filter(_known_columns, headed), key=lambda x: (-_known_columns(x), x.line))
    return next(iter(headed + bare), None)


def _known_columns(start: _Start) -> int:
    keys = list(map(label_key, start.header))
    if first_present(NAME_FIELDS, keys):
        return 2 if first_present(COUNT_FIELDS, keys) else int(bool(start.rows))
    return int(bool(first_present(COUNT_FIELDS, keys) and len(keys) > 2 and start.rows))


def _are_columns(rows: list[list[str]], separator: str) -> bool:
    has_commas_in_names = separator == "," and len(set(map(len, rows))) > 1
    has_three = any(sum(map(bool, row)) > 2 for row in rows)
    is_plain = has_commas_in_names or count_before(rows[0][0])
    return has_three and bool(_numeric(rows)) and not is_plain


def _numeric(rows: list[list[str]]) -> list[int]:
    columns = enumerate(zip(*rows, strict=False))
    return [at for at, cells in columns if all(whole_number(cell) is not None for cell in cells)]


def _keys_by_header(start: _Start, collector: Collector) -> list[str]:
    keys = list(map(label_key, start.header))
    if not first_present(NAME_FIELDS, keys):
        raise collector.fault(start.line, 'no column holds the card names. Call it "Name".')
    if (count := first_present(COUNT_FIELDS, keys)) and keys.count(count) > 1:
        column = quoted(start.header[keys.index(count)])
        raise collector.fault(start.line, f"two columns are called {column}. Rename one.")
    loose, never = WORDS["loose_count_fields"], tuple(WORDS["never_count_endings"])
    numeric = [at for at in _numeric(start.rows) if at < len(keys)]
    likely = [at for at in numeric if keys[at] in loose or not keys[at].endswith(never)]
    if likely and not count:
        column, fix = quoted(start.header[likely[0]]), 'Call the column of copies "Count".'
        if len(keys) > 2 and (len(likely) > 1 or keys[likely[0]] not in loose):
            raise collector.fault(start.line, f"{column} may or may not count the copies. {fix}")
        collector.note(start.line, f"{column} is read as the copies. {fix}")
        keys[likely[0]] = "count"
    return keys


def _keys_by_content(start: _Start, collector: Collector) -> list[str]:
    """The first column of text holds the names, and the numbers beside it count them."""
    keys = [f"column{at}" for at in range(max(map(len, start.rows)))]
    numeric, texts = _numeric(start.rows), []
    for at, cells in enumerate(zip(*start.rows, strict=False)):
        if all(map(zone_named, cells)):
            keys[at] = "board"
        elif at not in numeric and cells[0].strip():
            texts.append(at)
    counts = [at for at in numeric if texts and abs(at - texts[0]) == 1] or numeric
    if not texts or len(counts) > 1:
        fix = 'Add a first line that names the columns, with "Count" and "Name".'
        raise collector.fault(start.line, f"several columns may hold the counts. {fix}")
    keys[counts[0]], keys[texts[0]] = "count", "name"
    reading = f"column {counts[0] + 1} is read as the count and column {texts[0] + 1} as the name"
    collector.note(start.line, f"no header, so {reading}.")
    return keys


def read_table(text: str, collector: Collector) -> None:
    lines, start = text.split("\n"), find_table(text)
    if start is None:
        raise collector.fault(1, 'no table starts here. Add a first line such as "Count,Name".')
    for number, line in enumerate(lines[: start.line - 1], start=1):
        if line.strip(_SEPARATORS + ' "') and not line.lower().startswith(("sep=", "#")):
            collector.note(number, "above the table, so not read as cards.")
    keys = _keys_by_header(start, collector) if start.header else _keys_by_content(start, collector)
    name_key = first_present(NAME_FIELDS, keys)
    zone, heading, empty_row, totals = MAIN, "", 0, []
    for number, row in _rows(lines, start, keys, collector):
        is_side = row[0].upper().startswith("SB:")
        row[0] = row[0][3:] if is_side else row[0]
        fields = {key: row[keys.index(key)] for key in keys}
        name, count = fields[name_key], fields.get(first_present(COUNT_FIELDS, keys), "")
        filled = [cell for cell in row if cell]
        if not filled:
            empty_row = empty_row or number
            continue
        alone = filled[0] if len(filled) == 1 else name if sure_zone(name) else ""
        if (label := known_heading(tidy(alone))[0]) or collector.leaves_out(bare_label(alone)):
            zone = zone_named(label) or (MAIN if zone in (COMMANDER, COMPANION) else zone)
            heading = bare_label(alone)
            collector.note(number, f"{quoted(alone)} is read as a heading.")
        elif alone.startswith(("#", "//")):
            collector.note(number, "read as a comment.")
        elif label_key(name or filled[0]) in WORDS["totals"] or label_key(count) in WORDS["totals"]:
            totals.append((number, whole_number(count) or whole_number(name)))
            collector.note(number, "read as a total, not as a card.")
        elif label_key(name) != name_key or whole_number(count) is not None:
            if empty_row and zone == MAIN and collector.listings:
                fix = 'If a sideboard starts there, write "Sideboard" on it.'
                collector.note(empty_row, f"an empty row is not read as the end of the deck. {fix}")
            add_record(number, fields, SIDE if is_side else zone, heading, collector)
        empty_row = 0
    collector.check_totals(totals)


def _rows(
    lines: Sequence[str], start: _Start, keys: list[str], collector: Collector
) -> Iterator[tuple[int, list[str]]]:
    """Each row, as wide as the header, with the line that it starts on."""
    number = first = start.line + bool(start.header)
    body = (line + "\n" for line in lines[first - 1 :])
    reader = csv.reader(body, delimiter=start.separator, skipinitialspace=True, strict=True)
    at, width = keys.index(first_present(NAME_FIELDS, keys)), len(keys)
    try:
        for cells in reader:
            if "".join(cells[width:]).strip():
                # With only a count beside it, the name must own the cells that are too many.
                parts = cells[at : at + len(cells) - width + 1]
                name = f"{start.separator} ".join(parts)
                if width != 2 or any(whole_number(cell) is not None for cell in parts):
                    cause = f"the row has {len(cells)} cells and the header has {width}"
                    raise collector.fault(number, f"{cause}. Put {quoted(name)} in quotes.")
                collector.note(number, f"{quoted(name)} is read as one name.")
                cells[at : at + len(parts)] = [name]
            if not re.fullmatch("[ :]*-[ :-]*", "".join(cells)):  # Markdown's rule.
                yield number, [cell.strip() for cell in cells[:width]] + [""] * (width - len(cells))
            number = first + reader.line_num
    except csv.Error:
        cause = "has a cell that is too long or a quote that is not closed"
        fix = 'Close it, and write a quote inside a cell as "".'
        raise collector.fault(number, f"{quoted(lines[number - 1])} {cause}. {fix}") from None
