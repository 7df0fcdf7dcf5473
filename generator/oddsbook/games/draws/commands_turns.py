"""The options of `deck` that describe a deal, and a deal in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from oddsbook import limits
from oddsbook.errors import BadInput, require_between
from oddsbook.finding import CardsWanted
from oddsbook.names import listed
from oddsbook.odds.draws_turns import Deal, turns_up_to, usual_hand
from oddsbook.views.deals import cards_wanted, mulligan_rule
from oddsbook.views.words import counted

if TYPE_CHECKING:
    from oddsbook.decklists import DeckList


class DealOptions(NamedTuple):
    want: Sequence[str]
    any: bool
    group: Sequence[str]
    drawn: int | None
    turn: int | None
    hand: int | None
    on_the_draw: bool
    mulligan: str | None
    mulligans: int | None
    keep: Sequence[str]

    @property
    def is_by_turn(self) -> bool:
        return bool(self._given("turn", "hand", "on_the_draw", "mulligan"))

    def require_agreement(self) -> None:
        for option in self._given("mulligans", "keep") * (self.mulligan is None):
            raise BadInput(f"{option} needs --mulligan, with free, london or swap.")
        for option in self._given("any", "group", "mulligan") * (not self.want):
            raise BadInput(f"{option} needs a --want, such as --want Shock.")
        for option in self._given("turn", "hand", "on_the_draw", "mulligan") * (
            self.drawn is not None
        ):
            raise BadInput(
                f"--drawn is for one draw, and {option} for turns. Use --hand in place of --drawn."
            )

    def deal(self, deck: "DeckList") -> Deal:
        if len(self.want) > limits.WANTS:
            raise BadInput(f"There are {len(self.want):,} wants; the limit is {limits.WANTS}.")
        finder = deck.finder()
        for text in self.group:
            name, sign, cards = text.partition("=")
            if not sign:
                raise BadInput(f'--group is "{text[:80]}"; write it like "Land=Mountain|Forest".')
            finder.define(name, finder.split(cards.strip()))
        return Deal(
            deck=deck.cards,
            wants=map(finder.want, self.want),
            any=self.any,
            hand=self._hand(deck),
            on_the_draw=self.on_the_draw,
            mulligan=self.mulligan and self.mulligan.strip().lower(),
            mulligans=1 if self.mulligans is None else self.mulligans,
            keep=map(finder.want, self.keep),
        )

    def cards_by_turn(self, deck: "DeckList") -> dict[int, int]:
        if not self.is_by_turn:
            return {}
        why, extra = f"the deck has {counted(deck.size, 'card')}", self.on_the_draw - 1
        hand = require_between("--hand", self._hand(deck), 0, deck.size - 1 - extra, why)
        last = 1 if self.turn is None else self.turn
        turns = turns_up_to("--turn", last, deck=deck.size, hand=hand, on_the_draw=self.on_the_draw)
        return {turn: hand + turn + extra for turn in turns}

    def _hand(self, deck: "DeckList") -> int:
        sizes = (self.drawn, self.hand, usual_hand(deck.size))
        return next(each for each in sizes if each is not None)

    def _given(self, *names: str) -> list[str]:
        values = {name: getattr(self, name) for name in names}
        given = (name for name, value in values.items() if value or type(value) in (int, str))
        return [f"--{name.replace('_', '-')}" for name in given]


def want_as_json(want: CardsWanted) -> dict[str, object]:
    least, most = want.bounds[0], want.amount.most
    return {"at_least": least, "at_most": most, "cards": want.cards, "copies": want.copies}


def assumed(deal: Deal) -> str:
    first = "on the draw" if deal.on_the_draw else "on the play"
    keep = listed([*map(cards_wanted, deal.keep)])
    rule = mulligan_rule(deal.mulligan, deal.mulligans, keep)
    return f"Assuming a hand of {deal.hand}, {first}, a card a turn, and {rule}."
