"""Cards drawn from a shuffled deck."""

from collections import Counter
from typing import Any

import numpy as np
from scipy.stats import hypergeom

from oddsbook.games.draws.checks import turns
from oddsbook.verify.counting import Answers, has_few_hands, list_hands
from oddsbook.verify.declare import Checks
from oddsbook.verify.references import BruteForce, Floats, InFloats, Keys


def _list_draws(case: Keys) -> Answers:
    return list_hands([1] * case.successes + [0] * (case.deck - case.successes), case.drawn)


def _scipy_draws(rows: Keys) -> dict[str, Floats]:
    shape = rows.deck, rows.successes, rows.drawn
    return {
        "exactly": hypergeom.pmf(rows.k, *shape),
        "at_least": hypergeom.sf(rows.k - 1, *shape),
        "at_most": hypergeom.cdf(rows.k, *shape),
    }


def _copies(grid: dict[str, Any], deck: str) -> dict[str, int]:
    return dict(grid["lists"][deck]["cards"])


def _deck_has_few_hands(case: Keys) -> bool:
    return has_few_hands(sum(_copies(case.grid, case.deck).values()), case.drawn)


def _list_deck(case: Keys) -> Answers:
    cards = Counter(_copies(case.grid, case.deck)).elements()
    return list_hands([card == case.card for card in cards], case.drawn)


def _scipy_decks(rows: Keys) -> dict[str, Floats]:
    lists = {deck: _copies(rows.grid, deck) for deck in set(rows.deck)}
    sizes = {deck: sum(cards.values()) for deck, cards in lists.items()}
    shape = (
        np.array([sizes[deck] for deck in rows.deck]),
        np.array([lists[deck][card] for deck, card in zip(rows.deck, rows.card, strict=True)]),
        rows.drawn,
    )
    return {
        "exactly": np.asarray(hypergeom.pmf(rows.k, *shape)),
        "at_least": np.asarray(hypergeom.sf(rows.k - 1, *shape)),
        "size": shape[0],
        "copies": shape[1],
    }


CHECKS = {
    "draws": Checks(
        references=(
            InFloats(_scipy_draws),
            BruteForce(_list_draws, lambda case: has_few_hands(case.deck, case.drawn)),
        )
    ),
    "decks": Checks(
        # A deck that is smaller than every hand on the grid is drawn whole.
        off_grid=("drawn",),
        references=(InFloats(_scipy_decks), BruteForce(_list_deck, _deck_has_few_hands)),
    ),
    **turns.CHECKS,
}
