"""Lists written as sentences."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook.decklists import parse_deck

PLURALS = {
    **{"Copper": "Coppers", "Smithy": "Smithies", "Witch": "Witches", "Gardens": "Gardens"},
    **{"Duchess": "Duchesses", "Thief": "Thieves", "Nobles": "Nobles", "Horse": "Horses"},
    **{"Oasis": "Oases", "Magpie": "Magpies", "Journeyman": "Journeymen", "Lackeys": "Lackeys"},
    **{"Jack of All Trades": "Jacks of All Trades", "King's Court": "King's Courts"},
    **{"Hunting Grounds": "Hunting Grounds", "Lighthouse": "Lighthouses", "Key": "Keys"},
}


def read(text):
    return parse_deck(text.encode(), "deck.txt")


@pytest.mark.parametrize(
    "text",
    [
        "7 Coppers, 3 Estates and a Smithy.",
        "7 Coppers, 3 Estates, and 1 Smithy",
        "Seven Coppers, three Estates & one Smithy",
        "7 Coppers; 3 Estates; a Smithy",
        "7 Coppers, 3 Estates,\nand a Smithy.",
        "7 Copper,3 Estate,1 Smithy",
        "7x Copper + 3x Estate + 1x Smithy",
        "Ann starts with 7 Coppers, 3 Estates and a Smithy.",
        "Deck: 7 Coppers, 3 Estates and a Smithy",
        "My deck\n7 Coppers and 3 Estates.\nA Smithy.",
        "7 Coppers.\n3 Estates and a Smithy.",
    ],
)
def test_sentences(text):
    assert read(text).cards == {"Copper": 7, "Estate": 3, "Smithy": 1}


def test_plurals_are_noted():
    assert "Witches as Witch" in read("2 Witches and a Moat").notes[0]


def test_a_writer_without_plurals_keeps_every_name():
    cards = read("4 Llanowar Elves, 4 Shock, 2 Krenko, Mob Boss and 20 Forest").cards
    assert cards == {"Llanowar Elves": 4, "Shock": 4, "Krenko, Mob Boss": 2, "Forest": 20}


def test_a_card_without_a_count_is_pointed_out():
    assert '"Coppers, Silver" is read as one card' in read("7 Coppers, Silver, 3 Estates").notes[0]


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(list(PLURALS)), st.integers(1, 12), min_size=2))
def test_any_sentence_reads_back(cards):
    *first, last = (f"{n} {PLURALS[card]}" if n > 1 else f"a {card}" for card, n in cards.items())
    assert read(f"{', '.join(first)} and {last}.").cards == cards
