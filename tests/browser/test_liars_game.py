"""The Liar's Dice lookup through whole games, with reloads and other people's links."""

import json
import random

import pytest
from playwright.sync_api import expect

from oddsbook.odds import Bid, Position, judge
from tests.browser.reading import message, settled, shown_fraction

PATH = "liars/index.html"
FRIENDS = f"{PATH}?hand=22&others=1,4&by=2&bid=3x2&rules=no-wilds"


@pytest.fixture
def page(visit, hosted):
    return settled(visit(hosted, PATH))


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.click()


def roll(page, hand, bid=None):
    tap(page, *(f"Add a {die}" for die in hand))
    if bid:
        tap(page, f"The bid is on {bid.face}s")
        page.fill("#bid-quantity", str(bid.quantity))


def choose_rules(page, name):
    page.click("summary:has(.table-words)")
    page.get_by_label(name).check()


def seats(page):
    return settled(page).locator('.seats[role="group"] b').all_inner_texts()


def offered(page):
    return settled(page).eval_on_selector_all(".move", "all => all.map(each => each.dataset.move)")


def assert_judged(page, **position):
    judgement = judge(Position(**position))
    assert shown_fraction(page) == 1 - judgement.calls[0].adjusted
    assert offered(page)[2:] == [str(move.bid) for move in judgement.raises]


def test_a_whole_game_of_perudo_with_a_reload_in_every_round(page):
    chance, dice, palifico = random.Random(7), [5, 5, 5, 5], False
    choose_rules(page, "Perudo")
    tap(page, "One player more")
    rounds = []
    while dice[0] and any(dice[1:]):
        hand = tuple(chance.choices(range(1, 7), k=dice[0]))
        bid = Bid(chance.randint(1, max(1, sum(dice) // 2)), chance.randint(1, 6))
        by = chance.choice([seat for seat in (1, 2, 3) if dice[seat]])
        roll(page, hand, bid)
        page.click(f'[data-tap="claimant"][data-value="{by}"]')
        page.reload() if chance.random() < 0.5 else page.goto(chance.choice(["liars/", PATH]))
        rounds.append("palifico" if palifico else "perudo")
        assert_judged(
            page, hand=hand, total_dice=sum(dice), bid=bid, claimant_dice=dice[by], rules=rounds[-1]
        )
        words = f"{sum(map(bool, dice))} players, {sum(dice)} dice"
        assert words in page.inner_text(".answer-words")
        loser = chance.choice([seat for seat in range(4) if dice[seat]])
        dice[loser] -= 1
        tap(page, f"{f'Player {loser + 1}' if loser else 'You'}: one die fewer")
        palifico = dice[loser] == 1 and sum(map(bool, dice)) > 2
        if chance.random() < 0.5:
            tap(page, "New round")
    assert len(rounds) > 10
    assert rounds.count("palifico") > 1
    assert message(page) == ("You have won." if dice[0] else "You are out.")
    page.click(".offer")
    assert seats(page) == ["5"] * 4


def test_palifico_outlasts_new_round_only_until_it_is_played(page):
    choose_rules(page, "Perudo")
    tap(page, "Palifico", "New round")
    position = {"hand": (1, 2, 3, 4, 5), "total_dice": 15, "bid": Bid(4, 3), "claimant_dice": 5}
    for rules in ("palifico", "perudo"):
        roll(page, position["hand"], position["bid"])
        assert_judged(page, **position, rules=rules)
        page.reload()
        tap(page, "New round")


def test_a_friends_link_leaves_my_game_alone_until_i_take_it(page):
    tap(page, "One player more", "Player 4: one die fewer")
    roll(page, (6, 6, 6, 1, 2), Bid(9, 6))
    mine = shown_fraction(page)
    page.goto(FRIENDS)
    tap(page, "Bid: more", "Player 2: one die more")
    page.reload()
    assert seats(page) == ["2", "2", "4"]
    page.get_by_text("Back to my game").click()
    assert (seats(page), shown_fraction(page)) == (["5", "5", "5", "4"], mine)
    page.goto(FRIENDS)
    tap(page, "Make it my game")
    page.goto(PATH)
    assert seats(page) == ["2", "1", "4"]
    tap(page, "Undo")
    assert shown_fraction(page) == mine


def test_the_example_never_becomes_my_hand(page):
    tap(page, "One player more", "Bid: more")
    page.reload()
    expect(page.locator("#hand-label")).to_contain_text("an example")
    tap(page, "Add a 4")
    assert message(page) == "Tap in 4 more of your 5 dice."


def test_tapping_on_takes_no_second_player_and_undo_outlasts_a_reload(page):
    button = page.get_by_label("Player 2: one die fewer")
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _ in range(7):
        page.mouse.click(box["x"] + 10, box["y"] + 10)
    assert seats(page) == ["5", "out", "5"]
    page.reload()
    tap(page, "Undo", "Undo")
    assert seats(page) == ["5", "2", "5"]


@pytest.mark.parametrize(
    "change", ["You: one die more", "You: one die fewer", "Player 3: one die fewer"]
)
def test_a_change_of_dice_ends_the_round_and_a_bid_may_come_before_the_roll(page, change):
    tap(page, "You: one die fewer")
    roll(page, (2, 2, 5, 5), Bid(3, 5))
    tap(page, change)
    roll(page, (), Bid(4, 6))
    mine, *others = map(int, seats(page))
    roll(page, hand := (6, 3, 4, 3, 1)[:mine])
    assert_judged(page, hand=hand, total_dice=mine + sum(others), bid=Bid(4, 6), claimant_dice=5)


def test_perudo_gives_no_sixth_die(page):
    choose_rules(page, "Perudo")
    tap(page, "Player 2: one die more")
    assert seats(page) == ["5"] * 3


def test_retyping_the_quantity_keeps_the_face(page):
    tap(page, "The bid is on 5s")
    page.fill("#bid-quantity", "")
    page.keyboard.type("11")
    assert page.inner_text(".bid-words") == "eleven 5s"


def test_a_table_saved_by_the_first_release_is_still_there(page, hosted):
    table = {"others": "5,3,2", "by": "2", "rules": "perudo", "model": "threshold", "bluff": "0.2"}
    key = f"oddsbook table /{hosted.split('/')[3]}/{PATH}"
    page.evaluate("pair => localStorage.setItem(...pair)", [key, json.dumps(table)])
    page.goto("liars/")
    assert seats(page) == ["5", "5", "3", "2"]
    roll(page, (1, 2, 3, 4, 5), Bid(5, 3))
    position = {"hand": (1, 2, 3, 4, 5), "total_dice": 15, "bid": Bid(5, 3), "claimant_dice": 3}
    assert_judged(page, **position, rules="perudo", model="threshold", bluff_rate=0.2)


@pytest.mark.parametrize("stored", ["{", "7", '{"state": {"others": 4}, "past": [null, 3]}'])
def test_damaged_storage_still_gives_a_game(page, hosted, stored):
    key = f"oddsbook game /{hosted.split('/')[3]}/liars/"
    page.evaluate("pair => localStorage.setItem(...pair)", [key, stored])
    page.goto(PATH)
    assert seats(page) == ["5", "5", "5"]
