"""Turns 3 and 4 of Dominion, played in many games at once from the steps of the cards.

A heap of cards is an array with a row for each kind of card and a column for each game.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from oddsbook.verify.counting import TRIALS, Integers
from oddsbook.verify.references import Keys, Random

Games = NDArray[np.bool_]

HAND = 5
_SILVER_PRICE = 3
_NO_CARD = -1
_BASIC = {"Copper": 1, "Estate": 0, "Silver": 2, "Gold": 3, "dead": 0, "Hovel": 0, "Overgrown": 0}
_COPPER, _ESTATE, _SILVER, _GOLD, _DEAD, _HOVEL, _OVERGROWN = range(len(_BASIC))


class CardInPlay(NamedTuple):
    name: str
    cost: int = 0
    treasure: int = 0
    steps: tuple[Mapping[str, Any], ...] = ()


class Played(NamedTuple):
    """One item for each game."""

    turn3: Integers
    turn4: Integers
    trashed: Integers
    gained: Integers
    collided: Games


def card_in_play(facts: Mapping[str, Any]) -> CardInPlay:
    plain = {key: facts[key] for key in ("cards", "actions", "coins", "first_silver_coins")}
    steps: list[Mapping[str, Any]] = [plain] if any(plain.values()) else []
    if coins := facts["trash_copper_coins"]:
        steps.append({"trash": ["Copper"], "most": 1, "coins": coins})
    if coins := facts["discard_estate_coins"]:
        steps.append({"discard": ["Estate"], "most": 1, "coins": coins, "shelters": False})
    return CardInPlay(
        facts["name"], facts["cost"], facts["treasure"], (*steps, *facts.get("steps", ()))
    )


def opening_buys(case: Keys) -> list[CardInPlay]:
    cards = {facts["name"]: facts for facts in case.grid.get("buys") or case.grid["cards"]}
    return [card_in_play(cards[name]) for name in (case.first, case.second) if name != "nothing"]


def play_opening(
    buys: list[CardInPlay], start: str, turn3_buy: str, random: Random, games: int = TRIALS
) -> Played:
    table = _Solitaire(buys, start, random, games)
    turn3 = table.play_turn()
    if turn3_buy == "silver":
        table.discard[_SILVER] += turn3 >= _SILVER_PRICE
    elif turn3_buy == "dead":
        table.discard[_DEAD] += 1
    return Played(turn3, table.play_turn(), table.trashed, table.gained, table.collided)


def _has(card: CardInPlay, key: str) -> bool:
    return any(step.get(key) for step in card.steps)


class _Solitaire:
    def __init__(self, buys: list[CardInPlay], start: str, random: Random, games: int) -> None:
        self._random, self._games = random, games
        # Each bought copy is a kind of its own, bar Silver.
        self._kinds = [CardInPlay(name, treasure=worth) for name, worth in _BASIC.items()]
        own = [card for card in buys if card.name != "Silver"]
        self._bought = [at for at, card in enumerate(own, len(self._kinds)) if card.steps]
        self._kinds += [*own, CardInPlay("Necropolis", 1, steps=({"actions": 2},))]
        deck = (
            [_COPPER] * 7
            + [_SILVER] * (len(buys) - len(own))
            + [*range(len(_BASIC), len(self._kinds) - 1)]
        )
        deck += [_ESTATE] * 3 if start == "estates" else [_HOVEL, _OVERGROWN, len(self._kinds) - 1]
        order = sorted(
            (not _has(card, "actions"), -card.cost, card.name, at)
            for at, card in enumerate(self._kinds)
        )
        self._actions = [at for *_, at in order if self._kinds[at].steps and at in deck]
        self._doublers = [at for at in self._actions if _has(self._kinds[at], "play_next")]
        self._others = [at for at in self._actions if at not in self._doublers]

        self._pile = np.repeat(
            np.bincount(deck, minlength=len(self._kinds)).astype(np.int16)[:, None], games, 1
        )
        self._hand, self._in_play, self.discard = (np.zeros_like(self._pile) for _ in range(3))
        # Cards that were put on the deck, the latest last. Each is a kind for each game.
        self._on_top: list[Integers] = []
        self.trashed, self.gained, self._left, self._coins, self._silver_coins = np.zeros(
            (5, games), np.int16
        )
        self.collided = np.zeros(games, bool)

    def play_turn(self) -> Integers:
        """Draw a hand, play it and clean up. The coins that it gave."""
        self._left[:], self._coins[:], self._silver_coins[:] = 1, 0, 0
        self._draw(np.full(self._games, HAND))
        while (going := (self._left > 0) & self._hand[self._actions].any(axis=0)).any():
            self._left -= going
            self._play_first(self._doublers + self._others, going, 1)
        coins: Integers = self._coins + self._silver_coins * (self._hand[_SILVER] > 0)
        for card, held in zip(self._kinds, self._hand, strict=True):
            coins += card.treasure * held
        if len(self._bought) == 2:
            self.collided |= (self._hand + self._in_play)[self._bought].all(axis=0)
        self.discard += self._hand + self._in_play
        self._hand[:], self._in_play[:] = 0, 0
        return coins

    def _play_first(self, kinds: list[int], choosing: Games, times: int) -> None:
        for kind in kinds:
            playing = choosing & (self._hand[kind] > 0)
            choosing = choosing & ~playing
            self._hand[kind] -= playing
            self._play(kind, playing, times)

    def _play(self, kind: int, playing: Games, times: int = 1) -> None:
        self._in_play[kind] += playing
        for step in self._kinds[kind].steps * times if playing.any() else ():
            if step.get("trash") or step.get("discard"):
                self._take(step, playing)
            elif step.get("draw_to"):
                self._draw_to(step["draw_to"], playing)
            elif step.get("play_next"):
                # Each bought card comes before Necropolis, which is the last kind.
                last = len(self._kinds) - 1
                kinds = sorted(self._others, key=lambda kind: kind == last)
                self._play_first(kinds, playing, step["play_next"])
            elif step.get("play_top"):
                turned = self._top_card(playing)
                self._add(self.discard, np.where(np.isin(turned, self._actions), _NO_CARD, turned))
                for action in self._actions:
                    self._play(action, turned == action)
            elif step.get("top_treasure"):
                self._top_treasure(playing)
            else:
                self._reward(step, playing.astype(np.int16))

    def _reward(self, step: Mapping[str, Any], times: Integers) -> None:
        self._left += step.get("actions", 0) * times
        self._coins += step.get("coins", 0) * times
        self._silver_coins += step.get("first_silver_coins", 0) * times
        self._draw(step.get("cards", 0) * times)
        if step.get("gain"):
            kind = [*_BASIC].index(step["gain"])
            self.gained += times
            if step["to"] == "deck":
                self._on_top += [np.where(times > at, kind, _NO_CARD) for at in range(times.max())]
            else:
                (self._hand if step["to"] == "hand" else self.discard)[kind] += times

    def _take(self, step: Mapping[str, Any], playing: Games) -> None:
        seen = [self._top_card(playing) for _ in range(step.get("look", 0))]
        count, overgrown = np.zeros((2, self._games), np.int16)
        for kind in _kinds_named(step.get("trash") or step["discard"], step.get("shelters", True)):
            before = count.copy()
            for cards in seen:
                taking = (cards == kind) & (count < step["most"])
                cards[taking] = _NO_CARD
                count += taking
            if not seen:
                count += playing * np.minimum(self._hand[kind], step["most"] - count)
                self._hand[kind] -= count - before
            if step.get("discard"):
                self.discard[kind] += count - before
            elif kind == _OVERGROWN:
                overgrown = count - before
        self.trashed += count * bool(step.get("trash"))
        self._draw(overgrown)
        self._reward(step, count)
        if step.get("else_gain"):
            took_none = (playing & (count == 0)).astype(np.int16)
            self._reward({"gain": step["else_gain"], "to": "discard"}, took_none)
        self._on_top += seen[::-1]

    def _draw_to(self, size: int, playing: Games) -> None:
        aside = np.zeros_like(self._hand)
        while (
            (cards := self._top_card(playing & (self._hand.sum(axis=0) < size))) != _NO_CARD
        ).any():
            skips = np.isin(cards, self._actions) & (self._left == 0)
            self._add(aside, np.where(skips, cards, _NO_CARD))
            self._add(self._hand, np.where(skips, _NO_CARD, cards))
        self.discard += aside

    def _top_treasure(self, playing: Games) -> None:
        best = np.full(self._games, _NO_CARD)
        for kind in np.argsort([-card.treasure for card in self._kinds], kind="stable").tolist():
            if self._kinds[kind].treasure:
                taking = playing & (best == _NO_CARD) & (self.discard[kind] > 0)
                best[taking] = kind
                self.discard[kind] -= taking
        self._on_top.append(best)

    def _draw(self, counts: Integers) -> None:
        for drawn in range(counts.max()):
            self._add(self._hand, self._top_card(counts > drawn))

    def _add(self, heap: Integers, cards: Integers) -> None:
        for kind, row in enumerate(heap):
            row += cards == kind

    def _top_card(self, drawing: Games) -> Integers:
        """An unknown card comes from a random place in the pile, which is as good as a shuffle."""
        cards = np.full(self._games, _NO_CARD, np.int8)
        for layer in self._on_top[::-1]:
            taking = drawing & (layer != _NO_CARD)
            cards[taking], layer[taking], drawing = layer[taking], _NO_CARD, drawing & ~taking
        size = self._pile.sum(axis=0, dtype=np.int16)
        if (empty := drawing & (size == 0)).any():
            reshuffled = self.discard * empty
            self._pile += reshuffled
            self.discard -= reshuffled
            size = self._pile.sum(axis=0, dtype=np.int16)
        place = np.where(drawing, self._random.random(self._games) * size, -1).astype(np.int16)
        for kind, in_pile in enumerate(self._pile):
            taken = (place >= 0) & (place < in_pile)
            place -= in_pile
            in_pile -= taken
            cards += taken * np.int8(kind - _NO_CARD)
        return cards


def _kinds_named(names: Iterable[str], shelters: bool) -> Iterable[int]:
    for name in names:
        yield from (_OVERGROWN, _HOVEL) if name == "Estate" and shelters else ()
        yield [*_BASIC].index(name)
