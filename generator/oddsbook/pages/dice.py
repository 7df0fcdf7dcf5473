"""The pages on matching dice."""

from oddsbook.pages.charts import chart_of
from oddsbook.pages.forms import MEASURES, Field, choice, number_chips, stored_number
from oddsbook.pages.page import Page, Section
from oddsbook.pages.render import Renderer
from oddsbook.views import dice as views
from oddsbook.views.view import View, nearest
from oddsbook.views.words import dice_count, number_word
from oddsbook.views.working import dice_example

_TABLES = (views.ANY_FACE, views.NAMED_FACE)
# A die's page shows the first so many stored counts. Each count has its own page as well.
_BANDS = (slice(0, 11), slice(11, 20))
_CHARTED_DICE = 30


def section(site: Renderer) -> Section:
    grid = site.store.grid(views.ANY_FACE)
    links = {
        "sides": [(f"d{sides}", _die_path(sides)) for sides in grid["sides"]],
        "wilds": [(_wilds_title(wilds), _wilds_path(wilds)) for wilds in grid["wilds"]],
        "dice": [(str(dice), _count_path(dice)) for dice in grid["dice"]],
    }
    fields = (
        stored_number("dice", "Dice rolled", grid["dice"], 10),
        Field("k", "Matching", max(1, nearest(grid["dice"], 10) // 2)),
        number_chips("sides", "Die", grid["sides"], 6, "d{}"),
        number_chips("wilds", "Wild faces", grid["wilds"], 1),
        choice("face", "Matching on", {"any": "Any face", "named": "A named face"}),
        choice("measure", "How many", MEASURES),
    )
    pages = Section("Dice")
    pages.add(
        site.page(
            "dice/index.md",
            "dice/index",
            "Matching dice",
            tags=["yahtzee"],
            fields=fields,
            links=links,
        )
    )
    pages.add_group("By die", [_die_page(site, sides) for sides in grid["sides"]])
    pages.add_group("By wild faces", [_wilds_page(site, wilds) for wilds in grid["wilds"]])
    pages.add_group("By number of dice", [_count_page(site, dice) for dice in grid["dice"]])
    pages.add(
        site.page(
            "dice/maths.md",
            "dice/maths",
            "How the maths works: dice",
            nav_title="How the maths works",
            example=dice_example(site.store),
        )
    )
    return pages


def _die_path(sides: int) -> str:
    return f"dice/d{sides}.md"


def _wilds_path(wilds: int) -> str:
    return f"dice/wilds-{wilds}.md"


def _count_path(dice: int) -> str:
    return f"dice/{dice}-dice.md"


def _wilds_title(wilds: int) -> str:
    return f"{number_word(wilds) if wilds else 'no'} wild{'s' * (wilds != 1)}".capitalize()


def _by_dice(site: Renderer, sides: int, wilds: int, bands: tuple[slice, ...]) -> list[View]:
    counts = site.store.grid(views.ANY_FACE)["dice"]
    return [
        views.by_dice(site.store, table, sides=sides, wilds=wilds, dice=counts[band])
        for band in bands
        if counts[band]
        for table in _TABLES
    ]


def _die_page(site: Renderer, sides: int) -> Page:
    grid = site.store.grid(views.ANY_FACE)
    curves = views.by_dice(
        site.store,
        views.ANY_FACE,
        sides=sides,
        wilds=grid["wilds"][0],
        dice=grid["dice"][:_CHARTED_DICE],
    )
    return site.page(
        _die_path(sides),
        "dice/tables",
        f"d{sides}",
        groups={
            _wilds_title(wilds): _by_dice(site, sides, wilds, _BANDS) for wilds in grid["wilds"]
        },
        links={dice: _count_path(dice) for dice in grid["dice"]},
        chart=chart_of(curves, name="{} or more"),
        neighbours=[],
    )


def _wilds_page(site: Renderer, wilds: int) -> Page:
    grid = site.store.grid(views.ANY_FACE)
    return site.page(
        _wilds_path(wilds),
        "dice/tables",
        _wilds_title(wilds),
        groups={f"d{sides}": _by_dice(site, sides, wilds, _BANDS[:1]) for sides in grid["sides"]},
        links={dice: _count_path(dice) for dice in grid["dice"]},
        chart=None,
        neighbours=[],
    )


def _count_page(site: Renderer, dice: int) -> Page:
    counts = site.store.grid(views.ANY_FACE)["dice"]
    near = counts[max(0, counts.index(dice) - 1) : counts.index(dice) + 2]
    return site.page(
        _count_path(dice),
        "dice/tables",
        dice_count(dice),
        # Search matches by prefix, so "5 dice" also finds 50 to 59. Fewer digits must win.
        boost=2 ** -len(str(dice)) * 4,
        groups={
            _wilds_title(wilds): [
                views.by_die(site.store, table, wilds=wilds, dice=dice) for table in _TABLES
            ]
            for wilds in site.store.grid(views.ANY_FACE)["wilds"]
        },
        links={},
        chart=None,
        neighbours=[(dice_count(count), _count_path(count)) for count in near if count != dice],
    )
