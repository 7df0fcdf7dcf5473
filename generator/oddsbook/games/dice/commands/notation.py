"""The answer of `roll` for rolls in dice notation."""

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt

from oddsbook import limits
from oddsbook.errors import require_between
from oddsbook.odds.dice.doubt import NEGLIGIBLE
from oddsbook.odds.dice.rolls import Roll, roll
from oddsbook.terminal.printing import (
    Approximate,
    percent_cell,
    print_chances,
    print_json,
    print_table,
    terminal_safe,
)
from oddsbook.terminal.waiting import waiting
from oddsbook.views.notation import CUT_SHORT, shown_chance, shown_outcomes
from oddsbook.views.percent import one_in, signed

_MEASURES = ("exactly", "at_least", "at_most")
_BAR, _MOST_ROWS, _LONGEST_FRACTION = 30, 200, 40


def answer_rolls(texts: Sequence[str], as_json: bool) -> None:
    require_between("The number of rolls", len(texts), 1, limits.ROLLS_COMPARED)
    with waiting():
        rolls = {" ".join(text.split()): roll(text) for text in texts}
    if as_json:
        answers = [_as_json(text, rolls[text]) for text in (" ".join(t.split()) for t in texts)]
        print_json(answers[0] if len(answers) == 1 else {"rolls": answers})
        return
    for text, found in rolls.items():
        print(terminal_safe(f"{text}: {found.reading[0].lower()}{found.reading[1:]}"))
        if found.is_comparison:
            _print_chance(found)
        else:
            _print_summary(found)
    totals = {text: found for text, found in rolls.items() if not found.is_comparison}
    if totals:
        _print_outcomes(totals)
    if any(found.error for found in rolls.values()):
        print(CUT_SHORT)


def _as_json(text: str, found: Roll) -> dict[str, object]:
    def chance(measure: str, k: int) -> Fraction | Approximate:
        value: Fraction = getattr(found, measure)(k)
        return value if found.is_exact(measure, k) else Approximate(float(value))

    def moment(value: Fraction) -> Fraction | Approximate:
        return Approximate(round(float(value), 9)) if found.error else value

    question = {"roll": text, "reading": found.reading, "error": float(found.error)}
    if found.is_comparison:
        return {**question, "probability": chance("exactly", 1)}
    return {
        **question,
        "mean": moment(found.mean),
        "variance": moment(found.variance),
        "outcomes": (
            {"outcome": k, **{measure: chance(measure, k) for measure in _MEASURES}}
            for k in found.outcomes
        ),
    }


def _print_chance(found: Roll) -> None:
    chance = shown_chance(found, "exactly", 1)
    if not found.error:
        print_chances({"chance": chance})
    elif chance < 1000 * NEGLIGIBLE:
        print(f"  chance  {percent_cell(chance)}   less than 1 in 1,000,000,000")
    else:
        print(f"  chance  {percent_cell(chance)}   {one_in(chance)}")


def _print_summary(found: Roll) -> None:
    mean, lowest, highest = signed(found.mean, 2), found.outcomes[0], found.outcomes[-1]
    if not found.error and found.mean.denominator > 1 and len(str(found.mean)) <= _LONGEST_FRACTION:
        mean += f" ({found.mean})"
    ends = "" if found.error else f", from {lowest} to {highest}"
    print(f"  mean {mean}, standard deviation {sqrt(found.variance):.2f}{ends}")


def _print_outcomes(rolls: dict[str, Roll]) -> None:
    every = sorted({k for found in rolls.values() for k in shown_outcomes(found)})
    step = -(-len(every) // _MOST_ROWS)
    outcomes = every[::step]
    print()
    if len(rolls) == 1:
        _print_with_bars(next(iter(rolls.values())), outcomes)
    else:
        print("The chance of at least each result:")
        rows = (
            (str(k), *(percent_cell(shown_chance(each, "at_least", k)) for each in rolls.values()))
            for k in outcomes
        )
        print_table(("result", *rolls), rows)
    if len(outcomes) < len({k for found in rolls.values() for k in found.outcomes}):
        left_out = (
            "The rarest results are left out" if step == 1 else f"One result in {step} is shown"
        )
        print(f"{left_out}; --json has them all.")


def _print_with_bars(found: Roll, outcomes: Sequence[int]) -> None:
    tallest = max(found.weights)
    rows = (
        (
            str(k),
            *(percent_cell(shown_chance(found, measure, k)) for measure in _MEASURES),
            "█" * round(Fraction(_BAR * found.weight(k), tallest)),
        )
        for k in outcomes
    )
    print_table(("result", "exactly", "at least", "at most", ""), rows, ends_in_text=True)
