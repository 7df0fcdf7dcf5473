"""One round of Liar's Dice under the common rules, played out by programs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from oddsbook.odds.liars.rules import FACES, Bid
from oddsbook.odds.liars.rules import RULES as EVERY_RULES

RULES = EVERY_RULES["common"]

Hand = tuple[int, ...]
# Given a sorted hand, the standing bid and the dice in play: a raise, or None to call liar.
Bidder = Callable[[Hand, Bid | None, int, Random], Bid | None]


@dataclass(frozen=True)
class Game:
    """The hands by seat, and the bids in order from seat 0. The last bid was called."""

    hands: tuple[Hand, ...]
    bids: tuple[Bid, ...]

    def is_true(self, bid: Bid) -> bool:
        return sum(RULES.matches(hand, bid.face) for hand in self.hands) >= bid.quantity

    def seat_facing(self, turn: int) -> int:
        """The seat that must answer `bids[turn]`."""
        return (turn + 1) % len(self.hands)

    @property
    def loser(self) -> int:
        last = len(self.bids) - 1
        return self.seat_facing(last) if self.is_true(self.bids[last]) else last % len(self.hands)


@cache
def bids_above(standing: Bid | None, total_dice: int) -> tuple[Bid, ...]:
    """Every legal raise, lowest first."""
    every_bid = (Bid(quantity, face) for quantity in range(1, total_dice + 1) for face in FACES)
    return tuple(bid for bid in every_bid if standing is None or bid > standing)


def play(seats: Sequence[Bidder], dice_each: int, rng: Random) -> Game:
    hands = tuple(tuple(sorted(rng.choices(FACES, k=dice_each))) for _ in seats)
    bids: list[Bid] = []
    while True:
        seat, standing = len(bids) % len(seats), bids[-1] if bids else None
        bid = seats[seat](hands[seat], standing, dice_each * len(seats), rng)
        if bid is None:
            return Game(hands, tuple(bids))
        bids.append(bid)


def win_rate(bidder: Bidder, rival: Bidder, *, dice_each: int, games: int, rng: Random) -> float:
    """The share of heads-up games that `bidder` wins, opening every other one."""
    wins = 0
    for number in range(games):
        rival_seat = number % 2
        seats = (bidder, rival) if rival_seat else (rival, bidder)
        wins += play(seats, dice_each, rng).loser == rival_seat
    return wins / games
