"""Which sets of cards to make, and the name of each one's file."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from oddsbook.errors import BadInput, did_you_mean

GAMES = ("dice", "liars", "dominion", "draws")
PAPERS = ("poker", "a4", "letter")
STYLES = ("colour", "ink")
CARDS, CHEAT_SHEET = "cards", "cheat-sheet"

_SPELLINGS = {
    "liars": ("liar", "liarsdice", "perudo"),
    "draws": ("draw", "deck", "decks"),
    "poker": ("pokersize",),
    "letter": ("usletter",),
    "colour": ("color",),
    "ink": ("inksaving", "inksaver", "bw", "blackandwhite", "mono", "monochrome"),
}


@dataclass(frozen=True)
class Edition:
    """One PDF."""

    game: str
    kind: str
    paper: str
    style: str
    bleed: bool

    @property
    def path(self) -> str:
        words = [self.game, *[CHEAT_SHEET] * (self.kind == CHEAT_SHEET), self.paper]
        words += [*["ink"] * (self.style == "ink"), *["bleed"] * self.bleed]
        return "-".join(words) + ".pdf"


@dataclass(frozen=True)
class Selection:
    """With `bleed`, the poker-size sets are made with bleed in place of those without."""

    games: tuple[str, ...] = GAMES
    papers: tuple[str, ...] = PAPERS
    styles: tuple[str, ...] = STYLES
    bleed: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "games", _chosen(self.games, "--game", GAMES))
        object.__setattr__(self, "papers", _chosen(self.papers, "--paper", PAPERS))
        object.__setattr__(self, "styles", _chosen(self.styles, "--style", STYLES))
        if self.bleed and "poker" not in self.papers:
            raise BadInput(
                f"--bleed is set, but --paper is {', '.join(self.papers)}; allowed with --bleed: "
                "poker. Sheets for a home printer have their own."
            )

    def editions(self) -> list[Edition]:
        return [
            Edition(game, kind, paper, style, self.bleed and paper == "poker")
            for game, kind, paper, style in product(
                self.games, (CARDS, CHEAT_SHEET), self.papers, self.styles
            )
            if (kind, paper) != (CHEAT_SHEET, "poker")
        ]


def every_edition() -> list[Edition]:
    return list(dict.fromkeys([*Selection().editions(), *Selection(bleed=True).editions()]))


def _chosen(values: Iterable[str], option: str, allowed: tuple[str, ...]) -> tuple[str, ...]:
    known = {word: name for name in allowed for word in (name, *_SPELLINGS.get(name, ()))}
    chosen = set()
    for value in [values] if isinstance(values, str) else values:
        word = re.sub(r"[\s'’&_-]", "", str(value).casefold())
        if word not in known:
            hint = did_you_mean(word, allowed)
            raise BadInput(f'{option} is "{value}"; allowed: {", ".join(allowed)}.{hint}')
        chosen.add(known[word])
    if not chosen:
        raise BadInput(f"{option} is empty; allowed: {', '.join(allowed)}.")
    return tuple(name for name in allowed if name in chosen)
