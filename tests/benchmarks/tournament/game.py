"""The referee. Whoever is wrong at a call loses a die, and opens the next round."""

from typing import NamedTuple

from oddsbook.odds.liars.rules import FACES
from oddsbook.odds.liars.rules import RULES as EVERY_RULES

RULES = EVERY_RULES["common"]
DICE_EACH = 5


class Turn(NamedTuple):
    """What a player sees. `table` has each seat's player and dice, in order from one's own."""

    hand: tuple
    table: list
    bids: tuple

    @property
    def total(self):
        return sum(dice for _, dice in self.table)

    @property
    def standing(self):
        return self.bids[-1] if self.bids else None


def loser(table, rng):
    """One round, which the first seat opens."""
    hands = [tuple(sorted(rng.choices(FACES, k=dice))) for _, dice in table]
    bids = ()
    while True:
        seat = len(bids) % len(table)
        turn = Turn(hands[seat], table[seat:] + table[:seat], bids)
        if (bid := table[seat][0](turn, rng)) is None:
            there = sum(RULES.matches(hand, bids[-1].face) for hand in hands)
            return seat if there >= bids[-1].quantity else (seat - 1) % len(table)
        assert RULES.allows(turn.standing, bid) and bid.quantity <= turn.total
        bids += (bid,)


def winner(players, rng):
    dice, opener = [DICE_EACH] * len(players), rng.randrange(len(players))
    while True:
        seats = [seat for seat in (*range(opener, len(dice)), *range(opener)) if dice[seat]]
        if len(seats) == 1:
            return seats[0]
        opener = seats[loser([(players[seat], dice[seat]) for seat in seats], rng)]
        dice[opener] -= 1
