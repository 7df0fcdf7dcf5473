"""Working folders, and builds of them in this process."""

import shutil

from oddsbook.outputs.stage import Build
from oddsbook.outputs.workers import Workers
from oddsbook.pipeline import build_site
from oddsbook.project import DEFAULTS, Project
from tests.grids import SHORT_SHEET, SMALL_GRIDS


def project_in(root, grids):
    (root / "data").mkdir(exist_ok=True)
    (root / "data/grids.toml").write_text(grids, encoding="utf-8")
    return Project(root=root, tables=root / "data/tables", out=root / "build")


def small_project_in(root, grids=SMALL_GRIDS):
    """Return a project with the shipped game files, but a short score sheet."""
    games = shutil.copytree(DEFAULTS / "data/games", root / "data/games", dirs_exist_ok=True)
    # Beside its game file, the list is found whatever a test puts in data/decks.
    shutil.copy(DEFAULTS / "data/decks/small-red.txt", games)
    (games / "five-dice.toml").write_text(SHORT_SHEET, encoding="utf-8")
    return project_in(root, grids)


def built_site(project, jobs=None):
    with Workers(jobs) as workers:
        list(build_site(project, Build(workers), remake_tables=True))
    return project.site_out
