"""The tables of Liar's Dice, and the references for each."""

from collections.abc import Callable

from oddsbook.games.liars.checks import endgames, listed, played
from oddsbook.games.liars.checks import floats as formulas
from oddsbook.verify.counting import Answers
from oddsbook.verify.declare import Checks, Tail
from oddsbook.verify.references import BruteForce, InFloats, Keys, MonteCarlo, Random, Reference

_MOST_LISTED_DICE = 10
# The bluff tables have far more cases for each number of dice.
_MOST_LISTED_BLUFF_DICE = 6


def _for_model(
    model: str, define: Callable[[Keys], Answers], play: Callable[[Keys, Random], Answers]
) -> tuple[Reference, Reference]:
    """Each model is reported alone, so that one cannot pass on the other's rows."""
    return (
        BruteForce(
            define,
            lambda case: case.model == model and case.total_dice <= _MOST_LISTED_BLUFF_DICE,
            kind=f"brute force ({model})",
        ),
        MonteCarlo(play, 200, lambda case: case.model == model, kind=f"Monte Carlo ({model})"),
    )


CHECKS = {
    "liars_bids": Checks(
        tails=(Tail("normal", sum_of="spot_on"),),
        references=(
            InFloats(formulas.bids),
            BruteForce(listed.bids, lambda case: case.total_dice <= _MOST_LISTED_DICE),
        ),
    ),
    "liars_unknown": Checks(
        references=(
            InFloats(formulas.unknown),
            BruteForce(listed.unknown, lambda case: case.unknown_dice <= _MOST_LISTED_DICE),
        )
    ),
    "liars_posterior": Checks(
        free_keys=2,
        distributions={"prior": 1, "posterior": 1},
        unbounded=("weight",),
        references=(
            InFloats(formulas.posterior),
            *_for_model("confidence", listed.posterior, played.posterior),
            *_for_model("threshold", listed.posterior, played.posterior),
        ),
    ),
    # `adjusted` is no tail: under the confidence model, each bid has its own posterior.
    "liars_adjusted": Checks(
        references=(
            InFloats(formulas.adjusted),
            *_for_model("confidence", listed.adjusted, played.adjusted),
            *_for_model("threshold", listed.adjusted, played.adjusted),
        )
    ),
    "liars_other_face": Checks(
        references=(
            BruteForce(listed.other_face, lambda case: case.claimant_dice <= _MOST_LISTED_DICE),
        )
    ),
    "liars_endgames": Checks(
        has_usual_columns=False,
        references=(BruteForce(endgames.bounds, kind="best reply"),),
    ),
    "liars_endgame_moves": Checks(
        distributions={"probability": 1}, references=(endgames.LegalMoves(),)
    ),
}
