"""Wanted cards and mulligans, as a sentence says them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from typing import assert_never

from oddsbook.language.cards import (
    AlikeCards,
    CardsTotal,
    CardsWanted,
    DeckWant,
    DifferentCards,
    JoinedCards,
    can_be_spoilt,
)
from oddsbook.language.names import listed
from oddsbook.odds.decks.copies import Variation
from oddsbook.odds.decks.games import Dealing, DealtSeat
from oddsbook.views.conditions import joined_words, sharing_note, total_words
from oddsbook.views.words import counted

_MOST_NAMES = 8


def cards_wanted(want: DeckWant) -> str:
    match want:
        case CardsWanted():
            return f"{want.amount} {_some_of(want.cards, 'or')}"
        case DifferentCards():
            among = f" among {_some_of(want.cards, 'and')}" if want.names else ""
            return f"at least {counted(want.least, 'different name')}{among}"
        case AlikeCards(sizes=(size,)):
            return f"at least {counted(size, 'copy', 'copies')} of one card"
        case AlikeCards():
            return f"at least {listed(want.sizes)} copies, of different cards"
        case CardsTotal():
            return total_words(want.amount, _some_of(want.others, "and"))
        case JoinedCards():
            parts = [(cards_wanted(part), isinstance(part, JoinedCards)) for part in want.parts]
            return joined_words(want.how, parts)
        case _:
            assert_never(want)


def _some_of(cards: Sequence[str], joiner: str) -> str:
    names = list(cards[:_MOST_NAMES])
    if len(cards) > _MOST_NAMES:
        names.append(counted(len(cards) - _MOST_NAMES, "other"))
    return listed(names, joiner)


def shared_cards_note(wants: Sequence[DeckWant], all_are_needed: bool) -> str:
    """Point out the first two counts that are both needed, and that one card could both serve."""
    counts = [want for want in wants if isinstance(want, CardsWanted) and not can_be_spoilt(want)]
    for first, second in combinations(counts if all_are_needed else [], 2):
        if set(first.cards) & set(second.cards):
            return sharing_note("card", _as_typed(first), _as_typed(second))
    inner = (want for want in wants if isinstance(want, JoinedCards))
    notes = (shared_cards_note(want.parts, want.how == "and") for want in inner)
    return next(filter(None, notes), "")


def _as_typed(want: CardsWanted) -> str:
    names = want.names or "|".join(want.cards)
    return names if want.amount.least == 1 else f"{want.amount.least} {names}"


def turns_dealt(seat: DealtSeat) -> str:
    """Say when a player draws, as in "a card a turn from turn 2"."""
    cards = "a card" if seat.cards_a_turn == 1 else f"{seat.cards_a_turn} cards"
    words = f"{cards} a turn from turn {1 if seat.draws else 2}"
    if seat.draws_if:
        return f"{words} (if {seat.draws_if})"
    return f"{words} (each for {seat.pays_to_draw})" if seat.pays_to_draw else words


def redraw_rule(dealing: Dealing, how_to_add: str) -> str:
    """Say what happens to a hand that lacks a required card, and how to have that counted."""
    if not dealing.redraw_until:
        return ""
    fate = "has a random card swapped for one" if dealing.swaps_in else "is dealt again"
    rule = f"A hand with no {dealing.redraw_until} {fate}"
    if dealing.required:
        return f"{rule}; the deck has {dealing.required.copies}."
    return f"{rule}, but the list does not say which cards those are. {how_to_add}"


def mulligan_rule(mulligan: str | None, mulligans: int, keep: str, free: int = 0) -> str:
    """Say the mulligans, and the rule by which a hand is kept: `keep`, or else the best play."""
    if not (mulligan and mulligans):
        return "no mulligan"
    if mulligan == "swap":
        rule = "one swap of the cards that give the best chance"
        return f"{rule}, unless the hand has {keep}" if keep else rule
    kind = "London mulligan" if mulligan == "london" else "free mulligan"
    rule = f"up to {counted(mulligans, kind)}"
    if mulligan == "london" and free:
        rule += " (the first is free)"
    if not keep:
        return f"{rule}, taken when that is best"
    rule += f" to find {keep}"
    return f"{rule}, with the best cards kept for each turn" if mulligan == "london" else rule


def copies_traded(variation: Variation, deck: int) -> str:
    """Say what the varied copies trade places with."""
    others = variation.against_name or "cards that are not asked for"
    return f"{variation.name} trades places with {others}, so the deck stays at {deck:,}."


def gains(by_copies: Mapping[int, Fraction]) -> dict[int, Fraction]:
    """Return what each number of copies adds to the chance of the number before it."""
    return {more: by_copies[more] - by_copies[fewer] for fewer, more in pairwise(by_copies)}


def deck_key(cards: Mapping[str, int]) -> str:
    """Return a text that is the same for any two lists with the same cards."""
    return repr(sorted((card, copies) for card, copies in cards.items() if copies))
