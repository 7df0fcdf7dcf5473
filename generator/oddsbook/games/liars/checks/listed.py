"""Liar's Dice by listing every roll. The standing bid is on sixes, unless it is on ones."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from oddsbook.verify.counting import Answers, Share, Throw, chance, count_answers, over_rolls
from oddsbook.verify.references import Keys

# The faces that count toward the standing bid, and those that count toward the raise.
_CHANGES = {
    "face_to_face": ({1, 6}, {1, 5}),
    "face_to_ones": ({1, 6}, {1}),
    "ones_to_face": ({1}, {1, 5}),
    "no_wilds": ({6}, {5}),
}


def counting_faces(wild: bool) -> set[int]:
    return {1, 6} if wild else {6}


def _count(faces: set[int], roll: Throw) -> int:
    return sum(face in faces for face in roll)


@lru_cache(maxsize=32)
def _matches(dice: int, wild: bool) -> Counter[int]:
    """How many rolls have each number of dice that count toward the bid."""
    faces = counting_faces(wild)
    return over_rolls(lambda roll: _count(faces, roll), dice=dice, sides=6)


def _enough(dice: int, wild: bool, needed: int) -> Share:
    return chance(lambda found: found >= needed, _matches(dice, wild))


def _weight(case: Keys, bid: int, held: int) -> Fraction:
    """How readily a claimant with this hand makes this bid."""
    bluff = Fraction(case.bluff_rate).limit_denominator(1_000_000)
    if case.model == "threshold":
        expected = case.claimant_dice * len(counting_faces(case.wild)) // 6
        return Fraction(1) if held >= expected else bluff
    with_hand = _enough(case.total_dice - case.claimant_dice, case.wild, bid - held)
    without = _enough(case.total_dice, case.wild, bid)
    return bluff + (1 - bluff) * with_hand.fraction / without.fraction


def _hands_that_bid(case: Keys, bid: int) -> dict[int, Fraction]:
    hands = _matches(case.claimant_dice, case.wild)
    return {held: rolls * _weight(case, bid, held) for held, rolls in hands.items()}


def bids(case: Keys) -> Answers:
    unseen = _matches(case.total_dice - case.my_dice, case.wild)
    return lambda bid: {
        "normal": chance(lambda found: case.my_matches + found >= bid, unseen),
        "spot_on": chance(lambda found: case.my_matches + found == bid, unseen),
    }


def unknown(case: Keys) -> Answers:
    return count_answers(_matches(case.unknown_dice, case.wild))


def posterior(case: Keys) -> Answers:
    return lambda bid, held: {
        "prior": chance(lambda found: found == held, _matches(case.claimant_dice, case.wild)),
        "posterior": chance(lambda found: found == held, _hands_that_bid(case, bid)),
        "weight": Share(_weight(case, bid, held), 1),
    }


def adjusted(case: Keys) -> Answers:
    rest = _matches(case.total_dice - case.my_dice - case.claimant_dice, case.wild)

    def answers(bid: int) -> dict[str, Share]:
        tables = {
            (case.my_matches, held, found): weight * rolls
            for held, weight in _hands_that_bid(case, bid).items()
            for found, rolls in rest.items()
        }
        return {"adjusted": chance(lambda matches: sum(matches) >= bid, tables)}

    return answers


def other_face(case: Keys) -> Answers:
    standing, raised = _CHANGES[case.change]
    hands = over_rolls(
        lambda roll: (_count(standing, roll), _count(raised, roll)),
        dice=case.claimant_dice,
        sides=6,
    )
    return count_answers({k: rolls for (held, k), rolls in hands.items() if held == case.held})
