"""Change a copy of the stored tables, and cover the tracks so that only one check can tell."""

import hashlib
import json
from fractions import Fraction

import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow import csv

from oddsbook.games import every_game
from oddsbook.outputs.stage import Build
from oddsbook.verify.listing import read_tables
from oddsbook.verify.run import verify_tables


class Tables:
    def __init__(self, folder):
        self.folder = folder
        self.package = json.loads((folder / "datapackage.json").read_bytes())

    def resource(self, path):
        return next(entry for entry in self.package["resources"] if entry["path"] == path)

    def save_descriptor(self):
        (self.folder / "datapackage.json").write_text(json.dumps(self.package), encoding="utf-8")

    def sign(self, path, **facts):
        data = (self.folder / path).read_bytes()
        digest = hashlib.sha256(data).hexdigest()
        resource = self.resource(path)
        resource.update(facts, size=len(data), sha256=digest, hash=f"sha256:{digest}")
        if "bytes" in resource:
            resource["bytes"] = len(data)
        self.save_descriptor()

    def rows(self, name):
        return pq.read_table(self.folder / f"{name}.parquet").to_pylist()

    def write(self, name, rows, *, schema=None, group_rows=None):
        """Store the rows in both formats, and sign them."""
        parquet = self.folder / f"{name}.parquet"
        table = pa.Table.from_pylist(rows, schema or pq.read_schema(parquet))
        pq.write_table(table, parquet, row_group_size=group_rows)
        in_csv = [column for column in table.column_names if not column.endswith(("_num", "_den"))]
        csv.write_csv(table.select(in_csv), self.folder / f"{name}.csv")
        for kind in ("parquet", "csv"):
            self.sign(f"{name}.{kind}", rows=len(rows))

    def results(self, name, seed=0):
        tables = [table for table in read_tables(self.folder, every_game()) if table.name == name]
        return {result.kind: result for result in verify_tables(tables, Build(), seed)}

    def faults(self, name):
        """The first message of each kind of check that fails."""
        return {
            kind: found.examples[0] for kind, found in self.results(name).items() if found.faults
        }


def select(rows, **keys):
    found = [row for row in rows if all(row[name] == value for name, value in keys.items())]
    assert found, keys
    return found


def ratio(row, column):
    return Fraction(int(row[f"{column}_num"]), int(row[f"{column}_den"]))


def set_ratio(row, column, value):
    value = Fraction(value)
    row[column] = float(value)
    row[f"{column}_num"], row[f"{column}_den"] = str(value.numerator), str(value.denominator)


def move_chance(case, column, amount):
    """Move some of the likeliest row's chance to the next likeliest, and mend the tails."""
    likeliest, runner_up = sorted(case, key=lambda row: -row[column])[:2]
    set_ratio(likeliest, column, ratio(likeliest, column) - amount)
    set_ratio(runner_up, column, ratio(runner_up, column) + amount)
    points = [ratio(row, column) for row in case]
    for at, row in enumerate(case):
        for tail in {"at_least", "normal"} & row.keys():
            set_ratio(row, tail, sum(points[at:]))
        if "at_most" in row:
            set_ratio(row, "at_most", sum(points[: at + 1]))
