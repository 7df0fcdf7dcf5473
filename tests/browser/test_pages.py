import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.grids import HOSTILE_NAMES

SEARCHES = {
    "10 dice": "dice/10-dice.html",
    "5 dice": "dice/5-dice.html",
    "five dice": "dice/5-dice.html",
    "10d6": "dice/10-dice.html",
    "liar's dice": "liars/index.html",
    "commander": "draws/99-cards.html",
    "1 die": "dice/1-dice.html",
    "d20": "dice/d20.html",
    "two wilds": "dice/wilds-2.html",
    "perudo": "liars/rules.html",
    "dudo": "liars/rules.html",
    "liars dice 4 players": "liars/4-players.html",
    "calza": "liars/spot-on.html",
    "palifico": "liars/rules.html",
    "bluff": "liars/bluffing.html",
    "5/2": "dominion/first-hands.html",
    "silver silver": "dominion/openings/silver_silver.html",
    "smithy": "dominion/openings/smithy_silver.html",
    "60 cards": "draws/60-cards.html",
    "hypergeometric": "draws/maths.html",
    "parquet": "data/index.html",
}
# One page of each kind.
KINDS = [
    *("index", "cards/index", "data/index", "data/draws", "data/published", "manual/grids"),
    *(
        "dice/index",
        "dice/d6",
        "dice/7-dice",
        "dice/maths",
        "draws/index",
        "draws/decks/dominion-start",
    ),
    *("liars/index", "liars/trust", "liars/rules", "dominion/openings", "dominion/first-hands"),
]
OVERFLOWING = """async () => {
    await document.fonts.ready;
    return [...document.querySelectorAll("html, .odds-grid :is(td, th), .formula")]
        .filter(box => box.scrollWidth > box.clientWidth + 1)
        .map(box => box.innerText.slice(0, 20));
}"""
DESKTOP = {"width": 1366, "height": 900}


def search(page, words):
    page.fill(".md-search__input", "")
    page.keyboard.press("Backspace")
    expect(page.locator(".md-search-result__item")).to_have_count(0)
    page.fill(".md-search__input", words)
    page.keyboard.press("End")
    results = page.locator(".md-search-result__item > a:first-child")
    expect(results.first).to_be_visible(timeout=20_000)
    return [
        address.partition("#")[0]
        for address in results.evaluate_all("links => links.map(link => link.href)")
    ]


def test_search_puts_the_right_page_in_the_first_three(visit, either_root):
    page = visit(either_root, "index.html", viewport=DESKTOP)
    found = {
        words: [url.removeprefix(either_root) for url in search(page, words)[:3]]
        for words in SEARCHES
    }
    assert {words: top for words, top in found.items() if SEARCHES[words] not in top} == {}


def test_names_stay_text_in_search_and_in_the_lookup(visit, hostile_site):
    page = visit(f"{hostile_site.resolve().as_uri()}/", "dominion/openings.html", viewport=DESKTOP)
    page.select_option("#field-opening", label=f"{HOSTILE_NAMES[0]} / Silver")
    expect(page.locator(".answer-words")).to_contain_text(HOSTILE_NAMES[0])
    assert search(page, "onerror")
    assert page.locator(".md-search img, .lookup img").count() == 0


def test_no_page_scrolls_sideways_and_no_figure_overflows_on_a_phone(visit, hosted, default_site):
    page, wide = visit(hosted, "index.html"), {}
    paths = sorted(
        path.relative_to(default_site).as_posix() for path in default_site.rglob("*.html")
    )
    repeated = [path for path in paths if path.endswith("-dice.html") or "/openings/" in path]
    for path in sorted(set(paths) - set(repeated)) + repeated[::12]:
        page.goto(path)
        wide[path] = page.evaluate(OVERFLOWING)
    assert {path: boxes for path, boxes in wide.items() if boxes} == {}


@pytest.mark.parametrize(
    ("scheme", "viewport"), [("light", DESKTOP), ("dark", {"width": 390, "height": 844})]
)
def test_no_serious_accessibility_fault(visit, hosted, scheme, viewport):
    page, serious = visit(hosted, "index.html", color_scheme=scheme, viewport=viewport), []
    for kind in KINDS:
        page.goto(f"{kind}.html", wait_until="networkidle")
        page.evaluate(
            "document.querySelectorAll('.lookup details').forEach(box => box.open = true)"
        )
        serious += [
            (kind, fault["id"], fault["nodes"][0]["html"][:120])
            for fault in Axe().run(page).response["violations"]
            if fault["impact"] in ("serious", "critical")
        ]
    assert serious == []


def test_tables_work_without_javascript_and_keep_their_headings_in_view(visit, hosted):
    page = visit(hosted, "dominion/finding-a-card.html", java_script_enabled=False)
    page.locator(".odds-grid tbody tr").nth(45).scroll_into_view_if_needed()
    expect(page.locator(".odds-columns")).to_be_in_viewport()
    assert "the chance of at least one in hand is" in page.inner_text(".odds-reading")


def test_a_tapped_cell_is_marked_and_read_out(visit, hosted):
    figure = visit(hosted, "dice/10-dice.html").locator("figure.odds").nth(2)
    figure.locator("tr", has_text="63.0").get_by_text("63.0").click()
    expect(figure.locator(".odds-reading")).to_have_text(
        "Roll 10d6: the chance of at least 5 alike on any face is 63.0%."
    )
    expect(figure.locator("tr.marked td.marked")).to_have_text("63.0")


def test_the_openings_sort(visit, hosted):
    page = visit(hosted, "dominion/openings.html")
    page.get_by_role("button", name="$6").click()
    column = page.locator(".odds-sortable tbody td:nth-child(4)").all_inner_texts()
    values = [float(text.replace("–", "0")) for text in column]
    assert (len(values), values) == (55, sorted(values, reverse=True))
