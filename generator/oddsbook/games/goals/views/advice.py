"""A move in a game of points, in words."""

from collections.abc import Sequence

from oddsbook.odds.points.banking import BankChoice
from oddsbook.odds.points.sheets import SheetChoice
from oddsbook.views.words import dice_count

SOLITAIRE = "This is solitaire play for the best mean, not for beating an opponent."


def dice_words(faces: Sequence[str]) -> str:
    return (", " if any(" " in face for face in faces) else " ").join(faces)


def sheet_advice(choice: SheetChoice) -> str:
    if choice.box:
        return f"Fill {choice.box} with {choice.points}"
    return f"Keep {dice_words(choice.keep)}" if choice.keep else "Roll them all again"


def bank_advice(choice: BankChoice) -> str:
    then = (
        f"bank {choice.points:,}"
        if choice.then == "bank"
        else f"roll {dice_count(choice.dice_left)}"
    )
    # "Set aside 5" would read as five dice.
    verb = "Set aside the" if len(choice.set_aside) == 1 else "Set aside"
    return f"{verb} {dice_words(choice.set_aside)}, and {then}"
