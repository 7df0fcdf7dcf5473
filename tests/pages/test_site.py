import csv
import hashlib
import html
import json
import re
import shutil
import zipfile
from fractions import Fraction

import frictionless
import pytest

import oddsbook
from oddsbook import odds
from oddsbook.tables.descriptor import Descriptor
from oddsbook.views.percent import percent
from tests.grids import HOSTILE_NAMES
from tests.pages.crawl import faults, read_site
from tests.reading import TABLES
from tests.serving import serving


@pytest.fixture(scope="module")
def pages(default_site):
    return read_site(default_site)


def test_no_link_is_dead_and_nothing_is_loaded_from_outside(default_site, pages):
    assert len(pages) > 200
    assert faults(default_site, pages) == []


def test_other_grids_build_a_whole_site(odd_site):
    pages = read_site(odd_site)
    assert faults(odd_site, pages) == []
    assert not [
        path.name for path, page in pages.items() if re.search(r"\bNone%|\bnan\b", page.text)
    ]


def test_names_stay_text_and_never_become_paths(hostile_site):
    pages = read_site(hostile_site)
    assert faults(hostile_site, pages) == []
    assert not [path.name for path, page in pages.items() if "onerror" in page.attributes]
    assert not [path.name for path, page in pages.items() if "<script>alert" in page.source]
    (deck,) = (page for path, page in pages.items() if path.parent.name == "decks")
    openings = pages[(hostile_site / "dominion/openings.html").resolve()]
    assert sum(path.parent.name == "openings" for path in pages) == 2 * len(HOSTILE_NAMES) + 3
    for name in HOSTILE_NAMES:
        assert name in deck.text
        assert name in openings.text
    files = [
        path.relative_to(hostile_site.parent).as_posix() for path in hostile_site.parent.rglob("*")
    ]
    assert all(re.fullmatch(r"[\w./-]+", name, re.ASCII) for name in files)


def test_budgets(default_site):
    sizes = [path.stat().st_size for path in default_site.rglob("*") if path.is_file()]
    assert sum(sizes) <= 300_000_000
    assert max(sizes) <= 50_000_000
    index = (default_site / "search/search_index.js").read_text(encoding="utf-8")
    assert len(index.encode()) < 1_000_000
    pages = {page["path"]: page for page in json.loads(index.partition(" = ")[2].rstrip(";\n"))}
    assert pages["dice/10-dice.html"]["sections"] == [["", "10 dice", ""]]


def test_every_table_says_what_it_shows_(pages):
    figures = [
        (path, figure)
        for path, page in pages.items()
        for figure in re.findall(r'<figure class="odds.*?</figure>', page.source, re.S)
    ]
    assert len(figures) > 1000
    hold_moves = ("endgames", "whole-game", "farkle", "farkle-300", "five-dice", "pig")
    for path, figure in figures:
        caption = re.search(r"</strong>(.*?)</figcaption>", figure)[1]
        if path.stem in hold_moves and not caption.startswith(" %"):
            continue  # These hold moves and points, not chances.
        says = "at least|exactly|at most"
        says += (
            "|each (goal|end|result)|roll succeeds|of “|mean|average"
            if path.parent.name == "goals"
            else ""
        )
        assert re.search(says, caption), (path, caption)
        if path.parent.name in ("dice", "liars") and path.stem not in (
            "sums",
            "endgames",
            "whole-game",
        ):
            assert re.search("any face|a named face", caption), (path, caption)
        assert not re.search(r">(0|0\.0+|100\.0+)</td>", figure) or "highest" in path.name


def test_every_table_has_a_csv_of_the_numbers_that_it_shows(pages):
    for path, page in pages.items():
        for figure in re.findall(r'<figure class="odds.*?</figure>', page.source, re.S):
            file = path.parent / html.unescape(
                re.search(r'href="([^"]+)" download="[^"]+">CSV', figure)[1]
            )
            with file.open(encoding="utf-8-sig", newline="") as text:
                headings, *rows = csv.reader(text)
            assert file.stat().st_size < 50_000
            shown = html.unescape(re.sub("</?a[^>]*>", "", figure))
            labels = re.findall(r'<th scope="col" data-words[^>]*>(.*?)</th>', shown)
            first = next(at for at, name in enumerate(headings) if at and name.endswith(labels[0]))
            label, cells = re.search(r'<th scope="row"[^>]*>(.*?)</th>(.*?)</tr>', shown).groups()
            values = next(row for row in rows if row[0] == label)[first:]
            for cell, value in zip(re.findall(r">(.*?)</td>", cells), values, strict=False):
                decimals = len(cell.partition(".")[2])
                if cell[:1].isdigit() and cell != value:
                    assert abs(100 * float(value) - float(cell)) <= 0.5001 / 10**decimals, file


