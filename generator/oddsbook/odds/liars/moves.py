"""Every move from one Liar's Dice position, judged one step ahead."""

from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Literal

from oddsbook import limits
from oddsbook.errors import (
    BadInput,
    integer,
    require_between,
    require_flag,
    require_items,
    require_one_of,
    require_type,
)
from oddsbook.odds.distribution import Distribution
from oddsbook.odds.liars import bids as liars
from oddsbook.odds.liars.by_heart import card_move, card_opening
from oddsbook.odds.liars.rules import RULES, Bid, Rules
from oddsbook.odds.rates import Rate, exact_rate


@dataclass(frozen=True, kw_only=True)
class Position:
    """What a player knows on their turn. With no `bid` they open, and there is no claimant."""

    hand: tuple[int, ...]
    total_dice: int
    bid: Bid | None = None
    claimant_dice: int = 0
    rules: str = "common"
    model: str = liars.DEFAULT_MODEL
    bluff_rate: Rate = liars.DEFAULT_BLUFF_RATE
    # Whether the table plays that call.
    spot_on: bool = True

    def __post_init__(self) -> None:
        rules = RULES[require_one_of("rules", self.rules, RULES)]
        require_one_of("model", self.model, liars.MODELS)
        exact_rate(self.bluff_rate)
        require_flag("spot_on", self.spot_on)
        dice = require_items("the hand", self.hand)
        hand = tuple(rules.require_face("a die in the hand", die) for die in dice)
        if not hand:
            raise BadInput("The hand is empty; it needs at least one die.")
        reason, most = (
            f"you hold {len(hand)} dice, and someone else must hold one",
            limits.LIARS_DICE,
        )
        total = require_between("the total of dice", self.total_dice, len(hand) + 1, most, reason)
        claimant = integer("claimant_dice", self.claimant_dice)
        if self.bid is not None:
            bid = require_type("the bid", self.bid, Bid)
            require_between(
                "the bid's quantity", bid.quantity, 1, total, f"{total} dice are in play"
            )
            rules.require_face("the bid's face", bid.face, " (the quantity comes first)")
            liars.checked_claimant(claimant, total, len(hand))
        vars(self).update(hand=hand, total_dice=total, claimant_dice=claimant)

    @property
    def unknown_dice(self) -> int:
        return self.total_dice - len(self.hand)


@dataclass(frozen=True)
class Move:
    """A move with its chance of being right. `bid` is the bid made, or the one challenged."""

    kind: Literal["liar", "spot_on", "raise"]
    bid: Bid
    normal: Fraction
    adjusted: Fraction


@dataclass(frozen=True)
class FaceOdds:
    """What is known of one face, with each step of the working."""

    my_matches: int
    wild: bool
    unknown: Distribution
    claimant: Distribution
    rest: Distribution
    unknown_adjusted: Distribution

    def at_least(self, quantity: int) -> tuple[Fraction, Fraction]:
        needed = integer("quantity", quantity) - self.my_matches
        return self.unknown.at_least(needed), self.unknown_adjusted.at_least(needed)

    def exactly(self, quantity: int) -> tuple[Fraction, Fraction]:
        needed = integer("quantity", quantity) - self.my_matches
        return self.unknown.exactly(needed), self.unknown_adjusted.exactly(needed)


@dataclass(frozen=True)
class Judgement:
    """The calls and the raises. `weights` are the bluff weights for 0, 1, … claimant's matches."""

    calls: tuple[Move, ...]
    raises: tuple[Move, ...]
    faces: dict[int, FaceOdds]
    weights: tuple[Fraction, ...]
    # What the whole-game card does here.
    card: Move
    # When opening: the highest bid that is still at least 50% likely, if there is one.
    boldest: Move | None = None

    @property
    def safest(self) -> Move:
        """The move most likely to be right. A tie goes to a call, then to the lowest bid."""
        lowest_first = sorted(self.raises, key=lambda move: move.bid)
        return max([*self.calls, *lowest_first], key=lambda move: move.adjusted)


