"""How each card game deals, and which game a deck list is for. The facts are in the TOML file."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from oddsbook import limits
from oddsbook.errors import chosen
from oddsbook.language.cards import CardsWanted
from oddsbook.language.finding import CardFinder
from oddsbook.language.names import folded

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

    def seat(self, on_the_draw: bool) -> DealtSeat:
        return self.second if on_the_draw else self.first

    def with_hand(self, hand: int) -> "Dealing":
        """The same rules, with this opening hand for both players."""
        first, second = (replace(seat, hand=hand) for seat in (self.first, self.second))
        return replace(self, first=first, second=second)

    def with_groups(self, finder: CardFinder) -> "Dealing":
        """The same rules, with the cards that a hand must have if the deck has their group."""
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
    def left_out(self) -> Collection[str]: ...


def no_game(hand: int) -> Dealing:
    """The deal for a list that names no game: only the player who goes second draws on turn 1."""
    return Dealing(
        first=DealtSeat(hand, False, "on the play"), second=DealtSeat(hand, True, "on the draw")
    )


def usual_hand(deck: int) -> int:
    return min(deck, 7 if deck >= CONSTRUCTED else 5)


@cache
def _games() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def game_named(typed: object, place: str = "game is") -> str:
    """The name of the game that was typed, which may be its title: Yu-Gi-Oh! is yugioh."""
    titles = {name: [game["title"], folded(game["title"])] for name, game in _games().items()}
    return chosen([typed], place, titles)[0]


def dealing_of(name: str, deck: int) -> Dealing:
    """The rules of the named game, for a deck of this size."""
    game = _games()[name]
    rules = ("title", "mulligan", "most_mulligans", "free_mulligans", "redraw_until")
    dealing = Dealing(
        name=name,
        first=DealtSeat(**game["first"]),
        second=DealtSeat(**game["second"]),
        **{key: game[key] for key in rules if key in game},
    )
    hand = game.get("hand_by_deck", {}).get(str(deck))
    return dealing.with_hand(hand) if hand else dealing


def dealing_for_list(deck: Listed, finder: CardFinder, name: str | None = None) -> Dealing:
    """The rules for a deck list: those of the named game, or else of the game that it shows."""
    for known, game in _games().items():
        is_its_format = deck.format in game.get("formats", ())
        is_its_size = "commander" in deck.left_out and deck.size in game.get("commander_decks", ())
        if name == known or (name is None and (is_its_format or is_its_size)):
            dealing = dealing_of(known, deck.size).with_groups(finder)
            if is_its_format and "group_of_first" in game:
                seat = dealing.seat(not finder.has_group(game["group_of_first"]))
                return replace(dealing, first=seat, second=seat)
            return dealing
    return no_game(usual_hand(deck.size))
