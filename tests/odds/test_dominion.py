from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from oddsbook import odds
from oddsbook.odds.dominion import start as dominion_start
from oddsbook.odds.dominion.cards import NOTHING, SILVER
from oddsbook.odds.dominion.openings import TURN3_BUYS, affordable_openings
from tests.reading import read_kingdom
from tests.reference import expected, keys_of

BUYS = (*read_kingdom().buys, SILVER)
CARDS = {card.name: card for card in (*BUYS, NOTHING)}


@pytest.mark.parametrize("row", expected("dominion_openings"), ids=str)
def test_reference_openings(row):
    turns = odds.opening(CARDS[row["first"]], CARDS[row["second"]], turn3_buy=row["turn3_buy"])
    assert (
        sum(p for coins, p in turns.items() if max(coins) >= row["coins"]) == row["at_least_once"]
    )
    assert sum(p for coins, p in turns.items() if min(coins) >= row["coins"]) == row["both"]


@pytest.mark.parametrize("row", expected("dominion_money"), ids=str)
def test_reference_money(row):
    deck = keys_of(row)
    coins = deck.pop("coins")
    assert odds.money(**deck).at_least(coins) == row["at_least"]


def test_money_equals_every_hand():
    for copper, silver, gold, other in product(range(4), range(3), range(3), range(3)):
        deck = [1] * copper + [2] * silver + [3] * gold + [0] * other
        hands = Counter(map(sum, combinations(deck, min(5, len(deck)))))
        ours = odds.money(copper=copper, silver=silver, gold=gold, other=other)
        assert ours.weights == tuple(hands[coins] for coins in range(16))


def test_an_opening_without_draws_equals_every_pair_of_hands():
    deck = [1] * 7 + [0] * 3 + [2, 2]
    deals = Counter(
        (sum(deck[at] for at in third), sum(deck[at] for at in fourth))
        for third in combinations(range(12), 5)
        for fourth in combinations(set(range(12)) - set(third), 5)
    )
    shares = {coins: Fraction(count, deals.total()) for coins, count in deals.items()}
    assert odds.opening(SILVER, SILVER) == odds.opening(CARDS["Militia"], SILVER) == shares


def test_the_openings_are_those_that_a_split_pays_for():
    pairs = affordable_openings(BUYS)
    paid_for = {
        frozenset((a.name, b.name))
        for a, b in product(CARDS.values(), repeat=2)
        for high, low in ((4, 3), (5, 2))
        if a.cost <= high and b.cost <= low
    }
    assert {frozenset((a.name, b.name)) for a, b in pairs} == paid_for
    assert len(pairs) == len(paid_for)
    assert all((-a.cost, a.name) <= (-b.cost, b.name) for a, b in pairs)


@pytest.mark.parametrize("buy", TURN3_BUYS)
def test_a_card_that_draws_the_whole_deck(buy):
    turns = odds.opening(odds.Card("Archive", 5, cards=20), NOTHING, turn3_buy=buy)
    assert sum(turns.values()) == 1
    assert sum(p for coins, p in turns.items() if coins[0] == 7) == Fraction(5, 11)


def test_the_first_two_shuffles():
    count = dominion_start.counts()
    estates, on_turn_3 = count["estates_in_first_hand"], count["buys_on_turn_3"]
    assert [str(estates.exactly(k)) for k in range(4)] == ["1/12", "5/12", "5/12", "1/12"]
    assert [str(on_turn_3.exactly(k)) for k in range(3)] == ["7/22", "35/66", "5/33"]
    assert count["given_buy_missing_shuffle"].exactly(1) == Fraction(1, 6)
    assert count["buys_missing_shuffle"].exactly(2) == Fraction(1, 66)
    assert {name: str(chance) for name, chance in dominion_start.events().items()} == {
        "dominion_4_3": "5/6",
        "dominion_5_2": "1/6",
        "dominion_buy_misses_shuffle": "7/22",
        "dominion_buy_on_turn_3": "15/22",
        "dominion_collision": "10/33",
    }
