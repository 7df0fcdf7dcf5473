import random
import re

import pytest

from oddsbook.games.liars.words import card_reason, move_words
from oddsbook.odds import Bid, Position, judge
from oddsbook.odds.liars.bids import MODELS
from oddsbook.odds.liars.rules import RULES, face_text
from oddsbook.views.percent import percent
from tests.browser.reading import ask, settled, shown_fraction, standing_fraction

PATH = "liars/index.html"


def name(move):
    return str(move.bid) if move.kind == "raise" else move.kind


def cell(chance):
    return f"{percent(chance)}%" if chance else "–"


@pytest.mark.parametrize("rules", RULES)
def test_the_browser_judges_every_move_as_python_does(visit, hosted, store, rules):
    chance, page = random.Random(rules), visit(hosted, PATH)
    for _ in range(15):
        hand = tuple(chance.choices(RULES[rules].faces, k=chance.randint(1, 5)))
        # With three dice in the first other hand, this is no endgame.
        others = [chance.randint(3, 5), *chance.choices(range(1, 6), k=chance.randint(0, 6))]
        total, by = len(hand) + sum(others), chance.randint(1, len(others))
        bid = (
            Bid(chance.randint(1, max(2, total // 2)), chance.choice(RULES[rules].faces))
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
        address = {
            "hand": "".join(map(face_text, hand)),
            "others": ",".join(map(str, others)),
            "by": by,
        }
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
        exact = [
            [name(move), str(move.normal), str(move.adjusted), cell(move.adjusted)]
            for move in (*judgement.calls, *judgement.raises)
        ]
        card = judgement.card
        move = card.bid if card.kind == "raise" else None
        assert page.inner_text(".answer-move") == move_words(move).capitalize()
        assert page.inner_text(".answer-why") == card_reason(position, move)
        assert shown_fraction(page) == card.adjusted
        if bid:
            assert shown == exact, position
            assert page.get_attribute(".move.safest", "data-move") == name(judgement.safest)
            face = judgement.faces[bid.face]
            keys = {
                "wild": face.wild,
                "total_dice": total,
                "my_dice": len(hand),
                "my_matches": face.my_matches,
            }
            keys |= {"claimant_dice": others[by - 1], "bid": bid.quantity}
            assert standing_fraction(page) == store.chance(
                "liars_adjusted", "adjusted", **belief, **keys
            )


def test_the_working_has_the_positions_own_numbers(visit, either_root):
    page = settled(visit(either_root, f"{PATH}?hand=13356&others=5,5&bid=6x3&model=threshold"))
    normal, adjusted = page.locator(".lookup-working section").all_inner_texts()
    assert all(
        part in normal for part in ("You hold 3", "3 more, from 10 dice", "26.01%", "70.09%")
    )
    assert all(
        part in adjusted
        for part in ("cut-off: 1", "0.1000\t1.317%\t1.49%", "76.69%", "66527/86751")
    )
    assert "not optimal play" in page.inner_text(".moves")


@pytest.mark.parametrize("path", [PATH, "liars/maths.html"])
def test_each_number_of_the_working_follows_from_those_above_it(visit, hosted, path):
    page = visit(hosted, path)
    tables = page.locator("table.working").evaluate_all(
        "all => all.map(table => [...table.rows]"
        ".map(row => [...row.cells].map(cell => cell.textContent)))"
    )

    def having(heading):
        def number(cell):
            if "× 10" in cell:
                return 0
            return float(found[0]) if (found := re.match(r"[\d.e-]+", cell)) else None

        own = [rows for top, *rows in tables if heading in top]
        return [[list(map(number, row)) for row in rows] for rows in own]

    names = ("Prior", "Seems true", "Posterior", "Rest suffice")
    priors, weights, posteriors, rests = (having(name)[0] for name in names)
    sums = [{row[0]: row[3] for row in rows} for rows in having("At least")]
    for rows in having("At least"):
        assert rows[0][3] == pytest.approx(sum(row[2] for row in rows), rel=1e-3)
    text = page.inner_text("article")
    bluff, honest, blind = re.search(
        r"([\d.]+) \+ ([\d.]+) × seems true . ([\d.]+)%", text
    ).groups()
    divisor = float(re.search(r"those products, ([\d.]+)%", text)[1])
    for prior, weight, posterior, rest in zip(priors, weights, posteriors, rests, strict=True):
        assert (sums[0][6], sums[1][weight[1]]) == (float(blind), weight[2])
        assert sums[2][rest[1]] == pytest.approx(rest[2], abs=0.01)
        expected = float(bluff) + float(honest) * weight[2] / float(blind)
        assert weight[3] == pytest.approx(expected, rel=1e-3)
        assert posterior[2] == pytest.approx(prior[2] * weight[3], rel=1e-3)
        assert posterior[3] == pytest.approx(100 * posterior[2] / divisor, abs=0.02)
        assert rest[3] == pytest.approx(posterior[3] * rest[2] / 100, abs=0.02)
    total = float(re.search(r"last column. ([\d.]+)%", text)[1])
    assert sum(row[3] for row in rests) == pytest.approx(total, abs=0.03)


def test_an_opening_is_advised_and_worked_for_the_same_bid(visit, hosted):
    page = ask(visit(hosted), PATH, hand=22346, others="5,5")
    assert page.inner_text(".answer-move") == "Bid four 2s"
    assert "four 2s" in page.inner_text(".lookup-working h2")


def test_a_wide_gap_between_the_odds_gets_a_caution(visit, hosted):
    page = ask(visit(hosted, PATH), PATH, hand=33333, others=5, bid="10x3")
    assert "go by the normal odds" in page.inner_text(".lookup-caution")


@pytest.mark.parametrize(("each", "players", "bid"), [(5, 9, 18), (6, 3, 7), (10, 20, 70)])
def test_past_the_tables_the_browser_counts_for_itself(visit, hosted, each, players, bid):
    hand, others = (1, 3, 3, 5, 6, 2, 2, 4, 4, 6)[:each], ",".join([str(each)] * (players - 1))
    page = ask(
        visit(hosted), PATH, hand="".join(map(str, hand)), others=others, bid=f"{bid}x3", bluff=0.25
    )
    position = Position(
        hand=hand, total_dice=each * players, bid=Bid(bid, 3), claimant_dice=each, bluff_rate=0.25
    )
    assert standing_fraction(page) == 1 - judge(position).calls[0].adjusted


def test_a_1_is_no_star_under_bluff(visit, hosted):
    page = ask(visit(hosted), PATH, hand=11235, others=5, bid="4x5", rules="bluff", bluff=1)
    assert str(standing_fraction(page)) == "17/81"
    page.get_by_role("button", name="Take out the 1").first.click()
    page.get_by_role("button", name="Add a star").click()
    assert str(standing_fraction(page)) == "131/243"
    assert page.get_by_role("button", name="Add a 6").count() == 0


def test_the_bold_number_is_the_chance_of_the_advised_move(visit, hosted):
    page = ask(visit(hosted), PATH, hand=11235, others="5,5,5", bid="6x1", rules="perudo")
    assert page.inner_text(".answer-move") == "Call liar"
    assert page.inner_text(".answer strong") == "59.5%"
