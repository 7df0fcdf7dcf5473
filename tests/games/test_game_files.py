"""Game files: how they are read, and the rows that they give."""

import codecs
import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import compress, product

import pytest

from oddsbook import BadInput, limits
from oddsbook.games import every_game
from oddsbook.games.goals import published
from oddsbook.games.goals.tables import KEEPS
from oddsbook.inputs.grids import Inputs
from oddsbook.odds import Deal
from oddsbook.outputs.stage import Build
from oddsbook.pipeline import build_tables
from oddsbook.tables.store import Store
from oddsbook.verify.run import verify_folder
from tests.building import project_in
from tests.reading import plans_for, read_games, write_games

DICE = """format = 1
title = "Dés de l’épée"

[dice]
faces = ["1", "2", "3", "claw", "heart", "épée"]
count = "1-3"
rolls = "1-2"

[goals]
"Two claws" = "2 claw"
"Either" = { any = ["2x1", "1 épée"] }
"""
DECK = """[deck]
list = "small-red.txt"
hand = 7
turns = "1-3"
groups = { Hills = ["Mountain"] }

[goals]
"Curve out" = ["3 [Hills]", "Shock"]
"""


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + DICE.replace("\n", "\r\n").encode(),
        DICE.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + DICE.encode("utf-16-be"),
        DICE.replace("\n", "\r\n").encode("cp1252"),
        DICE.rstrip().replace(" = ", "\N{NO-BREAK SPACE}=\t"),
        f"```toml\n{DICE}```\n",
        DICE.replace('"1", "2", "3"', "1, 2, 3").replace('"1-3"', "[1, 2, 3]"),
        DICE.replace('"2 claw"', '"2 Claws"').replace('"1-2"', '"1 to 2"'),
    ],
)
def test_a_file_as_people_save_it_is_the_same_game(tmp_path, saved):
    games = read_games(tmp_path, clean=DICE, saved=saved)
    assert games["saved"] == games["clean"]
    assert games["saved"].title == "Dés de l’épée"


def test_notepads_ending_and_editors_litter(tmp_path):
    project = write_games(tmp_path)
    for name in ("My Game.TOML.txt", "My Game.toml~", ".My Game.toml.swp", "notes.docx"):
        (tmp_path / "data/games" / name).write_text(DICE, encoding="utf-8")
    inputs = Inputs(project, every_game())
    assert list(inputs.files) == ["My Game"]
    assert [note for note in inputs.notes if "notes.docx is not read" in note] == inputs.notes != []


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "fix"),
    [
        (DICE, "2 claw", "2 clow", 10, 'Did you mean "claw"?'),
        (DICE, "2 claw", "2 claw and 1 hart", 10, 'Did you mean "heart"?'),
        (DICE, "{ any", "{ one", 11, "write it like"),
        (DICE, "count =", "cuont =", 6, 'Did you mean "count"?'),
        (DICE, '"1-3"', '"3-1"', 6, "put the smaller end first"),
        (DICE, '"1-3"', "31", 6, "from 1 to 30"),
        (DICE, '"1-2"', "0", 7, "from 1 to 10"),
        (DICE, 'rolls = "1-2"', 'wild = "star"', 7, "claw"),
        (DICE, 'rolls = "1-2"', "sides = 8", 7, "Remove one"),
        (DICE, '"2 claw"', '"full house"', 10, 'Write "3+2 alike"'),
        (DICE, '"2 claw"', '"2 1+"', 10, "write 1|2"),
        (DICE, '"Either"', 'title = "Mine"\n"Either"', 11, "Move title above"),
        (DICE, "[goals]", "", 10, "put the line [goals] above"),
        (DICE, "count =", "dice =", 6, 'Did you mean "count"'),
        (DICE, "format = 1", "format = 2", 1, "upgrade oddsbook"),
        (DICE, '"Either"', '"Two  claws"', 11, "Rename one"),
        (DICE, "Either", "x" * 41, 11, "1 to 40 characters"),
        (DICE, '"2 claw"', "“2 claw”", 10, "quot"),
        (DECK, "small-red", "smal-red", 2, 'Did you mean "small-red.txt"?'),
        (DECK, "Shock", "Shok", 8, "Shock"),
        (DECK, "Mountain", "Montain", 5, "Mountain"),
        (DECK, "hand = 7", "hand = 61", 3, "60"),
        (DECK, "hand = 7", "hand = 58", 4, "run out"),
        (DECK, "hand = 7", "mulligans = 2", 3, 'mulligan = "london"'),
        (DECK, "hand = 7", 'mulligan = "paris"', 3, "free, london, swap"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_names_the_file_the_line_and_the_fix(tmp_path, text, old, new, line, fix):
    project = write_games(tmp_path, good=DICE, mine=text.replace(old, new))
    with pytest.raises(BadInput) as refusal:
        build_tables(project, Build())
    assert re.search(rf"mine\.toml(,| is not valid TOML: .*at) line {line}\b", str(refusal.value))
    assert fix in str(refusal.value)
    assert not project.tables.exists()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"mine": ""}, "has no .dice. and no .deck."),
        ({"mine": DICE.partition("[goals]")[0]}, "has 0 goals"),
        ({"mine": DICE + DECK.partition("[goals]")[0]}, "a file of its own"),
        ({"Liars": DICE}, "Rename the file"),
        ({"my game": DICE, "my-game": DICE}, "Rename the file"),
    ],
)
def test_a_file_that_is_no_game(tmp_path, files, message):
    with pytest.raises(BadInput, match=message):
        read_games(tmp_path, **files)


