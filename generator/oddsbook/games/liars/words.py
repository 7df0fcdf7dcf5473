"""Bids and moves, as a sentence says them."""

from oddsbook.odds.liars.by_heart import lacking, margins, need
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
    """Say in a sentence why the whole-game card makes this move."""
    rules, hand, bid = RULES[position.rules], position.hand, position.bid
    if bid is None:
        held = rules.matches(hand, move.face) if move else 0
        return f"You hold {held} of those, and the rest are likely."
    unseen, short = position.unknown_dice, lacking(rules, hand, bid)
    theirs = f"Their bid needs {short} of the {dice_count(unseen)} unseen"
    if short > unseen:
        return "Your dice rule their bid out."
    if need(rules, hand, bid) >= margins(unseen, rules.ones_wild).call:
        return f"{theirs}. That is too many."
    if move is None:
        return f"{theirs}, and every raise needs too many."
    return f"{theirs}: too few to call." if short > 0 else "Your own dice make their bid true."
