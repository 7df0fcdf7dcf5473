"""Rerolls, against a brute force that tries every keep, and against reference values."""

import itertools
import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import icepool
import pytest

from oddsbook.errors import BadInput
from oddsbook.odds import Turn, alike, best_set, dice_sum, named_face

MONSTER = ["1", "2", "3", "claw", "heart", "energy"]
COMBAT = ["hit", "hit", "block", "miss", "miss", "star"]


def numbers(roll):
    return [int(face) for face in roll if face.isdigit()]


def groups(roll):
    return [*sorted(Counter(roll).values(), reverse=True), 0]


# Each want, and what it means in other words.
MEANINGS = {
    "2 1": lambda roll: roll.count("1") >= 2,
    "1-2 2|sun": lambda roll: 1 <= roll.count("2") + roll.count("sun") <= 2,
    "at most 0 sun": lambda roll: "sun" not in roll,
    "exactly 1 3": lambda roll: roll.count("3") == 1,
    "2 alike": lambda roll: groups(roll)[0] >= 2,
    "3 alike": lambda roll: groups(roll)[0] >= 3,
    "2+1 alike": lambda roll: groups(roll)[0] >= 2 and groups(roll)[1] >= 1,
    "run of 2": lambda roll: any(n + 1 in numbers(roll) for n in numbers(roll)),
    "sum 6": lambda roll: sum(numbers(roll)) >= 6,
    "sum 3-4": lambda roll: sum(numbers(roll)) in (3, 4),
}


def brute_force(faces, wild, dice, is_met):
    """The chance after a keep, and with a roll showing, given the rolls to come."""

    @cache
    def keeping(kept, rolls):
        after = [tuple(sorted(kept + more)) for more in product(faces, repeat=dice - len(kept))]
        return Fraction(sum(showing(roll, rolls - 1) for roll in after), len(after))

    @cache
    def showing(roll, rolls):
        if not rolls:
            return any(map(is_met, product(*(faces if die in wild else [die] for die in roll))))
        return max(keeping(kept, rolls) for n in range(dice + 1) for kept in combinations(roll, n))

    return keeping, showing


@pytest.mark.parametrize("seed", range(80))
def test_the_chance_and_the_keep_are_the_best_of_every_keep(seed):
    chance = random.Random(seed)
    faces = [
        "1",
        "2",
        "3",
        "sun",
        *chance.choices(["1", "4", "sun", "moon"], k=chance.randint(0, 1)),
    ]
    wild = chance.sample(sorted(set(faces)), chance.choice([0, 0, 1, 2]))
    wants = chance.sample(list(MEANINGS), chance.choice([1, 1, 2, 3]))
    dice, rolls, one = chance.randint(1, 4), chance.randint(1, 3), chance.random() < 0.3
    keeping, showing = brute_force(
        faces,
        wild,
        dice,
        lambda roll: (any if one else all)(MEANINGS[want](roll) for want in wants),
    )
    turn = Turn(faces=faces, wild=wild, dice=dice, rolls=rolls, wants=wants, any=one)
    assert turn.chance() == keeping((), rolls)
    for _ in range(5):
        roll, left = chance.choices(faces, k=dice), chance.randint(1, rolls)
        keep = turn.best_keep(roll, rolls=left)
        assert keep.chance == showing(tuple(sorted(roll)), left - 1)
        assert Counter(keep.dice) <= Counter(roll)
        assert left == 1 or keeping(tuple(sorted(keep.dice)), left - 1) == keep.chance


@pytest.mark.parametrize(("sides", "wilds", "dice"), [(2, 1, 3), (3, 0, 5), (4, 1, 4), (5, 2, 3)])
def test_the_fast_path_for_alike_is_the_best_of_every_keep(sides, wilds, dice):
    faces = [str(face) for face in range(sides)]
    for k in range(1, dice + 2):
        keeping, _ = brute_force(faces, faces[:wilds], dice, lambda roll, k=k: groups(roll)[0] >= k)
        for rolls in (1, 2, 3):
            assert alike(dice, k, sides=sides, wilds=wilds, rolls=rolls) == keeping((), rolls)


