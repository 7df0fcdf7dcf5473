"""Settle the counts and names that only the habits of the whole list can decide."""

import re
from collections.abc import Sequence

from oddsbook.decklists.entries import POKEMON_PRINTING, Form, count_after, count_before
from oddsbook.decklists.lines import Line, Role
from oddsbook.decklists.names import quoted
from oddsbook.decklists.prose import in_singular, uses_plurals
from oddsbook.decklists.tally import Tally
from oddsbook.decklists.zones import label_key, zone_named

_ITEM_NUMBER = re.compile(r"(\d{1,5})[.)] ")


def without_item_numbers(texts: Sequence[str], tally: Tally) -> list[str]:
    """Drop "1.", "2.", "3." where they number the lines and so count no cards."""
    items = {at: found for at, text in enumerate(texts) if (found := _ITEM_NUMBER.match(text))}
    numbers = [int(found[1]) for found in items.values()]
    steps = zip([0, *numbers], numbers, strict=False)
    if max(numbers, default=0) < 2 or any(now not in (1, before + 1) for before, now in steps):
        return list(texts)
    tally.note(
        min(items) + 1, '1, 2, 3 and so on are read as item numbers. For counts, write "2x".'
    )
    return [text[items[at].end() :] if at in items else text for at, text in enumerate(texts)]


def settle_spelling(lines: Sequence[Line], tally: Tally) -> None:
    cards = [line for line in lines if line.role is Role.CARDS]
    _rejoin_names(cards)
    _settle_sentences([line for line in cards if line.is_sentence], tally)
    single = [line for line in cards if not line.is_sentence and not line.label]
    _settle_two_counts(single, tally)
    _drop_capital_times(single)
    is_pokemon = any(label_key(line.label) == "pokemon" for line in lines)
    _drop_pokemon_printings(single, is_pokemon)


def _rejoin_names(cards: Sequence[Line]) -> None:
    """In a list of one card a line, "1 Wolf and a Half" and "4 Mime Jr." are whole names."""
    if 2 * sum(line.is_sentence for line in cards) >= len(cards):
        return
    for line in cards:
        whole = count_before(line.text) if line.is_sentence else None
        ends_sentence = len(line.entries) > 1 and line.text.endswith(".")
        if whole and not ends_sentence and not re.search(r"\d", whole.name):
            line.entries, line.is_sentence = [whole], False


def _settle_sentences(sentences: Sequence[Line], tally: Tally) -> None:
    plurals = uses_plurals([entry for line in sentences for entry in line.entries])
    for line in sentences:
        if line.opening and not zone_named(line.opening):
            tally.note(line.number, f"{quoted(line.opening)} is not read as a card.")
        for entry in line.entries:
            if re.search(", | and ", entry.name):
                fix = "If it is several, give each a count."
                tally.note(line.number, f"{quoted(entry.name)} is read as one card. {fix}")
        written = line.entries
        if plurals:
            line.entries = list(map(in_singular, written))
        pairs = zip(written, line.entries, strict=True)
        if changed := [f"{old.name} as {new.name}" for old, new in pairs if old != new]:
            fix = "To keep a name as written, put it on a line of its own."
            tally.note(line.number, f"plurals are read as singular: {', '.join(changed)}. {fix}")
        elif len(written) > 1:
            tally.note(line.number, "read as several cards on one line.")


def _settle_two_counts(single: Sequence[Line], tally: Tally) -> None:
    """A line such as "7 Colored Fish x3" has a number at each end."""
    leading = [line for line in single if line.entries[0].form is Form.BEFORE]
    counts_follow = 2 * len(leading) < len(single)
    for line in leading:
        if not counts_follow and not re.search(r" [x×]\d+$", line.text):
            continue
        if not (after := count_after(line.text)):
            continue
        if not counts_follow:
            fix = "Keep one, or put the name in quotes after its count."
            raise tally.fault(line.number, f"{quoted(line.text)} has two counts. {fix}")
        line.entries = [after]


def _drop_capital_times(single: Sequence[Line]) -> None:
    """In "4 X Speed" the X is part of the name, unless every line has it."""
    if len(single) > 1 and all(line.entries[0].name.startswith("X ") for line in single):
        for line in single:
            line.entries = [line.entries[0]._replace(name=line.entries[0].name[2:])]


def _drop_pokemon_printings(single: Sequence[Line], is_pokemon: bool) -> None:
    """With no brackets to mark it, "MEW 4" is a printing only where most lines have one."""
    printed = [
        (line, found) for line in single if (found := POKEMON_PRINTING.search(line.entries[0].name))
    ]
    if is_pokemon or 2 * len(printed) > len(single):
        for line, found in printed:
            line.entries = [line.entries[0]._replace(name=found.string[: found.start()])]
