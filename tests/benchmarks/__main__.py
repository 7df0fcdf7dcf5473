"""python -m tests.benchmarks [NAME ...]: measure oddsbook and its peers in one run.

Each benchmark first checks that the answers agree. The exit code is 1 if a goal is missed.
"""

import argparse
import compileall
import os
import platform
import sys
from itertools import product

from oddsbook.outputs.workers import usable_cores
from oddsbook.project import PACKAGE
from tests.benchmarks import (
    builds,
    calibration,
    decks,
    maths,
    notation,
    points,
    rerolls,
    rounds,
    tournament,
)
from tests.benchmarks.measure import Result


def bluff_models():
    """Also rewrites the result that the site shows."""
    for bidder in calibration.write(calibration.PUBLISHED)["bidders"]:
        scores = ", ".join(f"{name} {score['brier']}" for name, score in bidder["scores"].items())
        yield Result(f"Brier score: {bidder['name']}", scores)


def whole_games():
    """Also rewrites the result that the site shows."""
    for rules, tables in tournament.write()["tables"].items():
        for table, (rival, least) in product(tables, (("plain", 0.5), ("site", 0.48))):
            rate = table["duels"][rival]
            work = f"The {rules} card against {rival}, {table['seats']} players: the low end"
            yield Result(work, f"{rate['wins']} of {rate['games']}", rate["low"], at_least=least)


BENCHMARKS = {
    "dice": maths.dice_counts,
    "draws": maths.draws_in_memory,
    "rerolls": rerolls.table,
    "mana": decks.tables,
    "deck": decks.question,
    "conditions": decks.conditions,
    "openings": maths.openings,
    "start": builds.start_up,
    "roll": builds.roll_of_symbols,
    "notation": notation.command,
    "icepool": notation.against_icepool,
    "steps": notation.steps_against_icepool,
    "rounds": rounds.risk,
    "states": rounds.memory,
    "browser": notation.in_the_browser,
    "sheets": points.sheets,
    "tables": builds.tables,
    "build": builds.whole_build,
    "release": builds.against_last_release,
    "edit": builds.edit_a_game,
    "memory": builds.ten_times_the_rows,
    "models": bluff_models,
    "tournament": whole_games,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark {', '.join(sorted(unknown))}; allowed: {', '.join(BENCHMARKS)}")
    # Commands are timed as users run them, with their bytecode kept from one run to the next.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    compileall.compile_dir(PACKAGE, quiet=1)
    print(f"Python {platform.python_version()}, {platform.machine()}, {usable_cores()} cores\n")
    print("| Work | Measured | Ratio | Goal |\n|---|---|---|---|")
    missed = False
    for name in names:
        for result in BENCHMARKS[name]():
            print(result, flush=True)
            missed |= not result.is_met
    sys.exit(missed)


if __name__ == "__main__":
    main()
