"""The maths and the game rules. Integers go in; exact `Fraction`s come out."""

from oddsbook.odds.dice import best_set, named_face
from oddsbook.odds.distribution import Distribution, binomial
from oddsbook.odds.dominion import NOTHING, SILVER, Card, money, opening
from oddsbook.odds.draws import draw, draw_across_reshuffle
from oddsbook.odds.liars import liars_adjusted, liars_normal
from oddsbook.odds.liars_moves import Position, judge
from oddsbook.odds.liars_rules import Bid
from oddsbook.odds.wants import draw_all

__all__ = [
    "NOTHING",
    "SILVER",
    "Bid",
    "Card",
    "Distribution",
    "Position",
    "best_set",
    "binomial",
    "draw",
    "draw_across_reshuffle",
    "draw_all",
    "judge",
    "liars_adjusted",
    "liars_normal",
    "money",
    "named_face",
    "opening",
]
