"""Read a PDF back: its runs of text with their places, and its tables by their tags."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import pdfplumber
from pdfminer.layout import LTChar, LTCurve, LTLine
from pypdf import PdfReader

MM = 72 / 25.4

# The cards that have a second table on the back.
TWO_SIDED = re.compile(
    r"draws-[468]0-lands"
    r"|game-(small-red|d10-pools|wild-die|pig|farkle-300|risk|attack-damage|.*--points|.*--copies)"
)


@dataclass
class Run:
    """Unbroken text on one line. Lengths are mm from the top left; the size is in points."""

    text: str
    size: float
    left: float
    top: float
    right: float
    bottom: float
    tag: int | None

    def inside(self, left, top, right, bottom):
        return (
            left <= self.left and self.right <= right and top <= self.top <= self.bottom <= bottom
        )


@dataclass
class Page:
    width: float
    height: float
    runs: list[Run]
    # Straight strokes, as (left, top, right, bottom, thickness in points).
    strokes: list[tuple[float, ...]]
    # Filled shapes, as (left, top, right, bottom).
    fills: list[tuple[float, ...]]
    has_colour: bool

    @property
    def text(self):
        return " ".join(run.text for run in self.runs)

    def overlaps(self):
        return [
            (one.text, other.text)
            for one, other in combinations(self.runs, 2)
            if min(one.bottom, other.bottom) - max(one.top, other.top) > 0
            and min(one.right, other.right) - max(one.left, other.left) > 0.05
        ]

    def outside(self, margin):
        area = (margin, margin, self.width - margin, self.height - margin)
        return [run.text for run in self.runs if not run.inside(*area)]


@cache
def read_pages(path):
    with pdfplumber.open(path) as pdf:
        return [_page(page) for page in pdf.pages]


def read_tables(path):
    """For each page, its tables. A table is rows of cells, and a cell is its runs."""
    reader, pages = PdfReader(path), read_pages(path)
    numbers = {page.indirect_reference.idnum: at for at, page in enumerate(reader.pages)}
    tables = [[] for _ in pages]
    for table in _tagged(reader.root_object["/StructTreeRoot"], {"/Table"}):
        rows = [
            [list(_marks(cell)) for cell in _tagged(row, {"/TH", "/TD"})]
            for row in _tagged(table, {"/TR"})
        ]
        at = numbers[rows[1][0][0][0]]
        by_tag = {}
        for run in pages[at].runs:
            by_tag.setdefault(run.tag, []).append(run)
        tables[at].append(
            [
                [[run for _, tag in cell for run in by_tag.get(tag, [])] for cell in row]
                for row in rows
            ]
        )
    return tables


def cell_text(cell):
    return " ".join(run.text for run in cell)


def crop_marks(page):
    """The places of the cuts, from the marks to the left of the cards and above them."""
    marks = [line for line in page.strokes if 4 < line[2] - line[0] + line[3] - line[1] < 5]
    xs = sorted(
        x for x, top, right, _, _ in marks if x == right and top < min(y for _, y, *_ in marks) + 1
    )
    ys = sorted(
        y for left, y, _, bottom, _ in marks if y == bottom and left < min(x for x, *_ in marks) + 1
    )
    return xs, ys


def _children(element):
    children = element.get("/K", [])
    return [
        child.get_object() for child in (children if isinstance(children, list) else [children])
    ]


def _tagged(element, tags):
    for child in _children(element):
        if isinstance(child, dict):
            yield from [child] if child.get("/S") in tags else _tagged(child, tags)


def _marks(element):
    for child in _children(element):
        if isinstance(child, int):
            yield element.raw_get("/Pg").idnum, child
        else:
            yield from _marks(child)


def _page(page):
    """From pdfplumber's raw layout, which takes half as long as its dictionaries."""
    items = list(page.layout)
    chars = [item for item in items if isinstance(item, LTChar)]
    fills = [item for item in items if isinstance(item, LTCurve) and item.fill]
    paints = {char.graphicstate.ncolor for char in chars} | {
        fill.non_stroking_color for fill in fills
    }

    def bounds(shape):
        sides = (shape.x0, page.height - shape.y1, shape.x1, page.height - shape.y0)
        return tuple(side / MM for side in sides)

    return Page(
        page.width / MM,
        page.height / MM,
        _runs(chars, page.height),
        [(*bounds(item), item.linewidth) for item in items if isinstance(item, LTLine)],
        list(map(bounds, fills)),
        any(isinstance(paint, tuple) and len(set(paint)) > 1 for paint in paints),
    )


def _runs(chars, page_height):
    runs = []
    for char in chars:
        # From the tops of the ascenders to the feet of the descenders.
        baseline, letter = page_height - char.matrix[5], char.get_text()
        top, bottom = (baseline - 0.72 * char.size) / MM, (baseline + 0.2 * char.size) / MM
        left, right = char.x0 / MM, char.x1 / MM
        last = runs[-1] if runs else None
        follows = last and abs(last.top - top) < 0.01 and abs(last.right - left) < 0.4
        if follows and last.tag == char.mcid:
            last.text += letter
            last.right = max(last.right, right)
        elif letter.strip():
            runs.append(Run(letter, round(char.size, 2), left, top, right, bottom, char.mcid))
    for run in runs:
        run.text = run.text.strip()
    return runs
