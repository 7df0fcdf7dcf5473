"""Read stored tables a slice at a time, as exact ratios."""

import sys
from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from hashlib import sha256
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from oddsbook.errors import TablesUnavailable
from oddsbook.tables.declare import OwnGrid, Table
from oddsbook.tables.descriptor import Descriptor

# Pages read the same row groups many times. Keeping them saves a tenth of a build.
_CACHE_BYTES = 96_000_000
_ALWAYS_READ = sys.int_info.str_digits_check_threshold
# By the checksum of a whole file, and a first key.
_CHECKSUMS: dict[tuple[str, object], str] = {}


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError) as error:
        raise TablesUnavailable(
            f"{path} cannot be read ({str(error).strip()}). Run `oddsbook tables --force`."
        ) from None


def long_number(digits: str) -> int:
    """Read a whole number of any length. By default `int` refuses over 4,300 digits."""
    return int(digits) if len(digits) <= _ALWAYS_READ else int(Decimal(digits))


class Store:
    """A folder of tables. A filter is one value, or a list, tuple or range of values."""

    def __init__(self, folder: Path, *, cache: bool = True) -> None:
        self.descriptor = Descriptor(folder)
        self._cache_bytes = _CACHE_BYTES if cache else 0
        self._metadata: dict[str, Any] = {}
        self._groups: OrderedDict[tuple[str, int, tuple[str, ...]], pa.Table] = OrderedDict()

    def close(self) -> None:
        self._shrink_to(0)

    def grid(self, table: Table[OwnGrid]) -> OwnGrid:
        return table.grid.model_validate(self.descriptor.parquet(table.name)["grid"])

    def keys(self, table: str) -> list[str]:
        return list(self.descriptor.parquet(table)["schema"]["primaryKey"])

    def meanings(self, table: str) -> dict[str, str]:
        """Give the description of each stored column, by its name."""
        fields = self.descriptor.parquet(table)["schema"]["fields"]
        return {field["name"]: field["description"] for field in fields}

    def chances(
        self, table: str, column: str, by: Sequence[str], **filters: object
    ) -> dict[Any, Fraction]:
        """One ratio column, keyed by the columns in `by`: a tuple of them, or the only one."""
        chances: dict[Any, Fraction] = {}
        parts = (f"{column}_num", f"{column}_den")
        for rows in self.slices(table, (*self.keys(table), *parts), filters):
            keys = [rows[name].to_pylist() for name in by]
            above, below = (map(long_number, rows[part].to_pylist()) for part in parts)
            labels = keys[0] if len(by) == 1 else zip(*keys, strict=True)
            chances.update(zip(labels, map(Fraction, above, below), strict=True))
        return chances

    def chance(self, table: str, column: str, **keys: object) -> Fraction | None:
        """One stored value, or None if the grid lacks its row."""
        return next(iter(self.chances(table, column, list(keys), **keys).values()), None)

    def checksum(self, table: str, first_key: object) -> str:
        """Sum up the rows that have this first key, so that a change to any of them is noticed."""
        known = self.descriptor.parquet(table)["sha256"], first_key
        if known not in _CHECKSUMS:
            digest, columns = sha256(), self._file_metadata(table).schema.names
            for rows in self.slices(table, columns, {columns[0]: first_key}):
                for batch in rows.combine_chunks().to_batches():
                    digest.update(batch.serialize())
            _CHECKSUMS[known] = digest.hexdigest()
        return _CHECKSUMS[known]

    def slices(
        self, table: str, columns: Sequence[str], filters: Mapping[str, object]
    ) -> Iterator[pa.Table]:
        """The matching rows of each row group. Groups that cannot match are never read."""
        wanted = {
            name: list(values) if isinstance(values, list | tuple | range) else [values]
            for name, values in filters.items()
        }
        metadata = self._file_metadata(table)
        for number in range(metadata.num_row_groups):
            if _may_match(metadata, number, wanted):
                rows = self._group(table, number, tuple(columns))
                if masks := [among(rows[name], values) for name, values in wanted.items()]:
                    rows = rows.filter(reduce(pc.and_, masks))
                if rows.num_rows:
                    yield rows

    def _path(self, table: str) -> Path:
        return self.descriptor.path(self.descriptor.parquet(table))

    def _file_metadata(self, table: str) -> Any:
        if table not in self._metadata:
            with reading(self._path(table)):
                self._metadata[table] = pq.read_metadata(self._path(table))
        return self._metadata[table]

    def _group(self, table: str, number: int, columns: tuple[str, ...]) -> pa.Table:
        key = (table, number, columns)
        if key not in self._groups:
            self._shrink_to(self._cache_bytes)
            path = self._path(table)
            with reading(path), pq.ParquetFile(path, metadata=self._metadata[table]) as file:
                self._groups[key] = file.read_row_group(number, list(columns), use_threads=False)
        self._groups.move_to_end(key)
        return self._groups[key]

    def _shrink_to(self, size: int) -> None:
        while sum(group.nbytes for group in self._groups.values()) > size:
            self._groups.popitem(last=False)
            # Arrow would keep it, out of reach of the worker's next task.
            pa.default_memory_pool().release_unused()


def among(column: pa.ChunkedArray, values: list[Any]) -> pa.ChunkedArray:
    allowed = pa.array(values, column.type)
    return pc.equal(column, allowed[0]) if len(values) == 1 else pc.is_in(column, allowed)


def _may_match(metadata: Any, number: int, wanted: Mapping[str, list[Any]]) -> bool:
    names = metadata.schema.names
    for name, values in wanted.items():
        bounds = metadata.row_group(number).column(names.index(name)).statistics
        if bounds is not None and bounds.has_min_max:
            low, high = bounds.min, bounds.max
            if not any(low <= value <= high for value in values):
                return False
    return True
