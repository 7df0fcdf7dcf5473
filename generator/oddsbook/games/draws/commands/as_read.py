"""What `deck` says of a list before its answer, so that a misreading is seen."""

from collections.abc import Sequence

from oddsbook.games.draws.commands.turns import DeckQuestion, assumed_deal, game_in_words
from oddsbook.terminal.printing import terminal_safe
from oddsbook.views.percent import percent_text
from oddsbook.views.words import counted

_MOST_NAMES_SHOWN = 15


def as_read(question: DeckQuestion) -> dict[str, object]:
    names = ("size", "cards", "left_out", "notes", "groups")
    read = {name: getattr(question.deck, name) for name in names}
    read["cards"] = question.listed
    deal = {"game": question.dealing.name, "redraw": question.redraw}
    return {**read, **deal, "gone": question.gone}


def print_as_read(question: DeckQuestion) -> None:
    from oddsbook.decklists.zones import ZONE_WORDS

    deck = question.deck
    whole = deck.size + sum(question.gone.values())
    read = f"Read a deck of {counted(whole, 'card')}, {len(question.listed):,} different."
    if question.options.drawn is None and not question.dealing.name:
        read += f" {assumed_deal(question.dealing, question.options.hand)}"
    print(read)
    if question.gone:
        gone = _some([f"{copies} {card}" for card, copies in question.gone.items()])
        print(terminal_safe(f"Gone: {gone}. That leaves {counted(deck.size, 'card')}."))
    for zone, cards in deck.left_out.items():
        shown = _some([f"{copies} {card}" for card, copies in cards.items()])
        size = counted(sum(cards.values()), "card")
        print(terminal_safe(f"Left out the {ZONE_WORDS[zone]} ({size}): {shown}"))
    sizes = {name: sum(map(deck.cards.__getitem__, cards)) for name, cards in deck.groups.items()}
    if groups := [f"[{name}] {size}" for name, size in sizes.items() if size < deck.size]:
        print(terminal_safe(f"Groups: {_some(groups)}"))
    if absent := question.wanted_but_absent():
        print(terminal_safe(f"Not in this list: {_some(absent)}"))
    for note in deck.notes:
        print(terminal_safe(note))
    if question.options.drawn is None and question.dealing.name:
        print(game_in_words(question.dealing))
    if question.dealing.required and question.redraw is None and not question.gone:
        print("--drawn is a plain draw, with no redraw. For the opening hand, leave it out.")
    if question.redraw is not None:
        lacking = f"no {question.dealing.redraw_until}"
        print(f"{percent_text(question.redraw)} of first hands have {lacking}.")
    print()


def _some(names: Sequence[str]) -> str:
    shown = "; ".join(names[:_MOST_NAMES_SHOWN])
    return f"{shown}; …" if len(names) > _MOST_NAMES_SHOWN else shown
