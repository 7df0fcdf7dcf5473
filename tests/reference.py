"""The reference values in expected/, which were computed apart from the project."""

import csv
from fractions import Fraction
from pathlib import Path

RATIOS = {"exactly", "at_least", "normal", "spot_on", "adjusted", "at_least_once", "both"}
RATIOS |= {"probability", "enough_lands"}


def expected(name):
    with (Path(__file__).parent / "expected" / f"{name}.csv").open(encoding="utf-8") as file:
        return [
            {key: _typed(key, text) for key, text in row.items()} for row in csv.DictReader(file)
        ]


def keys_of(row):
    return {key: value for key, value in row.items() if key not in RATIOS}


def _typed(key, text):
    if key in RATIOS:
        return Fraction(text)
    if key == "bluff_rate":
        return float(text)
    return int(text) if text.isdigit() else {"true": True, "false": False}.get(text, text)
