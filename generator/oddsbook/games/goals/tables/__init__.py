"""The tables of the game files."""

from oddsbook.games.goals.tables.goals import DECK_GOALS, DICE_GOALS, KEEPS
from oddsbook.games.goals.tables.points import BANK_VALUES, SHEET_BOXES, SHEET_VALUES
from oddsbook.games.goals.tables.rolls import DICE_ROLLS

TABLES = (DICE_GOALS, KEEPS, DECK_GOALS, DICE_ROLLS, SHEET_VALUES, SHEET_BOXES, BANK_VALUES)
