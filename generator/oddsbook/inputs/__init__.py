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


def read_inputs(project: Project) -> Inputs:
    return Inputs(
        grids=read_grids(project.grids_file),
        kingdom=read_kingdom(project.data("dominion.toml")),
        decks=read_decks(project.data("decks")),
    )
