"""Read a list of cards in plain text, and put each card in its zone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from oddsbook import limits
from oddsbook.decklists.gaps import Block, block_zones
from oddsbook.decklists.lines import Line, Role, classify
from oddsbook.decklists.names import quoted, tidy
from oddsbook.decklists.roles import copies_on, settle_roles
from oddsbook.decklists.spelling import settle_spelling, without_item_numbers
from oddsbook.decklists.tally import Tally
from oddsbook.decklists.zones import (
    COMMANDER,
    COMPANION,
    MAIN,
    SIDE,
    label_key,
    zone_mentioned,
    zone_named,
)

_SMALL_ZONES = (COMMANDER, COMPANION)
_MOST_IN_SMALL_ZONE = 4
_YEAR = re.compile(r"(?:199|20[0-4])\d[ -]")
_SIDE_NOTE = re.compile(r"\W*(?:side|sb)\b", re.IGNORECASE)
_COUNT_INSIDE = re.compile(r" \d{1,2}[x×]? [^\W\d_]{3}")


@dataclass
class _Placed:
    line: int
    zone: str
    name: str
    copies: int
    blank_line: int
    """The last blank line above that no heading explains, or 0."""


def read_plain(raw_lines: Sequence[str], tally: Tally) -> None:
    lines = _classified(raw_lines, tally)
    settle_spelling(lines, tally)
    settle_roles(lines, tally)
    _check_headings(lines, tally)
    cards = _placed(lines, tally)
    totals = {line.number: line.total for line in lines if line.role is Role.TOTAL}
    main = [card for card in cards if card.zone == MAIN]
    all_counted = sum(card.copies for card in main) in totals.values()
    if not any(card.zone == SIDE for card in cards):
        _split_at_blank_lines(main, tally, all_counted)
    for card in cards:
        tally.add(card.line, card.zone, card.name, card.copies)
        if _COUNT_INSIDE.search(card.name):
            fix = "If it is several, put commas between them."
            tally.note(card.line, f"{quoted(card.name)} is read as one card's name. {fix}")
    if len(totals) == 1:
        [(number, total)] = totals.items()
        tally.check_total(number, total or 0)


def _classified(raw_lines: Sequence[str], tally: Tally) -> list[Line]:
    for number, raw in enumerate(raw_lines, start=1):
        if len(raw) > limits.LINE_LENGTH:
            length = f"{len(raw):,} characters; the limit is {limits.LINE_LENGTH:,}"
            raise tally.fault(number, f"{quoted(raw)} has {length}. Put one card on a line.")
    lines: list[Line] = []
    entries = 0
    for number, text in enumerate(without_item_numbers(list(map(tidy, raw_lines)), tally), 1):
        line = classify(number, text)
        # MTG Arena opens with "About" and "Name My Deck".
        if text == "About" or (lines and lines[-1].text == "About" and text.startswith("Name ")):
            line = Line(number, text, Role.COMMENT)
        elif line.role is Role.DETAIL or (line.role is Role.TOTAL and text[0].isdigit()):
            tally.note(number, f"{quoted(text)} is not read as a card.")
        elif line.entries and not entries and _YEAR.match(text):
            fix = f'For a title, put # before it; for a count, write "{text[:4]}x".'
            raise tally.fault(number, f"{quoted(text)} may start with a year or a count. {fix}")
        entries += len(line.entries) + (line.role is Role.UNCOUNTED)
        if entries > limits.DECK + limits.DECK // 10:
            size = f"the list reaches {entries:,} cards; the limit is {limits.DECK:,}."
            raise tally.fault(number, size)
        if lines or line.role is not Role.BLANK:
            lines.append(line)
    return lines


def _check_headings(lines: Sequence[Line], tally: Tally) -> None:
    """Note a heading whose number is neither the cards below it nor the lines."""
    below: list[Line] = []
    in_zone = 0
    for line in reversed(lines):
        if line.role is Role.CARDS:
            below.append(line)
        elif line.role is Role.HEADING:
            copies = sum(map(copies_on, below))
            in_zone += copies
            if line.total not in (None, copies, len(below), in_zone):
                found = in_zone if zone_named(line.label) else copies
                tally.note(
                    line.number,
                    f"the heading {quoted(line.text)} has {found:,} cards below it. "
                    "Those are counted, not its number.",
                )
            below, in_zone = [], 0 if zone_named(line.label) else in_zone


def _placed(lines: Sequence[Line], tally: Tally) -> list[_Placed]:
    cards: list[_Placed] = []
    zone, held = MAIN, 0
    zone_line = blank = doubtful_comment = None
    blank_line = 0
    for line in lines:
        # A comment such as "//Ramp" ends the commander's section as a blank line does.
        if held and (
            line.role is Role.BLANK or (line.role is Role.COMMENT and zone in _SMALL_ZONES)
        ):
            blank = blank or line
        elif line.role is Role.COMMENT and cards and zone == MAIN and _hints_at_zone(line.text):
            doubtful_comment = line
        elif line.role is Role.HEADING:
            if named := zone_named(line.label):
                zone, held, zone_line, doubtful_comment = named, 0, line, None
            elif held and (zone in _SMALL_ZONES or (zone_line and held == zone_line.total)):
                zone, zone_line = MAIN, None
            elif held and zone != MAIN and blank:
                _note_still_left_out(line.number, tally)
            blank = None
        elif line.role is Role.CARDS:
            if doubtful_comment and not line.entries[0].zone:
                raise tally.fault(
                    doubtful_comment.number,
                    f"{quoted(doubtful_comment.text)} may or may not start a sideboard. "
                    'Write "Sideboard" or "Deck" on the line below it.',
                )
            if blank and zone in _SMALL_ZONES:
                zone, zone_line = MAIN, None
                tally.note(blank.number, "the main deck is read as starting below.")
            elif blank and zone == MAIN:
                blank_line = blank.number
            elif blank and not line.entries[0].zone:
                _note_still_left_out(blank.number, tally)
            blank = None
            # Unlike "SB:", which marks one line, "Sideboard: 2 Duress" heads the lines below.
            if label_key(line.opening) in ("sideboard", "maybeboard", "main", "maindeck"):
                zone, held, zone_line = line.entries[0].zone or zone, 0, line
            for entry in line.entries:
                copies = tally.count(line.number, entry.copies)
                cards.append(
                    _Placed(line.number, entry.zone or zone, entry.name, copies, blank_line)
                )
                held += copies
            if zone_line and zone in _SMALL_ZONES and held > _MOST_IN_SMALL_ZONE:
                raise tally.fault(
                    zone_line.number,
                    f"more cards follow {quoted(zone_line.text)} than a {zone} zone holds. "
                    'Write "Deck" above the first card of the main deck.',
                )
    return cards


def _hints_at_zone(comment: str) -> bool:
    return bool(zone_mentioned(comment) or _SIDE_NOTE.match(comment))


def _note_still_left_out(number: int, tally: Tally) -> None:
    tally.note(number, 'the cards below are still left out. If they are drawn, write "Deck" here.')


def _split_at_blank_lines(main: Sequence[_Placed], tally: Tally, all_counted: bool) -> None:
    sizes: dict[int, int] = {}
    for card in main:
        sizes[card.blank_line] = sizes.get(card.blank_line, 0) + card.copies
    # A stated total of 75 may include a sideboard; one of 60 leaves no room for it.
    if all_counted and sum(sizes.values()) <= 60:
        return
    blocks = [Block(blank_line, size) for blank_line, size in sizes.items()]
    zones = dict(zip(sizes, block_zones(blocks, tally), strict=True))
    for card in main:
        card.zone = zones[card.blank_line]
