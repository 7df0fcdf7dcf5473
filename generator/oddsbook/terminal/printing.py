"""How every command prints an answer, a table and JSON."""

import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import typer

from oddsbook.terminal.waiting import waiting
from oddsbook.views.percent import IMPOSSIBLE, one_in, percent, percent_text

_LINE_BREAKS_AND_DIRECTION = "\u2028\u2029\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


@dataclass(frozen=True)
class Approximate:
    """A number that is right only to many places, and so is shown with no fraction."""

    value: float


def terminal_safe(text: str) -> str:
    """Users' text, with anything that a terminal would act on made visible."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) == "Cc" or char in _LINE_BREAKS_AND_DIRECTION
        else char
        for char in text
    )


def print_error(message: str) -> None:
    lines = map(terminal_safe, message.splitlines())
    print("Error: " + "\n".join(lines), file=sys.stderr, flush=True)


def print_json(answer: Mapping[str, object]) -> None:
    """Print an answer in which each `Fraction` becomes {"value": …, "fraction": …}."""
    with waiting():
        text = json.dumps(answer, indent=2, default=_as_json)
    print(text)


def print_chances(chances: Mapping[str, Fraction]) -> None:
    """One line a chance: its label, the percentage, "1 in N" and the fraction."""
    rows = [(label, percent_text(chance), one_in(chance)) for label, chance in chances.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for (label, share, times), chance in zip(rows, chances.values(), strict=True):
        shown = typer.style(share.rjust(widths[1]), bold=True)
        name = terminal_safe(label).ljust(widths[0])
        typer.echo(f"  {name}  {shown}   {times.ljust(widths[2])}   {chance}")


def percent_cell(chance: Fraction, decimals: int = 1) -> str:
    return f"{percent(chance, decimals)}%" if chance else IMPOSSIBLE


def print_table(
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    *,
    left: int = 0,
    ends_in_text: bool = False,
) -> None:
    """Print a table whose first `left` columns are text. No cell is read as markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for at, name in enumerate(header):
        is_text = at < left or (ends_in_text and at == len(header) - 1)
        table.add_column(
            Text(terminal_safe(name)), justify="left" if is_text else "right", overflow="fold"
        )
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = 1000
    with waiting(), console.capture() as captured:
        for row in rows:
            table.add_row(*(Text(terminal_safe(cell)) for cell in row))
        console.print(table)
    typer.echo(captured.get(), nl=False)


def _as_json(value: object) -> object:
    if isinstance(value, Iterator):
        return list(value)
    if isinstance(value, Approximate):
        return {"value": value.value, "fraction": None}
    if not isinstance(value, Fraction):
        raise TypeError(f"{type(value).__name__} has no JSON form")
    return {"value": float(value), "fraction": str(value)}
