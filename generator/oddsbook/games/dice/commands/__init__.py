"""The `dice` and `roll` commands."""

import re
from typing import Annotated

import typer

from oddsbook import odds
from oddsbook.errors import BadInput
from oddsbook.games.dice.commands.roll import roll
from oddsbook.odds.dice.alike import alike_each
from oddsbook.terminal.distributions import print_distribution, require_count
from oddsbook.terminal.options import JsonFlag, number, whole_number
from oddsbook.terminal.part import ASKING, Commands
from oddsbook.terminal.printing import print_chances, print_json
from oddsbook.terminal.waiting import waiting
from oddsbook.views.words import dice_count, wild_faces


def dice(
    dice: Annotated[str, typer.Argument(metavar="DICE", help="How many dice: 10, or 10d6.")],
    k: Annotated[
        int | None,
        typer.Argument(
            parser=whole_number,
            metavar="[K]",
            help="How many must match. Leave it out to see every k.",
        ),
    ] = None,
    sides: Annotated[int | None, number("Sides on each die.", default_words="6")] = None,
    wilds: Annotated[int, number("Faces that are wild.")] = 0,
    face: Annotated[
        bool, typer.Option("--face", help="Count one named face, not the best set on any face.")
    ] = False,
    as_json: JsonFlag = False,
    rolls: Annotated[int, number("Rolls, between which the best dice are kept.")] = 1,
) -> None:
    """The chance of matching dice, with or without wild faces and rerolls."""
    count, sides = _parse_roll(dice, sides)
    counting = "matches on a named face" if face else "the best set on any face"
    heading = f"{count}d{sides} with {wild_faces(wilds)}, {counting}"
    question = {"dice": count, "sides": sides, "wilds": wilds, "face": "named" if face else "any"}
    if rolls != 1:
        require_count(k)
        ks = range(min(1, count), count + 1) if k is None else [k]
        with waiting():
            if face:
                named = odds.named_face(count, sides=sides, wilds=wilds, rolls=rolls)
                chances = list(map(named.at_least, ks))
            else:
                chances = alike_each(count, ks, sides, wilds, rolls)
        goals = [{"k": goal, "at_least": chance} for goal, chance in zip(ks, chances, strict=True)]
        if as_json:
            print_json(
                {**question, "rolls": rolls, **({"goals": goals} if k is None else goals[0])}
            )
        else:
            keeps = "the best keeps for each" if k is None else "the best keeps"
            print(f"{heading}, in {rolls} rolls with {keeps}:")
            print_chances({f"at least {n}": chance for n, chance in zip(ks, chances, strict=True)})
            _point_to_totals(count, sides, k, f" --rolls {rolls}")
        return
    with waiting():
        distribution = (odds.named_face if face else odds.best_set)(count, sides=sides, wilds=wilds)
    print_distribution(
        f"{heading}:",
        question,
        distribution,
        k,
        distribution.outcomes[0 if face or not count else 1 :],
        ("at_least", "exactly"),
        as_json,
    )
    if not as_json:
        _point_to_totals(count, sides, k)


def _point_to_totals(dice: int, sides: int, k: int | None, rolls_option: str = "") -> None:
    """Someone who asks for more alike than there are dice most likely means their total."""
    if k is not None and k > dice > 0:
        print(
            f"This command counts dice that are alike, and {dice_count(dice)} cannot be {k} alike. "
            f"For a total of {k} or more:\n"
            f'  oddsbook roll --dice {dice} --sides {sides}{rolls_option} --want "sum {k}"'
        )


def _parse_roll(written: str, sides: int | None) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,20})(?:[dD](\d{1,20}))?", written.strip())
    if not found:
        raise BadInput(f'DICE is "{written}"; allowed: a whole number, or a roll such as 10d6.')
    if found[2] and sides not in (None, int(found[2])):
        raise BadInput(f"--sides is {sides}, but the roll is {written}. Give only one of them.")
    return int(found[1]), int(found[2] or (6 if sides is None else sides))


COMMANDS: Commands = {ASKING: [dice, roll]}
