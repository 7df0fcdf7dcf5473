"""The options of `deck` that describe a deal, and a deal in words."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from oddsbook import limits
from oddsbook.errors import BadInput, require_between
from oddsbook.inputs.varying import read_variation, require_meant_as_new, varied_name
from oddsbook.language.cards import CardsWanted, DeckWant, deck_singles
from oddsbook.language.finding import CardFinder
from oddsbook.language.names import listed, quoted
from oddsbook.language.wants import is_want
from oddsbook.odds.decks.copies import Variation
from oddsbook.odds.decks.draws import draw
from oddsbook.odds.decks.games import Dealing, dealing_for_list, no_game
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
    gone: Sequence[str]
    drawn: int | None
    turn: int | None
    hand: int | None
    on_the_draw: bool
    mulligan: str | None
    mulligans: int | None
    keep: Sequence[str]
    vary: str | None
    against: str | None

    def given(self, *names: str) -> list[str]:
        """List those of these options that the user gave, as they are typed."""
        values = {name: getattr(self, name) for name in names}
        given = (name for name, value in values.items() if value or type(value) in (int, str))
        return [f"--{name.replace('_', '-')}" for name in given]


class DeckQuestion:
    """A deck list and the options, once they agree: its groups, its game and its deals."""

    def __init__(self, deck: "DeckList", options: DealOptions, others: Sequence[str]) -> None:
        """`others` are cards that a want may name even if this list has none of them."""
        self._as_listed, self._others = deck, set(others)
        groups = [text.partition("=")[0].strip("[] ") for text in options.group]
        varied = [] if options.vary is None else [varied_name(options.vary)]
        deck = deck.including(others, groups).including(varied, groups)
        self.gone = _gone(deck, _finder(deck, options.group), options.gone)
        left = {card: copies - self.gone.get(card, 0) for card, copies in deck.cards.items()}
        self.deck, self.options = replace(deck, cards=left), options
        if self.gone and options.drawn is None and not self.is_by_turn:
            self.options = options._replace(drawn=1)
        self.finder = _finder(self.deck, options.group)
        self.dealing = dealing_for_list(deck, self.finder)
        self._require_agreement()

    @property
    def is_by_turn(self) -> bool:
        return bool(self.options.given(*_OF_TURNS))

    @property
    def listed(self) -> dict[str, int]:
        """The cards of the list itself, with the copies that are left."""
        return {card: self.deck.cards[card] for card in self._as_listed.cards}

    @property
    def redraw(self) -> Fraction | None:
        """The chance that the first hand lacks what the game requires, if that is counted."""
        required, size = self.dealing.required, self.deck.size
        if not required or self.options.drawn is not None:
            return None
        hand = self.dealing.first.hand if self.options.hand is None else self.options.hand
        return draw(deck=size, successes=required.copies, drawn=min(hand, size)).exactly(0)

    def wanted_but_absent(self) -> list[str]:
        """List the cards that a want counts by name, but that this list does not have."""
        singles = deck_singles(*map(self.finder.want, self.options.want))
        named = (card for want in singles if isinstance(want, CardsWanted) for card in want.cards)
        return [card for card in dict.fromkeys(named) if card not in self._as_listed.cards]

    def variation(self, deal: Deal) -> Variation | None:
        if not self.options.vary:
            return None
        variation = read_variation(self.options.vary, self.options.against, self.finder)
        if variation.name in self.deck.cards.keys() - self._as_listed.cards.keys() - self._others:
            require_meant_as_new(variation.name, self._as_listed.finder(), deal.asked)
        return variation

    def _require_agreement(self) -> None:
        options = self.options
        if options.against is not None and not options.vary:
            raise BadInput('--against needs a --vary, such as --vary "Shock=0-4".')
        if options.vary and self.gone:
            raise BadInput("--vary is for building a deck, and --gone for a game under way.")
        if len(options.want) > limits.WANTS:
            raise BadInput(f"There are {len(options.want):,} wants; the limit is {limits.WANTS}.")
        given = options.given("mulligans", "keep")
        if given and options.mulligan is None and self.dealing.name is None:
            raise BadInput(f"{given[0]} needs --mulligan, with free, london or swap, or a --game.")
        given = options.given("any", "mulligan", "mulligans", "keep", "vary")
        if options.group and not (self.dealing.required or self.gone):
            given.append("--group")
        if given and not options.want:
            card = quoted(varied_name(options.vary)) if options.vary else "Shock"
            raise BadInput(f"{given[0]} needs a --want, such as --want {card}.")
        given = options.given(*_OF_TURNS)
        if given and self.gone:
            raise BadInput(f"{given[0]} is for a new game. With --gone, say how many are --drawn.")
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


def _finder(deck: "DeckList", groups: Sequence[str]) -> CardFinder:
    finder = deck.finder()
    for text in groups:
        name, sign, cards = text.partition("=")
        if not sign:
            raise BadInput(f'--group is "{text[:80]}"; write it like "Land=Mountain|Forest".')
        finder.define(name, finder.split(cards.strip()))
    return finder


def _gone(deck: "DeckList", finder: CardFinder, texts: Sequence[str]) -> dict[str, int]:
    """Count the cards that have left the deck. Commas part several, unless a name has one."""
    gone: Counter[str] = Counter()
    for text in texts:
        for part in [text] if is_want(text, finder.knows) else re.split("[,;]", text):
            want = finder.counted(part)
            least, most = want.amount.least, want.amount.most
            if len(want.cards) > 1 or not least or most not in (None, least):
                raise BadInput(
                    f'--gone is {quoted(part)}; give one card and its copies: "2 Island".'
                )
            gone[want.cards[0]] += least
    for card, copies in gone.items():
        if copies > deck.cards[card]:
            raise BadInput(
                f"--gone has {copies} of {quoted(card)}, but the deck has {deck.cards[card]}."
            )
    if gone.total() == deck.size:
        raise BadInput("--gone has every card of the deck, which leaves none to draw.")
    return dict(gone)


def want_as_json(want: DeckWant) -> dict[str, object]:
    if not isinstance(want, CardsWanted):
        return {"kind": want.kind, "reading": cards_wanted(want)}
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


def assumed_deal(dealing: Dealing, hand: int | None) -> str:
    """Say how a list that shows no game is dealt, and how to name one."""
    cards = dealing.first.hand if hand is None else hand
    return f"It shows no game, so it is dealt {cards} cards, then one a turn; see --game."


def assumed(deal: Deal) -> str:
    keep = listed([*map(cards_wanted, deal.keep)])
    rule = mulligan_rule(deal.mulligan, deal.mulligans, keep, deal.dealing.free_mulligans)
    parts = [f"a hand of {deal.hand}", deal.seat.words, turns_dealt(deal.seat), f"and {rule}"]
    return f"Assuming {', '.join(filter(None, parts))}."
