"""Score sheets: our solver against the plain one, and the memory that Yatzy takes."""

from time import perf_counter

import numpy as np

from oddsbook.project import DEFAULTS
from tests.benchmarks.builds import MEGABYTE, REPEATS
from tests.benchmarks.measure import Result, from_pairs, run_python, timed
from tests.points import plain_solver
from tests.points.rules import five_dice

YATZY = "from tests.points.rules import yatzy; s = yatzy(); s.solve(); s.solver.box_results()"


def solved():
    sheet = five_dice()
    sheet.solve()
    return sheet.solver


def sheets():
    pairs = []
    for _ in range(REPEATS):
        (means, plain), (solver, ours) = (
            timed(plain_solver.solve, clock=perf_counter),
            timed(solved, clock=perf_counter),
        )
        assert np.abs(means - solver.means)[solver.reachable].max() < 1e-9
        pairs.append((plain, ours))
    words = "{1:.1f} s; the plain solver {0:.1f} s"
    yield from_pairs("The thirteen-box sheet", words, pairs, at_least=4)
    cost = run_python("-c", YATZY, cwd=DEFAULTS, watch_memory=True)
    measured = f"{cost.peak_memory / MEGABYTE:.0f} MB, and {cost.wall:.0f} s"
    gigabytes = cost.peak_memory / (1000 * MEGABYTE)
    yield Result("Both tables of Yatzy: peak memory, in GB", measured, gigabytes, at_most=1)
