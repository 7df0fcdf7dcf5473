"""Matching wants to the cards of a deck."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook.decklists import DeckList, parse_deck
from oddsbook.decklists.wanted import ListFinder
from oddsbook.errors import BadInput
from oddsbook.odds import draw, draw_all

NAMES = ["Shore", "Nérée’s Net", "Ebb // Flow", "7 Colored Fish", "55501", "Witch", "Up|Down"]
DECK = DeckList(
    dict.fromkeys([*NAMES, "Rose", "Rosé", "Porygon 2"], 2), {"side": {"Heron": 1, "Shore": 1}}
)


def match_wants(texts, deck):
    return list(map(ListFinder(deck, " Run without --want.").want, texts))


@pytest.mark.parametrize(
    ("text", "least", "cards"),
    [
        ("2 Shore", 2, ["Shore"]),
        ("SHORE", 1, ["Shore"]),
        ("2x shore", 2, ["Shore"]),
        ("Shore x2", 2, ["Shore"]),
        ("2 Witches", 2, ["Witch"]),
        ("3 Shore | witch|Shore", 3, ["Shore", "Witch"]),
        ("neree's net", 1, ["Nérée’s Net"]),
        ("Ebb/Flow", 1, ["Ebb // Flow"]),
        ("Flow", 1, ["Ebb // Flow"]),
        ("7 Colored Fish", 1, ["7 Colored Fish"]),
        ("2 7 Colored Fish", 2, ["7 Colored Fish"]),
        ("Porygon 2", 1, ["Porygon 2"]),
        ("55501", 1, ["55501"]),
        ("2 55501", 2, ["55501"]),
        ("2 Up|Down", 2, ["Up|Down"]),
        ("rosé", 1, ["Rosé"]),
    ],
)
def test_a_want_finds_its_cards(text, least, cards):
    [want] = match_wants([text], DECK)
    assert (want.amount.least, list(want.cards), want.copies) == (least, cards, 2 * len(cards))


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["2 Shoer"], 'no card "Shoer". Did you mean "Shore"'),
        (["Colored"], 'Did you mean "7 Colored Fish"'),
        (["3 alike"], "is one for dice"),
        (["Zzz"], "without --want"),
        (["heron"], '"Heron" is only in the sideboard'),
        (["[Land]"], "has no group"),
        (["Rosè"], 'may be "Rose" or "Rosé"'),
        (["-1 Shore"], "is -1; allowed"),
        (["1.5 Shore"], "is 1.5; allowed"),
        (["2 Shore|"], "lacks a card name"),
        ([""], "lacks a card name"),
    ],
)
def test_a_bad_want_is_explained(texts, message):
    with pytest.raises(BadInput, match=message):
        match_wants(texts, DECK)


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(st.integers(0, 99), st.lists(st.sampled_from(NAMES[:-1]), min_size=1, unique=True))
def test_any_written_want_reads_back(least, cards):
    [want] = match_wants([f"{least} {'|'.join(cards).upper()}"], DECK)
    assert (want.amount.least, list(want.cards)) == (least, cards)


@pytest.mark.parametrize(
    ("text", "counts"),
    [("1-2 Shore|Witch", (1, 2)), ("exactly 3 Shore|Witch", (3,)), ("no Shore|Witch", (0,))],
)
def test_a_range_of_cards(text, counts):
    [want] = match_wants([text], DECK)
    found = draw(deck=DECK.size, successes=4, drawn=7)
    chance = draw_all(deck=DECK.size, drawn=7, wants=[(want.copies, *want.bounds)])
    assert chance == sum(map(found.exactly, counts))


@pytest.mark.parametrize(
    "text",
    [
        "Lands (5)\n2 Shore\n3 Reef\nSpells (4)\n4 Net",
        "// Land\n2 Shore\n3 Reef\n\n// Other\n4 Net",
        "2 Shore #Land\n3 Reef #wet #lands\n4 Net #wet",
        "2x Shore (abc) 1 [Land]\n3x Reef (abc) 2 [Ramp,Land]\n4x Net (abc) 3 [Ramp]",
        "Count,Name,Category\n2,Shore,Land\n3,Reef,LAND\n4,Net,Tool",
        "Lands:\n2 Shore\n3 Reef\nOther:\n4 Net\nSideboard\n2 Bay #Land",
    ],
)
@pytest.mark.parametrize("want", ["3 [Land]", "3 [lands]", "3x [Land]", "3 Lands", "3 [Land]|Reef"])
def test_a_lists_headings_and_tags_are_groups(text, want):
    [found] = match_wants([want], parse_deck(text.encode(), "list"))
    assert (found.amount.least, found.cards, found.copies) == (3, ("Shore", "Reef"), 5)


def test_a_card_wins_over_a_lists_group_but_not_over_a_defined_one_in_brackets():
    finder = ListFinder(parse_deck(b"2 Ramp #Ramp\n3 Reef #Ramp\n4 Net", "list"))
    assert finder.want("[Ramp]").cards == finder.want("Ramp").cards == ("Ramp",)
    finder.define("Ramp", ["reef", "nets"])
    assert (finder.want("[Ramp]").cards, finder.want("Ramp").cards) == (("Reef", "Net"), ("Ramp",))
