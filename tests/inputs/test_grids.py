from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsbook import BadInput
from oddsbook.games import every_game
from oddsbook.inputs.axes import parse_rates, parse_whole_numbers
from oddsbook.inputs.grids import Inputs
from oddsbook.outputs.progress import Progress
from oddsbook.outputs.stage import Build
from oddsbook.pipeline import build_tables
from oddsbook.project import DEFAULTS, Project
from tests.building import built_site, project_in
from tests.reading import Grids, plans_for, read_grids, read_kingdom

SAVED_AS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.fixture
def write(tmp_path):
    def write(text, name="grids.toml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def test_the_shipped_file_spells_out_the_defaults():
    shipped = read_grids(DEFAULTS / "data/grids.toml")
    for name, section in Grids():
        assert dict(getattr(shipped, name)) | {"example": 0} == dict(section) | {"example": 0}
        # A list of games would shut out each game file that the user adds.
        left_out = set(type(section).model_fields) - getattr(shipped, name).model_fields_set
        assert left_out == ({"games"} if name == "book" else set())
    assert dict(shipped.dice.example) == dict(Grids().dice.example)


def test_a_file_gives_only_what_it_changes(write):
    grids = read_grids(write("[dice]\nsides = 6\n"))
    assert (grids.dice.sides, grids.dice.wilds, grids.liars) == ((6,), (0, 1, 2, 3), Grids().liars)


@pytest.mark.parametrize(
    "written",
    [
        "[2, 3, 4]",
        '"2-4"',
        '"2..4"',
        '"2 to 4"',
        '"2–4"',
        "{ from = 2, to = 4 }",
        '[4, "2-3", 3.0, "2"]',
    ],
)
def test_a_value_a_list_or_a_range(write, written):
    assert read_grids(write(f"repeats.trials = {written}")).repeats.trials == (2, 3, 4)


def test_text_copied_from_a_page_reads_the_same(write):
    assert read_grids(write("```toml\n[dice]\nsides\u00a0= 6\n```\n")).dice.sides == (6,)


@pytest.mark.parametrize("encoding", SAVED_AS)
@pytest.mark.parametrize(
    ("name", "read"), [("grids.toml", read_grids), ("dominion.toml", read_kingdom)]
)
def test_files_saved_by_windows_editors_read_the_same(write, name, read, encoding):
    clean = DEFAULTS / "data" / name
    text = "# Für Spieler\n" + clean.read_text(encoding="utf-8")
    assert read(write(text.replace("\n", "\r\n"), name, encoding)) == read(clean)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("[dice]\nsidse = 6", ["line 2: dice.sidse", 'Did you mean "sides"', "wilds, dice"]),
        ("[dise]", ["line 1: dise", 'Did you mean "dice"']),
        ("dice = 5", ["dice is 5", "table"]),
        ("[dice]\n\ndice = []", ["line 3: dice.dice", "empty"]),
        ('[dice]\ndice = "9-2"', ["dice.dice", 'reversed range "9-2"']),
        ("[dice]\ndice = { from = 1 }", ["from, to"]),
        ("[dice]\ndice = { from = 1, to = 5, step = 0 }", ["step 0"]),
        ("[dice]\ndice = 1-10", ["line 2", "Put a range in quotes"]),
        ("[dice]\ndice = “1-10”", ["straight quotes"]),
        ("[dice]\ndice = 2.5", ["has 2.5", "whole numbers"]),
        ("[dice]\ndice = true", ["has true"]),
        ("[dice]\ndice = nan", ["has NaN"]),
        ('[dice]\ndice = "1-999999999999"', ["999999999999", "1 to 500"]),
        ("[dice]\nsides = 6\nwilds = 6", ["line 3: dice.wilds has 6", "allowed: 0 to 5"]),
        ("[dice]\nsides = 2", ["dice.wilds has 3 by default", "sides has 2"]),
        ("[liars]\nbluff_rates = [0.1, 1.5]", ["liars.bluff_rates", "1.5", "from 0 to 1"]),
        ('[liars]\nbluff_rates = "0-1"', ["needs a step"]),
        ('[liars]\nbluff_rates = "0-1 step 0.000001"', ["1,000,001", "limit is 101"]),
        ('[liars]\nmodels = "treshold"', ['Did you mean "threshold"']),
        ("[draws]\ndeck = 5\ndrawn = 7", ["draws.drawn", "largest deck, 5"]),
        ("[draws]\ndeck = 5\nfeatured = 7", ["draws.featured has 7"]),
        (
            '[book]\ngames = ["liars", "dominoin"]',
            ["line 2: book.games", 'Did you mean "dominion"'],
        ),
        ("book.games = []", ["book.games", "empty"]),
        ('book.title = " "', ["book.title", "1 to 60"]),
        ("book.title = 7", ["book.title is 7"]),
        ("format = 2", ["format is 2", "upgrade"]),
    ],
)
def test_a_fault_names_its_value_its_place_and_what_is_allowed(write, text, parts):
    with pytest.raises(BadInput) as fault:
        read_grids(write(text))
    for part in ["grids.toml", *parts]:
        assert part in str(fault.value)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (
            "[cards]\nMoat = { cost = 2, card = 2 }",
            'line 2: cards.Moat.card .* Did you mean "cards"',
        ),
        ("[cards]\nMoat = { cards = 2 }", "cards.Moat.cost is missing"),
        ("[cards]\nMoat = { cost = -2 }", "has -2; allowed"),
        ("[cards]\nsilver = { cost = 3 }", "built in"),
        ("[cards]\nMoat = { cost = 2 }\nMOAT = { cost = 2 }", "listed twice"),
        ("[cards]\nOre = { cost = 2, treasure = 1, cards = 1 }", "one or the other"),
        ("cards = 3", "cards is 3"),
        ("", "cards is missing"),
    ],
)
def test_faults_in_the_dominion_cards(write, text, part):
    with pytest.raises(BadInput, match=part):
        read_kingdom(write(text, "dominion.toml"))