def test_names_stay_text_in_a_tables_csv(hostile_site):
    with next(hostile_site.glob("draws/decks/csv/*")).open(encoding="utf-8-sig") as text:
        names = [row[0] for row in csv.reader(text)][1:]
    assert len(names) == len(HOSTILE_NAMES)
    assert not [name for name in names if name.startswith(tuple("=+-@"))]


@pytest.mark.parametrize(
    ("path", "title", "card"),
    [
        ("dice/d6", "Best set: d6, one wild face", "dice-any-d6-w1"),
        ("dice/d6", "Best set: d6, two wild faces", None),
        ("dice/80-dice", "Best set: 80 dice, one wild face", None),
        ("liars/4-players", "Is it true, adjusted, 4 players. Ones wild", None),
        ("liars/whole-game", "They bid, with no wilds", "liars-whole-game-palifico"),
        ("liars/needed", "Is the bid true? Ones wild, 1 to 15", "liars-needed-wild"),
        ("liars/needed", "Is the bid true? Ones wild, 16 to 25", "liars-needed-wild-16"),
        ("liars/needed", "Is the bid true? Ones wild, 26 to 35", None),
    ],
)
def test_a_table_links_only_to_a_card_that_has_its_rows(default_site, path, title, card):
    source = (default_site / f"{path}.html").read_text(encoding="utf-8")
    figure = re.search(f"<strong>{re.escape(title)}.*?</figure>", html.unescape(source), re.S)[0]
    assert re.findall(r'#([\w-]+)">Printed card', figure) == [card] * bool(card)


def test_a_page_prints_the_exact_values(default_site):
    source = (default_site / "dice/10-dice.html").read_text(encoding="utf-8")
    table = source.partition("Best set: 10 dice, one wild face")[2].partition("</table>")[0]
    rows = re.findall(r'<th scope="row">(\d+)</th>(.*?)</tr>', table)
    assert len(rows) >= 9
    for k, cells in rows:
        assert [html.unescape(cell) for cell in re.findall(r">([^<]+)</td>", cells)] == [
            percent(odds.best_set(10, sides=sides, wilds=1).at_least(int(k)))
            for sides in (4, 6, 8, 10, 12, 20)
        ]


def test_every_base_card_is_worded(default_site, pages):
    source = pages[(default_site / "dominion/openings.html").resolve()].source
    text = " ".join(re.sub("(?s)<script.*?</script>|<[^>]+>", " ", source).split())
    assert "Mine $5 Trashes a Copper, and for that gains a Silver into the hand." in text
    assert text.count("Not modelled") == 1 and "Artisan $6 Not modelled" in text


def test_the_dice_maths_page_gives_ten_places(default_site, pages):
    page = pages[(default_site / "dice/maths.html").resolve()]
    assert all(figure in page.text for figure in ("0.9981245713", "0.6298112188", "0.0000846093"))
    assert "<math" in page.source


def test_every_table_and_pdf_can_be_downloaded(default_site, default_project, pages):
    linked = {
        link.partition("#")[0].rpartition("/")[2] for page in pages.values() for link in page.links
    }
    stored = [path.name for path in default_project.tables.iterdir() if path.is_file()]
    stored += [path.name for path in default_project.cards_out.glob("*.pdf")]
    assert [name for name in stored if not {name, f"{name}.zip"} & linked] == []
    with zipfile.ZipFile(default_site / "downloads/dice_face.csv.zip") as archive:
        assert (
            archive.read("dice_face.csv") == (default_project.tables / "dice_face.csv").read_bytes()
        )


