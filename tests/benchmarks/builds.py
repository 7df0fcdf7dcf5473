"""Whole commands, each in a process of its own."""

import json
import shutil
import subprocess
import sys
import sysconfig
import tomllib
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
from tests.benchmarks.measure import Result, run_python
from tests.serving import served
from tests.snapshots import checksums

TEN_TIMES = """
dice.dice = "1-316"
liars.bluff_rates = "0-0.5 step 0.01"
draws.deck = "1-330"
dominion = { silver = "0-32", other = "0-69" }
"""
FIRST_RELEASE = "5b3e528"
REPEATS = 3
MEGABYTE = 1_000_000


def oddsbook(folder, *arguments, **options):
    return run_python("-m", "oddsbook", *arguments, cwd=folder, **options)


def one_job_and_two(command):
    """Pairs of cold runs, by turns; the worst pair counts. The bytes must not depend on jobs."""
    costs, outputs = {1: [], 2: []}, []
    for jobs in (1, 2) * REPEATS:
        with TemporaryDirectory() as folder:
            costs[jobs].append(oddsbook(folder, command, "--jobs", jobs))
            outputs.append(checksums(Path(folder)))
    assert all(output == outputs[0] for output in outputs)
    ratios = [one.wall / two.wall for one, two in zip(*costs.values(), strict=True)]
    one, two = (min(runs, key=lambda cost: cost.wall) for runs in costs.values())
    each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
    measured = f"{two.wall:.1f} s; `--jobs 1` {one.wall:.1f} s; the pairs {each}"
    return one, two, Result(f"`{command} --jobs 2`", measured, min(ratios), at_least=1.6)


def start_up():
    pairs = [
        (oddsbook(None, "dice", 10, 5).wall, run_python("-c", "import scipy.stats").wall)
        for _ in range(9)
    ]
    ours, theirs = map(median, zip(*pairs, strict=True))
    measured = f"{ours:.2f} s; importing `scipy.stats` {theirs:.2f} s"
    yield Result("`oddsbook dice 10 5`", measured, theirs / ours, at_least=3)


def roll_of_symbols():
    faces = ("--faces", "1,2,3,claw,heart,energy", "--dice", 6, "--rolls", 3)
    # These wants tell all six faces apart, which is the slowest case.
    line = ("roll", *faces, "--want", "2 claw", "--want", "3+2 alike")
    pairs = [(oddsbook(None, *line).wall, oddsbook(None, "dice", 10, 5).wall) for _ in range(9)]
    ours, plain = map(median, zip(*pairs, strict=True))
    measured = f"{ours:.2f} s; `dice 10 5` {plain:.2f} s"
    yield Result("`roll`: six dice, six symbols, three rolls", measured, ours / plain, at_most=2)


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
        "A build with nothing changed", measured, cold.wall / median(unchanged), at_least=20
    )
    tables, cards, site = map(median, zip(*stages, strict=True))
    measured = f"{cards:.1f} s; tables and site {tables + site:.1f} s"
    yield Result("What the cards add", measured, cards / (tables + site), at_most=0.2)


def against_first_release():
    """The first release gets an environment of its own, from its own lock file."""
    with TemporaryDirectory() as checkout:
        for command in (
            ("git", "clone", "--quiet", DEFAULTS, "."),
            ("git", "checkout", "--quiet", FIRST_RELEASE),
            ("uv", "sync", "--quiet", "--frozen", "--no-dev", "--compile-bytecode"),
        ):
            subprocess.run(command, cwd=checkout, check=True)
        theirs = shutil.which(
            "python", path=sysconfig.get_path("scripts", "venv", {"base": f"{checkout}/.venv"})
        )
        times = {sys.executable: [], theirs: []}
        for python in [*times] * REPEATS:
            with TemporaryDirectory() as folder:
                times[python].append(oddsbook(folder, "build", "--jobs", 2, python=python).wall)
    now, then = map(min, times.values())
    measured = f"{now:.1f} s; commit {FIRST_RELEASE} {then:.1f} s"
    yield Result("A cold build", measured, now / then, at_most=2)


def edit_a_game():
    with TemporaryDirectory() as folder:
        oddsbook(folder, "init", ".")
        cold, waits = oddsbook(folder, "build").wall, {}
        with served(folder) as server:
            for path in sorted(Path(folder).glob("data/games/*.toml")):
                text = path.read_text(encoding="utf-8")
                want = next(reversed(tomllib.loads(text)["goals"].values()))
                start = perf_counter()
                path.write_text(f'{text}"One more" = {json.dumps(want)}\n', encoding="utf-8")
                assert "Ready" in (printed := server.until("Ready|Still serving")), printed
                waits[path.stem] = perf_counter() - start
                assert b"One more" in server.get(f"goals/{path.stem}.html")
    quickest, slowest = min(waits.values()), max(waits.values())
    measured = f"{quickest:.1f} to {slowest:.1f} s; cold {cold:.1f} s"
    yield Result("A new goal in one game file, under `serve`", measured, cold / slowest, at_least=5)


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
