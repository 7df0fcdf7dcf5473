"""Exact ratios as three Arrow columns: the nearest float, and the ratio in lowest terms as text."""

from math import gcd
from operator import floordiv, truediv
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from oddsbook.tables.arrow import from_numbers, from_strings

# Up to here a float holds an integer exactly, so one float division is correctly rounded.
_FLOAT_EXACT = 2**53


def ratio_columns(above: NDArray[Any], below: NDArray[Any]) -> list[pa.Array]:
    """Ratios that fit 64 bits take the vectorised path."""
    try:
        return _short_columns(above, below)
    except OverflowError:
        long = (below >= 2**63) | (above >= 2**63)
    # Zeros and ones are common, and need no long division.
    certain, impossible = long & (above == below), long & (above == 0)
    above, below = np.where(certain, 1, above), np.where(certain | impossible, 1, below)
    long &= ~(certain | impossible)
    short = ~long
    parts = (
        _short_columns(above[short], below[short]),
        _long_columns(above[long].tolist(), below[long].tolist()),
    )
    order = from_numbers(np.where(short, np.cumsum(short), short.sum() + np.cumsum(long)) - 1)
    return [pa.concat_arrays(list(pair)).take(order) for pair in zip(*parts, strict=True)]


def _short_columns(above: NDArray[Any], below: NDArray[Any]) -> list[pa.Array]:
    above, below = above.astype(np.int64), below.astype(np.int64)
    common = np.gcd(above, below)
    above, below = above // common, below // common
    values = above / below
    inexact = np.maximum(above, below) > _FLOAT_EXACT
    values[inexact] = list(map(truediv, above[inexact].tolist(), below[inexact].tolist()))
    return [
        from_numbers(values),
        *(from_numbers(part).cast(pa.string()) for part in (above, below)),
    ]


def _long_columns(above: list[int], below: list[int]) -> list[pa.Array]:
    common = list(map(gcd, above, below))
    values = np.fromiter(map(truediv, above, below), np.float64, len(above))
    texts = (list(map(str, map(floordiv, part, common))) for part in (above, below))
    return [from_numbers(values), *map(from_strings, texts)]
