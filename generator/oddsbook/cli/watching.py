"""Notice edits to the input files."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from oddsbook.errors import OddsbookError
from oddsbook.inputs.folders import is_litter
from oddsbook.language.names import listed
from oddsbook.outputs.folder import is_output_folder
from oddsbook.project import Project, default_inputs
from oddsbook.terminal.printing import print_error, terminal_safe
from oddsbook.views.words import abridged

# The files are few, so asking is cheap, and it works on network and container mounts too.
_PAUSE = 0.15

_Stamps = dict[Path, tuple[int, int, int]]


class Watcher:
    """Make it before the first build, so that an edit during that one counts."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._built = self._stamps()

    def after_each_edit(self, rebuild: Callable[[], None], show: Callable[[], None]) -> NoReturn:
        while True:
            names = abridged(listed(sorted({path.name for path in self._edited()})), 100)
            print(terminal_safe(f"Changed: {names}"), flush=True)
            try:
                rebuild()
                show()
                print("Ready.", flush=True)
            except OddsbookError as error:
                print_error(f"{error}\nStill serving the last good build. Mend it, and save again.")

    def _edited(self) -> set[Path]:
        """Waits until the files differ and are at rest, since an editor may save in steps."""
        last = self._built
        while (now := self._stamps()) == self._built or now != last:
            last = now
            time.sleep(_PAUSE)
        edited, self._built = {path for path, _ in now.items() ^ self._built.items()}, now
        return edited

    def _stamps(self) -> _Stamps:
        project, stamps = self._project, {}
        inputs = [project.data(path.name) for path in default_inputs()]
        inputs.append(project.root / "mkdocs.yml")
        if not is_output_folder(project.root / "site"):
            inputs.append(project.root / "site")
        # CommandGroup write inputs too, as JSON, and those have no default in `data/`.
        for folder in (project.root / "data", project.grids_file.parent):
            inputs += folder.glob("*.json")
        for root in (project.grids_file, *inputs):
            for path in (root, *root.rglob("*")):
                with suppress(OSError):
                    if not is_litter(path) and not path.is_dir():
                        status = path.stat()
                        stamps[path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size
        return stamps
