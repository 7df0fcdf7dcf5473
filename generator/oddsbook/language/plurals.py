"""The singular of a card name that a sentence has made plural."""

import re

# Cards whose own names end like a plural.
_UNCHANGED = """barracks catacombs crossroads doubloons followers gains gardens goons grounds
    ironworks jewels lackeys lands nobles nomads plains rats rocks ruins settlers smugglers spices
    spoils stables supplies survivors tools traders wastes woods"""
_IRREGULAR = {
    **{"thieves": "thief", "wharves": "wharf", "elves": "elf", "wolves": "wolf"},
    **{"dwarves": "dwarf", "knives": "knife", "oases": "oasis", "platina": "platinum"},
    **{"heroes": "hero", "cargoes": "cargo", "caches": "cache", "pickaxes": "pickaxe"},
    **{"magpies": "magpie", "menageries": "menagerie", "pixies": "pixie", "zombies": "zombie"},
    **{"faeries": "faerie", "necropolises": "necropolis", "marquises": "marquis"},
}
_ENDINGS = [
    (re.compile(ending, re.IGNORECASE), replacement)
    for ending, replacement in [
        (r"(?<=[^aeiou])ies$", "y"),
        (r"(?:(?<=ss|sh|ch)|(?<=x)|(?<=[^oa]us))es$", ""),
        (r"(?<=[^sui'’])s$", ""),
        (r"(?<=[ysd])men$", "man"),
    ]
]


def singular(name: str) -> str:
    """
    >>> [singular(name) for name in ("Smithies", "Witches", "Gardens", "Horns of Plenty")]
    ['Smithy', 'Witch', 'Gardens', 'Horn of Plenty']
    """
    head, of, rest = name.partition(" of ")
    first, space, noun = head.rpartition(" ")
    return first + space + _singular_word(noun) + of + rest


def looks_plural(name: str) -> bool:
    return name.lower().endswith("s") or singular(name) != name


def _singular_word(word: str) -> str:
    if word.lower() in _UNCHANGED.split():
        return word
    if word.lower() in _IRREGULAR:
        return word[0] + _IRREGULAR[word.lower()][1:]
    for ending, replacement in _ENDINGS:
        if ending.search(word):
            return ending.sub(replacement.upper() if word.isupper() else replacement, word)
    return word
