"""A plain numpy solver of the thirteen-box sheet, which takes one set of open boxes at a time.

It shares nothing with the product. The tests hold ours equal to it, and the benchmarks time both.
"""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import numpy as np

FACES = range(1, 7)
ROLLS = list(combinations_with_replacement(FACES, 5))
KEEPS = [keep for size in range(6) for keep in combinations_with_replacement(FACES, size)]
FIVE_ALIKE, NEEDED, BONUS, EXTRA = 11, 63, 35, 100
UPPER, LOWER = 0b111111, 0b1111111 << 6


def scores(roll, is_joker=False):
    shape, total = sorted(Counter(roll).values()), sum(roll)

    def has_run(length):
        return any(set(range(low, low + length)) <= set(roll) for low in FACES)

    return [
        *(face * roll.count(face) for face in FACES),
        total if shape[-1] >= 3 else 0,
        total if shape[-1] >= 4 else 0,
        25 if shape == [2, 3] or is_joker else 0,
        30 if has_run(4) or is_joker else 0,
        40 if has_run(5) or is_joker else 0,
        50 if shape == [5] else 0,
        total,
    ]


def transitions():
    """The chance of each roll after each keep, and the 32 keeps of each roll."""
    chances = np.zeros((len(KEEPS), len(ROLLS)))
    roll_number, keep_number = ({each: at for at, each in enumerate(x)} for x in (ROLLS, KEEPS))
    for keep in KEEPS:
        for more in product(FACES, repeat=5 - len(keep)):
            chances[keep_number[keep], roll_number[tuple(sorted(keep + more))]] += 6.0 ** -len(more)
    keeps = [
        [keep_number[keep] for size in range(6) for keep in combinations(roll, size)]
        for roll in ROLLS
    ]
    return chances, np.array(keeps)


def solve(within=2**13 - 1):
    """The means by open boxes, bonus total and extra, with a forced joker."""
    chances, keeps = transitions()
    plain, totals = np.array([scores(roll) for roll in ROLLS]), np.arange(NEEDED + 1)
    means = np.zeros((2**13, NEEDED + 1, 2))
    for open_boxes in range(1, within + 1):
        if open_boxes & ~within:
            continue
        points, allowed = plain.copy(), np.full(len(ROLLS), open_boxes)
        extra = np.zeros((len(ROLLS), 1, 2))
        for face in FACES if not open_boxes >> FIVE_ALIKE & 1 else ():
            roll, home = ROLLS.index((face,) * 5), open_boxes & 1 << face - 1
            points[roll] = scores(ROLLS[roll], is_joker=not home)
            allowed[roll] = home or open_boxes & LOWER or open_boxes
            extra[roll, 0, 1] = EXTRA
        best = np.full((len(ROLLS), NEEDED + 1, 2), -np.inf)
        for box in (box for box in range(13) if open_boxes >> box & 1):
            own = points[:, box, None]
            after = np.minimum(totals + (own if box < 6 else 0 * own), NEEDED)
            later = means[open_boxes - 2**box][after]
            if box == FIVE_ALIKE:
                later[own[:, 0] > 0, :, 0] = later[own[:, 0] > 0, :, 1]
            gain = own + BONUS * ((after == NEEDED) & (totals < NEEDED))
            worth = later + gain[:, :, None] + extra
            worth[allowed >> box & 1 == 0] = -np.inf
            best = np.maximum(best, worth)
        best = best.reshape(len(ROLLS), -1)
        for _ in range(2):
            best = (chances @ best)[keeps].max(axis=1)
        means[open_boxes] = (chances[0] @ best).reshape(-1, 2)
    return means