def test_a_goal_that_is_too_much_work_is_named(tmp_path):
    text = 'dice = { sides = 20, count = 30, rolls = 3 }\ngoals.A = "run of 5"'
    with pytest.raises(BadInput, match=r"mine\.toml: goals\.A: .* steps"):
        build_tables(write_games(tmp_path, mine=text), Build())


def test_a_book_takes_a_game_by_its_name_and_reads_no_other(tmp_path):
    write_games(tmp_path, mine=DECK, broken="[dice")
    plans, _ = plans_for(project_in(tmp_path, 'book.games = ["Mine"]'))
    rows = {name: plan.layout.rows for name, plan in plans.items()}
    assert {name: count for name, count in rows.items() if count} == {"deck_goals": 6}


def test_keeps_stop_at_their_limit_and_the_chances_do_not(tmp_path, monkeypatch):
    # Two goals, with 6, 21 and 56 different rolls.
    monkeypatch.setattr(limits, "GAME_KEEPS", 2 * (6 + 21 + 56) - 1)
    build_tables(project := write_games(tmp_path, mine=DICE), Build())
    store = Store(project.tables)
    assert store.grid(KEEPS).games["mine"].dice == (1, 2)
    assert len(store.chances("dice_goals", "probability", ["goal", "dice", "rolls"])) == 12


def best_chance(faces, dice, rolls, is_met):
    """Every ordered roll, and every choice of dice to keep. A star may become any face."""

    @cache
    def showing(roll, left):
        turned = product(*(faces if face == "star" else [face] for face in roll))
        if any(is_met(Counter(each)) for each in turned):
            return 1
        keeps = (tuple(compress(roll, kept)) for kept in product((0, 1), repeat=dice))
        return max(rolling(keep, left) for keep in keeps) if left else 0

    @cache
    def rolling(keep, left):
        ends = [tuple(sorted(keep + new)) for new in product(faces, repeat=dice - len(keep))]
        return Fraction(sum(showing(end, left - 1) for end in ends), len(ends))

    return rolling((), rolls)


@pytest.mark.parametrize("seed", range(6))
def test_a_random_game_agrees_with_brute_force_and_verifies(tmp_path, seed):
    chance = random.Random(seed)
    faces = ["axe", "bow", "star", *chance.choices(["axe", "bow", "cup"], k=chance.randint(0, 3))]
    axes, bows = chance.randint(1, 3), chance.randint(0, 1)
    text = f"""dice = {{ faces = {faces}, wild = "star", count = "1-4", rolls = "1-3" }}
    goals.All = ["{axes} axe", "at most {bows} bow"]
    goals.Any = {{ any = ["exactly {axes} bow", "4 alike"] }}"""
    rules = {
        "All": lambda seen: seen["axe"] >= axes and seen["bow"] <= bows,
        "Any": lambda seen: seen["bow"] == axes or max(seen.values()) >= 4,
    }
    build_tables(project := write_games(tmp_path, mine=text), Build())
    stored = Store(project.tables).chances("dice_goals", "probability", ["goal", "dice", "rolls"])
    assert stored == {
        (goal, dice, rolls): best_chance(faces, dice, rolls, rules[goal])
        for goal, dice, rolls in product(rules, range(1, 5), range(1, 4))
    }
    assert [r for r in verify_folder(project.tables, every_game(), Build(), seed) if r.faults] == []


@pytest.mark.parametrize("mulligan", ["none", "free", "london", "swap"])
def test_a_deck_verifies_under_each_mulligan(tmp_path, mulligan):
    text = DECK.replace("hand = 7", f'hand = 4\nmulligan = "{mulligan}"')
    build_tables(project := write_games(tmp_path, mine=text), Build())
    results = verify_folder(project.tables, every_game(), Build(), 0)
    assert [result.examples for result in results if result.faults] == []
    assert [r.rows for r in results if (r.table, r.kind) == ("deck_goals", "brute force")] == [6]


