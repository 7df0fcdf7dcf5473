"""List the tables that a descriptor promises, each with the game that checks it."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from oddsbook.book import Game
from oddsbook.errors import TablesUnavailable
from oddsbook.project import DESCRIPTOR
from oddsbook.tables.descriptor import Descriptor
from oddsbook.verify.declare import checks_of
from oddsbook.verify.stored import StoredFile, StoredTable


def read_tables(folder: Path, games: Sequence[Game]) -> list[StoredTable]:
    """Every table that the descriptor lists. One that cannot be read raises TablesUnavailable."""
    path = folder / DESCRIPTOR
    try:
        resources = Descriptor(folder).resources
    except (OSError, RecursionError) as error:
        raise TablesUnavailable(f"{path} cannot be read: {error}.") from None
    files = [_stored_file(path, number, entry) for number, entry in enumerate(resources, 1)]
    tables, owners = [], {name: game for game in games for name in checks_of(game)}
    for name in dict.fromkeys(file.table for file in files):
        own = [file for file in files if file.table == name]
        parquet = [file for file in own if file.format == "parquet"]
        parts = tuple(file for file in own if file.format == "csv")
        if len(parquet) != 1 or not parts:
            raise TablesUnavailable(
                f"{path} is damaged: it must list one Parquet file and some CSV for {name}."
            )
        floats = checks_of(owners[name])[name].floats if name in owners else ()
        tables.append(StoredTable(name, folder, parquet[0], parts, owners.get(name), floats))
    return tables


def _stored_file(path: Path, number: int, entry: object) -> StoredFile:
    try:
        return StoredFile.model_validate(entry)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise TablesUnavailable(
            f"{path} is damaged at resource {number}, {place}: {first['msg']}."
        ) from None
