"""Whole games of Liar's Dice between ways to play, from five dice each to the last die."""

import json
from collections import Counter
from functools import partial
from itertools import product
from random import Random

from scipy.stats import binomtest

from oddsbook.games.liars import GAME
from oddsbook.odds.liars.by_heart import card_move
from oddsbook.odds.liars.rules import RULES, Bid
from oddsbook.outputs.fingerprint import fingerprint
from oddsbook.outputs.workers import Workers
from tests.benchmarks.tournament.game import DICE_EACH, winner
from tests.benchmarks.tournament.players import METHODS, PLAYERS

PUBLISHED = GAME.path / "static/tournament.json"
SEED = 1
GAMES = 2_000
TABLES = (2, 4, 6)
# Palifico is played within Perudo.
RULE_SETS = ("common", "perudo", "no-wilds", "bluff")


def rate(wins, games):
    low, high = binomtest(wins, games).proportion_ci(0.95, "wilson")
    return {
        "wins": wins,
        "games": games,
        "low": round(float(low), 4),
        "high": round(float(high), 4),
    }


def field(rules, seats, games, seed=SEED):
    """Each way's win rate in one seat, with every other seat drawn at random from all five."""
    rates = {}
    for name in PLAYERS:
        rng, wins = Random(f"{seed} field {seats} {name}"), 0
        for _ in range(games):
            names = [name, *rng.choices(list(PLAYERS), k=seats - 1)]
            wins += winner(RULES[rules], [PLAYERS[each] for each in names], rng) == 0
        rates[name] = rate(wins, games)
    return rates


def duel(rules, rival, seats, games, seed=SEED):
    """The share of games won by the card, with half of the seats, placed at random."""
    rng, wins = Random(f"{seed} duel {seats} {rival}"), Counter()
    for _ in range(games):
        names = rng.sample(["card", rival] * (seats // 2), seats)
        wins[names[winner(RULES[rules], [PLAYERS[each] for each in names], rng)]] += 1
    return rate(wins["card"], games)


def card_checksum(rules):
    """Sum up the card's move in a seeded sample of positions, at every size of table."""
    rng, moves = Random(SEED), []
    for total in range(2, DICE_EACH * max(TABLES) + 1):
        for _ in range(200):
            hand = tuple(
                sorted(rng.choices(rules.faces, k=rng.randint(1, min(DICE_EACH, total - 1))))
            )
            standing = rng.choice([None, Bid(rng.randint(1, total // 2), rng.choice(rules.faces))])
            moves.append(str(card_move(rules, hand, total, standing)))
    return fingerprint(moves)[:16]


def at_one_table(rules, seats):
    rivals = [name for name in PLAYERS if name != "card"]
    duels = {name: duel(rules, name, seats, GAMES) for name in rivals}
    return {"seats": seats, "field": field(rules, seats, GAMES), "duels": duels}


def write(path=PUBLISHED):
    cases = list(product(reversed(TABLES), RULE_SETS))
    with Workers() as workers:
        played = workers.map(partial(at_one_table, rules, seats) for seats, rules in cases)
        tables = dict(zip(cases, played, strict=True))
    result = {
        "seed": SEED,
        "games": GAMES,
        "dice_each": DICE_EACH,
        "cards": {name: card_checksum(rules) for name, rules in RULES.items()},
        "players": {name: {"name": title, "method": how} for name, (title, how) in METHODS.items()},
        "tables": {rules: [tables[seats, rules] for seats in TABLES] for rules in RULE_SETS},
    }
    path.write_text(json.dumps(result, indent=1) + "\n", encoding="utf-8")
    return result
