"""The goals of decks: by listing every hand, choice and draw, and by shuffling."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from math import comb
from operator import add, sub
from typing import Any

import numpy as np

from oddsbook.verify.counting import Answers, Share
from oddsbook.verify.declare import Checks
from oddsbook.verify.references import BruteForce, Keys, MonteCarlo, Random

# The cards of each kind. Those of a kind are named by the same wants.
_Pile = tuple[int, ...]
_Json = Mapping[str, Any]

_MOST_STEPS = 300_000
_TRIALS = 10_000


def goal_of(case: Keys) -> tuple[_Json, _Json]:
    game = case.grid["games"][case.game]
    return game, {goal["name"]: goal for goal in game["goals"]}[case.goal]


def is_within(amount: _Json, found: Any) -> Any:
    least, most = amount["least"], amount["most"]
    return (least is None or found >= least) & (most is None or found <= most)


def _picks(pile: _Pile, cards: int) -> Iterator[tuple[_Pile, int]]:
    if not pile:
        yield from [((), 1)] * (cards == 0)
    else:
        for first in range(min(pile[0], cards) + 1):
            for rest, ways in _picks(pile[1:], cards - first):
                yield (first, *rest), ways * comb(pile[0], first)


class _Deal:
    def __init__(self, case: Keys) -> None:
        self.game, self.goal = goal_of(case)
        self.keep = self.game["keep"] or self.goal
        wants = [*self.goal["wants"], *self.keep["wants"]]
        cards = self.game["cards"]
        roles = {card: [card in want["cards"] for want in wants] for card in cards}
        kinds: Counter[str] = Counter()
        for card, copies in cards.items():
            kinds[next(first for first in cards if roles[first] == roles[card])] += copies
        self._kinds, self.deck = list(kinds), tuple(kinds.values())
        self.mulligan = self.game["mulligan"] if self.game["mulligans"] else None
        self._after = cache(self._drawing)

    def meets(self, goal: _Json, held: Any) -> Any:
        """`held` has the count of each kind, or an array of them."""
        met = [
            is_within(
                want["amount"],
                sum(n for n, c in zip(held, self._kinds, strict=True) if c in want["cards"]),
            )
            for want in goal["wants"]
        ]
        return sum(met) >= (1 if goal["any"] else len(met))

    def _drawing(self, held: _Pile, hand: _Pile, cards: int) -> Fraction:
        library = tuple(map(sub, self.deck, hand))
        draws = _picks(library, cards)
        won = sum(ways for new, ways in draws if self.meets(self.goal, _together(held, new)))
        return Fraction(won, comb(sum(library), cards))

    def chance(self, cards: int, taken: int = 0) -> Fraction:
        size, total = self.game["hand"], Fraction(0)
        may_redraw = self.mulligan in ("free", "london") and taken < self.game["mulligans"]
        again = self.chance(cards, taken + 1) if may_redraw else 0
        for hand, ways in _picks(self.deck, size):
            if may_redraw and not self.meets(self.keep, hand):
                total += ways * again
            elif self.mulligan == "swap" and not (
                self.game["keep"] and self.meets(self.keep, hand)
            ):
                total += ways * max(self._swaps(hand, cards))
            else:
                held = self.after_bottoming(hand, taken * (self.mulligan == "london"), cards)
                total += ways * self._after(held, hand, cards)
        return total / comb(sum(self.deck), size)

    def after_bottoming(self, hand: _Pile, bottomed: int, cards: int) -> _Pile:
        if not bottomed:
            return hand
        choices = (held for held, _ in _picks(hand, sum(hand) - bottomed))
        return max(choices, key=lambda held: self._after(held, hand, cards))

    def _swaps(self, hand: _Pile, cards: int) -> Iterator[Fraction]:
        library = tuple(map(sub, self.deck, hand))
        for swapped in range(min(sum(hand), sum(library)) + 1):
            for held, _ in _picks(hand, sum(hand) - swapped):
                hands = [(_together(held, new), ways) for new, ways in _picks(library, swapped)]
                won = sum(ways * self._after(new, new, cards) for new, ways in hands)
                yield Fraction(won, comb(sum(library), swapped))


def _together(first: _Pile, second: _Pile) -> _Pile:
    return tuple(map(add, first, second))


def _is_small(case: Keys) -> bool:
    deal = _Deal(case)
    kinds, hand = len(deal.deck), deal.game["hand"]
    hands, draws = (comb(cards + kinds - 1, cards) for cards in (hand, case.turn))
    choices = {"london": comb(deal.game["mulligans"] + kinds, kinds), "swap": hands}
    return bool(hands * draws * choices.get(deal.mulligan or "", 1) <= _MOST_STEPS)


def _list(case: Keys) -> Answers:
    return lambda draws: {"probability": Share(_Deal(case).chance(case.turn - 1 + draws), 1)}


def _can_shuffle(case: Keys) -> bool:
    """What to put on the bottom is found by listing, so the choices must be few."""
    mulligan = _Deal(case).mulligan
    return mulligan in (None, "free") or (mulligan == "london" and _is_small(case))


def _shuffle(case: Keys, random: Random) -> Answers:
    deal = _Deal(case)
    size, kinds = deal.game["hand"], range(len(deal.deck))

    def shuffled() -> Any:
        deck = np.repeat(kinds, deal.deck).astype(np.int16)
        return random.permuted(np.tile(deck, (_TRIALS, 1)), axis=1)[:, : size + case.turn]

    def counts(cards: Any) -> Any:
        return np.array([(cards == kind).sum(axis=1) for kind in kinds])

    tops, bottomed = shuffled(), np.zeros(_TRIALS, int)
    for _ in range(deal.game["mulligans"] if deal.mulligan else 0):
        is_kept = deal.meets(deal.keep, counts(tops[:, :size]))
        tops = np.where(is_kept[:, None], tops, shuffled())
        bottomed += ~is_kept & (deal.mulligan == "london")
    hands = list(zip(map(tuple, counts(tops[:, :size]).T.tolist()), bottomed.tolist(), strict=True))

    def answers(draws: bool) -> dict[str, Share]:
        cards = case.turn - 1 + draws
        best = {each: deal.after_bottoming(*each, cards) for each in set(hands)}
        held = np.array([best[each] for each in hands]).T + counts(tops[:, size : size + cards])
        return {"probability": Share(int(deal.meets(deal.goal, held).sum()), _TRIALS)}

    return answers


CHECKS = {
    "deck_goals": Checks(
        since=(1, 1),
        references=(BruteForce(_list, _is_small), MonteCarlo(_shuffle, 60, _can_shuffle)),
    )
}
