"""Exact odds for dice and card games.

`oddsbook.odds` computes one answer as a `Fraction`; `oddsbook.load` reads a stored table.
"""

from oddsbook import odds
from oddsbook.errors import BadInput, BuildFailed, OddsbookError, TablesUnavailable
from oddsbook.loading import load

__version__ = "1.0.0"
__all__ = ["BadInput", "BuildFailed", "OddsbookError", "TablesUnavailable", "load", "odds"]
