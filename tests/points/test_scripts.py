"""The scripts of the score sheet and of roll or bank choose as Python does."""

from pathlib import Path
from random import Random

import pytest

from oddsbook.games import goals
from oddsbook.games.goals.pages.points import bank_facts, sheet_facts
from oddsbook.games.goals.tables.points import BANK_VALUES, SHEET_VALUES, stored_sheet
from oddsbook.games.goals.views.banks import BankViews
from oddsbook.odds import RollOrBank, ScoreSheet
from tests.node import run_in_node
from tests.points.rules import small_scoring, small_sheet

STATIC = Path(goals.__file__).parent / "static"
SCRIPTS = [STATIC / f"{name}.js" for name in ("handfuls", "sheet-rules", "bank-rules")]
SHEET_MOVES = """({ state: [open, total, hasExtra], roll, rolls }) => {
  const rules = oddsbook.sheetRules(facts);
  const turn = rules.turn({ open, total, hasExtra: Boolean(hasExtra) }, meansFrom(rules));
  return turn.choices(roll, rolls).map(({ keep, box, points, mean }) =>
    [keep ? `${keep}` : `${facts.boxes[box].name} ${points}`, mean]);
}"""


def positions(sheet, rng, count):
    """Play games with random boxes, and often with dice all alike."""
    filled = {}
    for _ in range(count):
        faces = sheet.handfuls.faces if rng.random() < 0.6 else [rng.choice(sheet.handfuls.faces)]
        showing = rng.choices(faces, k=sheet.dice)
        yield filled, showing, rng.randint(1, sheet.rolls)
        move = rng.choice(sheet.choices(showing, rolls=1, filled=filled))
        filled = {**filled, move.box: move.points} if len(filled) + 1 < len(sheet.boxes) else {}


def assert_same_sheet_moves(sheet, asked, means_from, data, within):
    cases = [
        {"state": sheet.state(filled), "roll": sheet.handfuls.counts(showing), "rolls": rolls}
        for filled, showing, rolls in asked
    ]
    function = SHEET_MOVES.replace("meansFrom", f"({means_from})")
    found = run_in_node(SCRIPTS, function, cases, facts=sheet_facts(sheet), data=data)
    for (filled, showing, rolls), moves in zip(asked, found, strict=True):
        ours = {
            f"{c.box} {c.points}"
            if c.box
            else ",".join(map(str, sheet.handfuls.counts(c.keep))): c.mean
            for c in sheet.choices(showing, rolls=rolls, filled=filled)
        }
        assert dict(moves) == pytest.approx(ours, abs=within), (filled, showing, rolls)
        assert moves[0][1] == pytest.approx(max(ours.values()), abs=within)


@pytest.mark.parametrize("seed", range(10))
def test_the_moves_of_a_small_sheet(seed):
    rng = Random(seed)
    sheet = ScoreSheet(**small_sheet(rng))
    asked = list(positions(sheet, rng, 60))
    means_from = "() => ({ open, total, hasExtra }) => data[open][total][Number(hasExtra)]"
    assert_same_sheet_moves(sheet, asked, means_from, sheet.solver.means.tolist(), 1e-9)


def test_the_moves_of_five_dice_from_the_means_that_the_site_holds(store, default_project):
    sheet, shards = stored_sheet(store, "five-dice"), {}
    for _, shard in SHEET_VALUES.sharding.cut(default_project.tables):
        shards |= shard
    asked = list(positions(sheet, Random(0), 260))
    assert_same_sheet_moves(sheet, asked, "(rules) => rules.meansIn(data)", shards, 6e-4)


def assert_same_bank_moves(game, if_rolled, rng):
    asked = [
        (
            rng.choices(game.handfuls.faces, k=rng.randint(1, game.dice)),
            game.step * rng.randint(0, rng.choice([10, 500])),
        )
        for _ in range(300)
    ]
    cases = [(game.handfuls.counts(showing), points) for showing, points in asked]
    function = "([roll, points]) => oddsbook.bankChoices(facts, roll, points)"
    found = run_in_node(SCRIPTS, function, cases, facts=bank_facts(game, if_rolled))
    for (showing, points), moves in zip(asked, found, strict=True):
        choices = game.choices(showing, points=points)
        ours = {(c.set_aside, c.points, c.dice_left, c.then): c.mean for c in choices}
        assert bool(moves) == bool(choices)
        for move in moves:
            key = game.handfuls.shown(move["aside"]), move["points"], move["left"], move["then"]
            assert move["mean"] == pytest.approx(ours[key], abs=1e-4)
        if choices:
            assert moves[0]["mean"] == pytest.approx(choices[0].mean, abs=1e-4)


@pytest.mark.parametrize("name", ["farkle", "pig"])
def test_the_moves_of_a_shipped_game_of_roll_or_bank(store, name):
    rules = store.grid(BANK_VALUES).games[name]
    assert_same_bank_moves(rules.game(), BankViews(store, name, rules).if_rolled, Random(name))


@pytest.mark.parametrize("seed", range(4))
def test_the_moves_of_a_small_game_in_which_some_dice_cannot_bust(seed):
    rng = Random(seed)
    game = RollOrBank(faces=5, dice=6, scoring=small_scoring(rng) | {"2 alike": 1})
    totals = range(0, game.top + 1, game.step)
    if_rolled = {(dice, n): game.if_rolled(dice, n) for dice in range(1, 7) for n in totals}
    assert game.bust(6) == 0
    assert_same_bank_moves(game, if_rolled, rng)
