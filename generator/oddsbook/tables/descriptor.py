"""datapackage.json: what each stored file holds, as a Data Package (version 2)."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import oddsbook
from oddsbook.errors import TablesUnavailable
from oddsbook.outputs.folder import Unit
from oddsbook.tables import TABLES
from oddsbook.tables.declare import Grid, Table

DESCRIPTOR = "datapackage.json"
FORMAT = 1
_MEDIA_TYPES = {"parquet": "application/vnd.apache.parquet", "csv": "text/csv"}

Resource = dict[str, Any]


class NewerTables(TablesUnavailable):
    """Tables in a format that only a later release reads."""


def describe(units: Mapping[str, Unit], grids: Mapping[str, Grid]) -> bytes:
    package = {
        "$schema": "https://datapackage.org/profiles/2.0/datapackage.json",
        "name": "oddsbook",
        "title": "oddsbook: exact odds for dice and card games",
        "description": "Every probability is an exact ratio. Its float column is the nearest "
        "float64; the Parquet files also hold the ratio itself.",
        "version": oddsbook.__version__,
        "format_version": FORMAT,
        "licenses": [
            {
                "name": "CC0-1.0",
                "title": "CC0 1.0 Universal",
                "path": "https://creativecommons.org/publicdomain/zero/1.0/",
            }
        ],
        "resources": [
            resource
            for name, table in TABLES.items()
            for resource in _resources(table, units[name], grids[name])
        ],
    }
    return (json.dumps(package, indent=1, ensure_ascii=False) + "\n").encode()


def _resources(table: Table, unit: Unit, grid: Grid) -> Iterator[Resource]:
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
            **({"grid": grid} if kind == "parquet" else {"bytes": size, "encoding": "utf-8"}),
            "schema": {"fields": fields, "primaryKey": [key.name for key in table.keys]},
        }


class Descriptor:
    """The descriptor of a folder of stored tables."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        path = folder / DESCRIPTOR
        if not path.is_file():
            raise TablesUnavailable(f"There are no tables in {folder}. Run `oddsbook tables`.")
        try:
            self.package: dict[str, Any] = json.loads(path.read_bytes())
            self.resources: list[Resource] = self.package["resources"]
            newer = self.package["format_version"] > FORMAT
            self._tables: dict[str, Resource] = {
                resource["table"]: resource
                for resource in self.resources
                if resource["format"] == "parquet"
            }
        except (ValueError, KeyError, TypeError):
            raise TablesUnavailable(
                f"{path} is damaged, or is not oddsbook's. Run `oddsbook tables --force`."
            ) from None
        if newer:
            raise NewerTables(
                f"The tables in {folder} have format {self.package['format_version']}, from a "
                f"newer oddsbook; this release reads format {FORMAT}. Upgrade oddsbook, or run "
                "`oddsbook tables --force` to make them again."
            )

    @property
    def table_names(self) -> list[str]:
        return list(self._tables)

    def parquet(self, name: str) -> Resource:
        if name not in self._tables:
            raise self._missing(name)
        return self._tables[name]

    def csv_parts(self, name: str) -> list[Resource]:
        return [part for part in self.resources if (part["table"], part["format"]) == (name, "csv")]

    def grid(self, name: str) -> Grid:
        grid: Grid = self.parquet(name)["grid"]
        return grid

    def path(self, resource: Resource) -> Path:
        path: Path = self.folder / resource["path"]
        if not path.is_file():
            raise self._missing(resource["path"])
        return path

    def _missing(self, what: str) -> TablesUnavailable:
        return TablesUnavailable(f"{what} is missing from {self.folder}. Run `oddsbook tables`.")
