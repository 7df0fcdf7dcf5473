"""The Liar's Dice lookup through whole games, with reloads and other people's links."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from oddsbook.odds import STAR, Bid, Position, judge
from tests.browser.reading import message, settled, standing_fraction
from tests.building import built_site, project_in

PATH = "liars/index.html"
SAVED = json.loads((Path(__file__).parents[1] / "formats/saved-games-1.1.json").read_bytes())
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
    assert standing_fraction(page) == 1 - judgement.calls[0].adjusted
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
        slip = chance.choice([seat for seat in (1, 2, 3) if dice[seat]] or [0])
        if slip and chance.random() < 0.5:
            tap(page, f"Player {slip + 1}: one die fewer")
            tap(page, chance.choice(["Undo", f"Player {slip + 1}: one die more"]))
    assert len(rounds) > 10
    assert rounds.count("palifico") > 1
    assert message(page) == ("You have won." if dice[0] else "You are out.")
    tap(page, "New game")
    assert seats(page) == ["5"] * 4


DOWN_TO_ONE = ["Player 2: one die fewer"] * 4
HAND = (1, 2, 3, 4, 5)


@pytest.mark.parametrize(
    ("steps", "rules"),
    [
        ([], "palifico"),
        (["Player 3: one die fewer"], "perudo"),
        (["New round"], "palifico"),
        (["New round", "New round"], "palifico"),
        (["hand", "New round"], "palifico"),
        (["Player 2: one die more"], "perudo"),
        (["Player 3: one die fewer", "Player 3: one die more"], "palifico"),
        (["Player 3: one die fewer", "Undo"], "palifico"),
        (["roll", "Player 2: one die more"], "perudo"),
        (["Player 3: one die fewer", "reload", "Player 3: one die more"], "palifico"),
        (["Player 3: one die fewer", "New round", "Player 3: one die more"], "palifico"),
        (["Player 3: one die fewer", "roll", "Player 3: one die more"], "perudo"),
        (["roll", "New round"], "perudo"),
        (["Palifico"], "perudo"),
        (["roll", "New round", "Palifico"], "palifico"),
        (["Undo"], "perudo"),
    ],
    ids=str,
)
def test_palifico_lasts_just_its_own_round(page, steps, rules):
    choose_rules(page, "Perudo")
    tap(page, *DOWN_TO_ONE)
    for step in steps:
        if step == "reload":
            page.reload()
        elif step == "hand":
            roll(page, HAND)
        elif step == "roll":
            roll(page, HAND, Bid(3, 3))
        else:
            tap(page, step)
    page.reload()
    roll(page, HAND, Bid(5, 5))
    dice = list(map(int, seats(page)))
    position = {"total_dice": sum(dice), "bid": Bid(5, 5), "claimant_dice": dice[1]}
    assert_judged(page, hand=HAND, **position, rules=rules)


def test_undo_takes_back_one_event_and_leaves_the_rules_and_the_hand(page):
    tap(page, "One player more", "Player 2: one die fewer")
    choose_rules(page, "No wilds")
    roll(page, HAND, Bid(4, 3))
    tap(page, "Undo")
    assert seats(page) == ["5"] * 4
    assert_judged(page, hand=HAND, total_dice=20, bid=Bid(4, 3), claimant_dice=5, rules="no-wilds")


@pytest.mark.parametrize(("loser", "hand"), [("Player 3", HAND), ("You", HAND[:4])])
def test_last_rounds_lost_die_may_be_recorded_after_the_roll(page, loser, hand):
    roll(page, (6, 6, 6, 6, 6), Bid(8, 6))
    tap(page, "New round")
    roll(page, hand)
    tap(page, f"{loser}: one die fewer")
    if loser != "You":
        # A whole hand may as well be that of a round which I opened, so it is not kept unasked.
        assert offered(page) == []
        tap(page, "Same round")
    roll(page, (), Bid(4, 3))
    assert_judged(page, hand=hand, total_dice=14, bid=Bid(4, 3), claimant_dice=5)


@pytest.mark.parametrize("mending", [("more", "fewer"), ("fewer", "more")])
def test_a_die_taken_from_the_wrong_player_is_mended_in_either_order(page, mending):
    choose_rules(page, "Perudo")
    tap(page, *DOWN_TO_ONE[1:])
    roll(page, (6, 6, 6, 6, 6), Bid(3, 3))
    tap(page, "Player 3: one die fewer")
    page.reload()
    tap(page, *(f"Player {3 if way == 'more' else 2}: one die {way}" for way in mending))
    assert page.locator(".hand-dice button").count() == 0
    roll(page, HAND, Bid(3, 5))
    assert_judged(page, hand=HAND, total_dice=11, bid=Bid(3, 5), claimant_dice=1, rules="palifico")


def test_a_finished_round_offers_no_move_and_can_be_taken_up_again(page):
    roll(page, HAND, Bid(4, 3))
    tap(page, "Player 3: one die fewer")
    assert (message(page), offered(page)) == ("Player 3 lost a die. Tap in your next roll.", [])
    page.reload()
    tap(page, "Same round")
    assert_judged(page, hand=HAND, total_dice=14, bid=Bid(4, 3), claimant_dice=5)


@pytest.mark.parametrize("is_told", [True, False])
def test_an_older_tab_never_writes_over_a_newer_game(page, is_told):
    older = page.context.new_page()
    if not is_told:
        # As in a tab that the phone has frozen.
        older.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    older.goto(PATH)
    tap(page, "One player more", "Player 4: one die fewer")
    roll(page, HAND, Bid(4, 3))
    older.evaluate("document.querySelector('[aria-label=\"Bid: more\"]').click()")
    page.reload()
    for tab in (page, older):
        assert_judged(tab, hand=HAND, total_dice=19, bid=Bid(5, 3), claimant_dice=5)


@pytest.mark.parametrize("link", [PATH, f"{PATH}?hand=3&others=1&bid=1x2"])
def test_the_plus_for_players_stays_under_the_finger(page, link):
    page.goto(link)
    before, button = seats(page), page.get_by_label("One player more")
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _ in range(3):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        settled(page)
    assert seats(page) == [*before, "5", "5", "5"]


def test_a_friends_link_leaves_my_game_alone_until_i_take_it(page):
    tap(page, "One player more", "Player 4: one die fewer")
    roll(page, (6, 6, 6, 1, 2), Bid(9, 6))
    mine = standing_fraction(page)
    page.goto(FRIENDS)
    tap(page, "Bid: more", "Player 2: one die more")
    page.reload()
    assert seats(page) == ["2", "2", "4"]
    page.get_by_text("Back to my game").click()
    assert (seats(page), standing_fraction(page)) == (["5", "5", "5", "4"], mine)
    page.goto(FRIENDS)
    tap(page, "Make it my game")
    page.goto(PATH)
    assert seats(page) == ["2", "1", "4"]
    tap(page, "Undo")
    assert standing_fraction(page) == mine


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


@pytest.mark.parametrize("name", SAVED)
def test_a_game_saved_by_release_1_1_opens_whole(page, hosted, name):
    key = f"oddsbook game /{hosted.split('/')[3]}/liars/"
    page.evaluate("pair => localStorage.setItem(...pair)", [key, json.dumps(SAVED[name])])
    page.goto(PATH)
    assert seats(page) == ["5", "1", "5", "5"]
    if name == "round over":
        assert "palifico" in message(page)
        roll(page, HAND, Bid(4, 3))
    hand, rules = ((STAR, 2, 3, 4, 1), "bluff") if name == "bluff" else (HAND, "palifico")
    assert_judged(page, hand=hand, total_dice=16, bid=Bid(4, 3), claimant_dice=1, rules=rules)
    tap(page, *["Undo"] * 5)
    assert seats(page) == ["5", "5", "5"]


@pytest.mark.parametrize("kind", ["game", "events"])
@pytest.mark.parametrize("stored", ["{", "7", '{"state": {"others": 4}, "past": [null, 3]}'])
def test_damaged_storage_still_gives_a_game(page, hosted, kind, stored):
    key = f"oddsbook {kind} /{hosted.split('/')[3]}/liars/"
    page.evaluate("pair => localStorage.setItem(...pair)", [key, stored])
    page.goto(PATH)
    assert seats(page) == ["5", "5", "5"]


def test_a_clubs_book_starts_with_its_own_rules(visit, tmp_path):
    grids = 'book.games = "liars"\nliars = { players = 3, rules = "Perudo", spot_on = false }'
    site = built_site(project_in(tmp_path, grids))
    page = settled(visit(f"{site.as_uri()}/", PATH))
    roll(page, (1, 3, 3, 5, 6), Bid(6, 3))
    expect(page.locator('[name="rules"]:checked')).to_have_value("perudo")
    expect(page.locator('[name="spoton"]:checked')).to_have_value("no")
    moves = page.locator(".lookup-detail")
    expect(moves).to_contain_text("Call liar")
    expect(moves).not_to_contain_text("Spot on")
