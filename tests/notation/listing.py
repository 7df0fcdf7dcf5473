"""The odds of a roll by listing every way that its dice can fall, one die at a time."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

from oddsbook.language.notation.tree import COMPARISONS, Beats, Group, Number, Operation

OPERATIONS = {
    **COMPARISONS,
    "+": int.__add__,
    "-": int.__sub__,
    "*": int.__mul__,
    "/": int.__floordiv__,
    "max": lambda *items: max(items),
    "min": lambda *items: min(items),
}


def every(chances, outcome):
    found = Counter()
    for cases in product(*(each.items() for each in chances)):
        found[outcome(*(value for value, _ in cases))] += prod(chance for _, chance in cases)
    return found


def one_die(dice):
    faces = dice.faces
    if dice.reroll and not dice.rerolls_once:
        faces = [face for face in faces if not dice.reroll.has(face)]
    plain = {face: Fraction(count, len(faces)) for face, count in Counter(faces).items()}
    if dice.reroll and dice.rerolls_once:
        return every(
            [plain, plain], lambda first, second: second if dice.reroll.has(first) else first
        )
    return plain


def chain(dice, depth):
    """The dice that one die becomes. Chains that go deeper are left out, with their chance."""
    found = Counter()
    for face, chance in one_die(dice).items():
        if not (dice.explode and dice.explode.has(face)):
            found[face,] += chance
        elif depth:
            for rest, more in chain(dice, depth - 1).items():
                found[(face + rest[0],) if dice.compounds else tuple(sorted((face, *rest)))] += (
                    chance * more
                )
    return found


def pools(node, depth):
    """Each set of kept dice, highest first."""
    if isinstance(node, Group):
        chains = [every([listed(item, depth)], lambda total: (total,)) for item in node.items]
    else:
        chains = [chain(node, depth)] * node.count

    def kept(*rolled):
        dice = sorted(sum(rolled, ()), reverse=True)
        if not node.keep:
            return tuple(dice)
        how, n = node.keep
        return tuple(
            {"kh": dice[:n], "kl": dice[-n:], "dh": dice[n:], "dl": dice[: len(dice) - n]}[how]
        )

    return every(chains, kept)


def listed(node, depth=0):
    if isinstance(node, Number):
        return {node.value: Fraction(1)}
    if isinstance(node, Operation):
        items = [listed(item, depth) for item in node.items]
        return every(items, lambda *values: int(OPERATIONS[node.sign](*values)))
    if isinstance(node, Beats):
        both = [pools(node.first, depth), pools(node.second, depth)]
        return every(both, lambda first, second: sum(map(int.__gt__, first, second)))
    worth = node.successes.has if node.successes else int
    return every([pools(node, depth)], lambda dice: sum(map(worth, dice)))
