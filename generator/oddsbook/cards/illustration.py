"""A roll or a hand, drawn on the back of a card to show what the front counts."""

from oddsbook.cards.blocks import Block, Box, block, paragraph
from oddsbook.views.card_set import Card

# A shape, the figure on it, and whether it is "counted", "wild" or "idle".
Piece = tuple[str, int | None, str]

_HEIGHT = 7.0
_IDLE: Piece = ("card", None, "idle")
_WANTED: Piece = ("card", None, "counted")
_TWO_IN_HAND = [_IDLE, _WANTED, _IDLE, _IDLE, _WANTED]


def illustration(card: Card, box: Box) -> list[Block]:
    pieces, words = _scene(card)
    if not pieces:
        return []
    return [
        block("pieces", Box(box.x, box.y, box.width, _HEIGHT), pieces=pieces),
        paragraph(box.less(top=_HEIGHT + 0.7), words),
    ]


def _scene(card: Card) -> tuple[list[Piece], str]:
    topic = card.view.topic
    if card.die and card.view.game == "liars":
        wilds = card.die[1]
        words = "three 3s, counting the wild 1" if wilds else "two 3s; the 1 is not wild"
        return _roll((1, 3, 3, 5, 6), 6, wilds, 3), f"This hand has {words}."
    if card.die:
        return _dice_scene(*card.die, named=topic.startswith("dice-named"))
    if topic == "liars-perudo-ones":
        return _roll((1, 1, 1), 6, 1, 1), "Three 1s may follow five or six 4s."
    if topic == "dominion-first-hands":
        return [*_treasures(1, 1, 1), _IDLE, _IDLE], "Two Estates: $3 now, $4 next turn."
    if topic == "dominion-table":
        return _coins(2, 5), "$2 and then $5 is a 5/2 start too."
    if topic == "dominion-second-shuffle":
        return _TWO_IN_HAND, "Both buys in one hand: a collision."
    if topic == "dominion-openings":
        return _coins(4, 6), "$4 and then $6 counts for $5 and for $6, but not for $5 twice."
    if topic.startswith("dominion-money"):
        return [*_treasures(3, 2, 1, 1), _IDLE], "Gold, Silver and two Coppers: $7."
    return _TWO_IN_HAND, "Two copies count as at least one."


def _treasures(*values: int) -> list[Piece]:
    return [("coin-card", value, "counted") for value in values]


def _coins(*values: int) -> list[Piece]:
    return [("coin", value, "counted") for value in values]


def _dice_scene(sides: int, wilds: int, *, named: bool) -> tuple[list[Piece], str]:
    if sides - wilds < 3 or sides > 99:
        return [], ""
    common, rare = sides - 1, sides
    faces = (1 if wilds else sides - 2, sides - 2, common, common, common, rare)
    joined = ", with the wild 1" if wilds else ""
    if named:
        words = f"Named {rare}s: {'two' if wilds else 'one'}{joined}."
    else:
        words = f"Best set: {'four' if wilds else 'three'} {common}s{joined}."
    return _roll(faces, sides, wilds, rare if named else common), words


def _roll(faces: tuple[int, ...], sides: int, wilds: int, counted: int) -> list[Piece]:
    return [
        (f"d{sides}", face, "wild" if face <= wilds else "counted" if face == counted else "idle")
        for face in faces
    ]
