"""The `deck` command."""

import json
from fractions import Fraction
from math import comb

import pytest
import typer
from typer.testing import CliRunner

from oddsbook import limits
from oddsbook.errors import BadInput
from oddsbook.games.draws.commands.deck import deck

LIST = "Tide Pool\n3 Crab\n3 Eel\n34 Shore\nSideboard\n2 Net\n"


def run(*arguments, text=LIST, file="-"):
    app = typer.Typer()
    app.command()(deck)
    return CliRunner().invoke(app, [file, *arguments], input=text, catch_exceptions=False).stdout


def test_wants_as_json(tmp_path):
    (tmp_path / "deck.txt").write_text(LIST)
    wants = ("--want", "crab", "--want", "1 Eel")
    answer = json.loads(run("--drawn", "5", *wants, "--json", file=str(tmp_path / "deck.txt")))
    assert answer["size"] == 40
    assert answer["cards"] == {"Crab": 3, "Eel": 3, "Shore": 34}
    assert answer["left_out"] == {"side": {"Net": 2}}
    assert answer["probability"] == {"value": 10745 / 109668, "fraction": "10745/109668"}


def test_an_answer_says_what_was_read_and_gives_the_chance_three_ways():
    shown = run("--drawn", "5", "--want", "Crab", "--want", "Eel")
    for part in ("40 cards", "sideboard (2 cards): 2 Net", "Line 1", "9.8%", "1 in 10.2", "10745/"):
        assert part in shown


def test_without_wants_each_card_has_a_row():
    shown = run()
    assert "at least one" in shown
    row = next(line.split() for line in shown.splitlines() if "Crab" in line)
    assert row[:4] == ["Crab", "3", "7.5%", "33.8%"]


def test_each_card_for_one_number_drawn():
    assert "at least two" in run("--drawn", "5")
    answer = json.loads(run("--drawn", "1", "--json"))
    assert answer["at_least_one"]["Crab"] == {"1": {"value": 0.075, "fraction": "3/40"}}
    assert "probability" not in answer


@pytest.mark.parametrize(("text", "drawn"), [(LIST, 7), ("10 Crab", 5), ("2 Crab", 2)])
def test_the_default_hand_suits_the_deck(text, drawn):
    assert json.loads(run("--want", "Crab", "--json", text=text))["drawn"] == drawn


def test_a_hopeless_want_is_impossible():
    assert json.loads(run("--want", "4 Crab", "--json"))["probability"]["fraction"] == "0"


@pytest.mark.parametrize("arguments", [(), ("--want", "[red]Crab[/red] :fish:")])
def test_names_stay_text(arguments):
    text = 'Count,Name\n2,"\x1b]0;Eel\x07"\n' + "2,[red]Crab[/red] :fish:\n" * 20
    shown = run(*arguments, text=text)
    assert "[red]Crab[/red] :fish:" in shown
    assert "\x1b" not in shown


def test_drawing_more_than_the_deck_is_refused():
    with pytest.raises(BadInput, match="--drawn is 41; allowed: 0 to 40"):
        run("--drawn", "41")


def test_standard_input_has_the_size_limit():
    with pytest.raises(BadInput, match="limit of 5,000,000 bytes"):
        run(text="#" * (limits.FILE_BYTES + 1))


def test_the_format_the_encoding_and_a_zone_can_be_named():
    def cards(*arguments, text):
        return json.loads(run("--json", *arguments, text=text))["cards"]

    assert cards("--format", "names", text="7 Seas\nCrab") == {"7 Seas": 1, "Crab": 1}
    assert cards("--leave-out", "attic", text="4 Crab\n\nAttic\n2 Net") == {"Crab": 4}
    assert cards("--encoding", "cp1250", text="2 Kůň".encode("cp1250")) == {"Kůň": 2}


