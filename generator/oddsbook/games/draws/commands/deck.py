"""The `deck` command: the odds for a player's own deck list."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from oddsbook import limits
from oddsbook.errors import BadInput
from oddsbook.games.draws.commands.each_card import EachCard
from oddsbook.games.draws.commands.turns import DealOptions, DeckQuestion
from oddsbook.games.draws.commands.wanted import Wanted, print_side_by_side
from oddsbook.language.card_games import card_games, game_named
from oddsbook.language.names import listed, quoted
from oddsbook.terminal.options import Encoding, JsonFlag, number
from oddsbook.terminal.printing import print_json, terminal_safe
from oddsbook.terminal.waiting import waiting
from oddsbook.textfiles import read_bytes


def deck(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE", help="The deck list, or - for standard input. Several are compared."
        ),
    ],
    drawn: Annotated[
        int | None,
        number("Cards drawn at once.", default_words="the opening hand; with --gone, 1"),
    ] = None,
    want: Annotated[
        list[str] | None,
        typer.Option(help='Such as "2 Island|Swamp" or "Hero or (Key and Lock)". Repeat it.'),
    ] = None,
    any_want: Annotated[bool, typer.Option("--any", help="One want is enough.")] = False,
    group: Annotated[
        list[str] | None,
        typer.Option(help='Such as "Land=Mountain|Forest". A want names it in square brackets.'),
    ] = None,
    gone: Annotated[
        list[str] | None,
        typer.Option(help='Cards that have left the deck, such as "2 Island". Repeat it.'),
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=f"Deal as {listed(list(card_games()), 'or')}.",
            show_default="as the list shows",
        ),
    ] = None,
    turn: Annotated[int | None, number("Give the chance for each turn up to this one.")] = None,
    hand: Annotated[
        int | None, number("Cards in the opening hand.", default_words="the game's")
    ] = None,
    on_the_draw: Annotated[bool, typer.Option("--on-the-draw", help="You go second.")] = False,
    mulligan: Annotated[
        str | None, typer.Option(help="free (a new hand), london (and cards go under) or swap.")
    ] = None,
    mulligans: Annotated[
        int | None,
        number(
            "The most mulligans. Without --mulligan, of the game's own kind.", default_words="1"
        ),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(help="What a hand needs to be kept. Repeat it.", show_default="the best play"),
    ] = None,
    vary: Annotated[
        str | None,
        typer.Option(help='Give the chance for each number of copies, as in "Shock=0-4".'),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="The card that those copies trade places with.",
            show_default="any that the question does not name",
        ),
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

    named = None if game is None else game_named(game, "--game is")
    _require_comparable(files)
    lists = {}
    for file in files:
        data, place = _read(file)
        with waiting("Reading"):
            lists[place] = parse_deck(
                data, place, encoding=encoding, format=format, leave_out=leave_out or (), game=named
            )
    options = DealOptions(
        want=want or (),
        any=any_want,
        group=group or (),
        gone=gone or (),
        drawn=drawn,
        turn=turn,
        hand=hand,
        on_the_draw=on_the_draw,
        mulligan=mulligan,
        mulligans=mulligans,
        keep=keep or (),
        vary=vary,
        against=against,
    )
    answers: dict[str, Wanted | EachCard] = {}
    # A want may name a card that only some of the lists have.
    every_card = [card for each in lists.values() for card in each.cards] if want else []
    for place, deck_list in lists.items():
        with waiting(), _naming(place if len(lists) > 1 else ""):
            question = DeckQuestion(deck_list, options, every_card)
            answers[place] = Wanted(question) if want else EachCard(question)
    if as_json:
        decks = [answer.as_json() for answer in answers.values()]
        by_file = [{"file": file, **each} for file, each in zip(files, decks, strict=True)]
        print_json({"decks": by_file} if len(decks) > 1 else decks[0])
    else:
        _print(answers)


def _require_comparable(files: Sequence[str]) -> None:
    if len(files) > limits.LISTS:
        raise BadInput(f"There are {len(files):,} lists; the limit is {limits.LISTS}.")
    if len({*map(Path, files)}) < len(files):
        raise BadInput("One list is given twice. Give each once.")
    if missing := [file for file in files[1:] if file != "-" and not Path(file).exists()]:
        raise BadInput(
            f"There is no list {quoted(missing[0])}. If that is part of a value with spaces, put "
            'quotes round the value, as in --want "2 Island".'
        )


@contextmanager
def _naming(place: str) -> Iterator[None]:
    """Begin any refusal with the list that it is about, if one is named."""
    try:
        yield
    except BadInput as error:
        if not place:
            raise
        raise BadInput(f"{place}: {error}") from None


def _print(answers: Mapping[str, Wanted | EachCard]) -> None:
    if len({Path(place).name for place in answers}) == len(answers):
        answers = {Path(place).name: answer for place, answer in answers.items()}
    wanted = {name: answer for name, answer in answers.items() if isinstance(answer, Wanted)}
    if len(wanted) > 1:
        print_side_by_side(wanted)
        return
    for at, (name, answer) in enumerate(answers.items()):
        if at:
            print()
        if len(answers) > 1:
            print(terminal_safe(f"== {name}"))
        answer.print()


def _read(file: str) -> tuple[bytes, str]:
    if file != "-":
        return read_bytes(Path(file)), str(Path(file))
    data = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if sys.stdin else b""
    if len(data) > limits.FILE_BYTES:
        raise BadInput(f"Standard input is longer than the limit of {limits.FILE_BYTES:,} bytes.")
    return data, "standard input"
