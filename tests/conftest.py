"""Tables that are built once and shared. Tests that change them must copy them first."""

import json
import subprocess
import sys

import pytest
from hypothesis import settings

from oddsbook.outputs.stage import Build
from oddsbook.outputs.workers import Workers
from oddsbook.pipeline import build_tables
from oddsbook.tables.store import Store
from tests.building import built_site, project_in, small_project_in
from tests.grids import HOSTILE_DECK, HOSTILE_NAMES, ODD_GRIDS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


# A test that needs one of these is slow.
SLOW_FIXTURES = {"default_site", "odd_project", "hostile_site", "printed", "awkward", "browser"}
# So is each test of these, which run whole builds or many games.
SLOW_MODULES = {"test_building", "test_interruptions", "test_unusual_inputs", "test_calibration"}
SLOW_MODULES |= {"test_dominion_peer", "test_wrong_odds"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES & set(item.fixturenames) or item.path.stem in SLOW_MODULES:
            item.add_marker(pytest.mark.slow)


def _with_tables(project, jobs):
    with Workers(jobs) as workers:
        build_tables(project, Build(workers))
    return project


@pytest.fixture(scope="session")
def default_project(tmp_path_factory):
    return _with_tables(project_in(tmp_path_factory.mktemp("default"), ""), None)


@pytest.fixture(scope="session")
def small_project(tmp_path_factory):
    return _with_tables(small_project_in(tmp_path_factory.mktemp("small")), 1)


@pytest.fixture(scope="session", params=ODD_GRIDS)
def odd_project(request, tmp_path_factory):
    """Each of the grids that share as little as they can with the defaults."""
    return _with_tables(
        small_project_in(tmp_path_factory.mktemp("odd"), ODD_GRIDS[request.param]), 1
    )


@pytest.fixture(scope="session")
def store(default_project):
    return Store(default_project.tables)


@pytest.fixture(scope="session")
def default_site(default_project):
    return built_site(default_project)


@pytest.fixture(scope="session")
def odd_site(odd_project):
    return built_site(odd_project)


@pytest.fixture(scope="session")
def hostile_site(tmp_path_factory):
    """A site whose decks and Dominion cards are named in every markup that the build touches."""
    root = tmp_path_factory.mktemp("hostile")
    project = small_project_in(root)
    (root / "data/decks").mkdir()
    rows = "".join(f'2,"{name.replace(chr(34), chr(34) * 2)}"\n' for name in HOSTILE_NAMES)
    (root / "data/decks" / f"{HOSTILE_DECK}.csv").write_text(
        f"Count,Name\n{rows}", encoding="utf-8"
    )
    cards = "".join(f"{json.dumps(name)} = {{ cost = 4, coins = 1 }}\n" for name in HOSTILE_NAMES)
    why = json.dumps(HOSTILE_NAMES[0])
    (root / "data/dominion.toml").write_text(
        f'[cards]\n{cards}[not_modelled]\n"a|<i>b" = {{ cost = 4, nearest = {why}, why = {why} }}',
        encoding="utf-8",
    )
    return built_site(project)


@pytest.fixture
def oddsbook_command(tmp_path):
    """Runs the real command, by default in an empty folder."""

    def run(*arguments, cwd=tmp_path, **options):
        result = subprocess.run(
            [sys.executable, "-X", "utf8", "-m", "oddsbook", *map(str, arguments)],
            cwd=cwd,
            capture_output=True,
            encoding="utf-8",
            **options,
        )
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run
