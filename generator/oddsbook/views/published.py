"""Figures in circulation, each beside the stored exact value."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from oddsbook.tables.store import Store
from oddsbook.views.percent import fixed

_TEN_DICE = (
    *("0.9981245713", "0.9112991700", "0.6298112188", "0.2928175250"),
    *("0.0877220349", "0.0163763622", "0.0017599261", "0.0000846093"),
)


@dataclass(frozen=True)
class Figure:
    question: str
    published: str
    exact: Fraction

    @property
    def ours(self) -> str:
        """The exact value, in the published figure's unit and to as many places."""
        is_percent = self.published.endswith("%")
        places = len(self.published.rstrip("%").partition(".")[2])
        return fixed(self.exact * (100 if is_percent else 1), places) + "%" * is_percent

    @property
    def agrees(self) -> bool:
        return self.ours == self.published


def published_figures(store: Store) -> list[Figure]:
    """Those whose row the stored grids have."""
    return [
        Figure(question, published, exact)
        for question, published, exact in _candidates(store)
        if exact is not None
    ]


def _candidates(store: Store) -> Iterator[tuple[str, str, Fraction | None]]:
    def start(count: str, k: int, column: str = "exactly") -> Fraction | None:
        return store.chance("dominion_start", column, count=count, k=k)

    def five_two(trials: int, k: int) -> Fraction | None:
        return store.chance("repeats", "at_least", event="dominion_5_2", trials=trials, k=k)

    def silvers(column: str, coins: int) -> Fraction | None:
        opening = {"first": "Silver", "second": "Silver", "turn3_buy": "none"}
        return store.chance("dominion_openings", column, **opening, coins=coins)

    for k, figure in enumerate(_TEN_DICE, 3):
        exact = store.chance("dice_matches", "at_least", sides=6, wilds=1, dice=10, k=k)
        yield f"Ten d6, ones wild: at least {k} alike", figure, exact
    for k, figure in enumerate(("0.083", "0.417", "0.417", "0.083")):
        yield f"Estates in the first hand: exactly {k}", figure, start("estates_in_first_hand", k)
    for k, figure in enumerate(("0.318", "0.530", "0.152")):
        yield f"Opening buys on turn 3: exactly {k}", figure, start("buys_on_turn_3", k)
    yield "Opening buys on turn 3: at least 1", "68.2%", start("buys_on_turn_3", 1, "at_least")
    yield "Two terminals collide on turn 3 or 4", "30.3%", start("collisions", 1)
    yield "One player opens 5/2", "16.7%", five_two(1, 1)
    for players, figure in enumerate(("30.6%", "42.2%", "51.9%", "59.9%", "66.6%"), 2):
        yield f"At least one of {players} players opens 5/2", figure, five_two(players, 1)
    yield "5/2 in at least two of five games", "20%", five_two(5, 2)
    yield "Silver / Silver: at least $5 once", "91.2%", silvers("at_least_once", 5)
    yield "Silver / Silver: at least $5 twice", "14.9%", silvers("both", 5)
    yield "Silver / Silver: at least $6 once", "42.4%", silvers("at_least_once", 6)
