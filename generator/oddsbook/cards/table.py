"""Fit a view's table into a box. Figures grow to fill it, but never shrink: the view is split."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from oddsbook.cards.elements import LINE, Box, Element, element, text
from oddsbook.cards.typeface import BOLD, POINT, SEMIBOLD, printable, width, wrapped
from oddsbook.views.view import Cell, View, even_parts, heat, is_likely

_SIZES = (14.0, 13.0, 12.0, 11.0, 10.0, 9.5, 9.0, 8.5)
_LEAST, _MOST_LABEL = _SIZES[-1], 11.0
_LEAST_ROW, _MOST_ROW = 3.35, 11.0
_MOST_FOLDED_ROW = 6.0
_AXES = 3.4
_CELL_PADDING, _LABEL_PADDING = 0.5, 1.5
_LEAST_LABEL = 5.6
# Figures grow only while they keep this much space beside them, in ems.
_AIR = 0.55
# Names may take the width that this many columns leave, with a millimetre to spare in each.
_COLUMNS_BESIDE_NAMES = 5
# Kept in hand wherever a length is compared with itself after rounding.
_HAIR = 0.01


@dataclass(frozen=True)
class _Measures:
    """A table at the smallest type. `figures` has the width of each column's widest, at 1 pt."""

    wordy: bool
    label_width: float
    widths: list[float]
    figures: list[float]
    labels: list[list[str]]
    headings: list[list[str]]

    @property
    def heading_height(self) -> float:
        return 0.6 + LINE * max(map(len, self.headings))

    @property
    def heights(self) -> list[float]:
        return [_LEAST_ROW + LINE * (len(lines) - 1) for lines in self.labels]

    def airy_widths(self, size: float) -> list[float]:
        """What each column needs for figures of this size to have air beside them."""
        pairs = zip(self.widths, self.figures, strict=True)
        return [max(least, size * (figure + _AIR * POINT)) for least, figure in pairs]


def split_to_fit(view: View, box: Box) -> list[View]:
    """The fewest parts of even size that each fit the box."""
    measures = _measure(view, box)
    room = box.height - (_AXES if view.column_title else 0) - measures.heading_height
    parts = view.split(
        _most_that_fit(measures.heights, room),
        _most_that_fit(measures.widths, box.width - measures.label_width),
    )
    # A part is measured afresh, and its names may wrap otherwise.
    return parts if len(parts) == 1 else [fit for part in parts for fit in split_to_fit(part, box)]


def titled_table(
    view: View, box: Box, *, ringed: tuple[int, int] | None = None, most_row: float = _MOST_ROW
) -> list[Element]:
    """A view that fits, under a line that says what its rows and columns are."""
    if not view.column_title:
        return [_table(view, box, ringed, most_row)]
    return [
        text(box, [f"↓ {view.row_title}"], weight=SEMIBOLD, tone="accent"),
        text(box, [f"{view.column_title} →"], weight=SEMIBOLD, tone="accent", align="right"),
        _table(view, box.less(top=_AXES), ringed, most_row),
    ]


def folded_table(folds: list[tuple[View, Box]]) -> list[Element]:
    """The parts of a long table side by side, all with rows of one height and type of one size."""
    most_row = min(_table(*fold, None, _MOST_FOLDED_ROW)["heights"][1] for fold in folds)
    tables = [_table(*fold, None, most_row) for fold in folds]
    sizes = {
        key: min(table[key] for table in tables) for key in ("size", "label_size", "heading_size")
    }
    return [table | sizes for table in tables]


def _table(view: View, box: Box, ringed: tuple[int, int] | None, most_row: float) -> Element:
    """Start from the smallest type, share out the spare room, and then let the type grow."""
    measures = _measure(view, box)
    spare = box.height - measures.heading_height - sum(measures.heights)
    growth = min(spare / (len(view.rows) + 0.5), most_row - _LEAST_ROW)
    heights = [measures.heading_height + growth / 2, *(row + growth for row in measures.heights)]
    size, label_width, widths = _columns(measures, box.width, _LEAST_ROW + growth)
    label_weight = SEMIBOLD if measures.wordy else BOLD
    corner = "" if view.column_title else view.row_title
    labels = [*measures.labels, [corner]] if corner else measures.labels
    label_rooms = [label_width - _LABEL_PADDING] * len(labels)
    return element(
        "table",
        Box(box.x, box.y, box.width, sum(heights)),
        widths=[label_width, *widths],
        heights=heights,
        size=size,
        label_size=_label_size(labels, label_rooms, label_weight, size),
        heading_size=_label_size(measures.headings, [room - 1 for room in widths], BOLD, size),
        wordy=measures.wordy,
        corner=corner,
        headings=measures.headings,
        labels=measures.labels,
        cells=[[(view.text(cell), _is_bold(cell)) for cell in row] for row in view.cells],
        # Decimal points line up when the figures end this far from the right of their cells.
        indents=[
            (room - size * figure) / 2 - _HAIR
            for room, figure in zip(widths, measures.figures, strict=True)
            if view.decimals
        ],
        ringed=ringed,
        **_shading(view, [label_width, *widths], heights),
    )


