"""The pages on Liar's Dice."""

import json
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from oddsbook import limits
from oddsbook.games.liars import lessons, views
from oddsbook.games.liars.tables import ADJUSTED, BIDS, UNKNOWN
from oddsbook.games.liars.views import play as play_views
from oddsbook.games.liars.working import adjusted_steps, normal_steps
from oddsbook.odds.liars import by_heart
from oddsbook.odds.liars.bids import FACE_CHANGES, MODELS
from oddsbook.odds.liars.endgames import SOLVED_DICE, SOLVED_RULES, Seat, guarantee
from oddsbook.odds.liars.moves import Position, judge
from oddsbook.odds.liars.rules import (
    FACES,
    RAISES_LISTED,
    RULES,
    WITH_PALIFICO,
    Bid,
    Rules,
    face_text,
)
from oddsbook.pages.charts import Chart, Curve, chart_of
from oddsbook.pages.forms import choice
from oddsbook.pages.page import Page, Tab, Teaser
from oddsbook.pages.writer import PageWriter
from oddsbook.tables.store import Store
from oddsbook.views.view import View, nearest
from oddsbook.views.words import number_word

_FIRST_BAND, _BAND = 15, 10


def teasers(store: Store) -> list[Teaser]:
    belief = {"model": "confidence", "bluff_rate": 0.1, "claimant_dice": 5}
    position = {"wild": True, "total_dice": 15, "my_dice": 5, "my_matches": 3, "bid": 6}
    return [
        Teaser(
            question="Call, or raise?",
            example="for their six 3s in 15, if you hold three",
            chance=store.chance("liars_adjusted", "adjusted", **belief, **position),
            dice=(3, 3, 0),
            maths="liars/maths.md",
        )
    ]


def _add_pages(site: PageWriter, pages: Tab) -> None:
    store, grid = site.store, site.store.grid(BIDS)
    hand = grid.dice_per_player[-1]
    rules = RULES[grid.house_rules]
    other_rules = [each for each in RULES.values() if each != rules]
    full_hand_totals = [total for total in grid.total_dice if total > hand]

    pages.add(_lookup_page(site))
    site.add_page(
        pages,
        "liars/whole-game",
        "When to call, and how high to bid",
        nav_title="When to call",
        tags=["strategy", "how to win", "when to call liar", "when to challenge", "tips"],
        rule_sets=[_rule_set(store, each) for each in (rules, *other_rules)],
        levels=(by_heart.OPEN_AT, by_heart.CALL_BELOW),
    )
    site.add_page(
        pages,
        "liars/endgames",
        "Endgames: why you must bluff",
        nav_title="Endgames",
        tags=["one die each", "heads up", "1v1", "nash equilibrium", "optimal strategy", "solved"],
        **_endgames(store),
    )
    site.add_page(
        pages, "liars/needed", "Needed against unknown dice", groups=_needed(site, "at_least")
    )
    pages.add_group("By players", [_players_page(site, players) for players in grid.players])
    site.add_page(
        pages,
        "liars/highest-bid",
        "The highest safe bid",
        groups={
            wild: [
                views.highest_bid(store, wild=wild, level=level, totals=full_hand_totals)
                for level in views.SAFE_LEVELS
            ]
            for wild in (True, False)
        },
    )
    site.add_page(
        pages,
        "liars/spot-on",
        "Spot on (calza)",
        tags=["calza", "exact bid", "dead on"],
        groups=_needed(site, "exactly"),
    )
    site.add_page(
        pages,
        "liars/bluffing",
        "How the bluff rate moves the odds",
        nav_title="Bluffing",
        tags=["bluff"],
        **_bluffing(site),
    )
    site.add_page(
        pages,
        "liars/trust",
        "How far to trust the advice",
        tags=["calibration", "tournament", "win rate"],
        tournament=_measured("tournament"),
        rule_names=play_views.RULE_NAMES,
        **_calibration(),
    )
    site.add_page(
        pages,
        "liars/rules",
        "Rules: common, Perudo, Bluff and palifico",
        nav_title="Rules",
        tags=["perudo", "dudo", "palifico", "cacho", "stars", "house rules", "variants"],
        ones=views.perudo_ones(range(1, min(grid.total_dice[-1], 15) + 1)),
    )
    site.add_page(
        pages,
        "liars/maths",
        "How the maths works: Liar’s Dice",
        nav_title="How the maths works",
        tags=["binomial", "bayes"],
        **_example(),
    )


