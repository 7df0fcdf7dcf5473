from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsbook import BadInput, odds
from oddsbook.odds import Bid, Position, judge
from oddsbook.odds.liars.bids import MODELS
from oddsbook.odds.liars.rules import RULES
from oddsbook.odds.rates import exact_rate
from tests.reference import expected, keys_of

STAR = odds.STAR


def faces_of(rules):
    return (STAR, 1, 2, 3, 4, 5) if rules == "bluff" else (1, 2, 3, 4, 5, 6)


def count(dice, face, rules):
    wild = {"common": 1, "perudo": 1, "bluff": STAR}.get(rules)
    return sum(die in (face, wild) for die in dice)


def is_legal(new, old, rules):
    if old is None:
        return not (rules == "perudo" and new.face == 1)
    if rules == "palifico":
        return new.face == old.face and new.quantity > old.quantity
    if rules == "perudo" and new.face == 1 != old.face:
        return 2 * new.quantity >= old.quantity
    if rules == "perudo" and old.face == 1 != new.face:
        return new.quantity > 2 * old.quantity
    if rules == "bluff" and new.face == STAR != old.face:
        return 2 * new.quantity > old.quantity
    if rules == "bluff" and old.face == STAR != new.face:
        return new.quantity >= 2 * old.quantity
    return (new.quantity, new.face) > (old.quantity, old.face)


@cache
def chance_of(needed, dice, face, rules):
    """Of at least `needed` on a face, over every roll of `dice`."""
    return Fraction(
        sum(count(roll, face, rules) >= needed for roll in product(faces_of(rules), repeat=dice)),
        6**dice,
    )


def readiness(hand, at):
    """How readily the claimant makes the standing bid with this hand."""
    held, rate = count(hand, at.bid.face, at.rules), at.bluff_rate
    if at.model == "threshold":
        average = len(hand) * chance_of(1, 1, at.bid.face, at.rules)
        return 1 if held >= int(average) else rate
    informed = chance_of(at.bid.quantity - held, at.total_dice - len(hand), at.bid.face, at.rules)
    blind = chance_of(at.bid.quantity, at.total_dice, at.bid.face, at.rules)
    return rate + (1 - rate) * informed / blind


def is_right(move, dice, rules):
    there = count(dice, move.bid.face, rules)
    quantity = move.bid.quantity
    return {"liar": there < quantity, "spot_on": there == quantity}.get(
        move.kind, there >= quantity
    )


@st.composite
def positions(draw):
    rules = draw(st.sampled_from(list(RULES)))
    face = st.sampled_from(faces_of(rules))
    hand = tuple(draw(st.lists(face, min_size=1, max_size=6)))
    claimant = draw(st.integers(1, 7))
    total = len(hand) + claimant + draw(st.integers(0, 20))
    return Position(
        hand=hand,
        total_dice=total,
        bid=Bid(draw(st.integers(1, total)), draw(face)),
        claimant_dice=claimant,
        rules=rules,
        model=draw(st.sampled_from(MODELS)),
        bluff_rate=draw(st.sampled_from(["0", "0.1", "0.35", "1"])),
    )


@pytest.mark.parametrize("row", expected("liars_adjusted"), ids=str)
def test_reference_bids(row):
    keys = keys_of(row)
    assert odds.liars_adjusted(**keys) == row["adjusted"]
    for key in ("model", "bluff_rate", "claimant_dice"):
        del keys[key]
    assert odds.liars_normal(**keys) == row["normal"]


@pytest.mark.parametrize("row", expected("liars_moves"), ids=str)
def test_reference_moves(row):
    position = Position(
        hand=tuple(map(int, row["hand"].split())),
        bid=Bid(*map(int, row["standing_bid"].split("x"))),
        **{
            key: row[key] for key in ("total_dice", "claimant_dice", "rules", "model", "bluff_rate")
        },
    )
    assert {str(move.bid): move.adjusted for move in judge(position).raises}[row["raise"]] == row[
        "adjusted"
    ]


@pytest.mark.parametrize(("rules", "model"), list(product(RULES, MODELS)))
@pytest.mark.parametrize(
    ("hand", "claimant", "others", "bid"),
    [
        ((1, 4), 3, 0, Bid(2, 4)),
        ((2,), 2, 1, Bid(1, 1)),
        ((5,), 3, 1, Bid(3, 3)),
        ((6,), 1, 0, Bid(2, 6)),
    ],
)
def test_every_move_equals_brute_force_over_all_hands(rules, model, hand, claimant, others, bid):
    faces = faces_of(rules)
    hand, bid = tuple(faces[die - 1] for die in hand), Bid(bid.quantity, faces[bid.face - 1])
    at = Position(
        hand=hand,
        total_dice=len(hand) + claimant + others,
        bid=bid,
        claimant_dice=claimant,
        rules=rules,
        model=model,
        bluff_rate=Fraction(1, 5),
    )
    deals = {
        hand + dice: readiness(dice[:claimant], at)
        for dice in product(faces, repeat=claimant + others)
    }
    judgement, everything = judge(at), sum(deals.values())
    for move in (*judgement.calls, *judgement.raises):
        right = [weight for dice, weight in deals.items() if is_right(move, dice, rules)]
        assert move.normal == Fraction(len(right), len(deals))
        assert move.adjusted == Fraction(sum(right)) / everything


@pytest.mark.parametrize("rules", RULES)
def test_the_raises_are_the_three_lowest_legal_ones(rules):
    bids = [Bid(*pair) for pair in product(range(1, 10), faces_of(rules))]
    for standing in (None, *bids):
        legal = [bid for bid in bids if is_legal(bid, standing, rules)]
        lowest = [
            bid
            for face in faces_of(rules)
            for bid in [bid for bid in legal if bid.face == face][:3]
        ]
        assert RULES[rules].raises(standing, 9) == lowest


@given(positions())
def test_judgements_are_consistent(position):
    judgement = judge(position)
    moves = (*judgement.calls, *judgement.raises)
    assert judgement.safest.adjusted == max(move.adjusted for move in moves)
    for move in moves:
        assert 0 <= move.adjusted <= 1
        # What is certain or impossible stays so, and a bid that says nothing changes nothing.
        if move.normal in (0, 1) or position.bluff_rate == "1":
            assert move.adjusted == move.normal


def test_an_opening_has_no_calls_and_no_adjustment():
    judgement = judge(Position(hand=(1, 3), total_dice=6, rules="perudo"))
    assert not judgement.calls
    assert (judgement.boldest.bid, judgement.boldest.normal) == (Bid(3, 3), Fraction(65, 81))
    assert {move.bid.face for move in judgement.raises} == {2, 3, 4, 5, 6}
    assert all(move.adjusted == move.normal for move in judgement.raises)


@pytest.mark.parametrize("rate", [0.1, "0.1", "0.100", Fraction(1, 10), "1e-1"])
def test_rates_are_exact_decimals(rate):
    assert exact_rate(rate) == Fraction(1, 10)


@pytest.mark.parametrize(
    "rate",
    [-0.1, 1.5, "nan", "inf", "often", "", "1e-999999", True, "1/0", "4/3", "101%", 0.1234567],
)
def test_bad_rates(rate):
    with pytest.raises(BadInput, match="bluff rate is"):
        exact_rate(rate)
