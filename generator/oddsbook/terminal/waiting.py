"""A sign of life on standard error, for an answer that takes a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic

QUIET_SECONDS = 1.5


@contextmanager
def waiting(doing: str = "Counting") -> Iterator[Callable[[float], None]]:
    """Count the seconds on one line of a terminal, or now and then in a log.

    The caller may report the share of the work that is done, to the function that this yields.
    """
    shares: list[float] = []
    done, start, is_terminal = Event(), monotonic(), sys.stderr.isatty()

    def report() -> None:
        line, pause = "", QUIET_SECONDS
        while not done.wait(pause):
            share = f", {shares[-1]:.0%}" if shares else ""
            line = f"{doing}... {monotonic() - start:.0f} s{share}"
            pause = 0.5 if is_terminal else 10
            print(line, end="\r" if is_terminal else "\n", file=sys.stderr, flush=True)
        if line and is_terminal:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)

    reporter = Thread(target=report, daemon=True)
    reporter.start()
    try:
        yield shares.append
    finally:
        done.set()
        reporter.join()
