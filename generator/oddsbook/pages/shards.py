"""Lookup data: stored tables, cut into small scripts, since `fetch` fails under file://.

A shard lists rows. Each is the leading keys and then, for every column, the text
"denominator numerator numerator …", with one numerator for each value of the last key from 0.
Facts follow as lists, in the same order. A last key that does not count up by one must be a fact.
"""

import json
from collections.abc import Iterator
from itertools import chain, groupby
from math import lcm
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oddsbook.outputs.folder import Unit, staged_unit
from oddsbook.tables.declare import Sharding
from oddsbook.views.words import slug

if TYPE_CHECKING:
    from oddsbook.tables.store import Store


def write_shards(
    game: str, table: str, sharding: Sharding, tables: Path, stage: Path, inputs: str
) -> Unit:
    from oddsbook.tables.store import Store

    (stage / game / "lookup" / table).mkdir(parents=True)
    names = []
    rows = _rows(Store(tables, cache=False), table, sharding)
    for name, shard in groupby(rows, lambda row: _shard_name(table, sharding, row)):
        data = json.dumps(list(shard), separators=(",", ":"))
        names.append(f"{game}/lookup/{name}.js")
        (stage / names[-1]).write_bytes(f'oddsbook.shard("{name}",{data});\n'.encode())
    return staged_unit(stage, inputs, names)


def _shard_name(table: str, sharding: Sharding, row: list[Any]) -> str:
    """As lookup.js spells it, given the slug of any text."""
    parts = [
        slug(key) if isinstance(key, str) else str(key // span if span > 1 else key)
        for key, span in zip(row, sharding.spans, strict=False)
    ]
    return f"{table}/{'-'.join(parts) or 'all'}"


def _rows(store: "Store", table: str, sharding: Sharding) -> Iterator[list[Any]]:
    *leading, last = store.keys(table)
    parts = [(f"{column}_num", f"{column}_den") for column in sharding.columns]
    facts = sharding.facts
    groups = store.slices(table, [*dict.fromkeys((*leading, last, *chain(*parts), *facts))], {})
    rows = (row for group in groups for row in group.to_pylist())
    for keys, found in groupby(rows, lambda row: [row[name] for name in leading]):
        run = list(found)
        first = 0 if last in facts else run[0][last]
        yield [
            *keys,
            *(
                _over_one_denominator(
                    [int(row[a]) for row in run], [int(row[b]) for row in run], first
                )
                for a, b in parts
            ),
            *([""] * first + [row[name] for row in run] for name in facts),
        ]


def _over_one_denominator(above: list[int], below: list[int], first: int) -> str:
    common = lcm(*below)
    scaled = [str(numerator * (common // own)) for numerator, own in zip(above, below, strict=True)]
    return " ".join([str(common), *["0"] * first, *scaled])
