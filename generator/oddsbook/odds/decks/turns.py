"""A deck, turn by turn: will I have it in time?"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from oddsbook import limits
from oddsbook.errors import (
    BadInput,
    require_between,
    require_flag,
    require_items,
    require_one_of,
    require_type,
)
from oddsbook.language.card_games import game_named
from oddsbook.language.cards import CardsWanted, DeckWant, can_be_spoilt, recounted
from oddsbook.language.finding import CardFinder
from oddsbook.language.names import listed
from oddsbook.odds.budget import Budget
from oddsbook.odds.decks.games import Dealing, dealing_of, no_game
from oddsbook.odds.decks.kinds import Kinds
from oddsbook.odds.decks.mulligans import MULLIGANS, Start
from oddsbook.odds.decks.several import draw_all

Wants = Iterable[str | DeckWant]

_HAND_WITHOUT_GAME = 7


class OpeningHands(NamedTuple):
    """What opening hands are worth, by how many of some cards they hold."""

    if_kept: dict[int, Fraction]
    worth_keeping: dict[int, Fraction]
    """The share of such hands that give at least as good a chance as a mulligan."""
    after_a_mulligan: Fraction | None


class Deal:
    """Draw a hand and then more cards each turn, to meet every want, or with `any` one.

    The `game` sets the hand, the draws, and its own mulligan. Without one, the hand has
    seven cards, and only a player who is on the draw draws on turn 1. Without `keep`, a hand is
    kept when that gives at least as good a chance as a mulligan.

    >>> start = {"game": "hearthstone", "mulligans": 1}
    >>> Deal(deck={"Bolt": 2, "Other": 28}, wants=["Bolt"], **start).chance(turn=1)
    Fraction(323, 783)
    """

    def __init__(
        self,
        *,
        deck: Mapping[str, int],
        wants: Wants,
        groups: Mapping[str, Iterable[str]] | None = None,
        any: bool = False,
        game: str | Dealing | None = None,
        hand: int | None = None,
        on_the_draw: bool = False,
        mulligan: str | None = None,
        mulligans: int | None = None,
        keep: Wants = (),
    ) -> None:
        self.deck = _checked_deck(deck)
        self.size = sum(self.deck.values())
        finder = CardFinder(self.deck)
        for name, members in _mapping("groups", {} if groups is None else groups).items():
            finder.define(
                require_type("a group's name", name, str), require_items("a group", members)
            )
        self.wants, self.keep = _found(finder, "wants", wants, 1), _found(finder, "keep", keep, 0)
        self.any = require_flag("any", any)
        self.on_the_draw = require_flag("on_the_draw", on_the_draw)
        self.dealing = _dealing(game, self.size).with_groups(finder)
        self.seat = self.dealing.seat(self.on_the_draw)
        hand = self.seat.hand if hand is None else hand
        self.hand = require_between("hand", hand, 0, self.size, f"the deck has {self.size} cards")
        if self.cards_by(1) > self.size:
            raise BadInput(f"The hand takes all {self.size} cards, which leaves none to draw.")
        self.required = self.dealing.required
        if self.required and not (self.required.copies and self.hand):
            raise BadInput(f"No hand can have a card of [{self.dealing.redraw_until}].")
        self.mulligan, self.mulligans = self._mulligans_asked(mulligan, mulligans)

    def _mulligans_asked(self, kind: str | None, count: int | None) -> tuple[str | None, int]:
        """The kind of mulligan and how many. A count or `keep` alone asks for the game's own."""
        dealing, most, why = self.dealing, limits.MULLIGANS, ""
        if count is not None:
            require_between("mulligans", count, 0, most)
        if kind is None and dealing.name and (count or self.keep):
            if dealing.mulligan is None:
                raise BadInput(
                    f"{dealing.title} has no mulligan that a player chooses. For a house rule, "
                    f"name its kind: {listed(MULLIGANS, 'or')}."
                )
            kind, most, why = dealing.mulligan, dealing.most_mulligans, f"in {dealing.title}"
        if kind is None:
            if self.keep:
                raise BadInput("keep says which hands need no mulligan, so it needs a mulligan.")
            return None, 0
        kind = require_one_of("mulligan", kind, MULLIGANS)
        require_between("hand", self.hand, 1, limits.MULLIGAN_HAND, "with a mulligan")
        if kind == "swap":
            most, why = 1, "cards are swapped once"
        elif kind == "london":
            most = min(self.hand + dealing.free_mulligans, most)
            why = "each costs a card of the hand"
        return kind, require_between("mulligans", 1 if count is None else count, 0, most, why)

    @property
    def asked(self) -> list[DeckWant]:
        """Every want that bears on the answer: the goal, the hands to keep, and the game's own."""
        return [*self.wants, *self.keep, *filter(None, [self.required])]

    def with_deck(self, deck: Mapping[str, int]) -> "Deal":
        """Ask the same question of a deck that has the same cards in other numbers."""
        required = self.required and replace(
            self.required, copies=sum(deck[card] for card in self.required.cards)
        )
        return Deal(
            deck=deck,
            wants=[recounted(want, deck) for want in self.wants],
            any=self.any,
            game=replace(self.dealing, required=required),
            hand=self.hand,
            on_the_draw=self.on_the_draw,
            mulligan=self.mulligan,
            mulligans=self.mulligans,
            keep=[recounted(want, deck) for want in self.keep],
        )

    def cards_by(self, turn: int) -> int:
        """Count the cards seen by this turn, if the first hand is kept."""
        return self.hand + self.seat.cards_a_turn * (turn if self.seat.draws else turn - 1)

    def turns(self, last: int) -> range:
        """The turns up to this one. A turn for which no card is left is refused."""
        most = min(limits.TURNS, (self.size - self.cards_by(0)) // self.seat.cards_a_turn)
        why = "" if most == limits.TURNS else f"then the {self.size} cards run out"
        return range(1, require_between("turn", last, 1, most, why) + 1)

    def chance(self, turn: int = 1) -> Fraction:
        return [*self.chances(turn).values()][-1]

    def chances(self, turn: int) -> dict[int, Fraction]:
        """Return the chance by each turn up to this one, with the choices best for that turn."""
        seen = {each: self.cards_by(each) for each in self.turns(turn)}
        if groups := self._separate_groups():
            return {at: draw_all(deck=self.size, drawn=n, wants=groups) for at, n in seen.items()}
        # With no choice to make, the hand is just the first of the cards that are drawn.
        hand = self.hand if self.mulligans or self.required else 0
        chances = self._start(turn, hand)[0].chances()
        return {each: chances[cards - hand] for each, cards in seen.items()}

    def opening_hands(self, turn: int, cards: Iterable[str]) -> OpeningHands:
        """Sum up the opening hands by how many they hold of the cards of one want."""
        start, kinds = self._start(turn, self.hand)
        counted = kinds.of(cards)
        thrown = start.after_a_mulligan() if self.mulligans and self.mulligan != "swap" else None
        by_count: dict[int, list[tuple[int, Fraction]]] = {}
        for hand, ways, chance in start.if_kept():
            by_count.setdefault(sum(hand[kind] for kind in counted), []).append((ways, chance))
        kept, worth_keeping = {}, {}
        for count, hands in sorted(by_count.items()):
            dealt = sum(ways for ways, _ in hands)
            kept[count] = sum((ways * chance for ways, chance in hands), Fraction(0)) / dealt
            good = sum(ways for ways, chance in hands if thrown is None or chance >= thrown)
            worth_keeping[count] = Fraction(good, dealt)
        return OpeningHands(kept, worth_keeping, thrown)

    def _separate_groups(self) -> list[tuple[int, int, int]] | None:
        """Return plain counts that share no card. Their own method copes with the largest decks."""
        counts = [want for want in self.wants if isinstance(want, CardsWanted)]
        named = [card for want in counts for card in want.cards]
        is_plain = not (self.mulligans or self.required or self.any)
        if is_plain and len(counts) == len(self.wants) and len(named) == len(set(named)):
            return [(want.copies, *want.bounds) for want in counts]
        return None

    def _start(self, turn: int, hand: int) -> tuple[Start, Kinds]:
        required = [self.required] if self.required else []
        budget = Budget(
            "Ask for fewer wants, cards or mulligans, or for wants that share fewer cards."
        )
        seen = self.cards_by(self.turns(turn)[-1])
        kinds = Kinds(self.deck, self.asked, seen)
        start = Start(
            deck=kinds.deck,
            need=kinds.need_of_all(self.wants, self.any),
            more_never_hurts=not any(map(can_be_spoilt, self.wants)),
            hand=hand,
            most_drawn=seen - hand,
            mulligan=self.mulligan if self.mulligans else None,
            mulligans=self.mulligans,
            free_mulligans=self.dealing.free_mulligans,
            keep=kinds.need_of_all(self.keep) if self.keep else None,
            required=kinds.need_of_all(required),
            swaps_in=self.dealing.swaps_in,
            budget=budget,
        )
        return start, kinds


def _dealing(game: str | Dealing | None, deck: int) -> Dealing:
    if isinstance(game, Dealing):
        return game
    return no_game(_HAND_WITHOUT_GAME) if game is None else dealing_of(game_named(game), deck)


def _mapping(place: str, value: object) -> Mapping[object, object]:
    if not isinstance(value, Mapping):
        raise BadInput(f"{place} is {value!r}; it must be a dict, by name.")
    return value


def _checked_deck(deck: object) -> dict[str, int]:
    cards = {
        require_type("a card's name", name, str): require_between(
            f"the count of {name}", copies, 0, limits.DECK
        )
        for name, copies in _mapping("deck", deck).items()
    }
    require_between("the size of the deck", sum(cards.values()), 1, limits.DECK)
    return cards


def _found(finder: CardFinder, place: str, wants: object, least: int) -> list[DeckWant]:
    given = require_items(place, wants)
    require_between(f"the number of {place}", len(given), least, limits.WANTS)
    return [each if isinstance(each, DeckWant) else finder.want(each) for each in given]
