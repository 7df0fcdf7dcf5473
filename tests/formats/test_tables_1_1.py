"""The files in tables-1.1/ were read and written by release 1.1.0. They must never be changed."""

import shutil
from pathlib import Path

import pytest

from oddsbook.games import every_game
from oddsbook.outputs.stage import Build
from oddsbook.pipeline import build_site, build_tables
from oddsbook.project import Project
from oddsbook.tables.store import Store
from oddsbook.verify.run import verify_folder

STORED = Path(__file__).parent / "tables-1.1"


def test_they_verify_by_the_rule_that_they_were_made_with():
    results = verify_folder(STORED / "tables", every_game(), Build(), 0)
    assert [result.examples for result in results if result.faults] == []
    assert {r.table for r in results if r.kind == "brute force" and r.rows} == {
        *("dice_goals", "dice_goal_keeps", "deck_goals")
    }


def test_a_new_build_keeps_the_dice_and_mulligans_better(tmp_path):
    shutil.copytree(STORED, tmp_path / "data")
    build_tables(Project(root=tmp_path, tables=tmp_path / "data/tables"), Build())
    then, now = Store(STORED / "tables"), Store(tmp_path / "data/tables")
    keys = ("dice_goals", "probability", ["goal", "rolls"])
    assert then.chances(*keys) == now.chances(*keys)
    keys = ("deck_goals", "probability", ["turn", "on_the_draw"])
    gains = [now.chances(*keys)[key] - old for key, old in then.chances(*keys).items()]
    assert min(gains) >= 0 < max(gains)


@pytest.mark.slow
def test_a_site_from_them_says_their_own_rule(tmp_path):
    shutil.copytree(STORED, tmp_path / "old")
    project = Project(root=tmp_path, tables=tmp_path / "old/tables", out=tmp_path / "build")
    list(build_site(project, Build(), remake_tables=False))
    assert "London mulligan to find the goal" in (project.site_out / "goals/herd.html").read_text(
        "utf-8"
    )
