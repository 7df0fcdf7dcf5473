"""The `roll` command: a roll in dice notation; or any dice, any wants, and what to keep."""

import re
from collections import Counter
from typing import Annotated

import typer

from oddsbook import limits
from oddsbook.errors import BadInput
from oddsbook.games.dice.commands.notation import answer_rolls
from oddsbook.language.doubts import require_separate_sets
from oddsbook.language.faces import typed_faces
from oddsbook.language.names import listed
from oddsbook.language.wants import DICE_FORMS
from oddsbook.odds import Keep, Turn
from oddsbook.terminal.options import JsonFlag, number
from oddsbook.terminal.printing import print_chances, print_json, terminal_safe
from oddsbook.terminal.waiting import waiting
from oddsbook.views.rolls import dice_wanted, shared_dice_note
from oddsbook.views.words import counted, dice_count


def roll(
    context: typer.Context,
    notation: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ROLL]...", help='Such as 4d6kh3 or "d20 + 5 >= 15", in quotes.'),
    ] = None,
    want: Annotated[
        list[str] | None,
        typer.Option(help='Such as "3 hit", "run of 5" or "sum 15 or 3 alike". Repeat it.'),
    ] = None,
    dice: Annotated[int | None, number("Dice rolled.", default_words="those showing")] = None,
    rolls: Annotated[int, number("Rolls, the one that is showing included.")] = 1,
    faces: Annotated[
        str | None, typer.Option(metavar="LIST", help="A die's faces: hit,hit,block,miss.")
    ] = None,
    sides: Annotated[int | None, number("Sides of a numbered die.", default_words="6")] = None,
    wild: Annotated[
        list[str] | None,
        typer.Option(metavar="FACE", help="A face that counts as any other you choose."),
    ] = None,
    any_want: Annotated[bool, typer.Option("--any", help="One want is enough.")] = False,
    showing: Annotated[
        str | None, typer.Option(metavar="LIST", help="What you rolled, to be told what to keep.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """The odds of a roll such as 4d6kh3; or of wants, with rerolls, and what to keep."""
    if notation:
        _require_alone(context, notation)
        answer_rolls(notation, as_json)
        return
    if not want:
        raise BadInput(
            f"Give a roll such as 4d6kh3, or say what you want with --want: {DICE_FORMS}."
        )
    named = None if faces is None else typed_faces(faces, [])
    if named and sides not in (None, len(named)):
        raise BadInput(f"--sides is {sides}, but --faces has {len(named)}. Give only one of them.")
    die = (6 if sides is None else sides) if named is None else named
    known = named or [str(face) for face in range(1, min(sides or 6, limits.SIDES) + 1)]
    shown = None if showing is None else typed_faces(showing, known)
    if dice is None and shown is None:
        raise BadInput("Give the number of dice with --dice, or the dice with --showing.")
    turn = Turn(
        faces=die,
        dice=len(shown or []) if dice is None else dice,
        rolls=rolls,
        wants=want,
        wild=[face for each in wild or [] for face in typed_faces(each, known)],
        any=any_want,
    )
    if not any_want:
        require_separate_sets(turn.goal.wants)
    with waiting():
        keep = Keep((), turn.chance()) if shown is None else turn.best_keep(shown)
    rolled = None if shown is None else [turn.die.face(face, "A die shows") for face in shown]
    if as_json:
        print_json(_as_json(turn, rolled, keep))
    else:
        _print(turn, rolled, keep)


def _require_alone(context: typer.Context, notation: list[str]) -> None:
    """Refuse the options of wants beside a roll, and a roll that the shell has taken apart."""
    for option in context.command.params:
        is_given = context.params[option.name or ""] not in (option.default, ())
        if is_given and option.name not in ("notation", "as_json"):
            raise BadInput(
                f'{option.opts[0]} does not go with a roll such as "{notation[0]}". '
                "Give a roll, or else --dice and --want. Put any text with spaces in quotes."
            )
    if notation[1:] and any(re.fullmatch(r"[-+*/<>=]+\d*", part) for part in notation[1:]):
        raise BadInput(f'Put the whole roll in quotes: "{" ".join(notation)}".')


def _as_json(turn: Turn, showing: list[str] | None, keep: Keep) -> dict[str, object]:
    return {
        "faces": list(turn.die.sides.elements()),
        "wild": sorted(turn.die.wild),
        "dice": turn.dice,
        "rolls": turn.rolls,
        "wants": list(map(str, turn.goal.wants)),
        "any": turn.goal.any_will_do,
        "reading": dice_wanted(turn.die, turn.goal.whole),
        "probability": keep.chance,
        **({} if showing is None else {"showing": showing, "keep": keep.dice}),
    }


def _print(turn: Turn, showing: list[str] | None, keep: Keep) -> None:
    wants = dice_wanted(turn.die, turn.goal.whole)
    wild = f", {listed(sorted(turn.die.wild))} wild" if turn.die.wild else ""
    die = f"{dice_count(turn.dice)} of {counted(turn.die.sides.total(), 'side')}{wild}"
    print(terminal_safe(f"{die}, {counted(turn.rolls, 'roll')}. Wanted: {wants}."))
    if note := shared_dice_note(turn.die, [turn.goal.whole], all_are_needed=True):
        print(terminal_safe(note))
    if showing is None:
        print_chances({"with the best keeps" if turn.rolls > 1 else "chance": keep.chance})
        return
    again = list((Counter(showing) - Counter(keep.dice)).elements())
    if not again:
        advice = "You have it: stop." if keep.chance else "No roll that is left can make it."
    elif keep.dice:
        kept = (f"{face} (wild)" if face in turn.die.wild else face for face in keep.dice)
        advice = f"Keep {', '.join(kept)}. Roll {', '.join(again)} again."
    else:
        advice = "Roll them all again."
    print(terminal_safe(advice))
    print_chances({"chance now": keep.chance})
