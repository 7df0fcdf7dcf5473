"""The `dominion` command: one opening, or those of a kingdom."""

from typing import Annotated

import typer

from oddsbook.errors import BadInput
from oddsbook.terminal.options import Encoding, JsonFlag
from oddsbook.terminal.part import ASKING, Commands


def dominion(
    cards: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FIRST] [SECOND]", help="The opening buys, such as Smithy Silver."),
    ] = None,
    kingdom: Annotated[
        list[str] | None,
        typer.Option(help='List the openings that these cards allow: "Cellar,Chapel,Smithy".'),
    ] = None,
    split: Annotated[
        str | None,
        typer.Option(help="List only the openings of this split: 4/3 or 5/2.", show_default="both"),
    ] = None,
    sort: Annotated[
        str | None,
        typer.Option(
            help="Sort by the chance of: 5, 5-twice, 6, 7, trashed, gained or collision.",
            show_default="5",
        ),
    ] = None,
    turn3_buy: Annotated[
        str, typer.Option(help="What is bought on turn 3: none, silver or dead.")
    ] = "none",
    start: Annotated[
        str, typer.Option(help="The cards beside the Coppers: estates or shelters.")
    ] = "estates",
    as_json: JsonFlag = False,
    encoding: Encoding = None,
) -> None:
    """Turns 3 and 4 after a Dominion opening, or every opening of a kingdom."""
    # Imported here so that other commands need not load pydantic.
    from oddsbook.games.dominion.commands.answer import Question

    question = Question(turn3_buy, start, encoding)
    if cards and (kingdom or sort):
        raise BadInput(
            "Give an opening or --kingdom, not both. Part a kingdom's names with commas, in quotes."
        )
    if cards:
        question.answer_opening(cards, split, as_json)
    elif kingdom or split:
        question.answer_kingdom(kingdom or [], split, sort or "5", as_json)
    else:
        raise BadInput('Give an opening, such as Smithy Silver, or --kingdom "Chapel,Smithy".')


COMMANDS: Commands = {ASKING: [dominion]}
