"""An edit to one game file remakes that game, and leaves the same book as a cold build."""

import shutil
import subprocess
import sys

import pytest

from oddsbook.cards import typeset
from oddsbook.games.files import pages
from oddsbook.odds.points.sheets import ScoreSheet
from oddsbook.outputs.stage import Build
from oddsbook.pages import make
from oddsbook.pipeline import build_tables
from oddsbook.tables.batches import Reusable
from tests.building import built_site, small_project_in, with_tables
from tests.grids import SHORT_SHEET
from tests.snapshots import checksums

FILES = ("five-dice", "small-red", "pig", "craps", "wild-die")


@pytest.fixture
def project(tmp_path):
    project = small_project_in(tmp_path / "book", 'book.games = "goals"', FILES)
    shutil.copy(SHORT_SHEET, tmp_path / "book/data/games/other-sheet.toml")
    return project


def edit(project, name, old, new):
    path = project.root / f"data/games/{name}.toml"
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def calls_of(monkeypatch, owner, name):
    """Note the arguments of each call of a function, which still does its work."""
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: (calls.append(given), real(*given))[1])
    return calls


def test_an_edit_to_one_sheet_solves_that_sheet_alone(project, monkeypatch):
    with_tables(project)
    solved = calls_of(monkeypatch, ScoreSheet, "solve")
    edit(project, "other-sheet", 'rolls = "1-3"', 'rolls = "1-2"')
    with_tables(project)
    assert [sheet.rolls for (sheet,) in solved] == [2]


@pytest.mark.parametrize("is_forced", [False, True])
def test_rows_are_not_taken_from_a_damaged_table_or_under_force(project, monkeypatch, is_forced):
    with_tables(project)
    if not is_forced:
        (project.tables / "round_ends.parquet").write_bytes(b"damaged")
    shutil.copy(project.root / "data/games/craps.toml", project.root / "data/games/again.toml")
    reused = calls_of(monkeypatch, Reusable, "rows")
    build_tables(project, Build(force=is_forced))
    names = {table.name for _, table, _ in reused}
    assert names == (set() if is_forced else {"round_means", "round_counters"})


@pytest.mark.slow
def test_an_edit_remakes_one_page_and_its_cards_and_renders_nothing(project, monkeypatch):
    built_site(project)
    made, drawn = (
        calls_of(monkeypatch, pages, "_page"),
        calls_of(monkeypatch, typeset, "_stage_cards"),
    )
    rendered = calls_of(monkeypatch, make, "run_renderer")
    edit(project, "small-red", '"4 [Land]"', '"5 [Land]"')
    built_site(project)
    assert [game.name for _, game in made] == ["small-red"]
    assert [card.id for _, cards, _ in drawn for card in cards] == ["game-small-red"]
    assert rendered == []


@pytest.mark.slow
def test_after_many_edits_the_book_is_that_of_a_cold_build(project, tmp_path):
    built_site(project)
    edit(project, "small-red", "[goals]\n", '[goals]\n"A Shock" = "Shock"\n')
    edit(project, "other-sheet", 'rolls = "1-3"', 'rolls = "1-2"')
    edit(project, "pig", "title = ", "# title = ")
    built_site(project)
    (project.root / "data/games/five-dice.toml").unlink()
    shutil.copy(project.root / "data/games/craps.toml", project.root / "data/games/again.toml")
    edit(project, "wild-die", "d6!", "d8!")
    built_site(project)

    cold = tmp_path / "cold"
    shutil.copytree(project.root / "data", cold / "data", ignore=shutil.ignore_patterns("tables"))
    subprocess.run([sys.executable, "-m", "oddsbook", "build"], cwd=cold, check=True)
    assert checksums(project.root) == checksums(cold)
