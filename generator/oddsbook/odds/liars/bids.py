"""The chance that a Liar's Dice bid is true, with and without what the bid says of its maker.

A die *matches* when it counts toward the bid. `wild` says that wild ones count too.
"""

from fractions import Fraction
from functools import lru_cache
from operator import mul

from oddsbook import limits
from oddsbook.errors import require_between, require_flag, require_one_of
from oddsbook.odds.distribution import Distribution, binomial, falling_tails
from oddsbook.odds.rates import Rate, exact_rate

MODELS = ("confidence", "threshold")
DEFAULT_MODEL = "confidence"
DEFAULT_BLUFF_RATE = Fraction(1, 10)
# With wild ones, and without.
_ONE_MATCH_IN = {True: 3, False: 6}

# The chance that one of the claimant's dice counts toward a raise on another face:
# if it matched the standing bid, and if it did not.
FACE_CHANGES = {
    "face_to_face": (Fraction(1, 2), Fraction(1, 4)),
    "face_to_ones": (Fraction(1, 2), Fraction(0)),
    "no_wilds": (Fraction(0), Fraction(1, 5)),
    "ones_to_face": (Fraction(1), Fraction(1, 5)),
}


def match_chance(wild: bool) -> Fraction:
    return Fraction(1, _ONE_MATCH_IN[wild])


@lru_cache(maxsize=2 * (limits.LIARS_DICE + 1))
def matches_among(dice: int, wild: bool) -> Distribution:
    """The matches among dice of which nothing is known."""
    return binomial(dice, match_chance(wild))


def liars_normal(
    *, total_dice: int, my_dice: int, my_matches: int, bid: int, wild: bool = True
) -> Fraction:
    """The chance that a bid is true if every die that I cannot see is random.

    >>> liars_normal(total_dice=15, my_dice=5, my_matches=3, bid=6)
    Fraction(13795, 19683)
    """
    total_dice, my_dice, my_matches, bid = _checked(total_dice, my_dice, my_matches, bid)
    wild = require_flag("wild", wild)
    return matches_among(total_dice - my_dice, wild).at_least(bid - my_matches)


def liars_adjusted(
    *,
    total_dice: int,
    my_dice: int,
    my_matches: int,
    claimant_dice: int,
    bid: int,
    wild: bool = True,
    model: str = DEFAULT_MODEL,
    bluff_rate: Rate = DEFAULT_BLUFF_RATE,
) -> Fraction:
    """The chance that a bid is true, given that the claimant chose to make it.

    >>> liars_adjusted(
    ...     total_dice=15, my_dice=5, my_matches=3, claimant_dice=5, bid=6, model="threshold"
    ... )
    Fraction(66527, 86751)
    """
    total_dice, my_dice, my_matches, bid = _checked(total_dice, my_dice, my_matches, bid)
    wild = require_flag("wild", wild)
    claimant_dice = checked_claimant(claimant_dice, total_dice, my_dice)
    model = require_one_of("model", model, MODELS)
    weights = bluff_weights(model, exact_rate(bluff_rate), wild, total_dice, claimant_dice, bid)
    rest = matches_among(total_dice - my_dice - claimant_dice, wild)
    return posterior(weights, wild).plus(rest).at_least(bid - my_matches)


def bluff_weights(
    model: str, bluff_rate: Fraction, wild: bool, total_dice: int, claimant_dice: int, bid: int
) -> tuple[list[int], int]:
    """How readily a claimant with 0, 1, … matches makes this bid: numerators and denominator."""
    blind, scale = bluff_rate.numerator, bluff_rate.denominator
    if model == "threshold":
        expected = claimant_dice // _ONE_MATCH_IN[wild]
        return [blind] * expected + [scale] * (claimant_dice + 1 - expected), scale
    everyone = matches_among(total_dice, wild).tail(bid)
    enough = falling_tails(matches_among(total_dice - claimant_dice, wild), bid, claimant_dice + 1)
    informed = (scale - blind) * _ONE_MATCH_IN[wild] ** claimant_dice
    return [blind * everyone + informed * ways for ways in enough], scale * everyone


def posterior(weights: tuple[list[int], int], wild: bool) -> Distribution:
    """The claimant's matches, given the `bluff_weights` of their bid."""
    return Distribution(posterior_weights(weights, wild))


def posterior_weights(weights: tuple[list[int], int], wild: bool) -> tuple[int, ...]:
    numerators, _ = weights
    return tuple(map(mul, matches_among(len(numerators) - 1, wild).weights, numerators))


def other_face(change: str, claimant_dice: int, held: int) -> Distribution:
    """The claimant's matches for a raise on another face, if `held` match the standing bid."""
    if_matched, if_not = FACE_CHANGES[change]
    return binomial(held, if_matched).plus(binomial(claimant_dice - held, if_not))


def checked_claimant(claimant_dice: int, total_dice: int, my_dice: int) -> int:
    reason, most = f"{total_dice} dice are in play and you hold {my_dice}", total_dice - my_dice
    return require_between("the claimant's dice count", claimant_dice, 1, most, reason)


def _checked(total_dice: int, my_dice: int, my_matches: int, bid: int) -> tuple[int, int, int, int]:
    total_dice = require_between("total_dice", total_dice, 2, limits.LIARS_DICE)
    my_dice = require_between("my_dice", my_dice, 0, total_dice - 1, "someone else must hold a die")
    my_matches = require_between("my_matches", my_matches, 0, my_dice, f"you hold {my_dice} dice")
    bid = require_between("bid", bid, 1, total_dice, f"{total_dice} dice are in play")
    return total_dice, my_dice, my_matches, bid
