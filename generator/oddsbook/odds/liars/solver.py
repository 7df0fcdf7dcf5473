"""Search for an endgame strategy, by regret matching (CFR+) in floats.

No figure rests on these floats: `guarantee` judges the result exactly.

Four dice allow 2^24 runs of bids. So the seat is offered only some bids, and otherwise calls,
against an opponent who is free. The first pass offers any bid, for a few turns. Later ones offer
the bids that were made, and one of them every bid wherever those lead.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from oddsbook.odds.liars.endgames import (
    CALL,
    Bids,
    Hand,
    Mix,
    Seat,
    Strategy,
    guarantee,
    hands,
    sure_wins,
)
from oddsbook.odds.liars.rules import RULES, Bid

Shares = NDArray[np.floating[Any]]

# Weights are in thousandths, so that a percentage with one decimal is exact.
_WHOLE = 1000
# The opponent is taken to make any move this often, so that a blunder gets a sound reply too.
_TREMBLE = 1e-6
_NO_REGRET = 1e-10
# With two turns, the opener falls 0.002 short under Perudo.
_FIRST_RUNS = 5
# The guarantee that may be given up for a plainer strategy, by the dice in play.
_SLACK = {2: 0.00005, 3: 0.0001, 4: 0.0003}


def solve(seat: Seat) -> Strategy:
    strategy = _improved(seat, _every_early_bid(seat), iterations=300, least=0.01)
    strategy = _improved(seat, strategy, iterations=300, least=0.03)
    strategy = _improved(seat, strategy, iterations=600, least=0.01, widen=True)
    strategy = _improved(seat, strategy, iterations=1500, least=0.005)
    enough = guarantee(seat, strategy) - _SLACK[seat.total_dice]
    # Many mixes are equally good. A player wants one with few moves.
    for least in (0.05, 0.1, 0.15, 0.25, 0.35):
        fewer = _improved(seat, _without_rare_moves(strategy, least), iterations=1000, least=0.005)
        if guarantee(seat, fewer) < enough:
            break
        strategy = fewer
    return taking_sure_wins(seat, strategy)


def taking_sure_wins(seat: Seat, strategy: Strategy) -> Strategy:
    """The same strategy, but wherever a move wins for certain, it makes that one.

    The search is blind to this after bids that a good opponent never makes. Turns that can no
    longer be reached are dropped.
    """
    mended: dict[tuple[Hand, Bids], Mix] = {}
    for hand, bids in _turns(seat, mended):
        mix = strategy.get((hand, bids), CALL)
        if sure := sure_wins(seat, hand, bids[-1] if bids else None):
            mix = {max(sure, key=lambda move: mix.get(move, 0)): _WHOLE}
        if any(mix):
            mended[hand, bids] = mix
    return mended


def _improved(
    seat: Seat, strategy: Strategy, *, iterations: int, least: float, widen: bool = False
) -> Strategy:
    """A move that gets a smaller share than `least` is dropped."""
    offered: defaultdict[Bids, set[Hand]] = defaultdict(set)
    for hand, bids in _turns(seat, strategy):
        for bid in filter(None, seat.raises(bids) if widen else strategy.get((hand, bids), CALL)):
            offered[(*bids, bid)].add(hand)
    return _rounded(seat, _Tree(seat, offered).average_play(iterations), least)


def _without_rare_moves(strategy: Strategy, least: float) -> Strategy:
    return {
        turn: {move: weight for move, weight in mix.items() if weight >= least * max(mix.values())}
        for turn, mix in strategy.items()
    }


def _every_early_bid(seat: Seat) -> Strategy:
    strategy: dict[tuple[Hand, Bids], Mix] = {}
    for hand, bids in _turns(seat, strategy):
        if len(bids) < _FIRST_RUNS:
            # A bid that their dice could not make true is not worth the room.
            possible = (
                bid for bid in seat.raises(bids) if _short_by(seat, hand, bid) <= seat.their_dice
            )
            strategy[hand, bids] = dict.fromkeys(possible, 1)
    return strategy


def _short_by(seat: Seat, hand: Hand, bid: Bid) -> int:
    return bid.quantity - RULES[seat.rules].matches(hand, bid.face)


def _turns(seat: Seat, strategy: Strategy) -> Iterator[tuple[Hand, Bids]]:
    """Where the strategy can be to move. It is read as the walk goes, so it may grow meanwhile."""
    starts = [()] if seat.opens else [(bid,) for bid in seat.raises(())]
    waiting: list[tuple[Hand, Bids]] = [
        (hand, bids) for hand in hands(seat.my_dice) for bids in starts
    ]
    while waiting:
        hand, bids = waiting.pop()
        yield hand, bids
        for mine in filter(None, strategy.get((hand, bids), CALL)):
            waiting += [(hand, (*bids, mine, theirs)) for theirs in seat.raises((mine,))]


def _rounded(seat: Seat, made: Mapping[Bids, Shares], least: float) -> Strategy:
    """`made` is how often each hand makes each run of bids, if the opponent plays along."""
    column = {hand: at for at, hand in enumerate(hands(seat.my_dice))}
    strategy: dict[tuple[Hand, Bids], Mix] = {}
    for hand, bids in _turns(seat, strategy):
        at, runs = column[hand], {bid: (*bids, bid) for bid in seat.raises(bids)}
        before = made[bids[:-1]][at] if bids[:-1] in made else 1
        shares: dict[Bid | None, float] = {
            bid: made[run][at] / before
            for bid, run in runs.items()
            if run in made and made[run][at]
        }
        if bids and (not runs or _short_by(seat, hand, bids[-1]) > 0):
            shares[None] = 1 - sum(shares.values())
        elif not any(shares.values()):
            # My own dice make their bid true, so any raise is better than the call.
            shares[min(runs, key=partial(_short_by, seat, hand))] = 1
        kept = {
            move: share for move, share in shares.items() if share >= least * sum(shares.values())
        }
        edges = np.rint(np.cumsum([0, *kept.values()]) * _WHOLE / sum(kept.values()))
        if any(kept):
            strategy[hand, bids] = dict(zip(kept, map(int, np.diff(edges)), strict=True))
    return strategy


class _Level:
    """The runs of bids of one length. An array has a row for each, and a column for each hand."""

    def __init__(
        self, seat: Seat, runs: list[Bids], shorter: list[Bids], offered: Mapping[Bids, set[Hand]]
    ) -> None:
        rung = {bid: at for at, bid in enumerate(seat.ladder)}
        self.runs = sorted(runs, key=lambda run: rung[run[-1]])
        cuts = np.searchsorted([rung[run[-1]] for run in self.runs], range(len(rung) + 1))
        self._by_bid = [slice(*ends) for ends in pairwise(cuts)]
        places = {run: at for at, run in enumerate(shorter)}
        self.parent = np.array([places[run[:-1]] for run in self.runs])
        ones = (np.ones(len(runs), np.float32), (self.parent, np.arange(len(runs))))
        self.sum_by_parent = csr_array(ones, shape=(len(shorter), len(runs)))

        # The choice that leads here: one of these bids or, at their parent, the call.
        self.is_mine = seat.is_my_turn(shorter[0])
        held = hands(seat.my_dice if self.is_mine else seat.their_dice)
        self._may_bid = (
            np.array([[hand in offered[run] for hand in held] for run in self.runs])
            if self.is_mine
            else 1
        )
        self._may_call = shorter != [()]
        self._regrets = [np.zeros((len(each), len(held)), np.float32) for each in (shorter, runs)]
        self.learn(self._regrets[0], self._regrets[1], fade=1)

    def learn(self, call_gain: Shares, bid_gain: Shares, fade: float) -> None:
        """Play each move in proportion to the regret for not having played it."""
        for regret, gain in zip(self._regrets, (call_gain, bid_gain), strict=True):
            regret *= fade
            regret += gain
            np.maximum(regret, _NO_REGRET, out=regret)
        calls, bids = self._regrets[0] * self._may_call, self._regrets[1] * self._may_bid
        total = calls + self.sum_by_parent @ bids
        self.calls, self.bids = calls / total, bids / total[self.parent]

    def at_the_call(self, reach: Shares, wins: Shares) -> Shares:
        return np.concatenate(
            [reach[rows] @ each for rows, each in zip(self._by_bid, wins, strict=True)]
        )


class _Tree:
    def __init__(self, seat: Seat, offered: Mapping[Bids, set[Hand]]) -> None:
        self._levels: list[_Level] = []
        runs: list[Bids] = [()]
        while longer := [
            (*run, bid)
            for run in runs
            for bid in seat.raises(run)
            if not seat.is_my_turn(run) or (*run, bid) in offered
        ]:
            self._levels.append(_Level(seat, longer, runs, offered))
            runs = self._levels[-1].runs
        mine, theirs = hands(seat.my_dice), hands(seat.their_dice)
        true = np.array(
            [[[seat.is_true(bid, a, b) for b in theirs] for a in mine] for bid in seat.ladder],
            np.float32,
        )
        # Each is keyed by whether I am the one who learns, and has the other's hands first.
        self._true = {True: true.transpose(0, 2, 1).copy(), False: true}
        self._rolls = {
            True: np.array([[*theirs.values()]], np.float32),
            False: np.array([[*mine.values()]], np.float32),
        }

    def average_play(self, iterations: int) -> dict[Bids, Shares]:
        """Single iterations swing about; it is their average that converges."""
        sums: list[Shares] = [np.zeros(1, np.float32)] * len(self._levels)
        for count in range(1, iterations + 1):
            fade = count**1.5 / (count**1.5 + 1)
            self._improve(True, fade)
            sums = [
                total + count**3 * reach if level.is_mine else total
                for level, total, reach in zip(
                    self._levels, sums, self._improve(False, fade), strict=True
                )
            ]
        whole = sum(count**3 for count in range(1, iterations + 1)) * self._rolls[False]
        return {
            run: row
            for level, total in zip(self._levels, sums, strict=True)
            if level.is_mine
            for run, row in zip(level.runs, total / whole, strict=True)
        }

    def _improve(self, is_me: bool, fade: float) -> list[Shares]:
        """One player learns from the other's present play. Gives that play's reach, by level."""
        tremble, true = np.float32(_TREMBLE * is_me), self._true[is_me]
        reaches = [self._rolls[is_me]]
        for level in self._levels:
            reach = reaches[-1][level.parent]
            reaches.append(reach if level.is_mine == is_me else reach * (level.bids + tremble))

        last = self._levels[-1]
        wins = last.at_the_call(reaches[-1], true if last.is_mine == is_me else 1 - true)
        for at, level in reversed(list(enumerate(self._levels))):
            learns = level.is_mine == is_me
            reach = reaches[at] if learns else reaches[at] * (level.calls + tremble)
            called = (
                self._levels[at - 1].at_the_call(reach, 1 - true if learns else true)
                if at
                else np.zeros(1, np.float32)
            )
            if learns:
                mean = level.calls * called + level.sum_by_parent @ (level.bids * wins)
                level.learn(called - mean, wins - mean[level.parent], fade)
                wins = mean
            else:
                wins = called + level.sum_by_parent @ wins
        return reaches[1:]
