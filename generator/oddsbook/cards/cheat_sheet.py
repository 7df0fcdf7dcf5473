"""A game's chief tables on one page: eight panels and a guide to them."""

from oddsbook.cards.elements import Box, Element, brand, element
from oddsbook.cards.guide import guide
from oddsbook.cards.panel import Part, even_line_key, fitted, panel
from oddsbook.cards.plan import CardPlan

# One layout serves both papers: it is as wide as A4 allows, and as tall as US Letter does.
SHEET = Box(0, 0, 192, 262)
_MASTHEAD, _HEADING, _EMBLEM = 12.0, 8.8, 7.6
_ACROSS = _DOWN = 3
_COLUMN_GAP, _ROW_GAP = 6.0, 4.0


def cheat_sheet(book_title: str, name: str, cards: list[CardPlan]) -> list[Element]:
    slots = _slots(SHEET.less(top=_MASTHEAD + _ROW_GAP))
    shown: list[Part] = []
    body, room = slots[0].less(top=_HEADING), slots[0].width - _EMBLEM - 1
    for card in cards:
        sides = filter(None, (card, card.reverse)) if card.on_cheat_sheet else ()
        parts = [part for side in sides for part in fitted(side, body, room, 8.5)]
        # A table is on the sheet whole or not at all.
        if len(shown) + len(parts) < len(slots):
            shown += parts

    elements = [
        element("masthead", Box(0, 0, SHEET.width, _MASTHEAD), title=name),
        brand(book_title, Box(0, 3.5, SHEET.width - 4, 5), room=SHEET.width / 2, align="right"),
    ]
    for (card, subject, _), slot in zip(shown, slots, strict=False):
        corner = Box(slot.right - _EMBLEM, slot.y + 0.2, _EMBLEM, _EMBLEM)
        elements += [
            element("panel-heading", slot, title=card.view.title, subject=subject),
            element("emblem", corner, emblem=card.emblem),
            *panel(card, slot.less(top=_HEADING)),
        ]
    # The guide takes the next slot, and any below it.
    slot = slots[len(shown)]
    slot = Box(slot.x, slot.y, slot.width, SHEET.bottom - slot.y)
    assumptions = dict.fromkeys(line for part in shown for line in part.card.view.assumptions)
    elements += guide(shown[0].card, tuple(assumptions), slot)
    return elements + even_line_key(Box(slot.x, slot.y, slot.width, 4.6))


def _slots(area: Box) -> list[Box]:
    width = (area.width + _COLUMN_GAP) / _ACROSS - _COLUMN_GAP
    height = (area.height + _ROW_GAP) / _DOWN - _ROW_GAP
    return [
        Box(column * (width + _COLUMN_GAP), area.y + row * (height + _ROW_GAP), width, height)
        for row in range(_DOWN)
        for column in range(_ACROSS)
    ]
