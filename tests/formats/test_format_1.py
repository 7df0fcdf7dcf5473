"""The files in 1/ were read and written by release 1.0.0. They must never be changed."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

import oddsbook
from oddsbook.games import every_game
from oddsbook.outputs.stage import Build
from oddsbook.pipeline import build_site, build_tables
from oddsbook.project import Project
from oddsbook.tables.descriptor import Descriptor
from oddsbook.verify.run import verify_folder
from tests.pages.crawl import faults, read_site

STORED = Path(__file__).parent / "1"
NAMES = Descriptor(STORED / "tables").table_names


@pytest.fixture
def project(tmp_path):
    shutil.copytree(STORED, tmp_path / "data")
    return Project(root=tmp_path, tables=tmp_path / "data/tables", out=tmp_path / "build")


def test_its_tables_load_and_verify():
    rows = oddsbook.load(
        "draws", tables=STORED / "tables", deck=6, successes=2, drawn=2, fractions=True
    )
    assert rows["exactly"].tolist() == [Fraction(ways, 15) for ways in (6, 8, 1)]
    results = verify_folder(STORED / "tables", every_game(), Build(), 0)
    assert {result.table for result in results if result.status == "passed"} > set(NAMES)
    assert [result.examples for result in results if result.faults] == []


def test_its_inputs_still_give_its_rows(project):
    build_tables(project, Build())
    assert len(NAMES) == 15
    for name in NAMES:
        then, now = (
            oddsbook.load(name, tables=folder) for folder in (STORED / "tables", project.tables)
        )
        assert len(then) == len(then.merge(now)) == len(now) > 0, name


@pytest.mark.slow
def test_a_site_is_built_from_its_tables(project):
    list(build_site(project, Build(), remake_tables=False))
    pages = read_site(project.site_out)
    assert faults(project.site_out, pages) == []
    for path in ("draws/decks/mine.html", "dice/rerolls.html"):
        assert (project.site_out / path).resolve() in pages
    openings = pages[(project.site_out / "dominion/openings.html").resolve()]
    assert "The nearest is Smithy / nothing" in " ".join(openings.text.split())
    for file in (STORED / "tables").glob("[!.]*"):
        if file.name != "datapackage.json":
            assert (project.tables / file.name).read_bytes() == file.read_bytes()
    # The tables that the first release lacked now lie beside its own.
    assert len(oddsbook.load("dice_rerolls", tables=project.tables))
    results = verify_folder(project.tables, every_game(), Build(), 0)
    assert [result for result in results if result.faults] == []
    assert not any(each.made for each in build_site(project, Build(), remake_tables=False))


def test_every_page_and_download_keeps_its_address(default_site):
    addresses = [
        each for file in STORED.parent.glob("addresses-*") for each in file.read_text().split()
    ]
    assert len(addresses) > 300
    assert [address for address in addresses if not (default_site / address).is_file()] == []
