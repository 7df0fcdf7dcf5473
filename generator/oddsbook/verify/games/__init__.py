"""Each game written out again from its rules, to judge the tables by."""

from oddsbook.verify.games import dice, dominion, draws, liars
from oddsbook.verify.rules import Rules

RULES: dict[str, Rules] = {**dice.RULES, **liars.RULES, **draws.RULES, **dominion.RULES}
