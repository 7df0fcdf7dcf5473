"""Liar's Dice in floats, from scipy's binomial."""

import numpy as np

from oddsbook.verify.counting import Integers
from oddsbook.verify.references import Floats, Keys, binomial_columns


def _match_chance(rows: Keys) -> Floats:
    return np.where(rows.wild, 1 / 3, 1 / 6)


def bids(rows: Keys) -> dict[str, Floats]:
    needed, unseen = rows.bid - rows.my_matches, rows.total_dice - rows.my_dice
    columns = binomial_columns(needed, unseen, _match_chance(rows))
    return {"normal": columns["at_least"], "spot_on": columns["exactly"]}


def unknown(rows: Keys) -> dict[str, Floats]:
    return binomial_columns(rows.k, rows.unknown_dice, _match_chance(rows))


def posterior(rows: Keys) -> dict[str, Floats]:
    claimant = _Claimant(rows)
    prior, weight = claimant.prior(rows.held), claimant.weight(rows.held)
    whole = np.sum(claimant.weighted_hands(), axis=0)
    return {"prior": prior, "weight": weight, "posterior": prior * weight / whole}


def adjusted(rows: Keys) -> dict[str, Floats]:
    claimant = _Claimant(rows)
    rest = rows.total_dice - rows.my_dice - rows.claimant_dice
    hands = claimant.weighted_hands()
    true = [
        hand * claimant.at_least(rows.bid - rows.my_matches - held, rest)
        for held, hand in enumerate(hands)
    ]
    return {"adjusted": np.sum(true, axis=0) / np.sum(hands, axis=0)}


class _Claimant:
    """The bluff models on whole columns. Rows share few binomials, so those are looked up."""

    def __init__(self, rows: Keys) -> None:
        self._rows, self._wild = rows, rows.wild.astype(int)
        self._is_threshold = rows.model == "threshold"
        self._most = int(rows.total_dice.max())
        p = np.array([1 / 6, 1 / 3])[:, None, None]
        dice, k = np.arange(self._most + 1)[:, None], np.arange(self._most + 2)
        columns = binomial_columns(k, dice, p)
        self._exactly, self._at_least = columns["exactly"], columns["at_least"]

    def at_least(self, k: Integers, dice: Integers) -> Floats:
        return np.asarray(self._at_least[self._wild, dice, np.clip(k, 0, self._most + 1)])

    def prior(self, held: Integers | int) -> Floats:
        return np.asarray(self._exactly[self._wild, self._rows.claimant_dice, held])

    def weight(self, held: Integers | int) -> Floats:
        rows, bluff = self._rows, self._rows.bluff_rate
        expected = rows.claimant_dice // np.where(rows.wild, 3, 6)
        with_hand = self.at_least(rows.bid - held, rows.total_dice - rows.claimant_dice)
        confidence = bluff + (1 - bluff) * with_hand / self.at_least(rows.bid, rows.total_dice)
        return np.where(self._is_threshold, np.where(held >= expected, 1, bluff), confidence)

    def weighted_hands(self) -> list[Floats]:
        most_held = int(self._rows.claimant_dice.max())
        return [self.prior(held) * self.weight(held) for held in range(most_held + 1)]
