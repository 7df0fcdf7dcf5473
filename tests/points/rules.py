"""The rules of the games that the tests of points play."""

import re
import tomllib

from oddsbook.odds import RollOrBank, ScoreSheet
from oddsbook.project import DEFAULTS


def shipped(name):
    return tomllib.loads((DEFAULTS / f"data/games/{name}.toml").read_text(encoding="utf-8"))


def five_dice(joker="forced"):
    """The thirteen boxes with this joker, or without [extra] for None."""
    file = shipped("five-dice")
    extra = file["extra"] | {"joker": joker} if joker else None
    return ScoreSheet(boxes=file["boxes"], bonus=file["bonus"], extra=extra)


def yatzy():
    """The file that the manual shows."""
    page = (DEFAULTS / "site/manual/points.md").read_text(encoding="utf-8")
    file = tomllib.loads(re.search(r'```toml\n(title = "Yatzy".*?)```', page, re.S)[1])
    return ScoreSheet(boxes=file["boxes"], bonus=file["bonus"])


def farkle(dice=6):
    return RollOrBank(dice=dice, scoring=shipped("farkle")["scoring"])


# Each as a user writes it, and as a function of a roll.
BOXES = {
    "Ones": ({"points": "sum of 1"}, lambda roll: roll.count(1)),
    "Threes": ({"points": "sum of 3"}, lambda roll: 3 * roll.count(3)),
    "All": ({"points": "sum"}, sum),
    "Pair": (
        {"needs": "2 alike", "points": "matched"},
        lambda roll: max((2 * face for face in roll if roll.count(face) > 1), default=0),
    ),
    "Run": ({"needs": "run of 3", "points": 9}, lambda roll: 9 if {1, 2, 3} <= set(roll) else 0),
    "Alike": ({"needs": "3 alike", "points": 20}, lambda roll: 20 if len(set(roll)) == 1 else 0),
}
JOKER_POINTS = {"Run": 9}


def small_sheet(rng):
    """The rules of a random sheet for three dice with the faces 1 to 3, one of them twice."""
    names = [*rng.sample(sorted(BOXES.keys() - {"Alike"}), rng.randint(1, 3)), "Alike"]
    rng.shuffle(names)
    joker = rng.choice([None, "none", "free", "forced", "forced"])
    bonus = {"boxes": rng.sample(names, 2), "needed": rng.randint(1, 12), "points": 7}
    return {
        "faces": rng.choice([[1, 2, 3], [1, 2, 3, 3]]),
        "dice": 3,
        "rolls": rng.randint(1, 3),
        "boxes": {name: BOXES[name][0] for name in names},
        "bonus": rng.choice([None, bonus, bonus]),
        "extra": {"box": "Alike", "points": 30, "joker": joker} if joker else None,
    }


def small_scoring(rng):
    """A random scoring table for dice with the faces 1 to 5, on which a lone 5 never scores."""
    keys = rng.sample(["2", "1 1", "2 2", "3 3", "1 4", "2 2 2", "4 4 4", "2 3 4"], 3)
    return {"1": 2, **{key: rng.randint(1, 8) for key in keys}}
