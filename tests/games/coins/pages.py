from oddsbook.pages.page import Teaser
from tests.games.coins import views


def teasers(store):
    chance = store.chance("coins_heads", "at_least", flips=3, k=2)
    return [Teaser(question="Heads or tails?", example="for two heads in three", chance=chance)]


def _add_pages(site, pages):
    heads = views.heads(site.store)
    pages.add(site.page("coins/index.md", "coins/index", "Coin flips", tags=["toss"], heads=heads))


PAGES = (_add_pages,)
