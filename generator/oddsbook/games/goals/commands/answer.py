"""The answers of `play`, from the stored values if they are for the same rules."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from oddsbook.errors import BadInput, TablesUnavailable, chosen
from oddsbook.games.goals.files.reading import read_dice_file
from oddsbook.games.goals.files.rules import BankRules, SheetRules
from oddsbook.games.goals.tables.points import BANK_VALUES, SHEET_VALUES, stored_sheet
from oddsbook.games.goals.views.advice import SOLITAIRE, bank_advice, sheet_advice
from oddsbook.inputs.folders import game_files
from oddsbook.inputs.tomlfiles import TomlFile
from oddsbook.language.faces import typed_faces
from oddsbook.language.names import quoted, whole_number
from oddsbook.odds.points.banking import BankChoice, RollOrBank
from oddsbook.odds.points.boxes import box_named
from oddsbook.odds.points.sheets import ScoreSheet, SheetChoice
from oddsbook.outputs.fingerprint import file_sha256
from oddsbook.project import Project
from oddsbook.release import VERSION
from oddsbook.tables.declare import Table
from oddsbook.tables.descriptor import Descriptor
from oddsbook.terminal.printing import Approximate, print_json, print_table, terminal_safe
from oddsbook.terminal.waiting import waiting
from oddsbook.views.percent import fixed, percent_text

_MOST_SHOWN = 5


class PlayQuestion(NamedTuple):
    game: str
    showing: str | None
    filled: Sequence[str]
    rolls: int | None
    points: int | None
    as_json: bool
    tables: Path
    encoding: str | None


def answer(question: PlayQuestion) -> None:
    notes: list[str] = []
    path = _path_of(question.game)
    rules = read_dice_file(TomlFile(path, question.encoding, notes))
    for note in notes:
        print(terminal_safe(note), file=sys.stderr)
    if rules is None:
        raise BadInput(f"{path} has no [boxes] and no [scoring], so it is not played for points.")
    showing = None if question.showing is None else typed_faces(question.showing, list(rules.faces))
    if isinstance(rules, SheetRules):
        _answer_sheet(question, rules, showing)
    else:
        _answer_bank(question, rules, showing)


def _path_of(game: str) -> Path:
    if Path(game).is_file() or re.search(r"[/\\]", game):
        return Path(game)
    files = game_files(Project().data("games"), (), [])
    return files[chosen([game], "GAME is", {name: [f"{name}.toml"] for name in files})[0]]


def _stored_name(folder: Path, table: Table[Any], rules: SheetRules | BankRules) -> str | None:
    """Find a game with just these rules in an undamaged table of this release."""
    with suppress(TablesUnavailable):
        descriptor = Descriptor(folder)
        resource = descriptor.parquet(table.name)
        games = table.grid.model_validate(resource["grid"]).games
        name = next((name for name in games if games[name] == rules), None)
        is_ours = name and descriptor.package["version"] == VERSION
        if is_ours and file_sha256(descriptor.path(resource)) == resource["sha256"]:
            return str(name)
    return None


def _filled(texts: Sequence[str], sheet: ScoreSheet) -> dict[str, int]:
    filled: dict[str, int] = {}
    for text in texts:
        # A box's name may have a comma, so a pair ends only after its points.
        for pair in re.split(r"(?<=\d)\s*[,;]\s*(?=[^=]*(?:=|$))", text.strip(" ,;")):
            name, sign, written = pair.rpartition("=")
            if not pair:
                continue
            if not sign or (points := whole_number(written)) is None:
                raise BadInput(f'--filled has {quoted(pair)}; write it like "Ones=3,Chance=22".')
            if (box := box_named(name, sheet.boxes)) in filled:
                raise BadInput(f'--filled has "{box}" twice.')
            filled[box] = points
    return filled


def _answer_sheet(question: PlayQuestion, rules: SheetRules, showing: list[str] | None) -> None:
    if question.points is not None:
        raise BadInput("--points is for roll or bank. For a score sheet, give --filled.")
    if question.rolls is not None and showing is None:
        raise BadInput("--rolls needs the dice that are --showing.")
    sheet = rules.sheet()
    filled = _filled(question.filled, sheet)
    open_boxes, bonus_total, has_extra = sheet.state(filled)
    if showing is not None:
        sheet.require_move(showing, question.rolls, open_boxes)
    with waiting("Solving") as report:
        if name := _stored_name(question.tables, SHEET_VALUES, rules):
            from oddsbook.tables.store import Store

            nearest = [open_boxes, *(open_boxes & ~(1 << box) for box in range(len(sheet.boxes)))]
            sheet = stored_sheet(Store(question.tables, cache=False), name, nearest)
        sheet.solve(open_boxes, report)
    choices = [] if showing is None else sheet.choices(showing, rolls=question.rolls, filled=filled)
    mean = choices[0].mean if choices else sheet.mean(filled)
    score = sum(filled.values()) + (sheet.bonus.points if bonus_total == sheet.bonus.needed else 0)
    if question.as_json:
        options = [{**_sheet_move(each), **_means(each.mean, mean)} for each in choices]
        best = _sheet_move(choices[0]) if choices else {}
        print_json({"score": score, "mean": Approximate(mean), **best, "options": options})
        return
    if choices:
        print(terminal_safe(f"{sheet_advice(choices[0])}."))
    are_all_alike = sheet.dice in sheet.handfuls.read(showing or ())
    if sheet.extra and has_extra and are_all_alike and choices[0].box:
        print(f"These dice also earn the extra {sheet.extra.points} points.")
    print(
        f"On average {mean:.2f} points are still to come, for a final score of {score + mean:.2f}."
    )
    _print_others([(sheet_advice(each), Fraction(each.mean)) for each in choices])
    print(f"{SOLITAIRE} The means are floats, right to 9 places.")


def _sheet_move(choice: SheetChoice) -> dict[str, object]:
    return {"box": choice.box, "points": choice.points} if choice.box else {"keep": choice.keep}


def _means(mean: float, best: float) -> dict[str, Approximate]:
    return {"mean": Approximate(mean), "gives_away": Approximate(max(0.0, best - mean))}


def _answer_bank(question: PlayQuestion, rules: BankRules, showing: list[str] | None) -> None:
    if question.filled or question.rolls is not None:
        raise BadInput("--filled and --rolls are for a score sheet. For this game, give --points.")
    if question.points and showing is None:
        raise BadInput("--points needs the dice that are --showing.")
    if question.points is None and showing and len(showing) < rules.dice:
        raise BadInput(
            f"A turn starts with {rules.dice} dice, not {len(showing)}. Add the missing dice, or "
            "give the --points that you set aside before."
        )
    game = rules.game()
    with waiting("Solving"):
        if name := _stored_name(question.tables, BANK_VALUES, rules):
            from oddsbook.tables.store import Store

            store = Store(question.tables, cache=False)
            game.recall(store.chances("bank_values", "mean", ("dice", "points"), game=name))
        if showing is None:
            _answer_whole_turn(game, question.as_json)
            return
        choices = game.choices(showing, points=question.points or 0)
    if question.as_json:
        bust = {"set_aside": [], "then": "bust", "mean": Fraction(0)}
        options = [_bank_move(each, choices[0]) for each in choices]
        print_json({**(options[0] if options else bust), "options": options})
    elif choices:
        print(terminal_safe(f"{bank_advice(choices[0])}."))
        print(f"On average the turn is then worth {fixed(choices[0].mean, 2)} points.")
        _print_others([(bank_advice(each), each.mean) for each in choices])
        print(SOLITAIRE)
    else:
        print("Nothing scores, so the turn's points are lost.")


def _bank_move(choice: BankChoice, best: BankChoice) -> dict[str, object]:
    return {**choice._asdict(), "gives_away": best.mean - choice.mean}


def _answer_whole_turn(game: RollOrBank, as_json: bool) -> None:
    lines = {dice: game.bank_from(dice) for dice in range(1, game.dice + 1)}
    if as_json:
        rows = [{"dice": n, "bank_from": line, "bust": game.bust(n)} for n, line in lines.items()]
        print_json({"mean": game.mean(), "by_dice": rows, "options": []})
        return
    print(f"On average a turn is worth {fixed(game.mean(), 2)} points.\n")
    print_table(
        ("dice left", "bank from", "bust"),
        [
            (str(n), f"{line:,}" if line else "never", percent_text(game.bust(n)))
            for n, line in lines.items()
        ],
    )
    print(SOLITAIRE)


def _print_others(choices: Sequence[tuple[str, Fraction]]) -> None:
    if choices[1:]:
        best = choices[0][1]
        rows = [(words, fixed(abs(best - mean), 2)) for words, mean in choices[1:_MOST_SHOWN]]
        print()
        print_table(("next best", "gives away"), rows, left=1)