def _columns(
    measures: _Measures, room: float, row_height: float
) -> tuple[float, float, list[float]]:
    """The size of the figures, the width of the row labels, and that of each other column."""
    slack = room - measures.label_width - sum(measures.airy_widths(_LEAST))
    if slack < 0:
        air = (room - measures.label_width - sum(measures.widths)) / len(measures.widths)
        return _LEAST, measures.label_width, [least + air for least in measures.widths]
    label_width = measures.label_width + slack * (0.4 if measures.wordy else 0.12)
    free = room - label_width
    size = _largest_size(
        lambda size: size * POINT <= 0.86 * row_height and sum(measures.airy_widths(size)) <= free
    )
    return size, label_width, _levelled(measures.airy_widths(size), free)


def _label_size(labels: list[list[str]], rooms: list[float], weight: int, figures: float) -> float:
    """Labels grow with the figures as far as each has room, unless one takes several lines."""
    if any(len(lines) != 1 for lines in labels):
        return _LEAST
    fitting = (room / width(line, 1, weight) for (line,), room in zip(labels, rooms, strict=True))
    most = min(figures, _MOST_LABEL, *fitting)
    return _largest_size(lambda size: size <= most)


def _largest_size(fits: Callable[[float], bool]) -> float:
    return next(filter(fits, _SIZES), _LEAST)


def _shading(view: View, widths: list[float], heights: list[float]) -> dict[str, object]:
    """The cells of each heat colour, and the strokes of the 50% line."""
    xs, ys = ([round(edge, 3) for edge in accumulate(side)] for side in (widths, heights))
    patches: dict[int, list[tuple[float, ...]]] = {}
    strokes = []
    for row, cells in enumerate(view.cells):
        for column, cell in enumerate(cells):
            left, top, right, bottom = xs[column], ys[row], xs[column + 1], ys[row + 1]
            if (step := heat(cell)) is not None:
                boxes = patches.setdefault(step, [])
                # Neighbours of one colour are joined, since each patch costs Typst five steps.
                joins = boxes and boxes[-1][2:] == (left, bottom)
                boxes.append((boxes.pop()[0] if joins else left, top, right, bottom))
            beside, below = view.even_line(row, column)
            if beside:
                strokes.append((right, top, right, bottom))
            if below:
                strokes.append((left, bottom, right, bottom))
    return {"heat": sorted(patches.items()), "even_line": strokes, "striped": not view.has_chances}


def _measure(view: View, box: Box) -> _Measures:
    figures = [
        max(width(figure, 1, SEMIBOLD) for figure in set(map(view.text, column)))
        for column in zip(*view.cells, strict=True)
    ]
    words = [max(width(word, 1, BOLD) for word in column.text.split()) for column in view.columns]
    widths = [_LEAST * max(pair) + _CELL_PADDING for pair in zip(figures, words, strict=True)]

    names = [printable(row.text) for row in view.rows]
    wordy = not all(name.isdigit() for name in names)
    weight = SEMIBOLD if wordy else BOLD
    corner = "" if view.column_title else view.row_title
    natural = max(width(name, _LEAST, weight) for name in (*names, corner)) + _LABEL_PADDING
    most = box.width - sum(least + 1 for least in sorted(widths)[-_COLUMNS_BESIDE_NAMES:])
    # Beside wide columns the names keep a third, and the view is split instead.
    label_width = min(max(natural + _HAIR, _LEAST_LABEL), max(most, box.width / 3))

    slack = max(0, box.width - label_width - sum(widths)) / len(widths)
    headings = [
        wrapped(column.text, least + slack / 2, _LEAST, BOLD)
        for column, least in zip(view.columns, widths, strict=True)
    ]
    widths = [
        max(least, *(width(line, _LEAST, BOLD) + _HAIR for line in lines))
        for least, lines in zip(widths, headings, strict=True)
    ]
    labels = [wrapped(name, label_width - _LABEL_PADDING, _LEAST, weight, most=2) for name in names]
    return _Measures(wordy, label_width, widths, figures, labels, headings)


def _most_that_fit(lengths: list[float], room: float) -> int:
    most = min(len(lengths), max(1, int(room / min(lengths) + _HAIR)))
    while most > 1 and any(sum(part) > room for part in even_parts(lengths, most)):
        most -= 1
    return most


def _levelled(needs: list[float], total: float) -> list[float]:
    """Widths that add up to `total`, and are as equal as their needs allow.

    >>> _levelled([5, 1, 2], 11), _levelled([5, 1, 2], 18)
    ([5, 3.0, 3.0], [6.0, 6.0, 6.0])
    """
    widest_first = sorted(needs, reverse=True)
    level = min((total - sum(widest_first[:at])) / (len(needs) - at) for at in range(len(needs)))
    return [max(need, level) for need in needs]


def _is_bold(cell: Cell) -> bool:
    """Weight marks the likely side, so that it shows without colour."""
    return is_likely(cell) if isinstance(cell, Fraction) else bool(cell)
