"""The cards on Liar's Dice. Each is cut to the rows that a player needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from oddsbook.cards.illustration import Piece, Scene, matching_dice
from oddsbook.cards.plan import COLUMNS, ROWS, WILD_DIE, CardPlan, chance_in, narrowed
from oddsbook.games.liars import lessons, views
from oddsbook.games.liars.tables import BIDS, UNKNOWN
from oddsbook.games.liars.views import play as play_views
from oddsbook.games.liars.words import bid_words
from oddsbook.odds.liars.rules import RULES, STAR, Rules
from oddsbook.tables.store import Store
from oddsbook.views.percent import percent_text
from oddsbook.views.view import View
from oddsbook.views.words import measure_words


def cards(store: Store) -> Iterator[CardPlan]:
    grid = store.grid(BIDS)
    rules = RULES[grid.house_rules]
    yield replace(_whole_game(store, rules), use="The whole game", on_cheat_sheet=True)
    yield _endgame(store)
    yield _whole_game(store, RULES["palifico"])
    unknown = store.grid(UNKNOWN).unknown_dice[1 : play_views.MOST_UNKNOWN + 1]
    for wild in (True, False):
        for at in range(0, len(unknown), ROWS):
            yield _needed(store, wild, unknown[at : at + ROWS], "at_least")
    for wild in (True, False) if grid.plays_spot_on else ():
        yield replace(_needed(store, wild, unknown[:ROWS], "exactly"), on_cheat_sheet=wild)
    view = views.perudo_ones(range(1, 13))
    yield CardPlan(
        "liars-perudo-ones",
        replace(view, title="How do I bid ones?"),
        "Perudo: ones and palifico",
        WILD_DIE,
        _changing_ones,
        remark="Palifico: nothing is wild, and the face cannot change. It has a card of its own.",
    )
    for name in play_views.RULE_NAMES:
        if name != rules.name:
            yield replace(_whole_game(store, RULES[name]), use="Perudo" if name == "perudo" else "")


def _whole_game(store: Store, rules: Rules) -> CardPlan:
    """Plan the card for one rule set: what to do after their bid, and on the back how to open."""
    id, subject = play_views.whole_game_card(store, rules), play_views.RULE_SUBJECTS[rules.name]
    emblem = ("d6-star", None) if rules.ones == STAR else WILD_DIE if rules.ones_wild else ("d6", 5)
    reverse = CardPlan(
        f"{id}-opening",
        replace(play_views.how_to_open(store, rules), title="How do I open?"),
        subject,
        emblem,
        lesson=lessons.when_you_open(rules),
        across=2,
    )
    return CardPlan(
        id,
        replace(play_views.when_to_call(store, rules), title="Call, or raise?"),
        subject,
        emblem,
        lesson=lessons.when_they_bid(rules),
        across=3,
        reverse=reverse,
        on_cheat_sheet=False,
    )


def _endgame(store: Store) -> CardPlan:
    def side(view: View, title: str, opens: bool) -> CardPlan:
        least, most = play_views.card_guarantee(store, opens=opens)
        return CardPlan(
            "liars-endgame" if opens else "liars-endgame-reply",
            replace(view, title=title),
            "Common rules, one die each",
            ("players", 2),
            remark=f"This wins at least {percent_text(least)} of rounds ({least}), whatever they "
            f"do. Perfect play is sure of {percent_text(most)} at most. Ones wild, no spot on.",
        )

    reply = side(play_views.endgame_reply(), "They opened. Now?", opens=False)
    opening = side(play_views.endgame_opening(), "How do I open?", opens=True)
    return replace(opening, reverse=reply, use="One die each")


def _needed(store: Store, wild: bool, unknown: Sequence[int], measure: str) -> CardPlan:
    is_first, is_spot_on = unknown[0] == 1, measure == "exactly"
    view = views.needed(store, wild=wild, unknown=unknown, measure=measure)
    view = replace(
        narrowed(view, 2 * COLUMNS) if is_first else _most_in_doubt(view),
        title="Is it spot on?" if is_spot_on else "Is the bid true?",
        caption=f"% chance that the unknown dice hold {measure_words(measure)} this many of a "
        "named face.",
        column_title="Bid minus yours",
    )
    subject = "Ones wild" if wild else "No wilds or palifico"
    return CardPlan(
        view.card,
        view,
        subject if is_first else f"{subject}, {unknown[0]}+ dice",
        WILD_DIE if wild else ("d6", 5),
        partial(_matches, wild),
        on_cheat_sheet=is_first,
        use="The odds of a bid" if is_first and wild and not is_spot_on else "",
    )


def _most_in_doubt(view: View) -> View:
    """The run of columns in which the outcome is least certain."""
    doubt = [
        sum(chance * (1 - chance) for chance in map(chance_in, column))
        for column in zip(*view.cells, strict=True)
    ]
    columns = range(len(doubt))
    first = max(columns, key=lambda at: sum(doubt[at : at + COLUMNS]))
    return view.part(range(len(view.rows)), columns[first : first + COLUMNS])


def _matches(wild: bool, row: int, matches: int) -> Scene:
    pieces, words = matching_dice(matches, 6, wild, face=3)
    return pieces, f"For a bid on 3s, {words}"


def _changing_ones(quantity: int, to_ones: bool) -> Scene:
    lowest = views.lowest_change(quantity, to_ones)
    ones: list[Piece] = [("d6", 1, "wild")] * (lowest if to_ones else quantity)
    before, after = (4, 1) if to_ones else (1, 4)
    return ones, f"{bid_words(lowest, after)} may follow {bid_words(quantity, before)}."
