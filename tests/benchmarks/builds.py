"""Whole commands, each in a process of its own."""

import json
import os
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from oddsbook.outputs.stage import Build
from oddsbook.outputs.workers import Workers
from oddsbook.pipeline import build_site
from oddsbook.project import DEFAULTS, Project
from oddsbook.tables.descriptor import Descriptor
from tests.benchmarks.maths import icepool_run
from tests.benchmarks.measure import Result, from_pairs, run_python
from tests.serving import served
from tests.snapshots import checksums

TEN_TIMES = """
dice.dice = "1-316"
liars.bluff_rates = "0-0.5 step 0.01"
draws.deck = "1-400"
dominion = { silver = "0-32", other = "0-69" }
"""
LAST_RELEASE = "2010bcd"
GAMES_WITH_GOALS = ("farkle", "five-dice", "monster", "poker-dice", "small-red")
REPEATS = 3
MEGABYTE = 1_000_000


def oddsbook(folder, *arguments, **options):
    return run_python("-m", "oddsbook", *arguments, cwd=folder, **options)


def one_job_and_two(command):
    """Pairs of cold runs, by turns; the median pair counts. The bytes must not depend on jobs."""
    costs, outputs = {1: [], 2: []}, []
    for jobs in (1, 2) * REPEATS:
        with TemporaryDirectory() as folder:
            costs[jobs].append(oddsbook(folder, command, "--jobs", jobs))
            outputs.append(checksums(Path(folder)))
    assert all(output == outputs[0] for output in outputs)
    ratios = [one.wall / two.wall for one, two in zip(*costs.values(), strict=True)]
    one, two = (sorted(runs, key=lambda cost: cost.wall)[REPEATS // 2] for runs in costs.values())
    measured = f"{two.wall:.1f} s; `--jobs 1` {one.wall:.1f} s"
    return one, two, Result(f"`{command} --jobs 2`", measured, median(ratios), at_least=1.5)


def start_up():
    pairs = [
        (oddsbook(None, "dice", 10, 5).wall, run_python("-c", "import scipy.stats").wall)
        for _ in range(9)
    ]
    words = "{1:.2f} s; importing `scipy.stats` {0:.2f} s"
    yield from_pairs("`oddsbook dice 10 5`", words, [pair[::-1] for pair in pairs], at_least=3)


def roll_of_symbols():
    faces = ("--faces", "1,2,3,claw,heart,energy", "--dice", 6, "--rolls", 3)
    # These wants tell all six faces apart, which is the slowest case.
    line = ("roll", *faces, "--want", "2 claw", "--want", "3+2 alike")
    pairs = [(oddsbook(None, *line).wall, oddsbook(None, "dice", 10, 5).wall) for _ in range(9)]
    words = "{:.2f} s; `dice 10 5` {:.2f} s"
    yield from_pairs("`roll`: six dice, six symbols, three rolls", words, pairs, at_most=2)


def tables():
    one, _, speed_up = one_job_and_two("tables")
    their_time = icepool_run().cpu
    measured = f"{one.cpu:.1f} s of CPU; icepool's one table {their_time:.1f} s"
    yield Result("All default tables, written", measured, their_time / one.cpu, at_least=1)
    yield speed_up


def stage_times(root):
    """Seconds for the tables, the cards and the site, within one cold build."""
    project = Project(root=root, tables=root / "data/tables", out=root / "build")
    with Workers(2) as workers:
        stages = build_site(project, Build(workers), remake_tables=True)
        marks = [perf_counter(), *(perf_counter() for _ in stages)]
    return [end - start for start, end in pairwise(marks)]


def whole_build():
    _, cold, speed_up = one_job_and_two("build")
    yield speed_up
    stages, unchanged = [], []
    for _ in range(REPEATS):
        with TemporaryDirectory() as folder:
            stages.append(stage_times(Path(folder)))
            unchanged.append(oddsbook(folder, "build").wall)
    measured = f"{median(unchanged):.2f} s; cold {cold.wall:.1f} s"
    yield Result(
        "A build with nothing changed", measured, cold.wall / median(unchanged), at_least=15
    )
    tables, cards, site = map(median, zip(*stages, strict=True))
    measured = f"{cards:.1f} s; tables and site {tables + site:.1f} s"
    yield Result("What the cards add", measured, cards / (tables + site), at_most=0.2)


def clone(folder, commit):
    subprocess.run(("git", "clone", "--quiet", DEFAULTS, "."), cwd=folder, check=True)
    subprocess.run(("git", "checkout", "--quiet", commit), cwd=folder, check=True)


def uv_run(checkout, *arguments):
    """Seconds for the README's command, in the checkout's own environment."""
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    start = perf_counter()
    command = ("uv", "run", "oddsbook", *map(str, arguments))
    subprocess.run(command, cwd=checkout, env=environment, check=True, capture_output=True)
    return perf_counter() - start


def against_last_release():
    """Each pair is two fresh clones, this commit's and the release's. uv's cache is warm."""
    first_runs, cold_builds = [], []
    for _ in range(REPEATS):
        times = []
        for commit in ("HEAD", LAST_RELEASE):
            with TemporaryDirectory() as checkout:
                clone(checkout, commit)
                first = uv_run(checkout, "build")
                times.append((first, uv_run(checkout, "build", "--tables", "t", "--out", "o")))
        for pairs, pair in zip((first_runs, cold_builds), zip(*times, strict=True), strict=True):
            pairs.append(pair)
    words = f"{{:.1f}} s; commit {LAST_RELEASE} {{:.1f}} s"
    yield from_pairs("The first run from a fresh clone", words, first_runs)
    yield from_pairs("A cold build", words, cold_builds, at_most=1.15)


@contextmanager
def book_under_serve(grids, python=sys.executable):
    """Yield a function that adds a goal to a game file, and times the wait for its new page."""
    with TemporaryDirectory() as folder:
        oddsbook(folder, "init", ".", python=python)
        (Path(folder) / "data/grids.toml").write_text(grids)
        with served(folder, python) as server:

            def add_goal(game, name):
                path = Path(folder, f"data/games/{game}.toml")
                text = path.read_text(encoding="utf-8")
                want = [*tomllib.loads(text)["goals"].values()][-1]
                start = perf_counter()
                edited = text.replace("[goals]\n", f'[goals]\n"{name}" = {json.dumps(want)}\n')
                path.write_text(edited, encoding="utf-8")
                assert "Ready" in (printed := server.until("Ready|Still serving")), printed
                wait = perf_counter() - start
                assert name.encode() in server.get(f"goals/{game}.html")
                return wait

            yield add_goal


def edit_a_game():
    """Each pair is one edit under this commit, and the same under the release."""
    with TemporaryDirectory() as checkout:
        clone(checkout, LAST_RELEASE)
        uv_run(checkout, "--version")
        python = Path(checkout, ".venv/bin/python")
        with book_under_serve("") as now, book_under_serve("", python) as then:
            edits = [(game, f"More {at}") for at, game in enumerate(GAMES_WITH_GOALS * 2)]
            pairs = [(now(*each), then(*each)) for each in edits]
    words = f"{{:.1f}} s; commit {LAST_RELEASE} {{:.1f}} s"
    yield from_pairs("A new goal in one game file, under `serve`", words, pairs, at_most=0.5)
    with book_under_serve('book.games = "monster"') as add_goal:
        wait = median(add_goal("monster", f"More {at}") for at in range(REPEATS))
    yield Result("The same, in a book of one game", f"{wait:.1f} s")


def ten_times_the_rows():
    rows, costs = [], {"tables": [], "site": []}
    for grids in ("", TEN_TIMES):
        with TemporaryDirectory() as folder:
            (Path(folder) / "data").mkdir()
            (Path(folder) / "data/grids.toml").write_text(grids)
            for command, runs in costs.items():
                runs.append(oddsbook(folder, command, "--jobs", 2, watch_memory=True))
            descriptor = Descriptor(Path(folder) / "data/tables")
            rows.append(sum(descriptor.parquet(name)["rows"] for name in descriptor.table_names))
    assert rows[1] >= 10 * rows[0], rows
    for command, (usual, large) in costs.items():
        assert large.peak_memory < 1500 * MEGABYTE, large
        measured = "; ".join(
            f"{count / 1e6:.1f} million rows: {cost.peak_memory / MEGABYTE:.0f} MB, "
            f"{1e6 * cost.wall / count:.1f} µs a row"
            for count, cost in zip(rows, (usual, large), strict=True)
        )
        yield Result(
            f"Peak memory of `{command}`",
            measured,
            large.peak_memory / usual.peak_memory,
            at_most=1.5,
        )
