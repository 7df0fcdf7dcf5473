"""Turn runs of exact rows into Arrow columns and CSV text."""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import gcd
from operator import floordiv, truediv
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from numpy.typing import NDArray

from oddsbook.tables import TABLES
from oddsbook.tables.declare import Block, Grid, Ratios, Run, Table

_ARROW_TYPES = {
    "integer": pa.int32(),
    "number": pa.float64(),
    "boolean": pa.bool_(),
    "string": pa.string(),
}
_NUMPY_TYPES = {"integer": np.int32, "number": np.float64, "boolean": np.uint8}
# Up to here a float holds an integer exactly, so one float division is correctly rounded.
_FLOAT_EXACT = 2**53
_FORMULA_START = r"^([=+\-@\t\r'])"


def schema(table: Table) -> pa.Schema:
    types = {key.name: _ARROW_TYPES[key.type] for key in table.keys}
    types |= {ratio.name: pa.float64() for ratio in table.ratios}
    return pa.schema(
        [
            pa.field(
                column.name,
                types.get(column.name, pa.string()),
                nullable=False,
                metadata={"description": column.description},
            )
            for column in table.columns
        ],
        metadata={"title": table.title, "description": table.description, "license": "CC0-1.0"},
    )


def compute(name: str, grid: Grid, blocks: Iterable[Block]) -> pa.Table:
    """The rows of some blocks of a table, in memory, with their exact ratios."""
    table = TABLES[name]
    return assemble(table, [run for block in blocks for run in table.runs(grid, *block)])


def compute_with_csv(name: str, grid: Grid, blocks: Iterable[Block]) -> tuple[pa.Table, bytes]:
    rows = compute(name, grid, blocks)
    return rows, csv_lines(TABLES[name], rows)


def assemble(table: Table, runs: Sequence[Run]) -> pa.Table:
    lengths = np.array([len(run.last) for run in runs], dtype=np.int64)
    run_of_row = _arrow(np.repeat(np.arange(len(runs)), lengths))
    columns = [
        _key_column(values, key.type).take(run_of_row)
        for key, values in zip(
            table.keys, zip(*(run.keys for run in runs), strict=True), strict=False
        )
    ]
    starts = np.array([run.last.start for run in runs]) - (np.cumsum(lengths) - lengths)
    columns.append(_arrow((np.arange(lengths.sum()) + np.repeat(starts, lengths)).astype(np.int32)))
    exact = [
        _ratio_columns([run.ratios[at] for run in runs], lengths) for at in range(len(table.ratios))
    ]
    columns += [values for values, _, _ in exact]
    columns += [text for _, *texts in exact for text in texts]
    return pa.Table.from_arrays(columns, schema=schema(table))


def csv_lines(table: Table, rows: pa.Table) -> bytes:
    """Rows without a header. Text that a spreadsheet would run gets an apostrophe in front."""
    columns = {column.name: rows[column.name] for column in table.columns if column.in_csv}
    for key in table.keys:
        if key.type == "string":
            columns[key.name] = pc.replace_substring_regex(rows[key.name], _FORMULA_START, r"'\1")
    sink = pa.BufferOutputStream()
    lines = pa.Table.from_arrays(list(columns.values()), list(columns))
    pyarrow.csv.write_csv(lines, sink, pyarrow.csv.WriteOptions(include_header=False))
    return bytes(sink.getvalue())


def _key_column(values: Sequence[Any], kind: str) -> pa.Array:
    if kind == "string":
        return _strings(values)
    return _arrow(np.array(values, dtype=_NUMPY_TYPES[kind])).cast(_ARROW_TYPES[kind])


def _ratio_columns(
    runs: Sequence[Ratios], lengths: NDArray[np.int64]
) -> tuple[pa.Array, pa.Array, pa.Array]:
    """Floats, numerators and denominators. Ratios that fit 64 bits take the vectorised path."""
    rows = int(lengths.sum())
    numerators = np.fromiter(chain.from_iterable([run[0] for run in runs]), object, rows)
    denominators: list[Any] = [run[1] for run in runs]
    if isinstance(denominators[0], int):
        below = np.repeat(np.array(denominators, dtype=object), lengths)
    else:
        below = np.fromiter(chain.from_iterable(denominators), object, rows)
    try:
        return _short_ratios(numerators.astype(np.int64), below.astype(np.int64))
    except OverflowError:
        short = (below < 2**63) & (numerators < 2**63)
    # Zeros and ones are common, and need no long division.
    certain = ~short & (numerators == below)
    trivial = certain | (~short & (numerators == 0))
    numerators[certain], below[trivial] = 1, 1
    short |= trivial
    parts = (
        _short_ratios(numerators[short].astype(np.int64), below[short].astype(np.int64)),
        _long_ratios(numerators[~short].tolist(), below[~short].tolist()),
    )
    order = _arrow(np.where(short, np.cumsum(short), short.sum() + np.cumsum(~short)) - 1)
    values, above_text, below_text = (
        pa.concat_arrays(list(pair)).take(order) for pair in zip(*parts, strict=True)
    )
    return values, above_text, below_text


def _short_ratios(
    above: NDArray[np.int64], below: NDArray[np.int64]
) -> tuple[pa.Array, pa.Array, pa.Array]:
    common = np.gcd(above, below)
    above, below = above // common, below // common
    values = above / below
    inexact = np.maximum(above, below) > _FLOAT_EXACT
    values[inexact] = list(map(truediv, above[inexact].tolist(), below[inexact].tolist()))
    return _arrow(values), _arrow(above).cast(pa.string()), _arrow(below).cast(pa.string())


def _long_ratios(above: list[int], below: list[int]) -> tuple[pa.Array, pa.Array, pa.Array]:
    common = list(map(gcd, above, below))
    return (
        _arrow(np.fromiter(map(truediv, above, below), np.float64, len(above))),
        _strings(list(map(str, map(floordiv, above, common)))),
        _strings(list(map(str, map(floordiv, below, common)))),
    )


# These two build from buffers because pa.array imports pandas, half a second in every worker.
def _arrow(values: NDArray[Any]) -> pa.Array:
    kind = pa.from_numpy_dtype(values.dtype)
    return pa.Array.from_buffers(kind, len(values), [None, pa.py_buffer(values)])


def _strings(texts: Sequence[str]) -> pa.Array:
    joined = "".join(texts)
    sizes = map(len, texts if joined.isascii() else map(str.encode, texts))
    offsets = np.zeros(len(texts) + 1, dtype=np.int32)
    np.cumsum(np.fromiter(sizes, np.int32, len(texts)), out=offsets[1:])
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(joined.encode())]
    return pa.Array.from_buffers(pa.string(), len(texts), buffers)
