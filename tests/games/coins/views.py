from fractions import Fraction

from oddsbook.views.view import View, cells_of, labels
from tests.games.coins.tables import HEADS


def heads(store):
    flips = store.grid(HEADS).flips
    chances = store.chances(HEADS.name, "at_least", ("flips", "k"))
    return View(
        title="How many heads?",
        caption="% chance of at least this many heads.",
        row_title="Flips",
        column_title="Heads",
        **cells_of(labels(flips), labels(flips), lambda *at: chances.get(at, Fraction(0))),
        reading="In {row} flips, the chance of at least {column} heads is {value}.",
        table=HEADS.name,
        assumptions=("The coin is fair.",),
        has_even_line=True,
    )
