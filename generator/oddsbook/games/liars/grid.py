"""The Liar's Dice section of grids.toml, and the grid of each table."""

from fractions import Fraction
from typing import Annotated, ClassVar, Self

from pydantic import Field, InstanceOf, PlainValidator

from oddsbook import limits
from oddsbook.errors import chosen
from oddsbook.games.liars.strategies import StrategyFile
from oddsbook.inputs.axes import Axis, choices, parse_rates, span, whole_number, whole_numbers
from oddsbook.inputs.grids import Grid, Inputs
from oddsbook.inputs.tomlfiles import Settings, shown
from oddsbook.odds.liars.bids import FACE_CHANGES, MODELS
from oddsbook.odds.liars.endgames import SOLVED_DICE, SOLVED_RULES
from oddsbook.odds.liars.rules import RULES
from oddsbook.outputs.fingerprint import file_sha256


def _house_rules(value: object) -> str:
    """Palifico is the rules of one round, and so of no book."""
    return chosen([value], "is", {name: () for name in RULES if name != "palifico"})[0]


def _true_or_false(value: object) -> bool:
    answers = {"true": True, "yes": True, "false": False, "no": False}
    if (word := str(value).lower()) not in answers:
        raise ValueError(f"is {shown(value)}; allowed: true or false.")
    return answers[word]


class LiarsSettings(Settings):
    rules: Annotated[str, PlainValidator(_house_rules)] = "common"
    spot_on: Annotated[bool, PlainValidator(_true_or_false)] = True
    players: Annotated[Axis, whole_numbers(2, limits.GRID_PLAYERS)] = span(2, 10)
    dice_per_player: Annotated[Axis, whole_numbers(1, limits.GRID_DICE_PER_PLAYER)] = (5,)
    max_adjusted_players: Annotated[int, whole_number(2, limits.GRID_PLAYERS)] = 8
    models: Annotated[tuple[str, ...], choices(MODELS)] = MODELS
    bluff_rates: Annotated[tuple[Fraction, ...], PlainValidator(parse_rates)] = tuple(
        Fraction(tenths, 10) for tenths in (0, 1, 2, 3, 5)
    )

    @property
    def hand(self) -> int:
        return self.dice_per_player[-1]


SECTIONS = {"liars": LiarsSettings}


class BidsGrid(Grid):
    players: Axis
    dice_per_player: Axis
    total_dice: Axis
    # These change no row. The lookup starts with them, and the first card is made for them.
    house_rules: str = "common"
    plays_spot_on: bool = True

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        asked = inputs.section(LiarsSettings)
        totals = span(2, asked.players[-1] * asked.hand)
        return cls(
            players=asked.players,
            dice_per_player=asked.dice_per_player,
            total_dice=totals,
            house_rules=asked.rules,
            plays_spot_on=asked.spot_on,
        )


class AdjustedGrid(Grid):
    model: tuple[str, ...]
    bluff_rate: tuple[float, ...]
    dice_per_player: Axis
    total_dice: Axis

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        asked = inputs.section(LiarsSettings)
        return cls(
            model=asked.models,
            bluff_rate=tuple(map(float, asked.bluff_rates)),
            dice_per_player=(asked.hand,),
            total_dice=span(2, min(asked.players[-1], asked.max_adjusted_players) * asked.hand),
        )


class UnknownGrid(Grid):
    unknown_dice: Axis

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        return cls(unknown_dice=span(0, BidsGrid.of(inputs).total_dice[-1] - 1))


class OtherFaceGrid(Grid):
    change: tuple[str, ...]
    claimant_dice: Axis

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        hands = span(1, inputs.section(LiarsSettings).hand)
        return cls(change=tuple(sorted(FACE_CHANGES)), claimant_dice=hands)


class EndgamesGrid(Grid):
    rules: tuple[str, ...] = SOLVED_RULES
    my_dice: Axis = SOLVED_DICE
    their_dice: Axis = SOLVED_DICE
    # The strategies are long, so only their checksum and their number of moves are stored.
    strategies_sha256: str
    moves: dict[str, int]
    strategies: InstanceOf[StrategyFile] | None = Field(None, exclude=True)
    from_files: ClassVar = {"strategies_sha256": "endgames.json", "moves": "endgames.json"}

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        file = StrategyFile.of(inputs.project)
        moves = {name: sum(map(len, turns.values())) for name, turns in file.seats.items()}
        return cls(strategies_sha256=file_sha256(file.path), moves=moves, strategies=file)
