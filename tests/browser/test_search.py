import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.reading import DESKTOP
from tests.grids import HOSTILE_NAMES

# Each page, and what people type to find it.
SEARCHES = {
    "dice/index": "dice; matching dice; calculator; five of a kind; dice odds; doubles; triples; "
    "four of a kind",
    "dice/rerolls": "reroll; rerolling; re-rolled; yahtzee; what to keep; three rolls",
    "dice/sums": "sum of two dice; 2d6; 3d6 total; snake eyes; craps odds",
    "dice/1-dice": "1 die",
    "dice/3-dice": "3d20",
    "dice/5-dice": "5 dice; five dice",
    "dice/10-dice": "10 dice; 10d6; ten dice",
    "dice/12-dice": "12d8; 12 d8; twelve d eight",
    "dice/57-dice": "57d4; fifty-seven dice",
    "dice/d6": "six sided; six-sided dice; d6",
    "dice/d20": "d20; 20 sided die",
    "dice/wilds-1": "ones wild",
    "dice/wilds-2": "two wilds",
    "liars/index": "liar's dice; liars dice; liar’s dice; Liar Dice; liar; perudo",
    "liars/4-players": "4 players; liars dice 4 players; four player",
    "liars/9-players": "perudo 9 players",
    "liars/rules": "perudo; dudo; palifico; liars dice rules",
    "liars/spot-on": "calza; spot on",
    "liars/bluffing": "bluff",
    "liars/whole-game": "when to call; liars dice strategy",
    "liars/endgames": "endgame; one die each; nash; why bluff",
    "liars/highest-bid": "safe bid",
    "dominion/index": "dominion; domin",
    "dominion/first-hands": "5/2; 4/3",
    "dominion/openings": "dominion openings; kingdom; shelters",
    "dominion/openings/silver_chapel": "chapel",
    "dominion/openings/silver_silver": "silver silver",
    "dominion/openings/smithy_silver": "smithy; Smithy/Silver; silver smithy",
    "dominion/money": "province",
    "dominion/opening-buys": "collision",
    "draws/index": "deck; opening hand; card draw; reshuffle; hypergeometric calculator; searcher",
    "draws/40-cards": "yu-gi-oh; yugioh; 40 cards",
    "draws/60-cards": "60 cards; 60 card deck; magic; mtg; pokémon; pokemon",
    "draws/99-cards": "commander; EDH; ninety nine cards",
    "draws/lands": "how many lands; land drops; mana screw",
    "draws/sources": "mana base; sources; karsten; colored sources",
    "draws/prizes": "prized; prize cards; pokemon prizes",
    "draws/mulligans": "mulligan; hearthstone; london mulligan",
    "draws/maths": "hypergeometric",
    "goals/five-dice": "yahtzee; yahtzee odds; yatzy; yahtze; kniffel; large straight",
    "goals/farkle": "farkle; farkle odds; farkle chance calculator; zilch",
    "goals/pig": "pig",
    "goals/d20": "advantage; disadvantage",
    "goals/risk": "risk; risk odds; risk three against two",
    "goals/wild-die": "wild die",
    "dice/roll": "exploding; anydice; keep highest",
    "goals/poker-dice": "poker dice",
    "goals/monster": "king of tokyo; claws",
    "cards/index": "print; cheat sheet; pdf",
    "data/index": "parquet; csv; download",
    "index": "offline; no internet",
}


def search(page, words):
    if not page.locator(".search").is_visible():
        page.click(".search-opener")
    page.fill(".search input", "")
    expect(page.locator(".search-status")).to_contain_text("Type a game")
    page.fill(".search input", words)
    results = page.locator(".search-results a")
    expect(results.first).to_be_visible()
    return [url.partition("#")[0] for url in results.evaluate_all("all => all.map(a => a.href)")]


def test_the_keyboard_alone_searches(visit, either_root):
    page = visit(either_root, "dice/d6.html", viewport=DESKTOP)
    page.keyboard.press("/")
    # The theme would take n and p for the next and the previous page.
    page.keyboard.type("pokemon prizes")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("draws/prizes.html"))


def test_search_puts_the_right_page_in_the_first_three(visit, either_root):
    page, missed = visit(either_root, "index.html", viewport=DESKTOP), {}
    for path, queries in SEARCHES.items():
        for words in queries.split("; "):
            top = [url.removeprefix(either_root) for url in search(page, words)[:3]]
            if f"{path}.html" not in top:
                missed[words] = top
    assert missed == {}


def test_a_strangers_searches_find_their_pages(visit, hosted):
    page, missed = visit(hosted, "index.html", viewport=DESKTOP), []
    _, *lines = Path(__file__).with_name("searches.tsv").read_text(encoding="utf-8").splitlines()
    for words, pattern in (line.split("\t") for line in lines):
        top = [url.removeprefix(hosted) for url in search(page, words)[:3]]
        if not any(re.search(pattern, path) for path in top):
            missed.append((words, top))
    assert missed == []


@pytest.mark.parametrize(
    ("words", "family", "places"),
    [("dice", r"\d+-dice", 1), ("farkle odds", r"\d+-dice", 0), ("4 or 5 dice", r"\d+-dice", 2),
     ("liars dice players", r"\d+-players", 1), ("silver", "openings/", 1)],
)  # fmt: skip
def test_a_family_of_pages_takes_one_place_unless_numbers_pick(
    visit, hosted, words, family, places
):
    found = search(visit(hosted, "index.html", viewport=DESKTOP), words)
    assert sum(bool(re.search(family, url)) for url in found) == places


def test_names_stay_text_in_search_and_in_the_lookup(visit, hostile_site):
    page = visit(f"{hostile_site.resolve().as_uri()}/", "dominion/openings.html", viewport=DESKTOP)
    page.get_by_role("button", name=f"{HOSTILE_NAMES[0]} / Silver").click()
    expect(page.locator(".answer-words")).to_contain_text(HOSTILE_NAMES[0])
    assert search(page, "onerror")
    assert page.locator(".search img, .lookup img").count() == 0
