"""The `solve` command: search for the endgame strategies."""

from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from oddsbook.errors import chosen, require_between
from oddsbook.project import Project
from oddsbook.terminal.options import Jobs, number
from oddsbook.terminal.printing import percent_cell, print_table


def solve(
    rules: Annotated[
        list[str] | None, typer.Option(help="common, no-wilds or perudo.", show_default="all")
    ] = None,
    dice: Annotated[int, number("Solve the endgames with up to this many dice in play.")] = 4,
    to: Annotated[Path, typer.Option(metavar="FILE", help="The file to write.")] = Path(
        "data/endgames.json"
    ),
    jobs: Jobs = None,
) -> None:
    """Find the strategies for the endgames of Liar's Dice. It takes some minutes."""
    from oddsbook.games.liars.strategies import SHIPPED, StrategyFile
    from oddsbook.odds.liars import solver as liars_solver
    from oddsbook.odds.liars.endgames import SOLVED_RULES, every_seat, guarantee
    from oddsbook.outputs.places import require_folder, require_no_input, write_whole
    from oddsbook.terminal.reporting import terminal_build, terminal_workers

    spellings = {name: [name.replace("-", "")] for name in SOLVED_RULES}
    names = chosen(rules or SOLVED_RULES, "--rules is", spellings)
    require_between("--dice", dice, 2, 4, "two players hold one or two each")
    require_folder(to.parent)
    require_no_input(Project(), to)
    before = StrategyFile.read(to if to.exists() else SHIPPED)
    seats = [seat for seat in every_seat() if seat.rules in names and seat.total_dice <= dice]

    solved = {}
    with terminal_workers(jobs) as workers, terminal_build(workers) as work:
        work.progress.start("Solving endgames", len(seats))
        tasks = (partial(liars_solver.solve, seat) for seat in seats)
        with closing(work.workers.map(tasks)) as strategies:
            for seat, strategy in zip(seats, strategies, strict=True):
                solved[seat] = strategy
                work.progress.advance()
    write_whole(to, before.with_strategies(solved))

    least = {seat: guarantee(seat, strategy) for seat, strategy in solved.items()}
    print_table(
        ("rules", "opener's dice", "other's dice", "opener wins at least", "at most"),
        (
            (
                *(seat.rules, str(seat.my_dice), str(seat.their_dice)),
                *(percent_cell(least[seat], 3), percent_cell(1 - least[seat.opposite], 3)),
            )
            for seat in seats
            if seat.opens
        ),
        left=1,
    )
    print(f"\nWrote {to}. Any endgame not listed is as it was.")
