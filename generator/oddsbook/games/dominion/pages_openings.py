"""The page that compares Dominion's openings, and a page for each."""

from itertools import chain, groupby
from operator import itemgetter

from oddsbook import limits
from oddsbook.games.dominion.grid_kingdom import NotModelled
from oddsbook.games.dominion.views_openings import Opening, Openings, opening_name
from oddsbook.games.dominion.words import POLICY, SHELTERS, effect_words
from oddsbook.odds.dominion import SPLITS, STARTS
from oddsbook.pages.forms import Field, choice
from oddsbook.pages.page import Page, Tab
from oddsbook.pages.render import Renderer
from oddsbook.views.view import View
from oddsbook.views.words import slug

COINS = Field("k", "Coins wanted", 5, 3 * limits.GRID_MONEY_CARDS)
_BUYS = {"none": "Nothing", "silver": "Silver", "dead": "A dead card"}
_SORTS = {"coins": "Coins", "trashed": "Trashed", "gained": "Gained", "collision": "Collide"}


def add_openings(site: Renderer, pages: Tab, openings: Openings) -> None:
    grid, links = openings.grid, {pair: _path(pair) for pair in openings.ranked}
    buys = {buy: name for buy, name in _BUYS.items() if buy in grid.turn3_buy}
    others = {name: each for name, each in grid.not_modelled.items() if name not in openings.cards}
    cards = [
        *(
            {"name": card.name, "cost": card.cost, "words": effect_words(card)}
            for card in grid.cards
        ),
        *(
            {"name": name, "cost": each.cost, "words": f"Not modelled. {each.why}"}
            for name, each in others.items()
        ),
    ]
    pages.add(
        site.page(
            "dominion/openings.md",
            "dominion/openings",
            "Which opening?",
            nav_title="Openings",
            tags=["dominion openings", "kingdom", "shelters", "trashing", "compare"],
            table=openings.compared(openings.ranked, decimals=1),
            links=links,
            fields=(
                choice(
                    "split",
                    "Your first two hands",
                    {"any": "Any"} | {each: each for each in SPLITS},
                ),
                choice("sort", "Sort by", _SORTS),
                COINS,
                choice("when", "On", {"either": "Turn 3 or 4", "both": "Both"}),
                choice("buy", "Bought on turn 3", buys),
                choice("start", "Starting with", {start: start.title() for start in STARTS}),
            ),
            facts={
                "cards": sorted(cards, key=lambda card: (card["cost"], card["name"])),
                "splits": SPLITS,
                "pages": [
                    [*pair, path.removeprefix("dominion/").removesuffix("md") + "html"]
                    for pair, path in links.items()
                ],
            },
            nearest={name: _nearest(each, openings.ranked) for name, each in others.items()},
            policy=POLICY,
            shelters=SHELTERS,
        )
    )
    by_dearer_buy = {
        name: [_page(site, openings, pair, list(buys)) for pair in pairs]
        for name, pairs in groupby(sorted(links), itemgetter(0))
    }
    pages.add_groups("Each opening", by_dearer_buy)


def _path(opening: Opening) -> str:
    # Card names differ by more than case, so plain words need no checksum to stay apart.
    names = (
        slug(name.lower().replace(" ", "-") if name.replace(" ", "").isalnum() else f"{name} ")
        for name in opening
    )
    return f"dominion/openings/{'_'.join(names)}.md"


def _nearest(facts: NotModelled, stored: list[Opening]) -> tuple[str, str] | None:
    """The nearest card, with the partner that this card's own price allows."""
    wanted = {facts.nearest, "Silver" if facts.cost <= 4 else "nothing"}
    row = next((pair for pair in stored if set(pair) == wanted), None)
    return (opening_name(row), _path(row)) if row else None


def _page(site: Renderer, openings: Openings, opening: Opening, buys: list[str]) -> Page:
    def tables(start: str) -> list[View]:
        """Those of the later buys only if they change something. A CSV's address is its place."""
        found: list[View] = []
        for makers in ((openings.reaching, turns), (openings.thinning,)):
            by_buy = [
                [view for make in makers if (view := make(opening, start, buy))] for buy in buys
            ]
            differ = len({tuple(view.cells for view in views) for views in by_buy}) > 1
            found += chain(*by_buy) if differ else by_buy[0]
        return found

    def turns(opening: Opening, start: str, buy: str) -> View | None:
        return openings.turns(opening, buy) if start == "estates" else None

    return site.page(
        _path(opening),
        "dominion/opening",
        opening_name(opening),
        # People who type a card's name mostly mean its opening with Silver.
        boost=0.9 + 0.05 * opening.count("Silver"),
        effects={
            name: effect_words(openings.cards[name]) for name in opening if name in openings.cards
        },
        tables={start: tables(start) for start in STARTS},
        collisions={start: openings.collision(opening, start, buys[0]) for start in STARTS},
        policy=POLICY,
        shelters=SHELTERS,
    )
