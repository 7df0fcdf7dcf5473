"""The order of bids, and the whole-game card's rule."""

from itertools import combinations_with_replacement, product
from random import Random

import pytest
from scipy.stats import binom

from oddsbook.odds import Bid, Position, judge
from oddsbook.odds.liars.by_heart import card_move, margins
from oddsbook.odds.liars.rules import RULES, STAR


@pytest.mark.parametrize(
    ("standing", "face", "lowest"),
    [
        (None, STAR, 1),
        ((5, 4), STAR, 3),
        ((6, 1), STAR, 4),
        ((3, "*"), 1, 6),
        ((3, "*"), STAR, 4),
        ((1, 5), STAR, 1),
        ((3, 1), 2, 3),
    ],
)
def test_stars_rank_just_below_twice_as_many(standing, face, lowest):
    assert RULES["bluff"].lowest_raise(standing and Bid(*standing), face) == lowest


@pytest.mark.parametrize("wild", [True, False])
def test_the_margins_lie_at_their_levels(wild):
    for unknown in range(1, 60):
        bid, call = margins(unknown, wild)
        at_least = binom(unknown, 1 / 3 if wild else 1 / 6).sf
        assert at_least(bid - 1) >= 0.75 > at_least(bid)
        assert at_least(call - 2) >= 0.175 > at_least(call - 1)


@pytest.mark.parametrize(
    ("standing", "move"),
    [(None, "5x3"), ((9, 3), "None"), ((8, 3), "9x3"), ((4, 4), "5x3"), ((4, 5), "5x3"),
     ((4, 2), "4x3"), ((7, 2), "None"), ((3, 1), "3x3")],
)  # fmt: skip
def test_the_rule_by_hand(standing, move):
    """Ten dice are unseen: bid +2 and call +6, or +1 and +4 on ones."""
    assert str(card_move(RULES["common"], (1, 3, 3, 5, 6), 15, standing and Bid(*standing))) == move


def test_a_tie_goes_to_the_higher_face():
    assert card_move(RULES["common"], (1, 2, 3, 5, 5, 3), 15, Bid(4, 3)) == Bid(4, 5)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_rule_always_has_a_legal_move(rules):
    rng = Random(rules.name)
    for _ in range(100):
        hand = rng.choices(rules.faces, k=rng.randint(1, 5))
        total = len(hand) + rng.randint(1, 6)
        standing = rng.choice([None, *rules.ladder(total)])
        bid = card_move(rules, hand, total, standing)
        assert (rules.allows(standing, bid) and bid.quantity <= total) if bid else standing


def test_without_spot_on_it_is_never_the_safest():
    asked = {"hand": (3,), "total_dice": 2, "bid": Bid(1, 6), "claimant_dice": 1}
    assert judge(Position(**asked)).safest.kind == "spot_on"
    judgement = judge(Position(**asked, spot_on=False))
    assert [move.kind for move in judgement.calls] == [judgement.safest.kind] == ["liar"]


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_rule_never_bids_what_the_hand_rules_out(rules):
    for held, unseen in product((1, 2, 3), (1, 2, 3)):
        for hand in combinations_with_replacement(rules.faces, held):
            for standing in (None, *rules.ladder(held + unseen)):
                bid = card_move(rules, hand, held + unseen, standing)
                assert bid is None or bid.quantity <= rules.matches(hand, bid.face) + unseen
    assert card_move(RULES["common"], (2, 2, 6), 4, Bid(3, 2)) is None
