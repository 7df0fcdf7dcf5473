"""Turns and mulligans, against every order of a small deck and the reference values."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from oddsbook import BadInput
from oddsbook.games.draws import GAME
from oddsbook.odds import Deal
from oddsbook.pages.data import figures
from tests.reference import expected


def by_brute_force(cards, wants, any_want, hand, extra, mulligan, mulligans, keep):
    """Each card is told apart by its place. A want is its letters, the least and the most."""

    def meets(held, wants=wants, how=any if any_want else all):
        return how(
            low <= sum(cards[at] in names for at in held) <= high for names, low, high in wants
        )

    def rest(*gone):
        return [at for at in range(len(cards)) if at not in gone]

    @cache
    def drawing(held, seen):
        return mean(Fraction(meets(held + more)) for more in combinations(rest(*seen), extra))

    def swapping(held):
        def keeping(kept):
            fresh = combinations(rest(*held), hand - len(kept))
            return mean(drawing(new, new) for new in (tuple(sorted(kept + each)) for each in fresh))

        fewest = max(0, 2 * hand - len(cards))
        sizes = [hand] if keep and meets(held, keep, all) else range(fewest, hand + 1)
        return max(keeping(kept) for size in sizes for kept in combinations(held, size))

    @cache
    def after(taken):
        def value(held):
            if mulligan == "swap":
                return swapping(held)
            if taken < mulligans and not (meets(held, keep, all) if keep else meets(held)):
                return after(taken + 1)
            size = hand - taken * (mulligan == "london")
            return max(drawing(kept, held) for kept in combinations(held, size))

        return mean(map(value, combinations(rest(), hand)))

    return after(0)


@pytest.mark.parametrize("mulligan", [None, "free", "london", "swap"])
@pytest.mark.parametrize("seed", range(15))
def test_against_brute_force(mulligan, seed):
    rng = Random(f"{mulligan} {seed}")
    cards = "ABCD" + "".join(rng.choices("ABCDD", k=rng.randint(3, 5)))

    def some_wants(count):
        lows = (rng.choice((0, 1, 1, 2)) for _ in range(count))
        return [
            (rng.sample("ABC", rng.randint(1, 2)), low, rng.choice((low, low + 1, 9, 9)))
            for low in lows
        ]

    def written(wants):
        return [f"{low}{f'-{high}' * (high < 9)} {'|'.join(names)}" for names, low, high in wants]

    wants, keep = some_wants(rng.randint(1, 3)), some_wants(rng.randint(0, 1) * bool(mulligan))
    any_want, draws, hand = rng.random() < 0.3, rng.random() < 0.5, rng.randint(2, 4)
    mulligans = {None: 0, "swap": 1}.get(mulligan, rng.randint(1, 2))
    deal = Deal(
        deck=Counter(cards), wants=written(wants), any=any_want, hand=hand, on_the_draw=draws,
        mulligan=mulligan, mulligans=mulligans, keep=written(keep),
    )  # fmt: skip
    assert deal.chances(3) == {
        turn: by_brute_force(
            cards, wants, any_want, hand, turn - 1 + draws, mulligan, mulligans, keep
        )
        for turn in (1, 2, 3)
    }


@pytest.mark.parametrize("row", expected("deck_turns"))
def test_reference_values(row):
    deck = {name: int(count) for count, name in map(str.split, row["deck"].split(";"))}
    deal = Deal(
        deck=deck,
        wants=row["wants"].split(";"),
        keep=[row["keep"]] * bool(row["keep"]),
        mulligan=row["mulligan"] or None,
        **{key: row[key] for key in ("hand", "on_the_draw", "mulligans")},
    )
    assert deal.chance(row["turn"]) == row["probability"]


@pytest.mark.parametrize("table", ["mana_sources", "prizes"])
def test_stored_reference_values(store, table):
    for row in expected(table):
        keys = {key: row.pop(key) for key in store.keys(table)}
        assert {column: store.chance(table, column, **keys) for column in row} == row


def test_land_drops_on_the_play_are_the_enough_lands_of_the_sources(store):
    by = ("deck", "lands", "turn")
    enough = store.chances("mana_sources", "enough_lands", by)
    drops = store.chances("land_drops", "probability", by, on_the_draw=False)
    assert len(enough) == 28 and enough.items() <= drops.items()


def test_one_published_cell_differs(store):
    found = figures(GAME, store)
    assert len(found) == 76 + 4
    assert [(each.question, each.column, each.ours) for each in found if not each.agrees] == [
        ("1 on 5", "80", "13")
    ]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"keep": ["A"]}, "needs a mulligan"),
        ({"mulligan": "paris"}, "allowed: free, london, swap"),
        ({"mulligan": "london", "mulligans": 8}, "each costs a card"),
        ({"mulligan": "swap", "mulligans": 2}, "swapped once"),
        ({"hand": 88, "on_the_draw": True}, "leaves none to draw"),
        ({"hand": 85}, "turn is 7; allowed: 1 to 4"),
        ({"wants": ["[Land]"]}, "has no group"),
        ({"wants": list("ABCDEFGH"), "mulligan": "swap"}, "the limit is 30,000,000"),
    ],
)
def test_what_cannot_be_answered_is_refused(asked, message):
    with pytest.raises(BadInput, match=message):
        Deal(**{"deck": dict.fromkeys("ABCDEFGH", 11), "wants": ["A"], **asked}).chance(7)
