"""Decide what the blank lines mean in a list that marks no sideboard.

Some programs set the sideboard apart by a blank line alone, and people set their lands apart the
same way. Only the sizes can tell which.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from oddsbook.decklists.tally import Tally
from oddsbook.decklists.zones import COMMANDER, MAIN, SIDE

_USUAL_DECKS = (40, 60, 80, 98, 99, 100)
_LARGEST_SIDEBOARD = 15


class Block(NamedTuple):
    blank_line: int
    """The blank line above the block, or 0 for the first."""
    size: int


def block_zones(blocks: Sequence[Block], tally: Tally) -> list[str]:
    """The zone of each run of cards between blank lines."""
    zones = [MAIN] * len(blocks)
    if len(blocks) < 2:
        return zones
    total = sum(block.size for block in blocks)
    first, last = blocks[0], blocks[-1]
    above = total - last.size

    if total == 100 and len(blocks) == 2 and min(first.size, last.size) in (1, 2):
        zones[first.size > last.size] = COMMANDER
        tally.note(
            last.blank_line,
            "the blank line is read as setting the commander apart from the deck. "
            'If all 100 cards are drawn, write "Deck" on it.',
        )
    elif total not in (40, 60) and _is_sideboard(above, last.size, only_gap=len(blocks) == 2):
        zones[-1] = SIDE
        tally.note(
            last.blank_line,
            f"the blank line is read as starting a sideboard of {last.size}, after {above} cards. "
            'If they belong to the deck, write "Deck" on it.',
        )
    else:
        _refuse_if_doubtful(blocks, total, tally)
        for block in blocks[1:]:
            tally.note(
                block.blank_line,
                "the cards after a blank line are counted in the deck. "
                'If a sideboard starts there, write "Sideboard" on it.',
            )
    return zones


def _is_sideboard(above: int, below: int, *, only_gap: bool) -> bool:
    if below > _LARGEST_SIDEBOARD:
        return False
    if not only_gap:
        return above == 60
    return above in _USUAL_DECKS or (60 < above < 80 and above + below not in _USUAL_DECKS)


def _refuse_if_doubtful(blocks: Sequence[Block], total: int, tally: Tally) -> None:
    if total in _USUAL_DECKS:
        return
    for above, block in zip(accumulate(block.size for block in blocks), blocks[1:], strict=False):
        could_be_sideboard = len(blocks) == 2 and above >= 40 and block.size <= _LARGEST_SIDEBOARD
        if above in _USUAL_DECKS or could_be_sideboard:
            raise tally.fault(
                block.blank_line,
                f"this blank line may or may not start a sideboard: {above:,} cards are above it "
                f'and {total - above:,} below. Write "Sideboard" or "Deck" on it.',
            )
