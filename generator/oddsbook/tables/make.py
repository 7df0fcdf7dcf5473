"""The first stage of a build: make each table whose grid or code has changed."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from oddsbook import limits
from oddsbook.book import Book, Game
from oddsbook.errors import BadInput, TablesUnavailable
from oddsbook.inputs.grids import Grid, Inputs
from oddsbook.outputs.fingerprint import code_fingerprint, fingerprint
from oddsbook.outputs.folder import OutputFolder, Unit, staged_unit
from oddsbook.outputs.progress import Written
from oddsbook.outputs.stage import Build
from oddsbook.tables.declare import Block, Layout, Table, tables_of
from oddsbook.tables.describe import describe
from oddsbook.tables.descriptor import DESCRIPTOR, Descriptor, NewerTables, Resource

_MINUTES_UNSAID = 1.5
_BATCH_ROWS = 32_768
_BATCH_DIGITS = 4_000_000
_SHORT_TABLE_BATCHES = 2


@dataclass(frozen=True)
class Plan:
    game: Game
    table: Table[Any]
    grid: Grid
    layout: Layout

    def batches(self) -> Iterator[list[Block]]:
        """Blocks in handfuls. The cuts never depend on the workers, so neither do the bytes."""
        most = min(_BATCH_ROWS, _BATCH_DIGITS // (self.layout.digits + 1))
        batch, rows = [], 0
        for block, block_rows in self.layout.blocks():
            batch.append(block)
            rows += block_rows
            if rows >= most:
                yield batch
                batch, rows = [], 0
        if batch:
            yield batch


def plan_tables(inputs: Inputs, book: Book | None = None) -> dict[str, Plan]:
    """Each table's grid and size. Grids that are too large are refused here, before any work."""
    plans = {}
    for game in (book or inputs.book).games:
        tables = tables_of(game).values()
        grids = {kind: kind.of(inputs) for kind in dict.fromkeys(table.grid for table in tables)}
        for table in tables:
            grid = grids[table.grid]
            plans[table.name] = Plan(game, table, grid, table.layout(grid))
    rows = {name: plan.layout.rows for name, plan in plans.items()}
    if sum(rows.values()) > limits.GRID_ROWS:
        largest = max(rows, key=lambda name: rows[name])
        raise BadInput(
            f"These grids would make about {sum(rows.values()):,} rows, {rows[largest]:,} of them "
            f"in {largest}; the limit is {limits.GRID_ROWS:,}. Narrow that table's grid."
        )
    seconds = {name: plan.layout.seconds for name, plan in plans.items()}
    if sum(seconds.values()) > 60 * limits.GRID_MINUTES:
        raise BadInput(
            f"These grids would take about {sum(seconds.values()) / 60:,.0f} minutes of one core, "
            f"most of them for {max(seconds, key=seconds.__getitem__)}; the limit is "
            f"{limits.GRID_MINUTES}. Narrow that table's grid."
        )
    return plans


def plan_stored(book: Book, descriptor: Descriptor) -> dict[str, Plan]:
    """The plans that stored tables were made by."""
    plans = {}
    for game in book.games:
        for name, table in tables_of(game).items():
            if name in descriptor.table_names:
                grid = table.grid.model_validate(descriptor.parquet(name)["grid"])
                plans[name] = Plan(game, table, grid, table.layout(grid))
    return plans


def require_printable(plans: Mapping[str, Plan]) -> None:
    """A set of cards is laid out whole, so its memory grows with their number."""
    cards = {name: plan.layout.cards for name, plan in plans.items()}
    if sum(cards.values()) > limits.GRID_CARDS:
        raise BadInput(
            f"These grids would make about {sum(cards.values()):,} printed cards, most of them "
            f"from {max(cards, key=cards.__getitem__)}; the limit is {limits.GRID_CARDS:,}. "
            "Narrow that table's grid, or run only `oddsbook tables`."
        )


def make_tables(
    book: Book, plans: Mapping[str, Plan], folder: OutputFolder, build: Build
) -> Written:
    if not build.force:
        _refuse_newer(folder.path)
    made = _stage_tables(book, plans, folder, build)
    count = folder.commit(made, keep=lambda name: name in plans or name == DESCRIPTOR)
    rows = sum(folder.units[name]["facts"]["rows"][0][1] for name in plans)
    return folder.written(
        f"{len(plans)} table{'s' * (len(plans) > 1)}, {rows:,} row{'s' * (rows != 1)}", count
    )


