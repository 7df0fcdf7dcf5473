"""What a stage of the build is handed."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from oddsbook.outputs.folder import OutputFolder, Unit, open_folder
from oddsbook.outputs.progress import Progress
from oddsbook.outputs.workers import Workers


@dataclass(frozen=True)
class Build:
    workers: Workers = field(default_factory=lambda: Workers(1))
    progress: Progress = field(default_factory=Progress)
    force: bool = False

    def open(self, path: Path, *, by_content: bool = False) -> AbstractContextManager[OutputFolder]:
        return open_folder(path, self.progress, force=self.force, by_content=by_content)

    def make(
        self,
        label: str,
        tasks: Mapping[str, Callable[[], Unit]],
        *,
        several: Sequence[Callable[[], dict[str, Unit]]] = (),
    ) -> dict[str, Unit]:
        """Run the tasks that stage `several` units, then those of one. Put the slowest first."""
        every = list(several)
        every += (partial(_named, *each) for each in tasks.items())
        made: dict[str, Unit] = {}
        if every:
            self.progress.start(label, len(every))
        with closing(self.workers.map(every, ahead=len(every))) as results:
            for units in results:
                made |= units
                self.progress.advance()
        return made


def _named(name: str, task: Callable[[], Unit]) -> dict[str, Unit]:
    return {name: task()}
