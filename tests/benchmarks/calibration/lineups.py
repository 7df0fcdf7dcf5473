"""The tables of simulated players, each with the account of it that the site prints."""

from dataclasses import dataclass
from random import Random

from tests.benchmarks.calibration import self_play, simple_bidders
from tests.benchmarks.calibration.game import Bidder, win_rate

DICE_EACH = 5


@dataclass(frozen=True)
class Lineup:
    """`players` copies of one bidder."""

    id: str
    name: str
    players: int
    method: str
    bidder: Bidder


def self_play_lineup(*, iterations: int, trial_games: int, rng: Random) -> Lineup:
    game = self_play.HeadsUp(DICE_EACH)
    bidder = self_play.PolicyBidder(game, self_play.learn(game, iterations))
    against_best_face, against_blind = (
        win_rate(bidder, rival, dice_each=DICE_EACH, games=trial_games, rng=rng)
        for rival in (simple_bidders.best_face_bidder, simple_bidders.blind_bidder)
    )
    method = (
        f"A program learnt to bid by playing itself, in {iterations:,} iterations of regret "
        f"matching over every pair of the {len(game.hands)} possible hands. "
        "It remembers only its own dice and the last bid, so its play is not optimal. "
        f"Over {trial_games:,} games against each, it won {against_best_face:.0%} against the "
        f"best-face bidder and {against_blind:.0%} against the blind bidder."
    )
    return Lineup("self-play-2", "Self-play, 2 players", 2, method, bidder)


def best_face_lineup(players: int) -> Lineup:
    method = (
        "Each program estimates a face as its own matches plus a third of the other "
        f"{DICE_EACH * (players - 1)} dice, rounded, and calls liar on a bid above that. "
        "Otherwise it makes the lowest legal raise: on its best face "
        f"{simple_bidders.BEST_FACE_SHARE:.0%} of the time, and else on a random face. "
        f"It opens {simple_bidders.OPENING_MARGIN} below its estimate, with a bid of at least 1, "
        "and never bids ones."
    )
    name = f"Best face, {players} players"
    return Lineup(f"best-face-{players}", name, players, method, simple_bidders.best_face_bidder)


def blind_lineup() -> Lineup:
    method = (
        "Each program ignores its dice. "
        f"It calls liar {simple_bidders.BLIND_CALL_SHARE:.0%} of the time, and otherwise picks one "
        f"of the {simple_bidders.BLIND_CHOICES} lowest legal bids at random. "
        "Such a bid says nothing of the hand, so the normal chance is exactly right."
    )
    return Lineup("blind-2", "Blind, 2 players", 2, method, simple_bidders.blind_bidder)
