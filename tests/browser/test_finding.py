"""Getting from Home, a link or the gallery to the thing that was wanted."""

from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from tests.browser.reading import ask
from tests.cards.reading import crop_marks, read_pages


def test_each_game_file_has_its_own_place_on_home(visit, hosted):
    page = visit(hosted, "index.html")
    assert "More games" not in page.content()
    family = page.locator('h2:text("Family dice games") + .games')
    expect(family.locator(".game", has_text="Yahtzee")).to_have_count(1)
    family.locator(".game", has_text="Farkle").first.click()
    expect(page.locator("h1")).to_have_text("Farkle, three 1s 1,000")


def test_sums_and_rerolls_are_at_the_top_of_the_dice_page(visit, hosted):
    page = visit(hosted, "dice/index.html")
    for name in ("Sums", "Rerolls"):
        expect(page.locator("article").get_by_role("link", name=name)).to_be_in_viewport()


def test_a_shared_link_opens_on_its_answer_and_a_plain_one_at_the_top(visit, either_root):
    page = ask(visit(either_root), "dominion/first-hands.html", trials=4, k=1)
    expect(page.locator(".answer")).to_be_in_viewport()
    page.goto("dominion/first-hands.html")
    expect(page.locator("h1")).to_be_in_viewport()


@pytest.mark.parametrize(("paper", "width"), [("A4", 210), ("US Letter", 215.9)])
def test_a_card_prints_alone_at_its_true_size_on_the_chosen_paper(
    visit, hosted, default_site, paper, width
):
    page = visit(hosted, "cards/index.html")
    for name in ("A4", "US Letter", paper):
        page.click(f".paper label:has-text('{name}')")
    page.goto("cards/index.html#dice-sums")
    path = urlparse(page.locator("#dice-sums").evaluate("link => link.href")).path
    (sheet,) = read_pages(default_site.parent / path.lstrip("/"))
    (left, fold, right), (top, bottom) = crop_marks(sheet)
    assert [sheet.width, fold - left, right - fold, bottom - top] == pytest.approx(
        [width, 63, 63, 88], abs=0.05
    )
    assert "How to read it" in sheet.text


def test_a_tables_csv_is_named_for_what_it_holds(visit, hosted):
    page = visit(hosted, "draws/sources.html")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").nth(1).click()
    assert download.value.suggested_filename.startswith("draws-sources-60-cards")


def test_the_gallerys_address_follows_the_choice_of_paper(visit, hosted):
    page = visit(hosted, "cards/index.html?paper=a4")
    page.click(".paper label:has-text('US Letter')")
    assert page.url.endswith("?paper=letter")
    for shown in (page, visit(hosted, page.url.removeprefix(hosted), locale="en-GB")):
        shown.reload()
        expect(shown.locator('.paper input[value="letter"]')).to_be_checked()


def test_the_two_pages_on_one_deck_lead_to_each_other(visit, hosted):
    page = visit(hosted, "goals/small-red.html")
    page.get_by_role("link", name="the chance of each card").click()
    assert page.url.endswith("draws/decks/small-red.html")
    page.get_by_role("link", name="its goals, turn by turn").click()
    assert page.url.endswith("goals/small-red.html")
