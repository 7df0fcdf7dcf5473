"""The chance of meeting the needs after an opening hand, its mulligans, and some more cards."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate
from math import comb
from operator import add, sub

from oddsbook.odds.decks.ways import ByKind, Needs, Ways, cluster_steps, selections

MULLIGANS = ("free", "london", "swap")
_NOTHING = Needs(())


@dataclass(frozen=True, kw_only=True)
class Start:
    """A result is a list, for 0 to `most_drawn` cards after the hand, each under its best play."""

    deck: ByKind
    needs: Needs
    hand: int
    most_drawn: int
    mulligan: str | None = None
    mulligans: int = 0
    free_mulligans: int = 0
    keep: Needs | None = None
    """The hands to keep. Without it, those that give at least as good a chance as a mulligan."""
    required: Needs = _NOTHING
    """A hand that lacks this is dealt again, at no cost."""

    def chances(self) -> list[Fraction]:
        dealt = selections(self.deck, self.hand)
        hands = [(hand, ways) for hand, ways in dealt if self.required.are_met(hand)]
        won = self._with_swap(hands) if self.mulligan == "swap" else self._with_new_hands(hands)
        every_hand, library = sum(ways for _, ways in hands), sum(self.deck) - self.hand
        return [Fraction(ways, every_hand * comb(library, drawn)) for drawn, ways in enumerate(won)]

    def _with_new_hands(self, hands: list[tuple[ByKind, int]]) -> list[Fraction]:
        """Work back from the last hand, which is kept whatever it holds."""
        keeping, every_hand = cache(self._after_bottoming), sum(ways for _, ways in hands)
        # The ways to win from the next mulligan on. They are counted `scale` times, to stay whole.
        later: list[int] = []
        scale = 1
        for taken in range(self.mulligans, -1, -1):
            won = [0] * (self.most_drawn + 1)
            for hand, ways in hands:
                if later and self.keep and not self.keep.are_met(hand):
                    best = later
                else:
                    best = [scale * each for each in keeping(hand, self._bottomed(taken))]
                if later and not self.keep:
                    best = list(map(max, best, later))
                won = [total + ways * each for total, each in zip(won, best, strict=True)]
            later, scale = won, scale * every_hand
        return [Fraction(ways * every_hand, scale) for ways in later]

    def _bottomed(self, taken: int) -> int:
        """The cards to put on the bottom after so many mulligans."""
        return max(0, taken - self.free_mulligans) if self.mulligan == "london" else 0

    def _after_bottoming(self, hand: ByKind, bottomed: int) -> list[int]:
        spare = sum(hand[kind] for kind in self._unwanted)
        if spare >= bottomed and all(need.most is None for need in self.needs.each):
            return self._ways.unpacked(self._ways.packed(hand, hand))
        kept = selections(hand, self.hand - bottomed)
        return self._best([self._ways.packed(hand, held) for held, _ in kept])

    def _with_swap(self, hands: list[tuple[ByKind, int]]) -> list[Fraction]:
        """The cards set aside go back, so the rest depends only on the hand that results."""
        settled = {
            hand: self._ways.packed(hand, hand) for hand, _ in selections(self.deck, self.hand)
        }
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
        most_bottomed = self._bottomed(self.mulligans)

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
