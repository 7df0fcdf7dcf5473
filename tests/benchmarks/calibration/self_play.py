"""A heads-up strategy learnt by regret matching, which remembers only its hand and the last bid.

Each iteration weighs every pair of hands and every line of bidding, so nothing is sampled.
Bids are numbered from 1, lowest first. State 0 is the opening and state b is facing bid b;
action 0 calls liar and action b makes bid b. A policy is indexed [hand, state, action].
"""

from collections import Counter
from itertools import combinations_with_replacement, product
from random import Random

import numpy as np
from numpy.typing import NDArray

from oddsbook.odds.liars.rules import FACES, Bid
from tests.benchmarks.calibration.game import RULES, Hand, bids_above

OPENING = CALL = 0
# Rare random moves while learning teach an answer to bids that the strategy itself never makes.
EXPLORATION = 0.01

# Memory traffic sets the speed, so single precision halves the time.
Array = NDArray[np.float32]


class HeadsUp:
    """The game for two players with `dice_each` dice, as arrays."""

    def __init__(self, dice_each: int) -> None:
        self.hands = list(combinations_with_replacement(FACES, dice_each))
        self.bids = (None, *bids_above(None, 2 * dice_each))
        rolls = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice_each))
        self.hand_chances = np.float32([rolls[hand] / rolls.total() for hand in self.hands])

        self.legal = np.triu(np.ones((len(self.bids), len(self.bids)), np.float32), k=1)
        self.legal[1:, CALL] = 1

        # [my hand, state, their hand]: 1 if calling wins, −1 if it loses.
        self.call_payoffs = np.zeros((len(self.hands), len(self.bids), len(self.hands)), np.float32)
        for state, bid in enumerate(self.bids[1:], start=1):
            held = np.array([RULES.matches(hand, bid.face) for hand in self.hands])
            self.call_payoffs[:, state] = np.where(np.add.outer(held, held) < bid.quantity, 1, -1)


class PolicyBidder:
    """Plays by a policy."""

    def __init__(self, game: HeadsUp, policy: Array) -> None:
        self._bids = game.bids
        self._hand_numbers = {hand: number for number, hand in enumerate(game.hands)}
        self._states = {bid: state for state, bid in enumerate(game.bids)}
        self._cumulative = policy.cumsum(axis=-1, dtype=np.float64)

    def __call__(
        self, hand: Hand, standing: Bid | None, total_dice: int, rng: Random
    ) -> Bid | None:
        cumulative = self._cumulative[self._hand_numbers[hand], self._states[standing]]
        return self._bids[cumulative.searchsorted(rng.random() * cumulative[-1], side="right")]


def learn(game: HeadsUp, iterations: int) -> Array:
    """The average policy of regret matching+, in which later iterations count for more."""
    regrets = np.zeros((len(game.hands), *game.legal.shape), np.float32)
    played = np.zeros_like(regrets)
    at_random = _in_proportion(regrets, game.legal)
    for iteration in range(1, iterations + 1):
        policy = _in_proportion(regrets, game.legal)
        reach = _reach(game, (1 - EXPLORATION) * policy + EXPLORATION * at_random)
        # Weighing by both players' reach, and not the rival's alone as with perfect recall,
        # keeps the forgotten bids as likely as they are in play.
        values = reach @ _raise_payoffs(game, policy).transpose(0, 2, 1)
        values[..., CALL] = np.einsum("mst,mst->ms", reach, game.call_payoffs)
        expected = (policy * values).sum(axis=-1, keepdims=True)
        regrets = np.maximum(regrets + (values - expected) * game.legal, 0)
        played += iteration**2 * reach.sum(axis=-1, keepdims=True) * policy
    return _in_proportion(played, game.legal)


def _in_proportion(weights: Array, legal: Array) -> Array:
    """Each action in proportion to its weight, or every legal one alike if none has any."""
    weights = np.where(weights.any(axis=-1, keepdims=True), weights, legal)
    return weights / weights.sum(axis=-1, keepdims=True)


def _reach(game: HeadsUp, policy: Array) -> Array:
    """[my hand, state, their hand]: the chance of that deal and of my turn coming in that state."""
    reach = np.empty_like(game.call_payoffs)
    reach[:, OPENING] = np.outer(game.hand_chances, game.hand_chances)
    for bid in range(1, len(game.bids)):
        reach[:, bid] = (policy[:, None, :bid, bid] @ reach[:, :bid])[:, 0].T
    return reach


def _raise_payoffs(game: HeadsUp, policy: Array) -> Array:
    """[my hand, bid, their hand]: my mean payoff from making that bid, if both then play on."""
    payoffs = np.zeros_like(game.call_payoffs)
    for bid in reversed(range(1, len(game.bids))):
        from_calling = policy[:, bid, CALL, None] * game.call_payoffs[:, bid]
        from_raising = (policy[:, None, bid, bid + 1 :] @ payoffs[:, bid + 1 :])[:, 0]
        payoffs[:, bid] = -(from_calling + from_raising).T
    return payoffs
