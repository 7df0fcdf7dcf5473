"""The working for one bid, step by step, as the command and the maths page print it."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from oddsbook.odds.liars.bids import match_chance, matches_among
from oddsbook.odds.liars.moves import FaceOdds, Position
from oddsbook.odds.liars.rules import RULES, STAR, Bid
from oddsbook.odds.rates import exact_rate
from oddsbook.views.percent import fixed, percent_text
from oddsbook.views.words import counted, dice_count, rate_words


class Remark(NamedTuple):
    words: str
    # A table, by the heading of each column.
    columns: Mapping[str, Sequence[object]] = {}


def normal_steps(position: Position, bid: Bid, face: FaceOdds) -> Iterator[Remark]:
    needed, unknown = bid.quantity - face.my_matches, position.unknown_dice
    wilds = "stars" if RULES[position.rules].ones == STAR else "wild ones"
    ones = f", {wilds} included" if face.wild else ""
    yield Remark(f"You hold {counted(face.my_matches, 'match', 'matches')}{ones}.")
    if needed <= 0:
        yield Remark("That is enough, so the bid is certain.")
        return
    chance, enough = match_chance(face.wild), range(needed, unknown + 1)
    yield Remark(f"Unknown dice: {unknown}. Needed: {needed}. Each matches with chance {chance}.")
    if not enough:
        yield Remark("There are too few, so the bid is impossible.")
        return
    yield Remark("The binomial terms:", _terms("matches", "chance", unknown, face.wild, enough))
    yield Remark(f"Their sum: {_total(face.unknown.at_least(needed))}")


def adjusted_steps(
    position: Position, bid: Bid, face: FaceOdds, weights: Sequence[Fraction]
) -> Iterator[Remark]:
    claimant, needed = position.claimant_dice, bid.quantity - face.my_matches
    hands, prior = range(claimant + 1), matches_among(claimant, face.wild)
    yield Remark(
        f"The prior: the matches among the claimant's {dice_count(claimant)}, before the bid.",
        _terms("they have", "prior", claimant, face.wild, hands),
    )
    if position.model == "confidence":
        total, fewest = position.total_dice, bid.quantity - claimant
        yield _tails("To someone who saw no dice, all", total, face.wild, bid.quantity)
        yield _tails("To the claimant, the other", total - claimant, face.wild, fewest)
    yield _weights(position, bid, face.wild, weights)
    products = [prior.exactly(held) * weights[held] for held in hands]
    posterior = [face.claimant.exactly(held) for held in hands]
    yield Remark(
        "The posterior: multiply each prior by its weight, and divide by the sum of those "
        f"products, {_figures(sum(products, Fraction(0)))}.",
        {
            "they have": hands,
            "weight": [fixed(weight, 4) for weight in weights],
            "product": list(map(_figures, products)),
            "posterior": list(map(_figures, posterior)),
        },
    )
    rest = position.unknown_dice - claimant
    yield _tails("Besides yours and the claimant's, the last", rest, face.wild, needed - claimant)
    suffice = [face.rest.at_least(needed - held) for held in hands]
    yield Remark(
        f"The rest: the bid of {bid.quantity}, less your {face.my_matches} and theirs, is needed "
        f"from the other {dice_count(position.unknown_dice - claimant)}.",
        {
            "they have": hands,
            "needed": [max(needed - held, 0) for held in hands],
            "rest suffice": list(map(_figures, suffice)),
            "times posterior": [_figures(posterior[held] * suffice[held]) for held in hands],
        },
    )
    yield Remark(f"The sum of the last column: {_total(face.unknown_adjusted.at_least(needed))}")


def _weights(position: Position, bid: Bid, wild: bool, weights: Sequence[Fraction]) -> Remark:
    claimant, total, rate = position.claimant_dice, position.total_dice, position.bluff_rate
    bluff, honest = rate_words(exact_rate(rate)), rate_words(1 - exact_rate(rate))
    if position.model == "threshold":
        return Remark(
            f"The weights: an average hand has {claimant} * {match_chance(wild)} matches. Rounded "
            f"down, that is the cut-off: {int(claimant * match_chance(wild))}. A hand that reaches "
            f"it has the weight 1, and any other has the bluff rate, {bluff}."
        )
    blind = _figures(matches_among(total, wild).at_least(bid.quantity))
    others = matches_among(total - claimant, wild)
    needs = [max(bid.quantity - held, 0) for held in range(claimant + 1)]
    return Remark(
        f"The weights: to someone who saw no dice, at least {bid.quantity} of {total} has the "
        f"chance {blind}. The claimant needs fewer, from the other {dice_count(total - claimant)}. "
        f"A weight is {bluff} + {honest} * seems true / {blind}.",
        {
            "they have": range(claimant + 1),
            "they need": needs,
            "seems true": [_figures(others.at_least(need)) for need in needs],
            "weight": [fixed(weight, 4) for weight in weights],
        },
    )


def _terms(first: str, last: str, dice: int, wild: bool, ks: range) -> dict[str, Sequence[object]]:
    hit = match_chance(wild)
    return {
        first: ks,
        "term": [f"C({dice}, {k}) ({hit})^{k} ({1 - hit})^{dice - k}" for k in ks],
        last: [_figures(matches_among(dice, wild).exactly(k)) for k in ks],
    }


def _tails(whose: str, dice: int, wild: bool, least: int) -> Remark:
    """The terms for so many matches or more, each with the sum from it on."""
    ks = range(min(max(least, 0), dice), dice + 1)
    sums = [_figures(matches_among(dice, wild).at_least(k)) for k in ks]
    words = f"{whose} {dice_count(dice)} may match so. Each sum is of its term and those below."
    return Remark(words, {**_terms("matches", "exactly", dice, wild, ks), "at least": sums})


def _figures(chance: Fraction) -> str:
    """A later step may divide by it, so a small chance keeps its digits."""
    return f"{float(100 * chance):.4g}%"


def _total(chance: Fraction) -> str:
    return f"{percent_text(chance, 2)} = {chance}"
