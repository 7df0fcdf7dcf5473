"""The last rounds of Liar's Dice: two players, one or two dice each, and no spot-on call.

Whoever is wrong at the call loses the round. A strategy's *guarantee* is its chance of winning
the round against the best reply.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from math import lcm

from oddsbook.odds.liars.rules import FACES, RULES, Bid

SOLVED_RULES = ("common", "no-wilds", "perudo")
SOLVED_DICE = (1, 2)

Hand = tuple[int, ...]
Bids = tuple[Bid, ...]
# The weight of each move. None is the call.
Mix = Mapping[Bid | None, int]
# The moves for a hand after all the bids so far. Where it has none, the move is the call.
Strategy = Mapping[tuple[Hand, Bids], Mix]

CALL: Mix = {None: 1}


@cache
def hands(dice: int) -> Counter[Hand]:
    """Each hand, lowest die first, and the ways to roll it."""
    return Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))


@dataclass(frozen=True, order=True)
class Seat:
    """One player's side of an endgame."""

    rules: str
    my_dice: int
    their_dice: int
    opens: bool

    @property
    def opposite(self) -> "Seat":
        return Seat(self.rules, self.their_dice, self.my_dice, not self.opens)

    @property
    def total_dice(self) -> int:
        return self.my_dice + self.their_dice

    @cached_property
    def ladder(self) -> list[Bid]:
        return RULES[self.rules].ladder(self.total_dice)

    @cached_property
    def _raises(self) -> dict[Bid | None, list[Bid]]:
        allows = RULES[self.rules].allows
        return {
            standing: [bid for bid in self.ladder if allows(standing, bid)]
            for standing in (None, *self.ladder)
        }

    def raises(self, bids: Bids) -> list[Bid]:
        return self._raises[bids[-1] if bids else None]

    def is_my_turn(self, bids: Sequence[Bid]) -> bool:
        return len(bids) % 2 != self.opens

    def is_true(self, bid: Bid, mine: Hand, theirs: Hand) -> bool:
        return RULES[self.rules].matches(mine + theirs, bid.face) >= bid.quantity


def every_seat() -> Iterator[Seat]:
    for keys in product(SOLVED_RULES, SOLVED_DICE, SOLVED_DICE, (False, True)):
        yield Seat(*keys)


@cache
def sure_wins(seat: Seat, hand: Hand, standing: Bid | None) -> tuple[Bid | None, ...]:
    """The moves that win whatever the other player holds and does. None is the call.

    The call is sure if their dice cannot make the bid true. A raise is sure if my own dice make
    it true, and I have a sure move after any raise of theirs.
    """

    def short_by(bid: Bid) -> int:
        return bid.quantity - RULES[seat.rules].matches(hand, bid.face)

    if standing and short_by(standing) > seat.their_dice:
        return (None,)
    return tuple(
        bid
        for bid in seat.raises((standing,) if standing else ())
        if short_by(bid) <= 0 and all(sure_wins(seat, hand, reply) for reply in seat.raises((bid,)))
    )


def solved_move(strategy: Strategy, hand: Hand, bids: Bids) -> dict[Bid | None, Fraction] | None:
    """The chance of each move, likeliest first. None if the strategy would not have bid so."""
    hand = tuple(sorted(hand))
    mine = range(len(bids) % 2, len(bids), 2)
    if not all(strategy.get((hand, bids[:at]), CALL).get(bids[at]) for at in mine):
        return None
    mix = Counter(strategy.get((hand, bids), CALL))
    return {move: Fraction(weight, mix.total()) for move, weight in mix.most_common()}


def guarantee(seat: Seat, strategy: Strategy) -> Fraction:
    """One walk of the tree, in which each of their hands takes the move that is worst for me.

    `reach` weighs each of my hands by how often it is rolled and then makes these bids. A walk
    gives, for each of their hands, the part of that weight that goes on to win.

    >>> honest = {((face,), ()): {Bid(1, face): 1} for face in FACES}
    >>> guarantee(Seat("common", 1, 1, opens=True), honest)
    Fraction(5, 18)
    """
    theirs, rules = hands(seat.their_dice), RULES[seat.rules]
    held = {
        face: {hand: rules.matches(hand, face) for hand in (*hands(seat.my_dice), *theirs)}
        for face in FACES
    }
    choices: defaultdict[Bids, dict[Hand, Mix]] = defaultdict(dict)
    for (hand, bids), mix in strategy.items():
        choices[bids][hand] = mix
    their_matches = {face: [held[face][hand] for hand in theirs] for face in FACES}

    def at_the_call(bid: Bid, reach: Mapping[Hand, int], *, is_mine: bool) -> list[int]:
        matches, wins = held[bid.face], [0] * (seat.their_dice + 1)
        for hand, ways in reach.items():
            needed = bid.quantity - matches[hand]
            for count in range(len(wins)):
                if (count >= needed) == is_mine:
                    wins[count] += ways
        return list(map(wins.__getitem__, their_matches[bid.face]))

    def their_turn(bids: Bids, reach: Mapping[Hand, int]) -> list[int]:
        replies = [my_turn((*bids, bid), reach) for bid in seat.raises(bids)]
        replies += [at_the_call(bids[-1], reach, is_mine=True)] if bids else []
        return list(map(min, zip(*replies, strict=True)))

    def my_turn(bids: Bids, reach: Mapping[Hand, int]) -> list[int]:
        if bids not in choices:
            return at_the_call(bids[-1], reach, is_mine=False)
        by_move: defaultdict[Bid | None, dict[Hand, int]] = defaultdict(dict)
        for hand, ways in reach.items():
            mix = choices[bids].get(hand, CALL)
            for move, weight in mix.items():
                by_move[move][hand] = ways * weight // sum(mix.values())
        outcomes = (
            their_turn((*bids, move), part) if move else at_the_call(bids[-1], part, is_mine=False)
            for move, part in by_move.items()
        )
        return list(map(sum, zip(*outcomes, strict=True)))

    # So that every share of a weight is whole.
    turns = max(map(len, choices), default=0) // 2 + 1
    scale = lcm(*{sum(mix.values()) for mix in strategy.values()}) ** turns
    rolled = {hand: ways * scale for hand, ways in hands(seat.my_dice).items()}
    wins = (my_turn if seat.opens else their_turn)((), rolled)
    won = sum(ways * each for ways, each in zip(theirs.values(), wins, strict=True))
    return Fraction(won, scale * 6**seat.total_dice)
