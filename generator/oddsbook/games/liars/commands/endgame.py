"""The solved move, for the `liars` command."""

from dataclasses import dataclass
from fractions import Fraction

from oddsbook.games.liars.strategies import StrategyFile, move_text
from oddsbook.games.liars.words import move_words
from oddsbook.odds import Bid, Position
from oddsbook.odds.liars.endgames import Bids, Seat, every_seat, guarantee, solved_move
from oddsbook.project import Project
from oddsbook.views.percent import percent_text


@dataclass(frozen=True)
class Endgame:
    bids: Bids
    at_least: Fraction
    # None where the strategy would not have made my earlier bids.
    moves: dict[Bid | None, Fraction] | None

    def as_json(self) -> dict[str, object] | None:
        if self.moves is None:
            return None
        moves = [{"move": move_text(move), "probability": p} for move, p in self.moves.items()]
        return {"at_least": self.at_least, "moves": moves}

    def in_words(self, *, is_whole_round: bool) -> str:
        """The move, or a list of the moves to mix, and what they are sure of."""
        moves = self.moves or {}
        if len(moves) == 1:
            lines = [f"Your move: {move_words(next(iter(moves)))}. It is solved for two players."]
        else:
            lines = ["Your move is solved for two players. Choose at random, in these shares:"]
            lines += [f"  {percent_text(p):>6}  {move_words(move)}" for move, p in moves.items()]
        lines += [
            f"Played so from its first bid, with no spot-on call, the round is yours at least "
            f"{percent_text(self.at_least)} of the time, over all rolls.",
        ]
        if self.bids and not is_whole_round:
            lines.append(f"This takes {self.bids[0]} as the opening bid. If not, give --bids.")
        return "\n".join(lines)


def endgame_of(position: Position, bids: Bids) -> Endgame | None:
    seat = Seat(position.rules, len(position.hand), position.unknown_dice, len(bids) % 2 == 0)
    is_heads_up = position.claimant_dice == position.unknown_dice
    if not is_heads_up or seat not in every_seat():
        return None
    if bids and bids[0] not in seat.raises(()):
        # It cannot have opened, so earlier bids are missing.
        return None
    strategy = StrategyFile.of(Project()).strategy(seat)
    return Endgame(bids, guarantee(seat, strategy), solved_move(strategy, position.hand, bids))
