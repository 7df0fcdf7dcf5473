"""Drawing cards from a shuffled deck, without putting them back."""

from math import comb

from oddsbook import limits
from oddsbook.errors import require_between
from oddsbook.odds.distribution import Distribution


def draw(*, deck: int, successes: int, drawn: int) -> Distribution:
    """The number of wanted cards among those drawn: the hypergeometric distribution.

    >>> draw(deck=12, successes=2, drawn=5).at_least(1)
    Fraction(15, 22)
    """
    deck = require_between("deck", deck, 0, limits.DECK)
    successes = require_between("successes", successes, 0, deck, f"the deck has {deck} cards")
    drawn = require_between("drawn", drawn, 0, deck, f"the deck has {deck} cards")
    others = deck - successes
    fewest = max(0, drawn - others)
    weights = [0] * fewest + [comb(successes, fewest) * comb(others, drawn - fewest)]
    for k in range(fewest, min(successes, drawn)):
        step = weights[-1] * (successes - k) * (drawn - k)
        weights.append(step // ((k + 1) * (others - drawn + k + 1)))
    return Distribution(tuple(weights))


def draw_across_reshuffle(
    *, deck: int, successes: int, discard: int, discard_successes: int, drawn: int
) -> Distribution:
    """The wanted cards drawn when the pile goes first and the shuffled discards give the rest.

    If both run out, every card is drawn.

    >>> draw_across_reshuffle(
    ...     deck=2, successes=1, discard=10, discard_successes=1, drawn=5
    ... ).exactly(2)
    Fraction(3, 10)
    """
    drawn = require_between("drawn", drawn, 0, limits.DECK)
    discard = require_between("discard", discard, 0, limits.DECK)
    reason = f"the discard pile has {discard} cards"
    discard_successes = require_between("discard successes", discard_successes, 0, discard, reason)
    deck = require_between("deck", deck, 0, limits.DECK)
    from_pile = draw(deck=deck, successes=successes, drawn=min(drawn, deck))
    if drawn <= deck:
        return from_pile
    rest = min(drawn - deck, discard)
    return draw(deck=discard, successes=discard_successes, drawn=rest).shifted(successes)
