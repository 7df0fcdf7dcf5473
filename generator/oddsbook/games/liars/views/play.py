"""Views of how to play: the whole-game rule, and the endgames."""

from dataclasses import asdict
from fractions import Fraction
from itertools import groupby

from oddsbook.games.liars.lessons import EXAMPLE_UNSEEN
from oddsbook.games.liars.tables import BIDS, UNKNOWN
from oddsbook.games.liars.words import bid_words
from oddsbook.odds.liars import by_heart
from oddsbook.odds.liars.endgames import Seat, guarantee
from oddsbook.odds.liars.rules import FACES, Bid, Rules
from oddsbook.tables.store import Store
from oddsbook.views.percent import percent_text
from oddsbook.views.view import Label, View, cells_of, labels
from oddsbook.views.words import dice_count

MOST_UNKNOWN = 45
RULE_NAMES = {"common": "Common", "perudo": "Perudo", "no-wilds": "No wilds", "bluff": "Bluff"}
# What each side of a whole-game card says that it is for.
RULE_SUBJECTS = {
    "common": "Common rules, 1s wild",
    "perudo": "Perudo rules, 1s wild",
    "palifico": "A palifico round",
    "no-wilds": "No-wilds rules",
    "bluff": "Bluff rules, stars wild",
}


def whole_game_card(store: Store, rules: Rules) -> str:
    """Return the ID of the whole-game card for these rules."""
    if rules.name == store.grid(BIDS).house_rules:
        return "liars-whole-game"
    return f"liars-whole-game-{'plain' if rules.name == 'no-wilds' else rules.name}"


def when_to_call(store: Store, rules: Rules) -> View:
    """Show the Gap, the need from which to call, by the number of unseen dice."""
    gap = Label(
        "Gap",
        "call a bid whose Need is at least",
        lambda unseen: str(by_heart.margins(unseen, rules.ones_wild).call),
    )
    return _by_unseen(store, rules, "They bid", "Call liar if their Need is this or more.", gap)


def how_to_open(store: Store, rules: Rules) -> View:
    """Show what to add to one's own matches for the first bid, by the number of unseen dice."""
    spare = Label(
        "Open",
        "open with your matches",
        lambda unseen: f"+{by_heart.margins(unseen, rules.ones_wild).bid}",
    )
    return _by_unseen(store, rules, "You open", "Bid your matches plus this.", spare)


def _by_unseen(store: Store, rules: Rules, title: str, caption: str, column: Label) -> View:
    """The column's key gives its figure. Counts of unseen dice with the same figure share a row."""
    unknown = store.grid(UNKNOWN).unknown_dice[1 : MOST_UNKNOWN + 1]
    rows = []
    for _, (first, *others) in groupby(unknown, column.key):
        text = f"{first}–{others[-1]}" if others else str(first)
        rows.append(Label(text, f"{text} dice" if others else dice_count(first), first))
    return View(
        title=title if rules.ones_wild else f"{title}, with no wilds",
        caption=caption,
        row_title="Unseen",
        column_title="",
        rows=tuple(rows),
        columns=(column._replace(key=column.text),),
        cells=tuple((column.key(row.key),) for row in rows),
        reading="With {row} unseen, {column} {value}.",
        table=None,
        example_row=max(row.key for row in rows if row.key <= EXAMPLE_UNSEEN),
        assumptions=(
            f"An opening is at least {percent_text(by_heart.OPEN_AT, 0)} likely. Gap is the "
            f"least Need that is under {percent_text(by_heart.CALL_BELOW)} likely.",
        ),
        card=whole_game_card(store, rules),
    )


def endgame_opening() -> View:
    def move(die: int, spare: int) -> str:
        faces = [bid for bid, ways in by_heart.endgame_opening(die).items() for _ in range(ways)]
        return _words(faces[spare - 1])

    return View(
        title="You open",
        caption="Roll a spare die in secret, whatever you hold. Bid as below, and call any raise.",
        row_title="Your die",
        column_title="The spare die",
        **cells_of(
            labels(FACES), (Label("1 to 4", "1 to 4", 1), Label("5 or 6", "5 or 6", 5)), move
        ),
        reading="If you hold a {row} and the spare die shows {column}, bid {value}.",
        table=None,
        card="liars-endgame",
    )


def endgame_reply() -> View:
    """Show in words how `by_heart.endgame_reply` answers each bid."""
    moves = {
        "Their face, or a 1": "two of their face",
        "A higher 5 or 6": "one of your face",
        "Anything else": "call liar",
    }
    return View(
        title="They open",
        caption="If they bid one of a face, take the first line that fits. Treat one 1 as one 2. "
        "Call any bid of two.",
        row_title="You hold",
        column_title="",
        **cells_of(labels(moves, str.lower), labels(["Your move"]), lambda case, _: moves[case]),
        reading="If you hold {row}: {value}.",
        table=None,
        card="liars-endgame",
    )


def card_guarantee(store: Store, *, opens: bool) -> tuple[Fraction, Fraction]:
    """What the endgame card guarantees, and the most that any play can."""
    seat, strategy = by_heart.endgame_card(opens)
    most = store.chances("liars_endgames", "at_most", ["opens"], **asdict(seat))
    return guarantee(seat, strategy), most[opens]


def endgame_values(store: Store, rules: str) -> View:
    by = ("my_dice", "their_dice", "opens")
    least = store.chances("liars_endgames", "at_least", by, rules=rules)
    return View(
        title=f"{RULE_NAMES[rules]} rules",
        caption="% chance, at least, that the solved moves win the round. Your dice come first.",
        row_title="Dice",
        column_title="",
        **cells_of(
            labels(
                sorted({key[:2] for key in least}),
                lambda dice: f"{dice_count(dice[0])} against {dice[1]}",
                lambda dice: f"{dice[0]} v {dice[1]}",
            ),
            (Label("You open", "you open", True), Label("They open", "they open", False)),
            lambda dice, opens: least[*dice, opens],
        ),
        reading="With {row}, if {column}, you win at least {value}.",
        table="liars_endgames",
        decimals=1,
    )


def honest_opening() -> View:
    """The reply of someone who has learnt my die from my bid."""
    seat = Seat(by_heart.ENDGAME_RULES, 1, 1, opens=True)

    def reply(mine: int, theirs: int) -> str:
        true = (
            bid for bid in seat.raises((Bid(1, mine),)) if seat.is_true(bid, (mine,), (theirs,))
        )
        return next((_words(bid) for bid in true), "none")

    return View(
        title="If you always bid one of your own face",
        caption="Their lowest raise that is certain to be true. You win only where they have none.",
        row_title="Yours",
        column_title="Their die",
        **cells_of(labels(FACES), labels(FACES), reply),
        reading="If you hold a {row} and they hold a {column}, their safe raise is {value}.",
        table=None,
    )


def _words(bid: Bid | None) -> str:
    return bid_words(bid.quantity, bid.face) if bid else "call liar"