def test_turns_and_mulligans_with_a_group_of_ones_own():
    text = "4 A\n9 Mountain\n15 Forest\n32 Other"
    line = ("--want", "A", "--want", "3 [Land]", "--group", "Land=Mountain|Forest", "--turn", "3")
    line += ("--on-the-draw", "--mulligan", "London", "--mulligans", "2", "--keep", "2-5 [Land]")
    answer = json.loads(run(*line, "--json", text=text))
    assert answer["probability"]["fraction"] == "128006101508102806039/271633136010101736975"
    assert [each["turn"] for each in answer["turns"]] == [1, 2, 3]
    shown = run(*line, text=text)
    assert (
        "on the draw, a card a turn from turn 1, and up to 2 London mulligans to find 2 to 5"
        in shown
    )
    assert "by turn 3  47.1%" in shown


def test_wants_may_overlap_and_any_takes_one():
    def chance(*line):
        return json.loads(run(*line, "--json"))["probability"]

    assert chance("--want", "Crab|Eel", "--want", "Crab") == chance("--want", "Crab")
    assert chance("--want", "Eel", "--want", "Crab", "--any") == chance("--want", "Crab|Eel")


def test_each_card_by_turn():
    answer = json.loads(run("--turn", "2", "--hand", "4", "--on-the-draw", "--json"))
    assert list(answer["at_least_one"]["Crab"]) == ["5", "6"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--want Crab --keep Eel", "--keep needs --mulligan"),
        ("--want Crab --mulligans 0", "--mulligans needs --mulligan"),
        ("--mulligan free", "--mulligan needs a --want"),
        ("--want Crab --drawn 5 --turn 2", "--drawn is for one draw"),
        ("--want Crab --turn 0", "turn is 0; allowed: 1 to 34"),
        ("--want Crab --group Fish", "write it like"),
        ("--want Crab --group Fish=Eeel", 'Did you mean "Eel"'),
        ("--want Crab --group Fish=", "a name for each card"),
        ("--want Crab " * 21, "21 wants; the limit is 20"),
    ],
)
def test_options_that_disagree(line, message):
    with pytest.raises(BadInput, match=message):
        run(*line.split())


YDK = "#main\n" + "1001\n" * 3 + "2002\n" * 37
POKEMON = "Pokémon: 2\n4 Crab SEA 4\n6 Eel SEA 5\n\nEnergy: 1\n50 Shore SEA 9"
COMMANDER = "Commander\n1 Heron\n\nDeck\n37 Shore\n62 Crab"
HEARTHSTONE = "# 2x (1) Crab\n# 28x (2) Eel\nAAECAQ=="
RUNNER = "Event (45)\n3x Crab (Core Set)\n42x Eel (Core Set)\n\n15 influence spent (max 15)"
CORP = RUNNER.replace("Event", "Agenda")


def at_least(k, copies, deck, drawn):
    ways = (comb(copies, n) * comb(deck - copies, drawn - n) for n in range(k, drawn + 1))
    return Fraction(sum(ways), comb(deck, drawn))


@pytest.mark.parametrize(
    ("text", "line", "game", "chance"),
    [
        (YDK, "--want 1001", "yugioh", at_least(1, 3, 40, 5)),
        (YDK, "--want 1001 --on-the-draw", "yugioh", at_least(1, 3, 40, 6)),
        (YDK, "--want 1001 --hand 7", "yugioh", at_least(1, 3, 40, 7)),
        (YDK, "--want 1001 --drawn 9", "yugioh", at_least(1, 3, 40, 9)),
        (YDK, "--want 1001 --game magic", "magic", at_least(1, 3, 40, 7)),
        (POKEMON, "--want Crab", "pokemon", at_least(1, 4, 60, 7)),
        (POKEMON, "--want Crab --turn 1", "pokemon", at_least(1, 4, 60, 8)),
        (
            POKEMON, "--want Crab --group Basic=Crab|Eel", "pokemon",
            at_least(1, 4, 60, 7) / at_least(1, 10, 60, 7),
        ),
        (COMMANDER, "--want 4xShore --turn 4", "commander", at_least(4, 37, 99, 11)),
        (HEARTHSTONE, "--want Crab", "hearthstone", at_least(1, 2, 30, 3)),
        (HEARTHSTONE, "--want Crab --mulligans 1", "hearthstone", Fraction(323, 783)),
        (RUNNER, "--want Crab --turn 1", "netrunner", at_least(1, 3, 45, 5)),
        (CORP, "--want Crab --turn 1", "netrunner", at_least(1, 3, 45, 6)),
        (LIST, "--want Crab --game yugioh", "yugioh", at_least(1, 3, 40, 5)),
        (LIST, "--want Crab --turn 2", None, at_least(1, 3, 40, 8)),
    ],
    ids=lambda value: str(value)[:30],
)  # fmt: skip
def test_a_list_is_dealt_by_its_own_game(text, line, game, chance):
    answer = json.loads(run(*line.split(), "--json", text=text))
    assert (answer["game"], Fraction(answer["probability"]["fraction"])) == (game, chance)


