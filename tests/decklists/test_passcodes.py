"""Yu-Gi-Oh! .ydk files."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsbook.decklists import parse_deck
from oddsbook.errors import BadInput

CODES = st.lists(st.sampled_from(["483", "55501", "7770002", "88800003"]), min_size=1)


def test_leading_zeros_do_not_make_another_card():
    assert parse_deck(b"#main\n00055501\n55501 --Crab", "deck.ydk").cards == {"55501": 2}


def test_a_stray_line_is_refused():
    with pytest.raises(BadInput, match='line 4: "Crab" is not'):
        parse_deck(b"#main\n55501\n55501\nCrab", "deck.ydk")


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(CODES, CODES, CODES)
def test_any_written_file_reads_back(main, extra, side):
    text = "\r\n".join(["#created by Ann", "#main", *main, "#extra", *extra, "!side", *side])
    deck = parse_deck(text.encode(), "deck.ydk")
    assert deck.cards == Counter(main)
    assert deck.left_out == {"extra": Counter(extra), "side": Counter(side)}
