import random
from fractions import Fraction
from math import comb

import pytest
from playwright.sync_api import expect

from oddsbook.language.card_games import card_games
from oddsbook.odds import Deal
from tests.browser.reading import ask, message, settled, shown_fraction

PATH = "draws/index.html"


@pytest.mark.parametrize("mulligan", ["none", "free", "london"])
def test_the_browser_counts_as_python_does(visit, hosted, mulligan):
    rng, page = random.Random(mulligan), visit(hosted, PATH)
    for _ in range(12):
        groups = [
            (rng.randint(0, 11), (least := rng.randint(0, 2)), rng.choice(["", "", least + 1]))
            for _ in range(rng.randint(1, 5))
        ]
        deck = dict(zip("ABCDE", (copies for copies, _, _ in groups), strict=False))
        keeps, asked = rng.random() < 0.5 and mulligan != "none", rng.random()
        numbers = {"hand": rng.randint(3, 7), "mulligans": rng.randint(0, 3)}
        deal = Deal(
            deck=deck | {"Other": 60 - sum(deck.values())},
            wants=[f"{a}-{b or 60} {name}" for name, (_, a, b) in zip(deck, groups, strict=True)],
            any=asked < 0.3,
            on_the_draw=asked * 10 % 1 < 0.5,
            mulligan=None if mulligan == "none" else mulligan,
            keep=["1-2 A"] * keeps,
            **numbers,
        )
        ask(
            page, PATH, ask="turns", deck=60, turn=5, mulligan=mulligan, **numbers,
            groups=",".join("{}:{}-{}".format(*group) for group in groups),
            need="any" if deal.any else "all", first="draw" if deal.on_the_draw else "play",
            keep="a" if keeps else "best", keep_least=1, keep_most=2,
        )  # fmt: skip
        assert shown_fraction(page) == deal.chance(5)
        assert page.locator(".bar").count() == 5


@pytest.mark.parametrize("mulligan", ["none", "london"])
def test_a_stand_in_serves_one_group_only(visit, hosted, mulligan):
    rng, page = random.Random(mulligan), visit(hosted, PATH)
    for need, joiner in [("all", " + "), ("any", " or ")] * 3:
        groups = {
            name: (rng.randint(1, 6), rng.randint(1, 2)) for name in "ABC"[: rng.randint(1, 3)]
        }
        deck = {name: copies for name, (copies, _) in groups.items()} | {"Map": rng.randint(1, 4)}
        marks = {name: rng.choice(["", "", "n"]) for name in groups}
        wants = (f"{n} {name}{'' if marks[name] else '|Map'}" for name, (_, n) in groups.items())
        deal = Deal(
            deck=deck | {"Other": 40 - sum(deck.values())},
            wants=[joiner.join(wants)],
            hand=5,
            mulligan=None if mulligan == "none" else mulligan,
        )
        ask(
            page, PATH, ask="turns", deck=40, hand=5, turn=3, mulligan=mulligan, need=need,
            groups=",".join("{}:{}-:{}".format(*groups[name], marks[name]) for name in groups),
            stand_ins=deck["Map"],
        )  # fmt: skip
        assert shown_fraction(page) == deal.chance(3)


def test_groups_are_typed_added_and_taken_out_and_survive_a_reload(visit, either_root):
    page = settled(visit(either_root, PATH))
    page.get_by_label("Turn by turn").check()
    page.get_by_role("button", name="Add a group").click()
    page.get_by_label("Group C, in the deck").fill("10")
    page.get_by_role("button", name="Take out Group A").click()
    page.get_by_label("London").check()
    page.fill("#field-mulligans", "2")
    page.fill("#field-turn", "1")
    page.reload()
    assert str(shown_fraction(page)) == "21504282879205/34356651648229"


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"groups": "50:1-,20:1-"}, "The groups have 70 cards, but the deck has only 60."),
        ({"groups": "4:3-1"}, "Group A runs from 3 to 1. Put the smaller number first."),
        ({"groups": "<b>:1-"}, "Group A, in the deck is “<b>”; it must be a whole number."),
        ({"groups": ""}, "Group A, in the deck: enter a whole number."),
        ({"deck": 8, "groups": "2:1-"}, "By turn 3 you would see 9 cards, but the deck has 8."),
    ],
)
def test_a_bad_question_says_why(visit, hosted, values, words):
    assert message(ask(visit(hosted), PATH, ask="turns", **values)) == words


