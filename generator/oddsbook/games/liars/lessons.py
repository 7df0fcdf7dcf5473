"""The whole-game rule in words, worked through on one hand, for the card and for its page."""

from oddsbook.games.liars.words import bid_words, face_name
from oddsbook.odds.liars.by_heart import card_move, card_opening, margins
from oddsbook.odds.liars.rules import STAR, Bid, Rules
from oddsbook.views.lesson import Lesson, LessonStep

EXAMPLE_UNSEEN = 10
_TOTAL, _FACE = EXAMPLE_UNSEEN + 5, 3
_TERMS = (
    "Matches",
    "Unseen",
    "Call liar",
    "Gap",
    "Open",
    "Raise",
    "best face",
    "On 1s",
    "On stars",
)
# The least raise on another face after a bid of wild ones.
_AFTER_ONES = {"perudo": "double their count + 1", "bluff": "double their count"}


def example_hand(rules: Rules) -> tuple[int, ...]:
    return (rules.ones, _FACE, _FACE, *rules.faces[-2:])


def ones_name(rules: Rules) -> str:
    return f"{face_name(rules.ones)}s"


def when_they_bid(rules: Rules) -> Lesson:
    hand, ones = example_hand(rules), ones_name(rules)
    matches, unseen = rules.matches(hand, _FACE), _TOTAL - len(hand)
    call = margins(unseen, rules.ones_wild).call
    theirs = Bid(matches + call // 3, _FACE)
    mine = card_move(rules, hand, _TOTAL, theirs) or theirs
    best = f"your most common, but not {ones}" if rules.ones_wild else "your most common"
    way_out = f"try {ones}, or call" if rules.name in _AFTER_ONES else "call"
    return Lesson(
        dice=tuple((_drawn(die), _state(rules, die)) for die in hand),
        situation=(f"{_TOTAL} dice in play.", f"They bid {bid_words(theirs.quantity, _FACE)}."),
        steps=(
            LessonStep(
                f"Matches: your dice of their face{f', and {ones}' if rules.ones_wild else ''}.",
                str(matches),
            ),
            LessonStep("Unseen: everyone else’s dice.", f"{unseen}: Gap +{call}"),
            LessonStep(
                "Call liar if they bid Matches + Gap, or more.",
                f"{theirs.quantity} is under {matches} + {call}, so go on",
            ),
            LessonStep(
                f"Raise on your best face: {best} (tie: the higher). If it is above their "
                "face, bid their count; if not, their count + 1.",
                _capital(mine),
            ),
            LessonStep(f"If your raise can’t be true, {way_out}.", ""),
        ),
        stressed=_TERMS,
    )


def when_you_open(rules: Rules) -> Lesson:
    hand, ones = example_hand(rules), ones_name(rules)
    opening = card_opening(rules, hand, _TOTAL)
    matches = rules.matches(hand, opening.face)
    and_ones = f" and your {ones}" if rules.ones_wild else ""
    steps = [
        LessonStep(
            f"To open: count your best face{and_ones}, and add Open.",
            f"{matches} + {opening.quantity - matches}: {_capital(opening).lower()}",
        )
    ]
    if rules.ones_wild:
        raised = _AFTER_ONES.get(rules.name, "their count")
        rule = (
            f"If they bid {ones}: call liar at your {ones} + On {ones}, or more. "
            f"Else bid {raised}, on your best face."
        )
        steps.append(LessonStep(rule, ""))
    else:
        steps.append(LessonStep("In palifico, raise only on their face.", ""))
    return Lesson(steps=tuple(steps), stressed=_TERMS, in_order=False)


def _drawn(die: int) -> int | str:
    return "star" if die == STAR else die


def _state(rules: Rules, die: int) -> str:
    if die == _FACE:
        return "counted"
    return "wild" if rules.matches((die,), _FACE) else "idle"


def _capital(bid: Bid) -> str:
    return bid_words(bid.quantity, bid.face).capitalize()
