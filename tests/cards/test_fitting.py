"""Any text and any table fit the room that they are given."""

from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook.cards.elements import Box
from oddsbook.cards.table import split_to_fit, titled_table
from oddsbook.cards.typeface import missing, printable, width, wrapped
from oddsbook.views.view import View, cells_of, labels


@given(st.text(max_size=120), st.floats(10, 60), st.integers(1, 3))
def test_wrapped_lines_fit_and_show_any_loss(words, room, most):
    lines = wrapped(words, room, 8.5, most=most)
    assert len(lines) <= most
    assert all(width(line, 8.5) <= room + 1e-9 and not missing(line) for line in lines)
    whole = "".join(lines).replace(" ", "") == printable(words).replace(" ", "")
    assert whole or "…" in lines[-1]


@settings(max_examples=40)
@given(st.lists(st.text(min_size=1, max_size=60), min_size=1, max_size=35), st.integers(1, 25))
def test_parts_fit_and_hold_every_cell_once(names, columns):
    rows = labels(range(len(names)), text=names.__getitem__)
    grid = cells_of(rows, labels(range(columns)), lambda row, at: Fraction(row + at, 60))
    words = dict.fromkeys(("title", "caption", "row_title", "column_title"), "A")
    view, box = View(**words, **grid, reading="", table=None), Box(0, 0, 56, 58)
    parts = split_to_fit(view, box)
    cells = [(row.key, at.key) for part in parts for row in part.rows for at in part.columns]
    assert sorted(cells) == [(row, at) for row in range(len(names)) for at in range(columns)]
    for part in parts:
        table = titled_table(part, box)[-1]
        assert table["y"] + table["height"] <= box.height + 1e-6
        assert sum(table["widths"]) <= box.width + 1e-6
        assert table["size"] >= 8.5
        for row in table["cells"]:
            for (figure, _), room in zip(row, table["widths"][1:], strict=True):
                assert width(figure, table["size"], 600) < room