def test_an_answer_names_its_game_and_what_it_cannot_know():
    assert '--group "Basic=' in run("--want", "Crab", text=POKEMON)
    assert "the deck has 4." in run("--group", "Basic=Crab", text=POKEMON)
    assert "(each for a click)" in run("--want", "Crab", "--turn", "2", text=RUNNER)
    assert "(the first is free)" in run("--want", "Crab", "--mulligans", "2", text=COMMANDER)


def test_each_card_is_dealt_by_the_game_too():
    answer = json.loads(run("--group", "Basic=Crab", "--json", text=POKEMON))["at_least_one"]
    assert answer["Crab"]["7"]["fraction"] == "1"
    assert Fraction(answer["Eel"]["7"]["fraction"]) < at_least(1, 6, 60, 7)


@pytest.mark.parametrize(
    ("keep", "rule", "words"),
    [((), "best", "London mulligan, taken when that is best"),
     (("--keep", "Eel"), "keep", "to find at least 1 Eel")],
)  # fmt: skip
def test_an_answer_says_which_rule_it_kept_by(keep, rule, words):
    line = ("--want", "Crab", "--mulligan", "london", *keep)
    assert json.loads(run(*line, "--json"))["keep_rule"] == rule
    assert words in run(*line)


SEARCHERS = "3 Key\n3 Lock\n3 Map\n2 Hero\n29 Filler\n"


def test_wants_that_share_cards_say_so_and_show_the_other_form():
    shared = run("--drawn", "5", "--want", "Key|Map", "--want", "Lock|Map", text=SEARCHERS)
    assert "41.2%" in shared
    assert "One card may serve both" in shared
    own = run("--drawn", "5", "--want", shared.rsplit('"', 2)[1], text=SEARCHERS)
    assert "26.9%" in own
    assert "none counted twice" in own
    assert "may serve both" not in own + run("--want", "Key and Lock", text=SEARCHERS)


def test_cards_that_are_gone_leave_the_deck():
    gone = ("--gone", "1 Hero", "--gone", "9 filler", "--want", "Hero", "--json")
    next_card = json.loads(run(*gone, text=SEARCHERS))
    assert (next_card["size"], next_card["probability"]["fraction"]) == (30, "1/30")
    assert next_card["gone"] == {"Hero": 1, "Filler": 9}
    three = json.loads(run(*gone, "--drawn", "3", text=SEARCHERS))
    assert three["probability"]["fraction"] == "1/10"
    last = json.loads(run("--gone", "2 Hero", "--want", "Hero", "--json", text=SEARCHERS))
    assert last["probability"]["value"] == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--gone", "3 Hero"), "has (only )?2"),
        (("--gone", "Hreo"), 'Did you mean "Hero"'),
        (("--gone", "2 Key|Lock"), "one card"),
        (("--gone", "Key", "--want", "Hero", "--mulligan", "london"), "mulligan"),
    ],
)
def test_a_bad_gone_is_refused(arguments, words):
    with pytest.raises(BadInput, match=words):
        run(*arguments, text=SEARCHERS)
