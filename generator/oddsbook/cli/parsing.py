"""What every command does beyond Typer: refuse a repeated option, and keep its help plain."""

from collections import Counter
from typing import Any

from typer.core import TyperCommand, TyperGroup, TyperOption

from oddsbook.errors import BadInput


def _without_type_names(parameters: list[Any]) -> list[Any]:
    """Typer would print a Python type, such as <bool>, beside each option without a label."""
    for parameter in parameters:
        if isinstance(parameter, TyperOption) and parameter.metavar is None:
            parameter.metavar = "" if parameter.is_flag else "TEXT"
    return parameters


class CommandGroup(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _without_type_names(super().get_params(ctx))


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _without_type_names(super().get_params(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Refuse an option that takes one value and is given several. Typer would keep the last."""
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(given).items():
            takes_one = isinstance(option, TyperOption) and not (option.is_flag or option.multiple)
            if takes_one and times > 1:
                raise BadInput(f"{option.opts[0]} is given {times} times, but takes one value.")
        return super().parse_args(ctx, args)