def complete_copy(
    stored: Descriptor, book: Book, plans: Mapping[str, Plan], folder: OutputFolder, build: Build
) -> None:
    """A copy of an earlier release's tables, and beside them those that it did not have."""
    made = _stage_tables(book, plans, folder, build, beside=stored.resources)
    files = {resource["path"]: resource for resource in stored.resources}
    for name, resource in files.items():
        if not folder.is_current(name, resource["sha256"]):
            shutil.copyfile(stored.path(resource), folder.stage / name)
            made[name] = staged_unit(folder.stage, resource["sha256"], [name])
    folder.commit(made, keep={*plans, *files, DESCRIPTOR}.__contains__)


def _stage_tables(
    book: Book,
    plans: Mapping[str, Plan],
    folder: OutputFolder,
    build: Build,
    beside: Iterable[Resource] = (),
) -> dict[str, Unit]:
    """The tables that are not current, and their descriptor, which lists any `beside` too."""
    inputs = _inputs(plans)
    stale = {name: plans[name] for name in folder.stale(inputs)}
    if (minutes := sum(plan.layout.seconds for plan in stale.values()) / 60) > _MINUTES_UNSAID:
        build.progress.note(
            f"These tables will take about {minutes:.0f} minutes of one core, shared among the "
            "jobs. Their cards and pages may take as long again."
        )
    made = _write(stale, inputs, folder, build) if stale else {}
    units = {**folder.units, **made}
    tables = [(plan.table, units[name], plan.grid) for name, plan in plans.items()]
    return made | folder.stage_if_changed(DESCRIPTOR, describe(book, tables, beside))


def _inputs(plans: Mapping[str, Plan]) -> dict[str, str]:
    code = {
        game: code_fingerprint(__name__, game.module("tables"), libraries=["pyarrow"])
        for game in {plan.game for plan in plans.values()}
    }
    return {
        name: fingerprint(code[plan.game], plan.grid.model_dump()) for name, plan in plans.items()
    }


def _refuse_newer(folder: Path) -> None:
    """Missing or damaged tables are made again; a newer release's are not ours to replace."""
    try:
        Descriptor(folder)
    except NewerTables:
        raise
    except TablesUnavailable:
        pass


def _write(
    plans: Mapping[str, Plan], inputs: Mapping[str, str], folder: OutputFolder, build: Build
) -> dict[str, Unit]:
    # Imported here so that a build with nothing to do never loads Arrow.
    from oddsbook.tables.writer import TableWriter

    counts = {name: sum(1 for _ in plan.batches()) for name, plan in plans.items()}
    # Long tables go last: their many short batches keep every core busy to the end.
    plans = dict(sorted(plans.items(), key=lambda each: max(counts[each[0]], _SHORT_TABLE_BATCHES)))
    build.progress.start("Computing tables", sum(counts.values()))
    made, stage = {}, folder.stage
    with closing(build.workers.map(_tasks(plans.values(), counts))) as done:
        results = chain.from_iterable(done)
        for name, plan in plans.items():
            with TableWriter(plan.table, stage) as writer:
                for _ in range(counts[name]):
                    writer.write(*next(results))
                    build.progress.advance()
                rows = writer.finish()
            folder.start_flushing(rows)
            made[name] = staged_unit(stage, inputs[name], rows, rows=[*map(list, rows.items())])
    return made


def _tasks(
    plans: Iterable[Plan], counts: Mapping[str, int]
) -> Iterator[Callable[[], list[tuple[Any, bytes]]]]:
    """A game's short tables are one task: they share work that each worker would repeat."""
    from oddsbook.tables.batches import compute

    for (game, short), tables in groupby(
        plans, lambda plan: (plan.game, counts[plan.table.name] <= _SHORT_TABLE_BATCHES)
    ):
        batches = (
            partial(compute, game, plan.table.name, plan.grid, blocks)
            for plan in tables
            for blocks in plan.batches()
        )
        for together in [list(batches)] if short else ([batch] for batch in batches):
            yield partial(_in_turn, together)


def _in_turn(batches: Iterable[Callable[[], tuple[Any, bytes]]]) -> list[tuple[Any, bytes]]:
    return [batch() for batch in batches]
