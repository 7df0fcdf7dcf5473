"""A game file's goals, down the side of each table."""

from collections.abc import Sequence
from dataclasses import replace

from oddsbook.games.goals.files.rules import DeckGame, DiceGame, PointsRules
from oddsbook.language.names import listed
from oddsbook.tables.store import Store
from oddsbook.views.deals import mulligan_rule, redraw_rule, turns_dealt
from oddsbook.views.view import Label, View, cells_of, labels
from oddsbook.views.words import counted, dice_count, slug

BEST_KEEPS = "Between rolls you keep the dice that are best for that goal, and may stop."
_MOST_PRECISE_COLUMNS = 4


def card_id(name: str) -> str:
    return f"game-{slug(name)}"


def roll_count(rolls: int) -> str:
    return counted(rolls, "roll")


def _goals(name: str, game: DiceGame | DeckGame) -> list[Label]:
    return [Label(goal.name, f"“{goal.name}”", (name, goal.name)) for goal in game.goals]


def _assumptions(rolls: int) -> tuple[str, ...]:
    fair = "The dice are fair."
    return (fair, BEST_KEEPS) if rolls > 1 else (fair,)


def by_dice(store: Store, name: str, game: DiceGame, rolls: int) -> View:
    chances = store.chances("dice_goals", "probability", ["goal", "dice"], game=name, rolls=rolls)
    columns = labels(game.dice, dice_count)
    return View(
        title=f"In {roll_count(rolls)}",
        caption=f"% chance of each goal, in {roll_count(rolls)}.",
        row_title="Goal",
        column_title="Dice",
        **cells_of(_goals(name, game), columns, lambda row, dice: chances[row[1], dice]),
        reading=f"With {{column}} and {roll_count(rolls)}, the chance of {{row}} is {{value}}.",
        table="dice_goals",
        assumptions=_assumptions(rolls),
        card=card_id(name),
    )


def by_rolls(store: Store, name: str, game: DiceGame, dice: int) -> View:
    chances = store.chances("dice_goals", "probability", ["goal", "rolls"], game=name, dice=dice)
    columns = labels(game.rolls, roll_count)
    return View(
        title=f"With {dice_count(dice)}",
        caption=f"% chance of each goal, with {dice_count(dice)}.",
        row_title="Goal",
        column_title="Rolls",
        **cells_of(_goals(name, game), columns, lambda row, rolls: chances[row[1], rolls]),
        reading=f"With {dice_count(dice)} and {{column}}, the chance of {{row}} is {{value}}.",
        table="dice_goals",
        assumptions=_assumptions(game.rolls[-1]),
        card=card_id(name),
    )


def by_turn(store: Store, name: str, game: DeckGame, on_the_draw: bool) -> View:
    where = {"game": name, "on_the_draw": on_the_draw}
    chances = store.chances("deck_goals", "probability", ["goal", "turn"], **where)
    columns, seat = labels(game.turns, "turn {}".format), game.dealing.seat(on_the_draw)
    title = seat.words[:1].upper() + seat.words[1:] or "In any seat"
    dealt = f"{title}, you have a hand of {seat.hand}, and {turns_dealt(seat)}."
    redraw = redraw_rule(
        game.dealing, f"To count that, define a group {game.dealing.redraw_until}."
    )
    return View(
        title=title,
        caption=f"% chance of each goal, {seat.words or 'in any seat'}.",
        row_title="Goal",
        column_title="By turn",
        **cells_of(_goals(name, game), columns, lambda row, turn: chances[row[1], turn]),
        reading=f"{title}, the chance of {{row}} by {{column}} is {{value}}.",
        table="deck_goals",
        assumptions=(dealt, redraw) if redraw else (dealt,),
        card=card_id(name),
    )


def tables(store: Store, name: str, game: DiceGame | DeckGame) -> list[View]:
    """Every value of a game, in as few tables as can be. The usual case comes first."""
    if isinstance(game, DeckGame):
        seats = [False] if game.dealing.first == game.dealing.second else [False, True]
        views = [by_turn(store, name, game, on_the_draw) for on_the_draw in seats]
    elif len(game.dice) > len(game.rolls):
        views = [by_dice(store, name, game, rolls) for rolls in reversed(game.rolls)]
    else:
        views = [by_rolls(store, name, game, dice) for dice in reversed(game.dice)]
    return list(map(precise, views))


def precise(view: View) -> View:
    return replace(view, decimals=int(len(view.columns) <= _MOST_PRECISE_COLUMNS))


def stacked(views: Sequence[View], words: Sequence[str]) -> View:
    """Views with the same goals and columns, as one. `words` tell their rows apart."""
    lines = [
        (
            Label(f"{row.text}, {which}", f"{row.words} with {which}", (*row.key, which)),
            view.cells[at],
        )
        for at, row in enumerate(views[0].rows)
        for view, which in zip(views, words, strict=True)
    ]
    return replace(
        views[0],
        caption="% chance of each goal.",
        rows=tuple(label for label, _ in lines),
        cells=tuple(cells for _, cells in lines),
        reading="The chance of {row} and {column} is {value}.",
        assumptions=views[-1].assumptions,
    )


def wild_words(game: DiceGame | PointsRules) -> str:
    return f"Wild: {listed(game.wild)}." if game.wild else ""


def deal_words(game: DeckGame) -> str:
    """The game, the deck and its mulligans, with the rule by which a hand is kept."""
    keep = game.keep.meaning if game.keep else "" if game.keeps_best else "the goal"
    dealing = game.dealing
    rule = mulligan_rule(game.mulligan, game.mulligans, keep, dealing.free_mulligans)
    hands = listed(sorted({dealing.first.hand, dealing.second.hand}), "or")
    deal = f"hand of {hands} from {counted(game.size, 'card')}, and {rule}."
    return f"{dealing.title}: a {deal}" if dealing.name else f"A {deal}"
