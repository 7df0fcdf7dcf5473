"""A game's chief tables on one page: eight panels and a guide to them."""

from oddsbook.cards.blocks import Block, Box, block
from oddsbook.cards.faces import guide
from oddsbook.cards.panel import fitted, panel, subject_line
from oddsbook.cards.paper import PAPER
from oddsbook.views.card_set import Card

_MARGIN, _MASTHEAD, _GAP, _HEADING = 9.0, 12.0, 4.0, 8.8
_ACROSS = _DOWN = 3


def cheat_sheet(name: str, cards: list[Card], paper: str) -> list[Block]:
    page = PAPER[paper]
    inside = Box(_MARGIN, _MARGIN, page.width - 2 * _MARGIN, page.height - 2 * _MARGIN)
    *slots, last = _slots(inside.less(top=_MASTHEAD + 3))
    shown: list[tuple[Card, str]] = []
    for card in cards:
        parts = fitted(card, slots[0].less(top=_HEADING))
        # A table is on the sheet whole or not at all.
        if card.on_cheat_sheet and len(shown) + len(parts) <= len(slots):
            shown += parts

    masthead = Box(inside.x, inside.y, inside.width, _MASTHEAD)
    blocks = [block("masthead", masthead, title=name)]
    for (card, part), slot in zip(shown, slots, strict=False):
        subject = subject_line(card, part, slot.width, 8.5)
        blocks.append(block("panel-heading", slot, title=card.view.title, subject=subject))
        blocks += panel(card, slot.less(top=_HEADING))
    # The guide takes the next slot, and any below it.
    slot = [*slots, last][len(shown)]
    slot = Box(slot.x, slot.y, slot.width, last.bottom - slot.y)
    assumptions = dict.fromkeys(line for card, _ in shown for line in card.view.assumptions)
    blocks.append(block("subheading", slot, title="How to read the first table", size=11))
    return blocks + guide(shown[0][0], tuple(assumptions), slot.less(top=5.5))


def _slots(area: Box) -> list[Box]:
    width = (area.width - (_ACROSS - 1) * 1.5 * _GAP) / _ACROSS
    height = (area.height - (_DOWN - 1) * _GAP) / _DOWN
    return [
        Box(area.x + column * (width + 1.5 * _GAP), area.y + row * (height + _GAP), width, height)
        for row in range(_DOWN)
        for column in range(_ACROSS)
    ]
