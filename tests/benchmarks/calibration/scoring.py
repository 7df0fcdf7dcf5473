"""Forecasts of simulated bids, scored against how the dice fell."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import fsum, sqrt
from statistics import fmean
from typing import Any, NamedTuple

from oddsbook.odds import liars_adjusted, liars_normal
from tests.benchmarks.calibration.game import RULES, Game

MODELS = ("normal", "threshold", "confidence")
BLUFF_RATE = Fraction(1, 10)
BINS = 10
PLACES = 4


class Forecast(NamedTuple):
    chance: float
    came_true: bool


def forecasts(game: Game, model: str) -> list[Forecast]:
    """The model's chance for each bid, as seen by the player who had to answer it."""
    dice_each, players = len(game.hands[0]), len(game.hands)
    made = []
    for turn, bid in enumerate(game.bids):
        my_matches = RULES.matches(game.hands[game.seat_facing(turn)], bid.face)
        wild = RULES.is_wild(bid.face)
        chance = _chance(model, players, dice_each, my_matches, bid.quantity, wild)
        made.append(Forecast(chance, game.is_true(bid)))
    return made


def score(by_game: Sequence[Sequence[Forecast]]) -> dict[str, Any]:
    """The Brier score (the mean squared error a bid), its standard error, and calibration bins."""
    everything = [forecast for game in by_game for forecast in game]
    errors = [fsum((chance - came_true) ** 2 for chance, came_true in game) for game in by_game]
    brier = fsum(errors) / len(everything)
    # The bids of one game share its dice, so only whole games are independent.
    spread = fsum(
        (error - brier * len(game)) ** 2 for error, game in zip(errors, by_game, strict=True)
    )
    standard_error = sqrt(spread * len(by_game) / (len(by_game) - 1)) / len(everything)
    return {
        "brier": round(brier, PLACES),
        "standard_error": round(standard_error, PLACES),
        "bins": _bins(everything),
    }


def _bins(everything: Sequence[Forecast]) -> list[dict[str, float]]:
    bins: list[list[Forecast]] = [[] for _ in range(BINS)]
    for forecast in everything:
        bins[min(int(forecast.chance * BINS), BINS - 1)].append(forecast)
    return [
        {
            "forecast": round(fmean(forecast.chance for forecast in members), PLACES),
            "observed": round(fmean(forecast.came_true for forecast in members), PLACES),
            "bids": len(members),
        }
        for members in bins
        if members
    ]


@cache
def _chance(
    model: str, players: int, dice_each: int, my_matches: int, quantity: int, wild: bool
) -> float:
    position = {
        "total_dice": players * dice_each,
        "my_dice": dice_each,
        "my_matches": my_matches,
        "bid": quantity,
        "wild": wild,
    }
    if model == "normal":
        return float(liars_normal(**position))
    return float(
        liars_adjusted(**position, claimant_dice=dice_each, model=model, bluff_rate=BLUFF_RATE)
    )