def test_the_general_path_agrees_with_the_fast_one_on_larger_rolls():
    question = {"faces": 6, "wild": 1, "dice": 8, "rolls": 4}
    fast, general = (Turn(**question, wants=["6 alike"] * n).chance() for n in (1, 2))
    assert fast == general == alike(8, 6, wilds=1, rolls=4)
    assert Turn(dice=20, wants=["6 alike"]).chance() == best_set(20).at_least(6)
    claws = Turn(faces=MONSTER, dice=100, rolls=5, wants=["60 claws"])
    assert claws.chance() == named_face(100, rolls=5).at_least(60)


@pytest.mark.parametrize(
    ("sides", "wilds", "dice", "rolls", "k", "expected"),
    [
        (6, 0, 5, 3, 5, "347897/7558272"),
        (6, 0, 5, 3, 4, "2197897/7558272"),
        (6, 0, 5, 2, 3, "3157/5832"),
        (6, 1, 2, 3, 2, "604/729"),
        (6, 1, 5, 3, 5, "22667723/68024448"),
        (6, 1, 7, 3, 3, "203963969/204073344"),
        (8, 1, 4, 4, 4, "118406756101/274877906944"),
        (6, 0, 6, 2, 4, "679199/2519424"),
    ],
)
def test_reference_values_for_alike(sides, wilds, dice, rolls, k, expected):
    assert alike(dice, k, sides=sides, wilds=wilds, rolls=rolls) == Fraction(expected)


@pytest.mark.parametrize(
    ("faces", "wild", "dice", "rolls", "wants", "expected"),
    [
        (6, [], 5, 3, "run of 5", "319695199/1224440064"),
        (6, [], 5, 3, "run of 4", "753572225/1224440064"),
        (6, [], 5, 3, "3+2 alike", "5485535/15116544"),
        (6, [], 5, 1, "3+2 alike", "25/648"),
        (6, [], 3, 1, "sum 15", "5/54"),
        (6, [], 3, 2, "sum 15", "3533/11664"),
        (MONSTER, [], 6, 3, "3 claw", "25378367006083/50779978334208"),
        (MONSTER, [], 6, 3, "4 claw", "10660183412333/50779978334208"),
        (MONSTER, [], 6, 3, "2 claw; 2 heart", "1444998896035/3173748645888"),
        (COMBAT, ["star"], 5, 2, "3 hit; 1 block", "7794931/10077696"),
        (COMBAT, [], 4, 2, "2 hit; at most 0 miss", "3002/6561"),
        (6, [], 5, 1, "1; 5; 3 alike", "7176/7776"),
    ],
)
def test_reference_values_for_wants(faces, wild, dice, rolls, wants, expected):
    one = wants.startswith("1; ")
    turn = Turn(faces=faces, wild=wild, dice=dice, rolls=rolls, wants=wants.split("; "), any=one)
    assert turn.chance() == Fraction(expected)


@pytest.mark.parametrize(("dice", "sides"), [(0, 6), (1, 1), (3, 6), (20, 20), (7, 100)])
def test_sums_agree_with_icepool(dice, sides):
    ours, theirs = dice_sum(dice, sides=sides), dice @ icepool.d(sides)
    assert {total: ways for total, ways in enumerate(ours.weights) if ways} == dict(theirs.items())
    middle = dice * sides // 2
    assert Turn(faces=sides, dice=dice, wants=[f"sum {middle}"]).chance() == ours.at_least(middle)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        (
            {"faces": MONSTER, "wants": ["3 clow"]},
            r'want "3 clow".*Did you mean "claw"\?\n.*run of 5',
        ),
        ({"wants": ["full house"]}, r'(?s)"full house".*3\+2 alike'),
        ({"faces": COMBAT, "wants": ["sum 4"]}, '"sum 4" needs numbers'),
        ({"faces": COMBAT, "wild": "stat"}, 'Did you mean "star"'),
        ({"faces": ["a", ""]}, "must have a name"),
        ({"faces": "abc"}, "list or a tuple"),
        ({"faces": [1.5]}, "text or a whole number"),
        ({"wants": "2 alike"}, "list or a tuple"),
        ({"wants": []}, "wants is 0"),
        ({"wants": [3]}, "must be a str"),
        ({"rolls": 0}, "allowed: 1 to 10"),
        ({"any": "no"}, "True or False"),
        ({"faces": 20, "dice": 12, "wants": ["run of 5"]}, r"limit of 30,000,000 steps"),
        ({"faces": 1000, "dice": 2, "wants": ["sum 900"]}, r"limit of 30,000,000 steps"),
        ({"faces": 100, "dice": 100}, r"limit of 30,000,000 steps"),
    ],
)
def test_a_bad_question_is_explained(question, message):
    with pytest.raises(BadInput, match=message):
        Turn(**{"dice": 3, "rolls": 2, "wants": ["2 alike"], **question}).chance()


