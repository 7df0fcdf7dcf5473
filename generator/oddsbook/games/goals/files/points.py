"""Read the part of a game file that is played for points: a score sheet, or a scoring table."""

from typing import Any

from oddsbook import limits
from oddsbook.errors import BadInput
from oddsbook.games.goals.files.rules import BankRules, DiceRules, SheetRules
from oddsbook.games.goals.files.schema import GameFile, misplaced
from oddsbook.inputs.tomlfiles import TomlFile, one_line
from oddsbook.language.names import identity
from oddsbook.odds.dice.die import Die
from oddsbook.odds.points.boxes import ScoreBox, box_scores, read_bonus, read_box, read_extra
from oddsbook.odds.points.scoring import read_combination
from oddsbook.views.words import dice_count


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
        game = rules.game()
    for key, combination in zip(written.scoring, scoring, strict=True):
        if not game.scoring.dice_of(combination):
            file.note(f"never scores with {dice_count(game.dice)}.", "scoring", key)
    if dice.rolls[-1] > 1 and not written.goals:
        file.note("has no effect under [scoring].", "dice", "rolls")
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
        sheet = rules.sheet()
    most = {box.name: max(box_scores(box, sheet.handfuls)[0]) for box in boxes}
    for key, box in zip(written.boxes, boxes, strict=True):
        if not most[box.name]:
            file.note(f"never scores with {dice_count(sheet.dice)}.", "boxes", key)
    if (within_reach := sum(most[name] for name in bonus.boxes)) < bonus.needed:
        file.note(f"is out of reach: its boxes hold at most {within_reach}.", "bonus", "needed")
    return rules


def _name(key: str) -> str:
    if hint := misplaced(key):
        raise BadInput(f"This does not belong here.{hint}")
    if not 0 < len(name := one_line(key)) <= limits.GAME_NAME:
        raise BadInput(f"A name must have 1 to {limits.GAME_NAME} characters.")
    return name