def judge(position: Position) -> Judgement:
    """The chance that each move is right: call liar, spot on, and the lowest raises.

    >>> position = Position(hand=(1, 3, 3, 5, 6), total_dice=15, bid=Bid(6, 3), claimant_dice=5)
    >>> str(judge(position).safest.bid)
    '7x3'
    """
    require_type("position", position, Position)
    rules, standing = RULES[position.rules], position.bid
    if standing is None:
        nobody = Distribution((1,))
        faces = {face: _face_odds(position, rules, face, nobody) for face in rules.faces}
        raises, boldest = _raises(position, rules, faces), _boldest(position, rules, faces)
        opening = card_opening(rules, position.hand, position.total_dice)
        return Judgement((), raises, faces, (), _raise(opening, faces), boldest)

    wild = rules.is_wild(standing.face)
    rate = exact_rate(position.bluff_rate)
    numerators, denominator = weights = liars.bluff_weights(
        position.model, rate, wild, position.total_dice, position.claimant_dice, standing.quantity
    )
    held = liars.posterior(weights, wild)
    faces = {
        face: _face_odds(position, rules, face, _claimant_on(face, standing, rules, held))
        for face in rules.faces
    }
    normal, adjusted = faces[standing.face].at_least(standing.quantity)
    liar = Move("liar", standing, 1 - normal, 1 - adjusted)
    spot_on = Move("spot_on", standing, *faces[standing.face].exactly(standing.quantity))
    calls = (liar, spot_on) if position.spot_on else (liar,)
    exact_weights = tuple(Fraction(numerator, denominator) for numerator in numerators)
    bid = card_move(rules, position.hand, position.total_dice, standing)
    card = _raise(bid, faces) if bid else liar
    return Judgement(calls, _raises(position, rules, faces), faces, exact_weights, card=card)


def _raise(bid: Bid, faces: dict[int, FaceOdds]) -> Move:
    return Move("raise", bid, *faces[bid.face].at_least(bid.quantity))


def _raises(position: Position, rules: Rules, faces: dict[int, FaceOdds]) -> tuple[Move, ...]:
    return tuple(_raise(bid, faces) for bid in rules.raises(position.bid, position.total_dice))


def _boldest(position: Position, rules: Rules, faces: dict[int, FaceOdds]) -> Move | None:
    likely = [
        Move("raise", Bid(quantity, face), *odds.at_least(quantity))
        for face, odds in faces.items()
        if rules.lowest_raise(None, face)
        for quantity in range(1, position.total_dice + 1)
        if odds.at_least(quantity)[0] >= Fraction(1, 2)
    ]
    return max(likely, key=lambda move: (move.bid.quantity, move.normal), default=None)


def _face_odds(position: Position, rules: Rules, face: int, claimant: Distribution) -> FaceOdds:
    wild = rules.is_wild(face)
    rest = liars.matches_among(position.unknown_dice - claimant.outcomes[-1], wild)
    return FaceOdds(
        my_matches=rules.matches(position.hand, face),
        wild=wild,
        unknown=liars.matches_among(position.unknown_dice, wild),
        claimant=claimant,
        rest=rest,
        unknown_adjusted=claimant.plus(rest),
    )


def _claimant_on(face: int, standing: Bid, rules: Rules, held: Distribution) -> Distribution:
    """The claimant's matches for `face`, given the posterior of those for the standing bid."""
    if face == standing.face:
        return held
    if not rules.ones_wild:
        change = "no_wilds"
    elif standing.face == rules.ones:
        change = "ones_to_face"
    else:
        change = "face_to_ones" if face == rules.ones else "face_to_face"
    cases = [liars.other_face(change, held.outcomes[-1], k) for k in held.outcomes]
    common = lcm(*(case.total for case in cases))
    shares = [held.weights[k] * (common // case.total) for k, case in enumerate(cases)]
    return Distribution(
        tuple(
            sum(share * case.weights[count] for share, case in zip(shares, cases, strict=True))
            for count in held.outcomes
        )
    )
