"""Tell cards from headings and titles, where a line could be either."""

import re
from collections import Counter
from collections.abc import Sequence

from oddsbook.decklists.entries import Entry, Form, without_marks
from oddsbook.decklists.fields import NAME_FIELDS
from oddsbook.decklists.lines import Line, Role
from oddsbook.decklists.names import quoted, whole_number
from oddsbook.decklists.tally import Tally
from oddsbook.decklists.zones import MAIN, is_kind, label_key, zone_mentioned, zone_named

_MOST_TITLE_LINES = 4
_LONGEST_UNCOUNTED_NAME = 9  # words


def settle_roles(lines: Sequence[Line], tally: Tally) -> None:
    """Leave no line UNCOUNTED, and no heading among the CARDS."""
    shown = [line for line in lines if line.role not in (Role.COMMENT, Role.DETAIL)]
    _find_loose_headings(shown, tally)
    _settle_numbered(shown, tally)
    _settle_uncounted(shown, tally)


def copies_on(line: Line) -> int:
    return sum(whole_number(entry.copies) or 0 for entry in line.entries)


def _find_loose_headings(lines: Sequence[Line], tally: Tally) -> None:
    """Headings in the writer's own words: "Ramp:" and "My sideboard (15)"."""
    after_cards = False
    for line in lines:
        counted = any(entry.form is Form.BEFORE or entry.zone for entry in line.entries)
        if line.role in (Role.UNCOUNTED, Role.CARDS) and not counted and not line.label:
            zone = zone_mentioned(line.text) if after_cards else None
            if zone:
                _make_heading(line, zone)
                tally.note(line.number, f"{quoted(line.text)} is read as starting cards left out.")
            elif line.text.endswith(":") or (not line.entries and line.text[:2] in ("**", "==")):
                _make_heading(line)
                _note_heading(line, tally)
        after_cards |= line.role in (Role.CARDS, Role.UNCOUNTED)


def _settle_numbered(lines: Sequence[Line], tally: Tally) -> None:
    """A line such as "24 Lands" or "Ramp (10)" is a heading if the cards below add up to it."""
    cards = [line for line in lines if line.role is Role.CARDS]
    plain_cards = [line for line in cards if not line.label] or cards
    forms = Counter(line.entries[0].form for line in plain_cards)
    usual = min(forms, key=lambda form: (-forms[form], form), default=Form.BEFORE)
    if usual >= Form.AFTER and sum(line.role is Role.UNCOUNTED for line in lines) > len(cards):
        usual = Form.BEFORE  # Among names without counts, "Pip-Boy 3000" is in doubt.
    doubtful = {
        line.number
        for line in cards
        if line.label or (not line.is_sentence and usual != line.entries[0].form >= Form.AFTER)
    }
    for at, line in enumerate(lines):
        if line.number in doubtful:
            below = _cards_below(lines, at, doubtful)
            _settle_doubtful(lines, at, below, usual, len(cards), tally)


def _settle_doubtful(
    lines: Sequence[Line], at: int, below: list[list[Line]], usual: Form, listed: int, tally: Tally
) -> None:
    line, entry = lines[at], lines[at].entries[0]
    text, as_card = quoted(line.text), quoted(f"{entry.copies}x {entry.name}")
    line.total = whole_number(entry.copies)
    like_a_card = entry.form in (usual, Form.BEFORE, Form.TIMES)
    every = [card for block in below for card in block]
    sums = {sum(max(1, copies_on(card)) for card in cards) for cards in (*below[:1], every)}
    is_large = (line.total or 0) > 99
    opens_block = at == 0 or lines[at - 1].role in (Role.BLANK, Role.HEADING)
    # A lone "20 Lands" above 20 other cards would make a deck of nothing but lands.
    heads_everything = like_a_card and len(every) == listed - 1 and is_kind(line.label)

    if every and line.total in sums and not heads_everything:
        _make_heading(line)
        if like_a_card or not line.label:
            reason = "since the cards below add up to it"
            tally.note(line.number, f"{text} is read as a heading, {reason}. A card is {as_card}.")
    elif line.label and not like_a_card:
        _make_heading(line)
    elif line.label:
        line.label = ""
        if every:
            tally.note(
                line.number, f"{text} is read as cards. If it is a heading, put # before it."
            )
    elif at == 0 and len(lines) > 1 and (is_large or lines[1].role in (Role.BLANK, Role.HEADING)):
        _make_title(line, tally)
    elif opens_block and every and entry.form is Form.BRACKETS:
        _make_heading(line)
        _note_heading(line, tally)
    elif (opens_block and every) or is_large:
        raise tally.fault(
            line.number,
            f"the number in {text} may be a count or part of a heading or name. For a count, write "
            f"{as_card}; for one card, put 1 before it; for a heading or title, put # before it.",
        )
    else:
        fix = "If it is part of the name, put a count before it."
        tally.note(line.number, f"the number in {text} is read as a count. {fix}")


