"""The rule sets of Liar's Dice: which dice count toward a bid, and which bids may follow it."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from oddsbook.errors import BadInput, integer

FACES = range(1, 7)
FACE_NAMES = ("one", "two", "three", "four", "five", "six")
RAISES_LISTED = 3
# The dice of Bluff have this in place of a 6. It is wild, and ranks as ones do in other rules.
STAR = 0


def face_text(face: int) -> str:
    return "*" if face == STAR else str(face)


def face_of(place: str, written: object) -> int:
    """A face as a number. The star may be written as "*"."""
    return STAR if isinstance(written, str) and written == "*" else integer(place, written)


@dataclass(frozen=True, order=True)
class Bid:
    """The claim that at least `quantity` of the dice in play count as `face`."""

    quantity: int
    face: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "quantity", integer("the bid's quantity", self.quantity))
        object.__setattr__(self, "face", face_of("the bid's face", self.face))

    def __str__(self) -> str:
        return f"{self.quantity}x{face_text(self.face)}"


@dataclass(frozen=True)
class Rules:
    name: str
    ones_wild: bool
    # A bid of q ones ranks just below `ones_times` × q + `ones_plus` of any other face.
    ones_times: int = 1
    ones_plus: int = 0
    ones_open: bool = True
    face_locked: bool = False
    # The lowest first.
    faces: tuple[int, ...] = tuple(FACES)

    @property
    def ones(self) -> int:
        """The face that may be wild: 1, or the star that takes its part."""
        return self.faces[0]

    @property
    def converts_ones(self) -> bool:
        """Whether a bid on the wild face ranks with about twice as many of any other."""
        return self.ones_times > 1

    def require_face(self, place: str, written: object, advice: str = "") -> int:
        """Return the face that was written, or refuse it if these rules' dice lack it."""
        face = face_of(place, written)
        if face in self.faces:
            return face
        allowed = "1 to 5, and * for a star, under bluff rules" if STAR in self.faces else "1 to 6"
        if face == STAR and STAR not in self.faces:
            advice = " (only bluff rules have a star)"
        raise BadInput(f"{place} is {face_text(face)}; allowed: {allowed}{advice}.")

    def is_wild(self, face: int) -> bool:
        """Whether wild ones count toward a bid on this face, besides the face itself."""
        return self.ones_wild and face != self.ones

    def matches(self, hand: Sequence[int], face: int) -> int:
        """The dice in a hand that count toward a bid on this face."""
        return sum(die == face or (die == self.ones and self.ones_wild) for die in hand)

    def rank(self, bid: Bid) -> tuple[int, int]:
        """The order of bids. A raise is a bid of higher rank."""
        is_ones = bid.face == self.ones
        height = self.ones_times * bid.quantity + self.ones_plus if is_ones else bid.quantity
        return height, bid.face

    def ladder(self, total_dice: int) -> list[Bid]:
        """Every bid that fits the dice in play, lowest first.

        >>> " ".join(map(str, RULES["bluff"].ladder(2)))
        '1x1 1x2 1x3 1x4 1x5 1x* 2x1 2x2 2x3 2x4 2x5 2x*'
        """
        bids = (Bid(quantity, face) for quantity in range(1, total_dice + 1) for face in self.faces)
        return sorted(bids, key=self.rank)

    def allows(self, standing: Bid | None, bid: Bid) -> bool:
        if standing is None:
            return self.ones_open or bid.face != self.ones
        keeps_face = not self.face_locked or bid.face == standing.face
        return keeps_face and self.rank(bid) > self.rank(standing)

    def lowest_raise(self, standing: Bid | None, face: int) -> int | None:
        """The least quantity that may be bid on this face, or None if the face is barred."""
        quantities = range(1, self.rank(standing)[0] + 2 if standing else 2)
        at = bisect(quantities, False, key=lambda each: self.allows(standing, Bid(each, face)))
        return quantities[at] if at < len(quantities) else None

    def raises(self, standing: Bid | None, total_dice: int) -> list[Bid]:
        """List, for each face, the three lowest legal bids that fit the dice in play."""
        return [
            Bid(quantity, face)
            for face in self.faces
            if (lowest := self.lowest_raise(standing, face)) is not None
            for quantity in range(lowest, min(lowest + RAISES_LISTED, total_dice + 1))
        ]


RULES = {
    rules.name: rules
    for rules in (
        Rules("common", ones_wild=True),
        Rules("perudo", ones_wild=True, ones_times=2, ones_plus=1, ones_open=False),
        Rules("palifico", ones_wild=False, face_locked=True),
        Rules("no-wilds", ones_wild=False),
        Rules("bluff", ones_wild=True, ones_times=2, faces=(STAR, 1, 2, 3, 4, 5)),
    )
}
# The games in which a table may play a palifico round.
WITH_PALIFICO = ("common", "perudo")
