"""Say a roll in words, so that its writer can see how it was read."""

from typing import assert_never

from oddsbook.language.names import listed
from oddsbook.language.notation.sentences import WORDS
from oddsbook.language.notation.tree import (
    Beats,
    Dice,
    Faces,
    Group,
    Node,
    Number,
    Operation,
    is_comparison,
)

_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2}


def reading(roll: Node) -> str:
    """Say a whole roll as a sentence. That of a comparison asks for its chance."""
    words = WORDS["chance"].format(_words(roll)) if is_comparison(roll) else _words(roll)
    return f"{words[0].upper()}{words[1:]}."


def faces_words(faces: Faces) -> str:
    return WORDS[f"faces {faces.sign}"].format(faces.number)


def _words(node: Node) -> str:
    match node:
        case Number():
            return str(node.value)
        case Dice() | Group() if node.successes:
            return WORDS["cs"].format(_pool(node), faces_words(node.successes))
        case Dice(count=1):
            return _pool(node)
        case Dice() | Group():
            return WORDS["total"].format(_pool(node))
        case Beats():
            return WORDS["beats"].format(_pool(node.first), _pool(node.second))
        case Operation(sign="max" | "min"):
            return WORDS[node.sign].format(listed([_item(each, 3) for each in node.items]))
        case Operation():
            binding = _BINDING.get(node.sign, 0)
            left, right = _item(node.items[0], binding), _item(node.items[1], binding + 1)
            return WORDS[node.sign].format(left, right)
        case _:
            assert_never(node)


def _item(node: Node, binding: int) -> str:
    """Say a part of a larger roll, in brackets unless it binds at least so tightly."""
    if is_comparison(node):
        return f"({WORDS['if'].format(_words(node))})"
    if isinstance(node, Operation) and _BINDING.get(node.sign, 0) < binding:
        return f"({_words(node)})"
    return _words(node)


def _pool(pool: Dice | Group) -> str:
    modifiers = []
    if isinstance(pool, Group):
        name = f"[{listed([_item(each, 3) for each in pool.items])}]"
    else:
        name = f"one {pool.name}" if pool.count == 1 else f"{pool.count}{pool.name}"
        if pool.reroll:
            words = WORDS["ro" if pool.rerolls_once else "rr"]
            modifiers.append(words.format(faces_words(pool.reroll)))
        if pool.explode:
            words = WORDS["!!" if pool.compounds else "!"]
            modifiers.append(words.format(faces_words(pool.explode)))
    if pool.keep:
        modifiers.append(WORDS[pool.keep.how].format(pool.keep.number))
    return f"{name} ({', '.join(modifiers)})" if modifiers else name
