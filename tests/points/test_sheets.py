"""Score sheets, against published values, a plain solver and every way to play a small one."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from random import Random
from string import ascii_letters

import numpy as np
import pytest

from oddsbook import BadInput
from oddsbook.odds import ScoreSheet
from tests.points import plain_solver
from tests.points.rules import BOXES, JOKER_POINTS, five_dice, small_sheet, yatzy

solved = cache(five_dice)


def by_brute_force(faces, dice, rolls, boxes, bonus, extra):
    """The mean of a sheet in fractions, with the filled boxes themselves as the state."""
    bonus = bonus or {"boxes": (), "needed": 1, "points": 0}

    def fillings(filled, roll):
        free = [name for name in boxes if name not in filled]
        is_further = extra and "Alike" in filled and len(set(roll)) == 1
        home = [name for name in free if boxes[name]["points"] == f"sum of {roll[0]}"]
        if is_further and extra["joker"] == "forced":
            free = home or [name for name in free if name not in bonus["boxes"]] or free
        is_joker = is_further and extra["joker"] != "none" and not home
        for name in free:
            points = BOXES[name][1](roll)
            points = JOKER_POINTS.get(name, points) if is_joker else points
            more = extra["points"] if is_further and filled["Alike"] else 0
            yield points + more + to_come(frozenset({**filled, name: points}.items()))

    @cache
    def to_come(filled):
        if len(filled) < len(boxes):
            return keeping(filled, (), rolls)
        total = sum(points for name, points in filled if name in bonus["boxes"])
        return bonus["points"] if total >= bonus["needed"] else 0

    @cache
    def keeping(filled, kept, left):
        thrown = product(faces, repeat=dice - len(kept))
        ways = Counter(tuple(sorted(kept + more)) for more in thrown)
        total = sum(count * showing(filled, roll, left - 1) for roll, count in ways.items())
        return Fraction(total) / ways.total()

    @cache
    def showing(filled, roll, left):
        if not left:
            return max(fillings(dict(filled), roll))
        keeps = {keep for size in range(dice + 1) for keep in combinations(roll, size)}
        return max(keeping(filled, keep, left) for keep in keeps)

    return to_come(frozenset())


@pytest.mark.parametrize("seed", range(30))
def test_a_small_sheet_agrees_with_every_way_to_play_it(seed):
    rules = small_sheet(Random(seed))
    assert ScoreSheet(**rules).mean() == pytest.approx(by_brute_force(**rules), abs=1e-9), rules


@pytest.mark.parametrize("seed", range(10))
def test_the_boxes_and_the_bonus_add_up_to_the_mean(seed):
    rules = small_sheet(Random(seed)) | {"extra": None}
    sheet = ScoreSheet(**rules)
    whole = sheet.mean()
    means, zeros = sheet.solver.box_results()
    assert -1e-9 <= whole - means.sum() <= sheet.bonus.points + 1e-9
    alike = list(rules["boxes"]).index("Alike")
    assert means[alike] == pytest.approx(20 * (1 - zeros[alike]))


def agrees_with_the_plain_solver(open_boxes):
    sheet = five_dice()
    sheet.solve(open_boxes)
    reached = sheet.solver.reachable.copy()
    reached[np.arange(2**13) & ~open_boxes != 0] = False
    assert reached.sum() > 2000
    assert np.abs(sheet.solver.means - plain_solver.solve(open_boxes))[reached].max() < 1e-9


def test_the_last_seven_turns_agree_with_the_plain_solver():
    agrees_with_the_plain_solver(0b1_1101_0010_1010)


@pytest.mark.slow
def test_every_state_agrees_with_the_plain_solver():
    agrees_with_the_plain_solver(2**13 - 1)


@pytest.mark.parametrize(
    ("joker", "mean"),
    [
        (None, 245.8707745),
        ("forced", 254.5877287),
        pytest.param("none", 253.9702412, marks=pytest.mark.slow),
        ("free", 254.5896095),
    ],
)
def test_published_means(joker, mean):
    assert solved(joker).mean() == pytest.approx(mean, abs=5e-8)


@pytest.mark.parametrize(
    ("joker", "showing", "rolls", "keep", "mean"),
    [
        ("free", "11666", 3, "666", "265.12"),
        ("free", "11236", 3, "6", "249.83"),
        ("free", "11346", 2, "34", "245.17"),
        (None, "23346", 3, "33", "243.310870"),
        (None, "11234", 3, "1234", "243.290817"),
    ],
)
def test_published_keeps(joker, showing, rolls, keep, mean):
    best = solved(joker).choices(list(showing), rolls=rolls)[0]
    assert (best.keep, f"{best.mean:.{len(mean) - 4}f}") == (tuple(keep), mean)


@pytest.mark.slow
def test_the_yatzy_file_of_the_manual():
    assert yatzy().mean() == pytest.approx(248.439989, abs=5e-7)


def test_where_a_forced_joker_may_go():
    sheet = solved("forced")

    def boxes(**filled):
        choices = sheet.choices([4] * 5, rolls=1, filled={"Five alike": 50, **filled})
        return {choice.box: choice.points for choice in choices}

    assert boxes() == {"Fours": 20}
    assert boxes(Fours=8, Chance=9) == {
        **{"Three alike": 20, "Four alike": 20, "Full house": 25},
        **{"Small straight": 30, "Large straight": 40},
    }


def test_a_wild_die_counts_as_the_face_that_scores_best():
    sheet = ScoreSheet(
        faces=[1, 5, "star"], wild="star", dice=2, rolls=1, boxes={"Pair": BOXES["Pair"][0]}
    )
    # Of nine rolls, three make a pair of 1s and four a pair of 5s.
    assert sheet.mean() == pytest.approx((3 * 2 + 4 * 10) / 9)


def test_progress_is_reported_to_the_end():
    shares = []
    ScoreSheet(**small_sheet(Random(1))).solve(report=shares.append)
    assert len(shares) > 1
    assert shares == sorted(shares)
    assert shares[-1] == 1


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"boxes": {f"Box {n}": {"points": 1} for n in range(40)}}, "number of boxes is 40"),
        ({"boxes": dict.fromkeys(ascii_letters[:20], BOXES["All"][0]), "dice": 10, "rolls": 9},
         "the limits are"),
        ({"faces": 20, "dice": 8}, "different rolls"),
        ({"boxes": {"A": {"points": "all"}}}, 'points is "all"'),
        ({"boxes": {"A": {"points": "sum of 7"}}}, "7"),
        ({"boxes": {"A": {"points": "matched"}}}, "must say what it needs"),
        ({"boxes": {"A": {"need": "3 alike", "points": 5}}}, 'Did you mean "needs"'),
        ({"boxes": {"A": 5}}, "write it like"),
        ({"faces": ["hit", "miss"]}, "adds up no number"),
        ({"bonus": {"boxes": ["Al"], "needed": 5, "points": 5}}, 'no box "Al"'),
        ({"bonus": {"boxes": ["All"], "needed": 5}}, "lacks points"),
        ({"extra": {"box": "All", "points": 5, "joker": "always"}}, "forced"),
    ],
)  # fmt: skip
def test_bad_rules_are_refused_at_once(changes, words):
    with pytest.raises(BadInput, match=words):
        ScoreSheet(**{"boxes": {"All": {"points": "sum"}}} | changes)
