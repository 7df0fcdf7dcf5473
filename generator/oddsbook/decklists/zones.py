"""The words by which lists name their zones and their kinds of card."""

from functools import lru_cache

from oddsbook.decklists.names import words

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

# Labels are compared without case, accents, spaces or punctuation.
_NEVER_CARDS = {
    MAIN: """deck main maindeck mainboard md mb decklist drawdeck drawpile startingdeck
        hauptdeck mazo mazzo deckprincipal mazoprincipal デッキ メインデッキ колода""",
    SIDE: """sideboard sideboards sideboarded sidedeck sb banquillo サイドボード サイドデッキ
        备牌 사이드보드 сайдборд""",
    COMMANDER: "commandzone cmdr",
    EXTRA: "extradeck eggdeck エクストラデッキ",
    EXCLUDED: "maybeboard considering wishlist acquireboard scratchpad nodeck",
}
# "1 General" or "4 Token" may be a card of somebody's game.
_ALSO_CARDS = {
    SIDE: "side reserve reserva",
    COMMANDER: """commander commanders general leader leaders oathbreaker signaturespell
        kommandeur commandant comandante 統率者""",
    COMPANION: "companion companions gefahrte compagnon companero 相棒",
    EXTRA: "extra attractions contraptions planes schemes stickers",
    EXCLUDED: "maybe maybes token tokens acquire excluded",
}
_KINDS = """creature land spell instant sorcery sorceries sorc artifact enchantment planeswalker
    battle monster trap pokemon trainer energy energies supporter item stadium tool action treasure
    victory event unit character location song upgrade ally allies equipment other nonland
    noncreature"""
_QUALIFIERS = {"and", "basic", "nonbasic", "special", "card", "cards"}


def _by_label(zones: dict[str, str]) -> dict[str, str]:
    return {label: zone for zone, labels in zones.items() for label in labels.split()}


_CERTAIN = _by_label(_NEVER_CARDS)
_ZONES = _CERTAIN | _by_label(_ALSO_CARDS)
_KIND_WORDS = {kind + ending for kind in _KINDS.split() for ending in ("", "s")}


@lru_cache(maxsize=256)
def label_key(label: str) -> str:
    """A label or column name as the word lists spell it."""
    return "".join(words(label)) if len(label) <= 60 else ""


def zone_named(label: str) -> str | None:
    """
    >>> zone_named("SIDE DECK"), zone_named("Sideboard cards"), zone_named("Lands")
    ('side', 'side', None)
    """
    return _ZONES.get(label_key(label).removesuffix("cards"))


def is_surely_zone(label: str) -> bool:
    """Whether a label names a zone and could not be the name of a card."""
    return label_key(label).removesuffix("cards") in _CERTAIN


def zone_mentioned(text: str) -> str | None:
    """The zone in a longer label, such as "My sideboard"."""
    key = label_key(text)
    mentioned = (label for label in ("sideboard", "sidedeck", "maybeboard") if label in key)
    return next((_CERTAIN[label] for label in mentioned), None)


def is_kind(label: str) -> bool:
    """Whether a label names a kind of card, such as "Instants and Sorceries"."""
    named = set(words(label)) - _QUALIFIERS if len(label) <= 60 else set()
    return bool(named) and named <= _KIND_WORDS


def is_total(label: str) -> bool:
    return label_key(label) in {
        *("total", "totalcards", "cardstotal", "cardsintotal", "grandtotal", "cards"),
        *("cardcount", "decksize", "sum", "gesamt", "summe"),
    }
