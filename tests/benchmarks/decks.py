"""The deck builder's questions and tables."""

from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

from oddsbook.odds.decks import mana as draws_mana
from oddsbook.project import DEFAULTS, Project
from tests.benchmarks.builds import oddsbook
from tests.benchmarks.measure import AGAINST_DRAWS, from_pairs, timed_pairs
from tests.benchmarks.rerolls import in_memory
from tests.reading import plans_for

COMMANDER = "9 Mountain\n27 Forest\n10 Ramp\n10 Draw\n8 Removal\n35 Other\n"
GROUPS = {
    "separate": ("3-5 Forest", "Mountain", "Ramp", "Draw", "Removal"),
    "overlapping": ("4-6 Mountain|Forest", "Mountain", "Ramp", "2 Draw|Ramp", "Removal"),
}
AGAINST_ONE_WANT = "{:.2f} s; one want {:.2f} s"


def question():
    with TemporaryDirectory() as folder:
        (Path(folder) / "deck.txt").write_text(COMMANDER)

        def wall(*options):
            return oddsbook(folder, "deck", "deck.txt", *options).wall

        for kind, wants in GROUPS.items():
            line = [word for want in wants for word in ("--want", want)]
            line += ["--turn", 7, "--mulligan", "london", "--mulligans", 2]
            pairs = [(wall(*line), wall("--want", "Ramp")) for _ in range(9)]
            work = f"`deck`: five {kind} groups in 99 cards, turn 7, two London mulligans"
            yield from_pairs(work, AGAINST_ONE_WANT, pairs, at_most=5)


def conditions():
    names = [f"Piece {letter}" for letter in "ABCDEFGHIJKL"]
    pairs_of_pieces = list(combinations(names, 2))[::3][:18]
    lines = {
        "an `or` of 18 pairs of 12 cards, in 7 of 60": (
            " or ".join(f"({a} and {b})" for a, b in pairs_of_pieces),
        ),
        "a condition over eight groups, turn 3, a London mulligan": (
            "({} or ({} and {})) and ({}|{} + {}|{}) and ({} or 2 {})".format(
                *names[:5], names[5], names[4], *names[6:8]
            ),
            *("--turn", 3, "--mulligan", "london"),
        ),
    }
    with TemporaryDirectory() as folder:
        (Path(folder) / "deck.txt").write_text("".join(f"3 {n}\n" for n in names) + "24 Other\n")

        def wall(*options):
            return oddsbook(folder, "deck", "deck.txt", "--want", *options).wall

        for work, line in lines.items():
            pairs = [(wall(*line), wall(names[0])) for _ in range(9)]
            yield from_pairs(f"`deck`: {work}", AGAINST_ONE_WANT, pairs, at_most=5)


def tables():
    plans = plans_for(Project(root=DEFAULTS))[0]

    def from_scratch():
        for each in vars(draws_mana).values():
            getattr(each, "cache_clear", bool)()
        return [in_memory(plans[name]) for name in ("land_drops", "mana_sources", "prizes")]

    _, pairs = timed_pairs(from_scratch, lambda: in_memory(plans["draws"]))
    yield from_pairs("Lands, sources and prizes in memory", AGAINST_DRAWS, pairs, at_most=1)
