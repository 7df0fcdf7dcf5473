"""Wanted cards and mulligans, as a sentence says them."""

from oddsbook.finding import CardsWanted
from oddsbook.names import listed
from oddsbook.views.words import counted

_MOST_NAMES = 8


def cards_wanted(want: CardsWanted) -> str:
    *names, more = *want.cards[:_MOST_NAMES], len(want.cards) - _MOST_NAMES
    return f"{want.amount} {listed([*names, *[counted(more, 'other')] * (more > 0)], 'or')}"


def mulligan_rule(mulligan: str | None, mulligans: int, keep: str, aim: str = "the wants") -> str:
    """Without `keep`, a hand is kept if it meets the `aim`."""
    if not (mulligan and mulligans):
        return "no mulligan"
    if mulligan == "swap":
        rule = "one swap of the cards that give the best chance"
        return rule + f", unless the hand has {keep}" * bool(keep)
    kind = "London mulligan" if mulligan == "london" else "free mulligan"
    rule = f"up to {counted(mulligans, kind)} to find {keep or aim}"
    return rule + ", with the best cards kept for each turn" * (mulligan == "london")
