"""Match what a player wants, such as "2 Island|Swamp" or "3 [Land]", to the cards of a deck."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from oddsbook import limits
from oddsbook.errors import BadInput, did_you_mean, require_type
from oddsbook.names import identity, quoted, tidy, words
from oddsbook.plurals import singular
from oddsbook.wants import FORMS, Amount, Count, parse_want

_NONE: Mapping[str, Iterable[str]] = MappingProxyType({})


@dataclass(frozen=True)
class CardsWanted:
    amount: Amount
    cards: tuple[str, ...]
    """Any of these will do. They are spelled as in the deck."""
    copies: int

    @property
    def bounds(self) -> tuple[int, int]:
        return self.amount.least or 0, self.copies if self.amount.most is None else self.amount.most


def _loose(name: str) -> str:
    return " ".join(words(name))


# From the strictest comparison to the most forgiving.
_SPELLINGS: list[Callable[[str], Iterable[str]]] = [
    lambda name: [identity(name)],
    lambda name: [_loose(name)],
    lambda name: [_loose(name), _loose(singular(name))],
    lambda name: map(_loose, name.split("/")),
]


class Names:
    """Finds a name despite case, accents, punctuation or a plural, or by one of its faces."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(dict.fromkeys(names))
        self._indexes: list[dict[str, dict[str, None]]] = [{} for _ in _SPELLINGS]
        for name in self._names:
            for index, spellings in zip(self._indexes, _SPELLINGS, strict=True):
                for spelling in filter(None, spellings(name)):
                    index.setdefault(spelling, {})[name] = None

    def has_exactly(self, name: str) -> bool:
        return identity(name) in self._indexes[0]

    def matching(self, name: str) -> list[str]:
        exact, loose, plural, face = self._indexes
        return list(
            exact.get(identity(name))
            or loose.get(_loose(name))
            or plural.get(_loose(name))
            or plural.get(_loose(singular(name)))
            or face.get(_loose(name), {})
        )


def suggestion(name: str, known: Iterable[str]) -> str:
    part, known = _loose(name), list(known)
    if longer := [each for each in known if part and f" {part}" in f" {_loose(each)}"]:
        return f" Did you mean {' or '.join(map(quoted, longer[:3]))}?"
    return did_you_mean(name, known)


def _group_key(name: str) -> str:
    bare = name.strip("[] ")
    return _loose(singular(bare)).removesuffix("s") or identity(bare)


class CardFinder:
    """`labels` are a list's own groups, and `elsewhere` its cards that are not in the deck."""

    unknown_hint = ""

    def __init__(
        self,
        cards: Mapping[str, int],
        labels: Mapping[str, Iterable[str]] = _NONE,
        elsewhere: Mapping[str, Iterable[str]] = _NONE,
    ) -> None:
        self._cards, self._group_names = cards, list(labels)
        self._places = {card: place for place, there in elsewhere.items() for card in there}
        self._names = Names([*cards, *self._places])
        self._defined: dict[str, list[str]] = {}
        self._labelled: dict[str, list[str]] = {}
        for label, members in labels.items():
            self._labelled.setdefault(_group_key(label), []).extend(members)

    def define(self, group: str, members: Iterable[object]) -> None:
        """A group of the user's own. A member may be an earlier group."""
        names = [tidy(require_type(f"a card of {quoted(group)}", each, str)) for each in members]
        if not (_group_key(group) and names and all(names)):
            raise BadInput(f"The group {quoted(group)} needs a name, and a name for each card.")
        self._defined[_group_key(group)] = [card for name in names for card in self._meant(name)]
        self._group_names.append(group)

    def want(self, text: str) -> CardsWanted:
        if len(require_type("a want", text, str)) <= limits.LINE_LENGTH:
            text = tidy(text)
        want = self._count(text)
        if not all(self.split(want.names)):
            raise BadInput(f"The want {quoted(text)} lacks a card name. Write it like {FORMS}.")
        cards = dict.fromkeys(card for name in self.split(want.names) for card in self._meant(name))
        return CardsWanted(want.amount, tuple(cards), sum(self._cards[card] for card in cards))

    def split(self, names: str) -> list[str]:
        """The names between bars, unless a card has the bar in its own name."""
        if self._names.has_exactly(names):
            return [names]
        return [name.strip() for name in names.split("|")]

    def knows(self, names: str) -> bool:
        return all(self._names.matching(name) or self._group(name) for name in self.split(names))

    def _count(self, text: str) -> Count:
        want = parse_want(text, self.knows)
        if not isinstance(want, Count):
            raise BadInput(f"The want {quoted(text)} is one for dice. Write it like {FORMS}.")
        return want

    def _group(self, name: str) -> list[str]:
        return self._defined.get(_group_key(name)) or self._labelled.get(_group_key(name), [])

    def _meant(self, name: str) -> list[str]:
        """A card's name wins over a group's, unless the user defined that and put brackets."""
        matches, is_bracketed = self._names.matching(name), name.startswith("[")
        is_users_group = is_bracketed and _group_key(name) in self._defined
        if self._group(name) and (not matches or is_users_group):
            return self._group(name)
        in_deck = [card for card in matches if card in self._cards]
        if len(in_deck) == 1:
            return in_deck
        if in_deck:
            choices = " or ".join(map(quoted, in_deck[:5]))
            raise BadInput(f"{quoted(name)} may be {choices}. Spell it as the list does.")
        for card in matches:
            raise BadInput(
                f"{quoted(card)} is only in the {self._places[card]}, so is never drawn."
            )
        if is_bracketed:
            hint = suggestion(name.strip("[]"), self._group_names)
            raise BadInput(
                f"The deck has no group {quoted(name)}.{hint} A group is a heading or a tag of "
                "the list, or one that you define."
            )
        hint = suggestion(name, self._cards) or self.unknown_hint
        raise BadInput(f"The deck has no card {quoted(name)}.{hint}")
