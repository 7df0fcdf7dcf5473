"""The page "Any roll"."""

import csv
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from oddsbook import odds
from tests.browser.reading import DESKTOP, ask, message, settled, shown_fraction
from tests.browser.test_search import search

PATH = "dice/roll.html"
BOX = 'input[name="roll"]'


def test_it_answers_as_one_types_and_the_link_holds_the_roll(visit, either_root):
    page = visit(either_root, "index.html")
    page.get_by_role("link", name="Any roll").last.click()
    settled(page).fill(BOX, "")
    page.locator(BOX).press_sequentially("4d6kh3")
    expect(page.locator(".answer")).to_have_attribute("data-fraction", "15869/1296")
    expect(page.locator(".answer-words")).to_have_text(odds.roll("4d6kh3").reading)
    assert page.locator(".roll-table tbody tr").count() == page.locator(".bar").count() == 16
    page.locator(BOX).press_sequentially(" >= 12")
    expect(page.locator(".answer-percent")).to_have_text("61.7%")
    assert shown_fraction(visit(either_root, page.url.removeprefix(either_root))) == Fraction(
        799, 1296
    )


def test_every_example_is_one_tap_and_signs_go_where_the_cursor_is(visit, hosted):
    page = settled(visit(hosted, PATH))
    for example in page.locator("[data-example]").all():
        example.click()
        reading = odds.roll(example.get_attribute("data-example")).reading
        expect(page.locator(".answer-words").first).to_have_text(reading)
    page.fill(BOX, "26")
    page.locator(BOX).press("ArrowLeft")
    page.click('[data-sign="d"]')
    expect(page.locator(".answer").first).to_have_attribute("data-fraction", "7")


def test_two_rolls_lie_over_each_other_and_download_as_one_table(visit, either_root):
    page = ask(visit(either_root), PATH, roll="2d6", versus="-d4")
    assert page.locator(".bar b").count() == 4
    with page.expect_download() as started:
        page.get_by_text("Download CSV").click()
    rows = list(csv.DictReader(started.value.path().read_text("utf-8-sig").splitlines()))
    assert [row["roll"] for row in rows] == ["2d6"] * 11 + ["'-d4"] * 4
    assert (rows[5]["outcome"], float(rows[5]["at_least"])) == ("7", pytest.approx(7 / 12))


def test_a_mistake_is_marked_and_stays_text(visit, hosted):
    page = ask(visit(hosted), PATH, roll="6d10>7")
    assert "6d10cs>7" in message(page)
    assert page.inner_text(".roll-marked mark") == ">"
    ask(page, PATH, roll="<img src=x onerror=alert(1)>")
    assert page.locator(".lookup img").count() == 0


def test_a_heavy_roll_does_not_hold_up_the_next(visit, hosted):
    page = settled(visit(hosted, PATH))
    page.fill(BOX, "10d10!!kh5")
    page.fill(BOX, "3d6")
    expect(page.locator(".answer")).to_have_attribute("data-fraction", "21/2")
    assert "too much work" in message(ask(page, PATH, roll="1000d1000"))


def test_a_roll_in_the_search_leads_here(visit, either_root):
    page = visit(either_root, "index.html", viewport=DESKTOP)
    assert PATH in search(page, "2d6+3")[0]
    page.keyboard.press("Enter")
    assert shown_fraction(page) == 10
