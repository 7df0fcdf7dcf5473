"""An output folder that no failure can spoil, and in which other people's files are safe.

Files are made in a hidden stage and moved into place only when all are whole. A ledger lists
what oddsbook made there, in *units*: the files that come from one fingerprint of inputs.
"""

import json
import os
import shutil
import signal
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any, TypedDict
from uuid import uuid4

from filelock import FileLock, Timeout

from oddsbook.errors import BuildFailed
from oddsbook.outputs.fingerprint import file_sha256
from oddsbook.outputs.places import require_folder
from oddsbook.outputs.progress import Progress, Written

STATE = ".oddsbook"
LEDGER = f"{STATE}/ledger.json"
_LEDGER_FORMAT = 1
_FLUSHES = 16
# Holds the new files while they move, so that the run after a crash knows them as its own.
_MOVING = "(moving)"


class FileRecord(TypedDict):
    size: int
    sha256: str


class Unit(TypedDict):
    inputs: str
    files: dict[str, FileRecord]
    # Whatever its maker wants back while the unit stays current, as JSON values.
    facts: dict[str, Any]


def staged_unit(stage: Path, inputs: str, names: Collection[str], **facts: Any) -> Unit:
    """The record of files that now lie in the stage. Workers may call this."""
    files = {
        name: FileRecord(size=(stage / name).stat().st_size, sha256=file_sha256(stage / name))
        for name in sorted(names)
    }
    return Unit(inputs=inputs, files=files, facts=facts)


def files_of(units: Mapping[str, Unit]) -> dict[str, FileRecord]:
    return {name: file for unit in units.values() for name, file in unit["files"].items()}


def is_output_folder(path: Path) -> bool:
    return (path / STATE).is_dir()


