"""The referee, who knows how each rule set goes from one round to the next."""

from typing import NamedTuple

from oddsbook.odds.liars.rules import RULES, Rules

DICE_EACH = 5


class Turn(NamedTuple):
    """What a player sees. `table` has each seat's player and dice, in order from one's own."""

    rules: Rules
    hand: tuple
    table: list
    bids: tuple

    @property
    def total(self):
        return sum(dice for _, dice in self.table)

    @property
    def standing(self):
        return self.bids[-1] if self.bids else None


def play_round(rules, table, rng):
    """Play one round, which the first seat opens: the loser, the winner, and the bid's error."""
    hands = [tuple(sorted(rng.choices(rules.faces, k=dice))) for _, dice in table]
    bids = ()
    while True:
        seat = len(bids) % len(table)
        turn = Turn(rules, hands[seat], table[seat:] + table[:seat], bids)
        if (bid := table[seat][0](turn, rng)) is None:
            spare = sum(rules.matches(hand, bids[-1].face) for hand in hands) - bids[-1].quantity
            bidder = (seat - 1) % len(table)
            return (seat, bidder, spare) if spare >= 0 else (bidder, seat, -spare)
        assert rules.allows(turn.standing, bid) and bid.quantity <= turn.total
        bids += (bid,)


def winner(rules, players, rng):
    """Play a whole game, and return the last seat with dice.

    The loser of a round gives up a die and opens the next. In Perudo that round is palifico if
    they are down to one die and three or more still play. In Bluff the loser gives up as many dice
    as the bid was off by, at least one, and the winner opens.
    """
    dice, opener, this_round = [DICE_EACH] * len(players), rng.randrange(len(players)), rules
    while True:
        seats = [seat for seat in (*range(opener, len(dice)), *range(opener)) if dice[seat]]
        if len(seats) == 1:
            return seats[0]
        table = [(players[seat], dice[seat]) for seat in seats]
        lost, won, error = play_round(this_round, table, rng)
        loser = seats[lost]
        if rules.name == "bluff":
            dice[loser], opener = max(0, dice[loser] - max(1, error)), seats[won]
        else:
            dice[loser], opener = dice[loser] - 1, loser
        is_palifico = rules.name == "perudo" and dice[loser] == 1 and len(seats) > 2
        this_round = RULES["palifico"] if is_palifico else rules
