"""A game file, once it is read: every name is found, and every default filled in."""

from math import comb
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, model_validator

from oddsbook.inputs.axes import Axis
from oddsbook.language.cards import DeckWant
from oddsbook.language.faces import Reading
from oddsbook.language.wants import Want
from oddsbook.odds.decks.games import Dealing, no_game
from oddsbook.odds.decks.turns import Deal
from oddsbook.odds.dice.rerolls import Turn
from oddsbook.odds.points.banking import RollOrBank
from oddsbook.odds.points.boxes import Bonus, Extra, ScoreBox
from oddsbook.odds.points.scoring import Combination
from oddsbook.odds.points.sheets import ScoreSheet

Wanted = TypeVar("Wanted")


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class NamedGoal(_Frozen, Generic[Wanted]):
    name: str
    wants: tuple[Wanted, ...]
    # Whether one of the wants is enough.
    any: bool
    # How the wants were understood.
    meaning: str


class DiceGoal(NamedGoal[Want]):
    pass


class DeckGoal(NamedGoal[DeckWant]):
    pass


class Blurb(_Frozen):
    title: str
    about: str
    search: tuple[str, ...]


class DiceRules(_Frozen):
    # One for each side.
    faces: tuple[str, ...]
    wild: tuple[str, ...]
    dice: Axis
    rolls: Axis
    goals: tuple[DiceGoal, ...]
    # What each face shows. Tables of release 1.1 lack this.
    readings: dict[str, Reading] = {}

    @property
    def different_faces(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.faces))

    def different_rolls(self, dice: int) -> int:
        return comb(dice + len(self.different_faces) - 1, dice)

    def turn(self, goal_name: str, dice: int) -> Turn:
        goal = next(each for each in self.goals if each.name == goal_name)
        die = {"faces": self.faces, "wild": self.wild}
        return Turn(**die, dice=dice, rolls=self.rolls[-1], wants=goal.wants, any=goal.any)


class DeckRules(_Frozen):
    cards: dict[str, int]
    hand: int
    turns: Axis
    mulligan: str | None
    mulligans: int
    keep: DeckGoal | None
    goals: tuple[DeckGoal, ...]
    dealing: Dealing
    # Without `keep`: whether a hand is kept by the best play, or else only if it meets the goal.
    keeps_best: bool

    @model_validator(mode="before")
    @classmethod
    def _from_release_1_1(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """Tables of that release were dealt by no game's rules, and kept by the goal."""
        return {"dealing": no_game(stored["hand"]), "keeps_best": False, **stored}

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def deal(self, goal_name: str, *, on_the_draw: bool) -> Deal:
        goal = next(each for each in self.goals if each.name == goal_name)
        return Deal(
            deck=self.cards,
            wants=goal.wants,
            any=goal.any,
            game=self.dealing,
            on_the_draw=on_the_draw,
            mulligan=self.mulligan,
            mulligans=self.mulligans if self.mulligan else None,
            keep=self.keep.wants if self.keep else (),
        )


class PointsRules(_Frozen):
    """The dice of a game that is played for points. Its title and goals are not among its rules."""

    faces: tuple[str, ...]
    wild: tuple[str, ...]
    dice: int
    readings: dict[str, Reading]


class SheetRules(PointsRules):
    rolls: int
    boxes: tuple[ScoreBox, ...]
    bonus: Bonus
    extra: Extra | None

    def sheet(self) -> ScoreSheet:
        rules: dict[str, Any] = {**dict(self), "boxes": {box.name: box for box in self.boxes}}
        del rules["readings"]
        return ScoreSheet(**rules)


class BankRules(PointsRules):
    scoring: tuple[Combination, ...]

    def game(self) -> RollOrBank:
        scoring = {each.name: each for each in self.scoring}
        return RollOrBank(faces=self.faces, wild=self.wild, dice=self.dice, scoring=scoring)


class FilledRoll(_Frozen):
    name: str
    notation: str
    values: dict[str, int]


class RollLine(_Frozen):
    """One line under [rolls], and the roll that it gives for each mix of its values."""

    name: str
    notation: str
    is_comparison: bool
    values: dict[str, Axis]
    rolls: tuple[FilledRoll, ...]


class RollsGame(Blurb):
    lines: tuple[RollLine, ...]


class DiceGame(DiceRules, Blurb):
    pass


class DeckGame(DeckRules, Blurb):
    pass
