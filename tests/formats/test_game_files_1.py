"""The files in games-1/ have format 1 of game files. They must never be changed."""

import shutil
from fractions import Fraction
from pathlib import Path

from oddsbook.outputs.stage import Build
from oddsbook.pipeline import build_tables
from oddsbook.project import Project
from oddsbook.tables.store import Store


def test_they_give_the_chances_that_counting_gives(tmp_path):
    shutil.copytree(Path(__file__).parent / "games-1", tmp_path / "data")
    build_tables(Project(root=tmp_path, tables=tmp_path / "tables"), Build())
    store = Store(tmp_path / "tables")
    dice = store.chances("dice_goals", "probability", ["goal", "dice", "rolls"])
    assert len(dice) == 13
    assert dice["Seven", 2, 1] == Fraction(1, 6)
    assert dice["One hit", 2, 2] == 1 - Fraction(1, 4) ** 4
    # All but two plain hits, and two plain blocks.
    assert dice["Hit and block", 2, 1] == Fraction(16 - 4 - 1, 16)
    assert dice["Either pair", 2, 1] == Fraction(16 - 4, 16)
    deck = store.chances("deck_goals", "probability", ["turn", "on_the_draw"])
    assert deck == {
        (turn, draws): Fraction(1, 4) + Fraction(3, 4) * Fraction(turn + draws, 4)
        for turn in (1, 2)
        for draws in (False, True)
    }
