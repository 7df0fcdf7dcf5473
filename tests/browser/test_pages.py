import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.reading import DESKTOP

# One page of each kind.
KINDS = [
    *("index", "cards/index", "data/index", "data/draws", "data/published", "manual/grids"),
    *(
        "dice/index",
        "dice/d6",
        "dice/7-dice",
        "dice/maths",
        "dice/rerolls",
        "dice/sums",
        "draws/index",
        "draws/decks/dominion-start",
    ),
    *("liars/index", "liars/trust", "liars/rules", "dominion/openings", "dominion/first-hands"),
    *("goals/index", "goals/five-dice", "goals/small-red"),
]
OVERFLOWING = """async () => {
    await document.fonts.ready;
    return [...document.querySelectorAll("html, .odds-table :is(td, th), .formula")]
        .filter(box => box.scrollWidth > box.clientWidth + 1)
        .map(box => box.innerText.slice(0, 20));
}"""
CRAMPED = """() => {
    document.querySelectorAll(".lookup details").forEach(fold => fold.open = true);
    const shown = [...document.querySelectorAll(".lookup-form :is(button, select, .options span),"
        + ".stepper input, .lookup-top :is(button, .answer > *)")]
        .filter(box => box.offsetWidth).map(box => [box, box.getBoundingClientRect()]);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return shown.filter(([box, own]) => own.right > innerWidth
        || (box.matches("button, span") && box.scrollWidth > box.clientWidth + 1)
        || shown.some(([other, theirs]) => other !== box && meet(own, theirs)))
        .map(([box]) => box.outerHTML.slice(0, 90));
}"""


@pytest.mark.parametrize("width", [320, 360])
def test_no_control_overlaps_another_or_spills(visit, hosted, width):
    page = visit(hosted, viewport={"width": width, "height": 700})
    for path in (
        "dice/index.html?dice=100&k=99&sides=20",
        *("dice/index.html?rolls=4&sides=12&showing=1,2,3,4,5,6,7,8,9,12", "dice/sums.html"),
        "draws/index.html?deck=10000&drawn=10001",
        "goals/monster.html?dice=8&showing=energy|energy|heart|heart|claw|claw|1|2",
        *("dominion/index.html", "dominion/openings.html", "dominion/first-hands.html"),
        *("liars/index.html", "liars/index.html?hand=1122334&others=7,7,7,7,7,7,7,7,7&bid=70x6"),
    ):
        page.goto(path, wait_until="networkidle")
        assert page.evaluate(CRAMPED) == [], path


def test_formulas_are_large_enough_to_read_on_a_phone(visit, hosted):
    page = visit(hosted, viewport={"width": 320, "height": 700})
    for game in ("dice", "draws", "liars", "dominion"):
        page.goto(f"{game}/maths.html")
        sizes = page.eval_on_selector_all(
            "mfrac :is(mi, mn):not(:is(msub, msup, msubsup, munder) *)",
            "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))",
        )
        assert min(sizes) >= 12, game


def test_a_copy_button_gives_only_what_is_typed(visit, hosted):
    page = visit(hosted, permissions=["clipboard-read", "clipboard-write"], viewport=DESKTOP)
    for path, prompt in (("manual/commands.html", "$ "), ("manual/python.html", ">>> ")):
        page.goto(path)
        block = page.locator("pre", has_text=prompt).first
        lines = block.locator("code").inner_text().splitlines()
        typed = [line.removeprefix(prompt) for line in lines if line.startswith(prompt)]
        block.locator("button").click()
        assert page.evaluate("navigator.clipboard.readText()").splitlines() == typed != lines


def test_the_site_turns_dark_with_the_system(visit, hosted):
    page = visit(hosted, "dice/d6.html", color_scheme="light")
    page.reload()
    for scheme, shown in (("dark", "slate"), ("light", "default")):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", shown)


def test_the_sentence_for_a_tapped_cell_is_on_screen(visit, hosted):
    page = visit(hosted, "dominion/finding-a-card.html")
    page.locator(".odds-table tbody td").nth(7).click()
    expect(page.locator(".odds-reading").first).to_be_in_viewport(ratio=1)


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
    page.locator(".odds-table tbody tr").nth(45).scroll_into_view_if_needed()
    expect(page.locator(".odds-columns")).to_be_in_viewport()
    assert "the chance of at least one in hand is" in page.inner_text(".odds-reading")


def test_a_tapped_cell_is_marked_and_read_out(visit, hosted):
    figure = visit(hosted, "dice/10-dice.html").locator("figure.odds").nth(2)
    figure.locator("tr", has_text="63.0").get_by_text("63.0").click()
    expect(figure.locator(".odds-reading")).to_have_text(
        "Roll 10d6: the chance of at least 5 alike on any face is 63.0%."
    )
    expect(figure.locator("tr.marked td.marked")).to_have_text("63.0")
