import json
from fractions import Fraction

import pytest

from oddsbook.games.liars.commands.typed import parse_bids
from oddsbook.games.liars.strategies import SHIPPED, StrategyFile
from oddsbook.odds import Bid
from oddsbook.odds.liars.endgames import Seat, guarantee


@pytest.fixture
def answer(oddsbook_command):
    return lambda *words: json.loads(oddsbook_command("liars", *words, "--json").stdout)


def test_the_solved_move_is_the_stored_one(answer, store):
    solved = answer("--hand", "53", "--others", 2, "--bids", "1x4", "--rules", "perudo")["solved"]
    seat = {"rules": "perudo", "my_dice": 2, "their_dice": 2}
    stored = store.chances(
        "liars_endgame_moves", "probability", ["move"], **seat, hand="35", bids="1x4"
    )
    assert {
        each["move"]: Fraction(each["probability"]["fraction"]) for each in solved["moves"]
    } == stored
    least = store.chance("liars_endgames", "at_least", **seat, opens=False)
    assert Fraction(solved["at_least"]["fraction"]) == least


@pytest.mark.parametrize(
    "words",
    [
        ("--hand", 3, "--others", "1,1"),
        ("--hand", 3, "--others", 3),
        ("--hand", 3, "--others", 1, "--rules", "bluff"),
        ("--hand", 3, "--others", 1, "--bids", "2x5 2x6"),
    ],
)
def test_elsewhere_the_odds_stand_alone(answer, words):
    found = answer(*words)
    assert found["solved"] is None and found["card"]


def test_no_spot_on_keeps_its_keys(answer):
    found = answer("--hand", 13356, "--total", 15, "--bid", "6x3", "--no-spot-on")
    assert [call["call"] for call in found["calls"]] == ["liar"]
    assert found["spot_on"]["fraction"] == "5120/19683"


@pytest.mark.parametrize(
    "text", ["1x2 2x4", "1x2,2x4", " 1 X 2; 2×4 ", "one 2, two 4s", "1 two -> 2 fours", "1 2 2 4"]
)
def test_bids_as_people_type_them(text):
    assert parse_bids(text) == (Bid(1, 2), Bid(2, 4))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--bids", "1x4 1x2"), "1x2, which may not follow 1x4"),
        (("--bids", "1x1", "--rules", "perudo"), "may not open under perudo"),
        (("--bids", "1x4 liar"), 'A bid in --bids is "liar"'),
        (("--bids", "1x4", "--bid", "1x5"), "does not end with it"),
    ],
)
def test_bids_that_cannot_have_been_made(oddsbook_command, words, cause):
    result = oddsbook_command("liars", "--hand", 3, "--others", 1, *words)
    assert result.returncode == 2 and cause in result.stderr


@pytest.mark.slow
def test_solve_writes_strategies_that_the_command_then_uses(oddsbook_command, answer, tmp_path):
    own, seat = tmp_path / "data/endgames.json", Seat("no-wilds", 1, 1, opens=True)
    honest = {((die,), ()): {Bid(1, die): 1} for die in range(1, 7)}
    own.parent.mkdir()
    own.write_bytes(StrategyFile.read(SHIPPED).with_strategies({seat: honest}))
    asked = ("--hand", 3, "--others", 1, "--rules", "no-wilds")
    assert answer(*asked)["solved"]["at_least"]["fraction"] == str(guarantee(seat, honest))

    result = oddsbook_command("solve", "--rules", "No wilds", "--dice", 2)
    assert "Solving endgames" in result.stderr and "44.4" in result.stdout
    assert 0 <= 4 / 9 - answer(*asked)["solved"]["at_least"]["value"] < 0.0005
    untouched = "perudo 2v2 first"
    assert StrategyFile.read(own).seats[untouched] == StrategyFile.read(SHIPPED).seats[untouched]
