"""Bids and moves, as a sentence says them."""

from oddsbook.odds.liars_rules import STAR, Bid
from oddsbook.views.words import so_many


def face_name(face: int) -> str:
    return "star" if face == STAR else str(face)


def bid_words(quantity: int, face: int) -> str:
    return so_many(quantity, face_name(face))


def move_words(move: Bid | None) -> str:
    """A raise, or the call for None."""
    return f"bid {bid_words(move.quantity, move.face)}" if move else "call liar"
