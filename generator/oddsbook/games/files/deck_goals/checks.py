"""The goals of decks: by listing every hand, choice and draw, and by shuffling."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb
from operator import add, sub
from typing import Any

import numpy as np

from oddsbook.games.files.common.judging import goal_of, is_within, singles_of
from oddsbook.verify.counting import Answers, Share
from oddsbook.verify.declare import Checks
from oddsbook.verify.references import BruteForce, Keys, MonteCarlo, Random

# The cards of each kind. Those of a kind are named by the same wants.
_Pile = tuple[int, ...]
_Json = Mapping[str, Any]

_MOST_STEPS = 300_000
_TRIALS = 10_000


def _picks(pile: _Pile, cards: int) -> Iterator[tuple[_Pile, int]]:
    if not pile:
        if cards == 0:
            yield (), 1
    else:
        for first in range(min(pile[0], cards) + 1):
            for rest, ways in _picks(pile[1:], cards - first):
                yield (first, *rest), ways * comb(pile[0], first)


def _role(want: _Json, card: str) -> object:
    """Say what a card is to a want. Cards with the same roles can be treated as one kind."""
    if card not in want["cards"]:
        return None
    return True if want.get("kind", "count") == "count" else card


def _traded(cards: _Json, vary: _Json, copies: int, wants: Sequence[_Json]) -> _Json:
    """Change one card of the deck at a time, until it has so many of those that vary."""
    unnamed = [card for card in cards if all(card not in want["cards"] for want in wants)]
    others = vary["against"] or [card for card in unnamed if card not in vary["cards"]]
    deck = Counter(cards)
    while gap := copies - sum(deck[card] for card in vary["cards"]):
        coming, going = (vary["cards"], others) if gap > 0 else (others, vary["cards"])
        deck[coming[-1]] += 1
        deck[max(going, key=deck.__getitem__)] -= 1
    return deck


class _Deal:
    """One goal of one game, for the player who goes first or second."""

    def __init__(self, case: Keys, goes_second: bool = True) -> None:
        self.game, self.goal = goal_of(case)
        # Tables from release 1.1 state no dealing, and keep a hand that meets the goal.
        dealing = self.game.get("dealing", {})
        usual = {"hand": self.game["hand"], "draws": goes_second}
        seat = dealing.get("second" if goes_second else "first", usual)
        self.hand, self.swaps_in = seat["hand"], dealing.get("swaps_in")
        self.drawn = seat.get("cards_a_turn", 1) * (case.turn - (0 if seat["draws"] else 1))
        self.free = dealing.get("free_mulligans", 0)
        self.keeps_best = self.game.get("keeps_best") and not self.game["keep"]
        self.keep = self.game["keep"] or self.goal
        required = dealing.get("required")
        self.required: _Json = {"wants": [required] if required else [], "any": False}
        wants = [*self.goal["wants"], *self.keep["wants"], *self.required["wants"]]
        cards = self.game["cards"]
        if hasattr(case, "copies"):
            cards = _traded(cards, self.game["vary"], case.copies, singles_of(wants))
        roles = {card: [_role(want, card) for want in singles_of(wants)] for card in cards}
        kinds: Counter[str] = Counter()
        for card, copies in cards.items():
            kinds[next(first for first in cards if roles[first] == roles[card])] += copies
        self._kinds, self.deck = list(kinds), tuple(kinds.values())
        self.mulligan = self.game["mulligan"] if self.game["mulligans"] else None
        self.redraws = self.game["mulligans"] if self.mulligan in ("free", "london") else 0
        self._shared: dict[tuple[int, _Pile], bool] = {}
        self._after, self.chance = cache(self._drawing), cache(self._chance)

    def meets(self, goal: _Json, held: Any) -> Any:
        """Judge a goal on a hand, given as the count of each kind, or on an array of hands."""
        return self._joined("or" if goal["any"] else "and", goal["wants"], held)

    def _joined(self, how: str, wants: Sequence[_Json], held: Any) -> Any:
        if how == "+":
            return np.apply_along_axis(
                lambda one: self._can_share(wants, tuple(one)), 0, np.array(held)
            )
        met = sum(self._meets(want, held) for want in wants)
        return met >= (1 if how == "or" else len(wants))

    def _meets(self, want: _Json, held: Any) -> Any:
        own = {
            card: n
            for card, n in zip(self._kinds, held, strict=True)
            if card in want.get("cards", ())
        }
        # Release 1.1 had only counts, and stored no kind.
        match want.get("kind", "count"):
            case "count":
                return is_within(want["amount"], sum(own.values()))
            case "different":
                return sum(copies > 0 for copies in own.values()) >= want["least"]
            case "sum":
                numbers = dict(zip(want["cards"], want["numbers"], strict=True))
                return is_within(want["amount"], sum(numbers[card] * own[card] for card in own))
            case "alike":
                # The second largest size needs two names with so many copies, and so on.
                sizes = list(enumerate(want["sizes"], 1))
                return sum(
                    sum(n >= size for n in own.values()) >= names for names, size in sizes
                ) == len(sizes)
            case "joined":
                return self._joined(want["how"], want["parts"], held)
            case unknown:
                raise ValueError(f"no check knows a want of the kind {unknown}")

    def _can_share(self, parts: Sequence[_Json], held: _Pile) -> bool:
        """Try each part of the hand on the first want, and the rest on the others."""
        key = (id(parts[0]), held)
        if len(parts) == 1 or not self._meets(parts[0], held):
            return bool(self._meets(parts[0], held))
        if key not in self._shared:
            named = {card for want in singles_of(parts[:1]) for card in want["cards"]}
            counts = (n if card in named else 0 for card, n in zip(self._kinds, held, strict=True))
            self._shared[key] = any(
                self._meets(parts[0], own)
                and self._can_share(parts[1:], tuple(map(sub, held, own)))
                for own in product(*(range(n + 1) for n in counts))
            )
        return self._shared[key]

    def _drawing(self, held: _Pile, hand: _Pile) -> Fraction:
        library = tuple(map(sub, self.deck, hand))
        draws = _picks(library, self.drawn)
        won = sum(ways for new, ways in draws if self.meets(self.goal, _together(held, new)))
        return Fraction(won, comb(sum(library), self.drawn))

    def _chance(self, taken: int) -> Fraction:
        """Return the chance of the goal, after so many mulligans and before the next hand."""
        hands, total = list(self._opening_hands()), Fraction(0)
        for hand, ways in hands:
            if not self.is_kept(hand, taken):
                total += ways * self.chance(taken + 1)
            elif self.mulligan == "swap" and not (
                self.game["keep"] and self.meets(self.keep, hand)
            ):
                total += ways * max(self._swaps(hand))
            else:
                total += ways * self._after(self.after_bottoming(hand, taken), hand)
        return total / sum(ways for _, ways in hands)

    def _opening_hands(self) -> Iterator[tuple[_Pile, int | Fraction]]:
        """Yield each hand that may be played, with its weight. One hand may come several times."""
        for hand, ways in _picks(self.deck, self.hand):
            if self.meets(self.required, hand):
                yield hand, ways
            elif self.swaps_in:
                fits = [
                    (new, n) for new, n in _picks(self.deck, 1) if self.meets(self.required, new)
                ]
                for (held, kept), (new, n) in product(_picks(hand, self.hand - 1), fits):
                    share = Fraction(kept * n, self.hand * sum(copies for _, copies in fits))
                    yield _together(held, new), ways * share

    def is_kept(self, hand: _Pile, taken: int) -> bool:
        if taken == self.redraws:
            return True
        if self.keeps_best:
            return self._after(self.after_bottoming(hand, taken), hand) >= self.chance(taken + 1)
        return bool(self.meets(self.keep, hand))

    def after_bottoming(self, hand: _Pile, taken: int) -> _Pile:
        if self.mulligan != "london" or taken <= self.free:
            return hand
        choices = (held for held, _ in _picks(hand, self.hand - taken + self.free))
        return max(choices, key=lambda held: self._after(held, hand))

    def _swaps(self, hand: _Pile) -> Iterator[Fraction]:
        library = tuple(map(sub, self.deck, hand))
        for swapped in range(min(sum(hand), sum(library)) + 1):
            for held, _ in _picks(hand, sum(hand) - swapped):
                hands = [(_together(held, new), ways) for new, ways in _picks(library, swapped)]
                won = sum(ways * self._after(new, new) for new, ways in hands)
                yield Fraction(won, comb(sum(library), swapped))


def _together(first: _Pile, second: _Pile) -> _Pile:
    return tuple(map(add, first, second))


def _is_small(case: Keys) -> bool:
    deal = _Deal(case)
    kinds = len(deal.deck)
    hands, draws = (
        comb(cards + kinds - 1, cards) for cards in (deal.hand, max(case.turn, deal.drawn))
    )
    choices = {"london": comb(deal.game["mulligans"] + kinds, kinds), "swap": hands}
    return bool(hands * draws * choices.get(deal.mulligan or "", 1) <= _MOST_STEPS)


def _list(case: Keys) -> Answers:
    return lambda goes_second: {"probability": Share(_Deal(case, goes_second).chance(0), 1)}


def _can_shuffle(case: Keys) -> bool:
    """Say whether a deal can be simulated. Its best choices are listed, so they must be few."""
    deal = _Deal(case)
    if deal.swaps_in and deal.required["wants"]:
        return False
    has_choices = deal.mulligan == "london" or (deal.mulligan == "free" and deal.keeps_best)
    return _is_small(case) if has_choices else deal.mulligan != "swap"


def _shuffle(case: Keys, random: Random) -> Answers:
    def answers(goes_second: bool) -> dict[str, Share]:
        deal = _Deal(case, goes_second)
        won, games = 0, _TRIALS
        for taken in range(deal.redraws + 1):
            hands, drawn = _dealt(deal, games, random)
            different, which = np.unique(hands, axis=1, return_inverse=True)
            for at, hand in enumerate(map(tuple, different.T.tolist())):
                if deal.is_kept(hand, taken):
                    later = drawn[:, which.ravel() == at]
                    held = later + np.array(deal.after_bottoming(hand, taken))[:, None]
                    won += int(np.sum(deal.meets(deal.goal, held)))
                    games -= later.shape[1]
        return {"probability": Share(won, _TRIALS)}

    return answers


def _dealt(deal: _Deal, games: int, random: Random) -> tuple[Any, Any]:
    """Deal the opening hands and later draws of so many games, as a row for each kind."""
    kinds = range(len(deal.deck))
    deck = np.repeat(kinds, deal.deck).astype(np.int16)
    hands, drawn = np.zeros((2, len(kinds), games), int)
    waiting = np.arange(games)
    while len(waiting):
        tops = random.permuted(np.tile(deck, (len(waiting), 1)), axis=1)
        for kind in kinds:
            hands[kind, waiting] = (tops[:, : deal.hand] == kind).sum(axis=1)
            drawn[kind, waiting] = (tops[:, deal.hand : deal.hand + deal.drawn] == kind).sum(axis=1)
        waiting = np.flatnonzero(np.logical_not(deal.meets(deal.required, hands)))
    return hands, drawn


_CHECKS = Checks(references=(BruteForce(_list, _is_small), MonteCarlo(_shuffle, 60, _can_shuffle)))
CHECKS = {"deck_goals": _CHECKS, "deck_copies": _CHECKS}
