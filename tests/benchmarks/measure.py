"""Clocks and gauges."""

import gc
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from statistics import median

import psutil

AGAINST_DRAWS = "{:.2f} s; `draws` {:.2f} s"


@dataclass(frozen=True)
class Result:
    work: str
    measured: str
    ratio: float | None = None
    at_least: float | None = None
    at_most: float | None = None

    @property
    def is_met(self):
        return (self.at_least is None or self.ratio >= self.at_least) and (
            self.at_most is None or self.ratio <= self.at_most
        )

    def __str__(self):
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        goal = "".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
        ratio = "" if self.ratio is None else f"{self.ratio:,.{2 if self.ratio < 10 else 0}f}"
        verdict = "" if self.is_met else ", missed"
        return f"| {self.work} | {self.measured} | {ratio} | {goal}{verdict} |"


def from_pairs(work, words, pairs, **goal):
    """The median of the pairs' ratios. `words` shows the median of each side."""
    sides = map(median, zip(*pairs, strict=True))
    return Result(work, words.format(*sides), median(a / b for a, b in pairs), **goal)


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    # Bytes, added up over the process and its workers.
    peak_memory: int


def timed(work, repeats=1, clock=time.process_time):
    """The result, and the least time, by default of CPU. As in timeit, nothing is collected."""
    times = []
    for _ in range(repeats):
        gc.collect()
        gc.disable()
        start = clock()
        result = work()
        times.append(clock() - start)
        gc.enable()
    return result, min(times)


def timed_pairs(first, second, pairs=5):
    """Run two pieces of work by turns. Return their results, and the times of each pair."""
    runs = [(timed(first), timed(second)) for _ in range(pairs)]
    return [result for result, _ in runs[0]], [(a[1], b[1]) for a, b in runs]


def run_python(*arguments, cwd=None, watch_memory=False, python=sys.executable):
    """What one whole process costs. Watching its memory takes a little of the CPU."""
    before, start = os.times(), time.perf_counter()
    process = subprocess.Popen(
        [python, *map(str, arguments)],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    samples, done = [0], threading.Event()

    def watch():
        while not done.wait(0.05):
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                family = [parent, *parent.children(recursive=True)]
                samples.append(sum(member.memory_info().rss for member in family))

    if watch_memory:
        threading.Thread(target=watch, daemon=True).start()
    errors = process.communicate()[1]
    wall, after = time.perf_counter() - start, os.times()
    done.set()
    assert process.returncode == 0, errors.decode()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return Cost(wall, cpu, max(samples))
