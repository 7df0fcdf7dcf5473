"""Cards with choices: reference values, released rows, and the checks' own player."""

import hashlib
from dataclasses import asdict, replace
from fractions import Fraction
from random import Random

import numpy as np
import pytest

from oddsbook import BadInput, odds
from oddsbook.games.dominion.checks.played import card_in_play, play_opening
from oddsbook.games.dominion.words import effect_words
from oddsbook.odds.dominion.openings import STARTS, TURN3_BUYS, affordable_openings, outlooks
from oddsbook.odds.dominion.turn import Solitaire
from oddsbook.verify.counting import Share, frequencies, pair_frequencies
from oddsbook.verify.references import is_plausible
from tests.reading import read_kingdom
from tests.reference import expected

BUYS = (*read_kingdom().buys, odds.SILVER)
CARDS = {card.name: card for card in (*BUYS, odds.NOTHING)}
RELEASED = """Moat,Merchant,Village,Baron,Gardens,Militia,Moneylender,Poacher,Smithy,Council Room
,Festival,Laboratory,Market,Witch,Silver,nothing"""


@pytest.mark.parametrize("row", expected("dominion_decisions"), ids=str)
def test_reference_values(store, row):
    keys = {"first": row["first"], "second": row["second"], "turn3_buy": "none"}
    for name, coins in (("five", 5), ("six", 6)):
        stored = store.chance("dominion_openings", "at_least_once", **keys, coins=coins)
        assert stored == Fraction(row[f"{name}_at_least_once"])
    trashed = store.chances("dominion_trashing", "at_least", ["cards"], start="estates", **keys)
    assert [trashed[n] for n in range(1, 5)] == [Fraction(row[f"trash_{n}"]) for n in range(1, 5)]


def test_every_row_of_release_1_0_keeps_its_value(store):
    """The checksum is of the rows that release 1.0.0 stored."""
    names = RELEASED.replace("\n", "").split(",")
    keys = store.keys("dominion_turns")
    rows = store.chances("dominion_turns", "probability", keys, first=names, second=names)
    assert (
        hashlib.sha256(repr(sorted(rows.items())).encode()).hexdigest()[:16] == "509a1964914e68f4"
    )


def test_two_terminals_collide_as_published(store):
    keys = {"start": "estates", "first": "Militia", "turn3_buy": "none"}
    met = store.chances("dominion_collisions", "probability", ["second"], **keys)
    assert (met["Workshop"], met["Silver"], met["nothing"]) == (Fraction(10, 33), 0, 0)


def assert_played_alike(first, second, start, buy, games):
    found = outlooks(first, second, start)[buy]
    buys = [card_in_play(asdict(card)) for card in (first, second) if card != odds.NOTHING]
    played = play_opening(buys, start, buy, np.random.default_rng(1), games)
    met = {1: found.collisions, 0: found.total - found.collisions}
    for exact, seen in (
        (found.coins, pair_frequencies(played.turn3, played.turn4)),
        (found.trashed, frequencies(played.trashed)),
        (found.gained, frequencies(played.gained)),
        (met, frequencies(played.collided.astype(int))),
    ):
        for outcome in {*exact, *seen}:
            share = Share(seen.get(outcome, 0), games)
            assert is_plausible(share, exact.get(outcome, 0) / found.total), (
                first,
                second,
                start,
                buy,
                outcome,
            )


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS)
def test_every_opening_against_seeded_play(start):
    for at, pair in enumerate(affordable_openings(BUYS)):
        assert_played_alike(*pair, start, TURN3_BUYS[at % 3], 30_000)


