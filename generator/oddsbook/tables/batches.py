"""Turn runs of exact rows into Arrow columns and CSV text."""

from collections.abc import Sequence
from itertools import chain, groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numpy.typing import NDArray

from oddsbook.book import Game
from oddsbook.inputs.grids import Grid
from oddsbook.tables.declare import Arrays, Block, Key, Ratios, Run, Table, tables_of
from oddsbook.tables.ratios import ratio_columns

_ARROW_TYPES = {
    "integer": pa.int32(),
    "number": pa.float64(),
    "boolean": pa.bool_(),
    "string": pa.string(),
}
_FORMULA_STARTS = tuple("=+-@\t\r'")


def schema(table: Table[Any]) -> pa.Schema:
    types = {key.name: _ARROW_TYPES[key.type] for key in (*table.keys, *table.facts)}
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


class Reusable(NamedTuple):
    """A stored table, and the values of its first key whose rows need not be computed again."""

    path: Path = Path()
    first_keys: frozenset[str] = frozenset()

    def rows(self, table: Table[Any], blocks: Sequence[Block]) -> pa.Table:
        """Read the rows of these blocks."""
        keys = [key.name for key in table.keys]
        rows = pq.read_table(self.path, filters=pc.field(keys[0]).isin({b[0] for b in blocks}))
        if len(blocks[0]) > 1:
            leading = zip(*(rows[key].to_pylist() for key in keys[: len(blocks[0])]), strict=True)
            rows = rows.filter(pa.array(map(set(blocks).__contains__, leading), pa.bool_()))
        return rows.cast(schema(table))


_NOTHING = Reusable()


def compute(
    game: Game, name: str, grid: Grid, blocks: Sequence[Block], reusable: Reusable = _NOTHING
) -> tuple[pa.Table, bytes]:
    """Make some blocks of a table: their rows with the exact ratios, and their lines of CSV."""
    table, parts = tables_of(game)[name], []
    for is_stored, group in groupby(blocks, lambda b: bool(b) and b[0] in reusable.first_keys):
        if is_stored:
            parts.append(reusable.rows(table, list(group)))
            continue
        runs = table.rows(grid, list(group))
        if runs.keys if isinstance(runs, Arrays) else runs:
            parts.append(assemble(table, runs))
    if not any(map(len, parts)):
        return schema(table).empty_table(), b""
    rows = pa.concat_tables(parts).combine_chunks()
    return rows, csv_lines(table, rows)


def assemble(table: Table[Any], rows: list[Run] | Arrays) -> pa.Table:
    if isinstance(rows, Arrays):
        columns, facts = (
            [pa.array(each, _ARROW_TYPES[key.type]) for each, key in zip(*pair, strict=True)]
            for pair in ((rows.keys, table.keys), (rows.facts, table.facts))
        )
        ratios = [(_whole(above), _whole(below)) for above, below in rows.ratios]
    else:
        lengths = np.array([len(run.last) for run in rows], dtype=np.int64)
        columns = _run_keys(table, rows, lengths)
        facts = _for_each_row(table.facts, [run.facts for run in rows], lengths)
        by_column = zip(*(run.ratios for run in rows), strict=True)
        ratios = [_run_ratios(column, lengths) for column in by_column]
    exact = [ratio_columns(above, below) for above, below in ratios]
    columns += [values for values, _, _ in exact]
    columns += [text for _, *texts in exact for text in texts]
    return pa.Table.from_arrays([*columns, *facts], schema=schema(table))


def csv_lines(table: Table[Any], rows: pa.Table) -> bytes:
    """Rows without a header. Arrow's own writer would put 1 for 1.0, and quotes around "1.0"."""
    cells = [_as_cells(rows[column.name].chunk(0)) for column in table.columns if column.in_csv]
    cells[-1] = pc.binary_join_element_wise(cells[-1], "", "\n")
    lines = pc.binary_join_element_wise(*cells, ",")
    return bytes(lines.buffers()[2][: pc.sum(pc.binary_length(lines)).as_py()])


def spreadsheet_text(text: str) -> str:
    """Text that a spreadsheet would run gets an apostrophe in front."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _as_cells(values: pa.Array) -> pa.Array:
    if values.type == pa.string():
        names = values.dictionary_encode()
        guarded = map(spreadsheet_text, names.dictionary.to_pylist())
        quoted = [f'"{name}"' for name in (name.replace('"', '""') for name in guarded)]
        return pa.array(quoted).take(names.indices)
    text = values.cast(pa.string())
    if values.type != pa.float64():
        return text
    # Without a point, a reader would take the column for integers.
    endings = pc.if_else(pc.ascii_is_decimal(text), ".0", "")
    return pc.binary_join_element_wise(text, endings, "")


def _whole(numbers: Any) -> Any:
    """numpy would turn a list with a long integer into floats."""
    return np.array(numbers, dtype=object) if isinstance(numbers, list) else numbers


def _run_keys(table: Table[Any], runs: Sequence[Run], lengths: NDArray[np.int64]) -> list[pa.Array]:
    starts = np.array([run.last.start for run in runs]) - (np.cumsum(lengths) - lengths)
    last = np.arange(lengths.sum()) + np.repeat(starts, lengths)
    shared = _for_each_row(table.keys[:-1], [run.keys for run in runs], lengths)
    return [*shared, pa.array(last.astype(np.int32))]


def _for_each_row(
    columns: Sequence[Key], of_runs: Sequence[Block], lengths: NDArray[np.int64]
) -> list[pa.Array]:
    run_of_row = pa.array(np.repeat(np.arange(len(of_runs)), lengths))
    return [
        pa.array(values, _ARROW_TYPES[column.type]).take(run_of_row)
        for column, values in zip(columns, zip(*of_runs, strict=True), strict=True)
    ]


def _run_ratios(
    runs: Sequence[Ratios], lengths: NDArray[np.int64]
) -> tuple[NDArray[Any], NDArray[Any]]:
    rows = int(lengths.sum())
    above = np.fromiter(chain.from_iterable([run[0] for run in runs]), object, rows)
    below: list[Any] = [run[1] for run in runs]
    if isinstance(below[0], int):
        return above, np.repeat(np.array(below, dtype=object), lengths)
    return above, np.fromiter(chain.from_iterable(below), object, rows)
