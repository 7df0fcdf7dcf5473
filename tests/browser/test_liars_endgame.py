import random
from fractions import Fraction

import pytest

from oddsbook.games.liars.strategies import SHIPPED, StrategyFile, move_text
from oddsbook.odds import Bid
from oddsbook.odds.liars.endgames import SOLVED_RULES, Seat, guarantee, solved_move
from tests.browser.reading import ask, message, settled, shown_fraction

PATH = "liars/index.html"
FILE = StrategyFile.read(SHIPPED)


def shown_mix(page):
    pairs = settled(page).eval_on_selector_all(
        ".answer-solved [data-move]", "all => all.map(({dataset: d}) => [d.move, d.fraction])"
    )
    return {move: Fraction(chance) for move, chance in pairs}


@pytest.mark.parametrize("rules", SOLVED_RULES)
def test_whole_rounds_with_reloads_follow_the_strategy(visit, hosted, rules):
    rng, page = random.Random(rules), visit(hosted, PATH)
    for mine, theirs, opens in ((1, 1, True), (1, 2, False), (2, 1, True), (2, 2, False)):
        seat, bids = Seat(rules, mine, theirs, opens), ()
        hand, strategy = tuple(rng.choices(range(1, 7), k=mine)), FILE.strategy(seat)
        ask(page, PATH, hand="".join(map(str, hand)), others=theirs, rules=rules)
        while seat.raises(bids):
            if not seat.is_my_turn(bids):
                bids += (rng.choice(seat.raises(bids)[:3]),)
                page.get_by_role("button", name=f"The bid is on {bids[-1].face}s").click()
                page.fill("#bid-quantity", str(bids[-1].quantity))
            mix = solved_move(strategy, hand, bids)
            assert shown_mix(page) == {move_text(move): chance for move, chance in mix.items()}
            least = page.get_attribute(".answer-words", "data-fraction")
            assert Fraction(least) == guarantee(seat, strategy)
            page.click(".roll")
            said = settled(page).inner_text(".played")
            page.reload()
            assert settled(page).inner_text(".played") == said
            played = page.evaluate("new URLSearchParams(location.search).get('earlier')")
            (move,) = (each for each in mix if move_text(each) == played.split(",")[-1])
            if move is None:
                break
            bids += (move,)


def test_the_roll_follows_the_chances(visit, either_root):
    page = ask(visit(either_root), PATH, hand=3, others=1, earlier="1x5", bid="1x6")
    share = float(shown_mix(page)["2x3"])
    for random_number, words in ((share - 0.001, "bid two 3s"), (share + 0.001, "call liar")):
        page.evaluate(f"Math.random = () => {random_number}")
        page.click(".roll")
        assert settled(page).inner_text(".played") == words.capitalize()
        page.get_by_role("button", name="Take back").click()


def test_a_bid_of_ones_own_leads_off_the_strategy_and_back_to_the_odds(visit, hosted):
    page = ask(visit(hosted), PATH, hand=3, others=1)
    page.get_by_label("Your own bid").select_option(str(Bid(2, 2)))
    page.get_by_role("button", name="The bid is on 3s").click()
    assert "you bid two 2s, they bid two 3s" in settled(page).inner_text(".lookup-bids")
    assert "never reaches" in page.inner_text(".unreached")
    assert 0 < shown_fraction(page) < 1
    page.fill("#bid-quantity", "1")
    assert message(page) == "The bid “1x3” may not follow “2x2”."
    page.get_by_role("button", name="Make it two 3s").click()
    assert "you bid two 2s, they bid two 3s" in settled(page).inner_text(".lookup-bids")
    page.get_by_role("button", name="New round").click()
    page.get_by_role("button", name="Add a 5").click()
    assert "none: you open" in settled(page).inner_text(".lookup-bids")


def test_their_raise_starts_from_a_legal_bid_and_stays_legal(visit, hosted):
    page = ask(visit(hosted), PATH, hand=35, others=2, earlier="2x4")
    for button, bid in (
        *(("Bid: more", "two 5s"), ("Bid: fewer", "two 5s"), ("The bid is on 3s", "three 3s")),
        *(("Bid: more", "four 3s"), ("Bid: more", "four 3s")),
    ):
        page.get_by_role("button", name=button).click()
        assert f"you bid two 4s, they bid {bid}" in settled(page).inner_text(".lookup-bids")


def test_a_long_mix_is_a_short_list_beside_its_button(visit, hosted):
    seat = Seat("common", 2, 2, opens=False)
    (hand, bids), mix = max(FILE.strategy(seat).items(), key=lambda turn: len(turn[1]))
    asked = {"earlier": ",".join(map(str, bids[:-1])), "bid": bids[-1]}
    page = ask(visit(hosted), PATH, hand="".join(map(str, hand)), others=2, **asked)
    assert len(shown_mix(page)) == len(mix) > 6
    assert page.locator(".mix li:visible").count() == 3
    page.click(".mix summary")
    assert page.locator(".mix li:visible").count() == len(mix)


def test_the_switch_takes_spot_on_away(visit, hosted):
    page = ask(visit(hosted), PATH, hand=13356, others="5,5", bid="6x3")
    page.click("summary:has(.table-words)")
    page.get_by_label("We do not").check()
    page.reload()
    assert settled(page).locator(".move-calls .move").count() == 1
