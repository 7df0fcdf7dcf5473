"""The cards on Dominion. Each is cut to the rows that a player needs."""

from collections.abc import Iterator
from dataclasses import replace

from oddsbook.cards.illustration import Piece, Scene, copies_in_hand, hand_with
from oddsbook.cards.plan import COLUMNS, ROWS, CardPlan, chance_in
from oddsbook.games.dominion import views
from oddsbook.games.dominion.views.openings import Opening, Openings
from oddsbook.games.dominion.words import effect_words
from oddsbook.odds.dominion.openings import pays_for
from oddsbook.tables.store import Store
from oddsbook.views.percent import percent_text
from oddsbook.views.view import View
from oddsbook.views.words import counted

# The best so many fit on a card.
_MOST_OPENINGS = 15
_USES = {"money-8": "Reaching $8"}
# The characters of policies that fit on the back, beside the worked example.
_MOST_POLICY = 420
_HANDS_WORTH = {
    5: ((2, 1, 1, 1), "A Silver and three Coppers make $5."),
    8: ((3, 2, 1, 1, 1), "A Gold, a Silver and three Coppers make $8."),
}


def cards(store: Store) -> Iterator[CardPlan]:
    def card(
        name: str, view: View, question: str, subject: str, scene: Scene, coins: int | None = None
    ) -> CardPlan:
        emblem = ("coin", coins) if coins else ("cards", None)
        view = replace(view, title=question)
        return CardPlan(
            f"dominion-{name}", view, subject, emblem, lambda *_: scene, use=_USES.get(name, "")
        )

    yield _first_hands(store)
    view = views.splits(store, event="dominion_5_2", trials=range(1, 7), per="player", most=4)
    scene = _coins(2, 5), "$2 and then $5 is a 5/2 start too."
    yield card("table", view, "Who opens 5/2?", "The whole table", scene)
    view = views.second_shuffle(store)
    # On the cheat sheet this stands beside openings that do draw, so it must name its table.
    no_draws = "“When do buys come?” is for two buys that draw no cards."
    view = replace(view, assumptions=(no_draws, *view.assumptions[1:]))
    scene = copies_in_hand(1)[0], "A turn 3 hand with one opening buy."
    yield card("second-shuffle", view, "When do buys come?", "Turns 3 and 4", scene)

    yield from _openings(Openings(store))

    for coins, (values, words) in _HANDS_WORTH.items():
        view = views.money(store, coins=coins)
        view = view.part(range(len(view.rows))[:ROWS], range(len(view.columns))[:COLUMNS])
        scene = _treasures(*values), words
        yield card(f"money-{coins}", view, f"Will I have ${coins}?", "Money by deck", scene, coins)
    view = views.finding_a_card((*range(10, 21), 25, 30, 35, 40))
    yield card("finding", view, "Will I find it?", "One card, by deck size", copies_in_hand(1))


def _openings(every: Openings) -> Iterator[CardPlan]:
    def costs(pair: Opening) -> list[int]:
        return [every.cards[name].cost if name in every.cards else 0 for name in pair]

    def card(name: str, view: View, question: str, subject: str, use: str) -> CardPlan:
        names = tuple(dict.fromkeys(name for row in view.rows for name in row.key))
        view = replace(view, title=question)
        return CardPlan(f"dominion-{name}", view, subject, ("coin", 5), names=names, use=use)

    # A 4/3 start most often takes a Silver, and a 5/2 start a $5 card.
    four_three = [pair for pair in every.ranked if pays_for("4/3", *costs(pair))]
    with_silver = [pair for pair in four_three if "Silver" in pair and min(costs(pair)) > 0]
    five_two = [pair for pair in every.ranked if pays_for("5/2", *costs(pair))]
    alone = [pair for pair in five_two if costs(pair) == [5, 0]]
    others = [pair for pair in five_two if pair not in alone][: max(0, ROWS - len(alone))]
    scene = _coins(4, 6), "$4 and then $6 counts for $5 and for $6, but not for $5 twice."
    for split, pairs in (
        ("4/3", with_silver[:_MOST_OPENINGS]),
        ("5/2", sorted(alone + others, key=five_two.index)),
    ):
        name, subject = f"openings-{split.replace('/', '-')}", f"A {split} start"
        plan = card(
            name,
            replace(every.compared(pairs), column_title=""),
            "Which opening?",
            subject,
            f"Opening {split}",
        )
        yield replace(plan, scene=lambda *_: scene)

    trashers = [card for card in every.cards.values() if any(step.trash for step in card.effect)]
    names = {card.name for card in trashers}
    pairs = [
        pair
        for pair in every.ranked
        if names & set(pair)
        and set(pair) - names <= {"Silver" if costs(pair)[0] < 5 else "nothing"}
    ]
    if pairs:
        policies = [
            f"{card.name} {effect_words(card)[0].lower()}{effect_words(card)[1:]}"
            for card in trashers
        ]
        if len("".join(policies)) > _MOST_POLICY:
            policies = ["The site's page of openings says what each card trashes."]
        view = replace(every.trashers(pairs[: ROWS - 1]), assumptions=tuple(policies))
        plan = card("trashers", view, "How many trashed?", "Solitaire, from Estates", "Trashers")
        yield replace(plan, emblem=("cards", None), on_cheat_sheet=False)


def _first_hands(store: Store) -> CardPlan:
    view = views.first_hand(store)
    rows = tuple(
        row._replace(text=f"{counted(row.key, 'Estate')}: ${5 - row.key}, then ${2 + row.key}")
        for row in view.rows
    )
    five_two = chance_in(view.cells[0][0]) + chance_in(view.cells[-1][0])
    return CardPlan(
        "dominion-first-hands",
        replace(view, title="How will I open?", rows=rows, row_title="First hand"),
        "The first two hands",
        ("cards", None),
        _first_hand,
        remark=f"In either order, {percent_text(1 - five_two)} of starts are 4/3, and "
        f"{percent_text(five_two)} are 5/2.",
    )


def _first_hand(estates: int, column: str) -> Scene:
    words = f"{counted(estates, 'Estate')}: ${5 - estates} now, ${2 + estates} next turn."
    return _treasures(*[1] * (5 - estates)), words


def _treasures(*values: int) -> list[Piece]:
    return hand_with(*(("coin-card", value, "counted") for value in values))


def _coins(*values: int) -> list[Piece]:
    return [("coin", value, "counted") for value in values]
