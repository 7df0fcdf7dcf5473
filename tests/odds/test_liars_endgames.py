"""The solved endgames, against published values, a linear programme and plain enumeration."""

import json
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest
from scipy.optimize import linprog
from scipy.sparse import dok_array

from oddsbook.errors import BadInput
from oddsbook.games.liars.published import VALUES
from oddsbook.games.liars.strategies import SHIPPED, StrategyFile
from oddsbook.odds.liars.by_heart import endgame_card
from oddsbook.odds.liars.endgames import (
    CALL,
    SOLVED_RULES,
    Seat,
    every_seat,
    guarantee,
    hands,
    solved_move,
)
from oddsbook.odds.liars.rules import FACES, Bid

KEYS = ("rules", "my_dice", "their_dice", "opens")


@pytest.fixture(scope="module")
def brackets(store):
    least, most = (store.chances("liars_endgames", end, KEYS) for end in ("at_least", "at_most"))
    return {Seat(*keys): (least[keys], most[keys]) for keys in least}


def test_every_bracket_is_as_narrow_as_promised(brackets):
    assert set(brackets) == set(every_seat()) and len(brackets) == 24
    for seat, (least, most) in brackets.items():
        assert 0 <= most - least <= Fraction(5 if seat.total_dice == 4 else 1, 1000), seat


def test_published_values_lie_inside(brackets):
    for keys, value in VALUES.items():
        least, most = brackets[Seat(*keys, opens=True)]
        assert least <= value <= most


def value_by_linear_programme(seat):
    """In sequence form: how often each die makes each run of bids, and a bound for each reply."""
    columns, bounds, sums = {}, [], []

    def column(*name):
        return columns.setdefault(name, len(columns))

    def called(bids, theirs, made, i_win_if):
        won = (die for die in FACES if seat.is_true(bids[-1], (die,), (theirs,)) == i_win_if)
        return {column("x", die, made): -1 for die in won}

    def walk(bids):
        runs = [(*bids, bid) for bid in seat.raises(bids)]
        if seat.is_my_turn(bids):
            moves = runs + [(*bids, None)] * bool(bids)
            for die in FACES:
                before = {column("x", die, bids[:-1]): -1} if bids else {}
                sums.append(({column("x", die, move): 1 for move in moves} | before, not bids))
                call = called(bids, die, (*bids, None), False) if bids else {}
                raises = {column("v", die, run): -1 for run in runs}
                bounds.append({column("v", die, bids): 1} | call | raises)
        else:
            for die in FACES:
                replies = [called(bids, die, bids, True)]
                replies += [{column("v", die, run): -1} for run in runs]
                bounds.extend({column("v", die, bids): 1} | reply for reply in replies)
        for run in runs:
            walk(run)

    def matrix(rows):
        sparse = dok_array((len(rows), len(columns)))
        for at, row in enumerate(rows):
            for place, value in row.items():
                sparse[at, place] = value
        return sparse

    walk(())
    goal = np.zeros(len(columns))
    goal[[columns["v", die, ()] for die in FACES]] = -1 / 36
    rows, totals = zip(*sums, strict=True)
    return -linprog(goal, matrix(bounds), np.zeros(len(bounds)), matrix(rows), totals).fun


@pytest.mark.slow
@pytest.mark.parametrize("rules", SOLVED_RULES)
def test_a_linear_programme_finds_a_value_inside(brackets, rules):
    seat = Seat(rules, 1, 1, opens=True)
    least, most = brackets[seat]
    assert least - 1e-7 <= value_by_linear_programme(seat) <= most + 1e-7


@pytest.mark.parametrize("rules", SOLVED_RULES)
def test_a_guarantee_is_the_worst_of_all_replies(rules):
    """With one bid and then a call, a reply is one move for each die and opening."""
    rng, seat = Random(rules), Seat(rules, 1, 1, opens=True)
    for _ in range(5):
        mixes = {
            die: {bid: rng.randint(1, 9) for bid in rng.sample(seat.raises(()), 3)} for die in FACES
        }

        def won(theirs, bid, reply, mixes=mixes):
            return sum(
                Fraction(mix.get(bid, 0), sum(mix.values()))
                for die, mix in mixes.items()
                if seat.is_true(reply or bid, (die,), (theirs,)) == (reply is None)
            )

        worst = sum(
            min(won(theirs, bid, reply) for reply in (None, *seat.raises((bid,))))
            for theirs, bid in product(FACES, seat.raises(()))
        )
        assert guarantee(seat, {((die,), ()): mix for die, mix in mixes.items()}) == worst / 36


