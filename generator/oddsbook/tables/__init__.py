"""Every table, declared once in its game's module."""

from oddsbook.tables import dice, dominion, draws, liars
from oddsbook.tables.declare import Table

TABLES: dict[str, Table] = {
    table.name: table for game in (dice, liars, draws, dominion) for table in game.TABLES
}