# The shards of score sheets have their own form, which tests/points/test_scripts.py reads.
@pytest.mark.parametrize(
    "table", [name for name in TABLES if TABLES[name].sharding and name != "sheet_values"]
)
def test_the_shards_hold_every_row(default_site, store, table):
    keys, columns = store.keys(table), TABLES[table].sharding.columns
    held = {column: {} for column in columns}
    facts = {name: {} for name in TABLES[table].sharding.facts}
    for path in default_site.glob(f"*/lookup/{table}/*"):
        for row in json.loads(path.read_text().partition(",")[2].removesuffix(");\n")):
            leading = row[: len(keys) - 1]
            lists = {name: row.pop() for name in reversed(facts)}
            lasts = lists.get(keys[-1], range(10_000))
            for name, values in lists.items():
                facts[name] |= {(*leading, lasts[k]): v for k, v in enumerate(values) if v}
            for column, text in zip(columns, row[len(leading) :], strict=True):
                below, *above = map(int, text.split())
                held[column] |= {
                    (*leading, lasts[k]): Fraction(n, below) for k, n in enumerate(above) if n
                }
    for column in columns:
        stored = store.chances(table, column, keys)
        assert held[column] == {key: chance for key, chance in stored.items() if chance}
    for name, values in facts.items():
        rows = oddsbook.load(table, tables=store.descriptor.folder)
        assert values == rows.set_index(keys, drop=False)[name].to_dict()


@pytest.mark.parametrize("table", [name for name in TABLES if TABLES[name].ratios])
def test_the_snippets_print_the_stored_fraction(default_site, store, table, monkeypatch, capsys):
    source = (default_site / f"data/{table}.html").read_text(encoding="utf-8")
    snippets = re.findall(r"<pre.*?<code>(.*?)</code>", source, re.S)
    assert len(snippets) == 2
    monkeypatch.chdir(default_site / "downloads")
    for snippet in snippets:
        names = {}
        exec(html.unescape(re.sub("<[^>]+>", "", snippet)), names)
        stored = store.chance(table, TABLES[table].ratios[0].name, **names["keys"])
        assert Fraction(capsys.readouterr().out) == stored


def test_a_data_package_client_reads_the_sites_descriptor_over_http(
    default_site, default_project, monkeypatch
):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(default_site) as (root, _):
        package = frictionless.Package(f"{root}downloads/datapackage.json")
        for resource in package.resources:
            content = (default_site / "downloads" / resource.path).read_bytes()
            assert resource.hash == f"sha256:{hashlib.sha256(content).hexdigest()}"
            assert resource.bytes in (None, len(content))
        for name, table in (
            ("liars_bids-csv", "liars_bids"),
            ("decks-csv", "decks"),
            ("repeats", "repeats"),
        ):
            rows = package.get_resource(name).read_rows()
            stored = oddsbook.load(table, tables=default_project.tables)
            last = package.get_resource(name).schema.field_names[5]
            assert [str(float(row[last])) for row in rows] == [
                str(float(each)) for each in stored[last]
            ]
        assert package.get_resource("liars_bids-csv").path == "liars_bids.csv.zip"
        report = package.get_resource("liars_bids-csv").validate()
        assert report.valid, report.flatten(["type", "message"])


def test_the_downloads_are_a_folder_of_tables_once_unzipped(default_site, tmp_path):
    folder = shutil.copytree(default_site / "downloads", tmp_path / "downloads")
    for archive in folder.glob("*.zip"):
        shutil.unpack_archive(archive, folder)
    Descriptor(folder).require_intact()
    assert len(oddsbook.load("draws", tables=folder, deck=2)) == 11


def test_the_bluff_columns_are_explained_and_the_release_is_cited(default_site, pages):
    page = pages[(default_site / "data/liars_adjusted.html").resolve()]
    assert page.links.count("../liars/maths.html#adjusted-odds") == 2
    assert "share of bids made blind" in page.text
    assert f"Cite this: oddsbook, release {oddsbook.__version__}" in page.text


def test_every_card_that_a_table_names_is_in_the_gallery_and_most_are_named(default_site, pages):
    named = {
        link.partition("#")[2]
        for page in pages.values()
        for link in page.links
        if "cards/index.html#" in link
    }
    assert len(named) > 40
    assert named <= pages[(default_site / "cards/index.html").resolve()].ids


def test_no_two_downloads_share_a_name(default_site):
    by_name = {}
    for page in default_site.rglob("*.html"):
        links = re.findall(r'<a href="([^"]+)" download(?:="([^"]+)")?', page.read_text("utf-8"))
        for address, name in links:
            file = (page.parent / address).resolve()
            by_name.setdefault(name or file.name, set()).add(file)
    assert len(by_name) > 1000
    assert [name for name, files in by_name.items() if len(files) > 1] == []
