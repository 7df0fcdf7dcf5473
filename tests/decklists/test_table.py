"""Lists in CSV, TSV and Markdown tables."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook.decklists import parse_deck
from oddsbook.errors import BadInput

MAIN = {"Crab": 4, "Eel, Old": 2}


def read(text):
    return parse_deck(text.encode(), "deck.csv")


@pytest.mark.parametrize(
    "text",
    [
        'Count,Tradelist Count,Name\n4,1,Crab\n2,1,"Eel, Old"',
        "NAME ; QTY \nCrab;4,0\nEel, Old;2,0\n;\n;",
        "Card\tCopies\tSet\nCrab\t4.0\tSEA\n\nEel, Old\t2x\tSEA",
        "sep=;\nAnzahl;Karte\n4;Crab\n2;Eel, Old",
        'Tide Pool,,\nName,My deck,\n\nQuantity, Card Name, Set\n4, Crab, A\n2, "Eel, Old", A',
        "| Qty | Card |\n|---:|:--|\n| 4 | Crab |\n| 2 | Eel, Old |",
        "Count,Name\n4,Crab\n2,Eel, Old\n6,Total",
        "Count;Name\nCreatures (6);\n4;Crab\nCount;Name\n2;Eel, Old",
        "Name;Owned\nCrab;4\nEel, Old;2",
        "Name;Set\n" + "Crab;A\n" * 4 + "Eel, Old;A\n" * 2,
        "4\tCrab\tSEA\t12\n2\tEel, Old\tSEA\t13",
        'Crab,4,SEA\n"Eel, Old",2,SEA',
        'Count,Name\n4,Crab\n2,"Eel,\nOld"',
    ],
)
def test_layouts(text):
    assert read(text).cards == MAIN


@pytest.mark.parametrize(
    "text",
    [
        "Qty;Name;Board\n4;Crab;Mainboard\n1;Net;SIDE\n2;Eel, Old;",
        "Qty;Name;Sideboarded\n4;Crab;No\n1;Net;Yes\n2;Eel, Old;No",
        "amount;card_name;is_sideboard\n4;Crab;0\n1;Net;1\n2;Eel, Old;0",
        "Qty;Name;Category\n4;Crab;Tokens\n1;Net;Sideboard\n2;Eel, Old;Ramp",
        "Qty;Name;Where\n4;Crab;deck\n1;Net;sideboard\n2;Eel, Old;deck",
        "Name;Main;Side\nCrab;4;0\nNet;;1\nEel, Old;2;",
        "Qty;Name\n4;Crab\n2;Eel, Old\n\nSideboard;\n1;Net",
        "Qty;Name\n4;Crab\n2;Eel, Old\n// Sideboard\n1;Net",
        "Qty;Name\n4;Crab\n2;Eel, Old\n1;Sideboard\n1;Net",
        "Qty;Name\n4;Crab\n2;Eel, Old\nSB: 1;Net",
        "main;4;Crab\nmain;2;Eel, Old\nside;1;Net",
    ],
)
def test_sideboards(text):
    deck = read(text)
    assert (deck.cards, deck.left_out) == (MAIN, {"side": {"Net": 1}})


def test_an_empty_row_is_noted_where_it_may_start_a_sideboard():
    deck = read("Qty,Name\n60,Crab\n,\n15,Net")
    assert deck.size == 75
    assert deck.notes[0].startswith("Line 3: ")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Count,Name\n4,Crab\nn/a,Eel", 'line 3: the count is "n/a"'),
        ("Count,Name\n,Crab", "line 2: the count is missing"),
        ("Count,Name\n4,", "line 2: the count 4 has no card name"),
        ("Count,Set,Price\n4,SEA,1", 'line 1: no column .* "Name"'),
        ("Count,Name,Count\n4,Crab,1", 'line 1: two columns are called "Count"'),
        ("Name,Owned,Spare\nCrab,4,1", 'line 1: "Owned" may or may not count'),
        ("Count,Name,Board\n4,Crab,attic", 'line 2: the board "attic" is unknown'),
        ("Count,Name,Sideboard\n4,Crab,3", 'line 2: sideboard is "3"'),
        ("Count,Name,Set\n2,Eel, Old,SEA", "line 2: the row has 4 cells"),
        ('Count,Name\n4,"Crab\n2,Eel', "line 2: .* quote that is not closed"),
        ("7;Crab;4\n8;Eel;2", "line 1: several columns may hold the counts"),
        ("Count,Name", "no cards"),
    ],
)
def test_faults_name_their_line(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.dictionaries(
        st.text('az,;|"=#(', max_size=8).map("Z{}é".format), st.integers(1, 99), min_size=1
    ),
    st.sampled_from(",;\t"),
    st.permutations(["Count", "Name", "Price"]),
)
def test_any_written_table_reads_back(cards, separator, columns):
    file = io.StringIO()
    writer = csv.DictWriter(file, columns, delimiter=separator)
    writer.writeheader()
    writer.writerows({"Count": n, "Name": name, "Price": 3} for name, n in cards.items())
    assert read(file.getvalue()).cards == cards
