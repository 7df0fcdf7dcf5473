"""The `liars` command: every move from one position."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

import typer

from oddsbook.errors import BadInput
from oddsbook.games.liars.commands.endgame import endgame_of
from oddsbook.games.liars.commands.solve import solve
from oddsbook.games.liars.commands.typed import (
    parse_bid,
    parse_bids,
    parse_hand,
    parse_others,
    parse_rate,
    require_legal,
)
from oddsbook.games.liars.words import bid_words, card_reason, move_words
from oddsbook.games.liars.working import Remark, adjusted_steps, normal_steps
from oddsbook.odds import Bid, Position, judge
from oddsbook.odds.liars.bids import DEFAULT_MODEL
from oddsbook.odds.liars.moves import Judgement, Move
from oddsbook.odds.liars.rules import STAR, face_text
from oddsbook.odds.rates import exact_rate
from oddsbook.terminal.options import JsonFlag, number
from oddsbook.terminal.part import ASKING, MAKING, Commands
from oddsbook.terminal.printing import percent_cell, print_chances, print_json, print_table
from oddsbook.views.percent import percent_text
from oddsbook.views.words import dice_count, rate_words

_USUAL_HAND = 5
_STANDING = ("normal", "adjusted", "spot_on", "spot_on_adjusted")


def liars(
    hand: Annotated[
        str, typer.Option(help='Your dice: 13356, "1 3 3 5 6" or 1,3,3,5,6. A star is *.')
    ],
    more_dice: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    total: Annotated[int | None, number("Dice in play, yours included.")] = None,
    others: Annotated[
        str | None,
        typer.Option(help="Each other player's dice, claimant first, in place of --total."),
    ] = None,
    bid: Annotated[
        str | None,
        typer.Option(help='The standing bid: 6x3, "six 3s" or "6 threes". Leave it out to open.'),
    ] = None,
    bids: Annotated[
        str | None,
        typer.Option(help='Every bid of the round, for a solved endgame: "1x2 1x4".'),
    ] = None,
    claimant: Annotated[
        int | None, number("Dice held by the player who bid.", default_words="5")
    ] = None,
    bluff: Annotated[str, typer.Option(help="The bluff rate, from 0 to 1.")] = "0.1",
    model: Annotated[
        str, typer.Option(help="How the claimant bids: confidence or threshold.")
    ] = DEFAULT_MODEL,
    rules: Annotated[
        str, typer.Option(help="common, perudo, palifico, no-wilds or bluff.")
    ] = "common",
    no_spot_on: Annotated[
        bool, typer.Option("--no-spot-on", help="Play without the spot-on call.")
    ] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Print the working.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Judge a Liar's Dice bid, and every move that can follow it."""
    dice = parse_hand(_with_loose_dice(hand, more_dice or []))
    total_dice, claimant_dice = _table(len(dice), total, others, claimant)
    made = _bids_so_far(bid, bids)
    position = Position(
        hand=dice,
        total_dice=total_dice,
        bid=made[-1] if made else None,
        claimant_dice=claimant_dice,
        rules=rules.strip().lower().replace(" ", "-").replace("_", "-"),
        model=model.strip().lower(),
        bluff_rate=parse_rate(bluff),
        spot_on=not no_spot_on,
    )
    if bids is not None:
        require_legal(made, position)
    judgement, endgame = judge(position), endgame_of(position, made)
    if as_json:
        print_json(_as_json(position, judgement) | {"solved": endgame and endgame.as_json()})
        return
    _print_position(position)
    if endgame and endgame.moves:
        print(endgame.in_words(is_whole_round=bids is not None))
    else:
        _print_advice(position, judgement.card)
        if endgame:
            print("The solved strategy never reaches these bids with your hand.")
    _print_moves(position, judgement)
    if explain:
        _print_working(position, judgement)


def _bids_so_far(bid: str | None, bids: str | None) -> tuple[Bid, ...]:
    standing = () if bid is None else (parse_bid(bid),)
    made = standing if bids is None else parse_bids(bids)
    if standing and made[-1:] != standing:
        raise BadInput(f'--bid is "{bid}", but --bids does not end with it. Give --bids alone.')
    return made


def _print_working(position: Position, judgement: Judgement) -> None:
    bid = position.bid or judgement.card.bid
    face, claim = judgement.faces[bid.face], bid_words(bid.quantity, bid.face)
    _print_steps(f"Normal working for {claim}", normal_steps(position, bid, face))
    if position.bid:
        steps = adjusted_steps(position, bid, face, judgement.weights)
        _print_steps(f"Adjusted working, {position.model} model", steps)


def _print_steps(heading: str, steps: Iterable[Remark]) -> None:
    print(f"\n{heading}")
    for place, (words, columns) in enumerate(steps, 1):
        print(f"{place}. {words}")
        if columns:
            print_table(
                list(columns), zip(*(map(str, each) for each in columns.values()), strict=True)
            )


