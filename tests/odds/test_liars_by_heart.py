"""The order of bids, and the whole-game card's rule."""

from functools import cache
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
    """Ten dice are unseen: Open is +2 and Gap is 6."""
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


@pytest.mark.parametrize(
    ("rules", "hand", "total", "standing", "move"),
    [
        ("perudo", (1, 1, 2, 3, 5), 20, (6, 1), "None"),
        ("perudo", (1, 1, 2, 3, 5), 20, (5, 1), "6x1"),
        ("perudo", (1, 1, 2, 3, 5), 20, (8, 4), "4x1"),
        ("perudo", (1, 3, 3, 5, 6), 15, (5, 3), "6x3"),
        ("perudo", (2, 5, 5, 5, 5), 15, (2, 1), "5x5"),
        ("bluff", (STAR, STAR, 2, 3, 5), 20, (7, 4), "4x*"),
        ("bluff", (STAR,), 4, (2, "*"), "3x*"),
        ("palifico", (5, 5, 5, 6, 6), 15, (1, 3), "2x3"),
    ],
)
def test_each_rule_set_by_hand(rules, hand, total, standing, move):
    assert str(card_move(RULES[rules], hand, total, Bid(*standing))) == move


def raises_and_their_rivals(rules, held, unseen):
    """List, for every hand and bid, the chance of the advised raise and of the likeliest one.

    Each comes twice: by normal odds, and by the lookup's adjusted odds.
    """
    total = held + unseen
    for standing in rules.ladder(total):
        asked = {"bid": standing, "claimant_dice": min(5, unseen), "rules": rules.name}
        faces = judge(Position(hand=(2,) * held, total_dice=total, **asked)).faces
        least = [
            Bid(quantity, face)
            for face in rules.faces
            if (quantity := rules.lowest_raise(standing, face))
        ]

        @cache
        def chances(face, lacking, faces=faces):
            return [float(each) for each in faces[face].at_least(lacking + faces[face].my_matches)]

        for hand in combinations_with_replacement(rules.faces, held):
            if advised := card_move(rules, hand, total, standing):
                mine, *others = (
                    chances(bid.face, bid.quantity - rules.matches(hand, bid.face))
                    for bid in (advised, *least)
                )
                yield mine, [max(each) for each in zip(*others, strict=True)], (hand, standing)


@pytest.mark.parametrize(
    "sizes",
    [
        [(1, 1), (1, 3), (2, 3), (2, 5), (3, 15)],
        pytest.param([*product(range(1, 6), (1, 2, 3, 5, 10)), (5, 15)], marks=pytest.mark.slow),
    ],
    ids=["small hands", "all hands"],
)
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_no_advised_raise_is_far_less_likely_than_another(rules, sizes):
    """The card cannot know what the model makes of the bidder, so it gets more room there."""
    for held, unseen in sizes:
        for advised, likeliest, position in raises_and_their_rivals(rules, held, unseen):
            for mine, best, share in zip(advised, likeliest, (1 / 2, 1 / 4), strict=True):
                assert mine >= share * best or best - mine < 0.05, (unseen, position)
