"""Wanted cards and mulligans, as a sentence says them."""

from oddsbook.language.finding import CardsWanted
from oddsbook.language.names import listed
from oddsbook.odds.decks.games import Dealing, DealtSeat
from oddsbook.views.words import counted

_MOST_NAMES = 8


def cards_wanted(want: CardsWanted) -> str:
    names = list(want.cards[:_MOST_NAMES])
    if len(want.cards) > _MOST_NAMES:
        names.append(counted(len(want.cards) - _MOST_NAMES, "other"))
    return f"{want.amount} {listed(names, 'or')}"


def turns_dealt(seat: DealtSeat) -> str:
    """When a player draws, as in "a card a turn from turn 2"."""
    words = f"a card a turn from turn {1 if seat.draws else 2}"
    return f"{words} (each for {seat.pays_to_draw})" if seat.pays_to_draw else words


def redraw_rule(dealing: Dealing, how_to_add: str) -> str:
    """The sentence on a game's forced redraw: that it is counted, or else how to have it so."""
    if not dealing.redraw_until:
        return ""
    rule = f"A hand with no {dealing.redraw_until} is dealt again"
    if dealing.required:
        return f"{rule}; the deck has {dealing.required.copies}."
    return f"{rule}, but the list does not say which cards those are. {how_to_add}"


def mulligan_rule(mulligan: str | None, mulligans: int, keep: str, free: int = 0) -> str:
    """The mulligans, and the rule by which a hand is kept: `keep`, or else the best play."""
    if not (mulligan and mulligans):
        return "no mulligan"
    if mulligan == "swap":
        rule = "one swap of the cards that give the best chance"
        return f"{rule}, unless the hand has {keep}" if keep else rule
    kind = "London mulligan" if mulligan == "london" else "free mulligan"
    rule = f"up to {counted(mulligans, kind)}"
    if mulligan == "london" and free:
        rule += " (the first is free)"
    if not keep:
        return f"{rule}, taken when that is best"
    rule += f" to find {keep}"
    return f"{rule}, with the best cards kept for each turn" if mulligan == "london" else rule
