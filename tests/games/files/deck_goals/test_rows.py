"""The rows that the goals of a deck give."""

from itertools import product

import pytest

from oddsbook import BadInput
from oddsbook.games import every_game
from oddsbook.odds import Deal
from oddsbook.outputs.stage import Build
from oddsbook.pipeline import build_tables
from oddsbook.tables.store import Store
from oddsbook.verify.run import verify_folder
from tests.games.files.examples import DECK
from tests.reading import read_files, write_games


@pytest.mark.parametrize("mulligan", ["none", "free", "london", "swap"])
def test_a_deck_verifies_under_each_mulligan(tmp_path, mulligan):
    text = DECK.replace("hand = 7", f'hand = 4\nmulligan = "{mulligan}"')
    build_tables(project := write_games(tmp_path, mine=text), Build())
    results = verify_folder(project.tables, every_game(), Build(), 0)
    assert [result.examples for result in results if result.faults] == []
    assert [r.rows for r in results if (r.table, r.kind) == ("deck_goals", "brute force")] == [6]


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
        (rules,) = read_files(tmp_path)["mine"].rules.values()
        assert rules.size == size
    else:
        with pytest.raises(BadInput, match="There is no list"):
            read_files(tmp_path)


@pytest.mark.parametrize(
    ("keys", "others"),
    [
        ("", "Shore"),
        ('against = "Eel"\ngroups.Basic = ["Eel"]', "Eel"),
        ('mulligan = "free"', "Shore"),
    ],
)
def test_a_file_that_varies_a_card_has_rows_for_each_number_of_it(tmp_path, keys, others):
    deck = f'list = "a.txt"\nvary = "Crab=0-5"\n{keys}'
    build_tables(project := with_lists(tmp_path, deck, **{"a.txt": POKEMON}), Build())
    by = ["copies", "turn"]
    stored = Store(project.tables).chances("deck_copies", "probability", by, on_the_draw=False)
    asked = {"groups": {"Basic": ["Eel"]}} if others == "Eel" else {}
    asked |= {"mulligan": "free"} if "free" in keys else {}
    for copies, turn in product(range(6), (1, 2)):
        cards = {"Crab": copies, "Eel": 6, "Shore": 50}
        cards[others] += 4 - copies
        deal = Deal(deck=cards, wants=["2 Crab"], game="pokemon", **asked)
        assert stored[copies, turn] == deal.chance(turn)
    results = verify_folder(project.tables, every_game(), Build(), 0)
    assert [result.examples for result in results if result.faults] == []
    assert [r.rows for r in results if (r.table, r.kind) == ("deck_copies", "brute force")] == [24]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('vary = "Carb=0-4"', r'line 4.*Did you mean "Crab"'),
        ('vary = "Eel=0-4"', 'No goal names "Eel"'),
        ('vary = "Crab=9-11"\nagainst = "Eel"', 'For the goal "A": There is room for at most 10'),
        ('against = "Eel"', "needs a card to vary"),
    ],
)
def test_a_file_that_cannot_vary_says_why(tmp_path, keys, words):
    with_lists(tmp_path, f'list = "a.txt"\n{keys}', **{"a.txt": POKEMON})
    with pytest.raises(BadInput, match=words):
        read_files(tmp_path)
