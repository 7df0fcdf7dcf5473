"""Read the part of a game file that is played for points: a score sheet, or a scoring table."""

from typing import Any

from oddsbook import limits
from oddsbook.errors import BadInput
from oddsbook.games.goals.files.rules import BankRules, DiceRules, SheetRules
from oddsbook.games.goals.files.schema import GameFile, misplaced
from oddsbook.inputs.tomlfiles import TomlFile, one_line
from oddsbook.language.names import identity
from oddsbook.odds.dice.die import Die
from oddsbook.odds.points.boxes import ScoreBox, read_bonus, read_box, read_extra
from oddsbook.odds.points.scoring import read_combination


def read_points(
    file: TomlFile, written: GameFile, dice: DiceRules | None
) -> SheetRules | BankRules | None:
    """Points are played with the most dice and rolls that [dice] lists."""
    for key in ("bonus", "extra"):
        if getattr(written, key) is not None and not written.boxes:
            raise BadInput(f"{file.place(key)} belongs to a score sheet, so it needs [boxes].")
    if written.boxes and written.scoring:
        raise BadInput(
            f"{file.place('scoring')} stands beside [boxes]. Give each a file of its own."
        )
    if not (written.boxes or written.scoring):
        return None
    if dice is None:
        raise BadInput(f"{file.place('boxes' if written.boxes else 'scoring')} needs [dice].")
    die = Die(dice.faces, dice.wild)
    shared = {
        "faces": dice.faces,
        "wild": dice.wild,
        "dice": dice.dice[-1],
        "readings": die.readings,
    }
    if written.boxes:
        return _sheet(file, written, die, {**shared, "rolls": dice.rolls[-1]})
    scoring = []
    for key, points in written.scoring.items():
        with file.at("scoring", key):
            scoring.append(read_combination(die, _name(key), points))
    rules = BankRules.model_validate({**shared, "scoring": scoring})
    with file.at("scoring"):
        rules.game()
    return rules


def _sheet(file: TomlFile, written: GameFile, die: Die, shared: dict[str, Any]) -> SheetRules:
    boxes: list[ScoreBox] = []
    for key, box in written.boxes.items():
        with file.at("boxes", key):
            if identity(_name(key)) in (identity(each.name) for each in boxes):
                raise BadInput("An earlier box has this name. Rename one.")
            boxes.append(read_box(die, _name(key), box))
    with file.at("bonus"):
        bonus = read_bonus(written.bonus, boxes)
    with file.at("extra"):
        extra = read_extra(written.extra, boxes, die)
    rules = SheetRules(**shared, boxes=tuple(boxes), bonus=bonus, extra=extra)
    with file.at("boxes"):
        rules.sheet()
    return rules


def _name(key: str) -> str:
    if hint := misplaced(key):
        raise BadInput(f"This does not belong here.{hint}")
    if not 0 < len(name := one_line(key)) <= limits.GAME_NAME:
        raise BadInput(f"A name must have 1 to {limits.GAME_NAME} characters.")
    return name
