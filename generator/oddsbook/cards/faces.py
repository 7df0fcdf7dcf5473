"""The front and the back of a card."""

from dataclasses import replace

from oddsbook.cards.blocks import LINE, SMALL, Block, Box, block, text
from oddsbook.cards.grid import table
from oddsbook.cards.illustration import illustration
from oddsbook.cards.panel import panel, subject_line
from oddsbook.cards.paper import CARD, SAFE
from oddsbook.cards.typeface import BOLD, SEMIBOLD, shortened, wrapped
from oddsbook.views.card_set import Card
from oddsbook.views.view import View

_INSIDE = Box(SAFE, SAFE, CARD.width - 2 * SAFE, CARD.height - 2 * SAFE)
_BAND, _EMBLEM = 14.2, 9.0
_FOOT = _INSIDE.less(top=_INSIDE.height - 2.9)
BODY = _INSIDE.less(top=_BAND + 1.2 - SAFE, bottom=_FOOT.height + 0.7)
_BACK_BAND = 8.6
_BULLET = 2.4


def front(card: Card, part: str, number: str) -> list[Block]:
    heading = Box(SAFE, SAFE, _INSIDE.width - _EMBLEM - 1, _EMBLEM)
    subject = subject_line(card, part, heading.width, 9)
    body = panel(card, BODY)
    blocks = [
        block("band", Box(0, 0, CARD.width, _BAND), edge="top"),
        block("headline", heading, title=card.view.title, subject=subject, sizes=(13.5, 9)),
        block("emblem", Box(_INSIDE.right - _EMBLEM, SAFE, _EMBLEM, _EMBLEM), emblem=card.emblem),
        *body,
        text(_FOOT, [number], pitch=_FOOT.height, tone="muted"),
    ]
    if any(each.get("even_line") for each in body):
        blocks.append(block("key", _FOOT))
    return blocks


def back(card: Card, number: str) -> list[Block]:
    foot = Box(SAFE, _INSIDE.bottom - 3.6, _INSIDE.width, 3.6)
    name = shortened(f"{card.view.title} {card.subject}", _INSIDE.width, SMALL, SEMIBOLD)
    body = _INSIDE.less(top=9.6, bottom=_BACK_BAND + 1 - SAFE)
    return [
        block("subheading", _INSIDE, title="How to read it", size=12),
        text(_INSIDE.less(top=4.9), [name], weight=SEMIBOLD, tone="muted"),
        *guide(card, card.view.assumptions, body),
        block("band", Box(0, CARD.height - _BACK_BAND, CARD.width, _BACK_BAND), edge="bottom"),
        block("brand", foot, tone="on-band"),
        text(foot, [number], pitch=foot.height, weight=SEMIBOLD, tone="on-band", align="right"),
    ]


def guide(card: Card, assumptions: tuple[str, ...], box: Box) -> list[Block]:
    """A worked example and the assumptions, with as many of the pictures as there is room for."""
    for with_excerpt, with_illustration in ((True, True), (True, False), (False, False)):
        sections = [
            _example(card.view, box, with_excerpt),
            illustration(card, box) if with_illustration else [],
            _assumptions(assumptions, box),
        ]
        sections = [section for section in sections if section]
        heights = [max(each["y"] + each["height"] for each in part) - box.y for part in sections]
        gap = (box.height - sum(heights)) / len(sections)
        if gap >= 1:
            break
    blocks, drop = [], 0.0
    for section, height in zip(sections, heights, strict=True):
        blocks += [each | {"y": each["y"] + drop} for each in section]
        drop += height + min(gap * 1.3, 4)
    return blocks


def _example(view: View, box: Box, with_excerpt: bool) -> list[Block]:
    row, column = view.example()
    # Long names are cut here, so that the sentence always ends in its answer.
    label = view.rows[row]
    label = label._replace(words=shortened(label.words, 1.2 * box.width, SMALL))
    view = replace(view, rows=(*view.rows[:row], label, *view.rows[row + 1 :]))
    blocks = []
    if with_excerpt:
        rows, columns = _around(row, len(view.rows), 3), _around(column, len(view.columns), 5)
        if any(len(each.text) > 20 for each in view.rows):
            rows = range(row, row + 1)
        excerpt, ringed = view.part(rows, columns), (rows.index(row), columns.index(column))
        blocks = [table(excerpt, box, ringed=ringed, most_row=3.9)]
        box = box.less(top=blocks[0]["height"] + 1.4)
    sentence = wrapped(view.read_out(row, column), box.width, 8.5, SEMIBOLD)
    return [*blocks, text(box, sentence, size=8.5, pitch=3.4, weight=SEMIBOLD)]


def _assumptions(assumptions: tuple[str, ...], box: Box) -> list[Block]:
    blocks = [text(box, ["Assumptions"], weight=BOLD, tone="accent")]
    box = box.less(top=LINE + 0.3, left=_BULLET)
    for assumption in assumptions:
        blocks.append(text(box, wrapped(assumption, box.width, SMALL)) | {"bullet": _BULLET})
        box = box.less(top=blocks[-1]["height"] + 0.25)
    return blocks


def _around(at: int, count: int, most: int) -> range:
    first = max(0, min(at - most // 2, count - most))
    return range(count)[first : first + most]