def _cards_below(lines: Sequence[Line], at: int, doubtful: set[int]) -> list[list[Line]]:
    """The blocks of cards between this line and whatever may be the next heading."""
    blocks: list[list[Line]] = [[]]
    for below in range(at + 1, len(lines)):
        line = lines[below]
        if line.number in doubtful or line.role in (Role.HEADING, Role.TOTAL):
            break
        if line.role is Role.BLANK:
            blocks.append([])
        else:
            blocks[-1].append(line)
    return [block for block in blocks if block]


def _settle_uncounted(lines: Sequence[Line], tally: Tally) -> None:
    _find_titles(lines, tally)
    uncounted = sum(line.role is Role.UNCOUNTED for line in lines)
    counts_are_optional = uncounted > max(1, sum(line.role is Role.CARDS for line in lines))
    zone = MAIN
    for at, line in enumerate(lines):
        if line.role is Role.HEADING:
            zone = zone_named(line.label) or MAIN
        if line.role is not Role.UNCOUNTED:
            continue
        above = lines[at - 1].role if at else Role.BLANK
        below = lines[at + 1].role if at + 1 < len(lines) else Role.BLANK
        if at == 0 and label_key(line.text) in NAME_FIELDS:
            _make_title(line, tally)
        elif _could_be_name(line.text) and (
            counts_are_optional or (zone != MAIN and above is not Role.BLANK)
        ):
            name, marked_zone = without_marks(line.text)
            line.role, line.entries = Role.CARDS, [Entry("1", name, zone=marked_zone)]
            tally.note(line.number, "no count, so read as one copy. Put # before what is no card.")
        elif at == 0 and below is Role.CARDS:
            _make_title(line, tally)
        elif above is Role.BLANK and below is Role.CARDS:
            _make_heading(line)
            _note_heading(line, tally)
        else:
            raise tally.fault(
                line.number,
                f"{quoted(line.text)} has no count. If it is a card, write "
                f"{quoted('1 ' + line.text)}; if not, put # before it.",
            )


def _find_titles(lines: Sequence[Line], tally: Tally) -> None:
    """A few lines without counts at the very top, set apart from a list below them."""
    filled = [at for at, line in enumerate(lines) if line.role is not Role.BLANK]
    top = next((n for n, at in enumerate(filled) if lines[at].role is not Role.UNCOUNTED), None)
    has_counts = sum(line.role is Role.CARDS for line in lines) >= sum(
        lines[at].role is Role.UNCOUNTED for at in filled[top:]
    )
    most = _MOST_TITLE_LINES if has_counts else 1
    for length in range(min(most, len(filled) - 1, len(filled) if top is None else top), 0, -1):
        if lines[filled[length - 1] + 1].role in (Role.BLANK, Role.HEADING, Role.TOTAL):
            for at in filled[:length]:
                _make_title(lines[at], tally)
            return


def _could_be_name(text: str) -> bool:
    length = len(text.split())
    is_sentence = length > _LONGEST_UNCOUNTED_NAME or (length > 3 and text.endswith("."))
    return not is_sentence and bool(re.search(r"[^\W\d]", text))


def _make_heading(line: Line, label: str = "") -> None:
    line.role, line.entries, line.label = Role.HEADING, [], label or line.label


def _note_heading(line: Line, tally: Tally) -> None:
    fix = "If it is a card, put a count before it."
    tally.note(line.number, f"{quoted(line.text)} is read as a heading. {fix}")


def _make_title(line: Line, tally: Tally) -> None:
    line.role, line.entries = Role.COMMENT, []
    fix = "If it is a card, put a count before it."
    tally.note(line.number, f"{quoted(line.text)} is read as a title. {fix}")
