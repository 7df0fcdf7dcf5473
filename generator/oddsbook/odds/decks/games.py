"""How each card game deals. The facts are in `language/card_games.toml`."""

from dataclasses import dataclass, replace
from typing import Protocol

from oddsbook import limits
from oddsbook.language.card_games import card_games
from oddsbook.language.cards import CardsWanted
from oddsbook.language.finding import CardFinder

# Deck-building games deal five cards from a small deck; constructed decks of 40 or more deal seven.
CONSTRUCTED = 40


@dataclass(frozen=True)
class DealtSeat:
    """How one of the players is dealt."""

    hand: int
    draws: bool
    """Whether they draw on turn 1."""
    words: str = ""
    pays_to_draw: str = ""
    cards_a_turn: int = 1
    draws_if: str = ""
    """What is assumed of a player who draws so many."""


@dataclass(frozen=True, kw_only=True)
class Dealing:
    """A game's rules for the opening hand, the first draw and mulligans."""

    name: str | None = None
    title: str = ""
    first: DealtSeat
    second: DealtSeat
    mulligan: str | None = None
    most_mulligans: int = limits.MULLIGANS
    free_mulligans: int = 0
    redraw_until: str = ""
    required: CardsWanted | None = None
    """The cards of that group, once they are known."""
    swaps_in: bool = False
    """Whether one of them replaces a random card of a hand that has none, with no new deal."""

    def seat(self, on_the_draw: bool) -> DealtSeat:
        return self.second if on_the_draw else self.first

    def with_hand(self, hand: int) -> "Dealing":
        """Return the same rules, with this opening hand for both players."""
        first, second = (replace(seat, hand=hand) for seat in (self.first, self.second))
        return replace(self, first=first, second=second)

    def with_groups(self, finder: CardFinder) -> "Dealing":
        """Return the same rules, with the cards that a hand must have if the deck names them."""
        if self.redraw_until and finder.has_group(self.redraw_until):
            return replace(self, required=finder.counted(f"[{self.redraw_until}]"))
        return self


class Listed(Protocol):
    """What a deck list shows of its game."""

    @property
    def size(self) -> int: ...
    @property
    def format(self) -> str: ...
    @property
    def game(self) -> str | None: ...


def no_game(hand: int) -> Dealing:
    """Return the deal for a list with no game: only the second player draws on turn 1."""
    return Dealing(
        first=DealtSeat(hand, False, "on the play"), second=DealtSeat(hand, True, "on the draw")
    )


def usual_hand(deck: int) -> int:
    return min(deck, 7 if deck >= CONSTRUCTED else 5)


def dealing_of(name: str, deck: int) -> Dealing:
    """Return the rules of the named game, for a deck of this size."""
    game = card_games()[name]
    game = game | game.get("by_deck", {}).get(str(deck), {})
    rules = ("title", "mulligan", "most_mulligans", "free_mulligans", "redraw_until", "swaps_in")
    dealing = Dealing(
        name=name,
        first=DealtSeat(**game["first"]),
        second=DealtSeat(**game["second"]),
        **{key: game[key] for key in rules if key in game},
    )
    return dealing.with_hand(game["hand"]) if "hand" in game else dealing


def dealing_for_list(deck: Listed, finder: CardFinder) -> Dealing:
    """Return the rules of a deck list's game or, if it has none, the usual deal for its size."""
    if deck.game is None:
        return no_game(usual_hand(deck.size))
    dealing = dealing_of(deck.game, deck.size).with_groups(finder)
    game = card_games()[deck.game]
    if "group_of_first" in game and deck.format in game["formats"]:
        seat = dealing.seat(not finder.has_group(game["group_of_first"]))
        return replace(dealing, first=seat, second=seat)
    return dealing
