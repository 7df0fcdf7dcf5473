"""What the headings and tags of a list mean. The words themselves are in words.toml."""

import re
import tomllib
from pathlib import Path

from oddsbook.language.names import bare_label, label_key, words

MAIN = "main"
SIDE = "side"
COMMANDER = "commander"
COMPANION = "companion"
EXTRA = "extra"
EXCLUDED = "excluded"

ZONE_WORDS = {
    SIDE: "sideboard",
    COMMANDER: "command zone",
    COMPANION: "companion zone",
    EXTRA: "extra deck",
    EXCLUDED: "excluded cards",
}

_FILE = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
WORDS = {name: list(map(label_key, text.split())) for name, text in _FILE["words"].items()}
_SURE, _USUAL, SOMETIMES = (
    {label_key(word): zone for zone, text in _FILE["zones"][tier].items() for word in text.split()}
    for tier in ("sure", "usual", "in_some_games")
)
_KINDS = {kind + ending for kind in WORDS["kinds"] for ending in ("", "s")}


def zone_named(label: str) -> str | None:
    """The zone of a label such as "SIDE DECK" or "Sideboard cards"."""
    return sure_zone(label) or _USUAL.get(label_key(label).removesuffix("cards"))


def sure_zone(label: str) -> str | None:
    """The zone of a label that could not be the name of a card."""
    return _SURE.get(label_key(label)) or _SURE.get(label_key(label).removesuffix("cards"))


def zone_tagged(tag: str) -> str | None:
    """The zone outside the main deck that a tag such as "Commander{top}" gives."""
    label = tag.partition("{")[0]
    # As a tag, "Tokens" marks the cards that make tokens.
    if zone_named(label) not in (None, MAIN) and label_key(label) not in ("token", "tokens"):
        return zone_named(label)
    return EXCLUDED if "{nodeck}" in tag.lower() else None


def zone_mentioned(text: str) -> str | None:
    """The zone in a longer label, such as "My sideboard", or in any game's "Spirit Deck"."""
    if found := re.search("sideboard|sidedeck|maybeboard", label_key(text)):
        return sure_zone(found[0])
    return EXTRA if re.fullmatch(r"(?i)(?!my |the )\S+ (?:deck|zone)", bare_label(text)) else None


def is_kind(label: str) -> bool:
    """Whether a label names a kind of card, such as "Instants and Sorceries"."""
    named = set(words(label)) - set(WORDS["kind_qualifiers"]) if len(label) <= 60 else set()
    return bool(named) and named <= _KINDS


def is_label(label: str) -> bool:
    """Whether a label names any zone or kind of card that is known."""
    return bool(zone_named(label) or is_kind(label) or label_key(label) in SOMETIMES)
