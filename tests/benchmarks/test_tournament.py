import json
from random import Random

import pytest

from oddsbook.odds import Bid
from oddsbook.odds.liars.rules import RULES
from tests.benchmarks import tournament
from tests.benchmarks.tournament.game import winner
from tests.benchmarks.tournament.players import PLAYERS, card

PUBLISHED = json.loads(tournament.PUBLISHED.read_bytes())


def test_a_player_who_always_bids_the_most_loses():
    def reckless(turn, rng):
        return Bid(turn.total, 6)

    rng = Random(1)
    assert [winner(RULES["common"], [reckless, card], rng) for _ in range(20)] == [1] * 20


def test_equal_players_win_equally():
    rng = Random(2)
    assert 160 < sum(winner(RULES["common"], [card, card], rng) for _ in range(400)) < 240


def test_perudo_has_a_palifico_round_when_a_player_is_down_to_one_die():
    rounds = []

    def watching(turn, rng):
        if not turn.bids:
            rounds.append((turn.rules.name, len(turn.hand), len(turn.table)))
        return card(turn, rng)

    for seed in range(10):
        winner(RULES["perudo"], [watching] * 4, Random(seed))
    palifico = [(dice, seats) for name, dice, seats in rounds if name == "palifico"]
    assert palifico and all(dice == 1 and seats > 2 for dice, seats in palifico)


def test_in_bluff_a_bid_that_is_far_off_ends_the_game_at_once():
    totals = set()

    def reckless(turn, rng):
        totals.add(turn.total)
        return Bid(turn.total, "*")

    assert winner(RULES["bluff"], [reckless, card], Random(1)) == 1
    assert totals == {10}


@pytest.mark.parametrize("rules", tournament.RULE_SETS)
def test_the_published_results_are_what_the_pages_say(rules):
    tables = PUBLISHED["tables"][rules]
    assert [table["seats"] for table in tables] == [2, 4, 6]
    for table in tables:
        assert table["field"].keys() == PLAYERS.keys()
        assert table["duels"]["plain"]["low"] > 0.5
        # The pages say that it beat the safest move, and loses to the exploiter.
        assert table["duels"]["site"]["low"] > 0.5 > table["duels"]["exploiter"]["high"]


@pytest.mark.parametrize("rules", tournament.RULE_SETS)
def test_the_card_as_it_is_now_wins_as_often_as_published(rules):
    """These games are played afresh, on a seed that the card was not tuned on."""
    table = PUBLISHED["tables"][rules][0]
    now, then = tournament.duel(rules, "plain", 2, 100, seed=7), table["duels"]["plain"]
    assert now["low"] > 0.5
    assert now["low"] < then["high"] and then["low"] < now["high"]


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_published_results_are_for_the_card_as_it_is_now(rules):
    played = PUBLISHED["cards"][rules.name]
    assert played == tournament.card_checksum(rules), "Play the tournament again."


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "rival"), [("perudo", "site"), ("common", "exploiter")])
def test_the_published_result_is_that_of_this_code(rules, rival):
    published = PUBLISHED["tables"][rules][0]["duels"][rival]
    assert tournament.duel(rules, rival, 2, tournament.GAMES) == published
