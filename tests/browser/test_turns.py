import random

import pytest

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
        deal = Deal(
            deck=deck | {"Other": 40 - sum(deck.values())},
            wants=[joiner.join(f"{least} {name}|Map" for name, (_, least) in groups.items())],
            hand=5,
            mulligan=None if mulligan == "none" else mulligan,
        )
        ask(
            page, PATH, ask="turns", deck=40, hand=5, turn=3, mulligan=mulligan, need=need,
            groups=",".join("{}:{}-".format(*each) for each in groups.values()),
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
        ({"deck": 8}, "By turn 3 you would see 9 cards, but the deck has 8."),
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
