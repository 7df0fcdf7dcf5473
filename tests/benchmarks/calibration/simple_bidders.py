"""Two bidders who work out no probability: one follows a rule of thumb, one never looks."""

from random import Random

from oddsbook.odds.liars.rules import FACES, Bid
from tests.benchmarks.calibration.game import RULES, Hand, bids_above

BEST_FACE_SHARE = 0.8
OPENING_MARGIN = 2
BLIND_CALL_SHARE = 0.3
BLIND_CHOICES = 12


def best_face_bidder(hand: Hand, standing: Bid | None, total_dice: int, rng: Random) -> Bid | None:
    """Calls a bid above its estimate; otherwise raises by the least, mostly on its best face."""
    if standing and standing.quantity > _estimate(hand, standing.face, total_dice):
        return None
    faces = rng.sample(FACES[1:], k=len(FACES) - 1)  # Shuffled, so that a tie falls at random.
    if rng.random() < BEST_FACE_SHARE:
        face = max(faces, key=lambda face: RULES.matches(hand, face))
    else:
        face = faces[0]
    if standing is None:
        return Bid(max(1, _estimate(hand, face, total_dice) - OPENING_MARGIN), face)
    return next((bid for bid in bids_above(standing, total_dice) if bid.face == face), None)


def blind_bidder(hand: Hand, standing: Bid | None, total_dice: int, rng: Random) -> Bid | None:
    """Calls or raises at random, so that its bids say nothing of its hand."""
    raises = bids_above(standing, total_dice)[:BLIND_CHOICES]
    if not raises or (standing and rng.random() < BLIND_CALL_SHARE):
        return None
    return rng.choice(raises)


def _estimate(hand: Hand, face: int, total_dice: int) -> int:
    """My matches and a third of the other dice, or a sixth for a bid on ones."""
    unseen = total_dice - len(hand)
    return RULES.matches(hand, face) + round(unseen / (3 if RULES.is_wild(face) else 6))
