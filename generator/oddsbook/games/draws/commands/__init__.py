"""The `draw` and `deck` commands."""

from typing import Annotated

from oddsbook import odds
from oddsbook.errors import BadInput
from oddsbook.games.draws.commands.deck import deck
from oddsbook.terminal.distributions import print_distribution
from oddsbook.terminal.options import JsonFlag, number
from oddsbook.terminal.part import ASKING, Commands
from oddsbook.views.words import counted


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
    print_distribution(
        f"{heading}:", question, distribution, k, distribution.outcomes, measures, as_json
    )


COMMANDS: Commands = {ASKING: [draw, deck]}
