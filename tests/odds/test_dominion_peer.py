"""The exact openings against seeded games played by pyminion."""

import logging
import random

import pytest
from scipy.stats import binom

from oddsbook.odds import opening
from oddsbook.odds.dominion.cards import NOTHING, SILVER
from oddsbook.odds.dominion.openings import TURN3_BUYS
from tests.peers.pyminion_openings import simulate
from tests.reading import read_kingdom

CARDS = {card.name: card for card in (*read_kingdom().buys, SILVER, NOTHING)}

GAMES = 10_000
SEED = 1
# Each count must lie outside both binomial tails of this size: about 4.75 standard errors, which
# is 1.4 points on a chance of 10%. A pair of coins that is impossible must never be seen.
TAIL = 1e-6

OPENINGS = [
    ("Silver", "Silver", "none"),
    ("Gardens", "nothing", "dead"),
    ("Merchant", "Silver", "silver"),
    ("Militia", "Moat", "none"),
    ("Moneylender", "Village", "silver"),
    ("Baron", "Silver", "dead"),
    ("Poacher", "Merchant", "silver"),
    ("Festival", "Moat", "none"),
    # These draw past the end of the deck, between the turns or in the middle of turn 4.
    ("Smithy", "Silver", "none"),
    ("Smithy", "Silver", "silver"),
    ("Smithy", "Silver", "dead"),
    ("Smithy", "Village", "silver"),
    ("Council Room", "nothing", "silver"),
    ("Council Room", "Moat", "dead"),
    ("Laboratory", "Moat", "silver"),
    ("Market", "Moat", "dead"),
    ("Witch", "nothing", "none"),
    ("Silver", "Chapel", "silver"),
    ("Smithy", "Cellar", "dead"),
    ("Smithy", "Harbinger", "silver"),
    ("Vassal", "Village", "silver"),
    ("Workshop", "Moat", "none"),
    ("Bureaucrat", "Merchant", "none"),
    ("Remodel", "Moat", "silver"),
    ("Throne Room", "Merchant", "silver"),
    ("Throne Room", "Vassal", "none"),
    ("Bandit", "Moat", "none"),
    ("Library", "Moat", "silver"),
    ("Library", "Cellar", "dead"),
    ("Mine", "Cellar", "none"),
    ("Sentry", "Moat", "silver"),
    # Too dear to open with, but no affordable pair reshuffles after Baron or Moneylender.
    ("Council Room", "Baron", "none"),
    ("Council Room", "Moneylender", "silver"),
]


def disagreements(exact, seen):
    """Each pair of coins seen too often or too seldom, with its expected and its seen count."""
    games, found = seen.total(), {}
    for coins in exact.keys() | seen.keys():
        chance, count = float(exact.get(coins, 0)), seen[coins]
        if min(binom.cdf(count, games, chance), binom.sf(count - 1, games, chance)) < TAIL:
            found[coins] = (games * chance, count)
    return found


@pytest.mark.parametrize(("first", "second", "turn3_buy"), OPENINGS)
def test_opening_agrees_with_pyminion(first, second, turn3_buy):
    exact = opening(CARDS[first], CARDS[second], turn3_buy=turn3_buy)
    seen = simulate(first, second, turn3_buy, GAMES, SEED)
    assert seen.total() == GAMES
    assert disagreements(exact, seen) == {}


def test_the_tolerance_notices_a_different_turn_3_buy():
    seen = simulate("Council Room", "nothing", "silver", GAMES, SEED)
    for turn3_buy in ("none", "dead"):
        assert disagreements(opening(CARDS["Council Room"], NOTHING, turn3_buy=turn3_buy), seen)


def test_every_card_and_every_turn_3_buy_is_checked():
    assert {name for case in OPENINGS for name in case} == {*CARDS, *TURN3_BUYS}


def test_the_seed_decides_the_games():
    first, again, other = (simulate("Smithy", "Silver", "dead", 200, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_simulating_leaves_the_global_generator_and_logging_alone():
    before = random.getstate(), logging.root.manager.disable
    simulate("Silver", "Silver", "none", 1, SEED)
    assert (random.getstate(), logging.root.manager.disable) == before
