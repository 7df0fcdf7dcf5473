"""Collect what a reader finds into a deck, within the limits, and word its notes and refusals."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from oddsbook import limits
from oddsbook.decklists.entries import PITCH, Entry
from oddsbook.decklists.zones import COMMANDER, EXCLUDED, MAIN, SOMETIMES, ZONE_WORDS, zone_named
from oddsbook.errors import BadInput, did_you_mean
from oddsbook.language.finding import CardFinder
from oddsbook.language.names import (
    folded,
    heading_key,
    label_key,
    listed,
    quoted,
    tidy,
    whole_number,
)

_BRACKETED_ENDING = re.compile(rf" [(\[](?!{PITCH}\b).*")
_COLLECTOR_NUMBER = re.compile(r"(.+) \(#?(\d{1,4}[a-z★]?)\)")


@dataclass(frozen=True)
class DeckList:
    """The cards that are drawn, and what else the list held. Each name is one tidy line."""

    cards: dict[str, int]
    """The copies of each card in the main deck, in the order of the file."""

    left_out: dict[str, dict[str, int]] = field(default_factory=dict)
    """The cards of each other zone: side, commander, companion, extra or excluded."""

    notes: tuple[str, ...] = ()
    """Every assumption that the reader made, with its line."""

    groups: dict[str, list[str]] = field(default_factory=dict, compare=False)
    """The cards of the main deck under each heading, and with each tag."""
    format: str = field(default="text", compare=False)
    game: str | None = field(default=None, compare=False)
    """The game that was named for it, or else the one that it shows."""

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def finder(self) -> CardFinder:
        elsewhere = {ZONE_WORDS[zone]: cards for zone, cards in self.left_out.items()}
        return CardFinder(self.cards, self.groups, elsewhere)

    def including(self, names: Iterable[str], groups: Iterable[str] = ()) -> "DeckList":
        """Add no copies of each card that the deck lacks, so that a want can name it.

        `groups` are the names of groups that are yet to be defined, and so are no cards.
        """
        finder = CardFinder(self.cards, self.groups | {group: [] for group in groups})
        return replace(self, cards=self.cards | {name: 0 for name in names if finder.lacks(name)})


@dataclass
class Listing:
    """One mention of a card, with all that the list says about it, in any format."""

    line: int
    name: str
    copies: int
    zone: str
    headings: Sequence[str]
    tags: Sequence[str]


class Collector:
    def __init__(self, place: str, leave_out: Iterable[str] = ()) -> None:
        self.place = place
        self.listings: list[Listing] = []
        self._leave_out = {heading_key(heading): heading for heading in leave_out}
        self._spellings: dict[str, str] = {}
        self._stems: dict[str, str] = {}
        self._noted_lines: dict[str, list[int]] = {}

    def fault(self, line: int, message: str) -> BadInput:
        return BadInput(f"{self.place}, line {line}: {message}")

    def note(self, line: int, assumption: str) -> None:
        self._noted_lines.setdefault(assumption, []).append(line)

    def leaves_out(self, *labels: str) -> bool:
        """Whether the user gave any of these with --leave-out."""
        return any(key in self._leave_out for key in map(heading_key, labels) if key)

    def add(self, line: int, entry: Entry, zone: str, headings: Sequence[str] = ()) -> None:
        """Add a card that stands in this zone, unless its own marks or its headings say not."""
        name, copies, zone = tidy(entry.name), whole_number(entry.copies), entry.zone or zone
        shown = quoted(entry.copies) if entry.copies.strip() else "missing"
        if copies is None and not entry.copies.isdecimal():
            raise self.fault(line, f"the count is {shown}. Write a whole number, such as 4.")
        if copies is None or copies > limits.DECK:
            raise self.fault(line, f"the count is {shown}; the limit is {limits.DECK:,} cards.")
        if not name:
            raise self.fault(line, f"the count {copies} has no card name. Add it.")
        if len(name) > limits.NAME_LENGTH:
            length = f"is longer than the limit of {limits.NAME_LENGTH} characters"
            raise self.fault(line, f"the name {quoted(name)} {length}. Put one card on a line.")
        if copies == 0:
            self.note(line, "a count of 0, so left out.")
            return
        if zone == MAIN and self.leaves_out(*headings, *entry.tags):
            zone = EXCLUDED
        for heading in headings:
            if zone == MAIN and label_key(heading) in SOMETIMES:
                zone = SOMETIMES[label_key(heading)]
                self.note(line, f"left out as {quoted(heading)}. If drawn, rename that heading.")
        self.listings.append(Listing(line, name, copies, zone, headings, entry.tags))

    def _first_spelling(self, line: int, name: str) -> str:
        first = self._spellings.setdefault(re.sub(" ?/+ ?", "/", folded(name)), name)
        if first.casefold() != name.casefold():
            self.note(line, f"{quoted(name)} is read as the same card as {quoted(first)}.")
        # A printing in brackets that no reader knows would split a card unseen.
        twin = self._stems.setdefault(_BRACKETED_ENDING.sub("", folded(name)), first)
        if twin != first:
            fix = "If they are one, spell them alike."
            self.note(line, f"{quoted(name)} and {quoted(twin)} are read as two cards. {fix}")
        return first

    def drop_collector_numbers(self) -> None:
        """Take the number out of each name like "Mountain (272)".

        If all such numbers have one digit, they stay: games use those for a card's level or colour.
        """
        found = [(card, _COLLECTOR_NUMBER.fullmatch(card.name)) for card in self.listings]
        numbered = [(card, match) for card, match in found if match]
        if any(len(match[2]) > 1 for _, match in numbered):
            for card, match in numbered:
                card.name = match[1]
                fix = "If it is part of the name, leave out the brackets."
                self.note(card.line, f"the number in brackets is read as a printing. {fix}")

    def size(self, *zones: str) -> int:
        return sum(card.copies for card in self.listings if card.zone in zones)

    def check_totals(self, totals: Sequence[tuple[int, int | None]]) -> None:
        """Note a lone stated total that is neither the main deck's nor the whole list's."""
        main, everything = self.size(MAIN), sum(card.copies for card in self.listings)
        fitting = (None, main, self.size(MAIN, COMMANDER), everything)
        for line, total in totals:
            if len(totals) == 1 and total not in fitting:
                self.note(line, f"the total says {total:,}, but the deck has {main:,} cards.")

    def deck(self, format: str, game: str | None) -> DeckList:
        self._refuse_unused_headings()
        for card in self.listings:
            card.name = self._first_spelling(card.line, card.name)
        zones: dict[str, Counter[str]] = defaultdict(Counter)
        sizes: Counter[str] = Counter()
        for card in self.listings:
            zones[card.zone][card.name] += card.copies
            sizes[card.zone] += card.copies
            if sizes[card.zone] > limits.DECK:
                raise self.fault(card.line, f"the list passes the limit of {limits.DECK:,} cards.")
        if MAIN not in zones:
            fix = 'Write a card on each line, such as "7 Copper".'
            if zones:
                fix = 'All are left out: write "Deck" above those that are drawn.'
            raise BadInput(f"{self.place} has no cards in its main deck. {fix}")
        left_out = {zone: dict(cards) for zone, cards in zones.items() if zone != MAIN}
        noted = sorted(self._noted_lines.items(), key=lambda item: min(item[1]))
        notes = tuple(f"{_line_words(lines)}: {assumption}" for assumption, lines in noted)
        return DeckList(dict(zones[MAIN]), left_out, notes, self._groups(), format, game)

    def _groups(self) -> dict[str, list[str]]:
        groups: dict[str, dict[str, None]] = defaultdict(dict)
        for card in self.listings:
            for label in map(tidy, (*card.headings, *card.tags) if card.zone == MAIN else ()):
                if label_key(label) and zone_named(label) != MAIN:
                    groups[label][card.name] = None
        return {label: list(cards) for label, cards in groups.items()}

    def _refuse_unused_headings(self) -> None:
        labels = {label for card in self.listings for label in (*card.headings, *card.tags)}
        for key, heading in self._leave_out.items():
            if not key or key not in map(heading_key, labels):
                cause = f"has no cards directly under {quoted(heading)}, which --leave-out names."
                raise BadInput(f"{self.place} {cause}{did_you_mean(heading, sorted(labels))}")


def _line_words(lines: list[int]) -> str:
    shown, more = sorted(set(lines))[:5], len(set(lines)) - 5
    words = listed([*shown, f"{more:,} more"] if more > 0 else shown)
    return f"Lines {words}" if shown[1:] else f"Line {words}"
