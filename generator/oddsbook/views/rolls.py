"""A want of dice, in words."""

from oddsbook.language.names import listed
from oddsbook.language.wants import Alike, Amount, Count, Total, Want
from oddsbook.odds.dice.die import Die


def dice_wanted(die: Die, want: Want) -> str:
    if isinstance(want, Count):
        names, counts = want.names.split("|"), die.counts_toward(want)
        if counts != dict.fromkeys(names, 1):
            faces = [f"{count} for “{face}”" for face, count in counts.items()]
            return f"{want.amount} {listed(names, 'or')} (counting {listed(faces)})"
        dice = "die" if str(want.amount).split()[-1] == "1" else "dice"
        amount = "no" if want.amount.most == 0 else "a" if want.amount == Amount(1) else want.amount
        return f"{amount} {dice} showing {listed(want.names.split('|'), 'or')}"
    if isinstance(want, Total):
        return f"a total of {want.amount}"
    if isinstance(want, Alike):
        return f"at least {listed(want.sizes)} alike" + ", on different faces" * (
            len(want.sizes) > 1
        )
    return f"at least {want.length} numbers in a row"
