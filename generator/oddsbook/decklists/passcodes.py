"""Read a Yu-Gi-Oh! .ydk file: one passcode for each copy, under #main, #extra and !side."""

import re
from collections.abc import Sequence

from oddsbook.decklists.names import quoted, tidy
from oddsbook.decklists.tally import Tally
from oddsbook.decklists.zones import MAIN, zone_named

_PASSCODE = re.compile(r"0{0,9}([0-9]{1,12})(?: ?(?:#|--).*)?")


def is_passcodes(lines: Sequence[str]) -> bool:
    filled = [line for line in map(str.strip, lines) if line and line[0] not in "#!"]
    passcodes = sum(len(line) > 2 and bool(_PASSCODE.fullmatch(line)) for line in filled)
    return 2 * passcodes > len(filled)


def read_passcodes(lines: Sequence[str], tally: Tally) -> None:
    zone = MAIN
    for number, text in enumerate(map(tidy, lines), start=1):
        if passcode := _PASSCODE.fullmatch(text):
            tally.add(number, zone, passcode[1], 1)
        elif named := zone_named(text):
            zone = named
        elif text and not text.startswith("#"):
            fix = "Write only its digits, or put # before a comment."
            raise tally.fault(number, f"{quoted(text)} is not a card's passcode. {fix}")
