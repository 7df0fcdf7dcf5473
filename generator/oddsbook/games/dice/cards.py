"""The cards on dice. Each is cut to the rows that a player needs."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from oddsbook.cards.illustration import Scene, matching_dice
from oddsbook.cards.plan import ROWS, WILD_DIE, CardPlan, narrowed
from oddsbook.games.dice import views
from oddsbook.games.dice.tables import MATCHES, REROLLS, SUMS
from oddsbook.tables.store import Store
from oddsbook.views.view import preferred
from oddsbook.views.words import wild_faces


def cards(store: Store) -> Iterator[CardPlan]:
    grid = store.grid(MATCHES)
    usual = preferred(grid.sides, [6])[0]
    wild_counts = preferred(grid.wilds, [1, 0])

    def card(table: str, sides: int, wilds: int) -> CardPlan:
        named = table == views.NAMED_FACE
        rolls = range(1 if named else 2, 16) if sides <= 6 else (*range(2, 11), 12, 15, 20, 25, 30)
        view = views.by_dice(
            store, table, sides=sides, wilds=wilds, dice=preferred(grid.dice, rolls)
        )
        view = replace(narrowed(view), title="How many of a face?" if named else "How many alike?")
        subject = f"d{sides}, {wild_faces(wilds)}"
        emblem = WILD_DIE if wilds and sides == 6 else (f"d{sides}", sides)
        name = views.card_id(table, sides, wilds)
        scene = partial(_set_of, sides, wilds)
        use = "" if named else subject if wilds else f"d{sides}"
        return CardPlan(name, view, subject, emblem, scene, use=use)

    yield from (card(views.ANY_FACE, usual, wilds) for wilds in wild_counts)
    yield card(views.NAMED_FACE, usual, wild_counts[0])
    yield from (_rerolls(store), _sums(store))
    for sides in grid.sides:
        if sides != usual:
            plan = card(views.ANY_FACE, sides, grid.wilds[0])
            # The sheet has room for three of these.
            yield replace(plan, on_cheat_sheet=sides not in (4, 12))


def _rerolls(store: Store) -> CardPlan:
    grid = store.grid(REROLLS)
    sides, wilds = preferred(grid.sides, [6])[0], grid.wilds[0]
    dice, rolls = preferred(grid.dice, range(2, 9)), preferred(grid.rolls, [2, 3])
    view = views.rerolls(store, sides=sides, wilds=wilds, dice=dice, rolls=rolls)
    return CardPlan(
        "dice-rerolls",
        replace(narrowed(view), title="Alike with rerolls?"),
        f"d{sides}, {wild_faces(wilds)}",
        (f"d{sides}", sides),
        partial(_set_of, sides, wilds),
        use="Rerolls",
    )


def _sums(store: Store) -> CardPlan:
    grid = store.grid(SUMS)
    stored = [(dice, sides) for sides in grid.sides for dice in grid.dice]
    rolls = preferred(stored, [(2, 4), (2, 6), (2, 8), (3, 6), (2, 10), (4, 6)])
    view = views.sums(store, rolls)
    rows = range(len(view.rows))
    # The totals from 4 to 18 or, for other dice, steps through them all.
    rows = rows[2 : 2 + ROWS] if (3, 6) in rolls else rows[:: -(-len(rows) // ROWS)]
    view = replace(
        view.part(rows, range(len(view.columns))), title="Will I reach the total?", decimals=0
    )
    return CardPlan("dice-sums", view, "Sums of dice", ("d6", 3), use="Sums")


def _set_of(sides: int, wilds: int, row: object, count: int) -> Scene:
    """A figure of three digits would not fit on a die."""
    return matching_dice(count, sides, wilds, face=sides) if sides < 100 else ([], "")
