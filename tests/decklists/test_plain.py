"""Lists in plain text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook.decklists import parse_deck
from oddsbook.errors import BadInput


def read(text):
    return parse_deck(text.encode(), "deck.txt")


SPELLINGS = [
    *("{n} {c}", "{n}x {c}", "{n}X {c}", "{n} x {c}", "{n} X {c}", "{n}× {c}", "{n}×{c}"),
    *("x{n} {c}", "×{n} {c}", "{n}x{c}", "({n}) {c}", "[{n}] {c}", "{n} - {c}", "{n}: {c}"),
    *("{n}\t{c}", "{n},{c}", "{n};{c}", '{n},"{c}"', '"{n}","{c}"', "{n}.0 {c}", "{n} | {c}"),
    *("{c} {n}", "{c} x{n}", "{c} X{n}", "{c} ×{n}", "{c}×{n}", "{c} x {n}", "{c} {n}x"),
    *("{c} ({n})", "{c} (x{n})", "{c} [{n}]", "{c}: {n}", "{c} - {n}", "{c} = {n}", "{c}\t{n}"),
    *("{c},{n}", '"{c}",{n}', "{c};{n};", "- {n} {c}", "* {n}x {c}", "• {c} x{n}", "  {n}\xa0{c} "),
    *("{n} {c} (M21) 159", "{n} {c} (m21)", "{n} {c} [M21]", "{n} [M21:159] {c}", "{n} {c}|M21|1"),
    *("{n} {c} # why", "{n} {c} (PLST) M13-112 *F* #a #!b", "{c} (M21) x{n}", "{c} x{n} (M21) 3"),
    *("{n} {c} <foil> [M21] (F)", "{n} copies of {c}", "{n} {c},", "| {n} | {c} |", "**{n}x {c}**"),
    *("{n} [[{c}]]", "{n}x [{c}](https://example.org/a)"),
]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_counts_are_read_however_they_are_spelled(spelling):
    cards = {"Reef Crab": 4, "Nérée, Tide Caller": 2, "Ebb // Flow": 1, "Shore": 17}
    assert read("\n".join(spelling.format(n=n, c=c) for c, n in cards.items())).cards == cards


@pytest.mark.parametrize(
    "name",
    [
        *("Pokégear 3.0", "Porygon2", "1996 World Champion", "Borrowing 100,000 Arrows", "X Speed"),
        *("Sword of Fire and Ice", "Wolf and a Half", "Kaito, One of Many", "+2 Mace", "Xenagos"),
        *("B.F.M. (Big Furry Monster)", "Sink Below (red)", "Number 39: Utopia", "Smithies"),
        *("Circle of Protection: Red", "=SUM(A1)", "<b>Bold</b>", "Agent MK 2", "Sideboard Plan"),
        *(
            'Kongming, "Sleeping Dragon"',
            "Elsa - Snow Queen",
            "X-Saber",
            "Lands",
            "Mime Jr.",
            "../up",
            "稲妻",
        ),
    ],
)
def test_names_are_kept_whole(name):
    assert read(f"4 Crab\n2 {name}\n9 Shore").cards == {"Crab": 4, name: 2, "Shore": 9}


def test_a_name_may_start_with_a_number_where_counts_follow():
    assert read("Crab x4\n7 Colored Fish x3\nShore x9").cards["7 Colored Fish"] == 3


@pytest.mark.parametrize(
    "side",
    [
        *("Sideboard\n2 Net", "SIDEBOARD:\n2 Net", "// Sideboard\n2 Net", "# side deck\n2 Net"),
        *("Sideboard (2)\n2 Net", "Sideboard: 2\n2 Net", "2 Sideboard\n2 Net", "!side\n2 Net"),
        *("// 2 Sideboard\n2 Net", "[Sideboard]\n2 Net", "**Sideboard**\n\n2 Net", "SB: 2 Net"),
        *("SB:2 Net", "sb 2 Net", "Sideboard: 2 Net", "--- Sideboard - 2 cards ---\n2 Net"),
        *("2 Net [Sideboard]", "2 Net (sideboard)", "2 Net #sideboard", "My sideboard\n2 Net"),
        *("Sideboard\nCreatures (2)\n2 Net", "Réserve\n2 Net", "Sideboard: 1 Net\n1 Net"),
        *("Sideboard (2 cards, 1 distinct)\n2 Net", "Side:\n2 Net", "2 sideboard cards\n2 Net"),
        *(
            "Side (2)\n2 Net",
            "Sideboard 2 Net",
            "2 Net (SB)",
            "2 Net (sea) 4 [Sideboard] to try",
            "Sideboard\n1 Net\n\n1 Net",
        ),
    ],
)
def test_sideboards_never_count(side):
    deck = read(f"4 Crab\n9 Shore\n{side}")
    assert (deck.cards, deck.left_out) == ({"Crab": 4, "Shore": 9}, {"side": {"Net": 2}})


@pytest.mark.parametrize(
    ("start", "zone"),
    [
        ("Commander\n1 Heron\n\n", "commander"),
        ("Commander\nHeron\nDeck\n", "commander"),
        ("Commander (1)\n1 Heron\nCreatures (4)\n", "commander"),
        ("//Commander\n1 Heron\n//Ramp\n", "commander"),
        ("Commander: Heron\n", "commander"),
        ("1 Heron *CMDR*\n", "commander"),
        ("1 Heron #!Commander\n", "commander"),
        ("Companion\n1 Heron\n\nDeck\n", "companion"),
        ("Extra Deck:\n1 Heron\nMain Deck:\n", "extra"),
        ("1x Heron [Ideas{noDeck}]\n", "excluded"),
        ("Maybeboard\n1 Heron\nMainboard\n", "excluded"),
        ("SB: 1 Heron\n", "side"),
    ],
)
def test_other_zones_end_where_the_deck_starts(start, zone):
    deck = read(f"{start}4 Crab")
    assert (deck.cards, deck.left_out) == ({"Crab": 4}, {zone: {"Heron": 1}})


@pytest.mark.parametrize(
    "text",
    [
        "Creatures (6)\n4 Crab\n2 Eel\n\nLands (9)\n9 Shore",
        "6 CREATURES\n4 Crab\n2 Eel\n9 LANDS\n9 Shore",
        "Pokémon: 2\n4 Crab SEA 4\n2 Eel PR-SW SWSH25 PH\n\nEnergy: 1\n9 Shore\n\nTotal Cards: 15",
        "Biters (6)\n4 Crab\n2 Eel\nPlaces (9)\n9 Shore",
        "Biters (6)\nCrab x4\nEel x2\nPlaces (9)\nShore x9",
        "Creatures (6)\nCrab (4)\nEel (2)\nLands (9)\nShore (9)",
        "Biters\n4 Crab\n2 Eel\n\nPlaces\n9 Shore",
        "Biters:\n4 Crab\n2 Eel\nPlaces:\n9 Shore",
        "Tide Pool\nby Ann\nFormat: Casual\n\n4 Crab\n2 Eel\n9 Shore\n15 cards",
        "Tide Pool 2\n\n4 Crab\n2 Eel\n9 Shore\nhttps://example.org/deck",
        "Tide Pool (15 cards)\n=========\n4 Crab\n2 Eel\n9 Shore",
        "Tide Pool 2025\n4 Crab\n2 Eel\n9 Shore",
        "[metadata]\nName=Tide Pool\n[Main]\n4 Crab|SEA\n2 Eel|SEA|1\n9 Shore",
        "```text\n4 Crab\n// 3 Net\n2 Eel\n0 Net\n9 Shore\n```",
        "1. 4 Crab\n2. 2 Eel\n3. 9 Shore",
        "Creatures: 4 Crab, 2 Eel\nLands: 9 Shore",
        "Crab x4, Eel x2, Shore x9",
        "3 Crab\n2 Eel\n1 CRAB\n9 Shore",
        "Deck: Tide Pool\n4 Crab\n2 Eel\n9 Shore",
        "# Tide Pool" + " " * 300 + "\n\x1b[1m4 Crab\x1b[0m\n2 E\u200bel\u202e\n９ Shore\x1a",
    ],
)
def test_headings_titles_and_totals_are_not_cards(text):
    assert read(text).cards == {"Crab": 4, "Eel": 2, "Shore": 9}


@pytest.mark.parametrize("text", ["24 Lands\n36 Spells", "Lands: 24\nSpells: 36"])
def test_kinds_of_card_may_be_the_cards(text):
    assert read(text).cards == {"Lands": 24, "Spells": 36}


def test_a_list_without_counts_has_a_copy_a_line():
    deck = read("Tide Pool\n\nCrab\nEel (SEA) 12\nCrab\n9 Shore")
    assert deck.cards == {"Crab": 2, "Eel": 1, "Shore": 9}


@pytest.mark.parametrize(
    ("blocks", "size", "zone"),
    [
        ((60, 15), 60, "side"),
        ((40, 8), 40, "side"),
        ((61, 15), 61, "side"),
        ((36, 24, 15), 60, "side"),
        ((99, 1), 99, "commander"),
        ((2, 98), 98, "commander"),
        ((36, 24), 60, None),
        ((45, 15), 60, None),
        ((40, 20), 60, None),
        ((7, 3), 10, None),
        ((20, 28, 12), 60, None),
    ],
)
def test_sizes_tell_what_a_blank_line_means(blocks, size, zone):
    deck = read("\n\n".join(f"{copies} Fish{at}" for at, copies in enumerate(blocks)))
    assert (deck.size, next(iter(deck.left_out), None)) == (size, zone)
    assert "blank line" in deck.notes[0]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Tide Pool\n4 Crab", 'Line 1: "Tide Pool" is read as a title'),
        ("4 Crab\n0 Eel", "Line 2: a count of 0"),
        ("4 Crab\nEel 2", 'Line 2: the number in "Eel 2" is read as a count'),
        ("4 Crab\nTotal: 60", "Line 2: the total says 60, but the deck has 4"),
        ("Lands (24)\n4 Shore", 'Line 1: the heading "Lands (24)" has 4 cards'),
        ("24 Lands\n4 Crab", 'Line 1: "24 Lands" is read as cards'),
        ("Crab\nEel", "Lines 1 and 2: no count"),
        ("Name\nCrab\nEel", 'Line 1: "Name" is read as a title'),
        ("5 Cards\n5 Eel", 'Line 1: "5 Cards" is not read as a card'),
        ("20 Lands\n4 Crab\n16 Eel", 'Line 1: "20 Lands" is read as cards'),
    ],
)
def test_an_assumption_is_noted_with_its_line(text, note):
    assert any(found.startswith(note) for found in read(text).notes)


@pytest.mark.parametrize(
    ("text", "line", "mended", "size"),
    [
        ("4 Crab\nEel\n9 Shore", 2, "1 Eel", 14),
        ("4 Crab\nEel\n9 Shore", 2, "# Eel", 13),
        ("60 Crab\n\n25 Eel", 2, "Sideboard", 60),
        ("50 Crab\n\n7 Eel", 2, "Deck", 57),
        ("4 Crab\n2.5 Eel", 2, "2 Eel", 6),
        ("4 Crab\n-2 Eel", 2, "2 Eel", 6),
        ("4 Crab\n2 Eel x3", 2, '2 "Eel x3"', 6),
        ("4 Crab\n7", 2, "7 Eel", 11),
        ("4 Crab\n// try a sideboard\n2 Eel", 2, "// try a sideboard\nDeck", 6),
        ("4 Crab\nPip-Boy 3000\n2 Eel", 2, "1 Pip-Boy 3000", 7),
        ("Commander\n1 Heron\n9 Shore", 1, "Deck", 10),
    ],
)
def test_a_doubtful_line_is_refused_and_can_be_mended(text, line, mended, size):
    with pytest.raises(BadInput, match=f"deck.txt, line {line}: "):
        read(text)
    lines = text.split("\n")
    lines[line - 1] = mended
    assert read("\n".join(lines)).size == size


def test_deck_on_the_blank_line_keeps_the_cards_below():
    deck = read("60 Crab\nDeck\n15 Eel")
    assert (deck.size, deck.notes) == (75, ())


WORDS = st.text("abnsxé'", min_size=1, max_size=5).map("Z{}".format)
NAMES = st.builds(
    str.join, st.sampled_from([" ", ", ", " and "]), st.lists(WORDS, min_size=1, max_size=3)
)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.lists(
        st.tuples(NAMES, st.integers(1, 40)), min_size=2, unique_by=lambda c: c[0], max_size=8
    ),
    st.sampled_from(SPELLINGS),
)
def test_any_written_list_reads_back_in_order(cards, spelling):
    text = "\n".join(spelling.format(n=n, c=c) for c, n in cards)
    assert list(read(f"{text}\nSideboard\n{text}").cards.items()) == cards


@pytest.mark.parametrize(
    "mark", [" - Sideboard", "\tSideboard", ", sideboard", " SB", ",Maybeboard"]
)
def test_a_zone_after_the_name_leaves_the_card_out(mark):
    deck = read(f"4 Shock\n20 Mountain\n1 Negate{mark}\n")
    assert (deck.size, list(deck.left_out.values())) == (24, [{"Negate": 1}])


def test_a_comment_that_may_start_a_sideboard_is_refused():
    with pytest.raises(BadInput, match=r"line 3.*may or may not"):
        read("4 Shock\n20 Mountain\n// side vs control\n1 Negate\n")


def test_counts_on_one_line_are_split_or_noted():
    assert read("7 Copper / 3 Estate").cards == {"Copper": 7, "Estate": 3}
    assert "put commas between" in read("7 Copper 3 Estate").notes[0]


def test_a_pitch_colour_is_part_of_the_name():
    assert read("3 Pummel [red]\n2 Pummel [blue]").cards == {"Pummel [red]": 3, "Pummel [blue]": 2}


@pytest.mark.parametrize(
    ("first", "second"),
    [("Æther Net", "Aether Net"), ("Nérée", "Neree"), ("Ebb // Flow", "Ebb/Flow")],
)
def test_two_spellings_are_one_card_with_a_note(first, second):
    deck = read(f"2 {first}\n1 {second}")
    assert deck.cards == {first: 3}
    assert "same card" in deck.notes[0]


@pytest.mark.parametrize("mark", [" ()", " (Showcase)", " (foil etched)", "+|SEA|1", " (SEA) 4★"])
def test_a_finish_makes_no_other_card(mark):
    assert read(f"2 Crab\n1 Crab{mark}").cards == {"Crab": 3}


def test_signs_tell_cards_apart():
    cards = {"Strike": 4, "Strike+": 1, "+1": 5, "-1": 5, "A♠": 1, "A♥": 1}
    assert read("\n".join(f"{n}x {name}" for name, n in cards.items())).cards == cards


def test_an_unknown_printing_is_pointed_out():
    assert "are read as two cards" in read("2 Crab (Deep Sea)\n2 Crab (Old Shores)").notes[0]


@pytest.mark.parametrize(
    "remark",
    [
        *("13 cards (min 45)", "Average cost: 2.5\nDust: 1200", "Made at the Deck Shop"),
        *("Notes:\nEel is slow\nNo Net", "A fast deck that wins early.", "Hero: Ann\nClass: Diver"),
        "I took this to the harbour open with all of my friends in 2019",
        "2 more lands would be too many for it.",
    ],
)
@pytest.mark.parametrize("order", ["{cards}\n\n{remark}", "{remark}\n\n{cards}"])
def test_a_summary_or_description_is_noted_and_not_counted(remark, order):
    deck = read(order.format(cards="4 Crab\n9 Shore", remark=remark))
    assert deck.cards == {"Crab": 4, "Shore": 9}
    assert deck.notes


def test_a_count_in_the_notes_below_a_list_is_no_card():
    assert read("4 Crab\n\nNotes:\n2 Eel could go in\n\nLands\n9 Shore").size == 13


def test_a_name_after_the_list_is_no_description():
    with pytest.raises(BadInput, match='line 4: "Old Eel" has no count'):
        read("4 Crab\n9 Shore\n\nOld Eel")


def test_a_space_is_enough_between_counts_with_an_x():
    assert read("4xSE01-016 2xSE01-025").cards == {"SE01-016": 4, "SE01-025": 2}
    assert read("7x Copper 3x Estate, 1x Moat").cards == {"Copper": 7, "Estate": 3, "Moat": 1}


@pytest.mark.parametrize(("spelling", "copies"), [("{}", 1), ("{} x2", 2), ("2 {}", 2)])
def test_the_rank_of_a_playing_card_is_no_count(spelling, copies):
    names = ["Ace of Cups", "2 of Cups", "10 of cups"]
    assert read("\n".join(map(spelling.format, names))).cards == dict.fromkeys(names, copies)


def test_a_count_among_bare_names_is_noted():
    assert "--format names" in read("Crab\nEel\n7 Seas").notes[1]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("A\nPier 73\nB\nC\n2x Net", {"A": 1, "Pier 73": 1, "B": 1, "C": 1, "Net": 2}),
        ("Crab\n7 Seas\nEel\nRay\nNet x2", {"Crab": 1, "7 Seas": 1, "Eel": 1, "Ray": 1, "Net": 2}),
        ("Crab\nPip-Boy 3000\nEel", {"Crab": 1, "Pip-Boy 3000": 1, "Eel": 1}),
        ("Crab\nEel\nShore 30", {"Crab": 1, "Eel": 1, "Shore": 30}),
        ("4x Crab\n2x Eel\n9 Shore", {"Crab": 4, "Eel": 2, "Shore": 9}),
        ("2024 Champion\n4 Crab", {"Crab": 4}),
        ("2024x Champion\n4 Crab", {"Champion": 2024, "Crab": 4}),
        ("2021 Cup Final\nMay 9, 2021\n\nFish:\n2x Crab\nEel", {"Crab": 2, "Eel": 1}),
        ("2021 Cup Final\nAnn Lee\n\nCrab\nEel\nRay", {"Crab": 1, "Eel": 1, "Ray": 1}),
        ("Crab 4\nEel (Giant) 3\nNet 2", {"Crab": 4, "Eel (Giant)": 3, "Net": 2}),
        ("蟹 4枚\n浜9枚", {"蟹": 4, "浜": 9}),
        ("4张 蟹\n9张 滩", {"蟹": 4, "滩": 9}),
    ],
)
def test_a_list_writes_its_counts_one_way_and_other_numbers_are_text(text, cards):
    assert read(text).cards == cards


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("FISH\nRay\nEMP\nEel\n\nKIT\n2x Net", {"FISH": ["Ray", "EMP", "Eel"], "KIT": ["Net"]}),
        ("FISH\nCrab\nEel\nGEAR\n2x Net\nRod", {"FISH": ["Crab", "Eel"], "GEAR": ["Net", "Rod"]}),
        ("CRAB\nEEL\n\nNET\nROD", {}),
        ("Crab\nEMP\nEel", {}),
    ],
)  # fmt: skip
def test_a_line_in_capitals_among_other_names_is_a_heading(text, groups):
    deck = read(text)
    assert deck.groups == groups
    assert not deck.cards.keys() & groups


@pytest.mark.parametrize(
    "text",
    [
        "[b]Fish (3)[/b]\n3x [url=https://example.org/1]Crab[/url] [i](Core Set)[/i]",
        "2 Crab <cost={UR};>\n1 Crab",
        "---\nname: Pool\ncolors: U\n---\n\n# Pool\n- Crab\n- Crab\n- Crab",
        "2 Crab (Set1 #14)\n1 Crab (Set3 #207)",
        "2 [SEA] Crab (1)\n1 [SEA] Crab (3)",
        "[SEA] Crab (2)\n[OLD] Crab (1)",
    ],
)
def test_markup_and_printings_are_no_part_of_a_name(text):
    assert read(text).cards == {"Crab": 3}
