"""Bids and moves, as a sentence says them."""

from oddsbook.odds.liars.by_heart import margins
from oddsbook.odds.liars.moves import Position
from oddsbook.odds.liars.rules import RULES, STAR, Bid
from oddsbook.views.words import dice_count, so_many


def face_name(face: int) -> str:
    return "star" if face == STAR else str(face)


def bid_words(quantity: int, face: int) -> str:
    return so_many(quantity, face_name(face))


def move_words(move: Bid | None) -> str:
    """A raise, or the call for None."""
    return f"bid {bid_words(move.quantity, move.face)}" if move else "call liar"


def card_reason(position: Position, move: Bid | None) -> str:
    """Why the whole-game card makes this move, in a sentence."""
    rules, bid, unseen = RULES[position.rules], position.bid, position.unknown_dice
    if bid is None:
        held = rules.matches(position.hand, move.face) if move else 0
        return f"You hold {held} of those, and the rest are likely."
    needed = bid.quantity - rules.matches(position.hand, bid.face)
    theirs = f"Their bid needs {needed} of the {dice_count(unseen)} unseen"
    if needed > unseen:
        return "Your dice rule their bid out."
    if needed >= margins(unseen, rules.is_wild(bid.face)).call:
        return f"{theirs}. That is too many."
    if move is None:
        return "Your dice rule out every raise."
    return f"{theirs}: too few to call." if needed > 0 else "Your own dice make their bid true."
