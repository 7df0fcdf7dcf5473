"""Match what a player wants, such as "2 Island|Swamp" or "3 [Land]", to the cards of a deck."""

import re
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import assert_never

from oddsbook import limits
from oddsbook.errors import BadInput, did_you_mean, require_type
from oddsbook.language.cards import (
    AlikeCards,
    CardsTotal,
    CardsWanted,
    DeckWant,
    DifferentCards,
    JoinedCards,
    can_be_spoilt,
)
from oddsbook.language.conditions import parse_condition, unquoted
from oddsbook.language.faces import read_faces
from oddsbook.language.names import identity, loose, quoted, tidy, words
from oddsbook.language.plurals import singular
from oddsbook.language.wants import (
    FORMS,
    Alike,
    Count,
    Different,
    InARow,
    Joiner,
    Total,
    parse_want,
)

_NONE: Mapping[str, Iterable[str]] = MappingProxyType({})
_MOST_CANDIDATES = 5


class Names:
    """Finds the names that a typed one may stand for."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_identity: dict[str, list[str]] = {}
        self._by_spelling: dict[str, list[str]] = {}
        for name in dict.fromkeys(names):
            self._by_identity.setdefault(identity(name), []).append(name)
            sides = re.split(r"(?<!\d)/|/(?!\d)", name)
            for spelling in {*_spellings(name), *map(loose, sides)} - {""}:
                self._by_spelling.setdefault(spelling, []).append(name)

    def exactly(self, name: str) -> list[str]:
        """The name itself, or else those that differ from it only in case, quotes or dashes."""
        alike = self._by_identity.get(identity(name), [])
        return [name] if name in alike else alike

    def matching(self, name: str) -> list[str]:
        """The exact match, or else all that fit despite accents, punctuation or a plural.

        One side of a split card fits too. Several names mean that the caller must refuse.
        """
        fitting = (each for key in _spellings(name) for each in self._by_spelling.get(key, ()))
        # These may be left out of a name. Added to one, they mean something, as in "!Hero".
        signs = {sign for sign in "!?()[]" if sign in name}
        return self.exactly(name) or [each for each in dict.fromkeys(fitting) if signs <= {*each}]


def _spellings(name: str) -> list[str]:
    return [loose(name), loose(singular(name))]


def the_only(name: str, candidates: Sequence[str]) -> str:
    """The one candidate for a name. If there are several, a refusal lists them."""
    if len(candidates) > 1:
        choices = " or ".join(map(quoted, candidates[:_MOST_CANDIDATES]))
        raise BadInput(f"{quoted(name)} may be {choices}. Spell it exactly.")
    return candidates[0]


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the known names that hold these words, or else the nearest."""
    part, known = " ".join(words(name)), list(known)
    if longer := [each for each in known if part and f" {part}" in f" {' '.join(words(each))}"]:
        return f" Did you mean {' or '.join(map(quoted, longer[:_MOST_CANDIDATES]))}?"
    return did_you_mean(name, known)


def _group_key(name: str) -> str:
    """What the spellings of one group share, such as "Land", "LANDS" and "[lands]"."""
    return identity(singular(_unbracketed(name))).removesuffix("s")


