from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from oddsbook import BadInput, odds
from oddsbook.odds.decks.bulk import draw_many
from tests.reference import expected


def shares(outcomes):
    counts = Counter(outcomes)
    return {k: Fraction(count, counts.total()) for k, count in counts.items()}


def possible(distribution):
    return {k: distribution.exactly(k) for k in distribution.outcomes if distribution.weights[k]}


def pile(size, wanted):
    return [1] * wanted + [0] * (size - wanted)


@pytest.mark.parametrize("row", expected("draws"), ids=str)
def test_reference_values(row):
    drawn = odds.draw(deck=row["deck"], successes=row["successes"], drawn=row["drawn"])
    assert (drawn.exactly(row["k"]), drawn.at_least(row["k"])) == (row["exactly"], row["at_least"])


@pytest.mark.parametrize("deck", range(9))
def test_draw_equals_brute_force(deck):
    for successes, drawn in product(range(deck + 1), repeat=2):
        hands = combinations(pile(deck, successes), drawn)
        assert possible(odds.draw(deck=deck, successes=successes, drawn=drawn)) == shares(
            map(sum, hands)
        )


@given(st.data(), st.integers(1, 400))
def test_draw_equals_scipy(data, deck):
    successes, drawn, k = (data.draw(st.integers(0, deck)) for _ in range(3))
    ours = odds.draw(deck=deck, successes=successes, drawn=drawn)
    assert float(ours.at_most(k)) == pytest.approx(stats.hypergeom.cdf(k, deck, successes, drawn))


@pytest.mark.parametrize(("deck", "discard"), list(product(range(4), range(5))))
def test_a_reshuffle_equals_every_order_of_both_piles(deck, discard):
    for wanted, discarded, drawn in product(range(deck + 1), range(discard + 1), range(9)):
        orders = product(permutations(pile(deck, wanted)), permutations(pile(discard, discarded)))
        ours = odds.draw_across_reshuffle(
            deck=deck, successes=wanted, discard=discard, discard_successes=discarded, drawn=drawn
        )
        assert possible(ours) == shares(sum((top + rest)[:drawn]) for top, rest in orders)


def test_star_realms_first_hand():
    scouts = odds.draw(deck=10, successes=8, drawn=5)
    assert possible(scouts) == {3: Fraction(2, 9), 4: Fraction(5, 9), 5: Fraction(2, 9)}


def test_more_successes_than_cards():
    with pytest.raises(BadInput, match="successes is 13; allowed: 0 to 12"):
        odds.draw(deck=12, successes=13, drawn=5)


@pytest.mark.parametrize(
    "decks", [range(1, 9), [66], [67, 150]], ids=["small", "just int64", "long"]
)
def test_many_draws_at_once_equal_single_ones(decks):
    cases = [
        (deck, wanted, drawn)
        for deck in decks
        for wanted in range(deck + 1)
        for drawn in {1, deck // 2, deck}
    ]
    rows = draw_many(*np.array(cases).T)
    single = [odds.draw(deck=deck, successes=wanted, drawn=drawn) for deck, wanted, drawn in cases]
    assert rows.exactly.tolist() == [weight for each in single for weight in each.weights]
    assert rows.at_least.tolist() == [tail for each in single for tail in each.tails]
