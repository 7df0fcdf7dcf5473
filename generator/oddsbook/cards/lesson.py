"""Lay out a lesson on a card: its dice, and then each step with its example at the right."""

from oddsbook.cards.elements import LINE, SMALL, Box, Element, element, text
from oddsbook.cards.typeface import BOLD, SEMIBOLD, width, wrapped
from oddsbook.views.lesson import Lesson

_DIE, _DIE_PITCH = 4.8, 1.2
_NUMBER, _GAP = 2.6, 0.55
# Bold words are wider than they were measured.
_BOLD_ROOM = 1.0


def lesson_elements(lesson: Lesson, box: Box) -> list[Element]:
    elements: list[Element] = []
    if lesson.dice:
        pieces = [_piece(face, state) for face, state in lesson.dice]
        beside = box.less(left=_DIE * _DIE_PITCH * len(pieces) + 0.6)
        lines = list(lesson.situation)
        height = max(_DIE, LINE * len(lines))
        row = Box(box.x, box.y + (height - _DIE) / 2, box.width, _DIE)
        elements.append(element("pieces", row, pieces=pieces))
        elements.append(text(beside, lines, weight=SEMIBOLD, tone="accent", align="right"))
        box = box.less(top=height + _GAP)
    for number, (rule, example) in enumerate(lesson.steps, 1):
        body = box.less(left=_NUMBER)
        lines = wrapped(rule, body.width - _BOLD_ROOM, SMALL)
        used = width(lines[-1], SMALL) + 2 * _BOLD_ROOM + width(example, SMALL, SEMIBOLD)
        # The example ends the rule's last line, or else takes the next.
        above = len(lines) - 1 if used <= body.width or not example else len(lines)
        elements.append(text(box, [str(number) if lesson.in_order else "•"], weight=BOLD))
        elements.append(text(body, lines) | {"stressed": lesson.stressed or None})
        if example:
            place = body.less(top=LINE * above)
            elements.append(text(place, [example], weight=SEMIBOLD, tone="accent", align="right"))
        box = box.less(top=LINE * (above + 1) + _GAP)
    return elements


def _piece(face: int | str, state: str) -> tuple[str, int | None, str]:
    return ("d6", face, state) if isinstance(face, int) else ("d6-star", None, state)