def random_step(rng):
    kinds = rng.sample(["Copper", "Estate", "Silver"], rng.randint(1, 2))
    reward = rng.choice([{"cards": 1}, {"coins": 2}, {"actions": 1}, {"first_silver_coins": 1}])
    gain = {"gain": rng.choice(["Gold", "Estate"]), "to": rng.choice(["deck", "hand", "discard"])}
    taking = {rng.choice(["trash", "discard"]): kinds, "most": rng.randint(1, 3)}
    taking |= {"look": rng.choice([0, 0, 2]), "shelters": rng.random() < 0.7}
    taking |= {"else_gain": rng.choice(["", "", "Estate"])}
    alone = [{"draw_to": 6}, {"top_treasure": True}, {"play_top": True}, {"play_next": 2}]
    return rng.choice([reward, gain, taking, taking | reward, taking | gain, rng.choice(alone)])


@pytest.mark.parametrize("seed", range(30))
def test_made_up_cards_against_seeded_play(seed):
    rng = Random(seed)
    first, second = (
        odds.Card(
            name,
            3,
            actions=rng.randint(0, 1),
            steps=[random_step(rng) for _ in range(rng.randint(1, 2))],
        )
        for name in "AB"
    )
    assert_played_alike(first, second, rng.choice([*STARTS]), rng.choice(TURN3_BUYS), 10_000)
    assert effect_words(first).count(".") == len(first.effect)


def test_the_short_keys_are_their_steps():
    (baron,) = CARDS["Baron"].effect
    assert (replace(baron, else_gain=""),) == odds.Card("", 4, discard_estate_coins=4).effect
    assert CARDS["Moneylender"].effect == odds.Card("", 4, trash_copper_coins=3).effect


def test_baron_gains_an_estate_if_it_discards_none():
    # Among Shelters it finds none, and it is played by turn 4 unless it misses the shuffle.
    found = outlooks(CARDS["Baron"], odds.SILVER, "shelters")["none"]
    assert found.at_least(found.gained, 1) == Fraction(5, 6)
    # Otherwise its four neighbours must all come from the eight cards that are no Estate.
    found = outlooks(CARDS["Baron"], odds.SILVER, "estates")["none"]
    assert found.at_least(found.gained, 1) == Fraction(5, 6) * Fraction(70, 330)


def test_throne_room_doubles_a_bought_action_before_necropolis():
    turns = odds.opening(CARDS["Throne Room"], CARDS["Vassal"], start="shelters")
    five = sum(chance for coins, chance in turns.items() if max(coins) >= 5)
    assert round(float(five), 3) == 0.684


def test_a_turn_with_too_many_positions_is_met_before_the_others_are_played(monkeypatch):
    played = []
    results = Solitaire.results
    monkeypatch.setattr(Solitaire, "results", lambda *piles: played.append(1) or results(*piles))
    first, second = (
        odds.Card(name, 3, cards=1, actions=1, steps=[step])
        for name, step in (
            ("A", {"look": 3, "discard": "Estate", "cards": 1}),
            ("B", {"look": 5, "trash": ["Estate", "Copper"], "most": 2, "gain": "Gold"}),
        )
    )
    with pytest.raises(BadInput, match="too many ways to go"):
        odds.opening(first, second, start="shelters")
    assert len(played) < 4


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ('{ trsh = "Copper" }', 'Did you mean "trash"'),
        ('{ trash = "Coper" }', 'Did you mean "Copper"'),
        ('{ trash = "Copper", discard = "Estate" }', "a step of its own"),
        ("{ draw_to = 7, coins = 1 }", "a step of its own"),
        ("{ most = 2 }", "most needs trash or discard"),
        ('{ to = "hand", coins = 1 }', "to needs gain"),
        ("{ cards = 21 }", "allowed: 0 to 20"),
        ("{}", "does nothing"),
        ('"trash"', "write a step like"),
    ],
)
def test_a_bad_step_is_named_with_its_line(tmp_path, step, message):
    (tmp_path / "own.toml").write_text(f"[cards]\nMine = {{ cost = 5, steps = [{step}] }}")
    with pytest.raises(BadInput, match=f"line 2: cards.Mine.steps .*{message}"):
        read_kingdom(tmp_path / "own.toml")
