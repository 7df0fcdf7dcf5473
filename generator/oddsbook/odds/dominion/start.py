"""Dominion's first two shuffles, for opening buys that draw no cards."""

from fractions import Fraction

from oddsbook.odds.decks.draws import draw
from oddsbook.odds.distribution import Distribution
from oddsbook.odds.dominion.openings import STARTING_COPPER, STARTING_ESTATES
from oddsbook.odds.dominion.turn import HAND

_FIRST_DECK = STARTING_COPPER + STARTING_ESTATES
_SECOND_DECK = _FIRST_DECK + 2


def counts() -> dict[str, Distribution]:
    """The small counts that players ask about, by name."""
    left_behind = _SECOND_DECK - 2 * HAND
    buys_in_a_hand = draw(deck=_SECOND_DECK, successes=2, drawn=HAND)
    # Two cards cannot meet on turn 3 and again on turn 4, so the two chances add.
    collisions = 2 * buys_in_a_hand.weights[2]
    return {
        "buys_missing_shuffle": draw(deck=_SECOND_DECK, successes=2, drawn=left_behind),
        "buys_on_turn_3": buys_in_a_hand,
        "collisions": Distribution((buys_in_a_hand.total - collisions, collisions)),
        "estates_in_first_hand": draw(deck=_FIRST_DECK, successes=STARTING_ESTATES, drawn=HAND),
        "given_buy_missing_shuffle": draw(deck=_SECOND_DECK, successes=1, drawn=left_behind),
    }


def events() -> dict[str, Fraction]:
    """The chance of each named event, for one player in one game."""
    count = counts()
    estates = count["estates_in_first_hand"]
    return {
        "dominion_4_3": estates.exactly(1) + estates.exactly(2),
        "dominion_5_2": estates.exactly(0) + estates.exactly(3),
        "dominion_buy_misses_shuffle": count["buys_missing_shuffle"].at_least(1),
        "dominion_buy_on_turn_3": count["buys_on_turn_3"].at_least(1),
        "dominion_collision": count["collisions"].at_least(1),
    }
