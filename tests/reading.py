"""Inputs and declarations, read as a build reads them."""

from oddsbook.games import every_game
from oddsbook.games.dominion.grid_kingdom import Kingdom
from oddsbook.inputs.grids import Inputs, grids_model
from oddsbook.inputs.tomlfiles import TomlFile
from oddsbook.project import DEFAULTS
from oddsbook.tables.declare import tables_of
from oddsbook.tables.make import plan_tables

GAMES = {game.name: game for game in every_game()}
TABLES = {name: table for game in every_game() for name, table in tables_of(game).items()}
Grids = grids_model(every_game())


def read_grids(path):
    return TomlFile(path, None, []).read(Grids)


def read_kingdom(path=DEFAULTS / "data/dominion.toml"):
    return TomlFile(path, None, []).read(Kingdom)


def plans_for(project):
    """The plan of each table, and the notes on the inputs."""
    inputs = Inputs(project, every_game())
    return plan_tables(inputs), inputs.notes
