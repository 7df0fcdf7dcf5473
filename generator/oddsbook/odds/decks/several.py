"""Drawing several wanted cards at once: the multivariate hypergeometric distribution."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from oddsbook import limits
from oddsbook.errors import BadInput, require_between, require_items
from oddsbook.odds.polynomials import Packing

# The copies, and the least and most wanted.
_Group = tuple[int, int, int]


def draw_all(*, deck: int, drawn: int, wants: Sequence[Sequence[int]]) -> Fraction:
    """The chance of meeting every want: (copies in the deck, least wanted), and perhaps a most.

    No two wants share a card.

    >>> draw_all(deck=40, drawn=5, wants=[(3, 1), (3, 1)])
    Fraction(10745, 109668)
    """
    deck = require_between("deck", deck, 0, limits.DECK)
    drawn = require_between("drawn", drawn, 0, deck, f"the deck has {deck} cards")
    groups = [_checked(want, deck) for want in require_items("wants", wants)]
    require_between("the number of wants", len(groups), 0, limits.WANTS)
    wanted = sum(copies for copies, _, _ in groups)
    if wanted > deck:
        raise BadInput(f"The wants cover {wanted} cards; the deck has only {deck}.")

    spare = drawn - sum(least for _, least, _ in groups)
    if spare < 0 or any(least > min(copies, most) for copies, least, most in groups):
        return Fraction(0)
    groups.append((deck - wanted, 0, deck))
    left, right = (_ways(half, spare) for half in _halves(groups))
    hands = sum(ways * right[spare - k] for k, ways in enumerate(left) if spare - k < len(right))
    return Fraction(hands, comb(deck, drawn))


def _checked(want: object, deck: int) -> _Group:
    pair = require_items("a want", want)
    if len(pair) not in (2, 3):
        raise BadInput(f"A want is {want!r}; it must be the copies, the least and perhaps a most.")
    copies = require_between("copies", pair[0], 0, deck, f"the deck has {deck} cards")
    least = require_between("least wanted", pair[1], 0, limits.DECK)
    return copies, least, require_between("most wanted", (*pair, limits.DECK)[2], 0, limits.DECK)


def _ways(groups: Sequence[_Group], spare: int) -> list[int]:
    """Item k is the ways to draw what the groups want and k more of their cards, up to `spare`."""
    if len(groups) > 1:
        left, right = (_ways(half, spare) for half in _halves(groups))
        return _product(left, right, terms=spare + 1)
    copies, least, most = groups[0] if groups else (0, 0, 0)
    ways = [comb(copies, least)]
    for taken in range(least, min(copies, most, least + spare)):
        ways.append(ways[-1] * (copies - taken) // (taken + 1))
    return ways


def _halves(groups: Sequence[_Group]) -> tuple[list[_Group], list[_Group]]:
    """Two parts with about as many cards each, which keeps the products small."""
    halves: tuple[list[_Group], list[_Group]] = ([], [])
    for group in sorted(groups, reverse=True):
        min(halves, key=lambda half: (sum(each[0] for each in half), len(half))).append(group)
    return halves


def _product(left: list[int], right: list[int], *, terms: int) -> list[int]:
    """Multiply two polynomials, and keep the first `terms` coefficients."""
    terms = min(terms, len(left) + len(right) - 1)
    packing = Packing(max(left) * max(right) * min(len(left), len(right)), terms)
    return packing.unpack(packing.product(packing.pack(left), packing.pack(right)))
