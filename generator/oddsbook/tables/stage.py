"""Bring the folder of tables up to date, and hold it while later stages read it."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from oddsbook.book import Book, Game
from oddsbook.errors import BadInput, TablesUnavailable
from oddsbook.outputs.progress import Written
from oddsbook.outputs.stage import Build
from oddsbook.project import Project, default_inputs
from oddsbook.tables.declare import tables_of
from oddsbook.tables.descriptor import Descriptor
from oddsbook.tables.make import make_tables
from oddsbook.tables.planning import other_inputs_note, plan_build, require_printable

# What a worker imports to compute a table.
FOR_TABLES = "oddsbook.tables.batches"


@contextmanager
def current_tables(
    project: Project, games: Sequence[Game], build: Build, *, remake: bool, for_cards: bool = True
) -> Iterator[tuple[Book, list[Written]]]:
    """Yield the book and what was written. No other build can change the tables meanwhile."""
    _require_no_input(project)
    if build.force or not project.has_tables:
        build.workers.start(FOR_TABLES)
    with ExitStack() as held:
        # A new folder is made only after the plan, so that bad input leaves nothing behind.
        folder = None
        if project.has_tables and os.access(project.tables, os.W_OK):
            folder = held.enter_context(build.open(project.tables, by_content=True))
        planned = plan_build(project, games, remake=remake)
        if for_cards:
            require_printable({**planned.kept, **planned.to_make})
        for note in dict.fromkeys(planned.notes):
            build.progress.note(note)
        if planned.kept:
            Descriptor(project.tables).require_intact()
        if not planned.to_make:
            yield planned.book, []
            return
        if planned.kept and folder is None:
            raise TablesUnavailable(
                f"The tables in {project.tables} lack {', '.join(planned.to_make)}, which cannot "
                "be added, since the folder is read-only. Use a copy of it, with --tables."
            )
        folder = folder or held.enter_context(build.open(project.tables, by_content=True))
        yield planned.book, [make_tables(planned, folder, build)]


def refresh_table(project: Project, games: Sequence[Game], build: Build, name: str) -> None:
    """Remake a stored table before it is read, if the user's files for it have changed."""
    table = next(tables_of(game)[name] for game in games if name in tables_of(game))
    if not (table.grid.from_files and project.owns_tables):
        return
    planned = plan_build(project, games, remake=False)
    if name in planned.outdated and planned.kept:
        build.progress.note(other_inputs_note(project))
    elif name in planned.outdated:
        with build.open(project.tables, by_content=True) as folder:
            make_tables(planned, folder, build)


def _require_no_input(project: Project) -> None:
    for name in (path.name for path in default_inputs()):
        inputs = (project.data(name).resolve(), (project.root / "data" / name).resolve())
        if project.tables.resolve() in inputs:
            raise BadInput(f"--tables is {project.tables}, which is an input; allowed: any other.")
