"""Write datapackage.json: what each stored file holds, as a Data Package (version 2)."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from oddsbook.book import Book
from oddsbook.inputs.grids import Grid
from oddsbook.outputs.folder import Unit
from oddsbook.tables.declare import Table
from oddsbook.tables.descriptor import FORMAT, Resource

_MEDIA_TYPES = {"parquet": "application/vnd.apache.parquet", "csv": "text/csv"}


def describe(
    book: Book,
    version: str,
    tables: Iterable[tuple[Table[Any], Unit, Grid]],
    kept: Iterable[Resource],
) -> bytes:
    """Describe the new tables after those that are kept. `version` is that of the oldest."""
    package = {
        "$schema": "https://datapackage.org/profiles/2.0/datapackage.json",
        "name": "oddsbook",
        "title": f"{book.title}: exact odds for dice and card games",
        "description": "Every probability is an exact ratio. Its float column is the nearest "
        "float64; the Parquet files also hold the ratio itself.",
        "version": version,
        "format_version": FORMAT,
        "book": {
            "title": book.title,
            "games": [game.name for game in book.games],
            "files": book.files,
        },
        "licenses": [
            {
                "name": "CC0-1.0",
                "title": "CC0 1.0 Universal",
                "path": "https://creativecommons.org/publicdomain/zero/1.0/",
            }
        ],
        "resources": [*kept, *(resource for table in tables for resource in _resources(*table))],
    }
    return (json.dumps(package, indent=1, ensure_ascii=False) + "\n").encode()


def _resources(table: Table[Any], unit: Unit, grid: Grid) -> Iterator[Resource]:
    for path, rows in unit["facts"]["rows"]:
        stem, _, kind = path.rpartition(".")
        fields = [
            {"name": column.name, "type": column.type, "description": column.description}
            for column in table.columns
            if column.in_csv or kind == "parquet"
        ]
        size = unit["files"][path]["size"]
        yield {
            "name": stem if kind == "parquet" else f"{stem}-csv",
            "type": "table",
            "table": table.name,
            "title": table.title,
            "description": table.description,
            "path": path,
            "format": kind,
            "mediatype": _MEDIA_TYPES[kind],
            "rows": rows,
            "size": size,
            "sha256": unit["files"][path]["sha256"],
            "hash": f"sha256:{unit['files'][path]['sha256']}",
            # Frictionless rejects a Parquet resource that declares `bytes`.
            **(
                {"grid": grid.model_dump()}
                if kind == "parquet"
                else {"bytes": size, "encoding": "utf-8"}
            ),
            "schema": {"fields": fields, "primaryKey": [key.name for key in table.keys]},
        }
