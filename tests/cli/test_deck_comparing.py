"""The `deck` command, for each number of a card's copies and for several lists."""

import json
from fractions import Fraction
from itertools import combinations, pairwise
from random import Random

import pytest
from scipy.stats import hypergeom

from oddsbook.errors import BadInput
from tests.cli.test_deck import run

LIST = "// Lands\n10 Shore\n6 Reef\n// Beasts\n3 Crab\n3 Eel\n// Tools\n18 Rope\nSideboard\n2 Net"


def chance(answer, key="probability"):
    return Fraction(answer[key]["fraction"])


def by_copies(*arguments, text=LIST):
    return json.loads(run(*arguments, "--json", text=text))["by_copies"]


def test_each_number_of_copies_has_its_chance_and_what_it_adds():
    rows = by_copies("--want", "Crab", "--vary", "crab=0-4")
    assert [row["copies"] for row in rows] == [0, 1, 2, 3, 4]
    assert [row["probability"]["value"] for row in rows] == pytest.approx(
        [hypergeom(40, copies, 7).sf(0) for copies in range(5)]
    )
    assert rows[0]["adds"] is None
    assert all(chance(b, "adds") == chance(b) - chance(a) for a, b in pairwise(rows))


def test_a_trade_against_a_wanted_card_is_as_listing_every_hand_has_it():
    wants = ("--want", "2 Shore", "--want", "Crab", "--drawn", "4")
    text = "6 Shore\n2 Crab\n4 Rope"
    for row in by_copies(*wants, "--vary", "Crab=0-8", "--against", "Shore", text=text):
        hands = list(combinations("C" * row["copies"] + "S" * (8 - row["copies"]) + "RRRR", 4))
        good = sum(hand.count("S") >= 2 and "C" in hand for hand in hands)
        assert chance(row) == Fraction(good, len(hands))


@pytest.mark.parametrize("seed", range(12))
def test_each_row_is_the_answer_for_a_list_with_so_many_copies(seed):
    rng = Random(seed)
    want = rng.choice(["Crab", "2 [Beasts]", "2-3 [Lands] and Crab", "Crab|Eel + Eel", "no Crab"])
    deal = rng.choice(
        [
            (),
            ("--turn", "3", "--on-the-draw"),
            ("--turn", "2", "--mulligan", "london", "--keep", "2-5 [Lands]"),
            ("--game", "hearthstone", "--mulligans", "1"),
            ("--game", "pokemon", "--group", "Basic=Crab|Eel"),
        ]
    )
    for row in by_copies("--want", want, *deal, "--vary", "Crab=1,4,6"):
        edited = LIST.replace("3 Crab", f"{row['copies']} Crab")
        edited = edited.replace("18 Rope", f"{21 - row['copies']} Rope")
        alone = json.loads(run("--want", want, *deal, "--json", text=edited))
        assert row["turns"] == alone["turns"]


@pytest.mark.parametrize(
    ("want", "vary", "copies"),
    [("3 [Lands]", "[Lands]=14-18 step 2", [14, 16, 18]), ("Net", "Net=1-2", [1, 2]),
     ("Kelp", "Kelp = 0..2", [0, 1, 2])],
    ids=["a group", "a card of the sideboard", "a new card"],
)  # fmt: skip
def test_what_may_vary(want, vary, copies):
    least = 3 if want[0] == "3" else 1
    rows = by_copies("--want", want, "--vary", vary)
    assert [row["probability"]["value"] for row in rows] == pytest.approx(
        [hypergeom(40, each, 7).sf(least - 1) for each in copies]
    )


def test_the_table_marks_the_list_as_it_is():
    shown = run("--want", "Crab", "--vary", "Crab=2-4", "--drawn", "5", text=LIST)
    assert ["3", "33.8%", "+10.0", "<-", "your", "list"] in map(str.split, shown.splitlines())
    assert "the deck stays at 40" in shown


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--vary", "Crab"], 'as in "Shock=0-4"'),
        (["--vary", "Crab=4-0"], "reversed range"),
        (["--vary", "Crab=0-30"], "the limit is 21"),
        (["--vary", "Carb=0-4"], 'Did you mean "Crab"'),
        (["--vary", "Crap=0-4", "--want", "Crap"], 'Did you mean "Crab". If it is another card'),
        (["--vary", "Crab=7", "--against", "Eel"], 'at most 6 of "Crab"'),
        (["--vary", "Crab=1", "--against", "Crab"], "with itself"),
        (["--vary", "[Beasts]=4"], "tells the cards"),
        (["--vary", "Rope=4", "--against", "[Beasts]"], "tells the cards"),
        (["--vary", "Crab=1", "--want", "3 different"], "names every other card"),
        (["--vary", "Crab=1", "--gone", "Eel"], "--gone for a game under way"),
        (["--against", "Eel"], "needs a --vary"),
        (["Eel"], "put quotes round"),
    ],
)
def test_a_question_that_cannot_be_varied_says_why(arguments, words):
    with pytest.raises(BadInput, match=words):
        run("--want", "Crab", *arguments, text=LIST)


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "old.txt").write_text(LIST)
    (tmp_path / "new.txt").write_text("4 Kelp\n1 Eel\n55 Rope")
    return str(tmp_path / "old.txt"), str(tmp_path / "new.txt")


def test_lists_stand_side_by_side_and_one_may_lack_a_wanted_card(lists):
    asked = (lists[1], "--want", "Crab|Kelp")
    old, new = json.loads(run(*asked, "--json", file=lists[0]))["decks"]
    assert (old["file"], new["cards"]) == (lists[0], {"Kelp": 4, "Eel": 1, "Rope": 55})
    assert [each["probability"]["value"] for each in (old, new)] == pytest.approx(
        [hypergeom(40, 3, 7).sf(0), hypergeom(60, 4, 7).sf(0)]
    )
    shown = run(*asked, file=lists[0])
    assert "Not in this list: Crab" in shown
    assert shown.splitlines()[-1].split() == ["chance", "44.8%", "39.9%", "old.txt,", "+4.8"]


def test_several_lists_may_vary_or_want_nothing(lists):
    varied = run(lists[1], "--want", "Eel", "--vary", "Eel=1-2", "--json", file=lists[0])
    firsts = [chance(each["by_copies"][0]) for each in json.loads(varied)["decks"]]
    assert firsts == [Fraction(7, 40), Fraction(7, 60)]
    plain = json.loads(run(lists[1], "--json", file=lists[0]))["decks"]
    assert [next(iter(each["at_least_one"])) for each in plain] == ["Shore", "Kelp"]


def test_a_refusal_names_its_list(lists):
    with pytest.raises(BadInput, match=r'new\.txt: The deck has no group "\[Lands\]"'):
        run(lists[1], "--want", "[Lands]", file=lists[0])


def test_pokemon_says_how_often_a_hand_has_no_basic():
    asked = ("--game", "pokemon", "--group", "Basic=Crab")
    assert "19.1% of first hands have no Basic." in run(*asked, text="12 Crab\n48 Rope")
    assert "with no redraw" in run(*asked, "--drawn", "7", text="12 Crab\n48 Rope")
    answer = json.loads(run(*asked, "--json", text="12 Crab\n48 Rope"))
    assert answer["redraw"]["value"] == pytest.approx(hypergeom(60, 12, 7).pmf(0))
