import json
import shlex
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsbook import BadInput
from oddsbook.games.dice.commands import dice
from oddsbook.games.liars.commands.typed import parse_bid, parse_hand, parse_others, parse_rate
from oddsbook.games.liars.words import bid_words
from oddsbook.odds import Bid
from oddsbook.terminal import waiting

LIARS = "liars --hand 1,3,3,5,6 --total 15 --bid 6x3 --claimant 5"
FACES = ["ones", "twos", "threes", "fours", "fives", "sixes"]


@pytest.fixture
def ask(oddsbook_command):
    def ask(line):
        result = oddsbook_command(*line.split(), "--json")
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    return ask


def test_dice(ask, tmp_path):
    assert ask("dice 10 5 --sides 6 --wilds 1")["at_least"] == {
        "value": 1057841 / 1679616,
        "fraction": "1057841/1679616",
    }
    assert ask("dice 2 2 --wilds 1 --face")["exactly"]["fraction"] == "1/9"
    assert ask("dice 5d20 2") == ask("dice 5 2 --sides 20")
    assert ask("dice 3 4")["at_least"] == {"value": 0.0, "fraction": "0"}
    assert not list(tmp_path.iterdir())


def test_leaving_out_k_gives_the_distribution(ask):
    rows = ask("draw --deck 12 --successes 2 --drawn 5")["distribution"]
    assert [(row["k"], row["exactly"]["fraction"]) for row in rows] == [
        (0, "7/22"),
        (1, "35/66"),
        (2, "5/33"),
    ]
    assert [row["k"] for row in ask("dice 3")["distribution"]] == [1, 2, 3]


def test_draw_across_a_reshuffle(ask):
    answer = ask("draw --deck 2 --successes 1 --discard 10 --discard-successes 1 --drawn 5 -k 2")
    assert [answer[key]["fraction"] for key in ("exactly", "at_least", "at_most")] == [
        "3/10",
        "3/10",
        "1",
    ]


def test_a_chance_too_small_for_a_float_is_still_shown(oddsbook_command):
    lines = oddsbook_command("dice", 1000, 1000, "--sides", 1000, "--face").stdout
    assert "<0.1%" in lines
    assert "1 in 1.00 × 10^3000" in lines
    assert f"1/1{'0' * 3000}" in lines


def test_liars(ask):
    answer = ask(f"{LIARS} --bluff 0.1 --model threshold --rules common")
    assert [answer[key]["fraction"] for key in ("normal", "spot_on", "adjusted")] == [
        "13795/19683",
        "5120/19683",
        "66527/86751",
    ]
    moves = {move["bid"]: move["adjusted"]["fraction"] for move in answer["moves"]}
    assert (len(moves), moves["6x5"], answer["safest"]) == (18, "316409/694008", "7x3")
    assert answer["calls"][0]["adjusted"]["fraction"] == str(1 - Fraction(66527, 86751))


def test_unequal_hands_and_loose_dice(ask):
    assert ask("liars --hand 1 3 3 --others 2,5 --bid 4x3") == ask(
        "liars --hand 133 --total 10 --claimant 2 --bid 4x3"
    )


