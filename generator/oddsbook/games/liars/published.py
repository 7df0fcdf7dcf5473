"""The values of endgames that are in circulation."""

from collections.abc import Iterator
from fractions import Fraction

from oddsbook.tables.store import Store
from oddsbook.views.percent import fixed
from oddsbook.views.published import Candidate

# The opener's chance, by the rules, the opener's dice and the other's.
VALUES = {
    ("common", 1, 1): Fraction(160, 327),
    ("common", 1, 2): Fraction(49, 108),
    ("common", 2, 1): Fraction(17, 27),
    ("no-wilds", 1, 1): Fraction(4, 9),
    ("no-wilds", 1, 2): Fraction(59, 162),
}


def figures(store: Store) -> Iterator[Candidate]:
    for (rules, mine, theirs), value in VALUES.items():
        keys = {"rules": rules, "my_dice": mine, "their_dice": theirs, "opens": True}
        wilds = "ones wild" if rules == "common" else "no wilds"
        least = store.chance("liars_endgames", "at_least", **keys)
        yield f"{mine} against {theirs}, {wilds}: {value}", f"{fixed(100 * value, 1)}%", least
