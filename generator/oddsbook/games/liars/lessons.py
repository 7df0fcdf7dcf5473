"""The whole-game rule in words, worked through on one hand, for the card and for its page."""

from oddsbook.games.liars.words import bid_words, face_name
from oddsbook.odds.liars.by_heart import card_opening, least_raise, margins, need
from oddsbook.odds.liars.rules import STAR, Bid, Rules
from oddsbook.views.lesson import Lesson, LessonStep

EXAMPLE_UNSEEN = 10
_TOTAL, _FACE = EXAMPLE_UNSEEN + 5, 3
_TERMS = ("Unseen", "Need", "Call liar", "Gap", "Open", "Raise", "best face", "Best face")
# How a bid changes to the wild face and back, where that face ranks higher than its count.
_CHANGES = {
    "perudo": "Raising to 1s: half their count, rounded up. From 1s: double their count, + 1.",
    "bluff": "Raising to stars: half their count, rounded down, + 1. From stars: double it.",
}


def example_hand(rules: Rules) -> tuple[int, ...]:
    return (rules.ones, _FACE, _FACE, *rules.faces[-2:])


def when_they_bid(rules: Rules) -> Lesson:
    """Word the rule for a player who must call or raise."""
    hand, ones = example_hand(rules), _ones(rules)
    matches, gap = rules.matches(hand, _FACE), margins(EXAMPLE_UNSEEN, rules.ones_wild).call
    theirs = Bid(matches + gap // 3, _FACE)
    mine, their_need = least_raise(rules, hand, theirs), need(rules, hand, theirs)
    counting = "Need: the bid less your dice of its face"
    if rules.ones_wild:
        counting = (
            f"Need: the bid less your dice that count for it. For a bid on {ones}: twice that, "
            "minus 1"
        )
    last = "If your raise can’t be true, call."
    if rules.converts_ones:
        last = "If that Need is over Gap, or can’t be met, call."
    return Lesson(
        dice=tuple((_drawn(die), _state(rules, die)) for die in hand),
        situation=(f"{_TOTAL} dice in play.", f"They bid {bid_words(theirs.quantity, _FACE)}."),
        steps=(
            LessonStep("Unseen: others’ dice. Find Gap.", f"{EXAMPLE_UNSEEN}: Gap {gap}"),
            LessonStep(f"{counting}.", f"{theirs.quantity} − {matches} = {their_need}"),
            LessonStep("Call liar if Need is Gap or more.", f"{their_need} < {gap}"),
            LessonStep(_raising(rules), bid_words(mine.quantity, mine.face).capitalize()),
            LessonStep(last, ""),
        ),
        stressed=_TERMS,
    )


def when_you_open(rules: Rules) -> Lesson:
    """Word the rule for the first bid, and add what is particular to the rule set."""
    hand = example_hand(rules)
    opening = card_opening(rules, hand, _TOTAL)
    matches = rules.matches(hand, opening.face)
    and_ones = f" and your {_ones(rules)}" if rules.ones_wild else ""
    bid = bid_words(opening.quantity, opening.face)
    steps = [
        LessonStep(f"Best face: {_best_face(rules)}.", f"{opening.face}s"),
        LessonStep(
            f"Count those{and_ones}, and add Open. Bid at least one.",
            f"{matches} + {opening.quantity - matches}: {bid}",
        ),
    ]
    if rules.converts_ones:
        steps.append(LessonStep(_CHANGES[rules.name], ""))
    if rules.face_locked:
        steps.append(LessonStep("Nothing is wild, and your face holds for the whole round.", ""))
    return Lesson(steps=tuple(steps), stressed=_TERMS, in_order=False)


def _raising(rules: Rules) -> str:
    ones = _ones(rules)
    if rules.face_locked:
        return "Raise by one, on their face. Palifico allows no other."
    if rules.converts_ones:
        return (
            f"Raise: find the Need of the least raise on your best face (most common, not {ones}; "
            f"tie: the higher), and on {ones}. Bid the lower. "
            f"On a tie, bid {ones} only if they did."
        )
    return (
        f"Raise on your best face: {_best_face(rules)}. If it is above their face, bid their "
        "count; if not, their count + 1."
    )


def _best_face(rules: Rules) -> str:
    but_ones = f", but not {_ones(rules)}" if rules.ones_wild else ""
    return f"your most common{but_ones} (tie: the higher)"


def _ones(rules: Rules) -> str:
    return f"{face_name(rules.ones)}s"


def _drawn(die: int) -> int | str:
    return "star" if die == STAR else die


def _state(rules: Rules, die: int) -> str:
    if die == _FACE:
        return "counted"
    return "wild" if rules.matches((die,), _FACE) else "idle"
