"""Roll or bank: one turn, played for the best mean or for a number of points, in exact fractions.

The *worth* of holding some points, with some dice to roll, is the mean of the whole turn from
there. Above some total it pays to bank with any number of dice that can bust, so the worths there
are known, and the others follow by working down. With dice that cannot bust, one always rolls.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache, cached_property
from math import ceil, lcm
from typing import Any, NamedTuple

from oddsbook import limits
from oddsbook.errors import BadInput, require_between, require_type
from oddsbook.odds.dice.die import Die, Face
from oddsbook.odds.points.handfuls import Handfuls
from oddsbook.odds.points.needing import Needing
from oddsbook.odds.points.scoring import Offers, Scoring, read_combination, require_every_face

# From the dice rolled and what they offer, the offer to take.
_Pick = Callable[[int, Offers], tuple[int, int]]
_MOST_POINTS = 10**9


class BankChoice(NamedTuple):
    set_aside: tuple[str, ...]
    points: int
    """Of the turn, with these dice."""
    then: str
    """Either roll or bank."""
    dice_left: int
    mean: Fraction
    chance: Fraction | None = None
    """Of ending the turn with the points that are needed, if some are."""


class RollOrBank:
    """After each roll, set aside some combinations; then bank, or roll the dice that are left.

    >>> pig = RollOrBank(dice=1, scoring={face: int(face) for face in "23456"})
    >>> pig.mean(), pig.bank_from(1)
    (Fraction(492303203, 60466176), 20)
    """

    def __init__(
        self,
        *,
        faces: int | Iterable[Face] = 6,
        dice: int = 6,
        wild: Face | Iterable[Face] = (),
        scoring: Mapping[str, Any],
    ) -> None:
        self.die = die = Die(faces, wild)
        self.dice = require_between("dice", dice, 1, limits.POINTS_DICE)
        written = require_type("scoring", scoring, Mapping)  # type: ignore[type-abstract]
        require_between("the number of combinations", len(written), 1, limits.COMBINATIONS)
        self.combinations = tuple(read_combination(die, str(key), written[key]) for key in written)
        require_every_face(die, self.combinations)
        self.handfuls = Handfuls(die, self.dice)
        self.scoring = Scoring(self.handfuls, self.combinations)
        self.step, self._counts = self.scoring.step, range(1, self.dice + 1)
        self.offers = {count: self.scoring.offers(count) for count in self._counts}
        self._busts = {count: self.offers[count].pop((), 0) for count in self._counts}
        self._safe = [count for count in self._counts if not self._busts[count]]
        self._require_an_end()
        self._gains = self._best_gains()
        self.top = self._find_top()
        """From so many points on, it pays to bank whenever a roll can bust."""
        # The most steps of points for which chances have been worked out, and those chances.
        self._needing: tuple[int, Needing | None] = -1, None
        self._stored: Mapping[tuple[int, int], Fraction] | None = None

    def bust(self, dice: int) -> Fraction:
        """Return the chance that a roll of so many dice scores nothing."""
        return Fraction(self._busts[self._checked(dice)], self._rolls(dice))

    def mean(self) -> Fraction:
        return self.if_rolled(self.dice, 0)

    def if_rolled(self, dice: int, points: int) -> Fraction:
        """Return the mean of the turn if these dice are rolled now, with the best play after."""
        dice, points = self._checked(dice), self._checked_points(points)
        ways: Counter[tuple[int, int]] = Counter()
        for offers, rolls in self.offers[dice].items():
            outcomes = [(self._left(dice, used), points + more) for used, more in offers]
            ways[max(outcomes, key=lambda each: self._scaled_worth(*each))] += rolls
        total = sum(rolls * self._scaled_worth(*each) for each, rolls in ways.items())
        return Fraction(total) / (self._scale * self._rolls(dice))

    def bank_from(self, dice: int) -> int | None:
        """Return the least total at which banking is as good as rolling, or None if it never is."""
        if self._checked(dice) in self._safe:
            return None
        totals = range(self.step, self.top + self.step + 1, self.step)
        return totals[
            bisect_left(totals, True, key=lambda total: self.if_rolled(dice, total) <= total)
        ]

    def chance(self, need: int, *, dice: int | None = None, points: int = 0) -> Fraction:
        """Return the best chance of ending the turn with `need` points, if these dice are rolled.

        >>> RollOrBank(dice=1, scoring={face: int(face) for face in "23456"}).chance(10)
        Fraction(4591, 7776)
        """
        dice = self.dice if dice is None else self._checked(dice)
        lacking = self._lacking(need, self._checked_points(points))
        if lacking > self._needing[0]:
            in_steps = {
                count: {
                    tuple((n, more // self.step) for n, more in o): ways for o, ways in own.items()
                }
                for count, own in self.offers.items()
            }
            self._needing = lacking, Needing(in_steps, self.die.sides.total(), lacking)
        assert self._needing[1]
        return self._needing[1].chance(dice, lacking)

    def _lacking(self, need: int, points: int) -> int:
        """Count the steps of points that are still needed."""
        need = require_between("need", need, 1, points + limits.BANK_NEED * self.step)
        return max(0, -((points - need) // self.step))

    def choices(
        self, showing: Iterable[Face], *, points: int = 0, need: int | None = None
    ) -> list[BankChoice]:
        """List every move, the best first: for the mean, or else for the chance of `need` points.

        `points` are those set aside before. A bust has no move.
        """
        roll, points = self.handfuls.read(showing), self._checked_points(points)
        dice, found = self._checked(sum(roll)), []
        for part, more in self.scoring.set_asides(roll).items():
            left, total = self._left(dice, sum(part)), points + more
            for then, mean in (("bank", Fraction(total)), ("roll", self.if_rolled(left, total))):
                found.append(BankChoice(self.handfuls.shown(part), total, then, left, mean))
        found.sort(key=lambda choice: (-choice.mean, choice.then))
        if need is None:
            return found
        self.chance(need, points=points)

        def chance(choice: BankChoice) -> Fraction:
            if choice.then == "bank":
                return Fraction(choice.points >= need)
            return self.chance(need, dice=choice.dice_left, points=choice.points)

        found = [choice._replace(chance=chance(choice)) for choice in found]
        return sorted(found, key=lambda choice: -(choice.chance or 0))

    def recall(self, if_rolled: Mapping[tuple[int, int], Fraction]) -> None:
        """Take stored values of `if_rolled` in place of solving. They must reach `bank_from`."""
        self._stored = if_rolled

    def mean_by_rule(self, bank_from: Mapping[int, int | None]) -> Fraction:
        """Return the mean of a rule that fits on a card.

        Take every scoring die if that is all of them, or if it reaches the total to bank from.
        Otherwise take the dice that score most for each die, and of those the fewest.
        """

        def banks(dice: int, points: int) -> bool:
            line = bank_from[dice]
            return line is not None and points >= line

        @cache
        def all_or_few(offers: Offers) -> tuple[tuple[int, int], tuple[int, int]]:
            every = max(offers, key=lambda offer: offer[::-1])
            return every, max(offers, key=lambda offer: (Fraction(offer[1], offer[0]), -offer[0]))

        def pick(dice: int, offers: Offers, points: int) -> tuple[int, int]:
            (used, most), few = all_or_few(offers)
            return (used, most) if used == dice or banks(dice - used, points + most) else few

        top = max(filter(None, bank_from.values()))
        gains = self._gains_of(lambda dice, offers: pick(dice, offers, top))
        worths: dict[tuple[int, int], Fraction] = {}

        def worth(dice: int, points: int) -> Fraction:
            return worths.get((dice, points)) or points + gains.get(dice, Fraction(0))

        for points in range(top - self.step, -1, -self.step):
            for dice in (dice for dice in self._counts if not banks(dice, points)):
                ways: Counter[tuple[int, int]] = Counter()
                for offers, rolls in self.offers[dice].items():
                    used, more = pick(dice, offers, points)
                    ways[self._left(dice, used), points + more] += rolls
                total = sum(rolls * worth(*each) for each, rolls in ways.items())
                worths[dice, points] = Fraction(total) / self._rolls(dice)
        return worth(self.dice, 0)

    def _left(self, dice: int, used: int) -> int:
        """Count the dice to roll next. With none left, all of them are rolled again."""
        return dice - used or self.dice

    def _rolls(self, dice: int) -> int:
        return int(self.die.sides.total() ** dice)

    def _checked(self, dice: int) -> int:
        return require_between("the number of dice", dice, 1, self.dice)

    def _checked_points(self, points: int) -> int:
        if (points := require_between("points", points, 0, _MOST_POINTS)) % self.step:
            raise BadInput(f"points is {points}, but every score is a multiple of {self.step}.")
        return points

    def _require_an_end(self) -> None:
        """Refuse scores under which a player can keep to numbers of dice that never bust."""
        endless = set(self._safe)
        for _ in self._safe:
            endless = {
                dice
                for dice in endless
                if all(
                    any(self._left(dice, used) in endless for used, _ in offers)
                    for offers in self.offers[dice]
                )
            }
        if endless:
            raise BadInput(
                "Under these scores a player can always avoid a bust, so a turn has no end."
            )

    def _best_gains(self) -> dict[int, Fraction]:
        """For dice that cannot bust: find what rolling adds, if one banks once there is risk."""
        gains = dict.fromkeys(self._safe, Fraction(0))
        while (better := self._gains_of(self._greedy(gains))) != gains:
            gains = better
        return gains

    def _greedy(self, gains: Mapping[int, Fraction]) -> _Pick:
        return lambda dice, offers: max(
            offers, key=lambda o: o[1] + gains.get(self._left(dice, o[0]), 0)
        )

    def _gains_of(self, pick: _Pick) -> dict[int, Fraction]:
        """Solve gain = the mean of (points taken + gain of the dice left), by elimination."""
        # Each row has a share for each safe number of dice, and under 0 the points.
        rows = {dice: dict.fromkeys([0, *self._safe], Fraction(0)) for dice in self._safe}
        for dice, row in rows.items():
            for offers, rolls in self.offers[dice].items():
                (used, more), share = pick(dice, offers), Fraction(rolls, self._rolls(dice))
                row[0] += share * more
                if self._left(dice, used) in rows:
                    row[self._left(dice, used)] += share
        for dice, own in rows.items():
            leaves = 1 - own.pop(dice)
            own.update({key: share / leaves for key, share in own.items()})
            for row in rows.values():
                share = row.pop(dice, Fraction(0))
                row.update({key: row[key] + share * own[key] for key in own})
        return {dice: row[0] for dice, row in rows.items()}

    def _find_top(self) -> int:
        """Find where even a last roll loses more by busting than it gains, with any dice."""
        pick, lines = self._greedy(self._gains), []
        for dice in (dice for dice in self._counts if dice not in self._safe):
            taken = ((rolls, *pick(dice, offers)) for offers, rolls in self.offers[dice].items())
            gain = sum(
                n * (more + self._gains.get(self._left(dice, used), 0)) for n, used, more in taken
            )
            lines.append(ceil(Fraction(gain) / (self._busts[dice] * self.step)))
        if max(lines) > limits.BANK_TOTALS:
            raise BadInput(
                f"Under these scores it may pay to roll with {max(lines) * self.step:,} points, "
                f"so a turn has {max(lines):,} totals; the limit is {limits.BANK_TOTALS:,}."
            )
        return max(lines) * self.step

    @property
    def _scale(self) -> int:
        return 1 if self._stored is not None else self._solved[1]

    def _scaled_worth(self, dice: int, points: int) -> int | Fraction:
        """Return the worth times `_scale`, which makes it whole unless it comes from the store."""
        if self._stored is not None and (dice, points) in self._stored:
            return max(Fraction(points), self._stored[dice, points])
        if self._stored is None and points < self.top:
            return self._solved[0][dice][points // self.step]
        return (points + self._gains.get(dice, 0)) * self._scale

    @cached_property
    def _solved(self) -> tuple[dict[int, list[int]], int]:
        """Work down from the top. Worths are kept whole by one scale, which grows when it must."""
        step, scale = self.step, lcm(*(gain.denominator for gain in self._gains.values()))
        options = {
            dice: [
                (rolls, [(self._left(dice, used), more // step) for used, more in offers])
                for offers, rolls in self.offers[dice].items()
            ]
            for dice in self._counts
        }
        most = max(more for own in self.offers.values() for offers in own for _, more in offers)
        totals = range(0, self.top + most + 1, step)
        worths = {
            dice: [int((total + self._gains.get(dice, 0)) * scale) for total in totals]
            for dice in self._counts
        }
        for at in reversed(range(self.top // step)):
            for dice in self._counts:
                total = sum(
                    rolls * max([worths[left][at + more] for left, more in choices])
                    for rolls, choices in options[dice]
                )
                if total % self._rolls(dice):
                    # Growing by more than is needed now saves growing again soon.
                    growth = self._rolls(self.dice) ** 8
                    worths = {n: [each * growth for each in own] for n, own in worths.items()}
                    scale, total = scale * growth, total * growth
                worths[dice][at] = max(total // self._rolls(dice), at * step * scale)
        return worths, scale
