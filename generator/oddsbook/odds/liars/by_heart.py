"""Ways to play Liar's Dice that are short enough to print on a card."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from oddsbook.odds.liars.bids import matches_among
from oddsbook.odds.liars.endgames import CALL, Mix, Seat, Strategy
from oddsbook.odds.liars.rules import FACES, Bid, Rules

# Tuned in the tournament. The call waits well past 50%, since people bid on what they hold.
OPEN_AT = Fraction(3, 4)
CALL_BELOW = Fraction(7, 40)

ENDGAME_RULES = "common"


class Margins(NamedTuple):
    """Of the unseen dice: the most that an opening counts on, and the least need to call."""

    bid: int
    call: int


@cache
def margins(unknown_dice: int, wild: bool) -> Margins:
    """Return the card's Open and Gap for so many unseen dice.

    >>> margins(10, wild=True)
    Margins(bid=2, call=6)
    """
    chances = [matches_among(unknown_dice, wild).at_least(k) for k in range(1, unknown_dice + 1)]
    return Margins(
        sum(chance >= OPEN_AT for chance in chances),
        sum(chance >= CALL_BELOW for chance in chances) + 1,
    )


def lacking(rules: Rules, hand: Sequence[int], bid: Bid) -> int:
    """Return the bid's quantity less the hand's matches: what the unseen dice must make up."""
    return bid.quantity - rules.matches(hand, bid.face)


def need(rules: Rules, hand: Sequence[int], bid: Bid) -> int:
    """Return how hard a bid is to meet, on one scale for all faces.

    A die is half as likely to match a bid on the wild face, so each that it lacks after the
    first counts twice.
    """
    if rules.ones_wild and bid.face == rules.ones:
        return 2 * lacking(rules, hand, bid) - 1
    return lacking(rules, hand, bid)


def least_raise(rules: Rules, hand: Sequence[int], standing: Bid) -> Bid:
    """Return the least raise on the hand's best face, or on the wild face if its need is lower.

    After a bid on the wild face, an equal need stays on it, since the bidder will hold some.
    """
    least = ((rules.lowest_raise(standing, face), face) for face in _best_first(rules, hand))
    raises = [Bid(count, face) for count, face in least if count]
    on_best, on_ones = raises[0], raises[-1]
    if not rules.converts_ones:
        return on_best
    choices = (on_ones, on_best) if standing.face == rules.ones else (on_best, on_ones)
    return min(choices, key=lambda bid: need(rules, hand, bid))


def card_move(
    rules: Rules, hand: Sequence[int], total_dice: int, standing: Bid | None
) -> Bid | None:
    """Return the whole-game card's bid, or None for the call.

    It calls a bid whose need reaches the gap. Otherwise it makes the least raise, unless that
    cannot be true or its need is over the gap.
    """
    if standing is None:
        return card_opening(rules, hand, total_dice)
    unseen = total_dice - len(hand)
    gap = margins(unseen, rules.ones_wild).call
    mine = least_raise(rules, hand, standing)
    if need(rules, hand, standing) >= gap:
        return None
    if need(rules, hand, mine) > gap or lacking(rules, hand, mine) > unseen:
        return None
    return mine


def card_opening(rules: Rules, hand: Sequence[int], total_dice: int) -> Bid:
    face = _best_first(rules, hand)[0]
    spare = margins(total_dice - len(hand), rules.is_wild(face)).bid
    return Bid(max(1, rules.matches(hand, face) + spare), face)


def _best_first(rules: Rules, hand: Sequence[int]) -> list[int]:
    """The faces by how many of them the hand has, the higher first on a tie. Wild ones are last."""
    return sorted(
        rules.faces,
        key=lambda face: (rules.is_wild(face), rules.matches(hand, face), face),
        reverse=True,
    )


def endgame_opening(die: int) -> Mix:
    """The weights are faces of a spare die. A low die mostly hides behind a bid of one 6."""
    if die in (2, 3, 4):
        return {Bid(1, 6): 4, Bid(2, die): 2}
    return {Bid(1, 5 if die == 5 else 6): 6}


def endgame_reply(die: int, standing: Bid) -> Mix:
    """A bid of one 1 is answered as one 2."""
    if standing.quantity > 1:
        return CALL
    face = max(2, standing.face)
    if die in (1, face):
        return {Bid(2, face): 1}
    return {Bid(1, die): 1} if die > max(4, face) else CALL


def endgame_card(opens: bool) -> tuple[Seat, Strategy]:
    """Return the card's play with one die each: bid once, and call any raise."""
    seat = Seat(ENDGAME_RULES, 1, 1, opens)
    if opens:
        return seat, {((die,), ()): endgame_opening(die) for die in FACES}
    turns = ((die, bid) for die in FACES for bid in seat.ladder)
    return seat, {((die,), (bid,)): endgame_reply(die, bid) for die, bid in turns}
