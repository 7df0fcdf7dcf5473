"""A view as heat-mapped HTML tables, each narrow enough for a phone."""

from functools import lru_cache

from markupsafe import Markup, escape

from oddsbook.views.view import View, heat

# The figures that fit across 390 px, by decimal places.
_MOST_COLUMNS = {0: 11, 1: 7}
_LONG_LABEL = 6


def has_long_labels(view: View) -> bool:
    return any(len(row.text) > _LONG_LABEL for row in view.rows)


def phone_parts(view: View) -> list[View]:
    """The view, split by columns. Rows that say nothing in one part are left to the others."""
    most = _MOST_COLUMNS.get(view.decimals, 5)
    if has_long_labels(view):
        most = 7 if view.decimals == 0 else 4
    parts = view.split(len(view.rows), most)
    if len(parts) > 1 and view.has_even_line and not has_long_labels(view):
        return [part.trimmed(rows=True) for part in parts]
    return parts


def row_cells(view: View, row: int, marked_column: int | None) -> Markup:
    """Built here, not in the template, because a site has some hundred thousand cells."""
    cells = (
        _cell(view.text(cell), heat(cell), *view.even_line(row, column), column == marked_column)
        for column, cell in enumerate(view.cells[row])
    )
    return Markup("".join(cells))


@lru_cache(maxsize=8192)
def _cell(text: str, level: int | None, right: bool, below: bool, is_marked: bool) -> str:
    wanted = {
        f"h{level}": level is not None,
        "edge-right": right,
        "edge-below": below,
        "marked": is_marked,
    }
    classes = " ".join(name for name in wanted if wanted[name])
    opening = f'<td class="{classes}">' if classes else "<td>"
    return f"{opening}{escape(text)}</td>"
