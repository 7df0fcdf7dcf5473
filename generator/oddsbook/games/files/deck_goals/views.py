"""The goals of a deck, down the side of each table."""

from dataclasses import replace

from oddsbook.games.files.common.goal_views import goal_labels, goals_title, precise
from oddsbook.games.files.deck_goals.schema import DeckRules
from oddsbook.games.files.stored import Held
from oddsbook.language.names import listed
from oddsbook.tables.store import Store
from oddsbook.views.deals import copies_traded, gains, mulligan_rule, redraw_rule, turns_dealt
from oddsbook.views.percent import points_text
from oddsbook.views.view import View, cells_of, labels
from oddsbook.views.words import counted


def tables(store: Store, held: Held[DeckRules]) -> list[View]:
    """Show the chances going first, and going second too if the game deals that differently."""
    dealing = held.rules.dealing
    seats = [False] if dealing.first == dealing.second else [False, True]
    return [precise(_by_turn(store, held, on_the_draw)) for on_the_draw in seats]


def _by_turn(store: Store, held: Held[DeckRules], on_the_draw: bool) -> View:
    name, game = held.name, held.rules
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
        row_title=goals_title(held),
        column_title=held.blurb.label("turns", "By turn"),
        **cells_of(goal_labels(name, game.goals), columns, lambda row, turn: chances[row[1], turn]),
        reading=f"{title}, the chance of {{row}} by {{column}} is {{value}}.",
        table="deck_goals",
        assumptions=(dealt, redraw) if redraw else (dealt,),
        card=held.card,
    )


def by_copies(store: Store, held: Held[DeckRules]) -> list[View]:
    """Show each goal by the copies that vary, and then what each further copy adds.

    Both are for the file's last turn, going first. A file that varies nothing has neither.
    """
    game, vary = held.rules, held.rules.vary
    if not vary:
        return []
    turn, seat = game.turns[-1], game.dealing.first.words
    where = {"game": held.name, "turn": turn, "on_the_draw": False}
    chances = store.chances("deck_copies", "probability", ["goal", "copies"], **where)
    goals, when = goal_labels(held.name, game.varied_goals), f"by turn {turn} {seat}".strip()
    adds = {g.key: gains({n: chances[g.key[1], n] for n in vary.counts}) for g in goals}
    columns = labels(vary.counts, lambda copies: counted(copies, "copy", "copies"))
    copies_of = f"by copies of {vary.name}. The list has {vary.copies_in(game.cards)}."
    view = View(
        title=f"How many {vary.name}?",
        caption=f"% chance of each goal {when}, {copies_of}",
        row_title=goals_title(held),
        column_title="Copies",
        **cells_of(goals, columns, lambda row, copies: chances[row[1], copies]),
        reading=f"With {{column}}, the chance of {{row}} {when} is {{value}}.",
        table="deck_copies",
        assumptions=(copies_traded(vary, game.size),),
        card=f"{held.card}--copies",
    )
    added = replace(
        view,
        title="What each copy adds",
        caption=f"Percentage points that each goal gains {when}, on going up to so many copies.",
        **cells_of(goals, columns[1:], lambda row, copies: points_text(adds[row][copies])),
        reading="Going up to {column} changes the chance of {row} by {value} points.",
    )
    return [precise(view), added] if columns[1:] else [precise(view)]


def deal_words(game: DeckRules) -> str:
    """Say the game, the size of the deck, its mulligans, and which hands are kept."""
    keep = game.keep.meaning if game.keep else "" if game.keeps_best else "the goal"
    dealing = game.dealing
    rule = mulligan_rule(game.mulligan, game.mulligans, keep, dealing.free_mulligans)
    hands = listed(sorted({dealing.first.hand, dealing.second.hand}), "or")
    deal = f"hand of {hands} from {counted(game.size, 'card')}, and {rule}."
    return f"{dealing.title}: a {deal}" if dealing.name else f"A {deal}"