def _with_loose_dice(hand: str, loose: list[str]) -> str:
    """An unquoted `--hand 1 3 3 5 6` reaches the command as one value and four loose words."""
    if loose and not all(len(word.strip(",")) == 1 for word in (hand, *loose)):
        raise BadInput(
            f'"{" ".join(loose)}" belongs to no option. Put quotes round a value with spaces, '
            'as in --bid "six 3s".'
        )
    return " ".join([hand, *loose])


def _table(
    my_dice: int, total: int | None, others: str | None, claimant: int | None
) -> tuple[int, int]:
    """The dice in play, and those of the claimant."""
    if others is None:
        if total is None:
            raise BadInput("Give the dice in play with --total 15, or --others 5,5.")
        usual = min(max(_USUAL_HAND, my_dice), total - my_dice)
        return total, usual if claimant is None else claimant
    held = parse_others(others)
    if total not in (None, my_dice + sum(held)):
        raise BadInput(
            f"--total is {total}, but --hand and --others add up to {my_dice + sum(held)}."
        )
    if claimant is not None and claimant not in held:
        raise BadInput(
            f"--claimant is {claimant}; allowed: the dice of one of --others ({others})."
        )
    return my_dice + sum(held), held[0] if claimant is None else claimant


def _standing(judgement: Judgement, bid: Bid) -> dict[str, Fraction]:
    face = judgement.faces[bid.face]
    chances = (*face.at_least(bid.quantity), *face.exactly(bid.quantity))
    return dict(zip(_STANDING, chances, strict=True))


def _move_text(move: Move | None) -> str | None:
    if move is None:
        return None
    return str(move.bid) if move.kind == "raise" else move.kind


def _as_json(position: Position, judgement: Judgement) -> dict[str, object]:
    def chances(move: Move) -> dict[str, Fraction]:
        return {"normal": move.normal, "adjusted": move.adjusted}

    standing = position.bid
    return {
        "hand": ["*" if die == STAR else die for die in position.hand],
        "total_dice": position.total_dice,
        "claimant_dice": position.claimant_dice if standing else None,
        "bid": str(standing) if standing else None,
        "bid_words": bid_words(standing.quantity, standing.face) if standing else None,
        "rules": position.rules,
        "model": position.model,
        "bluff_rate": float(exact_rate(position.bluff_rate)),
        **(_standing(judgement, standing) if standing else dict.fromkeys(_STANDING)),
        "calls": [{"call": move.kind, **chances(move)} for move in judgement.calls],
        "moves": [{"bid": str(move.bid), **chances(move)} for move in judgement.raises],
        "safest": _move_text(judgement.safest),
        "boldest": _move_text(judgement.boldest),
        "card": _move_text(judgement.card),
    }


def _move_words(move: Move) -> str:
    calls = {"liar": "call liar", "spot_on": "call spot on"}
    return calls.get(move.kind) or f"bid {bid_words(move.bid.quantity, move.bid.face)}"


def _print_position(position: Position) -> None:
    hand = " ".join(map(face_text, position.hand))
    print(f"You hold {hand}. {dice_count(position.total_dice)} in play, {position.rules} rules.")
    if position.bid is None:
        print("No bid stands: you open, and there is nothing to adjust for.\n")
    else:
        claim = bid_words(position.bid.quantity, position.bid.face)
        print(f"The bid is {claim}, by a player with {dice_count(position.claimant_dice)}.\n")


def _print_advice(position: Position, advised: Move) -> None:
    move = advised.bid if advised.kind == "raise" else None
    print(f"Your move: {move_words(move)}. {card_reason(position, move)}")
    outcome = "That bid is true" if move else "That call wins"
    odds = ", by adjusted odds" if position.bid else ""
    print(f"{outcome} {percent_text(advised.adjusted)} of the time{odds}.")


def _print_moves(position: Position, judgement: Judgement) -> None:
    if position.bid:
        claim = bid_words(position.bid.quantity, position.bid.face)
        rate = rate_words(exact_rate(position.bluff_rate))
        print(f"\nAdjusted odds use the {position.model} model, at bluff rate {rate}.")
        standing = _standing(judgement, position.bid)
        chances = {f"at least {claim}, {kind}": standing[kind] for kind in ("normal", "adjusted")}
        if position.spot_on:
            chances[f"exactly {claim}, normal"] = standing["spot_on"]
        print_chances(chances)

    # The safest opening is one that the hand alone makes true, so it is not marked.
    safest = judgement.safest if position.bid else None
    raises = sorted({*judgement.raises, judgement.card} - {*judgement.calls}, key=_by_face)
    print()
    print_table(
        ("move", "normal", "adjusted", ""),
        (
            (
                _move_words(move),
                percent_cell(move.normal),
                percent_cell(move.adjusted),
                "<- safest" if move == safest else "",
            )
            for move in (*judgement.calls, *raises)
        ),
        left=1,
    )
    if safest:
        print("\nThe safest move looks one step ahead; it is not optimal play.")


def _by_face(move: Move) -> tuple[int, int]:
    return move.bid.face, move.bid.quantity


COMMANDS: Commands = {ASKING: [liars], MAKING: [solve]}
