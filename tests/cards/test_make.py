"""What is made again, what is kept, and that the bytes never vary."""

import pickle

import pytest

from oddsbook.cards.part import CARDS
from oddsbook.errors import TablesUnavailable
from oddsbook.tables.declare import tables_of
from oddsbook.tables.store import Store
from tests.cards.making import make, tables_with
from tests.reading import GAMES

POKER_INK = {"papers": ("poker",), "styles": ("ink",)}


def contents(out):
    return {path.name: path.read_bytes() for path in [*out.glob("*.pdf"), *out.glob("*/*.png")]}


def test_the_bytes_depend_on_neither_the_workers_nor_the_selection(small_project, tmp_path):
    tables = small_project.tables
    make(tables, tmp_path / "one", games=("dice",))
    make(tables, tmp_path / "two", games=("dice",), papers=("letter", "poker"), jobs=2)
    one, two = contents(tmp_path / "one"), contents(tmp_path / "two")
    assert len(two) > 6
    assert two == {name: one[name] for name in one if "a4" not in name}


def test_other_sets_stay_while_current_and_go_when_stale(tmp_path):
    out = tmp_path / "out"
    tables = tables_with(tmp_path, {"decks/mine.txt": "4 Shock\n20 Mountain\n"})
    make(tables, out, games=("dice", "draws"), bleed=True, **POKER_INK)
    make(tables, out, games=("draws",), papers=("poker",))
    assert make(tables, out, games=("dice",), force=True, **POKER_INK)[0].made == 1
    assert {"dice-poker-ink-bleed.pdf", "draws-poker.pdf", "deck-mine.png"} <= set(contents(out))

    tables_with(tmp_path, {"decks/mine.txt": "3 Shock\n20 Mountain\n"})
    written, gallery = make(tables, out, games=("dice",), **POKER_INK)
    assert written.made == 0
    assert set(contents(out)) == {"dice-poker-ink.pdf", "dice-poker-ink-bleed.pdf"}
    assert {pdf.path for pdf in gallery.sets} == set(contents(out))
    assert pickle.loads(pickle.dumps(gallery)) == gallery


def test_only_a_deleted_file_is_made_again(small_project, tmp_path):
    make(small_project.tables, tmp_path, games=("dice",), papers=("a4",))
    before = contents(tmp_path)
    (tmp_path / "dice-a4.pdf").unlink()
    assert make(small_project.tables, tmp_path, games=("dice",), papers=("a4",))[0].made == 1
    assert contents(tmp_path) == before


@pytest.mark.parametrize("game", GAMES)
def test_the_fingerprint_covers_every_table_that_is_read(small_project, monkeypatch, game):
    store, read = Store(small_project.tables), set()
    parquet = store.descriptor.parquet
    monkeypatch.setattr(store.descriptor, "parquet", lambda name: read.add(name) or parquet(name))
    assert list(GAMES[game].part(CARDS).cards(store))
    assert set() < read <= set(tables_of(GAMES[game]))


def test_without_tables_it_says_how_to_make_them(tmp_path):
    with pytest.raises(TablesUnavailable, match="Run `oddsbook tables`"):
        make(tmp_path / "none", tmp_path / "out")
