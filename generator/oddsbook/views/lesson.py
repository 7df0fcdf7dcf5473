"""A rule in a few steps, each shown on one worked example."""

from typing import NamedTuple


class LessonStep(NamedTuple):
    rule: str
    example: str
    """What the rule gives in the worked example."""


class Lesson(NamedTuple):
    steps: tuple[LessonStep, ...]
    dice: tuple[tuple[int | str, str], ...] = ()
    """The example's dice: each face, and whether it is "counted", "wild" or "idle"."""
    situation: tuple[str, ...] = ()
    """The rest of the example, in short lines beside the dice."""
    stressed: tuple[str, ...] = ()
    """The words of the rules to print in bold."""
    in_order: bool = True
    """False if the steps are separate cases, of which the reader takes one."""