def test_an_opening_lists_bids_and_explains_its_own(ask, oddsbook_command):
    answer = ask("liars --hand 22 --total 4 --rules perudo")
    assert (answer["adjusted"], answer["calls"], answer["moves"][0]["bid"]) == (None, [], "1x2")
    text = oddsbook_command("liars", "--hand", 22, "--total", 12, "--explain").stdout
    assert "Your move: bid four 2s." in text and "Normal working for four 2s" in text


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("dice 10 5 --wilds 6", ["wilds is 6", "0 to 5"]),
        ("dice 5000 5", ["5000", "1,000"]),
        ("dice ten", ["ten"]),
        ("dice 5 two", ["two"]),
        ("dice 5d6 2 --sides 8", ["--sides is 8", "5d6"]),
        ("dice -3 2", ["-3"]),
        ("draw --deck 12 --successes 13 --drawn 5", ["successes is 13", "0 to 12"]),
        ("draw --deck 4 --successes 1 --drawn 5", ["drawn is 5", "0 to 4"]),
        ("draw --deck 4 --successes 1 --drawn 2 --discard-successes 1", ["--discard"]),
        (LIARS.replace("6x3", "16x3"), ["16", "15 dice are in play"]),
        (LIARS.replace("6x3", "3x7"), ["face 7", "quantity comes first"]),
        (LIARS.replace("15", "5"), ["is 5", "you hold 5"]),
        (LIARS.replace("15", "8"), ["claimant", "1 to 3"]),
        (LIARS.replace("5,6", "5,7"), ['"7"', "1 to 6"]),
        (f"{LIARS} --bluff 1.5", ["--bluff is 1.5", "0 to 1"]),
        (f"{LIARS} --rules perdo", ['Did you mean "perudo"']),
        (f"{LIARS} --others 5,4", ["--total is 15", "14"]),
        ("liars --hand 133 --total 9 --bid six 3s", ["quotes"]),
        ("liars --hand 1 --total 9 --bid 2 3", ["--bid"]),
        ("liars --hand 133", ["--total"]),
    ],
)
def test_bad_questions_exit_2(oddsbook_command, line, parts):
    result = oddsbook_command(*line.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert all(part in result.stderr for part in parts), result.stderr


@given(
    st.lists(st.integers(1, 6), min_size=1, max_size=9), st.sampled_from(["", " ", ",", ", ", "-"])
)
def test_hands_as_people_type_them(hand, gap):
    assert parse_hand(f" {gap.join(map(str, hand))} ") == tuple(hand)


@given(st.integers(1, 200), st.integers(1, 6))
def test_bids_as_people_type_them(quantity, face):
    words, name = bid_words(quantity, face), FACES[face - 1]
    forms = [f"{quantity}{times}{face}" for times in ("x", "X", " x ", "×", "*", " ")]
    forms += [words, words.upper(), f"{quantity} {name}", f"{quantity} {face}’s"]
    forms += [f"{words.rpartition(' ')[0]} {name}"]
    assert {parse_bid(form) for form in forms} == {Bid(quantity, face)}


@given(st.integers(0, 100))
def test_rates_as_people_type_them(share):
    forms = (f"{share}%", f"{share}/100", f"{share / 100}", f"{share / 100}".replace(".", ","))
    assert set(map(parse_rate, forms)) == {Fraction(share, 100)}


@given(st.text() | st.text("0123456789x ,.%sixthre٣²"))
def test_any_text_is_parsed_or_refused_by_option(text):
    for parse, option in (
        (parse_hand, "--hand"),
        (parse_bid, "--bid"),
        (parse_others, "--others"),
        (parse_rate, "--bluff"),
    ):
        try:
            assert parse(text) is not None
        except BadInput as fault:
            assert str(fault).startswith(option)


def test_a_slow_answer_shows_a_sign_of_life_and_a_quick_one_does_not(monkeypatch, capsys):
    with waiting.waiting():
        pass
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(waiting, "QUIET_SECONDS", 0)
    dice("250d250", 5, as_json=True)
    printed = capsys.readouterr()
    assert printed.err.startswith("Counting... ")
    assert json.loads(printed.out)["k"] == 5


@pytest.mark.parametrize(
    "line",
    ["dice 3 --sides 6 --sides 8", "draw --deck 9 --successes 1 --drawn 1 -k 1 --k 2",
     "liars --hand 1 --hand 2 --total 9", "build --out a --out=b"],
)  # fmt: skip
def test_an_option_of_one_value_may_not_be_repeated(oddsbook_command, line):
    result = oddsbook_command(*line.split())
    assert (result.returncode, "is given 2 times" in result.stderr) == (2, True)


def test_more_alike_than_dice_leads_to_the_command_for_a_total(oddsbook_command):
    *_, remark, command = oddsbook_command("dice", "2d6", "7").stdout.splitlines()
    assert "counts dice that are alike" in remark
    assert "7/12" in oddsbook_command(*shlex.split(command)[1:]).stdout


@pytest.mark.parametrize("command", [[], ["roll"], ["deck"], ["cards"]])
def test_help_shows_no_python_type_beside_an_option(oddsbook_command, command):
    lines = oddsbook_command(*command, "--help").stdout.splitlines()
    assert [line for line in lines if "--help" in line]
    assert [line for line in lines if "--" in line and "<" in line] == []


@pytest.mark.parametrize(
    ("hand", "bid", "read", "chance"),
    [
        ("11235", "4x5", "4x5", Fraction(17, 81)),
        ("**235", "4x5", "4x5", Fraction(211, 243)),
        ("s ★ 2 3 5", "4x1", "4x1", Fraction(131, 243)),
        *(("*1235", bid, "2x*", Fraction(4651, 7776)) for bid in ("2x*", "2*", "two stars", "2 ★")),
    ],
)
def test_bluffs_dice_have_a_star_and_a_plain_1(oddsbook_command, hand, bid, read, chance):
    line = ("liars", "--hand", hand, "--total", 10, "--bid", bid, "--rules", "bluff", "--json")
    answer = json.loads(oddsbook_command(*line).stdout)
    assert (answer["bid"], Fraction(answer["normal"]["fraction"])) == (read, chance)
    assert {move["bid"][-1] for move in answer["moves"]} == set("*12345")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--hand 16 --rules bluff", "is 6; allowed: 1 to 5, and * for a star"),
        ("--hand 1 --bids 1x*,2x6 --rules bluff", "is 6; allowed: 1 to 5"),
        ("--hand 1*", "only bluff rules have a star"),
    ],
)
def test_a_face_that_the_dice_lack_is_refused(oddsbook_command, line, message):
    assert message in oddsbook_command("liars", "--total", 9, *line.split()).stderr
