"""Faults in rows that are signed and equal in both formats."""

import copy
import math
import shutil
from fractions import Fraction

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.verify.planting import ratio, select, set_ratio

# Far too small for scipy, in a case too large for brute force.
SLIGHT = Fraction(1, 10**30)


def faults_after(tables, change, name="draws", **keys):
    rows = tables.rows(name)
    change(select(rows, **(keys or {"deck": 60, "successes": 24})))
    tables.write(name, rows)
    return tables.faults(name)


def test_a_float_that_is_one_step_off(tables):
    def change(case):
        case[2]["exactly"] = math.nextafter(case[2]["exactly"], 1)

    faults = faults_after(tables, change)
    assert faults.keys() == {"ratios"}
    assert "Row 171 (deck=60, successes=24, drawn=5, k=2): exactly is 0.36" in faults["ratios"]


def test_a_ratio_that_is_not_in_lowest_terms(tables):
    faults = faults_after(tables, lambda case: case[0].update(at_least_num="2", at_least_den="2"))
    assert faults.keys() == {"ratios"}
    assert "2/2, which is not in lowest terms" in faults["ratios"]


@pytest.mark.parametrize("text", ["", "0", "-1", "01", "1.0", " 1", "١", "9" * 5000], ids=len)
def test_a_denominator_that_is_no_real_one(tables, text):
    assert "ratios" in faults_after(tables, lambda case: case[0].update(at_least_den=text))


@pytest.mark.parametrize("value", [math.nan, math.inf, -0.5, 1.5])
def test_a_float_that_is_no_probability(tables, value):
    faults = faults_after(tables, lambda case: case[1].update(exactly=value))
    assert "allowed: 0 to 1" in faults["range"]


def test_a_ratio_above_one_that_rounds_to_one(tables):
    def change(case):
        set_ratio(case[0], "at_least_once", 1 + SLIGHT)

    faults = faults_after(tables, change, "dominion_openings", first="Smithy")
    assert faults.keys() == {"range"}


def test_a_tail_that_rises_by_less_than_a_float_shows(tables):
    def change(case):
        set_ratio(case[-1], "both", ratio(case[-2], "both") + SLIGHT)

    faults = faults_after(tables, change, "dominion_openings", first="Smithy", second="nothing")
    assert faults.keys() == {"monotonic"}


def test_a_lower_tail_that_falls(tables):
    faults = faults_after(tables, lambda case: set_ratio(case[3], "at_most", 0))
    assert "at_most is 0/1, so it falls from" in faults["monotonic"]


@pytest.mark.parametrize("tail", ["at_least", "at_most"])
def test_a_tail_that_is_not_the_sum_of_its_points(tables, tail):
    faults = faults_after(
        tables, lambda case: set_ratio(case[2], tail, ratio(case[2], tail) + SLIGHT)
    )
    assert faults.keys() == {"tails"}


def test_a_distribution_that_falls_short_of_one(tables):
    def change(case):
        for row in case:
            for column in ("exactly", "at_least", "at_most"):
                set_ratio(row, column, ratio(row, column) * (1 - SLIGHT))

    assert faults_after(tables, change).keys() == {"sums"}


def test_a_joint_distribution_that_exceeds_one(tables):
    def change(case):
        set_ratio(case[0], "probability", ratio(case[0], "probability") + SLIGHT)

    assert faults_after(tables, change, "dominion_turns", first="Smithy").keys() == {"sums"}


@pytest.mark.parametrize("group_rows", [None, 1])
def test_cases_out_of_order(tables, group_rows):
    rows = tables.rows("dice_matches")
    tables.write("dice_matches", rows[4:] + rows[:4], group_rows=group_rows)
    faults = tables.faults("dice_matches")
    assert faults.keys() == {"keys"}
    assert faults["keys"].startswith("Row 31 (sides=6, wilds=1, dice=4, k=1) repeats the key")


def test_a_repeated_row(tables):
    rows = tables.rows("liars_adjusted")
    tables.write("liars_adjusted", [rows[0], *rows])
    assert tables.faults("liars_adjusted").keys() == {"keys"}


def test_a_key_off_the_grid_is_not_played(tables):
    rows = tables.rows("dice_matches")
    for row in select(rows, dice=30):
        row["dice"] = 2_000_000_000
    tables.write("dice_matches", rows)
    results = tables.results("dice_matches")
    assert "the grid has no such dice" in results["keys"].examples[0]
    assert results["Monte Carlo"].status == "not run"


def test_a_column_of_another_type(tables):
    schema = pq.read_schema(tables.folder / "draws.parquet")
    wider = schema.set(0, pa.field("deck", pa.int64(), nullable=False))
    tables.write("draws", tables.rows("draws"), schema=wider)
    assert tables.faults("draws") == {
        "schema": "Column 1 of draws.parquet is deck (int64); the descriptor says deck (int32)."
    }


def test_a_table_that_only_the_descriptor_knows_gets_the_structural_checks(tables):
    for kind in ("parquet", "csv"):
        resource = copy.deepcopy(tables.resource(f"draws.{kind}"))
        tables.package["resources"].append(resource | {"table": "urns", "path": f"urns.{kind}"})
        shutil.copy(tables.folder / f"draws.{kind}", tables.folder / f"urns.{kind}")
    tables.save_descriptor()
    passed = {kind for kind, result in tables.results("urns").items() if result.status == "passed"}
    assert passed >= {"checksum", "schema", "CSV", "keys", "ratios", "range", "monotonic"}
    faults = faults_after(tables, lambda case: set_ratio(case[0], "exactly", 0), "urns")
    assert faults.keys() == {"tails", "sums"}
