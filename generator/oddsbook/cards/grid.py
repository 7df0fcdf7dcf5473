"""Fit a view's table into a box. Figures grow to fill it, but never shrink: the view is split."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from oddsbook.cards.blocks import LINE, SMALL, Block, Box, block, text
from oddsbook.cards.typeface import BOLD, POINT, REGULAR, SEMIBOLD, printable, width, wrapped
from oddsbook.views.view import HALF, View, even_parts, heat

_SIZES = (14.0, 13.0, 12.0, 11.0, 10.0, 9.5, 9.0, 8.5)
_LEAST = _SIZES[-1]
_LEAST_ROW, _MOST_ROW = 3.35, 11.0
_AXES = 3.4
_CELL_PADDING, _LABEL_PADDING = 0.35, 1.4
_LEAST_LABEL = 6.0
# Names may take the width that this many columns leave.
_COLUMNS_BESIDE_NAMES = 5


@dataclass(frozen=True)
class _Measures:
    """A table at the smallest type."""

    wordy: bool
    label_width: float
    column_width: float
    labels: list[list[str]]
    headings: list[list[str]]

    @property
    def heading_height(self) -> float:
        return 0.6 + LINE * max(map(len, self.headings))

    @property
    def heights(self) -> list[float]:
        return [_LEAST_ROW + LINE * (len(lines) - 1) for lines in self.labels]


def split_to_fit(view: View, box: Box) -> list[View]:
    """The fewest parts of even size that each fit the box."""
    measures = _measure(view, box)
    most_columns = max(1, int((box.width - measures.label_width) / measures.column_width))
    room, heights = box.height - _axes_height(view) - measures.heading_height, measures.heights
    most_rows = max(1, int(room / _LEAST_ROW))
    while most_rows > 1 and any(sum(part) > room for part in even_parts(heights, most_rows)):
        most_rows -= 1
    parts = view.split(most_rows, most_columns)
    # A part is measured afresh, and its names may wrap otherwise.
    return parts if len(parts) == 1 else [fit for part in parts for fit in split_to_fit(part, box)]


def titled_table(view: View, box: Box) -> list[Block]:
    """The table, under a line that says what its rows and columns are."""
    if not view.column_title:
        return [table(view, box)]
    return [
        text(box, [f"↓ {view.row_title}"], weight=SEMIBOLD, tone="accent"),
        text(box, [f"{view.column_title} →"], weight=SEMIBOLD, tone="accent", align="right"),
        table(view, box.less(top=_AXES)),
    ]


def table(
    view: View, box: Box, *, ringed: tuple[int, int] | None = None, most_row: float = _MOST_ROW
) -> Block:
    """`view` must fit. The block is as tall as the rows need."""
    measures = _measure(view, box)
    rows, columns = len(view.rows), len(view.columns)
    spare = box.height - measures.heading_height - sum(measures.heights)
    growth = min(spare / (rows + 0.5), most_row - _LEAST_ROW)
    heights = [measures.heading_height + growth / 2, *(row + growth for row in measures.heights)]

    label_width, free = measures.label_width, box.width - measures.label_width
    slack = free - columns * measures.column_width
    label_width += slack * 0.35 if measures.wordy else slack / (columns + 1)
    column_width = (box.width - label_width) / columns

    def largest(lines: list[list[str]], room: float, pitch: float, most: float) -> float:
        widest = max(width(line, 1, BOLD) for each in lines for line in each)
        fitting = (size for size in _SIZES if size * widest <= room and size * POINT <= pitch)
        return min(most, next(fitting, _LEAST))

    figures = [[view.text(cell)] for row in view.cells for cell in row]
    size = largest(figures, column_width * 0.8, (_LEAST_ROW + growth) * 0.88, _SIZES[0])
    one_line = all(len(lines) == 1 for lines in measures.labels)
    label_size = largest(measures.labels, label_width - _LABEL_PADDING, 9, size if one_line else 9)
    heading_pitch = heights[0] / max(map(len, measures.headings)) * 0.88
    heading_size = largest(measures.headings, column_width - 0.8, heading_pitch, min(size, 11))
    widths = [label_width, *[column_width] * columns]
    return block(
        "table",
        Box(box.x, box.y, box.width, sum(heights)),
        widths=widths,
        heights=heights,
        size=size,
        label_size=min(label_size, 11),
        heading_size=heading_size,
        wordy=measures.wordy,
        corner="" if view.column_title else view.row_title,
        headings=measures.headings,
        labels=measures.labels,
        cells=[
            [(view.text(cell), isinstance(cell, str) or (cell or 0) >= HALF) for cell in row]
            for row in view.cells
        ],
        # Decimal points line up when the figures end this far from the right of their cells.
        indent=(column_width - _widest_figure(view, size)) / 2 if view.decimals else None,
        ringed=ringed,
        **_shading(view, widths, heights),
    )


def _shading(view: View, widths: list[float], heights: list[float]) -> dict[str, object]:
    """The cells of each heat colour, and the strokes of the 50% line."""
    xs, ys = list(accumulate(widths)), list(accumulate(heights))
    patches: dict[int, list[tuple[float, ...]]] = {}
    strokes = []
    for row, cells in enumerate(view.cells):
        for column, cell in enumerate(cells):
            left, top, right, bottom = xs[column], ys[row], xs[column + 1], ys[row + 1]
            if (step := heat(cell)) is not None:
                patches.setdefault(step, []).append((left, top, right, bottom))
            beside, below = view.even_line(row, column)
            strokes += [(right, top, right, bottom)] * beside
            strokes += [(left, bottom, right, bottom)] * below
    chances = any(isinstance(cell, Fraction) for row in view.cells for cell in row)
    return {"heat": sorted(patches.items()), "even_line": strokes, "striped": not chances}


def _measure(view: View, box: Box) -> _Measures:
    words = [word for column in view.columns for word in column.text.split()]
    column_width = max(
        _widest_figure(view, _LEAST) + _CELL_PADDING,
        *(width(word, _LEAST, BOLD) + 2 * _CELL_PADDING for word in words),
    )
    names = [printable(row.text) for row in view.rows]
    wordy = not all(name.isdigit() for name in names)
    weight = SEMIBOLD if wordy else BOLD
    natural = max(width(name, _LEAST, weight) for name in names) + _LABEL_PADDING
    # A hair is kept back on each side of a comparison that must survive rounding.
    most = box.width - (column_width + 0.2) * min(len(view.columns), _COLUMNS_BESIDE_NAMES)
    label_width = min(max(natural + 0.01, _LEAST_LABEL), most)
    if not view.column_title:
        label_width = max(label_width, width(view.row_title, SMALL, REGULAR) + 2 * _LABEL_PADDING)
    room = max(column_width, (box.width - label_width) / len(view.columns) * 0.6)
    return _Measures(
        wordy,
        label_width,
        column_width,
        [wrapped(name, label_width - _LABEL_PADDING, _LEAST, weight, most=2) for name in names],
        [wrapped(column.text, room, _LEAST, BOLD) for column in view.columns],
    )


def _widest_figure(view: View, size: float) -> float:
    figures = {view.text(cell) for row in view.cells for cell in row}
    return max(width(figure, size, SEMIBOLD) for figure in figures)


def _axes_height(view: View) -> float:
    return _AXES if view.column_title else 0
