"""The solved endgames: their moves, and what those guarantee."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from oddsbook.games.liars.grid import EndgamesGrid
from oddsbook.games.liars.strategies import bids_text, hand_text, move_text, seat_name
from oddsbook.odds.liars.endgames import Seat, Strategy, guarantee
from oddsbook.tables.declare import Arrays, Block, Key, Layout, Ratio, Sharding, Table, row_by_row

_PAGE = "liars/endgames.md"
_ENDGAME = (
    Key("rules", "string", "The rule set. There is no spot-on call.", see="liars/rules.md"),
    Key("my_dice", "integer", "Dice that I hold."),
    Key("their_dice", "integer", "Dice that the one other player holds."),
)


def _seats(blocks: Sequence[Block]) -> list[Seat]:
    return [
        Seat(rules, mine, theirs, opens)
        for rules, mine, theirs in blocks
        for opens in (False, True)
    ]


def _strategy(grid: EndgamesGrid, seat: Seat) -> Strategy:
    assert grid.strategies, "A stored grid cannot make rows."
    return grid.strategies.strategy(seat)


def _value_rows(grid: EndgamesGrid, blocks: Sequence[Block]) -> Arrays:
    least = cache(lambda seat: guarantee(seat, _strategy(grid, seat)))
    return row_by_row(
        (
            (seat.rules, seat.my_dice, seat.their_dice, seat.opens),
            (least(seat), 1 - least(seat.opposite)),
        )
        for seat in _seats(blocks)
    )


def _move_rows(grid: EndgamesGrid, blocks: Sequence[Block]) -> Arrays:
    return row_by_row(
        (
            (
                seat.rules,
                seat.my_dice,
                seat.their_dice,
                hand_text(hand),
                bids_text(bids),
                move_text(move),
            ),
            (Fraction(weight, sum(mix.values())),),
        )
        for seat in _seats(blocks)
        for (hand, bids), mix in _strategy(grid, seat).items()
        for move, weight in mix.items()
    )


def _moves_layout(grid: EndgamesGrid) -> Layout:
    blocks = product(grid.rules, grid.my_dice, grid.their_dice)
    rows = {block: sum(grid.moves[seat_name(seat)] for seat in _seats([block])) for block in blocks}
    return Layout((), rows)


ENDGAMES = Table(
    name="liars_endgames",
    title="Solved Liar's Dice endgames",
    description="Bounds on my chance of winning a round between two perfect players.",
    keys=(*_ENDGAME, Key("opens", "boolean", "Whether I make the first bid.", see=_PAGE)),
    ratios=(
        Ratio("at_least", "What my moves in `liars_endgame_moves` win against the best reply."),
        Ratio("at_most", "What the best reply wins against the other player's moves there."),
    ),
    grid=EndgamesGrid,
    layout=lambda grid: Layout((grid.rules, grid.my_dice, grid.their_dice), {(): 2}),
    rows=_value_rows,
    sharding=Sharding(("at_least",)),
)
ENDGAME_MOVES = Table(
    name="liars_endgame_moves",
    title="The moves of the solved endgames",
    description="How often to make each move. With no row for a hand and its bids, call liar.",
    keys=(
        *_ENDGAME,
        Key("hand", "string", "My dice, lowest first: 35 is a 3 and a 5."),
        Key(
            "bids",
            "string",
            "Every bid of the round so far, as in 1x3 1x5, or none. The last is the other "
            "player's, so I opened if their number is even.",
            see=_PAGE,
        ),
        Key("move", "string", "A bid, with its quantity first, as in 2x3; or liar."),
    ),
    ratios=(Ratio("probability", "The chance of making this move."),),
    grid=EndgamesGrid,
    layout=_moves_layout,
    rows=_move_rows,
    sharding=Sharding(("probability",), spans=(1, 1, 1), facts=("move",)),
)
