"""Collect what a reader finds, within the limits, and word its notes and refusals."""

from oddsbook import limits
from oddsbook.decklists.deck import DeckList
from oddsbook.decklists.names import identity, quoted, tidy, whole_number
from oddsbook.decklists.zones import MAIN
from oddsbook.errors import BadInput


class Tally:
    def __init__(self, place: str) -> None:
        self._place = place
        self._zones: dict[str, dict[str, int]] = {}
        self._sizes: dict[str, int] = {}
        self._spellings: dict[str, str] = {}
        self._noted_lines: dict[str, list[int]] = {}

    def fault(self, line: int, message: str) -> BadInput:
        return BadInput(f"{self._place}, line {line}: {message}")

    def note(self, line: int, assumption: str) -> None:
        self._noted_lines.setdefault(assumption, []).append(line)

    def count(self, line: int, text: str) -> int:
        """A number of copies, or a refusal."""
        count = whole_number(text)
        if count is None and text.isdecimal():
            raise self.fault(line, f"the count is {quoted(text)}; the limit is {limits.DECK:,}.")
        if count is None:
            shown = quoted(text) if text.strip() else "missing"
            raise self.fault(line, f"the count is {shown}. Write a whole number, such as 4.")
        if count > limits.DECK:
            raise self.fault(line, f"the count is {count:,}; the limit is {limits.DECK:,} cards.")
        return count

    def add(self, line: int, zone: str, name: str, count: int) -> None:
        name = tidy(name)
        if not name:
            raise self.fault(line, f"the count {count} has no card name. Add it.")
        if len(name) > limits.NAME_LENGTH:
            length = f"is longer than the limit of {limits.NAME_LENGTH} characters"
            raise self.fault(line, f"the name {quoted(name)} {length}. Put one card on a line.")
        if count == 0:
            self.note(line, "a count of 0, so left out.")
            return
        size = self._sizes[zone] = self.size(zone) + count
        if size > limits.DECK:
            raise self.fault(
                line, f"the list reaches {size:,} cards; the limit is {limits.DECK:,}."
            )
        name = self._spellings.setdefault(identity(name), name)
        cards = self._zones.setdefault(zone, {})
        cards[name] = cards.get(name, 0) + count

    def size(self, zone: str) -> int:
        return self._sizes.get(zone, 0)

    def check_total(self, line: int, total: int) -> None:
        """Note a stated total that is neither the main deck's nor the whole list's."""
        main = self.size(MAIN)
        if total not in (main, main + self.size("commander"), sum(self._sizes.values())):
            self.note(line, f"the total says {total:,}, but the deck has {main:,} cards.")

    def deck(self) -> DeckList:
        left_out = {zone: cards for zone, cards in self._zones.items() if zone != MAIN}
        if MAIN not in self._zones:
            fix = (
                'All are in a sideboard or the like: write "Deck" above those that are drawn.'
                if left_out
                else 'Write a card on each line, such as "7 Copper".'
            )
            raise BadInput(f"{self._place} has no cards in its main deck. {fix}")
        noted = sorted(self._noted_lines.items(), key=lambda item: min(item[1]))
        notes = tuple(f"{_line_words(lines)}: {assumption}" for assumption, lines in noted)
        return DeckList(self._zones[MAIN], left_out, notes)


def _line_words(lines: list[int]) -> str:
    *first, last = sorted(set(lines))
    if not first:
        return f"Line {last}"
    if len(first) > 5:
        return f"Lines {', '.join(map(str, first[:5]))} and {len(first) - 4:,} more"
    return f"Lines {', '.join(map(str, first))} and {last}"
