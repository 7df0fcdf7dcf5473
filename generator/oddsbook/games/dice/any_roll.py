"""The page "Any roll", and what its script must know of the notation."""

from typing import Any

from oddsbook import limits
from oddsbook.language.notation import parsing, sentences
from oddsbook.odds.dice.doubt import NEGLIGIBLE
from oddsbook.odds.dice.rolls import roll
from oddsbook.pages.forms import Field
from oddsbook.pages.page import Page, Teaser
from oddsbook.pages.writer import PageWriter
from oddsbook.views.notation import CUT_SHORT

PATH = "dice/roll.md"
_EXAMPLES = {
    "Advantage": ["2d20kh1 + 5 >= 15"],
    "Ability score": ["4d6kh3"],
    "2d6 or d12?": ["2d6", "d12"],
    "Exploding": ["d6!"],
    "Successes": ["6d10cs>=8"],
    "Opposed": ["d20 + 5 > d20 + 3"],
}
# What a key shows, what it types, and its name. The last takes a character out.
_KEYS = [
    *[
        ("d", "d", "d, for dice"),
        ("+", " + ", "plus"),
        ("−", " - ", "minus"),
        ("×", " * ", "times"),
    ],
    *[("≥", " >= ", "at least"), (">", " > ", "more than"), ("≤", " <= ", "at most")],
    *[("kh", "kh", "kh, keep the highest"), ("kl", "kl", "kl, keep the lowest")],
    *[("!", "!", "explode"), ("cs≥", "cs>=", "cs≥, count successes")],
    *[("(", "(", "open a bracket"), (")", ")", "close a bracket"), ("⌫", "", "delete")],
]
_SEARCH_WORDS = (
    *("dice notation", "dice roller", "dice expression", "damage roll", "opposed roll", "anydice"),
    *("exploding dice", "keep highest", "drop lowest", "count successes", "fate", "fudge"),
)
# A query that is a roll: it has some dice, and no word that the notation lacks.
_IS_A_ROLL = (
    r"^(?=.*d[0-9%f[])(?:max|min|beats|r[or]|k[hl]?|d[hlf]?|cs|[-+*/<>=!%,(){}[\]0-9 ≥≤−×])+$"
)


def teaser() -> Teaser:
    return Teaser(
        title="Any roll",
        path=PATH,
        question="Type it, as in 4d6kh3",
        example="for 15 or more with advantage",
        chance=roll("2d20kh1").at_least(15),
        faces=("d20", "kh", "6"),
    )


def script_facts() -> dict[str, Any]:
    return {
        "limits": {
            "length": limits.ROLL_LENGTH,
            "depth": limits.ROLL_DEPTH,
            "number": limits.ROLL_NUMBER,
            "outcomes": limits.ROLL_OUTCOMES,
            "steps": limits.ROLL_STEPS,
            "dice": limits.DICE,
            "sides": limits.SIDES,
        },
        "negligibleOneIn": NEGLIGIBLE.denominator,
        "faults": sentences.FAULTS,
        "suggestions": sentences.SUGGESTIONS,
        "words": sentences.WORDS,
        "plain": parsing.PLAIN,
        "patterns": parsing.PATTERNS,
        "signs": parsing.SIGNS,
        "stages": parsing.STAGES,
        "cutShort": CUT_SHORT,
    }


def page(site: PageWriter) -> Page:
    return site.page(
        PATH,
        "dice/roll",
        "Any roll",
        tags=_SEARCH_WORDS,
        answers=(_IS_A_ROLL, "roll"),
        fields=(
            Field("roll", "The roll", "4d6kh3", is_text=True),
            Field("versus", "Roll B", "", is_text=True),
        ),
        facts={**script_facts(), "examples": _EXAMPLES, "signKeys": _KEYS},
    )
