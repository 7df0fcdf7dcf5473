"""The first stage of a build: make each table whose grid or code has changed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from oddsbook.book import Game
from oddsbook.errors import TablesUnavailable
from oddsbook.outputs.fingerprint import code_fingerprint, fingerprint
from oddsbook.outputs.folder import OutputFolder, Unit, staged_unit
from oddsbook.outputs.progress import Written
from oddsbook.outputs.stage import Build
from oddsbook.project import DESCRIPTOR
from oddsbook.release import VERSION
from oddsbook.tables.declare import TABLES
from oddsbook.tables.describe import describe
from oddsbook.tables.descriptor import Descriptor, NewerTables
from oddsbook.tables.planning import Plan, Planned

_MINUTES_UNSAID = 1.5
_SHORT_TABLE_BATCHES = 2


def make_tables(planned: Planned, folder: OutputFolder, build: Build) -> Written:
    """Compute the planned tables that are not current, beside any stored ones that are kept."""
    plans, kept, version = planned.to_make, [], VERSION
    if planned.kept:
        stored = _adopted(folder)
        kept, version = stored.resources, stored.package["version"]
    elif not build.force:
        _refuse_newer(folder.path)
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
    made |= folder.stage_if_changed(DESCRIPTOR, describe(planned.book, version, tables, kept))
    names = {*plans, *(resource["table"] for resource in kept)}
    count = folder.commit(made, keep=lambda name: name in names or name == DESCRIPTOR)
    rows = sum(map(_rows, Descriptor(folder.path).resources))
    what = "1 table" if len(names) == 1 else f"{len(names)} tables"
    return folder.written(f"{what}, {rows:,} {'row' if rows == 1 else 'rows'}", count)


def _rows(resource: dict[str, Any]) -> int:
    return int(resource["rows"]) if resource["format"] == "parquet" else 0


def _adopted(folder: OutputFolder) -> Descriptor:
    """Enter stored tables in the ledger, which a copied or downloaded folder of them lacks."""
    stored = Descriptor(folder.path)
    files = {DESCRIPTOR: [DESCRIPTOR]}
    for resource in stored.resources:
        files.setdefault(resource["table"], []).append(resource["path"])
    folder.adopt({name: staged_unit(folder.path, "", own) for name, own in files.items()})
    return stored


def _code(game: Game) -> str:
    return code_fingerprint(__name__, *game.modules(TABLES))


def _inputs(plans: Mapping[str, Plan]) -> dict[str, str]:
    code = {game: _code(game) for game in {plan.game for plan in plans.values()}}
    return {
        name: fingerprint(code[plan.game], plan.grid.model_dump(exclude=plan.grid.not_for_rows))
        for name, plan in plans.items()
    }


def _by_first_key(plan: Plan) -> dict[str, str]:
    """Give a fingerprint for each value of the first key whose rows stand on their own."""
    own = plan.grid.by_first_key()
    code = own and _code(plan.game)
    return {key: fingerprint(code, depends_on) for key, depends_on in own.items()}


def _unchanged(plan: Plan, folder: OutputFolder) -> frozenset[str]:
    """Find the values of the first key whose stored rows are still right."""
    now = _by_first_key(plan)
    before = folder.earlier(plan.table.name).get("by_first_key", {}) if now else {}
    return frozenset(key for key, _ in now.items() & before.items())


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
    long = [plan for name, plan in plans.items() if counts[name] > _SHORT_TABLE_BATCHES]
    # A game's short tables are one task, since they share work that each worker would repeat.
    by_game: dict[Game, list[Plan]] = {}
    for plan in sorted(plans.values(), key=lambda plan: -plan.layout.seconds):
        if counts[plan.table.name] <= _SHORT_TABLE_BATCHES:
            by_game.setdefault(plan.game, []).append(plan)
    tasks = (partial(_in_turn, [batch]) for batch in _batches(long, folder))
    slow = [partial(_in_turn, list(_batches(own, folder))) for own in by_game.values()]
    build.progress.start("Computing tables", sum(counts.values()))
    made, stage = {}, folder.stage
    with closing(build.workers.map(tasks, slow=slow)) as done:
        results = chain.from_iterable(done)
        for plan in chain(long, *by_game.values()):
            name = plan.table.name
            with TableWriter(plan.table, stage) as writer:
                for _ in range(counts[name]):
                    writer.write(*next(results))
                    build.progress.advance()
                rows = writer.finish()
            folder.start_flushing(rows)
            facts = {"rows": [*map(list, rows.items())], "by_first_key": _by_first_key(plan)}
            made[name] = staged_unit(stage, inputs[name], rows, **facts)
    return made


def _batches(
    plans: Iterable[Plan], folder: OutputFolder
) -> Iterator[Callable[[], tuple[Any, bytes]]]:
    from oddsbook.tables.batches import Reusable, compute

    for plan in plans:
        reusable = Reusable(folder.path / f"{plan.table.name}.parquet", _unchanged(plan, folder))
        for blocks in plan.batches():
            yield partial(compute, plan.game, plan.table.name, plan.grid, blocks, reusable)


def _in_turn(batches: Iterable[Callable[[], tuple[Any, bytes]]]) -> list[tuple[Any, bytes]]:
    return [batch() for batch in batches]
