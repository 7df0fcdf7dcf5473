"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer


def whole_number(text: str | int) -> int:
    """Typer's own message leaves out the value."""
    try:
        return int(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a whole number.") from None


def number(help: str, *names: str, default_words: str | bool = True) -> Any:
    """An option that takes a whole number."""
    return typer.Option(
        *names, help=help, parser=whole_number, metavar="N", show_default=default_words
    )


JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]
TablesOption = Annotated[Path, typer.Option(metavar="DIR", help="The folder of tables.")]
Jobs = Annotated[int | None, number("Processes to use.", default_words="every core")]
Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="The code page of files that are not Unicode, such as cp1250.",
        show_default="a guess",
    ),
]
