"""The answers of the `dominion` command, from the cards of dominion.toml."""

import re
import sys
from collections.abc import Sequence
from fractions import Fraction
from itertools import dropwhile

from oddsbook.errors import BadInput, chosen, require_one_of
from oddsbook.games.dominion import words
from oddsbook.games.dominion.grid import Kingdom
from oddsbook.inputs.tomlfiles import TomlFile
from oddsbook.language.finding import Names, suggestion, the_only
from oddsbook.language.names import quoted, tidy
from oddsbook.odds.dominion.cards import NOTHING, SILVER, Card
from oddsbook.odds.dominion.openings import (
    SPLITS,
    TURN3_BUYS,
    Outlook,
    affordable_openings,
    outlooks,
    pays_for,
)
from oddsbook.project import Project
from oddsbook.terminal.printing import (
    percent_cell,
    print_chances,
    print_json,
    print_table,
    terminal_safe,
)
from oddsbook.terminal.waiting import waiting
from oddsbook.views.percent import fixed

_MOST_WORDS = 6
_HEADINGS = {"5": "$5", "5-twice": "$5 twice", "6": "$6", "7": "$7"}
_MEANS = ("trashed", "gained")


class Question:
    def __init__(self, turn3_buy: str, start: str, encoding: str | None) -> None:
        buys = {buy: ["nothing"] if buy == "none" else [] for buy in TURN3_BUYS}
        (self.turn3_buy,) = chosen([turn3_buy], "--turn3-buy is", buys)
        (self.start,) = chosen(
            [start], "--start is", {"estates": ["estate"], "shelters": ["shelter"]}
        )
        notes: list[str] = []
        self._path = Project().data("dominion.toml")
        kingdom = TomlFile(self._path, encoding, notes).read(Kingdom)
        for note in notes:
            print(terminal_safe(note), file=sys.stderr)
        self._cards = {card.name: card for card in (*kingdom.buys, SILVER, NOTHING)}
        self._others = {
            name: each for name, each in kingdom.not_modelled.items() if name not in self._cards
        }
        self._names = Names([*self._cards, *self._others])

    def answer_opening(self, typed: Sequence[str], split: str | None, as_json: bool) -> None:
        names = self._named(typed)
        if not 1 <= len(names) <= 2:
            raise BadInput(
                f"An opening has one or two buys, not {len(names)}. For more, use --kingdom."
            )
        for name in filter(self._others.__contains__, names):
            raise BadInput(f"{quoted(name)} is not modelled. {self._others[name].why}".strip())
        buys = [*map(self._cards.__getitem__, names), NOTHING][:2]
        first, second = sorted(buys, key=lambda card: (card == NOTHING, -card.cost, card.name))
        splits = _splits(split)
        if not any(pays_for(each, first.cost, second.cost) for each in splits):
            raise BadInput(
                f"{first.name} costs ${first.cost} and {second.name} ${second.cost}, which no "
                f"start of {' or '.join(splits)} pays for."
            )
        with waiting():
            found = outlooks(first, second, self.start)[self.turn3_buy]
        if as_json:
            print_json({**self._asked(), **_as_json(first, second, found)})
            return
        print(terminal_safe(f"{first.name} / {second.name}. {self._assumed()}"))
        for card in filter(lambda card: card.is_action, dict.fromkeys((first, second))):
            print(terminal_safe(f"  {card.name}: {words.effect_words(card)}"))
        print()
        prices = ((price, *found.reaching(price)) for price in found.prices[1:])
        rows = (
            (f"${price}", percent_cell(once), percent_cell(both))
            for price, once, both in prices
            if once and both < 1
        )
        print_table(("at least", "turn 3 or 4", "both turns"), rows)
        chances = {
            f"at least {cards} {kind} by turn 4": found.at_least(getattr(found, kind), cards)
            for kind in _MEANS
            for cards in found.card_counts[1:]
        } | {"both Actions on one turn": Fraction(found.collisions, found.total)}
        print()
        print_chances(
            {"at least $5 on turn 3 or 4": found.reaching(5)[0]}
            | {label: each for label, each in chances.items() if each}
        )

    def answer_kingdom(
        self, typed: Sequence[str], split: str | None, sort: str, as_json: bool
    ) -> None:
        sort = require_one_of(
            "--sort", "-".join(sort.lower().strip("$ ").split()), [*_HEADINGS, *_MEANS, "collision"]
        )
        names, splits = dict.fromkeys(self._named(typed) or self._cards), _splits(split)
        cards = {self._cards.get(name, NOTHING) for name in names} | {SILVER}
        with waiting():
            found = {
                (first, second): outlooks(first, second, self.start)[self.turn3_buy]
                for first, second in affordable_openings(cards - {NOTHING})
                if any(pays_for(each, first.cost, second.cost) for each in splits)
            }
        measures = {pair: _measures(each) for pair, each in found.items()}
        sign = 1 if sort == "collision" else -1
        ranked = sorted(
            found,
            key=lambda pair: (
                sign * measures[pair][sort],
                *(-measures[pair][goal] for goal in _HEADINGS),
            ),
        )
        left_out = [name for name in names if name in self._others]
        if as_json:
            asked = {"kingdom": [*names], "not_modelled": left_out, "splits": splits, "sort": sort}
            print_json(
                {
                    **self._asked(),
                    **asked,
                    "openings": [_as_json(*pair, found[pair]) for pair in ranked],
                }
            )
            return
        print(f"The openings for {' and '.join(splits)}. {self._assumed()}")
        for name in left_out:
            print(terminal_safe(f"{name} is left out. {self._others[name].why}".strip()))
        print()
        print_table(
            ("opening", *_HEADINGS.values(), *_MEANS, "collide"),
            (
                (
                    f"{pair[0].name} / {pair[1].name}",
                    *(_cell(*each) for each in measures[pair].items()),
                )
                for pair in ranked
            ),
            left=1,
        )
        print("\nTrashed and gained are averages by turn 4. This is no verdict on strength.")

    def _named(self, typed: Sequence[str]) -> list[str]:
        """Names may be parted by commas, slashes or spaces, and may have spaces of their own."""
        names, text = [], " , ".join(map(tidy, typed))
        pieces = [piece for piece in re.split(r"([,;/+\n]|\s)", text) if piece]
        while pieces := list(dropwhile(lambda piece: piece in ",;/+ ", pieces)):
            for length in range(min(len(pieces), 3 * _MOST_WORDS), 0, -1):
                name = "".join(pieces[:length])
                if found := self._names.matching(
                    "nothing" if name.lower() in ("none", "-") else name
                ):
                    break
            else:
                name = re.split("[,;/+]", name + "".join(pieces[1:]))[0].strip()
                hint = (
                    suggestion(name, [*self._cards, *self._others])
                    or f" Add it to {self._path.name}."
                )
                raise BadInput(f"There is no card {quoted(name)}.{hint}")
            names.append(the_only(name, found))
            pieces = pieces[length:]
        return names

    def _asked(self) -> dict[str, object]:
        return {"start": self.start, "turn3_buy": self.turn3_buy}

    def _assumed(self) -> str:
        return f"Solitaire, from {self.start.title()}. {words.TURN3_BUYS[self.turn3_buy]}"