@pytest.mark.parametrize(("opens", "exact"), [(True, Fraction(17, 36)), (False, Fraction(1, 2))])
def test_the_endgame_card_is_within_two_points_of_perfect(brackets, opens, exact):
    seat, strategy = endgame_card(opens)
    assert guarantee(seat, strategy) == exact >= brackets[seat][1] - Fraction(2, 100)


def test_a_move_is_given_only_where_the_strategy_leads():
    one_2, one_3, one_4 = (Bid(1, face) for face in (2, 3, 4))
    strategy = {((2, 5), ()): {one_2: 1, one_3: 3}}
    assert solved_move(strategy, (5, 2), ()) == {one_3: Fraction(3, 4), one_2: Fraction(1, 4)}
    assert solved_move(strategy, (5, 2), (one_2, one_4)) == CALL
    assert solved_move(strategy, (5, 2), (one_4, Bid(1, 5))) is None


@pytest.mark.parametrize(
    ("turn", "mix"),
    [
        ("7 none", {"1x2": 1}),
        ("1 1x2", {"1x3": 1}),
        ("1 1x4 1x2", {"1x5": 1}),
        ("1 1x4 1x5", {"1x3": 1}),
        ("1 1x4 9x9", {"liar": 1}),
        ("1 none", {"liar": 1}),
        ("1 none", {"3x2": 1}),
        ("1 none", {"1x2": 0.5}),
        ("1 none", {"1x2": -1}),
        ("1 none", {}),
    ],
)
def test_a_turn_that_cannot_be_played_is_named(tmp_path, turn, mix):
    stored = json.loads(SHIPPED.read_bytes())
    stored["seats"]["common 1v1 first"][turn] = mix
    (tmp_path / "own.json").write_text(json.dumps(stored))
    with pytest.raises(BadInput, match=f'own.json cannot be used: "{turn}" in "common 1v1 first"'):
        StrategyFile.read(tmp_path / "own.json").strategy(Seat("common", 1, 1, opens=True))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Expecting value"),
        ("[]", "list indices"),
        ('{"format": 2}', "its format is 2"),
        ('{"format": 1, "seats": {}}', "it lacks 'common 1v1 second'"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, text, cause):
    (tmp_path / "own.json").write_text(text)
    with pytest.raises(BadInput, match=f"own.json cannot be used: {cause}"):
        StrategyFile.read(tmp_path / "own.json")


def test_the_shipped_file_is_written_back_unchanged():
    file = StrategyFile.read(SHIPPED)
    seats = [seat for seat in every_seat() if seat.total_dice < 4]
    assert (
        file.with_strategies({seat: file.strategy(seat) for seat in seats}) == SHIPPED.read_bytes()
    )


@pytest.mark.parametrize("seat", list(every_seat()), ids=str)
def test_no_shipped_strategy_passes_up_a_sure_win(seat):
    """Checked against each hand of theirs, and each raise that they may make."""
    strategy, others = StrategyFile.read(SHIPPED).strategy(seat), list(hands(seat.their_dice))

    @cache
    def is_sure(hand, standing, move):
        if move is None:
            return not any(seat.is_true(standing, hand, theirs) for theirs in others)
        return all(seat.is_true(move, hand, theirs) for theirs in others) and all(
            can_be_sure(hand, reply) for reply in seat.raises((move,))
        )

    def can_be_sure(hand, standing):
        moves = [None, *seat.raises((standing,))] if standing else seat.raises(())
        return any(is_sure(hand, standing, move) for move in moves)

    starts = [()] if seat.opens else [(bid,) for bid in seat.raises(())]
    waiting = [(hand, bids) for hand in hands(seat.my_dice) for bids in starts]
    while waiting:
        hand, bids = waiting.pop()
        standing, moves = bids[-1] if bids else None, strategy.get((hand, bids), {None: 1})
        if can_be_sure(hand, standing):
            assert all(is_sure(hand, standing, move) for move in moves), (hand, bids)
        for mine in filter(None, moves):
            waiting += [(hand, (*bids, mine, theirs)) for theirs in seat.raises((mine,))]