def _rule_set(store: Store, rules: Rules) -> dict[str, Any]:
    """Gather the whole-game rule under one rule set, for its section of the page."""
    return {
        "name": rules.name,
        "subject": play_views.RULE_SUBJECTS[rules.name],
        "they_bid": lessons.when_they_bid(rules),
        "gaps": play_views.when_to_call(store, rules),
        "you_open": lessons.when_you_open(rules),
        "openings": play_views.how_to_open(store, rules),
    }


def _players_path(players: int) -> str:
    return f"liars/{players}-players.md"


def _lookup_page(site: PageWriter) -> Page:
    grid, hand = site.store.grid(BIDS), site.store.grid(BIDS).dice_per_player[-1]
    rates = {text: text for text in map(views.rate_text, site.store.grid(ADJUSTED).bluff_rate)}
    belief = views.usual_belief(site.store)
    return site.page(
        "liars/index.md",
        "liars/index",
        "Liar’s Dice",
        tags=[
            "liar's dice calculator",
            "perudo",
            "dudo",
            "bid",
            "call or raise",
            "pirate's dice",
            "pirates of the caribbean",
        ],
        fields=(
            choice("rules", "Rules", play_views.RULE_NAMES, grid.house_rules),
            choice(
                "spoton",
                "The spot-on call",
                {"yes": "We play it", "no": "We do not"},
                "yes" if grid.plays_spot_on else "no",
            ),
            choice("bluff", "Bluff rate", rates, views.rate_text(belief.bluff_rate)),
            choice("model", "Model", {model: model.title() for model in MODELS}, belief.model),
        ),
        facts={
            "rules": {name: _rules_facts(rules, hand) for name, rules in RULES.items()},
            "card": {"openAt": str(by_heart.OPEN_AT), "callBelow": str(by_heart.CALL_BELOW)},
            "solved": {"rules": SOLVED_RULES, "mostDice": max(SOLVED_DICE)},
            "raisesListed": RAISES_LISTED,
            "faceChanges": {name: list(map(str, pair)) for name, pair in FACE_CHANGES.items()},
            "hand": hand,
            "mostDice": limits.LIARS_DICE,
            "mostPlayers": limits.GRID_PLAYERS,
            "numberWords": [number_word(n) for n in range(limits.LIARS_DICE + 1)],
            "start": {
                "hand": "",
                "mine": str(hand),
                "others": f"{hand},{hand}",
                "by": "1",
                "bid": f"{max(1, 6 * hand // 5)}x3",
                "each": str(hand),
                "palifico": "",
                "earlier": "",
                "events": "",
                "since": "",
                "example": "1",
            },
        },
        players=[(f"{count} players", _players_path(count)) for count in grid.players],
    )


def _rules_facts(rules: Rules, hand: int) -> dict[str, Any]:
    """Gather a rule set for the script. A face's nth place in `ladder` is the bid of n of it."""
    example = sorted((lessons.example_hand(rules) * hand)[:hand])
    return {
        "faces": rules.faces,
        "example": "".join(map(face_text, example)),
        "has_palifico": rules.name in (*WITH_PALIFICO, "palifico"),
        "name": rules.name,
        "ones_wild": rules.ones_wild,
        "converts_ones": rules.converts_ones,
        "face_locked": rules.face_locked,
        "opening": [face for face in rules.faces if rules.allows(None, Bid(1, face))],
        "ladder": "".join(str(bid.face) for bid in rules.ladder(limits.LIARS_DICE)),
    }


