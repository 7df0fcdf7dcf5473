"""Read a game of roll or bank: [dice] and [scoring]."""

from copy import copy
from functools import lru_cache
from typing import Any

from oddsbook import limits
from oddsbook.games.files.common.dice import DiceSection, read_die, stated_faces
from oddsbook.games.files.common.goals import GoalLine
from oddsbook.games.files.common.points import PointsRules
from oddsbook.games.files.schema import line_name
from oddsbook.inputs.tomlfiles import Settings, TomlFile
from oddsbook.odds.points.banking import RollOrBank
from oddsbook.odds.points.scoring import Combination, read_combination
from oddsbook.project import Project
from oddsbook.views.words import dice_count


class Sections(Settings):
    dice: DiceSection | None = None
    scoring: dict[str, Any] = {}  # noqa: RUF012
    # Only looked at to see whether `dice.rolls` has a use.
    goals: dict[str, GoalLine] = {}  # noqa: RUF012


class BankRules(PointsRules):
    scoring: tuple[Combination, ...]

    @property
    def labelled(self) -> list[str]:
        return ["dice"]

    def game(self) -> RollOrBank:
        """Return the game, not yet solved, for the caller's own use."""
        return copy(_unsolved(self.model_dump_json()))


@lru_cache(maxsize=limits.GAME_FILES)
def _unsolved(written: str) -> RollOrBank:
    """List what each roll can score. A build would otherwise do that many times for each file."""
    rules = BankRules.model_validate_json(written)
    scoring = {each.name: each for each in rules.scoring}
    return RollOrBank(faces=rules.faces, wild=rules.wild, dice=rules.dice, scoring=scoring)


def read(file: TomlFile, written: Sections, project: Project) -> BankRules | None:
    """Read the scoring table, which is played with the most dice that [dice] lists."""
    if not (written.dice and written.scoring):
        return None
    die, scoring = read_die(file, written.dice), []
    for key, points in written.scoring.items():
        with file.at("scoring", key):
            scoring.append(read_combination(die, line_name(key, "combination"), points))
    rules = BankRules(**stated_faces(die), dice=written.dice.count[-1], scoring=tuple(scoring))
    with file.at("scoring"):
        game = rules.game()
    for key, combination in zip(written.scoring, scoring, strict=True):
        if not game.scoring.dice_of(combination):
            file.note(f"never scores with {dice_count(game.dice)}.", "scoring", key)
    if written.dice.rolls[-1] > 1 and not written.goals:
        file.note("has no effect under [scoring].", "dice", "rolls")
    return rules
