"""A want of dice, in words."""

from typing import assert_never

from oddsbook.language.names import listed
from oddsbook.language.wants import Alike, Amount, Count, InARow, Total, Want
from oddsbook.odds.dice.die import Die


def dice_wanted(die: Die, want: Want) -> str:
    match want:
        case Count():
            return _count_wanted(die, want)
        case Alike(sizes=(size,)):
            return f"at least {size} alike"
        case Alike():
            return f"at least {listed(want.sizes)} alike, on different faces"
        case InARow():
            return f"at least {want.length} numbers in a row"
        case Total():
            return f"a total of {want.amount}"
        case _:
            assert_never(want)


def _count_wanted(die: Die, want: Count) -> str:
    names, counts = want.names.split("|"), die.counts_toward(want)
    if counts != dict.fromkeys(names, 1):
        faces = [f"{count} for “{face}”" for face, count in counts.items()]
        return f"{want.amount} {listed(names, 'or')} (counting {listed(faces)})"
    dice = "die" if str(want.amount).split()[-1] == "1" else "dice"
    amount = "no" if want.amount.most == 0 else "a" if want.amount == Amount(1) else want.amount
    return f"{amount} {dice} showing {listed(names, 'or')}"
