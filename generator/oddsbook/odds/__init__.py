"""The maths and the game rules. Integers go in; exact `Fraction`s come out."""

from oddsbook.odds.dice import best_set, dice_sum, named_face
from oddsbook.odds.distribution import Distribution, binomial
from oddsbook.odds.dominion import money, opening
from oddsbook.odds.dominion_cards import NOTHING, SILVER, Card, Step
from oddsbook.odds.draws import draw, draw_across_reshuffle
from oddsbook.odds.draws_several import draw_all
from oddsbook.odds.draws_turns import Deal
from oddsbook.odds.liars import liars_adjusted, liars_normal
from oddsbook.odds.liars_moves import Position, judge
from oddsbook.odds.liars_rules import STAR, Bid
from oddsbook.odds.rerolls import Keep, Turn
from oddsbook.odds.rerolls_alike import alike

__all__ = [
    "NOTHING",
    "SILVER",
    "STAR",
    "Bid",
    "Card",
    "Deal",
    "Distribution",
    "Keep",
    "Position",
    "Step",
    "Turn",
    "alike",
    "best_set",
    "binomial",
    "dice_sum",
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
