"""Run tasks on every core, in order, with only a few results in memory at a time."""

import multiprocessing
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from itertools import chain, count
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from oddsbook.errors import BuildFailed

Result = TypeVar("Result")


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """A pool that starts when it is first needed. With one job, tasks run in this process."""

    def __init__(self, jobs: int | None = None) -> None:
        # Windows cannot wait on more than 61 processes.
        self.jobs = min(jobs or usable_cores(), 61)
        self._pool: ProcessPoolExecutor | None = None
        self._spool = Path()
        self._numbers = count()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self, *modules: str) -> None:
        """Let the first two workers load these while this process is still planning their tasks."""
        if self.jobs > 1 and self._pool is None:
            for _ in range(2):
                self._submit(partial(_load, modules))

    def map(
        self,
        tasks: Iterable[Callable[[], Result]],
        *,
        ahead: int = 4,
        slow: Sequence[Callable[[], Result]] = (),
    ) -> Generator[Result]:
        """Yield each task's result, in order, with at most `ahead` tasks a job begun or waiting.

        The `slow` tasks are begun first, but their results come last, so they hold up no other.
        """
        if self.jobs == 1:
            yield from (task() for task in chain(tasks, slow))
            return
        pending: deque[Future[Path]] = deque()
        last: deque[Future[Path]] = deque()
        try:
            last.extend(map(self._submit, slow))
            for task in tasks:
                pending.append(self._submit(task))
                if len(pending) >= ahead * self.jobs:
                    yield cast(Result, _collect(pending.popleft()))
            while pending or last:
                yield cast(Result, _collect((pending or last).popleft()))
        except BrokenProcessPool:
            self.stop()
            raise BuildFailed(
                "A worker process died, perhaps for lack of memory. Earlier outputs are "
                "untouched. Run the command again, with --jobs 1 if it happens twice."
            ) from None
        finally:
            # Tasks left over must not write into a stage that is being cleared.
            if pending or last:
                self.stop()

    def stop(self) -> None:
        if self._pool is None:
            return
        pool, self._pool = self._pool, None
        # The public way to do this, kill_workers, needs Python 3.14.
        for process in list((pool._processes or {}).values()):
            process.kill()
        pool.shutdown(cancel_futures=True)
        shutil.rmtree(self._spool, ignore_errors=True)

    def _submit(self, task: Callable[[], object]) -> Future[Path]:
        if self._pool is None:
            self._spool = Path(tempfile.mkdtemp(prefix="oddsbook-"))
            self._pool = ProcessPoolExecutor(
                self.jobs,
                multiprocessing.get_context("spawn"),
                initializer=_start_worker,
                initargs=(self._spool,),
            )
        # Tasks and results go by file: a pool hangs if a worker dies in the middle of a message.
        path = self._spool / str(next(self._numbers))
        _dump(task, path)
        with _interrupts_blocked():
            return self._pool.submit(_run, path)


def _dump(value: object, path: Path) -> None:
    with path.open("wb") as file:
        pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)


def _take(path: Path) -> Any:
    with path.open("rb") as file:
        value = pickle.load(file)
    path.unlink()
    return value


def _run(path: Path) -> Path:
    _dump(_take(path)(), path)
    return path


def _collect(future: Future[Path]) -> Any:
    return _take(future.result())


def _load(modules: Iterable[str]) -> None:
    for module in modules:
        import_module(module)


def _start_worker(spool: Path) -> None:
    # Exact values may have more digits than Python prints by default.
    sys.set_int_max_str_digits(0)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, args=(spool,), daemon=True).start()


def _exit_with_parent(spool: Path) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(spool, ignore_errors=True)
        os._exit(1)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A worker that starts meanwhile inherits the block, so Ctrl-C cannot catch it half started."""
    if sys.platform == "win32":
        yield
        return
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)
