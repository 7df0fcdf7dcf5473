"""Zones of other games, and headings that the user leaves out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook.decklists import parse_deck
from oddsbook.errors import BadInput


def read(text, *leave_out):
    return parse_deck(text.encode(), "deck.txt", leave_out=leave_out)


@pytest.mark.parametrize(
    "heading", ["Scheme Deck", "Planar Deck (2)", "# Material Deck", "Arena cards", "Rune deck:"]
)
def test_a_known_zone_of_another_game_needs_no_note(heading):
    deck = read(f"4 Crab\n\n{heading}\n2 Net\nDeck\n9 Shore")
    assert (deck.size, deck.left_out, deck.notes) == (13, {"extra": {"Net": 2}}, ())


@pytest.mark.parametrize("heading", ["Spirit Deck", "Battlefields:", "Identity", "// Runes"])
def test_a_likely_zone_is_left_out_with_a_note(heading):
    deck = read(f"4 Crab\n9 Shore\n\n{heading}\n2 Net")
    assert deck.size == 13
    assert any("left out" in note for note in deck.notes)


@pytest.mark.parametrize("name", ["Champion", "Stacked Deck", "Crypt"])
@pytest.mark.parametrize("spelling", ["{}", "1 {}", "{} x1"])
def test_a_card_may_be_named_like_such_a_zone(name, spelling):
    names = ["Crab", name, "Eel"]
    assert read("\n".join(map(spelling.format, names))).cards == dict.fromkeys(names, 1)


def test_an_unknown_heading_points_to_the_option():
    assert "--leave-out" in read("4 Crab\n\nAttic\n2 Net").notes[0]


@pytest.mark.parametrize(
    "text",
    [
        *("4 Crab\nAttic\n2 Net", "Attic (2)\n2 Net\nCreatures\n4 Crab", "4 Crab\nAttic: 2 Net"),
        *("// ATTIC\n2 Net\n// Ramp\n4 Crab", "Attic:\n# old\n2 Net\n\nRamp:\n4 Crab"),
        *("4 Crab\n2 Net [Attic]", "4 Crab\n2 Net #attic", "Crab x4\nAttic (2)\nNet x2"),
        "Attic\n2x Net (sea) 1\n\nRamp\n4x Crab (sea) 2",
        "Qty,Name,Board\n4,Crab,main\n2,Net,attic",
        "Qty,Name,Category\n4,Crab,Ramp\n2,Net,Attic",
        "Qty,Name\n4,Crab\nAttic,\n2,Net",
        '<d><card qty="4">Crab</card><zone name="Attic"><card qty="2">Net</card></zone></d>',
        '<d><attic><card qty="2">Net</card></attic><card qty="4">Crab</card></d>',
    ],
)
def test_a_heading_is_left_out_in_any_format(text):
    deck = read(text, "Attic")
    assert (deck.cards, deck.left_out) == ({"Crab": 4}, {"excluded": {"Net": 2}})


def test_cards_after_a_blank_line_are_still_left_out_with_a_note():
    deck = read("4 Crab\nAttic\n2 Net\n\n1 Eel", "Attic")
    assert deck.size == 4
    assert deck.notes[0].startswith("Line 4: the cards below are still left out")


@pytest.mark.parametrize("heading", ["Atic", "Crab", "", "Cellar"])
def test_a_heading_without_cards_is_refused(heading):
    with pytest.raises(BadInput, match=f'no cards directly under "{heading}", which --leave-out'):
        read("4 Crab\n\nAttic\n2 Net\nCellar:", heading)


def test_a_file_takes_every_option(tmp_path):
    data = "4 Forêt\nGrenier\n2 Net".encode("cp850")
    deck = parse_deck(data, "deck", encoding="cp850", format="text", leave_out=["grenier"])
    assert (deck.cards, deck.notes) == ({"Forêt": 4}, ())


GROUPS = ["Ramp", "Attic", "Stage 2", "Lands", "Big fish"]


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.permutations(GROUPS),
    st.sets(st.sampled_from(GROUPS), max_size=4),
    st.sampled_from(["{}:", "// {}", "### {}", "{} (3)"]),
)
def test_exactly_the_named_groups_are_left_out(groups, unwanted, spelling):
    text = "\n\n".join(f"{spelling.format(group)}\n3 Fish of {group}s" for group in groups)
    kept = {f"Fish of {group}s": 3 for group in groups if group not in unwanted}
    assert read(text, *unwanted).cards == kept
