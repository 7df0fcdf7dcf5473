"""Everything that the tables are made from, read and checked before anything is written."""

from dataclasses import dataclass

from oddsbook.decklists import DeckList
from oddsbook.inputs.decks import read_decks
from oddsbook.inputs.dominion import Kingdom, read_kingdom
from oddsbook.inputs.grids import Grids, read_grids
from oddsbook.project import Project


@dataclass(frozen=True)
class Inputs:
    grids: Grids
    kingdom: Kingdom
    decks: dict[str, DeckList]
    # What was assumed or passed over.
    notes: list[str]


def read_inputs(project: Project) -> Inputs:
    grids, kingdom = read_grids(project.grids_file), read_kingdom(project.data("dominion.toml"))
    folder = project.data("decks")
    decks = read_decks(folder)
    notes = [f"Deck list {name}: {note}" for name, deck in decks.items() for note in deck.notes]
    notes += [
        f"{path} is a folder, so its lists are not read."
        for path in sorted(folder.iterdir())
        if path.is_dir() and not path.name.startswith(".")
    ]
    return Inputs(grids, kingdom, decks, [*kingdom.notes(), *notes])
