"""A view as a CSV file of the same shape, with chances from 0 to 1."""

import csv
import io
import re
from fractions import Fraction

from oddsbook.language.names import words
from oddsbook.tables.batches import spreadsheet_text
from oddsbook.views.percent import IMPOSSIBLE
from oddsbook.views.view import Cell, View

_FILLERS = {"a", "an", "the", "of", "that", "this", "many", "is", "are", "chance", "if", "you"}
_MOST_WORDS, _LONGEST_NAME = 16, 100


def view_csv(view: View) -> str:
    # Without a byte order mark, Excel would garble a name such as Éowyn.
    file = io.StringIO()
    file.write("\N{BYTE ORDER MARK}")
    headings = [": ".join(filter(None, (view.column_title, each.text))) for each in view.columns]
    rows = [(row.text, *cells) for row, cells in zip(view.rows, view.cells, strict=True)]
    csv.writer(file).writerows(map(_field, row) for row in [(view.row_title, *headings), *rows])
    return file.getvalue()


def csv_name(page: str, view: View, number: int) -> str:
    """Name a table's download by its page, some words of its title and caption, and its number.

    The page and the number make it unique.
    """
    place = words(page.removesuffix(".md").removesuffix("/index"))
    said = words(f"{view.title} {view.caption.partition('. ')[0]}")
    telling = [word for word in dict.fromkeys(said) if word not in (*_FILLERS, *place)]
    return f"{'-'.join([*place, '-'.join(telling[:_MOST_WORDS])[:_LONGEST_NAME]])}-{number}.csv"


def _field(cell: Cell) -> float | str:
    if isinstance(cell, Fraction):
        return cell.numerator / cell.denominator
    if cell is None or cell == IMPOSSIBLE:
        return ""
    return cell if re.fullmatch("-[0-9.]+", cell) else spreadsheet_text(cell)
