"""What the columns of a table and the attributes of XML are called, and what they say."""

from collections.abc import Iterable, Mapping

from oddsbook.decklists.entries import zone_tagged
from oddsbook.decklists.names import quoted, whole_number
from oddsbook.decklists.tally import Tally
from oddsbook.decklists.zones import MAIN, is_kind, is_surely_zone, label_key, zone_named

# Where several are present, the first listed here is used.
NAME_FIELDS = (
    *("cardname", "name", "card", "cardtitle", "title", "productname", "englishname", "cards"),
    *("karte", "kartenname", "nom", "carte", "nombre", "carta", "nome", "カード名", "名前"),
)
MAIN_COUNT_FIELDS = ("maindeck", "mainboard", "main", "maincount", "mainqty", "mainquantity")
COUNT_FIELDS = (
    *("count", "quantity", "qty", "copies", "amount", "cardcount", "cardqty", "quantityx"),
    *("totalqty", "totalquantity", "numberofcopies", "anzahl", "menge", "quantite", "cantidad"),
    *("quantita", "quantidade", "aantal", "枚数", "数量"),
    *MAIN_COUNT_FIELDS,
)
# These may as well hold a collector number.
LOOSE_COUNT_FIELDS = ("number", "num", "n", "no", "#", "x")

_BOARD_FIELDS = ("board", "zone", "boardtype", "deckzone", "decksection")
_TAG_FIELDS = ("section", "category", "categories", "group", "location", "deck", "part", "pile")
_YES = ("true", "yes", "y", "1", "x", "wahr", "vrai", "ja", "oui", "si")
_NO = ("false", "no", "n", "0", "", "falsch", "faux", "nein", "non")


def field_key(name: str) -> str:
    return "#" if name.strip() == "#" else label_key(name)


def first_present(wanted: Iterable[str], keys: Iterable[str]) -> str | None:
    present = set(keys)
    return next((key for key in wanted if key in present), None)


def flagged_zone(key: str) -> str | None:
    """The zone that a field such as "Sideboard", "is_commander" or "Side Qty" is about."""
    for suffix in ("count", "qty", "quantity"):
        key = key.removesuffix(suffix)
    return zone_named(key.removeprefix("is").removeprefix("in"))


def zone_of(fields: Mapping[str, str], line: int, tally: Tally) -> str | None:
    """The zone that a card's other fields put it in, if they say."""
    zones = [_zone_by_field(key, value, line, tally) for key, value in fields.items()]
    outside = next((zone for zone in zones if zone not in (None, MAIN)), None)
    return outside or (MAIN if MAIN in zones else None)


def _zone_by_field(key: str, value: str, line: int, tally: Tally) -> str | None:
    if not value.strip():
        return None
    if key in _BOARD_FIELDS:
        if not zone_named(value) and not is_kind(value):
            fix = 'Write "main", "side", "commander" or "maybe".'
            raise tally.fault(line, f"the {key} {quoted(value)} is unknown. {fix}")
        return zone_named(value)
    if key in _TAG_FIELDS:
        return zone_named(value) if key == "section" else zone_tagged(value)
    zone = flagged_zone(key)
    if zone in (None, MAIN):
        return zone_named(value) if len(value) > 2 and is_surely_zone(value) else None
    number = whole_number(value)
    answer = label_key(value) if number is None else str(number)
    if answer in _YES or zone_named(value) == zone:
        return zone
    if answer in _NO or zone_named(value) == MAIN:
        return None
    fix = 'Write "yes" or "no". If it counts copies, call the other count "Main".'
    raise tally.fault(line, f"{key} is {quoted(value)}. {fix}")
