"""Hands, bids and bluff rates, as people type them."""

import re
import unicodedata
from fractions import Fraction
from functools import cache

from oddsbook import limits
from oddsbook.errors import BadInput
from oddsbook.odds import Bid, Position
from oddsbook.odds.liars.rules import FACE_NAMES, RULES, STAR
from oddsbook.odds.rates import exact_rate
from oddsbook.views.words import number_word

_SEPARATORS = r"[\s,;/|+\-\[\]()]+"
_PIPS = str.maketrans("⚀⚁⚂⚃⚄⚅★☆⭐", "123456***")
# An asterisk is a star, unless it stands between two numbers, as in 6*3.
_STAR = re.compile(r"(?:(?<=\d) ?[x×] ?\*| ?\*(?! ?\d(?![\dx×*])))s?")
_FACES = {
    **{str(face): face for face in range(1, 7)},
    **{name: face for face, name in enumerate(FACE_NAMES, 1)},
    **{"ace": 1, "deuce": 2, "trey": 3, "star": STAR},
}
_BID = re.compile(
    r"(?P<quantity>\d{1,9}|[a-z][a-z -]*?)(?: ?[×*] ?| x |(?<=\d) ?x ?| ?, ?| |(?<=\d)(?=[a-z]))"
    r"(?P<face>\d{1,9}|[a-z]+?)(?:'?s|es)?"
)


def parse_hand(text: str) -> tuple[int, ...]:
    """
    >>> parse_hand("13356") == parse_hand("1 3 3 5 6") == parse_hand("1,3,3,5,6")
    True
    """
    dice = re.sub("star|s", "*", re.sub(_SEPARATORS, "", _plain(text)))
    if stray := re.search("[^1-6*]", dice):
        allowed = "faces 1 to 6, or * for Bluff's star"
        raise BadInput(f'--hand is "{text}", which has "{stray[0]}"; allowed: {allowed}.')
    if not dice:
        raise BadInput(f'--hand is "{text}"; it needs at least one die, as in 13356.')
    return tuple(STAR if die == "*" else int(die) for die in dice)


def parse_bid(text: str, option: str = "--bid") -> Bid:
    """
    >>> {parse_bid(text) for text in ("6x3", "six 3s", "6 threes")}
    {Bid(quantity=6, face=3)}
    """
    found = _BID.fullmatch(_STAR.sub(" star", _plain(text)[:80]).rstrip(".!"))
    if found:
        written = found["quantity"].replace("-", " ")
        quantity = int(written) if written.isdigit() else _quantities().get(written)
        # "threes", "ones" and "aces" keep the e that "sixes" loses.
        face = _FACES.get(found["face"], _FACES.get(found["face"] + "e"))
        if quantity is not None and face is not None:
            return Bid(quantity, face)
        if quantity is not None and found["face"].isdigit():
            raise BadInput(
                f'{option} is "{text}", which has the face {found["face"]}; allowed: 1 to 6. '
                "The quantity comes first: 7x3 is seven 3s."
            )
    raise BadInput(
        f'{option} is "{text}"; allowed: a quantity and then a face, as in 6x3, "six 3s" or '
        '"6 threes".'
    )


def parse_bids(text: str) -> tuple[Bid, ...]:
    """
    >>> parse_bids("1x2 1x4") == parse_bids("one 2, one 4") == parse_bids("1 x 2 > one four")
    True
    """
    joined = re.sub(r"(?<=\d) ?[x×*] ?(?=\d)", "x", _STAR.sub(" star", _plain(text)))
    words = iter(re.findall(r"[^\s,;>→]+", "" if joined == "none" else joined.replace("->", " ")))
    bids = (word if re.match(r"\d+\D", word) else f"{word} {next(words, '')}" for word in words)
    return tuple(parse_bid(bid.strip(), "A bid in --bids") for bid in bids)


def require_legal(bids: tuple[Bid, ...], position: Position) -> None:
    for before, bid in zip((None, *bids), bids, strict=False):
        if not 0 < bid.quantity <= position.total_dice:
            raise BadInput(
                f"--bids has {bid}; allowed: 1 to the {position.total_dice} dice in play."
            )
        RULES[position.rules].require_face("A face in --bids", bid.face)
        if not RULES[position.rules].allows(before, bid):
            raise BadInput(
                f"--bids has {bid}, which may not {f'follow {before}' if before else 'open'} "
                f"under {position.rules} rules. List the bids in the order made."
            )


def parse_others(text: str) -> tuple[int, ...]:
    """The dice of each other player, such as "5,4,2"."""
    counts = re.split(r"[\s,;+]+", _plain(text).strip(" ,"))
    if not all(re.fullmatch("[0-9]{1,3}", count) and int(count) for count in counts):
        raise BadInput(
            f'--others is "{text}"; allowed: each other player\'s dice, 1 or more, as in 5,4,2.'
        )
    return tuple(map(int, counts))


def parse_rate(text: str) -> Fraction:
    """A bluff rate as 0.1, 0,1, 10% or 1/10."""
    return exact_rate(_plain(text).replace(",", ".").replace("⁄", "/"), "--bluff")


def _plain(text: str) -> str:
    normal = unicodedata.normalize("NFKC", text).translate(_PIPS).replace("’", "'")
    return " ".join(normal.lower().split())


@cache
def _quantities() -> dict[str, int]:
    words = {number_word(n).replace("-", " "): n for n in range(limits.LIARS_DICE + 1)}
    return {**words, "a": 1, "an": 1}