def test_too_many_rows_are_refused_with_the_estimate(write):
    project = Project(grids=write('[draws]\ndeck = "1-1000"\ndrawn = "1-1000"'))
    with pytest.raises(BadInput, match=r"about [\d,]+ rows, [\d,]+ of them in draws.*100,000,000"):
        plans_for(project)


def test_cards_and_lists_beside_a_named_grids_file_are_used(write, tmp_path):
    (tmp_path / "decks").mkdir()
    for name in ("mine.txt", "mine.dec", "other.txt", ".DS_Store", "README.md", "other.txt~"):
        write("3 Scout", f"decks/{name}")
    write("cards.Hovel = { cost = 1 }", "dominion.toml")
    plans, _ = plans_for(Project(grids=write("")))
    assert list(plans["decks"].grid.lists) == ["mine.dec", "mine.txt", "other"]
    assert [card.name for card in plans["dominion_openings"].grid.cards] == ["Hovel", "Silver"]


@given(st.integers(1, 50), st.integers(0, 50), st.integers(1, 9))
def test_every_spelling_of_a_range_agrees(first, length, step):
    last = first + length
    values = tuple(range(first, last + 1, step))
    for written in (
        f"{first}-{last} step {step}",
        {"from": first, "to": last, "step": step},
        [*values][::-1],
    ):
        assert parse_whole_numbers(written, 1, 100) == values
    assert parse_rates(f"{first / 100}-{last / 100} step {step / 100}") == tuple(
        Fraction(value, 100) for value in values
    )


_SCALARS = st.sampled_from(
    [
        "0",
        "3",
        "-1",
        "0.5",
        "1e400",
        "inf",
        "true",
        "1979-05-27",
        '""',
        '"2-5"',
        '"x"',
        '"٣"',
        "9" * 5000,
        "0x" + "f" * 5000,
    ]
)
_VALUES = st.recursive(
    _SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.tuples(inner, inner).map(lambda ends: f"{{ from = {ends[0]}, to = {ends[1]} }}")
    ),
    max_leaves=4,
)
_KEYS = [f"{name}.{key}" for name, section in Grids() for key in type(section).model_fields]
_KEYS += ["format", "dice", "cards", "cards.A", "cards.A.cost", "not_modelled.A.nearest"]


@given(st.lists(st.tuples(st.sampled_from(_KEYS), _VALUES).map(" = ".join) | st.text(), max_size=2))
def test_any_file_is_read_or_refused_by_name(tmp_path_factory, lines):
    path = tmp_path_factory.getbasetemp() / "any.toml"
    path.write_text("\n".join(lines), encoding="utf-8")
    for read in (read_grids, read_kingdom):
        try:
            assert read(path) == read(path)
        except BadInput as fault:
            assert "any.toml" in str(fault)


def test_what_is_passed_over_gets_a_note(write, tmp_path):
    (tmp_path / "decks/old").mkdir(parents=True)
    cards = "cards = { Gold = { cost = 6 }, Smithy = { cost = 4 } }\n"
    write(cards + 'not_modelled.Library = { cost = 5, nearest = "Smithee" }', "dominion.toml")
    unaffordable, misspelt, folder = plans_for(Project(grids=write("")))[1]
    assert "Gold has no rows" in unaffordable
    assert 'Did you mean "Smithy"' in misspelt
    assert "old is a folder" in folder


def test_a_guessed_code_page_gets_a_note_and_can_be_named(write):
    title = "Большая книга настольных игр"
    grids = write(f'book.title = "{title}"', encoding="cp1251")
    guessed, named = (
        Inputs(Project(grids=grids, encoding=name), every_game()) for name in (None, "cp1251")
    )
    assert guessed.book.title == named.book.title == title
    assert ["grids.toml is not Unicode, so read as cp1251" in note for note in guessed.notes] == [
        True
    ]
    assert named.notes == []


@pytest.mark.parametrize(
    ("grids", "table"),
    [
        ('dice = { sides = "2-300", wilds = "0-1", dice = 500 }', "dice_matches"),
        (
            'dominion = { copper = "80-100", silver = "80-100", gold = "90-100", '
            'other = "95-100", drawn = 100 }',
            "dominion_money",
        ),
    ],
)
def test_too_much_work_is_refused_with_the_estimate(write, grids, table):
    with pytest.raises(BadInput, match=rf"about \d+ minutes .* for {table}; the limit is 30"):
        plans_for(Project(grids=write(grids)))


def test_a_long_build_is_announced_before_it_starts(tmp_path):
    class Announced(Progress):
        def note(self, message):
            raise InterruptedError(message)

    project = project_in(tmp_path, 'dice = { sides = "200-220", wilds = "0-1", dice = 500 }')
    with pytest.raises(InterruptedError, match="will take about 4 minutes of one core"):
        build_tables(project, Build(progress=Announced()))


def test_too_many_cards_are_refused_before_any_table_is_made(tmp_path):
    project = project_in(tmp_path, 'draws = { deck = "1-600", drawn = 1, featured = "1-600" }')
    with pytest.raises(BadInput, match="printed cards, most of them from draws"):
        built_site(project)
    assert not project.tables.exists()
