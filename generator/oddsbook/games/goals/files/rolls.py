"""Read [rolls] and [values]: fill each line in with every mix of the values that it uses."""

from collections.abc import Mapping
from itertools import product
from math import prod
from string import Template

from oddsbook import limits
from oddsbook.errors import BadInput, did_you_mean
from oddsbook.games.goals.files.rules import FilledRoll, RollLine
from oddsbook.games.goals.files.schema import misplaced
from oddsbook.inputs.axes import Axis
from oddsbook.inputs.tomlfiles import TomlFile, one_line
from oddsbook.language.notation.parsing import parse_roll
from oddsbook.language.notation.tree import is_comparison


def read_rolls(
    file: TomlFile, rolls: Mapping[str, str], values: Mapping[str, Axis]
) -> tuple[RollLine, ...]:
    lines, names = [], set[str]()
    for key, notation in rolls.items():
        with file.at("rolls", key):
            if not 0 < len(name := one_line(key)) <= limits.GAME_NAME:
                raise BadInput(f"A roll's name must have 1 to {limits.GAME_NAME} characters.")
            if hint := misplaced(key):
                raise BadInput(f"This is no roll.{hint}")
            used = _values_used(name, notation, values)
            if len(names) + prod(map(len, used.values())) > limits.GAME_ROLLS:
                raise BadInput(f"With its values, the file has over {limits.GAME_ROLLS:,} rolls.")
            lines.append(_line(name, " ".join(notation.split()), used))
            for roll in lines[-1].rolls:
                if roll.name in names:
                    raise BadInput(f'Two rolls have the name "{roll.name}". Rename one.')
                names.add(roll.name)
    return tuple(lines)


def _values_used(name: str, notation: str, values: Mapping[str, Axis]) -> dict[str, Axis]:
    """Pick the line's values. In a name, a $ that stands for none of them is just text."""
    for unknown in (each for each in Template(notation).get_identifiers() if each not in values):
        starts = [each for each in values if unknown.startswith(each)]
        hint = did_you_mean(unknown, values) or " Add it there."
        if starts:
            hint = f" Where a letter follows, write ${{{starts[0]}}}{unknown[len(starts[0]) :]}."
        raise BadInput(f"[values] has no {unknown}.{hint}")
    used = {*Template(name).get_identifiers(), *Template(notation).get_identifiers()}
    return {key: axis for key, axis in values.items() if key in used}


def _line(name: str, notation: str, values: dict[str, Axis]) -> RollLine:
    in_name, rolls = Template(name).get_identifiers(), []
    for mix in product(*values.values()):
        own = dict(zip(values, mix, strict=True))
        # Each roll needs a name of its own, so the values that the name lacks follow it.
        others = ", ".join(f"{key} {value}" for key, value in own.items() if key not in in_name)
        filled = Template(name).safe_substitute(own) + (f" ({others})" if others else "")
        text = Template(notation).safe_substitute(own)
        tree = parse_roll(text)
        rolls.append(FilledRoll(name=filled, notation=text, values=own))
    return RollLine(
        name=name,
        notation=notation,
        is_comparison=is_comparison(tree),
        values=values,
        rolls=tuple(rolls),
    )
