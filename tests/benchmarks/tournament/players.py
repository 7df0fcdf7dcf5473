"""Five ways to play. Each gives a bid, or None to call liar."""

from functools import cache

import numpy as np

from oddsbook.games.liars.strategies import SHIPPED, StrategyFile
from oddsbook.odds import Position, judge
from oddsbook.odds.liars.bids import matches_among
from oddsbook.odds.liars.by_heart import card_move, margins
from oddsbook.odds.liars.endgames import SOLVED_RULES, Seat, hands, solved_move
from oddsbook.odds.liars.rules import Bid

BLUFF_SHARE = 0.3
METHODS = {
    "card": ("The card’s rule", "Follows the whole-game card to the last die."),
    "site": (
        "The safest move",
        "Takes the lookup’s safest move at its usual settings, opens as high as is still 50% "
        "likely, and plays the solved endgames.",
    ),
    "plain": ("Plain odds", "Takes the safest move by normal odds, and opens in the same way."),
    "bluffer": (
        "A bluffer",
        f"Follows the card, but makes {BLUFF_SHARE:.0%} of its bids for a hand that it made up.",
    ),
    "exploiter": (
        "An exploiter",
        "Knows who follows the card, and rules out every hand that would have bid otherwise. It "
        "takes the move with the best balance of winning and losing at once, if the next player "
        "calls by the card.",
    ),
}


_card = cache(card_move)


def card(turn, rng):
    return _card(turn.rules, turn.hand, turn.total, turn.standing)


def bluffer(turn, rng):
    honest = card(turn, rng)
    if honest and rng.random() < BLUFF_SHARE:
        pretended = tuple(sorted(rng.choices(turn.rules.faces, k=len(turn.hand))))
        return _card(turn.rules, pretended, turn.total, turn.standing) or honest
    return honest


@cache
def _advice(rules, hand, total, standing, claimant, bluff_rate):
    asked = {
        "rules": rules.name,
        "bid": standing,
        "claimant_dice": claimant,
        "bluff_rate": bluff_rate,
    }
    judgement = judge(Position(hand=hand, total_dice=total, spot_on=False, **asked))
    move = judgement.boldest or judgement.safest
    return move.bid if move.kind == "raise" else None


def plain(turn, rng):
    return _advice(turn.rules, turn.hand, turn.total, turn.standing, 1, bluff_rate=1)


@cache
def _solved(seat):
    return StrategyFile.read(SHIPPED).strategy(seat)


def site(turn, rng):
    mine, *others = (dice for _, dice in turn.table)
    if len(others) == 1 and max(mine, *others) <= 2 and turn.rules.name in SOLVED_RULES:
        seat = Seat(turn.rules.name, mine, others[0], opens=len(turn.bids) % 2 == 0)
        mix = solved_move(_solved(seat), turn.hand, turn.bids)
        return rng.choices(list(mix), list(mix.values()))[0]
    return _advice(
        turn.rules, turn.hand, turn.total, turn.standing, others[-1], Position.bluff_rate
    )


@cache
def _hands(rules, dice):
    return [tuple(rules.faces[die - 1] for die in hand) for hand in hands(dice)]


@cache
def _rolls(rules, dice):
    """Each hand's weight, and its matches for each face."""
    matches = {
        face: np.array([rules.matches(hand, face) for hand in _hands(rules, dice)])
        for face in rules.faces
    }
    return np.array(list(hands(dice).values()), float), matches


@cache
def _would_bid(rules, dice, total, standing, bid):
    return np.array([_card(rules, hand, total, standing) == bid for hand in _hands(rules, dice)])


@cache
def _random_matches(dice, wild):
    count = matches_among(dice, wild)
    return np.array(count.weights) / count.total


def _read_matches(turn, seat):
    """For each face, the chance of each number of matches in that seat's hand."""
    rules, (player, dice) = turn.rules, turn.table[seat]
    made = range((len(turn.bids) + seat) % len(turn.table), len(turn.bids), len(turn.table))
    if player is not card or not made:
        return {face: _random_matches(dice, rules.is_wild(face)) for face in rules.faces}
    weights, matches = _rolls(rules, dice)
    for at in made:
        weights = weights * _would_bid(
            rules, dice, turn.total, (None, *turn.bids)[at], turn.bids[at]
        )
    return {
        face: np.bincount(matches[face], weights, dice + 1) / weights.sum() for face in rules.faces
    }


def exploiter(turn, rng):
    following, *rest = (_read_matches(turn, seat) for seat in range(1, len(turn.table)))
    unseen_by_next, options = turn.total - turn.table[1][1], {}
    rules = turn.rules
    for face in rules.faces:
        if not (lowest := rules.lowest_raise(turn.standing, face)):
            continue
        others = [1.0]
        for seat in rest:
            others = np.convolve(others, seat[face])
        tail, mine = np.cumsum(others[::-1])[::-1].tolist(), rules.matches(turn.hand, face)

        def balance(quantity, most_held, face=face, tail=tail, mine=mine):
            """True less false, over the next player's hands with up to so many matches."""
            chances = following[face].tolist()[: max(0, most_held + 1)]
            short = (max(0, quantity - mine - held) for held in range(len(chances)))
            true = (tail[needed] if needed < len(tail) else 0 for needed in short)
            return sum(p * (2 * each - 1) for p, each in zip(chances, true, strict=True))

        if turn.standing and turn.standing.face == face:
            options[None] = -balance(turn.standing.quantity, turn.total)
        call = margins(unseen_by_next, rules.ones_wild).call
        if rules.ones_wild and face == rules.ones:
            call = call // 2 + 1
        highest = lowest + 2 if turn.standing else call + len(turn.hand)
        for quantity in range(lowest, min(highest, turn.total) + 1):
            options[Bid(quantity, face)] = balance(quantity, quantity - call)
    # Of equal moves, the highest bid leaves the least room for the round to come back.
    return max(options, key=lambda move: (round(options[move], 9), move or Bid(0, 0)))


PLAYERS = {player.__name__: player for player in (card, site, plain, bluffer, exploiter)}