def _splits(typed: str | None) -> list[str]:
    if typed is None:
        return list(SPLITS)
    written = "/".join(sorted(re.findall(r"\d", typed), reverse=True))
    return [require_one_of("--split", written if written in SPLITS else typed, SPLITS)]


def _measures(found: Outlook) -> dict[str, Fraction]:
    once, twice = found.reaching(5)
    means = {
        kind: Fraction(
            sum(count * ways for count, ways in getattr(found, kind).items()), found.total
        )
        for kind in _MEANS
    }
    prices = {"5": once, "5-twice": twice, "6": found.reaching(6)[0], "7": found.reaching(7)[0]}
    return prices | means | {"collision": Fraction(found.collisions, found.total)}


def _cell(measure: str, value: Fraction) -> str:
    return fixed(value, 2) if measure in _MEANS and value else percent_cell(value)


def _as_json(first: Card, second: Card, found: Outlook) -> dict[str, object]:
    prices = ((price, *found.reaching(price)) for price in found.prices)
    return {
        "first": first.name,
        "second": second.name,
        "coins": [
            {"coins": price, "at_least_once": once, "both": both} for price, once, both in prices
        ],
        **{
            kind: [
                {"cards": cards, "at_least": found.at_least(getattr(found, kind), cards)}
                for cards in found.card_counts
            ]
            for kind in _MEANS
        },
        "collision": Fraction(found.collisions, found.total),
    }
