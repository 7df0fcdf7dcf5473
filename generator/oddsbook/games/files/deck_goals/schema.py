"""Read [deck] and its [goals]: the list, how it is dealt, and what is wanted of it."""

from typing import Annotated, Any

from pydantic import PlainValidator, model_validator

from oddsbook import limits
from oddsbook.decklists import DeckList, read_deck
from oddsbook.errors import BadInput, chosen, require_between
from oddsbook.games.files.common.goals import GoalLine, NamedGoal, read_goals, read_wants
from oddsbook.games.files.deck_goals.lists import list_named
from oddsbook.games.files.schema import FixedSection, Frozen, texts_in
from oddsbook.inputs.axes import Axis, span, whole_number, whole_numbers
from oddsbook.inputs.folders import printable_name
from oddsbook.inputs.tomlfiles import Settings, TomlFile, printable_line
from oddsbook.inputs.varying import read_variation, require_meant_as_new, varied_name
from oddsbook.language.card_games import game_named
from oddsbook.language.cards import DeckWant
from oddsbook.language.finding import CardFinder
from oddsbook.language.names import quoted
from oddsbook.odds.decks.copies import Variation
from oddsbook.odds.decks.games import Dealing, dealing_for_list, no_game
from oddsbook.odds.decks.mulligans import MULLIGANS
from oddsbook.odds.decks.turns import Deal
from oddsbook.project import Project
from oddsbook.views.deals import cards_wanted


def _mulligan_named(value: object) -> str | None:
    (name,) = chosen([value], "is", dict.fromkeys(("none", *MULLIGANS), ()))
    return None if name == "none" else name


_Members = Annotated[tuple[str, ...], PlainValidator(lambda cards: texts_in(cards, '["Mountain"]'))]


class DeckSection(FixedSection):
    list: Annotated[str, printable_line(limits.NAME_LENGTH)]
    game: Annotated[str | None, PlainValidator(lambda name: game_named(name, "is"))] = None
    hand: Annotated[int | None, whole_number(0, limits.GRID_DECK)] = None
    turns: Annotated[Axis, whole_numbers(1, limits.GAME_TURNS)] = span(1, 5)
    groups: dict[str, _Members] = {}  # noqa: RUF012
    mulligan: Annotated[str | None, PlainValidator(_mulligan_named)] = None
    mulligans: Annotated[int, whole_number(0, limits.MULLIGANS)] = 1
    keep: GoalLine | None = None
    vary: Annotated[str, printable_line(limits.NAME_LENGTH)] | None = None
    against: Annotated[str, printable_line(limits.NAME_LENGTH)] | None = None


class Sections(Settings):
    deck: DeckSection | None = None
    goals: dict[str, GoalLine] = {}  # noqa: RUF012


class DeckGoal(NamedGoal[DeckWant]):
    pass


