"""The `verify` command."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from oddsbook.errors import OddsbookError, require_between
from oddsbook.games import every_game
from oddsbook.project import DEFAULT_TABLES
from oddsbook.terminal.options import Jobs, JsonFlag, TablesOption, number
from oddsbook.terminal.printing import print_json, print_table, terminal_safe
from oddsbook.views.words import counted

if TYPE_CHECKING:
    from oddsbook.verify.results import Result

_LARGEST_SEED = 2**63 - 1


def verify(
    tables: TablesOption = DEFAULT_TABLES,
    jobs: Jobs = None,
    seed: Annotated[int, number("Picks the cases that are simulated, and their dice.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Check the stored tables, by methods that share no code with the generator."""
    from oddsbook.terminal.reporting import terminal_build, terminal_workers

    require_between("--seed", seed, 0, _LARGEST_SEED)
    with terminal_workers(jobs) as workers, terminal_build(workers) as build:
        from oddsbook.verify.run import verify_folder

        results = verify_folder(tables, every_game(), build, seed)
    failed = [result for result in results if result.faults]
    if as_json:
        checks = [_as_json(result) for result in results]
        print_json({"ok": not failed, "tables": str(tables), "seed": seed, "checks": checks})
    else:
        print_table(("table", "checks", "covered", "result"), _report_lines(results), left=4)
        print(f"\n{_summary(results)} Seed {seed}.", flush=True)
    if failed:
        raise OddsbookError("\n".join(_fault_lines(tables, failed)))


def _as_json(result: "Result") -> dict[str, object]:
    return {
        "table": result.table,
        "kind": result.kind,
        "result": result.status,
        "files": result.files,
        "rows": result.rows,
        "cases": result.cases,
        "faults": result.faults,
        "examples": result.examples,
    }


def _report_lines(results: Sequence["Result"]) -> Iterator[tuple[str, ...]]:
    """Checks of one table that covered the same and ended the same share a line."""
    kinds: dict[tuple[str, str, str], list[str]] = {}
    for result in results:
        outcome = f"FAILED ({counted(result.faults, 'fault')})" if result.faults else result.status
        kinds.setdefault((result.table, _covered(result), outcome), []).append(result.kind)
    previous = None
    for (table, covered, outcome), names in kinds.items():
        yield "" if table == previous else table, ", ".join(names), covered, outcome
        previous = table


def _covered(result: "Result") -> str:
    if result.files:
        return counted(result.files, "file")
    cases = f"{counted(result.cases, 'case')}, " if result.cases else ""
    return cases + counted(result.rows, "row")


def _summary(results: Sequence["Result"]) -> str:
    statuses = [result.status for result in results]
    others = {"failed": "failed", "no fitting row": "found no fitting row", "not run": "not run"}
    parts = [f"{counted(statuses.count('passed'), 'check')} passed"]
    parts += [f"{statuses.count(s)} {words}" for s, words in others.items() if s in statuses]
    return ", ".join(parts) + "."


def _fault_lines(tables: Path, failed: Sequence["Result"]) -> Iterator[str]:
    yield f"{counted(len(failed), 'check')} failed in {tables}."
    for result in failed:
        yield f"{result.table}, {result.kind}:"
        yield from (f"  {terminal_safe(example)}" for example in result.examples)
        if more := result.faults - len(result.examples):
            yield f"  And {more:,} more."
    folder = "" if tables == DEFAULT_TABLES else f' --tables "{tables}"'
    yield f"Run `oddsbook tables --force{folder}` to make the tables again."
    yield "If new tables fail too, the fault is in oddsbook: please report it."
