import random
from fractions import Fraction

import pytest

from oddsbook.odds import Bid, Position, judge
from oddsbook.odds.liars import MODELS
from oddsbook.odds.liars_rules import RULES
from oddsbook.views.percent import percent
from tests.browser.reading import ask, message, settled, shown_fraction

PATH = "liars/index.html"


def name(move):
    return str(move.bid) if move.kind == "raise" else move.kind


def cell(chance):
    return f"{percent(chance)}%" if chance else "–"


@pytest.mark.parametrize("rules", RULES)
def test_the_browser_judges_every_move_as_python_does(visit, hosted, store, rules):
    chance, page = random.Random(rules), visit(hosted, PATH)
    for _ in range(15):
        hand = tuple(chance.choices(range(1, 7), k=chance.randint(1, 5)))
        others = chance.choices(range(1, 6), k=chance.randint(1, 7))
        total, by = len(hand) + sum(others), chance.randint(1, len(others))
        bid = (
            Bid(chance.randint(1, max(2, total // 2)), chance.randint(1, 6))
            if chance.random() < 0.9
            else None
        )
        belief = {
            "model": chance.choice(MODELS),
            "bluff_rate": chance.choice([0, 0.1, 0.2, 0.3, 0.5]),
        }
        position = Position(
            hand=hand,
            total_dice=total,
            bid=bid,
            claimant_dice=others[by - 1],
            rules=rules,
            **belief,
        )
        address = {"hand": "".join(map(str, hand)), "others": ",".join(map(str, others)), "by": by}
        ask(
            page,
            PATH,
            **address,
            bid=bid or "",
            rules=rules,
            model=belief["model"],
            bluff=belief["bluff_rate"],
        )

        judgement = judge(position)
        shown = page.eval_on_selector_all(
            ".move",
            "moves => moves.map(({dataset: at, children}) =>"
            " [at.move, at.normal, at.adjusted, children[1].innerText])",
        )
        assert shown == [
            [name(move), str(move.normal), str(move.adjusted), cell(move.adjusted)]
            for move in (*judgement.calls, *judgement.raises)
        ], position
        assert page.get_attribute(".move.safest", "data-move") == name(judgement.safest)
        if judgement.boldest:
            assert shown_fraction(page) == judgement.boldest.normal
        if bid:
            face = judgement.faces[bid.face]
            keys = {
                "wild": face.wild,
                "total_dice": total,
                "my_dice": len(hand),
                "my_matches": face.my_matches,
            }
            keys |= {"claimant_dice": others[by - 1], "bid": bid.quantity}
            assert shown_fraction(page) == store.chance(
                "liars_adjusted", "adjusted", **belief, **keys
            )


def test_the_working_has_the_positions_own_numbers(visit, either_root):
    page = settled(visit(either_root, f"{PATH}?hand=13356&others=5,5&bid=6x3&model=threshold"))
    normal, adjusted = page.locator(".lookup-working section").all_inner_texts()
    assert all(
        part in normal for part in ("You hold 3", "3 more, from 10 dice", "26.01%", "70.09%")
    )
    assert all(part in adjusted for part in ("13.17%\t0.100\t1.49%", "76.69%", "66527/86751"))
    assert "not optimal play" in page.inner_text(".moves")


def test_a_round_is_tapped_in_and_the_table_is_remembered(visit, hosted):
    page = settled(visit(hosted, PATH))
    page.click("summary:has(.table-words)")
    page.get_by_text("Add a player").click()
    page.get_by_label("Player 3: fewer dice").click()
    page.click('[data-claimant="3"]')
    page.get_by_label("Perudo").check()

    page.goto(PATH)
    assert message(page) == "Tap in your dice."
    for die in (2, 6, 2, 1):
        page.get_by_label(f"Add a {die}").click()
    page.get_by_label("Take out the 6").click()
    page.get_by_label("The bid is on 2s").click()
    page.fill("#bid-quantity", "7")
    page.get_by_label("Bid: more").click()
    position = Position(
        hand=(2, 2, 1), total_dice=17, bid=Bid(8, 2), claimant_dice=4, rules="perudo"
    )
    assert shown_fraction(page) == 1 - judge(position).calls[0].adjusted
    assert page.inner_text(".bid-words") == "eight 2s"
    assert shown_fraction(visit(hosted, page.url.removeprefix(hosted))) == shown_fraction(page)


def test_the_example_hand_gives_way_and_palifico_lasts_one_round(visit, hosted):
    page = settled(visit(hosted, PATH))
    page.get_by_label("Add a 4").click()
    assert "hand=4&" in page.url
    page.click("summary:has(.table-words)")
    page.get_by_label("Perudo").check()
    page.get_by_label("Palifico").check()
    assert "No wilds" in settled(page).inner_text(".answer-words")
    page.get_by_text("New round").click()
    assert "rules=perudo" in page.url


def test_a_wide_gap_between_the_odds_gets_a_caution(visit, hosted):
    page = ask(visit(hosted, PATH), PATH, hand=33333, others=5, bid="10x3")
    assert "go by the normal odds" in page.inner_text(".lookup-caution")


def test_past_the_adjusted_grid_normal_odds_remain(visit, hosted):
    page = ask(visit(hosted, PATH), PATH, hand=13356, others=",".join("5" * 9), bid="18x3")
    position = Position(hand=(1, 3, 3, 5, 6), total_dice=50, bid=Bid(18, 3), claimant_dice=5)
    assert shown_fraction(page) == Fraction(1) - judge(position).calls[0].normal
    assert "oddsbook liars --hand 13356 --total 50 --bid 18x3" in message(page)
