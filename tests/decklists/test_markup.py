"""Lists in XML."""

from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook.decklists import parse_deck
from oddsbook.errors import BadInput


def read(text):
    return parse_deck(text.encode(), "deck.xml")


@pytest.mark.parametrize(
    "text",
    [
        """<Deck><Cards Quantity="2" Sideboard="false" Name="Salt &amp; Sand"/>
           <Cards Quantity="1" Sideboard="True" Name="Net"/></Deck>""",
        """\n<?xml version="1.0" encoding="utf-16"?><deck>
           <section name="Main"><card qty="2" id="a">Salt &amp; Sand</card></section>
           <section name="Sideboard"><card qty="1" id="b">Net</card></section></deck>""",
        """<deck xmlns="urn:x"><name>Tide</name><main><cards>
           <card><name>Salt &amp; Sand</name><count>2</count></card></cards></main>
           <sideboard><card><name>Net</name><count>1</count></card></sideboard></deck>""",
        """<deck><superzone name="Deck"><card><name id="a">Salt &amp; Sand</name></card>
           <card><name id="a">Salt &amp; Sand</name></card></superzone>
           <superzone name="Sideboard"><card><name>Net</name></card></superzone></deck>""",
    ],
)
def test_layouts(text):
    deck = read(text)
    assert (deck.cards, deck.left_out) == ({"Salt & Sand": 2}, {"side": {"Net": 1}})


def test_the_declared_encoding_is_used():
    text = '<?xml version="1.0" encoding="windows-1251"?><deck><card qty="2">Краб</card></deck>'
    assert parse_deck(text.encode("cp1251"), "deck.xml").cards == {"Краб": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<deck>\n<card qty="2" name="A & B"/></deck>', "line 2: the XML is broken"),
        ('\n<deck>\n<card qty="two" name="Net"/></deck>', 'line 3: the count is "two"'),
        ('<deck>\n<card qty="2"/></deck>', "line 2: the count 2 has no card name"),
        ('<deck><zone name="attic"/></deck>', 'line 1: the zone "attic" is unknown'),
        ('<!DOCTYPE d [<!ENTITY a "b">]><d><card>&a;</card></d>', "entities .* are not read"),
        ("<feed><title>News</title></feed>", "no cards"),
    ],
)
def test_faults_name_their_line(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(
    st.dictionaries(st.text("az<>&\"'#1é", min_size=1, max_size=9), st.integers(1, 99), min_size=1)
)
def test_any_written_document_reads_back(cards):
    rows = "".join(f'<Cards Quantity="{n}" Name={quoteattr(name)}/>' for name, n in cards.items())
    assert read(f"<Deck>{rows}</Deck>").cards == cards
