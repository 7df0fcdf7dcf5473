"""The `deck` command: the odds for a player's own deck list."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from oddsbook import limits
from oddsbook.errors import BadInput, require_between
from oddsbook.games.draws.commands_turns import DealOptions, assumed, want_as_json
from oddsbook.odds import Deal, draw
from oddsbook.odds.draws_turns import CONSTRUCTED
from oddsbook.terminal.options import Encoding, JsonFlag, number
from oddsbook.terminal.printing import (
    percent_cell,
    print_chances,
    print_json,
    print_table,
    terminal_safe,
)
from oddsbook.terminal.waiting import waiting
from oddsbook.textfiles import read_bytes
from oddsbook.views.deals import cards_wanted
from oddsbook.views.words import counted, number_word

if TYPE_CHECKING:
    from oddsbook.decklists import DeckList

_MOST_NAMES_SHOWN = 15


def deck(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="The deck list, or - for standard input.")
    ],
    drawn: Annotated[
        int | None,
        number("Cards drawn. With --want it is 7, or 5 for a deck of under 40 cards."),
    ] = None,
    want: Annotated[
        list[str] | None,
        typer.Option(help='Such as "2 Mountain" or "2-4 Island|Swamp". Repeat it.'),
    ] = None,
    any_want: Annotated[bool, typer.Option("--any", help="One want is enough.")] = False,
    group: Annotated[
        list[str] | None,
        typer.Option(help='Such as "Land=Mountain|Forest". A want names it in square brackets.'),
    ] = None,
    turn: Annotated[int | None, number("Give the chance for each turn up to this one.")] = None,
    hand: Annotated[
        int | None, number("Cards in the opening hand.", default_words="7, or 5")
    ] = None,
    on_the_draw: Annotated[
        bool, typer.Option("--on-the-draw", help="You draw on turn 1 too.")
    ] = False,
    mulligan: Annotated[str | None, typer.Option(help="free, london or swap.")] = None,
    mulligans: Annotated[int | None, number("The most that you take.", default_words="1")] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(help="What a hand needs to be kept. Repeat it.", show_default="the wants"),
    ] = None,
    as_json: JsonFlag = False,
    format: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The list's format, such as csv.", show_default="a guess"
        ),
    ] = None,
    leave_out: Annotated[
        list[str] | None,
        typer.Option(metavar="HEADING", help="A heading whose cards are never drawn. Repeat it."),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """The chance of drawing each card of your own deck, or several cards at once."""
    from oddsbook.decklists import parse_deck

    data, place = _read(file)
    with waiting("Reading"):
        deck_list = parse_deck(
            data, place, encoding=encoding, format=format, leave_out=leave_out or ()
        )
    if drawn is not None:
        size = deck_list.size
        require_between("--drawn", drawn, 0, size, f"the deck has {counted(size, 'card')}")
    options = DealOptions(
        want or (),
        any_want,
        group or (),
        drawn,
        turn,
        hand,
        on_the_draw,
        mulligan,
        mulligans,
        keep or (),
    )
    options.require_agreement()
    if want:
        deal = options.deal(deck_list)
        _answer_wants(deck_list, deal, options, as_json)
    else:
        _answer_each_card(deck_list, options.cards_by_turn(deck_list), drawn, as_json)


def _read(file: str) -> tuple[bytes, str]:
    if file != "-":
        return read_bytes(Path(file)), str(Path(file))
    data = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if sys.stdin else b""
    if len(data) > limits.FILE_BYTES:
        raise BadInput(f"Standard input is longer than the limit of {limits.FILE_BYTES:,} bytes.")
    return data, "standard input"


def _answer_wants(deck: "DeckList", deal: Deal, options: DealOptions, as_json: bool) -> None:
    with waiting():
        chances = deal.chances(1 if options.turn is None else options.turn)
    turn = max(chances)
    if as_json:
        asked = {
            "drawn": deal.cards_by(turn),
            "wants": [*map(want_as_json, deal.wants)],
            "keep": [*map(want_as_json, deal.keep)],
            **{
                name: getattr(deal, name)
                for name in ("any", "hand", "on_the_draw", "mulligan", "mulligans")
            },
            "turn": turn,
        }
        turns = [{"turn": each, "probability": chance} for each, chance in chances.items()]
        print_json({**_as_read(deck), **asked, "probability": chances[turn], "turns": turns})
        return
    _print_as_read(deck)
    which = "" if len(deal.wants) == 1 else " any of these" if deal.any else " all these"
    if options.is_by_turn:
        print(f"{terminal_safe(assumed(deal))}\nWanting{which}:")
        labelled = {f"by turn {each}": chance for each, chance in chances.items()}
    else:
        default = " (set another number with --drawn)" if options.drawn is None else ""
        print(f"Drawing {counted(deal.hand, 'card')}{default}, and wanting:")
        labelled = {f"chance of{which}" if which else "chance": chances[turn]}
    for want in deal.wants:
        print(f"  {terminal_safe(cards_wanted(want))} ({want.copies:,} in the deck)")
    print_chances(labelled)


def _answer_each_card(
    deck: "DeckList", by_turn: dict[int, int], drawn: int | None, as_json: bool
) -> None:
    if by_turn:
        hands = list(by_turn.values())
        columns = {f"turn {turn}": (cards, 1) for turn, cards in by_turn.items()}
        heading = f"The chance of at least one copy, from {counted(hands[0], 'card')} on turn 1:"
    elif drawn is None:
        usual = (1, 5, 7, 10, 15, 20) if deck.size >= CONSTRUCTED else (1, 3, 5, 6, 7, 10)
        hands = sorted({min(hand, deck.size) for hand in usual})
        columns = {str(hand): (hand, 1) for hand in hands}
        heading = "The chance of at least one copy, by cards drawn:"
    else:
        hands = [drawn]
        columns = {f"at least {number_word(least)}": (drawn, least) for least in (1, 2, 3)}
        heading = f"The chance of each card in {counted(drawn, 'card')} drawn:"
    with waiting():
        chances = {
            (copies, hand, least): draw(deck=deck.size, successes=copies, drawn=hand).at_least(
                least
            )
            for copies in set(deck.cards.values())
            for hand, least in columns.values()
        }

    if as_json:
        at_least_one = {
            card: {hand: chances[copies, hand, 1] for hand in hands}
            for card, copies in deck.cards.items()
        }
        asked = {} if drawn is None else {"drawn": drawn}
        print_json({**_as_read(deck), **asked, "at_least_one": at_least_one})
        return
    _print_as_read(deck)
    print(heading)
    rows = (
        (
            card,
            str(copies),
            *(percent_cell(chances[copies, *column]) for column in columns.values()),
        )
        for card, copies in deck.cards.items()
    )
    print_table(("card", "copies", *columns), rows, left=1)


def _as_read(deck: "DeckList") -> dict[str, object]:
    return {name: getattr(deck, name) for name in ("size", "cards", "left_out", "notes", "groups")}


def _print_as_read(deck: "DeckList") -> None:
    from oddsbook.decklists.zones import ZONE_WORDS

    print(f"Read a deck of {counted(deck.size, 'card')}, {len(deck.cards):,} different.")
    for zone, cards in deck.left_out.items():
        shown = _some([f"{copies} {card}" for card, copies in cards.items()])
        size = counted(sum(cards.values()), "card")
        print(terminal_safe(f"Left out the {ZONE_WORDS[zone]} ({size}): {shown}"))
    sizes = {name: sum(map(deck.cards.__getitem__, cards)) for name, cards in deck.groups.items()}
    if groups := [f"[{name}] {size}" for name, size in sizes.items() if size < deck.size]:
        print(terminal_safe(f"Groups: {_some(groups)}"))
    for note in deck.notes:
        print(terminal_safe(note))
    print()


def _some(names: Sequence[str]) -> str:
    return "; ".join(names[:_MOST_NAMES_SHOWN]) + "; …" * (len(names) > _MOST_NAMES_SHOWN)