@contextmanager
def open_folder(
    path: Path, progress: Progress, *, force: bool, by_content: bool
) -> Iterator["OutputFolder"]:
    """Hold a folder against other builds.

    With `force`, nothing in it counts as current; with `by_content`, only what its checksum proves.
    """
    require_folder(path)
    (path / STATE).mkdir(parents=True, exist_ok=True)
    lock = FileLock(path / STATE / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        progress.note(f"Another build is using {path}. Waiting for it to finish.")
        lock.acquire()
    try:
        _clear_stages(path)
        # Each flush waits for the disk, which can serve many at once.
        with ThreadPoolExecutor(_FLUSHES) as threads:
            yield OutputFolder(path, progress, threads, force, by_content)
    finally:
        _clear_stages(path)
        lock.release()


class OutputFolder:
    def __init__(
        self, path: Path, progress: Progress, threads: Executor, force: bool, by_content: bool
    ) -> None:
        self.path = path
        # Not mkdtemp: on Windows, files would keep its private permissions when they move out.
        self.stage = (path / STATE / f"stage-{uuid4().hex[:8]}").resolve()
        self.stage.mkdir()
        self._progress, self._threads, self._force = progress, threads, force
        self._flushes: dict[str, Future[None]] = {}
        self._ledger = path / LEDGER
        self.units = self._read_ledger()
        self._trusted_before = self._ledger.stat() if self.units and not by_content else None

    @property
    def files(self) -> dict[str, FileRecord]:
        return files_of(self.units)

    def is_current(self, name: str, inputs: str) -> bool:
        unit = self.units.get(name)
        return (
            not self._force
            and unit is not None
            and unit["inputs"] == inputs
            and all(self._unchanged(file, record) for file, record in unit["files"].items())
        )

    def earlier(self, name: str) -> dict[str, Any]:
        """Return the facts of a unit whose files are as they were made, even from other inputs.

        What is still right in those files may be used again. Without such a unit, there are none.
        """
        unit = self.units.get(name)
        return unit["facts"] if unit and self.is_current(name, unit["inputs"]) else {}

    def stale(self, inputs: Mapping[str, str]) -> list[str]:
        """List the units that are not current. Threads check their contents side by side."""
        verdicts = self._threads.map(self.is_current, inputs, inputs.values())
        return [name for name, is_current in zip(inputs, verdicts, strict=True) if not is_current]

    def stage_if_changed(self, name: str, content: bytes) -> dict[str, Unit]:
        """A file that is its own unit, ready to commit. Nothing, if it is there already."""
        inputs = sha256(content).hexdigest()
        if self.is_current(name, inputs):
            return {}
        (self.stage / name).parent.mkdir(parents=True, exist_ok=True)
        (self.stage / name).write_bytes(content)
        return {name: staged_unit(self.stage, inputs, [name])}

    def start_flushing(self, files: Iterable[str]) -> None:
        """Let the disk take these staged files while the work goes on. `commit` waits for it."""
        for file in files:
            if file not in self._flushes:
                self._flushes[file] = self._threads.submit(_flush, self.stage / file)

    def commit(self, made: Mapping[str, Unit], *, keep: Callable[[str], bool]) -> int:
        """Move the staged units into place, drop each other unit that `keep` refuses.

        Returns the number of files made.
        """
        kept = {
            name: unit
            for name, unit in self.units.items()
            if name not in made and name != _MOVING and keep(name)
        }
        if not made and kept == self.units:
            return 0
        new = files_of(made)
        leaving = self._leaving(kept, new)
        pristine = self._pristine(leaving, new)
        self._refuse_foreign(new, pristine)
        # A file that came out the same is left as it is, with its date.
        changed = [file for file in new if self._force or not self._holds(file, [new[file]])]
        edited = [file for file in sorted(leaving - pristine) if self._is_file(file)]
        self._make_ready(changed)
        final = self._stage_ledger("final", {**kept, **made})
        with _interrupts_deferred():
            self._stage_ledger("unfinished", self._while_moving(kept, new)).replace(self._ledger)
            self._each(edited, self._set_aside)
            self._each(changed, lambda file: (self.stage / file).replace(self.path / file))
            self._each(pristine - set(new), self._remove)
            final.replace(self._ledger)
        self.units = {**kept, **made}
        return len(new)

    def _leaving(self, kept: Mapping[str, Unit], new: Mapping[str, FileRecord]) -> set[str]:
        """List the ledger's files that are about to be replaced or deleted."""
        staying = files_of(kept).keys() - new.keys()
        return self.files.keys() - staying

    def _pristine(self, leaving: set[str], new: Mapping[str, FileRecord]) -> set[str]:
        """Find the files whose content is oddsbook's own work, and so may be replaced."""
        # After a crash, a file may be listed twice: as it was, and as it was to become.
        known: dict[str, list[FileRecord]] = {}
        for files in (*(unit["files"] for unit in self.units.values()), new):
            for file, record in files.items():
                known.setdefault(file, []).append(record)
        return {file for file in {*leaving, *new} if self._holds(file, known[file])}

    def _refuse_foreign(self, new: Iterable[str], pristine: set[str]) -> None:
        """Stop if something that oddsbook did not make stands where a new file must go."""
        listed = self.files
        occupied = (file for file in new if file not in pristine and self._blocked(file))
        foreign = [file for file in occupied if not (file in listed and self._is_file(file))]
        if foreign:
            more = f" (and {len(foreign) - 1} more)" if len(foreign) > 1 else ""
            raise BuildFailed(
                f"{self._blocked(foreign[0])}{more} is in the way, and oddsbook did not make it. "
                "Move it, or choose another folder. Nothing was changed."
            )

    def _make_ready(self, files: Collection[str]) -> None:
        """Make the files' folders and flush them, so that a full disk shows before any move."""
        for folder in {(self.path / file).parent for file in files}:
            folder.mkdir(parents=True, exist_ok=True)
        self.start_flushing(files)
        while self._flushes:
            self._flushes.popitem()[1].result()

    def _while_moving(
        self, kept: Mapping[str, Unit], new: Mapping[str, FileRecord]
    ) -> dict[str, Unit]:
        """Draw up the ledger for a crash: old and new files are all ours, and none is current."""
        outdated = {name: Unit(**{**unit, "inputs": ""}) for name, unit in self.units.items()}
        earlier = self.units[_MOVING]["files"] if _MOVING in self.units else {}
        return {**outdated, **kept, _MOVING: Unit(inputs="", files={**earlier, **new}, facts={})}

    def claim(self, file: str) -> None:
        """Treat a file that the ledger does not know as an edited output, to be set aside."""
        if file not in self.files:
            unknown = FileRecord(size=0, sha256="")
            self.units[file] = Unit(inputs="", files={file: unknown}, facts={})

    def adopt(self, units: Mapping[str, Unit]) -> None:
        """Record files that lie here already, and that another program or release wrote for us."""
        self.units = {**self.units, **units}
        self._stage_ledger("adopted", self.units).replace(self._ledger)

    def written(self, what: str, made: int) -> Written:
        sizes = [file["size"] for file in self.files.values()]
        return Written(what, self.path, made, len(sizes), sum(sizes))

    def _unchanged(self, file: str, record: FileRecord) -> bool:
        """Say whether a file is as recorded. One that is untouched since then is not read.

        The time of change counts too, since an old copy can bring its time of modification along.
        """
        try:
            status = (self.path / file).stat()
        except OSError:
            return False
        ledger = self._trusted_before
        return status.st_size == record["size"] and (
            (
                ledger is not None
                and status.st_mtime_ns < ledger.st_mtime_ns
                and status.st_ctime_ns < ledger.st_ctime_ns
            )
            or self._holds(file, [record])
        )

    def _is_file(self, file: str) -> bool:
        return (self.path / file).is_file() and not (self.path / file).is_symlink()

    def _holds(self, file: str, records: list[FileRecord]) -> bool:
        sums = {record["sha256"] for record in records}
        return self._is_file(file) and file_sha256(self.path / file) in sums

    def _blocked(self, file: str) -> Path | None:
        """Whatever stands where a file or one of its folders must go."""
        folders = [self.path / parent for parent in PurePosixPath(file).parents]
        in_the_way = [path for path in folders if os.path.lexists(path) and not path.is_dir()]
        if os.path.lexists(self.path / file):
            in_the_way.append(self.path / file)
        return in_the_way[0] if in_the_way else None

    def _each(self, files: Iterable[str], move: Callable[[str], object]) -> None:
        """Windows refuses to move a file that a spreadsheet has open."""
        for file in files:
            try:
                move(file)
            except OSError as error:
                raise BuildFailed(
                    f"Cannot replace {self.path / file}: {error.strerror}. If another program has "
                    "it open, close it. Until you run the command again, the folder may hold both "
                    "old and new files."
                ) from None

    def _set_aside(self, file: str) -> None:
        """Keep an output that was changed since it was made: the change may be someone's work."""
        copy = self.path / STATE / "changed" / file_sha256(self.path / file)[:8] / file
        copy.parent.mkdir(parents=True, exist_ok=True)
        (self.path / file).replace(copy)
        self._progress.note(f"{self.path / file} was changed since it was made; kept as {copy}.")

    def _remove(self, file: str) -> None:
        (self.path / file).unlink()
        with suppress(OSError):
            for parent in PurePosixPath(file).parents[:-1]:
                (self.path / parent).rmdir()

    def _stage_ledger(self, name: str, units: Mapping[str, Unit]) -> Path:
        path = self.stage / f".ledger-{name}"
        text = json.dumps({"format": _LEDGER_FORMAT, "units": units}, sort_keys=True)
        path.write_bytes(text.encode())
        _flush(path)
        return path

    def _read_ledger(self) -> dict[str, Unit]:
        """An unreadable ledger claims nothing, which is always safe."""
        try:
            units: dict[str, Unit] = json.loads(self._ledger.read_bytes())["units"]
            names = [Path(file) for unit in units.values() for file in unit["files"]]
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            return {}
        return {} if any(name.anchor or ".." in name.parts for name in names) else units


def _clear_stages(path: Path) -> None:
    for stage in (path / STATE).glob("stage-*"):
        shutil.rmtree(stage, ignore_errors=True)


def _flush(path: Path) -> None:
    """Some file systems report a full disk only now."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """Let the moves finish before Ctrl-C or a polite kill takes effect."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    previous = {
        number: signal.signal(number, lambda number, _: caught.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
