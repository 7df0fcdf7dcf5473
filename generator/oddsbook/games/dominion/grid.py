"""The dominion and repeats sections of grids.toml, and the grid of each table."""

from typing import Annotated, ClassVar, Self

from oddsbook import limits
from oddsbook.games.dominion.grid_kingdom import Kingdom, NotModelled
from oddsbook.inputs.axes import Axis, choices, span, whole_numbers
from oddsbook.inputs.grids import Grid, Inputs
from oddsbook.inputs.tomlfiles import Settings
from oddsbook.odds import dominion_start
from oddsbook.odds.dominion import STARTS, TURN3_BUYS
from oddsbook.odds.dominion_cards import SILVER, Card

_MoneyAxis = Annotated[Axis, whole_numbers(0, limits.GRID_MONEY_CARDS)]


class RepeatsSettings(Settings):
    trials: Annotated[Axis, whole_numbers(1, limits.TRIALS)] = span(1, 20)


class DominionSettings(Settings):
    copper: _MoneyAxis = span(0, 7)
    silver: _MoneyAxis = span(0, 10)
    gold: _MoneyAxis = span(0, 8)
    other: _MoneyAxis = span(0, 20)
    drawn: Annotated[Axis, whole_numbers(1, limits.GRID_MONEY_CARDS)] = (5,)
    turn3_buy: Annotated[tuple[str, ...], choices(TURN3_BUYS)] = TURN3_BUYS


SECTIONS = {"repeats": RepeatsSettings, "dominion": DominionSettings}


class RepeatsGrid(Grid):
    event: tuple[str, ...]
    trials: Axis

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        events = tuple(sorted(dominion_start.events()))
        return cls(event=events, trials=inputs.section(RepeatsSettings).trials)


class StartGrid(Grid):
    count: tuple[str, ...]

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        return cls(count=tuple(sorted(dominion_start.counts())))


class MoneyGrid(Grid):
    copper: Axis
    silver: Axis
    gold: Axis
    other: Axis
    drawn: Axis

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        return cls(**dict(inputs.section(DominionSettings)))


class OpeningsGrid(Grid):
    cards: tuple[Card, ...]
    turn3_buy: tuple[str, ...]
    not_modelled: dict[str, NotModelled]
    from_files: ClassVar = {"cards": "dominion.toml", "not_modelled": "dominion.toml"}

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        kingdom = inputs.once(_read_kingdom)
        inputs.notes += [note for note in kingdom.notes() if note not in inputs.notes]
        return cls(
            cards=(*kingdom.buys, SILVER),
            turn3_buy=inputs.section(DominionSettings).turn3_buy,
            not_modelled=kingdom.not_modelled,
        )


class StartsGrid(Grid):
    """As for the openings, with both starts. Here `cards` would be taken for a key."""

    start: tuple[str, ...] = tuple(STARTS)
    buys: tuple[Card, ...]
    turn3_buy: tuple[str, ...]
    from_files: ClassVar = {"buys": "dominion.toml"}

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        openings = OpeningsGrid.of(inputs)
        return cls(buys=openings.cards, turn3_buy=openings.turn3_buy)


def _read_kingdom(inputs: Inputs) -> Kingdom:
    return inputs.toml(inputs.project.data("dominion.toml")).read(Kingdom)
