"""The controls of the lookup of card draws, and what its script must know of each card game."""

from dataclasses import asdict
from functools import partial
from typing import Any

from oddsbook import limits
from oddsbook.language.card_games import card_games
from oddsbook.odds.decks.games import Dealing, DealtSeat, dealing_of
from oddsbook.pages.forms import MEASURES, Field, choice
from oddsbook.views.deals import turns_dealt
from oddsbook.views.words import capitalised

# What a phone counts in a few seconds. The hand is limited only with a mulligan.
REACH = {"groups": 5, "turns": 15, "mulligans": 4, "hand": 8, "cards": 100}
_USUAL_BASICS = 12
_MULLIGANS = {"none": "None", "free": "Free", "london": "London", "swap": "Swap"}
_KEEPS = {"best": "Gives the best chance", "wants": "Meets the goal", "a": "Has enough of A"}


def fields(deck: int, drawn: int) -> tuple[Field, ...]:
    number = partial(Field, most=limits.DECK)
    titles = {name: game["title"] for name, game in card_games().items()}
    return (
        choice("game", "Game", {"any": "Any game", **titles}),
        choice("ask", "The question", {"once": "One draw", "turns": "Turn by turn"}),
        number("deck", "Cards in the deck", deck),
        number("successes", "Wanted among them", min(4, deck)),
        number("drawn", "Cards drawn", drawn),
        number("more", "Drawn after the hand", 0),
        number("k", "Wanted drawn", 1),
        choice("measure", "How many", MEASURES),
        number("basics", "Basics in the deck", _USUAL_BASICS),
        choice("wanted_basic", "The wanted cards are", {"yes": "Basics", "no": "Others"}),
        number("stand_ins", "Stand-ins (searchers)", 0),
        choice("need", "Meet", {"all": "Every group", "any": "Any one"}),
        number("hand", "Opening hand", 7),
        Field("turn", "By turn", 3, REACH["turns"]),
        choice("first", "On turn 1", {"play": "No draw", "draw": "Draw a card"}),
        choice("seat", "You go", {"first": "First", "second": "Second"}),
        choice("mulligan", "Mulligan", _MULLIGANS),
        Field("mulligans", "At most", 1, REACH["mulligans"]),
        choice("keep", "Keep a hand that", _KEEPS),
        number("keep_least", "From", 2),
        number("keep_most", "To", 5),
        number("discard", "Cards discarded", 0, folded=True),
        number("discard_successes", "Wanted discards", 0, folded=True),
    )


def games() -> dict[str, dict[str, Any]]:
    """Give each game's rules for its usual deck, and for any size of deck that has its own."""
    return {
        name: {
            **_rules(dealing_of(name, game["deck"])),
            "deck": game["deck"],
            "by_deck": {
                size: _rules(dealing_of(name, int(size))) for size in game.get("by_deck", {})
            },
        }
        for name, game in card_games().items()
    }


def _rules(dealing: Dealing) -> dict[str, Any]:
    return {**asdict(dealing), "first": _seat(dealing.first), "second": _seat(dealing.second)}


def _seat(seat: DealtSeat) -> dict[str, Any]:
    dealt = f"{seat.words} you get {seat.hand} cards, and then {turns_dealt(seat)}."
    return {**asdict(seat), "dealt": capitalised(dealt.strip())}
