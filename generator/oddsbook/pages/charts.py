"""Curve charts as inline SVG, whose colours follow the page's light or dark scheme."""

import io
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from oddsbook.views.view import View
from oddsbook.views.words import abridged

# Drawn in stand-in colours, which are then swapped for the style sheet's variables.
_INK, _RULE = "#010101", "#020202"
_LINES = tuple(f"#10000{number}" for number in range(6))
_VARIABLES = {
    _INK: "var(--soft)",
    _RULE: "var(--rule)",
    **{colour: f"var(--line-{number})" for number, colour in enumerate(_LINES)},
}
_MARKERS = "osD^vX"
MOST_LINES, _LONGEST_NAME = len(_LINES), 25
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "oddsbook",
    "font.size": 10,
    "text.parse_math": False,
    "text.color": _INK,
    "axes.labelcolor": _INK,
    "axes.edgecolor": _RULE,
    "xtick.labelcolor": _INK,
    "ytick.labelcolor": _INK,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "grid.color": _RULE,
}


@dataclass(frozen=True)
class Curve:
    name: str
    x: Sequence[float]
    percent: Sequence[float]


@dataclass(frozen=True)
class Chart:
    title: str
    caption: str
    x_title: str
    lines: Sequence[Curve]
    y_title: str = "Chance"
    diagonal: bool = False


def chart_of(view: View, *, title: str = "", name: str = "{}") -> Chart:
    """A line for each of a view's first columns, along its rows."""
    lines = []
    for at, column in enumerate(view.columns[:MOST_LINES]):
        points = [
            (row.key, 100 * float(cell))
            for row, cells in zip(view.rows, view.cells, strict=True)
            if isinstance(cell := cells[at], Fraction)
        ]
        lines.append(
            Curve(name.format(column.text), [x for x, _ in points], [y for _, y in points])
        )
    return Chart(title or view.title, view.caption, view.row_title, lines)


def svg(chart: Chart) -> Markup:
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    # From the defaults, so that a user's own matplotlibrc changes nothing.
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)  # type: ignore[arg-type]
        # The browser sets the text, so a letter that matplotlib's font lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        names = [abridged(line.name, _LONGEST_NAME) for line in chart.lines[:MOST_LINES]]
        columns = min(3 if len(names) != 4 else 4, 62 // (max(map(len, names)) + 6))
        height = 3.1 + 0.19 * max(0, -(-len(names) // columns) - 2)
        figure = Figure(figsize=(4.4, height))
        axes = figure.add_axes((0.165, 0.135 * 3.1 / height, 0.81, 0.73 * 3.1 / height))
        if chart.diagonal:
            axes.plot([0, 100], [0, 100], color=_INK, linewidth=0.8, linestyle=":")
        for line, colour, marker in zip(chart.lines, _LINES, _MARKERS, strict=False):
            style = {"markersize": 4, "markevery": max(1, len(line.x) // 12), "linewidth": 1.7}
            axes.plot(line.x, line.percent, color=colour, marker=marker, **style)  # type: ignore[arg-type]
        axes.set(xlabel=chart.x_title, ylabel=chart.y_title, ylim=(-3, 103))
        axes.set_yticks(range(0, 101, 25), [f"{share}%" for share in range(0, 101, 25)])
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
        axes.grid(axis="y")
        axes.spines[:].set_visible(False)
        figure.legend(
            axes.lines[-len(names) :],
            names,
            loc="upper center",
            ncols=columns,
            frameon=False,
            borderaxespad=0,
            borderpad=0,
            columnspacing=1.2,
            handletextpad=0.4,
            labelspacing=0.3,
        )
        text = io.StringIO()
        figure.savefig(text, format="svg", transparent=True)
    return Markup(_for_inlining(text.getvalue()))


def _for_inlining(text: str) -> str:
    box = re.findall(r'viewBox="[^"]+"', text)[0]
    body = text[text.index('<g id="figure_1"') :]
    body = re.sub(r'<g id="[^"]*"', "<g", body)
    body = re.sub("<[^>]*>", lambda tag: re.sub(r'font(-family)?:[^;"]*;? ?', "", tag[0]), body)
    for colour, variable in _VARIABLES.items():
        body = re.sub(f"{colour}(?=[^<>]*>)", variable, body)
    return f'<svg {box} aria-hidden="true">{" ".join(body.split())}'
