"""A page for each game file, and one that lists them if they are several."""

from dataclasses import replace

from markupsafe import escape

from oddsbook.games.goals.pages import goals, points, rolls
from oddsbook.games.goals.views.files import StoredGame, stored_games
from oddsbook.games.goals.views.goals import card_id
from oddsbook.games.goals.views.rolls import RollOdds
from oddsbook.pages.page import Page, Tab, Teaser
from oddsbook.pages.writer import PageWriter
from oddsbook.tables.store import Store
from oddsbook.views.words import slug


def _path(game: StoredGame) -> str:
    return f"goals/{slug(game.name)}.md"


def teasers(store: Store) -> list[Teaser]:
    found = []
    for game in stored_games(store):
        if game.points:
            teaser = points.teaser(store, game.name, game.points)
        elif game.goals:
            teaser = goals.teaser(store, game.name, game.goals)
        elif game.rolls:
            teaser = rolls.teaser(RollOdds(store, game.name, game.rolls))
        found.append(replace(teaser, title=game.blurb.title, path=_path(game)))
    return found


def _add_pages(site: PageWriter, pages: Tab) -> None:
    games = stored_games(site.store)
    if len(games) > 1:
        by_path, tags = {_path(game): game for game in games}, ["own game", "custom game"]
        pages.add(site.page("goals/index.md", "goals/index", pages.title, tags=tags, games=by_path))
    else:
        pages.title = str(escape(games[0].blurb.title))
    for game in games:
        pages.add(_page(site, game))


def _page(site: PageWriter, game: StoredGame) -> Page:
    store, name, sections = site.store, game.name, {}
    if game.points:
        sections["points"] = points.section(store, name, game.points, game.points_card)
    if game.goals:
        sections["goals"] = goals.section(store, name, game.goals)
    if game.rolls:
        odds, has_any_roll = RollOdds(store, name, game.rolls), "dice" not in site.book.left_out
        sections["rolls"] = rolls.section(odds, game.rolls_card, has_any_roll)
    return site.page(
        _path(game),
        "goals/game",
        game.blurb.title,
        tags=[*game.blurb.search, *game.parts_named],
        # A search for a game means its own page before any that mentions it.
        boost=1.1,
        about=game.blurb.about,
        sections=sections,
        card=game.points_card if game.points else card_id(name),
    )


PAGES = (_add_pages,)