@pytest.mark.slow
@pytest.mark.parametrize(("faces", "dice", "rolls"), [(6, 10, 5), (12, 6, 5), (8, 10, 3)])
def test_the_stated_sizes_are_within_the_limit(faces, dice, rolls):
    question = {"faces": faces, "dice": dice, "rolls": rolls}
    assert Turn(**question, wants=["5 alike"] * 2).chance() == alike(
        dice, 5, sides=faces, rolls=rolls
    )


@pytest.mark.parametrize(
    "faces",
    ["-1,-1,0,0,1,1", "−1,−1,0,0,+1,+1", "–1,–1,blank,blank,1,1", "-,-,0,0,+,+", "−,−,□,□,+,+"],
)
def test_every_way_to_write_a_fate_die_adds_up(faces):
    assert Turn(faces=faces.split(","), dice=4, wants=["sum 2"]).chance() == Fraction(15, 81)


@pytest.mark.parametrize("half", ["0.5", ".5", "1/2", "½"])
@pytest.mark.parametrize(("rolls", "chance"), [(1, Fraction(1, 4)), (2, Fraction(9, 16))])
def test_a_fraction_on_a_face_adds_up(half, rolls, chance):
    assert Turn(faces=["0", half], dice=2, rolls=rolls, wants=["sum 1"]).chance() == chance


@pytest.mark.parametrize("face", ["-", "++", "5*", "0,5", "1½", "$5", "2 3"])
@pytest.mark.parametrize("want", ["sum 3", "run of 2"])
def test_a_face_that_may_be_a_number_is_never_taken_for_zero(face, want):
    with pytest.raises(BadInput, match="may be meant as one"):
        Turn(faces=["1", "2", face], dice=2, wants=[want])


@pytest.mark.parametrize("double", ["2 axe", "2 Axes", "2x axe", "axe x2", "axe+axe", "axe axe"])
def test_a_face_counts_each_of_its_symbols(double):
    faces = ["blank", "monster", "monster", "axe", "axe", double]
    assert Turn(faces=faces, dice=2, wants=["2 axe"]).chance() == Fraction(5, 12)


@pytest.mark.parametrize("seed", range(12))
def test_symbols_with_rerolls_against_every_keep(seed):
    rng = random.Random(seed)
    shown = {"blank": "", "axe": "a", "2 axe": "aa", "axe+shield": "as", "2 shield+axe": "ssa"}
    faces = [*rng.choices(list(shown), k=3), "axe+shield"]
    axes, shields = rng.randint(1, 4), rng.randint(0, 2)

    def is_met(roll):
        symbols = "".join(map(shown.get, roll))
        return symbols.count("a") >= axes and symbols.count("s") <= shields

    def rolling(kept, rolls):
        ends = [kept + new for new in itertools.product(faces, repeat=3 - len(kept))]
        return Fraction(sum(showing(end, rolls - 1) for end in ends), len(ends))

    def showing(roll, rolls):
        keeps = (keep for size in range(4) for keep in itertools.combinations(roll, size))
        return max(rolling(keep, rolls) for keep in keeps) if rolls else is_met(roll)

    turn = Turn(faces=faces, dice=3, rolls=2, wants=[f"{axes} axes", f"at most {shields} shield"])
    assert turn.chance() == rolling((), 2)


def test_a_face_of_several_symbols_may_be_wanted_whole_and_shown_in_any_order():
    turn = Turn(faces=["axe", "shield", "axe+shield", "3+axe"], dice=1, wants=["axe+shield"])
    assert turn.chance() == Fraction(1, 4)
    assert turn.best_keep(["Shield + axe"]).chance == 1


@pytest.mark.parametrize("want", ["at most 1 -1", "at most 1 −1", "0-1 -1"])
def test_a_negative_face_may_be_counted(want):
    assert Turn(faces=[-1, 0, 1], dice=2, wants=[want]).chance() == Fraction(8, 9)