class CardFinder:
    """Matches typed names to a deck's cards. `labels` are its groups; `elsewhere` is not dealt."""

    def __init__(
        self,
        cards: Mapping[str, int],
        labels: Mapping[str, Iterable[str]] = _NONE,
        elsewhere: Mapping[str, Iterable[str]] = _NONE,
    ) -> None:
        self._cards = cards
        self._places = {card: place for place, there in elsewhere.items() for card in there}
        self._names = Names([*cards, *self._places])
        self._defined: dict[str, list[str]] = {}
        self._labelled: dict[str, list[str]] = {}
        first_spellings: dict[str, str] = {}
        for label, members in labels.items():
            first = first_spellings.setdefault(_group_key(label), label)
            self._labelled.setdefault(first, []).extend(members)
        self._set_groups()

    def define(self, group: str, members: Iterable[object]) -> None:
        """Add a group of the user's own, in place of the list's. A member may be a group."""
        group = tidy(group).strip("[] ")
        names = [tidy(require_type(f"a card of {quoted(group)}", each, str)) for each in members]
        if not (group and names and all(names)):
            raise BadInput(f"The group {quoted(group)} needs a name, and a name for each card.")
        if group in self._defined:
            raise BadInput(f"The group {quoted(group)} is defined twice. Give all its cards once.")
        self._defined[group] = [card for name in names for card in self._meant(name)]
        self._set_groups()

    def _set_groups(self) -> None:
        replaced = set(map(_group_key, self._defined))
        self._groups = {
            label: cards
            for label, cards in self._labelled.items()
            if _group_key(label) not in replaced
        } | self._defined
        self._group_names = Names(self._groups)

    def has_group(self, name: str) -> bool:
        return bool(self._groups_named(name))

    def want(self, text: str) -> DeckWant:
        """Read a want, or several that are joined."""
        if len(require_type("a want", text, str)) <= limits.LINE_LENGTH:
            text = tidy(text)
        return parse_condition(text, self)

    def single(self, text: str) -> DeckWant:
        want = parse_want(text, self.knows)
        match want:
            case Count():
                return self._counted(want, text)
            case Different():
                cards = self._named(want.names, text) if want.names else tuple(self._cards)
                return DifferentCards(want.least, cards, want.names)
            case Alike():
                return AlikeCards(want.sizes, tuple(self._cards))
            case Total():
                return self._total(want, text)
            case InARow():
                raise BadInput(f"The want {quoted(text)} is one for dice. Write it like {FORMS}.")
            case _:
                assert_never(want)

    def joined(self, how: Joiner, parts: tuple[DeckWant, ...]) -> DeckWant:
        return JoinedCards(how, parts)

    def has_upper_limit(self, want: DeckWant) -> bool:
        return can_be_spoilt(want)

    def counted(self, text: str) -> CardsWanted:
        """Read a want that can only be a count of cards."""
        want = parse_want(tidy(text), self.knows)
        if not isinstance(want, Count):
            raise BadInput(f'{quoted(text)} names no cards. Write it like "2 NAME".')
        return self._counted(want, text)

    def cards_named(self, names: str) -> tuple[str, ...]:
        """Find the cards that some names or groups stand for, with no number before them."""
        return self._named(tidy(names), names)

    def lacks(self, name: str) -> bool:
        """Say whether a name could be a card's, but is none of the deck's cards or groups."""
        if _is_bracketed(name) or len(self.split(name)) > 1 or self.has_group(name):
            return False
        return not any(card in self._cards for card in self._names.matching(name))

    def like(self, name: str) -> str:
        """Offer the deck's cards that a name may be a slip for, in a sentence, if there are any."""
        return suggestion(name, self._cards)

    def _counted(self, want: Count, text: str) -> CardsWanted:
        cards = self._named(want.names, text)
        return CardsWanted(want.amount, cards, sum(self._cards[card] for card in cards), want.names)

    def _named(self, names: str, text: str) -> tuple[str, ...]:
        if not all(self.split(names)):
            raise BadInput(f"The want {quoted(text)} lacks a card name. Write it like {FORMS}.")
        return tuple(
            dict.fromkeys(card for name in self.split(names) for card in self._meant(name))
        )

    def _total(self, want: Total, text: str) -> CardsTotal:
        readings = read_faces(list(self._cards))
        numbers = {card: each.number for card, each in readings.items() if each.number is not None}
        if not numbers or any(number.denominator > 1 for number in numbers.values()):
            raise BadInput(f"The want {quoted(text)} needs cards whose names are whole numbers.")
        others = tuple(card for card in self._cards if card not in numbers)
        return CardsTotal(want.amount, tuple(numbers), tuple(map(int, numbers.values())), others)

    def split(self, names: str) -> list[str]:
        """The names between bars, unless a card has the bar in its own name."""
        if self._names.exactly(names):
            return [names]
        parts = (name.strip() for name in names.split("|"))
        return [name if self._names.exactly(name) else unquoted(name) for name in parts]

    def knows(self, names: str) -> bool:
        return all(
            self._names.matching(_unbracketed(name))
            or self._names.exactly(name)
            or self.has_group(name)
            for name in self.split(names)
        )

    def _groups_named(self, name: str) -> list[str]:
        name = _unbracketed(name)
        plurals = [group for group in self._groups if _group_key(group) == _group_key(name)]
        return self._group_names.matching(name) or plurals

    def _meant(self, name: str) -> list[str]:
        """The cards that a name stands for. Brackets mean a group, and a bare name a card first."""
        cards, groups = self._names.matching(name), self._groups_named(name)
        if _is_bracketed(name):
            if groups:
                return self._groups[the_only(name, groups)]
            if not self._names.exactly(name):
                raise BadInput(self._no_such_group(name))
        elif groups and not self._names.exactly(name):
            chosen = the_only(name, [*cards, *(f"[{group}]" for group in groups)])
            return self._groups[chosen[1:-1]]
        if not cards:
            hint = self.like(name) or f" It has {self._some_cards()}."
            raise BadInput(f"The deck has no card {quoted(name)}.{hint}")
        card = the_only(name, cards)
        if card not in self._cards:
            place = self._places[card]
            raise BadInput(f"{quoted(card)} is only in the {place}, so is never drawn.")
        return [card]

    def _some_cards(self) -> str:
        shown = ", ".join(map(quoted, list(self._cards)[:_MOST_CANDIDATES]))
        more = len(self._cards) - _MOST_CANDIDATES
        return f"{shown} and {more:,} more" if more > 0 else shown

    def _no_such_group(self, name: str) -> str:
        hint = suggestion(name[1:-1], self._groups)
        if self._names.matching(_unbracketed(name)):
            hint += " For the card of that name, leave out the brackets."
        return (
            f"The deck has no group {quoted(name)}.{hint} A group is a heading or a tag of "
            "the list, or one that you define."
        )


def _is_bracketed(name: str) -> bool:
    return name.startswith("[") and name.endswith("]")


def _unbracketed(name: str) -> str:
    return name[1:-1].strip() if _is_bracketed(name) else name
