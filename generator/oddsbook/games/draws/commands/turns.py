"""The options of `deck` that describe a deal, and a deal in words."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from oddsbook import limits
from oddsbook.errors import BadInput, require_between
from oddsbook.language.finding import CardsWanted
from oddsbook.language.names import listed
from oddsbook.odds.decks.games import Dealing, dealing_for_list, game_named, no_game
from oddsbook.odds.decks.turns import Deal, Wants
from oddsbook.views.deals import cards_wanted, mulligan_rule, redraw_rule, turns_dealt
from oddsbook.views.words import counted

if TYPE_CHECKING:
    from oddsbook.decklists import DeckList

_OF_TURNS = ("turn", "hand", "on_the_draw", "mulligan", "mulligans", "keep")


class DealOptions(NamedTuple):
    want: Sequence[str]
    any: bool
    group: Sequence[str]
    game: str | None
    drawn: int | None
    turn: int | None
    hand: int | None
    on_the_draw: bool
    mulligan: str | None
    mulligans: int | None
    keep: Sequence[str]

    def given(self, *names: str) -> list[str]:
        """Those of these options that the user gave, as they are typed."""
        values = {name: getattr(self, name) for name in names}
        given = (name for name, value in values.items() if value or type(value) in (int, str))
        return [f"--{name.replace('_', '-')}" for name in given]


class DeckQuestion:
    """A deck list and the options, once they agree: its groups, its game and its deals."""

    def __init__(self, deck: "DeckList", options: DealOptions) -> None:
        self.deck, self.options = deck, options
        self.finder = deck.finder()
        for text in options.group:
            name, sign, cards = text.partition("=")
            if not sign:
                raise BadInput(f'--group is "{text[:80]}"; write it like "Land=Mountain|Forest".')
            self.finder.define(name, self.finder.split(cards.strip()))
        game = None if options.game is None else game_named(options.game, "--game is")
        self.dealing = dealing_for_list(deck, self.finder, game)
        self._require_agreement()

    @property
    def is_by_turn(self) -> bool:
        return bool(self.options.given(*_OF_TURNS))

    def _require_agreement(self) -> None:
        options = self.options
        if len(options.want) > limits.WANTS:
            raise BadInput(f"There are {len(options.want):,} wants; the limit is {limits.WANTS}.")
        given = options.given("mulligans", "keep")
        if given and options.mulligan is None and self.dealing.name is None:
            raise BadInput(f"{given[0]} needs --mulligan, with free, london or swap, or a --game.")
        given = options.given("any", "mulligan", "mulligans", "keep")
        if options.group and not self.dealing.required:
            given.append("--group")
        if given and not options.want:
            raise BadInput(f"{given[0]} needs a --want, such as --want Shock.")
        given = options.given(*_OF_TURNS)
        if given and options.drawn is not None:
            raise BadInput(
                f"--drawn is for one draw, and {given[0]} for turns. Use --hand in its place."
            )
        if options.drawn is not None:
            why = f"the deck has {counted(self.deck.size, 'card')}"
            require_between("--drawn", options.drawn, 0, self.deck.size, why)

    def deal(self, wants: Wants) -> Deal:
        """The deal that the options describe. Without turns, it ends with the first cards."""
        options, dealing = self.options, self.dealing
        if options.drawn is not None:
            dealing = no_game(options.drawn)
        elif not self.is_by_turn:
            dealing = replace(dealing, first=replace(dealing.first, draws=False))
        return Deal(
            deck=self.deck.cards,
            wants=wants,
            any=options.any,
            game=dealing,
            hand=options.hand,
            on_the_draw=options.on_the_draw,
            mulligan=options.mulligan and options.mulligan.strip().lower(),
            mulligans=options.mulligans,
            keep=map(self.finder.want, options.keep),
        )

    def chances(self, deal: Deal) -> dict[int, Fraction]:
        return deal.chances(1 if self.options.turn is None else self.options.turn)


def want_as_json(want: CardsWanted) -> dict[str, object]:
    least, most = want.bounds[0], want.amount.most
    return {"at_least": least, "at_most": most, "cards": want.cards, "copies": want.copies}


def keep_rule(deal: Deal) -> str | None:
    """How hands are kept, for JSON: by the best play, or by the wants of --keep."""
    if not deal.mulligans:
        return None
    return "keep" if deal.keep else "best"


def game_in_words(dealing: Dealing) -> str:
    redraw = redraw_rule(dealing, f'To count that, add --group "{dealing.redraw_until}=NAME|NAME".')
    return f"Dealt as {dealing.title} (--game {dealing.name}). {redraw}".strip()


def assumed(deal: Deal) -> str:
    keep = listed([*map(cards_wanted, deal.keep)])
    rule = mulligan_rule(deal.mulligan, deal.mulligans, keep, deal.dealing.free_mulligans)
    parts = [f"a hand of {deal.hand}", deal.seat.words, turns_dealt(deal.seat), f"and {rule}"]
    return f"Assuming {', '.join(filter(None, parts))}."
