from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from oddsbook import BadInput, odds
from oddsbook.odds.dice.matching import best_sets
from tests.reference import expected


def best_set_of(roll, wilds):
    """The wild dice plus the largest group of one other face. Faces below `wilds` are wild."""
    groups = Counter(die for die in roll if die >= wilds)
    return sum(die < wilds for die in roll) + max(groups.values(), default=0)


def every_roll(score, dice, sides):
    counts = Counter(map(score, product(range(sides), repeat=dice)))
    return tuple(counts[k] for k in range(dice + 1))


@st.composite
def rolls(draw, most_dice=40):
    sides = draw(st.integers(1, 30))
    return draw(st.integers(0, most_dice)), sides, draw(st.integers(0, sides - 1))


@pytest.mark.parametrize("row", expected("dice_matches"), ids=str)
def test_reference_values(row):
    best = odds.best_set(row["dice"], sides=row["sides"], wilds=row["wilds"])
    assert best.at_least(row["k"]) == row["at_least"]


@pytest.mark.parametrize(("sides", "wilds"), [(s, w) for s in range(1, 7) for w in range(s)])
def test_every_algorithm_equals_brute_force(sides, wilds):
    together = best_sets(5, [(sides, wilds)])[sides, wilds]
    for dice in range(6):
        best = every_roll(lambda roll: best_set_of(roll, wilds), dice, sides)
        named = every_roll(lambda roll: sum(die <= wilds for die in roll), dice, sides)
        assert odds.best_set(dice, sides=sides, wilds=wilds).weights == best
        assert together[dice].weights == best
        ours = odds.named_face(dice, sides=sides, wilds=wilds)
        assert tuple(ours.exactly(k) * sides**dice for k in ours.outcomes) == named


@pytest.mark.parametrize(("dice", "sides"), [(12, 6), (25, 8), (15, 20)])
def test_best_set_equals_icepool(dice, sides):
    peer = icepool.d(sides).pool(dice).largest_count()
    ours = odds.best_set(dice, sides=sides)
    assert {k: ours.exactly(k) for k in peer.outcomes()} == {
        k: Fraction(ways, peer.denominator()) for k, ways in peer.items()
    }


@given(rolls(), st.lists(rolls(), max_size=3))
def test_the_grid_algorithm_equals_the_single_one(roll, others):
    dice, sides, wilds = roll
    single = odds.best_set(dice, sides=sides, wilds=wilds)
    assert best_sets(dice + 3, [each[1:] for each in (roll, *others)])[sides, wilds][dice] == single
    assert single.total == sides**dice
    assert min(single.weights) >= 0


@given(rolls(), st.integers(-2, 45))
def test_any_face_lies_between_one_face_and_all_faces_added(roll, k):
    dice, sides, wilds = roll
    named = odds.named_face(dice, sides=sides, wilds=wilds).at_least(k)
    best = odds.best_set(dice, sides=sides, wilds=wilds).at_least(k)
    assert named <= best <= (sides - wilds) * named
    assert float(named) == pytest.approx(stats.binom.sf(k - 1, dice, (wilds + 1) / sides))


def test_easy_and_hopeless_questions_are_no_errors():
    best = odds.best_set(3)
    assert (best.at_least(0), best.at_least(4), best.exactly(9), best.at_most(9)) == (1, 0, 0, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"dice": 3, "sides": 6, "wilds": 6}, "wilds is 6; allowed: 0 to 5"),
        ({"dice": -1}, "dice is -1"),
        ({"dice": 2.5}, "whole number"),
        ({"dice": 10**6}, "allowed: 0 to 1,000"),
    ],
)
def test_bad_rolls(arguments, message):
    with pytest.raises(BadInput, match=message):
        odds.best_set(**arguments)
