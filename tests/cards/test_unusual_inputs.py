"""Other grids, long lists and awkward names all give whole, unclipped sets."""

import json
import os
import re
import sys
import unicodedata

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from oddsbook.cards.typeface import missing
from oddsbook.outputs.stage import Build
from oddsbook.pipeline import build_tables
from tests.cards.making import Notes, make, tables_with
from tests.cards.reading import cell_text, read_pages, read_tables
from tests.reading import GAMES, write_games

MARKUP = ["#panic()", "= Heading", "*bold* _it_ $x$", "<a> @b `c`", "back\\slash ]"]
LONG = ["W" * 150, "Our Market Research Shows That Players Like Really Long Card Names Elemental"]
FOREIGN = [
    "稲妻",
    "Fire 🔥",
    "Fire \ue000",
    "Æther Vial",
    "Молния",
    "Z" + "\u0301\u0302\u0303" * 6 + "algo",
]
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
    cards = make_whole_set(odd_project.tables, tmp_path, [*GAMES][:-1]).cards
    assert len(cards) < 43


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
        f"{json.dumps(name, ensure_ascii=False)} = {{ cost = 4, coins = 2 }}"
        for name in NAMES
        if name.isprintable()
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
    front = read_pages(out / "draws-poker.pdf")[gallery.cards[-1].page - 1].text
    assert re.search("= #Deck .{1,30}….{1,15}end", front)


def font_of_one_square(path, char):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 700), (800, 700), (800, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder, names = FontBuilder(1000, isTTF=True), [".notdef", "square"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(char): "square"})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (900, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular", "psName": "Square"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    path.parent.mkdir(parents=True)
    builder.save(path)


@pytest.mark.skipif(sys.platform != "linux", reason="installs a font through fontconfig")
def test_a_missing_font_is_named_and_used_once_it_is_installed(tmp_path, oddsbook_command):
    write_games(tmp_path, mine='dice = { count = 2, sides = 6 }\ngoals."Big 龍" = "6"')
    (tmp_path / "fonts.conf").write_text(f"<fontconfig><dir>{tmp_path}/fonts</dir></fontconfig>")
    line = ("cards", "--paper", "poker", "--style", "ink")
    machine = {**os.environ, "FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}

    def printed():
        notes = oddsbook_command(*line, env=machine).stderr
        return notes, read_pages.__wrapped__(tmp_path / "build/cards/goals-poker-ink.pdf")[0].text

    notes, text = printed()
    assert '"龍" (U+9F8D)' in notes and "Install Noto Sans CJK" in notes and "Big ?" in text
    font_of_one_square(tmp_path / "fonts/square.ttf", "龍")
    notes, text = printed()
    assert "Install" not in notes and "龍" in text


@pytest.mark.parametrize("name", ["ברק – מהשמיים (א)", "صاعقة البرق لا", "稲妻のエルフ"])
def test_a_name_in_another_script_is_printed_in_an_installed_font(tmp_path, name):
    if missing(name):
        pytest.skip("no font here has this script")
    project = write_games(tmp_path, mine=f'dice = {{ count = 2, sides = 6 }}\ngoals."{name}" = "6"')
    build_tables(project, Build())
    make(project.tables, tmp_path / "out", papers=("poker",), styles=("ink",))
    front = read_pages(tmp_path / "out/goals-poker-ink.pdf")[0]
    assert set(name) - set(" ()لا") <= set(unicodedata.normalize("NFKC", front.text))
    assert front.outside(3) == []


def test_a_character_that_no_font_has_is_reported_and_replaced(awkward):
    out, gallery, notes = awkward
    assert any('(U+E000) in "Fire \ue000"' in note for note in notes)
    assert "4 Fire ?" in row_labels(out, gallery, "deck-")


def test_names_never_become_paths(awkward):
    assert all(path.name.isascii() and " " not in path.name for path in awkward[0].rglob("*"))


def test_our_own_words_are_never_cut(tmp_path):
    grids = """
        book.games = ["dice", "liars", "draws"]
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


@pytest.mark.parametrize(
    ("rules", "subject", "on_the_back"),
    [
        ("perudo", "Perudo rules", "to 1s: half"),
        ("bluff", "Bluff rules", "to stars: half"),
        ("no-wilds", "No-wilds rules", "No-wilds rules"),
    ],
)
def test_the_first_card_is_for_the_books_own_rules(tmp_path, rules, subject, on_the_back):
    grids = (
        f'book.games = "liars"\nliars = {{ rules = "{rules}", spot_on = false, bluff_rates = 0.1 }}'
    )
    make_whole_set(tables_with(tmp_path, {"grids.toml": grids}), tmp_path / "out", ("liars",))
    front, back, *others = read_pages(tmp_path / "out/liars-poker.pdf")
    assert subject in front.text and on_the_back in back.text
    assert not [page for page in (back, *others) if re.search("it spot on", page.text)]
