"""A roll or a hand, drawn on the back of a card to show what the front counts."""

from oddsbook.cards.blocks import SMALL, Block, Box, block, text
from oddsbook.cards.typeface import wrapped
from oddsbook.views.card_set import Card

# A shape, the figure on it, and whether it is "counted", "wild" or "idle".
Piece = tuple[str, int | None, str]

_HEIGHT = 7.0


def illustration(card: Card, box: Box) -> list[Block]:
    pieces, words = _scene(card)
    if not pieces:
        return []
    return [
        block("pieces", Box(box.x, box.y, box.width, _HEIGHT), pieces=pieces),
        text(box.less(top=_HEIGHT + 0.9), wrapped(words, box.width, SMALL)),
    ]


def _scene(card: Card) -> tuple[list[Piece], str]:
    topic = card.view.topic
    if card.die and card.view.game == "liars":
        wilds = card.die[1]
        words = "three, with the wild 1" if wilds else "two: the 1 does not count"
        return _roll((1, 3, 3, 5, 6), 6, wilds, 3), f"On a bid of 3s, you have {words}."
    if card.die:
        return _dice_scene(*card.die, named=topic.startswith("dice-named"))
    if topic == "liars-perudo-ones":
        return _roll((1, 1, 1), 6, 1, 1), "Three 1s may follow five or six of any face."
    if topic == "dominion-first-hands":
        hand: list[Piece] = [*[("coin-card", 1, "counted")] * 3, *[("card", None, "idle")] * 2]
        return hand, "Two Estates now: $3, and $4 next turn."
    if topic.startswith("dominion-money"):
        treasures: list[Piece] = [("coin-card", coins, "counted") for coins in (3, 2, 1, 1)]
        return [*treasures, ("card", None, "idle")], "A Gold, a Silver and two Coppers make $7."
    if card.view.game == "draws" or topic == "dominion-finding":
        states = ("idle", "counted", "idle", "idle", "counted")
        hand = [("card", None, state) for state in states]
        return hand, "Two copies drawn count as at least 1, and as at least 2."
    return [], ""


def _dice_scene(sides: int, wilds: int, *, named: bool) -> tuple[list[Piece], str]:
    if sides - wilds < 3 or sides > 99:
        return [], ""
    common, rare = sides - 1, sides
    faces = (1 if wilds else sides - 2, sides - 2, common, common, common, rare)
    joined = ", with the wild 1" if wilds else ""
    if named:
        words = f"Named {rare}s: {'two' if wilds else 'one'}{joined}."
    else:
        words = f"The best set is {'four' if wilds else 'three'} {common}s{joined}."
    return _roll(faces, sides, wilds, rare if named else common), words


def _roll(faces: tuple[int, ...], sides: int, wilds: int, counted: int) -> list[Piece]:
    return [
        (f"d{sides}", face, "wild" if face <= wilds else "counted" if face == counted else "idle")
        for face in faces
    ]
