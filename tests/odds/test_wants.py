"""Several wants at once."""

from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook.errors import BadInput
from oddsbook.odds.decks.draws import draw
from oddsbook.odds.decks.several import draw_all


def by_listing_hands(others, drawn, wants):
    cards = [group for group, (copies, _) in enumerate(wants) for _ in range(copies)]
    hands = list(combinations(cards + [None] * others, drawn))
    good = sum(all(hand.count(g) >= least for g, (_, least) in enumerate(wants)) for hand in hands)
    return Fraction(good, len(hands))


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=4),
    st.integers(0, 3),
    st.data(),
)
def test_it_agrees_with_listing_every_hand(wants, others, data):
    deck = others + sum(copies for copies, _ in wants)
    drawn = data.draw(st.integers(0, deck))
    assert draw_all(deck=deck, drawn=drawn, wants=wants) == by_listing_hands(others, drawn, wants)


def test_known_values():
    assert draw_all(deck=40, drawn=5, wants=[(3, 1), (3, 1)]) == Fraction(10745, 109668)
    four_groups = [(10, 1), (8, 1), (4, 1), (4, 1)]
    assert draw_all(deck=60, drawn=7, wants=four_groups) == Fraction(42304, 877743)


def test_star_realms_trade_in_five_cards():
    at_least = [draw_all(deck=10, drawn=5, wants=[(8, scouts)]) for scouts in (3, 4, 5)]
    assert at_least == [1, Fraction(7, 9), Fraction(2, 9)]


def test_one_want_is_the_hypergeometric_tail():
    tail = draw(deck=10_000, successes=4_000, drawn=5_000).at_least(2_000)
    assert draw_all(deck=10_000, drawn=5_000, wants=[(4_000, 2_000)]) == tail


def test_the_limits_agree_with_inclusion_and_exclusion():
    hands = sum((-1) ** n * comb(20, n) * comb(10_000 - 100 * n, 5_000) for n in range(21))
    chance = draw_all(deck=10_000, drawn=5_000, wants=[(100, 1)] * 20)
    assert chance == Fraction(hands, comb(10_000, 5_000))


@pytest.mark.parametrize(
    ("deck", "drawn", "wants", "message"),
    [
        (10, 11, [], "drawn is 11"),
        (10_001, 1, [], "deck is 10001"),
        (10, 5, [(6, 1), (5, 1)], "cover 11 cards"),
        (10, 5, [(3, -1)], "least wanted is -1"),
        (60, 5, [(1, 1)] * 21, "wants is 21"),
    ],
)
def test_bad_questions_are_refused(deck, drawn, wants, message):
    with pytest.raises(BadInput, match=message):
        draw_all(deck=deck, drawn=drawn, wants=wants)