def test_a_hand_is_kept_by_the_best_play_unless_the_player_says(visit, hosted):
    asked = {"ask": "turns", "groups": "24:5-", "turn": 8, "mulligan": "london"}
    page = ask(visit(hosted), PATH, **asked)
    assert str(shown_fraction(page)) == "34986130941493/41304212585545"
    assert page.get_by_text("keeping a hand when that gives the best chance").is_visible()
    assert round(float(shown_fraction(ask(page, PATH, **asked, keep="wants"))), 3) == 0.771


@pytest.mark.parametrize(
    ("game", "size"),
    [*((name, game["deck"]) for name, game in card_games().items()), ("pokemon", 20)],
)
def test_each_game_is_dealt_as_the_command_deals_it(visit, hosted, game, size):
    rng, page, rules = random.Random(game), visit(hosted), card_games()[game]
    for seat, mulligans, keep in [("first", 0, "best"), ("second", 2, "best"), ("first", 1, "a")]:
        mulligans = min(mulligans, rules.get("most_mulligans", 2)) if "mulligan" in rules else 0
        a, b, basics = rng.randint(3, 6), rng.randint(1, 4), rng.randint(0, 3)
        most = rng.choice(["", 2])
        deal = Deal(
            deck={"A": a, "B": b, "Basic": basics, "Other": size - a - b - basics},
            wants=[f"1-{most or size} A", "B"],
            groups={"Basic": ["B", "Basic"]},
            game=game,
            on_the_draw=seat == "second",
            mulligans=mulligans,
            keep=["1-2 A"] if keep == "a" and mulligans else [],
        )
        ask(
            page, PATH, game=game, ask="turns", deck=size, turn=3, seat=seat, basics=b + basics,
            groups=f"{a}:1-{most},{b}:1-:b", mulligan=deal.mulligan if mulligans else "none",
            mulligans=mulligans, keep=keep, keep_least=1, keep_most=2,
        )  # fmt: skip
        assert shown_fraction(page) == deal.chance(3)


def test_choosing_a_game_deals_its_hand_and_the_link_holds_it(visit, hosted):
    page = settled(visit(hosted, PATH))
    page.get_by_label("Game", exact=True).select_option("Yu-Gi-Oh!")
    page.get_by_label("Wanted among them: fewer").click()
    three_in_forty = 1 - Fraction(comb(37, 5), comb(40, 5))
    assert shown_fraction(page) == three_in_forty
    assert shown_fraction(visit(hosted, page.url.removeprefix(hosted))) == three_in_forty
    assert shown_fraction(ask(page, PATH, game="yugioh", successes=3)) == three_in_forty


def test_pokemon_counts_its_redraw_and_says_how_often_that_comes(visit, hosted):
    page, no_basic = ask(visit(hosted), PATH, game="pokemon"), Fraction(comb(48, 7), comb(60, 7))
    assert shown_fraction(page) == (1 - Fraction(comb(56, 7), comb(60, 7))) / (1 - no_basic)
    assert page.inner_text(".answer-percent") == "49.4%"
    assert page.get_attribute(".answer-redraw", "data-fraction") == str(no_basic)
    deck = {"Wanted": 4, "Basic": 12, "Other": 44}
    deal = Deal(deck=deck, wants=["2 Wanted"], groups={"Basic": ["Basic"]}, game="pokemon")
    asked = ask(page, PATH, game="pokemon", wanted_basic="no", more=2, k=2)
    assert shown_fraction(asked) == deal.chance(2)
    assert "4 to 60 Basics" in message(ask(page, PATH, game="pokemon", basics=3))


def test_a_tap_says_which_groups_a_stand_in_serves(visit, hosted):
    page = ask(visit(hosted), PATH, ask="turns", groups="4:1-,4:1-", stand_ins=4)
    page.get_by_label("Groups that they serve").get_by_role("button", name="B").click()
    page.get_by_label("Group B, in the deck").fill("8")
    page.reload()
    deal = Deal(deck={"A": 4, "B": 8, "Map": 4, "Other": 44}, wants=["A|Map", "B"])
    assert shown_fraction(page) == deal.chance(3)
    assert "4 stand-ins for A:" in page.inner_text(".answer-words")


def test_a_large_question_leaves_the_page_free_to_ask_another(visit, hosted):
    large = "groups=" + ",".join(["10:2-3"] * 5) + "&stand_ins=4&turn=15&mulligan=swap&hand=8"
    page = visit(hosted, f"{PATH}?ask=turns&{large}")
    expect(page.locator(".lookup.is-working")).to_be_visible()
    page.get_by_label("One draw").check()
    assert shown_fraction(page) == 1 - Fraction(comb(56, 7), comb(60, 7))
    expect(page.locator(".lookup.is-working")).to_have_count(0)
