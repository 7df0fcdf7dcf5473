"""The chance of meeting the needs after an opening hand, its mulligans, and some more cards."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate
from math import comb
from operator import add, sub

from oddsbook.odds.draws_ways import ByKind, Needs, Ways, cluster_steps, selections

MULLIGANS = ("free", "london", "swap")


@dataclass(frozen=True, kw_only=True)
class Start:
    """A result is a list, for 0 to `most_drawn` cards after the hand, each under its best play."""

    deck: ByKind
    needs: Needs
    hand: int
    most_drawn: int
    mulligan: str | None = None
    mulligans: int = 0
    keep: Needs | None = None

    def chances(self) -> list[Fraction]:
        hands, size = list(selections(self.deck, self.hand)), sum(self.deck)
        won = self._with_swap(hands) if self.mulligan == "swap" else self._with_new_hands(hands)
        return [
            Fraction(ways, comb(size, self.hand) * comb(size - self.hand, drawn))
            for drawn, ways in enumerate(won)
        ]

    def _with_new_hands(self, hands: list[tuple[ByKind, int]]) -> list[Fraction]:
        """The last hand is kept, whatever it holds."""
        kept = [each for each in hands if (self.keep or self.needs).are_met(each[0])]
        fails = 1 - Fraction(sum(ways for _, ways in kept), comb(sum(self.deck), self.hand))
        best = cache(self._after_bottoming)
        won = [Fraction(0)] * (self.most_drawn + 1)
        for taken in range(self.mulligans + 1):
            bottomed = taken if self.mulligan == "london" else 0
            rows = [
                [ways * each for each in best(hand, bottomed)]
                for hand, ways in (hands if taken == self.mulligans else kept)
            ]
            for drawn, column in enumerate(zip(*rows, strict=True)):
                won[drawn] += fails**taken * sum(column)
        return won

    def _after_bottoming(self, hand: ByKind, bottomed: int) -> list[int]:
        spare = sum(hand[kind] for kind in self._unwanted)
        if spare >= bottomed and all(need.most is None for need in self.needs.each):
            return self._ways.unpacked(self._ways.packed(hand, hand))
        kept = selections(hand, self.hand - bottomed)
        return self._best([self._ways.packed(hand, held) for held, _ in kept])

    def _with_swap(self, hands: list[tuple[ByKind, int]]) -> list[Fraction]:
        """The cards set aside go back, so the rest depends only on the hand that results."""
        settled = {hand: self._ways.packed(hand, hand) for hand, _ in hands}
        library = sum(self.deck) - self.hand
        won = [Fraction(0)] * (self.most_drawn + 1)
        for hand, ways in hands:
            stands = self.keep and self.keep.are_met(hand)
            best = [Fraction(0)] * len(won)
            for swapped in range(1 if stands else min(self.hand, library) + 1):
                fresh = list(selections(tuple(map(sub, self.deck, hand)), swapped))
                choices = [
                    sum(times * settled[tuple(map(add, held, new))] for new, times in fresh)
                    for held, _ in selections(hand, self.hand - swapped)
                ]
                means = (Fraction(each, comb(library, swapped)) for each in self._best(choices))
                best = [max(pair) for pair in zip(best, means, strict=True)]
            won = [total + ways * each for total, each in zip(won, best, strict=True)]
        return won

    def _best(self, choices: list[int]) -> list[int]:
        return [max(each) for each in zip(*map(self._ways.unpacked, {*choices}), strict=True)]

    @cached_property
    def _unwanted(self) -> set[int]:
        return set(range(len(self.deck))).difference(*(need.kinds for need in self.needs.each))

    @cached_property
    def _largest(self) -> int:
        library = sum(self.deck) - self.hand
        swapped = self.hand * (self.mulligan == "swap")
        return comb(library, min(self.most_drawn, library // 2)) * comb(
            library, min(swapped, library // 2)
        )

    @cached_property
    def _ways(self) -> Ways:
        return Ways(self.deck, self.needs, self.most_drawn, self._largest)

    def steps(self) -> int:
        """An estimate of the work, in steps of about a microsecond."""
        hands, kinds = _hands_by_size(self.deck, self.hand), len(self.deck)
        most_bottomed = self.mulligans * (self.mulligan == "london")

        def positions(pile: ByKind) -> int:
            sizes, held = _hands_by_size(pile, self.hand), min(len(pile), self.hand)
            bottoms = sum(
                comb(max(held, 1) + count - 1, count) for count in range(most_bottomed + 1)
            )
            return (sizes[-1] if pile == self.deck else sum(sizes)) * bottoms

        cards = self.hand + self.most_drawn
        products = positions(self.deck) * kinds
        for own, needs in self.needs.clusters(kinds):
            pile = tuple(self.deck[kind] for kind in own)
            # Most positions share their counts with another, or have few still open.
            products += positions(pile) * cluster_steps(self.deck, own, needs, cards) // 30
        steps = positions(self.deck) * (self.most_drawn + self.mulligans)
        if self.mulligan == "swap":
            steps += 2 * sum(kept * new**2 for kept, new in zip(hands[::-1], hands, strict=True))
        bits = self._largest.bit_length() * (self.most_drawn + 1)
        # Python multiplies long integers by Karatsuba's method.
        return steps * (1 + bits // 20_000) + products * (1 + int((bits / 3000) ** 1.6))


def _hands_by_size(pile: ByKind, most: int) -> list[int]:
    """The different hands of each size, told by kind."""
    hands = [1] + [0] * most
    for copies in pile:
        running = [0, *accumulate(hands)]
        hands = [running[size + 1] - running[max(0, size - copies)] for size in range(most + 1)]
    return hands
