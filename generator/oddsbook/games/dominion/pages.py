"""The pages on Dominion."""

from typing import Any

from oddsbook import limits
from oddsbook.games.dominion import views
from oddsbook.games.dominion.pages_openings import COINS, add_openings
from oddsbook.games.dominion.tables import REPEATS
from oddsbook.games.dominion.views_openings import Openings
from oddsbook.games.dominion.words import POLICY
from oddsbook.odds.dominion_start import events
from oddsbook.pages.charts import chart_of
from oddsbook.pages.forms import MEASURES, Field, choice
from oddsbook.pages.page import Tab, Teaser
from oddsbook.pages.render import Renderer
from oddsbook.tables.store import Store
from oddsbook.views.view import nearest

_EVENTS = {
    "dominion_5_2": "A 5/2 opening",
    "dominion_4_3": "A 4/3 opening",
    "dominion_buy_on_turn_3": "At least one of the two buys on turn 3",
    "dominion_buy_misses_shuffle": "At least one of the two buys missing the shuffle",
    "dominion_collision": "Both buys in one hand",
}


def teasers(store: Store) -> list[Teaser]:
    deck = {"copper": 7, "silver": 2, "gold": 0, "other": 3}
    return [
        Teaser(
            question="Will I afford it?",
            example="for $5 with two Silvers added",
            chance=store.chance("dominion_money", "at_least", **deck, drawn=5, coins=5),
            cards=("$1", "$2", "$3"),
            maths="dominion/maths.md",
        )
    ]


def add_pages(site: Renderer, pages: Tab) -> None:
    store = site.store

    site.add_page(
        pages,
        "dominion/index",
        "Dominion",
        tags=["dominion calculator", "coins", "treasure"],
        fields=_money_fields(),
    )
    site.add_page(
        pages,
        "dominion/first-hands",
        "The first two hands: 5/2 or 4/3",
        nav_title="The first two hands",
        tags=["5/2", "4/3", "opening split", "starting hand"],
        first_hand=views.first_hand(store),
        splits={
            per: [
                views.splits(store, event=event, trials=trials, per=per, most=6)
                for event in ("dominion_5_2", "dominion_4_3")
            ]
            for per, trials in (("player", range(2, 7)), ("game", range(1, 21)))
        },
        fields=(
            choice("event", "Event", _EVENTS),
            Field("trials", "Players or games", 4, limits.TRIALS),
            Field("k", "Times", 1, limits.TRIALS),
            choice("measure", "How many", MEASURES),
        ),
        chances={event: str(chance) for event, chance in events().items()},
    )
    site.add_page(
        pages,
        "dominion/opening-buys",
        "Opening buys on turns 3 and 4",
        nav_title="Turns 3 and 4",
        tags=["collision"],
        table=views.second_shuffle(store),
    )
    openings = Openings(store)
    add_openings(site, pages, openings)
    growth = views.growing_deck(store)
    site.add_page(
        pages,
        "dominion/money",
        "Money as the deck grows",
        nav_title="Money",
        tags=["province", "gold"],
        growth=growth,
        chart=chart_of(growth),
        tables=[views.money(store, coins=coins) for coins in views.PRICES],
    )
    finding = views.finding_a_card()
    site.add_page(
        pages,
        "dominion/finding-a-card",
        "Finding a card",
        table=finding,
        chart=chart_of(finding, name="{} in the deck"),
    )
    site.add_page(
        pages,
        "dominion/maths",
        "How the maths works: Dominion",
        nav_title="How the maths works",
        **_example(store, openings),
    )


def _money_fields() -> list[Field]:
    return [
        Field("copper", "Coppers", 7, limits.DECK),
        Field("silver", "Silvers", 2, limits.DECK),
        Field("gold", "Golds", 0, limits.DECK),
        Field("other", "Other cards", 3, limits.DECK),
        COINS,
        Field("drawn", "Cards drawn", 5, limits.GRID_MONEY_CARDS),
        choice("measure", "How many", MEASURES),
    ]


def _example(store: Store, openings: Openings) -> dict[str, Any]:
    buy = openings.usual_buy
    keys = {"first": "Silver", "second": "Silver", "turn3_buy": buy}
    turns = store.chances("dominion_turns", "probability", ("coins_turn3", "coins_turn4"), **keys)
    players = nearest(store.grid(REPEATS).trials, 4)
    return {
        "first_hand": views.first_hand(store),
        "turns": openings.turns(("Silver", "Silver"), buy),
        "five_on_turn_3": sum(chance for coins, chance in turns.items() if coins[0] >= 5),
        "just_five": sum(chance for coins, chance in turns.items() if coins[0] == 5),
        "once": store.chance("dominion_openings", "at_least_once", **keys, coins=5),
        "both": store.chance("dominion_openings", "both", **keys, coins=5),
        "players": players,
        "someone": store.chance("repeats", "at_least", event="dominion_5_2", trials=players, k=1),
        "policy": POLICY,
    }
