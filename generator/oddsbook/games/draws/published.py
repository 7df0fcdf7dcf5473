"""The figures on decks that are in circulation."""

from collections.abc import Iterator
from fractions import Fraction

from oddsbook.games.draws.grid import USUAL_LANDS
from oddsbook.games.draws.views.turns import fewest_sources
from oddsbook.odds.decks.turns import Deal
from oddsbook.tables.store import Store
from oddsbook.views.published import Candidate

# Frank Karsten, 2022: by symbols and turn, the sources for 40, 60, 80 and 99 cards.
_SOURCES = {
    (1, 1): (9, 14, 19, 19),
    (1, 2): (9, 13, 18, 19),
    (1, 3): (8, 12, 16, 18),
    (1, 4): (7, 10, 15, 16),
    (1, 5): (6, 9, 14, 15),
    (1, 6): (6, 9, 12, 14),
    (2, 2): (14, 21, 28, 30),
    (2, 3): (12, 18, 25, 28),
    (2, 4): (11, 16, 23, 26),
    (2, 5): (10, 15, 20, 23),
    (2, 6): (9, 13, 19, 22),
    (2, 7): (8, 12, 17, 20),
    (3, 3): (16, 23, 32, 36),
    (3, 4): (14, 21, 29, 33),
    (3, 5): (13, 19, 26, 30),
    (3, 6): (11, 17, 24, 28),
    (3, 7): (10, 16, 22, 26),
    (4, 4): (17, 24, 34, 39),
    (4, 5): (15, 22, 31, 36),
}


def figures(store: Store) -> Iterator[Candidate]:
    for at, (deck, lands) in enumerate(USUAL_LANDS.items()):
        fewest = fewest_sources(store, deck, lands)
        for (symbols, turn), published in _SOURCES.items():
            if ours := fewest.get((turn, symbols)):
                yield f"{symbols} on {turn}", str(published[at]), Fraction(ours), str(deck)
    for seat, hand, published_share in (("first", 3, "41.25%"), ("second", 4, "50.98%")):
        deal = Deal(
            deck={"A": 2, "B": 28}, wants=["A"], hand=hand, on_the_draw=True, mulligan="swap"
        )
        yield f"Hearthstone: a two-of by turn 1, going {seat}", published_share, deal.chance()
    deal = Deal(deck={"A": 4, "B": 10, "C": 46}, wants=["A", "B"], mulligan="london", mulligans=2)
    yield "A four-of and one of ten, with London mulligans to five", "62.59%", deal.chance()
    both = store.chance("prizes", "exactly", basics=11, copies=2, is_basic=True, k=2)
    yield "Both copies of a Basic prized, with 11 Basics", "0.007784993", both
