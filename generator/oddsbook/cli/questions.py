"""The `dice` and `draw` commands."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

import typer

from oddsbook import odds
from oddsbook.cli.options import JsonFlag, number, whole_number
from oddsbook.cli.printing import percent_cell, print_chances, print_json, print_table
from oddsbook.errors import BadInput
from oddsbook.views.percent import one_in
from oddsbook.views.words import counted, wild_faces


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
) -> None:
    """The chance of matching dice, with or without wild faces."""
    count, sides = _parse_roll(dice, sides)
    distribution = (odds.named_face if face else odds.best_set)(count, sides=sides, wilds=wilds)
    counting = "matches on a named face" if face else "the best set on any face"
    _answer(
        f"{count}d{sides} with {wild_faces(wilds)}, {counting}:",
        {"dice": count, "sides": sides, "wilds": wilds, "face": "named" if face else "any"},
        distribution,
        k,
        distribution.outcomes[0 if face or not count else 1 :],
        ("at_least", "exactly"),
        as_json,
    )


def _parse_roll(roll: str, sides: int | None) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,20})(?:[dD](\d{1,20}))?", roll.strip())
    if not found:
        raise BadInput(f'DICE is "{roll}"; allowed: a whole number, or a roll such as 10d6.')
    if found[2] and sides not in (None, int(found[2])):
        raise BadInput(f"--sides is {sides}, but the roll is {roll}. Give only one of them.")
    return int(found[1]), int(found[2] or (6 if sides is None else sides))


def draw(
    deck: Annotated[int, number("Cards in the deck or draw pile.")],
    successes: Annotated[int, number("Wanted cards among them.")],
    drawn: Annotated[int, number("Cards drawn.")],
    k: Annotated[
        int | None,
        number("Wanted cards drawn. Leave it out to see every k.", "-k", "--k"),
    ] = None,
    discard: Annotated[
        int | None, number("Cards in the discard pile, shuffled if the deck runs out.")
    ] = None,
    discard_successes: Annotated[int | None, number("Wanted cards in the discard pile.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """The chance of drawing wanted cards, across a reshuffle if need be."""
    question: dict[str, object] = {"deck": deck, "successes": successes, "drawn": drawn}
    heading = f"Drawing {drawn} of {counted(deck, 'card')}, {successes} of them wanted"
    if discard is None:
        if discard_successes is not None:
            raise BadInput("--discard-successes needs --discard, the size of the discard pile.")
        distribution = odds.draw(deck=deck, successes=successes, drawn=drawn)
    else:
        discarded = {"discard": discard, "discard_successes": discard_successes or 0}
        distribution = odds.draw_across_reshuffle(
            deck=deck, successes=successes, drawn=drawn, **discarded
        )
        question |= discarded
        heading = (
            f"Drawing {drawn} from a pile of {deck} with {successes} wanted, "
            f"then from {discard} shuffled discards with {discard_successes or 0} wanted"
        )
        if drawn > deck + discard:
            heading += f" (there are only {deck + discard} cards, so all are drawn)"
    measures = ("at_least", "exactly", "at_most")
    _answer(f"{heading}:", question, distribution, k, distribution.outcomes, measures, as_json)


def _answer(
    heading: str,
    question: dict[str, object],
    distribution: odds.Distribution,
    k: int | None,
    outcomes: range,
    measures: Sequence[str],
    as_json: bool,
) -> None:
    def chances(k: int) -> dict[str, Fraction]:
        return {measure: getattr(distribution, measure)(k) for measure in measures}

    if k is not None and k < 0:
        raise BadInput(f"k is {k}; allowed: 0 or more.")
    if as_json and k is None:
        print_json({**question, "distribution": [{"k": k, **chances(k)} for k in outcomes]})
    elif as_json and k is not None:
        print_json({**question, "k": k, **chances(k)})
    elif k is not None:
        print(heading)
        print_chances({f"{_words(name)} {k}": chance for name, chance in chances(k).items()})
    else:
        print(heading)
        rows = (
            (str(k), *map(percent_cell, chances(k).values()), one_in(distribution.at_least(k)))
            for k in outcomes
        )
        print_table(("k", *map(_words, measures), "at least, as odds"), rows)


def _words(measure: str) -> str:
    return measure.replace("_", " ")
