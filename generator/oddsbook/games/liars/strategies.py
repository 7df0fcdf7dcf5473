"""endgames.json: the weights of each solved move. It holds no guarantee; those are computed."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from oddsbook.errors import BadInput
from oddsbook.odds.liars.endgames import Bids, Hand, Mix, Seat, Strategy, every_seat, hands
from oddsbook.odds.liars.rules import Bid
from oddsbook.project import Project
from oddsbook.textfiles import read_bytes

NAME = "endgames.json"
SHIPPED = Path(__file__).with_name(NAME)
_FORMAT = 1
_MOST_WEIGHT = 10_000

# From a hand and the bids so far, as in "35 1x3 1x5", to the weight of each move.
WrittenSeat = dict[str, dict[str, int]]


def seat_name(seat: Seat) -> str:
    return f"{seat.rules} {seat.my_dice}v{seat.their_dice} {'first' if seat.opens else 'second'}"


def hand_text(hand: Hand) -> str:
    return "".join(map(str, hand))


def bids_text(bids: Bids) -> str:
    return " ".join(map(str, bids)) or "none"


def move_text(move: Bid | None) -> str:
    return str(move or "liar")


@dataclass(frozen=True)
class StrategyFile:
    path: Path
    seats: Mapping[str, WrittenSeat]

    @classmethod
    def of(cls, project: Project) -> Self:
        """The folder's own file, or else the shipped one."""
        return cls.read(own if (own := project.data(NAME)).exists() else SHIPPED)

    @classmethod
    def read(cls, path: Path) -> Self:
        content = read_bytes(path)
        try:
            stored = json.loads(content)
            if stored["format"] != _FORMAT:
                raise ValueError(f"its format is {stored['format']}, not {_FORMAT}")
            seats = {
                name: {turn: dict(mix) for turn, mix in stored["seats"][name].items()}
                for name in map(seat_name, every_seat())
            }
        except KeyError as error:
            raise _damaged(path, f"it lacks {error}") from None
        except (AttributeError, RecursionError, TypeError, ValueError) as error:
            raise _damaged(path, str(error)) from None
        return cls(path, seats)

    def strategy(self, seat: Seat) -> Strategy:
        name, strategy = seat_name(seat), {}
        held = {hand_text(hand): hand for hand in hands(seat.my_dice)}
        moves = {move_text(move): move for move in (None, *seat.ladder)}
        for turn, weights in self.seats[name].items():
            hand, _, made = turn.partition(" ")
            bids = tuple(filter(None, map(moves.get, made.split())))
            mix = {moves[move]: weight for move, weight in weights.items() if move in moves}
            is_known = hand in held and bids_text(bids) == made and len(mix) == len(weights)
            if not (is_known and _is_playable(seat, bids, mix)):
                raise _damaged(self.path, f'"{turn[:80]}" in "{name}" cannot be played so')
            strategy[held[hand], bids] = mix
        if seat.opens and any((hand, ()) not in strategy for hand in held.values()):
            raise _damaged(self.path, f'a hand in "{name}" has no opening bid')
        return strategy

    def with_strategies(self, solved: Mapping[Seat, Strategy]) -> bytes:
        """The file's content, with these in place of its own. Each turn has a line."""
        seats = dict(self.seats)
        for seat, strategy in solved.items():
            seats[seat_name(seat)] = {
                f"{hand_text(hand)} {bids_text(bids)}": {
                    move_text(move): weight for move, weight in mix.items()
                }
                for (hand, bids), mix in sorted(strategy.items())
            }
        text = json.dumps({"format": _FORMAT, "seats": seats}, separators=(",", ":"))
        return re.sub(r'("[^"]+":{)', r"\n\1", text).encode() + b"\n"


def _is_playable(seat: Seat, bids: Bids, mix: Mix) -> bool:
    return (
        seat.is_my_turn(bids)
        and all(bid in seat.raises(bids[:at]) for at, bid in enumerate(bids))
        and all(move in seat.raises(bids) if move else bids for move in mix)
        and all(type(weight) is int and 0 < weight <= _MOST_WEIGHT for weight in mix.values())
        and bool(mix)
    )


def _damaged(path: Path, cause: str) -> BadInput:
    return BadInput(
        f"{path} cannot be used: {cause}. Move it away to use the shipped strategies, or to let "
        "`oddsbook solve` write it afresh."
    )
