"""The dice lookup through a turn of several rolls."""

import random

from oddsbook import odds
from tests.browser.reading import ask, message, shown_fraction

PATH = "dice/index.html"


def test_the_lookup_keeps_as_well_as_python_does(visit, hosted):
    chance, page = random.Random(3), visit(hosted)
    for _ in range(25):
        sides, wilds, dice = chance.choice([6, 8, 12]), chance.randint(0, 1), chance.randint(2, 10)
        question = {"sides": sides, "wilds": wilds, "rolls": chance.randint(2, 4)}
        k, showing = chance.randint(2, dice), chance.choices(range(1, sides + 1), k=dice)
        ask(page, PATH, **question, dice=dice, k=k)
        assert shown_fraction(page) == odds.alike(dice, k, **question)
        ask(page, PATH, **question, dice=dice, k=k, showing=",".join(map(str, showing)))
        turn = odds.Turn(
            faces=sides, wild=[1] * wilds, dice=dice, rolls=question["rolls"], wants=[f"{k} alike"]
        )
        assert shown_fraction(page) == turn.best_keep(showing).chance
        ask(page, PATH, **question, dice=dice, k=k, face="named")
        assert shown_fraction(page) == odds.named_face(dice, **question).at_least(k)


def test_a_turn_is_tapped_in_roll_by_roll_with_reloads(visit, either_root):
    page = ask(visit(either_root), PATH, dice=7, k=3, wilds=0)
    page.locator('[data-field="rolls"]').get_by_label("3").check()

    def roll(*faces):
        for face in faces:
            page.get_by_label(f"Add a {face}").click()
        page.reload()
        shown_fraction(page)
        return page.inner_text(".answer-advice"), page.locator(".tile.kept").all_inner_texts()

    assert roll(2, 6, 3, 5, 6, 4, 5) == ("Keep 6, 6, 5, 5", ["6", "5", "6", "5"])
    page.get_by_text("Keep these and roll").click()
    assert message(page) == "Roll 2: tap in 3 more dice."
    assert roll(1, 2, 3)[0] == "Keep 6, 6, 5, 5"
    assert shown_fraction(page) * 18 == 13
    page.get_by_text("Keep these and roll").click()
    assert roll(1, 1, 2) == ("No roll that is left can make it", [])
    page.get_by_label("Take out the 2").click()
    assert roll(1) == ("You have it: stop", [])
    page.get_by_text("New turn").click()
    assert shown_fraction(page) == odds.alike(7, 3, rolls=3)


def test_a_wild_die_among_those_kept_is_named_as_wild(visit, hosted):
    page = ask(visit(hosted), "dice/index.html", dice=5, k=5, rolls=3, showing="1,4,4,2,3")
    assert page.inner_text(".answer-advice") == "Keep 1 (wild), 4, 4"