def _endgames(store: Store) -> dict[str, Any]:
    seat = Seat(by_heart.ENDGAME_RULES, 1, 1, opens=True)

    def opening_with(face_for: Callable[[int], int]) -> Fraction:
        return guarantee(seat, {((die,), ()): {Bid(1, face_for(die)): 1} for die in FACES})

    return {
        "honest": opening_with(lambda die: die),
        "honest_table": play_views.honest_opening(),
        "always_six": opening_with(lambda die: 6),
        "card": [play_views.card_guarantee(store, opens=opens) for opens in (True, False)],
        "card_tables": [play_views.endgame_opening(), play_views.endgame_reply()],
        "values": [play_views.endgame_values(store, rules) for rules in SOLVED_RULES],
    }


def _example() -> dict[str, Any]:
    bid, adjusted = Bid(6, 3), {}
    for model in MODELS:
        position = Position(
            hand=(1, 3, 3, 5, 6), total_dice=15, bid=bid, claimant_dice=5, model=model
        )
        judgement = judge(position)
        face = judgement.faces[bid.face]
        adjusted[model] = list(adjusted_steps(position, bid, face, judgement.weights))
    normal = list(normal_steps(position, bid, face))
    return {"normal": normal, "adjusted": adjusted, "spot_on": judgement.calls[1].normal}


def _needed(site: PageWriter, measure: str) -> dict[bool, list[View]]:
    unknown = site.store.grid(UNKNOWN).unknown_dice[1:]
    bands = [unknown[:_FIRST_BAND]]
    bands += [unknown[at : at + _BAND] for at in range(_FIRST_BAND, len(unknown), _BAND)]
    return {
        wild: [views.needed(site.store, wild=wild, unknown=band, measure=measure) for band in bands]
        for wild in (True, False)
    }


def _players_page(site: PageWriter, players: int) -> Page:
    hands = {
        hand: {
            wild: [
                views.table_bids(site.store, players=players, hand=hand, wild=wild, measure=measure)
                for measure in ("normal", "adjusted", "spot_on")
                if measure != "adjusted" or views.has_adjusted(site.store, players * hand)
            ]
            for wild in (True, False)
        }
        for hand in reversed(site.store.grid(BIDS).dice_per_player)
    }
    return site.page(
        _players_path(players),
        "liars/players",
        f"Liar’s Dice, {players} players",
        nav_title=f"{players} players",
        tags=[f"{players} players"],
        players=players,
        hands=hands,
        most_adjusted=site.store.grid(ADJUSTED).total_dice[-1],
    )


def _bluffing(site: PageWriter) -> dict[str, Any]:
    grid = site.store.grid(ADJUSTED)
    hand = grid.dice_per_player[-1]
    total = nearest(grid.total_dice, 3 * hand)
    tables = [
        views.bluff_effect(site.store, model=model, total=total, hand=hand, matches=2 * hand // 5)
        for model in grid.model
    ]
    charts = []
    for table in tables:
        *rates, normal = range(len(table.columns))
        usual = grid.bluff_rate.index(views.usual_belief(site.store).bluff_rate)
        shown = table.part(range(len(table.rows)), [normal, *sorted({rates[0], usual, rates[-1]})])
        names = [
            each if each.key is None else each._replace(text=f"rate {each.text}")
            for each in shown.columns
        ]
        charts.append(chart_of(replace(shown, columns=tuple(names))))
    return {"tables": tables, "charts": charts}


def _measured(benchmark: str) -> Any:
    """A benchmark plays many games, so its result is kept with the site, not rebuilt."""
    return json.loads((Path(__file__).parent / f"static/{benchmark}.json").read_bytes())


def _calibration() -> dict[str, Any]:
    result = _measured("calibration")
    charts = [
        Chart(
            bidder["name"],
            "A perfect forecaster lies on the dotted line.",
            "Forecast, %",
            [
                Curve(
                    model,
                    [100 * group["forecast"] for group in score["bins"]],
                    [100 * group["observed"] for group in score["bins"]],
                )
                for model, score in bidder["scores"].items()
            ],
            y_title="Bids that were true",
            diagonal=True,
        )
        for bidder in result["bidders"]
    ]
    return {"result": result, "charts": charts}


PAGES = (_add_pages,)
