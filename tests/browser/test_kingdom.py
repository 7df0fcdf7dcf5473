from fractions import Fraction

from oddsbook.odds.dominion.cards import SILVER
from oddsbook.odds.dominion.openings import affordable_openings, outlooks, pays_for
from tests.browser.reading import ask, message, settled, shown_fraction
from tests.reading import read_kingdom

PATH = "dominion/openings.html"
KINGDOM = [
    "Cellar",
    "Chapel",
    "Village",
    "Workshop",
    "Militia",
    "Remodel",
    "Smithy",
    "Throne Room",
    "Mine",
    "Artisan",
]
CARDS = [card for card in read_kingdom().buys if card.name in KINGDOM]


def rows(page):
    found = settled(page).eval_on_selector_all(
        ".openings tbody tr",
        "all => all.map(({cells}) => [...cells].map(c => c.dataset.fraction ?? c.innerText))",
    )
    return {name: tuple(map(Fraction, values)) for name, *values in found}


def exact(split, start, buy):
    def measures(found):
        means = (
            sum(found.at_least(each, n) for n in found.card_counts[1:])
            for each in (found.trashed, found.gained)
        )
        return found.reaching(5)[0], *means, Fraction(found.collisions, found.total)

    return {
        f"{first.name} / {second.name}": measures(outlooks(first, second, start)[buy])
        for first, second in affordable_openings([*CARDS, SILVER])
        if pays_for(split, first.cost, second.cost)
    }


def test_a_kingdom_is_tapped_in_and_its_table_follows_every_choice(visit, either_root):
    page = settled(visit(either_root, PATH))
    assert len(rows(page)) == 181
    for name in KINGDOM:
        page.click(f'[data-card="{name}"]')
    page.get_by_label("4/3").check()
    assert rows(page) == exact("4/3", "estates", "none")
    page.click(".settings-words")
    for label in ("Shelters", "Silver", "5/2", "Trashed"):
        page.get_by_label(label, exact=True).check()
    page.reload()
    shown = rows(page)
    assert shown == exact("5/2", "shelters", "silver") != exact("5/2", "shelters", "none")
    trashed = [values[1] for values in shown.values()]
    assert trashed == sorted(trashed, reverse=True)


def test_two_openings_stand_side_by_side_with_their_policies(visit, hosted):
    page = ask(visit(hosted), PATH, kingdom="Chapel|Smithy", start="shelters")
    for name in ("Smithy / Silver", "Silver / Chapel"):
        page.get_by_role("button", name=name).click()
    page.reload()
    assert settled(page).locator(".side-by-side a").all_inner_texts() == [
        "Smithy / Silver",
        "Silver / Chapel",
    ]
    assert shown_fraction(page) == rows(page)["Smithy / Silver"][0]
    assert "Trashes up to 4" in page.inner_text(".policies")
    page.click(".side-by-side a >> nth=1")
    page.wait_for_url("**/silver_chapel.html?*")
    assert "Overgrown Estate" in page.inner_text(".switched:visible")
    page.click(".switch label")
    assert "Overgrown Estate" not in page.inner_text(".switched:visible")


def test_an_unknown_card_in_a_link_can_be_left_out(visit, hosted):
    page = ask(visit(hosted), PATH, kingdom="Chapel|Chaple")
    assert message(page) == "There is no card “Chaple” here."
    page.click(".offer")
    assert len(rows(page)) == 6


def test_a_pick_that_can_no_longer_be_bought_is_dropped(visit, hosted):
    page = ask(visit(hosted), PATH, kingdom="Chapel|Smithy|Witch")
    for name in ("Smithy / Silver", "Witch / Chapel"):
        page.get_by_role("button", name=name).click()
    page.get_by_label("5/2").check()
    assert settled(page).locator(".side-by-side a").all_inner_texts() == ["Witch / Chapel"]
    page.click(".kingdom summary")
    page.click('[data-card="Witch"]')
    assert "Witch" not in settled(page).inner_text(".answer-words")
    assert "opening=&versus=" in page.url


def test_an_openings_page_keeps_its_start_and_leads_back_to_the_kingdom(visit, either_root):
    page = ask(visit(either_root), PATH, kingdom="Chapel|Smithy")
    before = rows(page).keys()
    page.get_by_role("button", name="Smithy / Silver").click()
    page.click(".side-by-side a")
    page.click(".switch label:has-text('Shelters')")
    page.reload()
    assert "Overgrown Estate" in page.inner_text(".switched:visible")
    page.get_by_text("Compare all openings").click()
    assert rows(page).keys() == before
    assert "Shelters" in page.inner_text(".settings-words")
