"""The pages on card draws, and on each of the user's deck lists."""

from oddsbook.decklists.zones import ZONE_WORDS
from oddsbook.games.draws import lookup, views
from oddsbook.games.draws.grid import USUAL_LANDS
from oddsbook.games.draws.tables import DECKS, DRAWS
from oddsbook.games.draws.tables.turns import MANA_SOURCES
from oddsbook.games.draws.views import turns as turn_views
from oddsbook.odds.decks.draws import draw
from oddsbook.odds.decks.games import usual_hand
from oddsbook.odds.decks.mana import COMMANDER
from oddsbook.odds.decks.prizes import prized
from oddsbook.pages.charts import chart_of
from oddsbook.pages.forms import MEASURES
from oddsbook.pages.page import Page, Tab, Teaser
from oddsbook.pages.writer import PageWriter
from oddsbook.tables.store import Store
from oddsbook.views.deals import deck_key
from oddsbook.views.view import nearest
from oddsbook.views.words import counted, slug

_FEW_COPIES = 12
_MOST_DRAWN = 22
_SEARCH_WORDS = (
    *("deck", "deck calculator", "draw odds", "opening hand", "starting hand", "combo"),
    *("hypergeometric", "reshuffle", "by turn", "multivariate", "topdeck", "outs"),
    *("searcher", "tutor"),
)
_GAMES_BY_SIZE = {
    40: ("draft", "limited", "yu-gi-oh", "yugioh"),
    52: ("playing cards", "poker"),
    60: ("magic", "magic the gathering", "mtg", "pokémon", "lorcana"),
    99: ("commander", "edh", "magic commander"),
}


def teasers(store: Store) -> list[Teaser]:
    return [
        Teaser(
            question="Will I draw it in time?",
            example="for one of 4 copies in 7 of 60",
            chance=store.chance("draws", "at_least", deck=60, successes=4, drawn=7, k=1),
            cards=("?", "?", "!"),
            maths="draws/maths.md",
        )
    ]


def _add_pages(site: PageWriter, pages: Tab) -> None:
    grid, lists = site.store.grid(DRAWS), site.store.grid(DECKS).lists
    deck = nearest(grid.deck, 60)
    pages.add(
        site.page(
            "draws/index.md",
            "draws/index",
            "Card draws",
            tags=_SEARCH_WORDS,
            fields=lookup.fields(deck, views.opening_hand(site.store, deck)),
            reach=lookup.REACH,
            games=lookup.games(),
            sizes=[(counted(size, "card"), _size_path(size)) for size in grid.featured],
            lists=[(views.deck_title(name), _list_path(name)) for name in lists],
        )
    )
    _add_builders_pages(site, pages)
    pages.add_group("By deck size", [_size_page(site, size) for size in grid.featured])
    pages.add_group("Deck lists", [_list_page(site, name) for name in lists])
    pages.add(
        site.page(
            "draws/maths.md",
            "draws/maths",
            "How the maths works: hypergeometric draws",
            nav_title="How the maths works",
            tags=["hypergeometric"],
            example=views.working(site.store),
        )
    )


def _add_builders_pages(site: PageWriter, pages: Tab) -> None:
    store, grid = site.store, site.store.grid(MANA_SOURCES)
    deck = nearest(grid.deck, 60)
    lands, turn = turn_views.usual_lands(store, deck), nearest(grid.turn, 3)
    example = {"deck": deck, "lands": lands, "turn": turn}

    site.add_page(
        pages,
        "draws/lands",
        "How many lands?",
        tags=["land count", "magic lands", "mtg lands", "land drops", "mana screw", "on curve"],
        tables={
            size: [turn_views.land_drops(store, size, seat) for seat in turn_views.seats(size)]
            for size in grid.deck
        },
        unaided=draw(deck=deck, successes=lands, drawn=6 + turn + (deck == COMMANDER)).at_least(
            turn
        ),
        chance=store.chance("land_drops", "probability", **example, on_the_draw=False),
        **example,
    )
    symbols = min(2, turn)
    site.add_page(
        pages,
        "draws/sources",
        "How many sources of a colour?",
        tags=["mana base", "colored sources", "color", "pips", "karsten"],
        tables=[
            turn_views.sources_needed(store, size, own)
            for size in grid.deck
            for own in grid.own_lands(size)
        ],
        symbols=symbols,
        needed=turn_views.fewest_sources(store, deck, lands)[turn, symbols],
        chances=store.chances(
            "mana_sources", "probability", ["sources"], **example, symbols=symbols
        ),
        **example,
    )
    basics = turn_views.usual_basics(store)
    site.add_page(
        pages,
        "draws/prizes",
        "Will it be prized?",
        tags=["pokémon", "ptcg", "prize cards", "prizing"],
        tables=[turn_views.prizes(store, basics), turn_views.prizes_by_basics(store)],
        basics=basics,
        alone={is_basic: prized(basics, 1, is_basic).exactly(1) for is_basic in (True, False)},
    )
    site.add_page(
        pages,
        "draws/mulligans",
        "When to mulligan?",
        tags=["london mulligan", "keep or mulligan", "one lander", "hearthstone"],
        keeps=[turn_views.keep_or_not(size, USUAL_LANDS[size], 3) for size in (60, 40)],
        digging=turn_views.digging(60),
        swapping=turn_views.swapping(30, 6),
    )


def _size_path(size: int) -> str:
    return f"draws/{size}-cards.md"


def _list_path(name: str) -> str:
    return f"draws/decks/{slug(name)}.md"


def _size_page(site: PageWriter, deck: int) -> Page:
    store, drawn = site.store, site.store.grid(DRAWS).hand_sizes(deck)[:_MOST_DRAWN]
    few, many = (
        range(1, min(_FEW_COPIES, deck) + 1),
        range(1, min(deck, max(deck // 2, 12), 60) + 1),
    )
    hand = views.opening_hand(store, deck)
    by_drawn = [
        views.by_cards_drawn(store, deck=deck, copies=few, drawn=drawn, k=k) for k in (1, 2)
    ]
    curves = views.by_cards_drawn(store, deck=deck, copies=few[:4], drawn=drawn).transposed()
    return site.page(
        _size_path(deck),
        "draws/size",
        counted(deck, "card"),
        tags=[f"{deck} card deck", "opening hand", *_GAMES_BY_SIZE.get(deck, ())],
        deck=deck,
        hand=hand,
        by_drawn=by_drawn,
        chart=chart_of(curves, name="{} in deck"),
        in_hand=[
            views.in_one_hand(store, deck=deck, drawn=hand, copies=many, measure=measure)
            for measure in MEASURES
        ],
    )


def _list_page(site: PageWriter, name: str) -> Page:
    deck = site.store.grid(DECKS).lists[name]
    cards, drawn = dict(deck.cards), min(deck.hand or usual_hand(deck.size), deck.size)
    return site.page(
        _list_path(name),
        "draws/list",
        views.deck_title(name),
        subject=(deck_key(cards), f"{views.deck_title(name)}: the chance of each card"),
        size=deck.size,
        left_out={ZONE_WORDS[zone]: cards for zone, cards in deck.left_out.items()},
        notes=deck.notes,
        tables={
            k: views.deck_list(site.store, name, k=k)
            for k in range(1, min(3, max(cards.values())) + 1)
        },
        links={
            card: f"draws/index.md?deck={deck.size}&successes={copies}&drawn={drawn}"
            for card, copies in cards.items()
        },
    )


PAGES = (_add_pages,)
