"""The command line. Each command imports what it needs when it runs, so questions start fast."""

import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from oddsbook.cli import building, slicing, verify
from oddsbook.cli.parsing import Command, CommandGroup
from oddsbook.errors import OddsbookError, system_fault
from oddsbook.games import every_game
from oddsbook.release import VERSION
from oddsbook.terminal.part import COMMANDS, MAKING
from oddsbook.terminal.printing import print_error

app = typer.Typer(
    cls=CommandGroup,
    help="Exact odds for dice and card games: tables, a site, printed cards and single answers.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_OWN: dict[str, list[Callable[..., None]]] = {
    MAKING: [
        *(building.build, building.tables, building.cards, building.site),
        *(building.serve, building.init, slicing.slice, verify.verify),
    ]
}
_OF_GAMES = [game.part(COMMANDS).COMMANDS for game in every_game() if game.has(COMMANDS)]
for _panels in (_OWN, *_OF_GAMES):
    for _panel, _commands in _panels.items():
        for _command in _commands:
            app.command(cls=Command, rich_help_panel=_panel)(_command)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"oddsbook {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # Exact answers may have more digits than Python prints by default.
    sys.set_int_max_str_digits(0)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="oddsbook")
    except OddsbookError as error:
        _fail(str(error), error.exit_code)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        _fail(f"{system_fault(error)}.", 1)


def _fail(message: str, exit_code: int) -> None:
    print_error(message)
    sys.exit(exit_code)
