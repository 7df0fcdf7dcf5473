"""numpy's integers, as a DataFrame gives them, would overflow in exact arithmetic."""

from collections.abc import Callable
from functools import wraps
from numbers import Integral
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def with_python_integers(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    @wraps(function)
    def converting(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        plain: Callable[..., Result] = function
        return plain(
            *map(_plain, arguments), **{key: _plain(value) for key, value in named.items()}
        )

    return converting


def _plain(value: Any) -> Any:
    return int(value) if not isinstance(value, int) and isinstance(value, Integral) else value
