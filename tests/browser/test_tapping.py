"""On a small phone, every control of every lookup can be hit, and Share gives its link."""

import random
import re

import pytest
from playwright.sync_api import expect

SMALL_PHONE = {"width": 360, "height": 640}
CONTROLS = ".lookup :is(button, summary, select, textarea, a, label:has(input), input):visible"
TAPS = 10

# Each lookup, and the states that a few taps at random would hardly reach.
STATES = {
    "dice/index.html": ["rolls=3&dice=5&k=5&showing=1,4,4,2,3", "sides=4&wilds=4"],
    "dice/sums.html": [],
    "dice/roll.html": [
        "roll=2d6&versus=d12",
        "roll=2d6ro<2",
        'roll=if d6 > 3 then "Hit" else "Miss"',
    ],
    "draws/index.html": [
        "ask=turns&mulligan=london&keep=a&stand_ins=2",
        "deck=5&drawn=7",
        "game=pokemon&ask=turns&stand_ins=1",
    ],
    "dominion/index.html": [],
    "dominion/first-hands.html": [],
    "dominion/openings.html": [],
    "liars/index.html": ["hand=3&others=1&bid=1x2", "hand=12&mine=5&others=5,5,5,5,5,5,5"],
    "goals/five-dice.html": ["showing=1|2|3|4|6"],
    "goals/monster.html": [],
    "goals/poker-dice.html": [],
    "goals/farkle.html": [],
    "goals/farkle-300.html": [],
    "goals/pig.html": [],
    "goals/risk.html": [],
    "goals/craps.html": [],
    "goals/death-saves.html": [],
    "goals/drop-a-monster.html": [],
}

# A player may scroll a control out from under the answer, so each is tried in two places.
COVERED = """controls => controls.filter(control => !["center", "end"].some(block => {
    control.scrollIntoView({ block, behavior: "instant" });
    const box = control.getClientRects()[0];
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return (control.closest("label") ?? control).contains(hit);
})).map(control => control.outerHTML.slice(0, 120))"""


def ready(page):
    expect(page.locator('.lookup[aria-busy="true"]')).to_have_count(0)
    return page


def test_every_lookup_is_listed(default_site):
    pages = {
        path.relative_to(default_site).as_posix()
        for path in default_site.glob("*/*.html")
        if re.search(b'<div class="lookup[ "]', path.read_bytes())
    }
    assert pages == STATES.keys()


@pytest.mark.parametrize("path", STATES)
def test_every_control_can_be_hit_at_its_centre(visit, hosted, path):
    page, chance = visit(hosted, viewport=SMALL_PHONE, has_touch=True), random.Random(path)
    for state in ("", *STATES[path]):
        page.goto(f"{path}?{state}" if state else path)
        for tapped in range(TAPS):
            if tapped == 1:
                page.locator(".lookup details").evaluate_all("all => all.map(d => d.open = true)")
            assert ready(page).locator(CONTROLS).evaluate_all(COVERED) == [], page.url
            page.locator(
                ".lookup :is(button:enabled:not(.share), label:has(input)):visible"
            ).evaluate_all("(all, at) => all[Math.floor(at * all.length)].click()", chance.random())


def test_a_covered_control_is_noticed(visit, hosted):
    page = ready(visit(hosted, "dice/index.html", viewport=SMALL_PHONE))
    page.add_style_tag(content=".lookup-answer { position: relative; z-index: 9; width: 200% }")
    page.add_style_tag(content=".share { position: absolute !important; left: 0; top: 0 }")
    assert any("Share" in each for each in page.locator(CONTROLS).evaluate_all(COVERED))


KEEP = "async given => void (window.given = given.url ?? given)"
REFUSE = "async () => { throw new DOMException('', '%s') }"


@pytest.mark.parametrize(
    ("share", "copy", "said"),
    [
        (KEEP, REFUSE % "NotAllowedError", "^$"),
        ("undefined", KEEP, "The link is copied"),
        ("undefined", REFUSE % "NotAllowedError", "Copy this link: .*roll=2d6.*d12"),
        (REFUSE % "AbortError", KEEP, "^$"),
    ],
    ids=["shared", "copied", "neither", "called off"],
)
def test_a_tap_on_share_hands_over_the_link(visit, hosted, share, copy, said):
    page = ready(visit(hosted, "dice/roll.html?roll=2d6&versus=d12", viewport=SMALL_PHONE))
    page.evaluate(f"() => {{ navigator.share = {share}; navigator.clipboard.writeText = {copy} }}")
    page.get_by_role("button", name="Share").click()
    expect(page.locator(".shared")).to_have_text(re.compile(said))
    given = page.evaluate("window.given")
    if (copy if share == "undefined" else share) == KEEP:
        answer = page.inner_text(".lookup-answer")
        page.goto(given)
        expect(page.locator(".lookup-answer")).to_have_text(answer, use_inner_text=True)
    else:
        assert given is None
