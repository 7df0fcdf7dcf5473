"""Read dice notation. `static/notation.js` in the dice game does the same, step for step.

roll    = sum, and perhaps a comparison with another sum
sum     = products, joined by + and -
product = operands, joined by * and /
operand = a number, dice, {rolls}, (roll), -operand, max(rolls), min(rolls), beats(pool, pool)
"""

import re
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase
from typing import NoReturn

from oddsbook import limits
from oddsbook.errors import require_type
from oddsbook.language.marking import Mistake
from oddsbook.language.notation.sentences import FAULTS, SUGGESTIONS
from oddsbook.language.notation.tree import (
    Beats,
    Dice,
    Faces,
    Group,
    Node,
    Number,
    Operation,
    Picking,
)
from oddsbook.language.notation.words import faces_words

# Each character becomes one character, so that places in the text stay as they were.
PLAIN = dict(zip(f"{ascii_uppercase}−–×÷\t\n\r\xa0", f"{ascii_lowercase}--*/    ", strict=True))
PATTERNS = {
    "comparison": "[>=]=|<=|=>|=<|[<>=≥≤]",
    "modifier": "!!?|d(?=[0-9])| *(?:r[or]?|k[hl]?|d[hl]|cs)(?=cs|[^a-z]|$)",
}
SIGNS = {"≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "==": "="}
# Modifiers come in this order, by their first letter.
STAGES = {"r": 0, "!": 1, "k": 2, "d": 2, "c": 3}


def parse_roll(text: str) -> Node:
    """Read a roll, or raise a `Mistake` that marks the place and suggests a way out.

    >>> parse_roll("4d6kh3").keep
    Picking(how='kh', number=3)
    """
    return _Parser(require_type("a roll", text, str)).whole()


class _Parser:
    def __init__(self, typed: str) -> None:
        self._typed, self._text = typed, typed.translate(str.maketrans(PLAIN))
        self._at = self._depth = 0
        # The dice that were read last, and where they ended.
        self._last_dice: tuple[Dice, int] | None = None

    def whole(self) -> Node:
        if len(self._text) > limits.ROLL_LENGTH:
            self._fail(limits.ROLL_LENGTH, "long", limits.ROLL_LENGTH)
        if not self._text.strip(" "):
            self._fail(0, "empty")
        roll = self._roll()
        if self._skip_spaces() < len(self._text):
            raise self._unexpected(after_operand=True)
        return roll

    def _roll(self) -> Node:
        left = self._sum()
        last, at = self._last_dice, self._skip_spaces()
        if not (sign := self._comparison()):
            return left
        is_tight = self._sees("-?[0-9]")
        right = self._sum()
        if last and last[1] == at and is_tight and isinstance(right, Number):
            self._refuse_doubtful_total(last[0], at, Faces(sign, right.value))
        self._skip_spaces()
        if self._sees(PATTERNS["comparison"]):
            self._fail(self._at, "chain")
        return Operation(at, sign, (left, right))

    def _refuse_doubtful_total(self, dice: Dice, at: int, target: Faces) -> None:
        """6d10>7 counts successes in some tools, and is a total in others."""
        kept = dice.keep.of(dice.count) if dice.keep else dice.count
        if kept > 1 and not dice.successes and target.number in dice.faces:
            written, (sign, number) = self._text[dice.at : at], target
            total, count = f"{written} {sign} {number}", f"{written}cs{sign}{number}"
            self._fail(at, "count_or_total", total, count)

    def _sum(self) -> Node:
        node = self._product()
        while sign := self._take(" *[-+](?!l\\b)").strip():
            node = Operation(self._at - 1, sign, (node, self._product()))
        return node

    def _product(self) -> Node:
        node = self._operand()
        while sign := self._take(" *[*/]").strip():
            node = Operation(self._at - 1, sign, (node, self._operand()))
        return node

    def _operand(self) -> Node:
        at = self._skip_spaces()
        if self._take("-"):
            self._go_deeper(at)
            node = self._operand()
            self._depth -= 1
            if isinstance(node, Number):
                return Number(-node.value)
            return Operation(at, "-", (Number(0), node))
        if self._take("[(]"):
            return self._items(at, ")", most=1)[0]
        if self._take("[{]"):
            group = Group(at, self._items(at, "}"))
            if len(group.items) == 1 and self._sees(" *[kdc]"):
                self._fail(at, "one_item")
            return self._with_modifiers(group)
        if name := self._take("(?:max|min|beats) *[(]").rstrip(" ("):
            items = self._items(at, ")")
            return self._beats(at, items) if name == "beats" else Operation(at, name, items)
        if self._sees("[0-9]*d(?![a-eg-z])"):
            return self._dice(at)
        if self._sees("[0-9]"):
            return Number(self._number())
        raise self._unexpected(after_operand=False)

    def _items(self, at: int, closer: str, most: int = limits.ROLL_LENGTH) -> tuple[Node, ...]:
        self._go_deeper(at)
        items = [self._roll()]
        while len(items) < most and self._take(" *,"):
            items.append(self._roll())
        self._skip_spaces()
        if self._sees(r"[\])}]|$") and not self._sees(f"[{closer}]"):
            self._fail(self._at, "unclosed", closer)
        if not self._take(f"[{closer}]"):
            raise self._unexpected(after_operand=True)
        self._depth -= 1
        return tuple(items)

    def _go_deeper(self, at: int) -> None:
        self._depth += 1
        if self._depth > limits.ROLL_DEPTH:
            self._fail(at, "deep", limits.ROLL_DEPTH)

    def _beats(self, at: int, items: tuple[Node, ...]) -> Beats:
        pools = [item for item in items if isinstance(item, Dice | Group) and not item.successes]
        grows = any(isinstance(p, Dice) and p.explode and not p.compounds for p in pools)
        if len(items) != 2 or len(pools) != 2 or grows:
            self._fail(at, "beats")
        return Beats(at, *pools)

    def _dice(self, at: int) -> Dice | Group:
        count = self._number() if self._sees("[0-9]") else 1
        if not 1 <= count <= limits.DICE:
            self._fail(at, "dice_count", limits.DICE)
        self._take("d")
        dice = self._with_modifiers(Dice(at, count, *self._die()))
        self._last_dice = (dice, self._at) if isinstance(dice, Dice) else None
        return dice

    def _die(self) -> tuple[str, tuple[int, ...]]:
        at = self._at
        if self._take("%"):
            return "d100", tuple(range(1, 101))
        if self._take("f"):
            return "dF", (-1, 0, 1)
        if self._take(r"\["):
            faces = [self._listed_face()]
            while self._take(" *,"):
                faces.append(self._listed_face())
            if not self._take(r" *\]"):
                self._fail(self._skip_spaces(), "faces")
            return f"d[{','.join(map(str, faces))}]", tuple(faces)
        if not self._sees("[0-9]"):
            self._fail(at, "sides")
        if not 1 <= (sides := self._number()) <= limits.SIDES:
            self._fail(at, "side_count", limits.SIDES)
        return f"d{sides}", tuple(range(1, sides + 1))

    def _listed_face(self) -> int:
        self._skip_spaces()
        if not self._sees("[-+]?[0-9]"):
            self._fail(self._at, "faces")
        return self._number()

    def _with_modifiers(self, pool: Dice | Group) -> Dice | Group:
        bare, written = self._text[pool.at : self._at], dict[int, str]()
        while self._sees(PATTERNS["modifier"]):
            at = self._skip_spaces()
            word = self._take(PATTERNS["modifier"])
            stage, latest = STAGES[word[0]], max(written, default=0)
            if stage in written:
                self._fail(at, "twice")
            pool = self._modified(pool, word, at)
            written[stage] = self._text[at : self._at]
            if stage < latest:
                mended = bare + "".join(written[each] for each in sorted(written))
                is_doubtful = (stage, latest) == (STAGES["!"], STAGES["k"])
                self._fail(at, "explode_last" if is_doubtful else "order", mended)
        return pool

    def _modified(self, pool: Dice | Group, word: str, at: int) -> Dice | Group:
        if word == "cs":
            return replace(pool, successes=self._faces("cs>=8"))
        if word[0] in "kd":
            how = {"k": "kh", "d": "dl"}.get(word, word)
            keep = Picking(how, self._number() if self._sees("[0-9]") else 1)
            if keep.of(pool.count if isinstance(pool, Dice) else len(pool.items)) < 1:
                self._fail(at, "none_left")
            return replace(pool, keep=keep)
        if isinstance(pool, Group):
            self._fail(at, "only_dice")
        if word[0] == "!":
            is_given = self._sees(f"(?:{PATTERNS['comparison']})-?[0-9]|[0-9]")
            faces = self._faces("!>=9") if is_given else Faces("=", pool.possible[-1])
            self._require_some(faces, pool, at, "no_exploding_face")
            return replace(pool, explode=faces, compounds=word == "!!")
        faces = self._faces("ro1 or ro<=2")
        if word == "r":
            before, after = self._text[pool.at : at], self._text[at + 1 : self._at]
            self._fail(at, "once_or_always", f"{before}ro{after}", f"{before}rr{after}")
        self._require_some(faces, pool, at, "no_face", may_be_all=word == "ro")
        return replace(pool, reroll=faces, rerolls_once=word == "ro")

    def _require_some(
        self, faces: Faces, dice: Dice, at: int, if_none: str, may_be_all: bool = False
    ) -> None:
        picked = [faces.has(face) for face in dice.possible]
        if not any(picked):
            self._fail(at, if_none, faces_words(faces))
        if all(picked) and not may_be_all:
            self._fail(at, "endless")

    def _faces(self, example: str) -> Faces:
        self._skip_spaces()
        sign = self._comparison() or "="
        self._skip_spaces()
        if not self._sees("-?[0-9]"):
            self._fail(self._at, "which", example)
        return Faces(sign, self._number())

    def _comparison(self) -> str:
        sign = self._take(PATTERNS["comparison"])
        return SIGNS.get(sign, sign)

    def _number(self) -> int:
        at, number = self._at, int(self._take("[-+]?[0-9]+"))
        if abs(number) > limits.ROLL_NUMBER:
            self._fail(at, "large", limits.ROLL_NUMBER)
        return number

    def _unexpected(self, *, after_operand: bool) -> Mistake:
        at = self._at
        for pattern, advice in SUGGESTIONS:
            if self._sees(pattern):
                return mistake(self._typed, at, "meant", advice)
        if after_operand and self._sees(r"[\])}]"):
            return mistake(self._typed, at, "unopened", self._text[at])
        if after_operand and self._sees("[0-9({]|d[0-9%f]|d\\[|max|min|beats"):
            return mistake(self._typed, at, "joint")
        is_gap = not after_operand and self._sees("[-+*/<>=≥≤)}]|$")
        return mistake(self._typed, at, "operand" if is_gap else "unknown")

    def _sees(self, pattern: str) -> bool:
        return bool(re.compile(pattern, re.ASCII).match(self._text, self._at))

    def _take(self, pattern: str) -> str:
        """Pass over the text that matches here, and return it. It is empty if none does."""
        found = re.compile(pattern, re.ASCII).match(self._text, self._at)
        self._at = found.end() if found else self._at
        return found[0] if found else ""

    def _skip_spaces(self) -> int:
        self._take(" *")
        return self._at

    def _fail(self, at: int, fault: str, *values: object) -> NoReturn:
        raise mistake(self._typed, at, fault, *values)


def mistake(text: str, at: int, fault: str, *values: object) -> Mistake:
    shown = (f"{value:,}" if isinstance(value, int) else value for value in values)
    return Mistake(text, at, FAULTS[fault].format(*shown))
