"""Views of Liar's Dice."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from oddsbook.cards.plan import ROWS
from oddsbook.games.liars.tables import ADJUSTED, BIDS, UNKNOWN
from oddsbook.odds.liars.bids import DEFAULT_BLUFF_RATE, DEFAULT_MODEL
from oddsbook.odds.liars.rules import RULES, Bid
from oddsbook.odds.rates import exact_rate
from oddsbook.tables.store import Store
from oddsbook.views.percent import IMPOSSIBLE
from oddsbook.views.view import (
    Label,
    View,
    cells_of,
    labels,
    nearest,
    preferred,
)
from oddsbook.views.words import counted, dice_count, measure_words, rate_words

SAFE_LEVELS = (50, 75, 90)
_RANDOM = "Odds treat every unseen die as random."


class Belief(NamedTuple):
    model: str
    bluff_rate: float

    def __str__(self) -> str:
        return f"{self.model} model, bluff rate {rate_text(self.bluff_rate)}"


def usual_belief(store: Store) -> Belief:
    """The default model and rate, or the nearest that are stored."""
    grid = store.grid(ADJUSTED)
    rate = nearest(grid.bluff_rate, DEFAULT_BLUFF_RATE)
    return Belief(preferred(grid.model, [DEFAULT_MODEL])[0], rate)


def rate_text(rate: float) -> str:
    return rate_words(exact_rate(rate))


def has_adjusted(store: Store, total_dice: int) -> bool:
    return total_dice in store.grid(ADJUSTED).total_dice


def needed(store: Store, *, wild: bool, unknown: Sequence[int], measure: str = "at_least") -> View:
    """Unknown dice against the matches needed from them. `exactly` gives the spot-on odds."""
    by = ("unknown_dice", "k")
    chances = store.chances("liars_unknown", measure, by, wild=wild, unknown_dice=unknown)
    spot_on, words = measure == "exactly", measure_words(measure)
    return View(
        title=f"{'Spot on' if spot_on else 'Is the bid true'}? {_wild_title(wild)}, "
        f"{unknown[0]} to {unknown[-1]} unknown",
        caption=f"% chance that the unknown dice hold {words} the number needed of a named face.",
        row_title="Unknown dice",
        column_title="Needed: the bid minus yours",
        **cells_of(
            labels(unknown, lambda dice: counted(dice, "unknown die", "unknown dice")),
            labels(range(0 if spot_on else 1, unknown[-1] + 1)),
            lambda dice, k: chances.get((dice, k), Fraction(0)),
        ),
        reading=f"If you need {words} {{column}} from {{row}}, the chance is {{value}}.",
        table="liars_unknown",
        assumptions=(_wild_rule(wild), _RANDOM),
        has_even_line=not spot_on,
        card=_needed_card(store, wild, unknown, measure),
    ).trimmed(columns=True)


def _needed_card(store: Store, wild: bool, unknown: Sequence[int], measure: str) -> str:
    """Name the card that has all of these counts of unknown dice, if one does."""
    stored = store.grid(UNKNOWN).unknown_dice[1:]
    name = f"liars-{'spot-on' if measure == 'exactly' else 'needed'}-{'wild' if wild else 'plain'}"
    for at in range(0, len(stored), ROWS):
        if {*unknown} <= {*stored[at : at + ROWS]}:
            return f"{name}-{stored[at]}" if at else name
    return ""


def highest_bid(store: Store, *, wild: bool, level: int, totals: Sequence[int]) -> View:
    """The highest bid that is at least `level` percent likely, for a player with a full hand."""
    hand = store.grid(BIDS).dice_per_player[-1]
    by = ("total_dice", "my_matches", "bid")
    chances = store.chances("liars_bids", "normal", by, wild=wild, my_dice=hand, total_dice=totals)

    def highest(total: int, matches: int) -> str:
        bids = range(1, total + 1)
        safe = [bid for bid in bids if chances[total, matches, bid] * 100 >= level]
        return str(safe[-1]) if safe else IMPOSSIBLE

    return View(
        title=f"Highest {level}% bid. {_wild_title(wild)}",
        caption=f"The highest bid on a named face that is at least {level}% likely, "
        f"if you hold {dice_count(hand)}.",
        row_title="Dice in play",
        column_title=_matches_title(wild),
        **cells_of(labels(totals, dice_count), _matches(hand), highest),
        reading="With {row} in play and {column}, bid up to {value}.",
        table="liars_bids",
    )


def table_bids(store: Store, *, players: int, hand: int, wild: bool, measure: str) -> View:
    """Each bid at a full table. `measure` is normal, spot_on or adjusted."""
    total, by = players * hand, ("bid", "my_matches")
    keys = {"wild": wild, "total_dice": total, "my_dice": hand}
    how_many = "exactly" if measure == "spot_on" else "at least"
    caption = f"% chance of {how_many} the quantity bid, on a named face"
    if measure == "adjusted":
        table, belief = "liars_adjusted", usual_belief(store)
        chances = store.chances(table, measure, by, **belief._asdict(), **keys, claimant_dice=hand)
        caption += f", bluff-adjusted ({belief})"
    else:
        table = "liars_bids"
        chances = store.chances(table, measure, by, **keys)
    heading = {
        "normal": "Is the bid true",
        "spot_on": "Spot on",
        "adjusted": "Is it true, adjusted",
    }
    return View(
        title=f"{heading[measure]}, {players} players. {_wild_title(wild)}",
        caption=f"{caption}.",
        row_title="Bid",
        column_title=_matches_title(wild),
        **cells_of(labels(range(1, total + 1)), _matches(hand), lambda *at: chances[at]),
        reading=f"With {{column}}, the chance of {how_many} {{row}} in all is {{value}}.",
        table=table,
        has_even_line=measure != "spot_on",
    ).trimmed(rows=True)


def bluff_effect(store: Store, *, model: str, total: int, hand: int, matches: int) -> View:
    """One hand facing each bid, at each stored bluff rate and with no adjustment."""
    keys = {"wild": True, "total_dice": total, "my_dice": hand, "my_matches": matches}
    normal = store.chances("liars_bids", "normal", ("bid",), **keys)
    by = ("bid", "bluff_rate")
    adjusted = store.chances(
        "liars_adjusted", "adjusted", by, model=model, **keys, claimant_dice=hand
    )
    rates = store.grid(ADJUSTED).bluff_rate
    return View(
        title=f"The {model} model",
        caption=f"% chance of at least the quantity bid, on a named face: {total} dice, ones wild, "
        f"and {matches} of your {hand} match.",
        row_title="Bid",
        column_title="Bluff rate",
        **cells_of(
            labels(range(1, total + 1)),
            (
                *labels(rates, lambda rate: f"at bluff rate {rate_text(rate)}", rate_text),
                Label("normal", "with no adjustment", None),
            ),
            lambda bid, rate: normal[bid] if rate is None else adjusted[bid, rate],
        ),
        reading="A bid of {row}, {column}, has a chance of {value}.",
        table="liars_adjusted",
        decimals=1,
        has_even_line=True,
    ).trimmed(rows=True)


def lowest_change(quantity: int, to_ones: bool) -> int:
    """The least that may be bid when a Perudo bid moves to ones, or leaves them."""
    standing, face = (Bid(quantity, 2), 1) if to_ones else (Bid(quantity, 1), 2)
    return RULES["perudo"].lowest_raise(standing, face) or 0


def perudo_ones(quantities: Sequence[int]) -> View:
    return View(
        title="Perudo: to and from ones",
        caption="Bid at least this many when you change to ones, or from ones to a named face.",
        row_title="Standing bid",
        column_title="Your lowest bid",
        **cells_of(
            labels(quantities),
            (Label("To ones", "to ones", True), Label("From ones", "from ones", False)),
            lambda *at: str(lowest_change(*at)),
        ),
        reading="After a bid of {row}, a change {column} needs at least {value}.",
        table=None,
        assumptions=(
            "To ones: halve the quantity and round up.",
            "From ones: double it and add one.",
            "Ones cannot open a round.",
            "Palifico: nothing is wild and the face cannot change.",
        ),
    )


def _matches(hand: int) -> tuple[Label, ...]:
    return labels(range(hand + 1), lambda count: f"{counted(count, 'match', 'matches')} in hand")


def _matches_title(wild: bool) -> str:
    return "Your matches, with your ones" if wild else "Your matches"


def _wild_title(wild: bool) -> str:
    return "Ones wild" if wild else "No wilds"


def _wild_rule(wild: bool) -> str:
    if wild:
        return "With ones wild, a die matches 1 time in 3."
    return "With no wilds, or for a bid on ones, a die matches 1 time in 6."
