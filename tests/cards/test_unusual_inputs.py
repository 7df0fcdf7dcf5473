"""Other grids, long lists and awkward names all give whole, unclipped sets."""

import json
import re

import pytest

from oddsbook.outputs.stage import Build
from oddsbook.pipeline import build_tables
from tests.cards.making import Notes, make, tables_with
from tests.cards.reading import cell_text, read_pages, read_tables
from tests.reading import GAMES, write_games

MARKUP = ["#panic()", "= Heading", "*bold* _it_ $x$", "<a> @b `c`", "back\\slash ]"]
LONG = ["W" * 150, "Our Market Research Shows That Players Like Really Long Card Names Elemental"]
FOREIGN = ["稲妻", "Fire 🔥", "Æther Vial", "Молния", "Z" + "\u0301\u0302\u0303" * 6 + "algo"]
NAMES = [*MARKUP, *LONG, *FOREIGN]


def make_whole_set(tables, out, games=(*GAMES,), **options):
    """Makes the cards and the cheat sheets, and checks that all is legible and in its place."""
    papers = ("poker", "letter")
    _, gallery = make(tables, out, games=games, papers=papers, styles=("colour",), **options)
    for game in games:
        cards = read_pages(out / f"{game}-poker.pdf")
        assert len(cards) == 2 * sum(card.game == game for card in gallery.cards) > 0
        for page in (*cards, *read_pages(out / f"{game}-cheat-sheet-letter.pdf")):
            assert min(run.size for run in page.runs) >= 8
            assert page.outside(3 if page.width < 100 else 8) == []
            assert page.overlaps() == []
        for back in (page for page in cards if "How to read it" in page.text):
            assert not [run for run in back.runs if run.top < 80 and run.bottom > 78.5]
    return gallery


def row_labels(out, gallery, prefix):
    cards = [card for card in gallery.cards if card.id.startswith(prefix)]
    tables = read_tables(out / f"{cards[0].game}-poker.pdf")
    return [cell_text(row[0]) for card in cards for row in tables[card.page - 1][0][1:]]


def test_small_grids(small_project, tmp_path):
    gallery = make_whole_set(small_project.tables, tmp_path)
    needed = [card.id for card in gallery.cards if card.id.startswith("liars-needed")]
    assert needed == ["liars-needed-wild", "liars-needed-plain"]


def test_grids_unlike_the_defaults(odd_project, tmp_path):
    assert len(make_whole_set(odd_project.tables, tmp_path).cards) < 45


def test_no_deck_lists(tmp_path):
    gallery = make_whole_set(tables_with(tmp_path, {}), tmp_path / "out", ("draws",))
    assert {card.id.partition("-")[0] for card in gallery.cards} == {"draws"}


def test_a_long_list_is_split_and_loses_no_card(tmp_path):
    names = [f"Card {'of some length ' * (at % 3)}{at}x" for at in range(100)]
    tables = tables_with(tmp_path, {"decks/singles.txt": "".join(f"1 {name}\n" for name in names)})
    gallery = make_whole_set(tables, tmp_path / "out", ("draws",))
    assert row_labels(tmp_path / "out", gallery, "deck-") == [f"1 {name}" for name in names]
    parts = [card for card in gallery.cards if card.id.startswith("deck-singles")]
    assert parts[-1].title.endswith(f"({len(parts)} of {len(parts)})")


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    root, notes = tmp_path_factory.mktemp("awkward"), Notes()
    kingdom = [
        f"{json.dumps(name, ensure_ascii=False)} = {{ cost = 4, coins = 2 }}" for name in NAMES
    ]
    files = {
        f"decks/= #Deck 山 {'and more ' * 12}end.txt": "".join(f"4 {name}\n" for name in NAMES),
        "dominion.toml": "\n".join(["[cards]", *kingdom]),
    }
    tables = tables_with(root, files)
    gallery = make_whole_set(tables, root / "out", ("dominion", "draws"), progress=notes)
    return root / "out", gallery, notes.notes


def test_markup_in_names_is_printed_as_text(awkward):
    labels = row_labels(*awkward[:2], "dominion-openings-4-3")
    assert {f"{name} / Silver" for name in [*MARKUP, "Æther Vial", "Молния"]} <= set(labels)


def test_long_names_are_shortened_visibly_and_keep_their_ends(awkward):
    out, gallery, _ = awkward
    (label,) = [label for label in row_labels(out, gallery, "deck-") if "Our Market" in label]
    assert "…" in label and label.endswith("mental")
    subject = read_pages(out / "draws-poker.pdf")[gallery.cards[-1].page - 1].runs[1].text
    assert subject.startswith("= #Deck ?") and "…" in subject


def test_a_missing_glyph_in_a_face_is_reported(tmp_path):
    game = '[dice]\ncount = 2\nfaces = ["龍", "miss"]\n[goals]\nDragon = "龍"'
    project, notes = write_games(tmp_path, mine=game), Notes()
    build_tables(project, Build())
    make(project.tables, tmp_path / "out", papers=("poker",), progress=notes)
    assert ['"龍" (U+9F8D) in "Dragon' in note for note in notes.notes] == [True]


def test_missing_glyphs_are_reported_and_replaced(awkward):
    out, gallery, notes = awkward
    assert len(notes) == 3
    assert any('"🔥" (U+1F525) in "Fire 🔥"' in note for note in notes)
    assert any('"山" (U+5C71) in "= #Deck 山' in note for note in notes)
    assert {"4 ??", "4 Fire ?"} <= set(row_labels(out, gallery, "deck-"))


def test_names_never_become_paths(awkward):
    assert all(path.name.isascii() and " " not in path.name for path in awkward[0].rglob("*"))


def test_our_own_words_are_never_cut(tmp_path):
    grids = """
        dice = { sides = [6, 1000], wilds = 3, dice = "1-6" }
        liars = { players = [4, 20], dice_per_player = 10, max_adjusted_players = 2, bluff_rates = "1/3" }
        draws = { deck = [100, 1000], drawn = "5-7", featured = [100, 1000] }
    """  # noqa: E501
    out, games = tmp_path / "out", ("dice", "liars", "draws")
    gallery = make_whole_set(tables_with(tmp_path, {"grids.toml": grids}), out, games)
    assert [
        page.text for pdf in out.glob("*.pdf") for page in read_pages(pdf) if "…" in page.text
    ] == []
    fronts = {
        card.id: read_pages(out / f"{card.game}-poker.pdf")[card.page - 1] for card in gallery.cards
    }
    assert re.search("A hand of 7.*from 1,000 cards", fronts["draws-1000-hand"].text, re.I)


def test_a_list_of_very_many_names_is_printed_by_copies(tmp_path):
    names = "".join(f"1 Card {at}x\n" for at in range(500))
    tables = tables_with(tmp_path, {"decks/cube.txt": f"{names}20 Shore\n"})
    gallery = make_whole_set(tables, tmp_path / "out", ("draws",))
    assert row_labels(tmp_path / "out", gallery, "deck-") == ["20", "1"]