class DeckRules(Frozen):
    cards: dict[str, int]
    hand: int
    turns: Axis
    mulligan: str | None
    mulligans: int
    keep: DeckGoal | None
    goals: tuple[DeckGoal, ...]
    dealing: Dealing
    # Without `keep`: whether a hand is kept by the best play, or else only if it meets the goal.
    keeps_best: bool
    vary: Variation | None = None

    @property
    def labelled(self) -> list[str]:
        return ["turns"]

    @model_validator(mode="before")
    @classmethod
    def _from_release_1_1(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """Fill in what tables of release 1.1 lack. They were dealt by no game's rules."""
        return {"dealing": no_game(stored["hand"]), "keeps_best": False, **stored}

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    @property
    def varied_goals(self) -> list[DeckGoal]:
        """The goals whose chance can change with the copies that vary."""
        if not self.vary:
            return []
        return [g for g in self.goals if self.vary.bears_on(self.deal(g.name, on_the_draw=False))]

    def deal(self, goal_name: str, *, on_the_draw: bool) -> Deal:
        goal = next(each for each in self.goals if each.name == goal_name)
        return Deal(
            deck=self.cards,
            wants=goal.wants,
            any=goal.any,
            game=self.dealing,
            on_the_draw=on_the_draw,
            mulligan=self.mulligan,
            mulligans=self.mulligans if self.mulligan else None,
            keep=self.keep.wants if self.keep else (),
        )


def read(file: TomlFile, written: Sections, project: Project) -> DeckRules | None:
    if not (written.deck and written.goals):
        return None
    deck = written.deck
    with file.at("deck", "list"):
        path = list_named(deck.list, file.path, project.data("decks"))
        cards = read_deck(path, project.encoding, deck.game)
    file.notes += [f"Deck list {printable_name(path.stem)}: {note}" for note in cards.notes]
    as_listed = cards
    with file.at("deck", "vary"):
        cards = cards.including([varied_name(deck.vary)] if deck.vary else [], deck.groups)
    finder = cards.finder()
    for group, members in deck.groups.items():
        with file.at("deck", "groups", group):
            finder.define(group, [name for each in members for name in finder.split(each)])
    dealing = dealing_for_list(cards, finder)
    if deck.hand is not None:
        dealing = dealing.with_hand(deck.hand)
    elif not dealing.name:
        dealing = dealing.with_hand(min(dealing.first.hand, cards.size - 1))
    mulligan = _mulligan(file, deck, dealing)
    with file.at("deck", "keep"):
        if deck.keep and deck.keep.any:
            raise BadInput("A hand is kept if it meets every want here, so give a list, not any.")
        keep = deck.keep and DeckGoal(
            name="keep", **read_wants(deck.keep, finder.want, cards_wanted)
        )
    goals = read_goals(file, written.goals, finder.want, cards_wanted)
    game = DeckRules(
        cards=dict(cards.cards),
        hand=dealing.first.hand,
        dealing=dealing,
        keeps_best=True,
        turns=deck.turns,
        mulligan=mulligan,
        mulligans=deck.mulligans,
        keep=keep,
        goals=tuple(DeckGoal(**each) for each in goals),
        vary=_variation(file, deck, finder),
    )
    _require_playable(file, game)
    with file.at("deck", "vary"):
        _require_variable(game, as_listed)
    return game


def _variation(file: TomlFile, deck: DeckSection, finder: CardFinder) -> Variation | None:
    if deck.against:
        with file.at("deck", "against"):
            finder.cards_named(deck.against)
            if not deck.vary:
                raise BadInput('It needs a card to vary, such as vary = "Shock=0-4".')
    with file.at("deck", "vary"):
        return read_variation(deck.vary, deck.against, finder) if deck.vary else None


def _require_variable(game: DeckRules, as_listed: DeckList) -> None:
    if not game.vary:
        return
    if game.vary.name in game.cards.keys() - as_listed.cards.keys():
        wants = (want for goal in game.goals for want in goal.wants)
        require_meant_as_new(game.vary.name, as_listed.finder(), wants)
    if not game.varied_goals:
        raise BadInput(f"No goal names {quoted(game.vary.name)}, so its copies change nothing.")
    for goal in game.varied_goals:
        try:
            game.vary.deals(game.deal(goal.name, on_the_draw=False))
        except BadInput as error:
            raise BadInput(f"For the goal {quoted(goal.name)}: {error}") from None


def _mulligan(file: TomlFile, deck: DeckSection, dealing: Dealing) -> str | None:
    """Return the file's kind of mulligan. `mulligans` or `keep` alone asks for the game's own."""
    given = sorted({"mulligans", "keep"} & deck.model_fields_set)
    if deck.mulligan or not given:
        return deck.mulligan
    if "mulligan" in deck.model_fields_set or not dealing.mulligan:
        place = file.place("deck", given[0])
        raise BadInput(f'{place} needs a mulligan, such as mulligan = "london".')
    with file.at("deck", "mulligans"):
        require_between("It", deck.mulligans, 0, dealing.most_mulligans, f"in {dealing.title}")
    return dealing.mulligan


def _require_playable(file: TomlFile, game: DeckRules) -> None:
    for on_the_draw in (True, False):
        with file.at("deck", "hand"):
            deal = Deal(
                deck=game.cards,
                wants=game.goals[0].wants,
                game=game.dealing,
                on_the_draw=on_the_draw,
                mulligan=game.mulligan,
            )
        with file.at("deck", "turns"):
            deal.turns(game.turns[-1])
        with file.at("deck", "mulligans"):
            game.deal(game.goals[0].name, on_the_draw=on_the_draw)