def test_the_shipped_games_give_the_published_figures(store):
    figures = list(published.figures(store))
    assert len(figures) == 17
    for words, theirs, ours in figures:
        if theirs.endswith("%"):
            assert f"{float(ours):.2%}" == theirs, words
        else:
            assert ours == Fraction(theirs), words


def test_a_title_keeps_the_joiners_of_its_emoji(tmp_path):
    title = "Crew \U0001f469\u200d\U0001f680"
    (game,) = read_games(tmp_path, mine=DICE.replace("Dés de l’épée", title)).values()
    assert game.title == title


POKEMON = "Pokémon: 2\n4 Crab SEA 4\n6 Eel SEA 5\n\nEnergy: 1\n50 Shore SEA 9"


def with_lists(root, deck, **lists):
    for name, text in lists.items():
        (root / "data/decks" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "data/decks" / name).write_text(text, encoding="utf-8")
    return write_games(root, mine=f'[deck]\nturns = "1-2"\n{deck}\n[goals]\nA = "2 Crab"')


@pytest.mark.parametrize(
    ("text", "keys", "deal"),
    [
        (POKEMON, "", {"game": "pokemon"}),
        (POKEMON, 'groups.Basic = ["Eel"]', {"game": "pokemon", "groups": {"Basic": ["Eel"]}}),
        (POKEMON, 'game = "Yu-Gi-Oh!"', {"game": "yugioh"}),
        (POKEMON, 'game = "hearthstone"\nmulligans = 1', {"game": "hearthstone", "mulligans": 1}),
        (POKEMON, 'game = "commander"\nmulligans = 2', {"game": "commander", "mulligans": 2}),
        (POKEMON, 'game = "netrunner"\nmulligans = 1', {"game": "netrunner", "mulligans": 1}),
        (POKEMON, "hand = 5", {"game": "pokemon", "hand": 5}),
        ("4 Crab\n6 Eel\n50 Shore", 'mulligan = "london"', {"mulligan": "london"}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_deck_is_dealt_by_its_game_and_verifies(tmp_path, text, keys, deal):
    project = with_lists(tmp_path, f'list = "a.txt"\n{keys}', **{"a.txt": text})
    build_tables(project, Build())
    stored = Store(project.tables).chances("deck_goals", "probability", ["turn", "on_the_draw"])
    deck = {"Crab": 4, "Eel": 6, "Shore": 50}
    assert stored == {
        (turn, second): Deal(deck=deck, wants=["2 Crab"], on_the_draw=second, **deal).chance(turn)
        for turn, second in product((1, 2), (False, True))
    }
    results = verify_folder(project.tables, every_game(), Build(), 0)
    assert [result.examples for result in results if result.faults] == []
    assert [r.rows for r in results if (r.table, r.kind) == ("deck_goals", "brute force")] == [4]


@pytest.mark.parametrize(
    ("name", "size"),
    [("burn.txt", 20), ("BURN", 20), ("v2/burn.txt", 30), ("v2\\burn", 30), ("decks/burn.txt", 20),
     ("../decks/v2/burn.txt", 30), ("data/decks/burn.txt", 20), ("v3/burn.txt", None),
     ("../../burn.txt", None)],
)  # fmt: skip
def test_a_list_is_read_from_the_folder_that_is_named(tmp_path, name, size):
    lists = {"burn.txt": "20 Crab", "v2/burn.txt": "30 Crab", "../../burn.txt": "40 Crab"}
    with_lists(tmp_path, f"list = '{name}'", **lists)
    if size:
        assert read_games(tmp_path)["mine"].size == size
    else:
        with pytest.raises(BadInput, match="There is no list"):
            read_games(tmp_path)


@pytest.mark.parametrize(
    ("faces", "want", "chance"),
    [
        (["blank", "axe", "2 axes", "axe+shield"], "3 axe", Fraction(5, 16)),
        (["−1", "0", "0.5", "1"], "sum 1", Fraction(6, 16)),
        (["-", "blank", "+", "+"], "sum 1", Fraction(8, 16)),
    ],
)
def test_faces_are_read_as_symbols_and_numbers_and_verify(tmp_path, faces, want, chance):
    text = f'dice = {{ faces = {faces}, count = 2, rolls = "1-2" }}\ngoals.A = "{want}"'
    build_tables(project := write_games(tmp_path, mine=text), Build())
    assert (
        Store(project.tables).chances("dice_goals", "probability", ["goal", "rolls"])["A", 1]
        == chance
    )
    assert [r for r in verify_folder(project.tables, every_game(), Build(), 0) if r.faults] == []
