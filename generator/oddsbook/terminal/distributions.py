"""Print a distribution, or one outcome of it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from oddsbook.errors import BadInput
from oddsbook.odds.distribution import Distribution
from oddsbook.terminal.printing import percent_cell, print_chances, print_json, print_table
from oddsbook.views.percent import one_in
from oddsbook.views.words import measure_words


def require_count(k: int | None) -> None:
    if k is not None and k < 0:
        raise BadInput(f"k is {k}; allowed: 0 or more.")


def print_distribution(
    heading: str,
    question: Mapping[str, object],
    distribution: Distribution,
    k: int | None,
    outcomes: range,
    measures: Sequence[str],
    as_json: bool,
) -> None:
    def chances(k: int) -> dict[str, Fraction]:
        return {measure: getattr(distribution, measure)(k) for measure in measures}

    require_count(k)
    if as_json and k is None:
        print_json({**question, "distribution": ({"k": k, **chances(k)} for k in outcomes)})
    elif as_json and k is not None:
        print_json({**question, "k": k, **chances(k)})
    elif k is not None:
        print(heading)
        print_chances({f"{measure_words(name)} {k}": chance for name, chance in chances(k).items()})
    else:
        print(heading)
        rows = (
            (str(k), *map(percent_cell, chances(k).values()), one_in(distribution.at_least(k)))
            for k in outcomes
        )
        print_table(("k", *map(measure_words, measures), "at least, as odds"), rows)
