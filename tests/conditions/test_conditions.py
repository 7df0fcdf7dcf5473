"""Joined wants, against the reference values and listing every hand and every roll."""

import csv
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from oddsbook import BadInput
from oddsbook.language.marking import Mistake
from oddsbook.odds import Deal, Turn
from tests.conditions.generating import condition
from tests.notation.generating import damaged

with (Path(__file__).parents[1] / "expected/deck_conditions.csv").open(encoding="utf-8") as file:
    EXPECTED = list(csv.DictReader(file))
NAMES = ["1", "2", "3", "4"]
DECK = {"Hero": 2, "Key": 3, "Lock": 3, "Fire": 1, "Ice": 2, "Fire and Ice": 4, "Strike+": 5}
DECK |= {"Strike": 1, "Wolf (Alpha)": 2, "Filler": 17}


def chance(want, hand=5):
    return Deal(deck=DECK, wants=[want], hand=hand).chance()


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["want"])
def test_reference_values(row):
    deck = {name: int(n) for n, name in (each.split("x ") for each in row["deck"].split(", "))}
    deal = Deal(deck=deck, wants=[row["want"]], hand=int(row["drawn"]))
    assert deal.chance() == Fraction(row["probability"])


def random_deck(rng, most):
    deck = {name: rng.randint(1, most) for name in NAMES}
    return deck, [name for name, copies in deck.items() for _ in range(copies)]


@pytest.mark.parametrize("seed", range(120))
def test_a_condition_agrees_with_listing_every_hand(seed):
    rng = Random(seed)
    (deck, cards), (text, meets) = random_deck(rng, 4), condition(rng, NAMES)
    drawn, meets = rng.randint(2, min(6, len(cards))), cache(meets)
    listed = mean(Fraction(meets(hand)) for hand in combinations(cards, drawn))
    assert Deal(deck=deck, wants=[text], hand=drawn).chance() == listed, text


@pytest.mark.parametrize("seed", range(40))
def test_with_a_london_mulligan_and_a_draw(seed):
    rng = Random(seed)
    deck, cards = random_deck(rng, 3)
    deck, cards = deck | {"0": 2}, [*cards, "0", "0"]
    goal, keep = condition(rng, NAMES), rng.choice([None, condition(rng, NAMES, depth=1)])
    places, meets = range(len(cards)), cache(goal.meets)

    def if_kept(hand, size):
        rest = [at for at in places if at not in hand]
        return max(
            mean(Fraction(meets(tuple(cards[at] for at in sorted((*held, more))))) for more in rest)
            for held in combinations(hand, size)
        )

    hands = list(combinations(places, 4))
    thrown = mean(if_kept(hand, 3) for hand in hands)

    def played(hand):
        if keep is None:
            return max(if_kept(hand, 4), thrown)
        return if_kept(hand, 4) if keep.meets([cards[at] for at in hand]) else thrown

    start = {"hand": 4, "mulligan": "london", "keep": [keep.text] if keep else []}
    assert Deal(deck=deck, wants=[goal.text], **start).chance(2) == mean(map(played, hands)), goal


@pytest.mark.parametrize("seed", range(60))
def test_dice_with_a_reroll_and_a_wild_face(seed):
    rng = Random(seed)
    (text, meets), dice = condition(rng, NAMES, has_limit=seed % 2), rng.randint(2, 4)
    faces, wild = (NAMES, ()) if seed % 2 else ([*NAMES, "star"], "star")

    @cache
    def is_met(roll):
        plain = [face for face in roll if face != "star"]
        turned = combinations_with_replacement(NAMES, dice - len(plain))
        return any(meets([*plain, *more]) for more in turned)

    @cache
    def keeping(kept):
        rolls = product(faces, repeat=dice - len(kept))
        return mean(Fraction(is_met(tuple(sorted(kept + more)))) for more in rolls)

    def best(roll):
        return max(keeping(kept) for n in range(dice + 1) for kept in combinations(sorted(roll), n))

    turn = Turn(faces=faces, wild=wild, dice=dice, rolls=2, wants=[text])
    assert turn.chance() == mean(map(best, product(faces, repeat=dice))), text


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("Hero or Key and Lock", "Hero or (Key and Lock)"),
        ("Key + Key|Lock and Hero", "(Key + Key|Lock) and Hero"),
        ("Key+Lock OR Hero", "(Key + Lock) or Hero"),
        ("Key + Key", "2 Key"),
        ('"Fire" and "Ice"', "Ice and Fire"),
        ("(Fire) and (Ice)", "Ice and Fire"),
        ("Fire and Ice or Hero", "Hero|Fire and Ice"),
        ("Strike+ or Hero", "Hero|Strike+"),
        ("Strike+ + Strike", "Strike and Strike+"),
        ("(Wolf (Alpha) or Hero)", "Hero|Wolf (Alpha)"),
    ],
)
def test_how_a_condition_is_read(text, same):
    assert chance(text) == chance(same)


def test_a_known_name_comes_first():
    assert chance("Fire and Ice", hand=1) == Fraction(4, 40)
    assert chance('"Fire" and "Ice"', hand=1) == 0


@pytest.mark.parametrize(
    ("text", "at", "words"),
    [
        ("Hero or (Key and Lok)", 17, 'Did you mean "Lock"?'),
        ("Hero or (Key and Lock", 21, "closing ) is missing"),
        ("Hero or Key)", 11, "closes nothing"),
        ("sum 7 or 11", 9, '"sum exactly 11"'),
        ("Key and not Hero", 8, 'write "no Hero"'),
        ("Hero or (Key & 2 Lock)", 9, 'write "Key and 2 Lock"'),
        ("Hero or exactly 2 alike", 8, "no upper limit"),
        ("Hero or", 7, "A want should come here"),
        ("Hero and or Key", 9, "A want should come here"),
        ("(Hero) Key", 7, "Put and, or or +"),
        ("Hero + at most 1 Key", 7, "no upper limit"),
        ("(" * 30 + "Hero or Key" + ")" * 30, 20, "20 deep"),
    ],
)
def test_a_mistake_is_marked_as_in_a_roll(text, at, words):
    with pytest.raises(Mistake) as caught:
        chance(text)
    assert (caught.value.at, words in caught.value.cause) == (at, True)


def test_damaged_text_is_answered_or_refused():
    rng, refused = Random(0), 0
    for _ in range(600):
        text = damaged(rng, condition(rng, NAMES).text)
        try:
            assert 0 <= Deal(deck=dict.fromkeys(NAMES, 2), wants=[text], hand=3).chance() <= 1
            assert 0 <= Turn(faces=NAMES, dice=2, wants=[text]).chance() <= 1
        except BadInput:
            refused += 1
    assert 300 < refused < 600
