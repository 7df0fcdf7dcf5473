"""A deck, turn by turn: will I have it in time?"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from oddsbook import limits
from oddsbook.errors import (
    BadInput,
    require_between,
    require_flag,
    require_items,
    require_one_of,
    require_type,
)
from oddsbook.finding import CardFinder, CardsWanted
from oddsbook.odds.draws_mulligans import MULLIGANS, Start
from oddsbook.odds.draws_several import draw_all
from oddsbook.odds.draws_ways import ByKind, Need, Needs

Wants = Iterable[str | CardsWanted]
# Deck-building games deal five cards from a small deck; constructed decks of 40 or more deal seven.
CONSTRUCTED = 40


def usual_hand(deck: int) -> int:
    return min(deck, 7 if deck >= CONSTRUCTED else 5)


def turns_up_to(place: str, turn: int, *, deck: int, hand: int, on_the_draw: bool) -> range:
    """Refuses a turn for which there is no card left."""
    last = min(limits.TURNS, deck - hand + (not on_the_draw))
    why = "" if last == limits.TURNS else f"then the {deck} cards run out"
    return range(1, require_between(place, turn, 1, last, why) + 1)


class Deal:
    """Draw a hand and then a card a turn, to meet every want, or with `any` one.

    By turn t the player has the hand and t − 1 more cards, or t if on the draw. A card counts
    toward every want that names it.

    >>> start = {"hand": 3, "on_the_draw": True, "mulligan": "swap"}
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
        hand: int = 7,
        on_the_draw: bool = False,
        mulligan: str | None = None,
        mulligans: int = 1,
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
        self.any, self.on_the_draw = (
            require_flag("any", any),
            require_flag("on_the_draw", on_the_draw),
        )
        self.hand = require_between("hand", hand, 0, self.size, f"the deck has {self.size} cards")
        if self.cards_by(1) > self.size:
            raise BadInput(f"The hand takes all {self.size} cards, which leaves none to draw.")
        self.mulligan, self.mulligans = None, 0
        require_between("mulligans", mulligans, 0, limits.MULLIGANS)
        if mulligan is not None:
            self.mulligan = require_one_of("mulligan", mulligan, MULLIGANS)
            require_between("hand", hand, 1, limits.MULLIGAN_HAND, "with a mulligan")
            most, why = {
                "free": (limits.MULLIGANS, ""),
                "london": (min(self.hand, limits.MULLIGANS), "each costs a card of the hand"),
                "swap": (1, "cards are swapped once"),
            }[self.mulligan]
            self.mulligans = require_between("mulligans", mulligans, 0, most, why)
        elif self.keep:
            raise BadInput("keep says which hands need no mulligan, so it needs a mulligan.")

    def cards_by(self, turn: int) -> int:
        """The cards seen by then, if the first hand is kept."""
        return self.hand + turn - (not self.on_the_draw)

    def chance(self, turn: int = 1) -> Fraction:
        return [*self.chances(turn).values()][-1]

    def chances(self, turn: int) -> dict[int, Fraction]:
        """For each turn up to this one, with the choices that are best for that turn."""
        start = self._start(turn)
        seen = {each: self.cards_by(each) for each in range(1, int(turn) + 1)}
        if start:
            chances = start.chances()
            return {each: chances[cards - start.hand] for each, cards in seen.items()}
        groups = [(want.copies, *want.bounds) for want in self.wants]
        return {each: draw_all(deck=self.size, drawn=n, wants=groups) for each, n in seen.items()}

    def steps(self, turn: int) -> int:
        """An estimate of the work, or a refusal if it is too much."""
        return start.steps() if (start := self._start(turn)) else 0

    def _start(self, turn: int) -> Start | None:
        """None for wants that share no card: their method copes with the largest decks."""
        turns = turns_up_to(
            "turn", turn, deck=self.size, hand=self.hand, on_the_draw=self.on_the_draw
        )
        seen = self.cards_by(turns[-1])
        named = [card for want in self.wants for card in want.cards]
        if not (self.mulligans or self.any or len(named) > len(set(named))):
            return None
        hand = self.hand if self.mulligans else 0
        deck, needs = self._by_kind([*self.wants, *self.keep])
        start = Start(
            deck=deck,
            needs=Needs(needs[: len(self.wants)], self.any),
            hand=hand,
            most_drawn=seen - hand,
            mulligan=self.mulligan if self.mulligans else None,
            mulligans=self.mulligans,
            keep=Needs(needs[len(self.wants) :]) if self.keep else None,
        )
        if (steps := start.steps()) > limits.DEAL_STEPS:
            about = f"{steps:,}" if steps < 10**15 else "over 10^15"
            raise BadInput(
                f"This would take {about} steps, as estimated; the limit is {limits.DEAL_STEPS:,}. "
                "Ask for fewer wants, cards or mulligans, or for wants that share fewer cards."
            )
        return start

    def _by_kind(self, wants: Sequence[CardsWanted]) -> tuple[ByKind, tuple[Need, ...]]:
        named = [set(want.cards) for want in wants]
        kinds: Counter[tuple[bool, ...]] = Counter()
        for card, copies in self.deck.items():
            kinds[tuple(card in cards for cards in named)] += copies
        needs = (
            Need(
                frozenset(kind for kind, counts in enumerate(kinds) if counts[at]),
                want.bounds[0],
                want.amount.most,
            )
            for at, want in enumerate(wants)
        )
        return tuple(kinds.values()), tuple(needs)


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


def _found(finder: CardFinder, place: str, wants: object, least: int) -> list[CardsWanted]:
    given = require_items(place, wants)
    require_between(f"the number of {place}", len(given), least, limits.WANTS)
    return [each if isinstance(each, CardsWanted) else finder.want(each) for each in given]
