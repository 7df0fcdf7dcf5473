"""The answer of `deck` when nothing is wanted: the chance of each card."""

from fractions import Fraction
from typing import NamedTuple

from oddsbook.games.draws.commands.as_read import as_read, print_as_read
from oddsbook.games.draws.commands.turns import DeckQuestion
from oddsbook.language.cards import CardsWanted
from oddsbook.language.wants import Amount
from oddsbook.odds import draw
from oddsbook.odds.decks.games import CONSTRUCTED
from oddsbook.terminal.printing import percent_cell, print_table
from oddsbook.views.words import counted, number_word


class _Column(NamedTuple):
    """One column of the table of cards: the chance of each, after so many cards."""

    title: str
    drawn: int
    least: int
    chances: dict[str, Fraction]


class EachCard:
    def __init__(self, question: DeckQuestion) -> None:
        self._question = question
        self._heading, self._columns = _table(question)

    def as_json(self) -> dict[str, object]:
        question, drawn = self._question, self._question.options.drawn
        at_least_one = {
            card: {each.drawn: each.chances[card] for each in self._columns if each.least == 1}
            for card in question.deck.cards
        }
        asked = {} if drawn is None else {"drawn": drawn}
        return {**as_read(question), **asked, "at_least_one": at_least_one}

    def print(self) -> None:
        print_as_read(self._question)
        print(self._heading)
        rows = (
            (card, str(copies), *(percent_cell(each.chances[card]) for each in self._columns))
            for card, copies in self._question.deck.cards.items()
        )
        print_table(("card", "copies", *(each.title for each in self._columns)), rows, left=1)


def _table(question: DeckQuestion) -> tuple[str, list[_Column]]:
    """Work out the columns that fit the options, and the line that heads them."""
    cards, drawn = question.deck.cards, question.options.drawn
    if drawn is not None:
        columns = [_drawing(cards, f"at least {number_word(k)}", drawn, k) for k in (1, 2, 3)]
        return f"The chance of each card in {counted(drawn, 'card')} drawn:", columns
    if question.is_by_turn or (question.dealing.required and not question.gone):
        columns = _dealt(question)
        when = "on turn 1" if question.is_by_turn else "in the opening hand"
        seen = counted(columns[0].drawn, "card")
        return f"The chance of at least one copy, from {seen} {when}:", columns
    size = question.deck.size
    usual = (1, 5, 7, 10, 15, 20) if size >= CONSTRUCTED else (1, 3, 5, 6, 7, 10)
    hands = sorted({min(hand, size) for hand in usual})
    columns = [_drawing(cards, str(hand), hand, 1) for hand in hands]
    return "The chance of at least one copy, by cards drawn:", columns


def _drawing(cards: dict[str, int], title: str, drawn: int, least: int) -> _Column:
    by_copies = {
        copies: draw(deck=sum(cards.values()), successes=copies, drawn=drawn).at_least(least)
        for copies in set(cards.values())
    }
    return _Column(title, drawn, least, {card: by_copies[n] for card, n in cards.items()})


def _dealt(question: DeckQuestion) -> list[_Column]:
    """A column for each turn. Cards with the same copies share a deal, unless one is required."""
    required = question.dealing.required.cards if question.dealing.required else ()
    kinds = {card: (copies, card in required) for card, copies in question.deck.cards.items()}
    by_kind = {}
    for kind, card in {kind: card for card, kind in kinds.items()}.items():
        deal = question.deal([CardsWanted(Amount(1), (card,), kind[0])])
        by_kind[kind] = question.chances(deal)
    return [
        _Column(
            f"turn {turn}" if question.is_by_turn else "chance",
            deal.cards_by(turn),
            1,
            {card: by_kind[kind][turn] for card, kind in kinds.items()},
        )
        for turn in by_kind[kind]
    ]
