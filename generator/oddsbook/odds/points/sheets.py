"""A score sheet, played alone for the best mean."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from oddsbook import limits
from oddsbook.errors import BadInput, integer, require_between, require_type
from oddsbook.odds.dice.die import Die, Face
from oddsbook.odds.points.boxes import box_named, read_bonus, read_box, read_extra
from oddsbook.odds.points.handfuls import Handfuls, parts_of_handful
from oddsbook.odds.sharing import Counts

if TYPE_CHECKING:
    from oddsbook.odds.points.solver import Solver

# The open boxes, the total toward the bonus, and whether the extra box has scored.
SheetState = tuple[int, int, int]
_NOTHING_FILLED: Mapping[str, int] = {}


class SheetChoice(NamedTuple):
    """Some dice to `keep` while the others are rolled, or else a `box` to fill with `points`."""

    mean: float
    keep: tuple[str, ...] | None = None
    box: str | None = None
    points: int | None = None


class ScoreSheet:
    """Each turn fills one open box. A mean is the points still to come, as a float right to 1e-9.

    >>> sheet = ScoreSheet(dice=1, rolls=2, boxes={"Chance": {"points": "sum"}})
    >>> sheet.mean(), sheet.choices([3])[0]
    (4.25, SheetChoice(mean=3.5, keep=(), box=None, points=None))
    """

    def __init__(
        self,
        *,
        faces: int | Iterable[Face] = 6,
        dice: int = 5,
        rolls: int = 3,
        wild: Face | Iterable[Face] = (),
        boxes: Mapping[str, Any],
        bonus: Any = None,
        extra: Any = None,
    ) -> None:
        self.die = die = Die(faces, wild)
        self.dice = require_between("dice", dice, 1, limits.POINTS_DICE)
        self.rolls = require_between("rolls", rolls, 1, limits.ROLLS)
        written = require_type("boxes", boxes, Mapping)  # type: ignore[type-abstract]
        require_between("the number of boxes", len(written), 1, limits.BOXES)
        self.boxes = tuple(
            read_box(die, require_type("a box's name", name, str), box)
            for name, box in written.items()
        )
        self.bonus, self.extra = read_bonus(bonus, self.boxes), read_extra(extra, self.boxes, die)
        self.handfuls = Handfuls(die, self.dice)
        self.states = 2 ** len(self.boxes) * (self.bonus.needed + 1) * (2 if self.extra else 1)
        """At most. Many of them cannot be reached."""
        self.work = self.states * len(self.handfuls.by_size[-1]) * self.rolls
        if self.states > limits.SHEET_STATES or self.work > limits.SHEET_WORK:
            raise BadInput(
                f"This sheet has up to {self.states:,} states, and {self.work:,} steps of work; "
                f"the limits are {limits.SHEET_STATES:,} and {limits.SHEET_WORK:,}. Use fewer "
                "boxes, dice or rolls, or a bonus that needs fewer points."
            )
        self._solved_for = 0

    @cached_property
    def solver(self) -> "Solver":
        # Imported here so that `import oddsbook` need not load numpy.
        from oddsbook.odds.points.solver import Solver

        return Solver(self.handfuls, self.rolls, self.boxes, self.bonus, self.extra)

    def solve(self, open_boxes: int = -1, report: Callable[[float], None] = lambda _: None) -> None:
        """Find the means from these open boxes on, if need be. `report` hears the share done."""
        open_boxes &= 2 ** len(self.boxes) - 1
        if open_boxes & ~self._solved_for:
            self.solver.solve(open_boxes, report)
            self._solved_for = open_boxes

    def recall(self, states: Iterable[Any], means: Any) -> None:
        """Take stored means in place of solving. They must cover each state that is asked about."""
        self.solver.means[tuple(states)] = means
        self._solved_for = -1

    def state(self, filled: Mapping[str, int] = _NOTHING_FILLED) -> SheetState:
        """Sum up the points in some boxes, which must be points that those boxes can hold."""
        names = [box.name for box in self.boxes]
        open_boxes, total, has_extra = 2 ** len(names) - 1, 0, 0
        for typed, written in require_type("filled", filled, Mapping).items():  # type: ignore[type-abstract]
            name = box_named(typed, self.boxes)
            box, points = names.index(name), integer(name, written)
            possible = self.solver.possible_points(box).tolist()
            if not open_boxes >> box & 1:
                raise BadInput(f'The box "{name}" is filled twice.')
            if points not in possible:
                raise BadInput(
                    f'"{name}" cannot hold {points}; allowed: {", ".join(map(str, possible))}.'
                )
            open_boxes -= 1 << box
            total += points if name in self.bonus.boxes else 0
            has_extra = 1 if box == self.solver.extra_box and points else has_extra
        return open_boxes, min(total, self.bonus.needed), has_extra

    def mean(self, filled: Mapping[str, int] = _NOTHING_FILLED) -> float:
        """Return the points still to come before a turn, bonuses included."""
        state = self.state(filled)
        self.solve(state[0])
        return float(self.solver.means[state])

    def require_move(
        self, showing: Iterable[Face], rolls: int | None, open_boxes: int
    ) -> tuple[Counts, int]:
        """Refuse a position with no move, before any solving. Return its dice and its rolls."""
        rolls = self.rolls if rolls is None else require_between("rolls", rolls, 1, self.rolls)
        counts = self.handfuls.read(showing)
        if sum(counts) != self.dice:
            raise BadInput(f"{sum(counts)} dice are showing, but {self.dice} are rolled.")
        if not open_boxes:
            raise BadInput("Every box is filled, so the game is over.")
        return counts, rolls

    def choices(
        self,
        showing: Iterable[Face],
        *,
        rolls: int | None = None,
        filled: Mapping[str, int] = _NOTHING_FILLED,
    ) -> list[SheetChoice]:
        """List every move, the best first. `rolls` are those left, with the one showing."""
        state = self.state(filled)
        counts, rolls = self.require_move(showing, rolls, state[0])
        return self._choices(state, rolls, [counts])[counts]

    def first_rolls(self, rolls: int | None = None) -> dict[Counts, list[SheetChoice]]:
        """List the moves from every roll of a game's first turn."""
        return self._choices(self.state(), rolls or self.rolls, self.handfuls.by_size[-1])

    def _choices(
        self, state: SheetState, rolls: int, showings: Iterable[Counts]
    ) -> dict[Counts, list[SheetChoice]]:
        self.solve(state[0])
        solver, states = self.solver, self.solver.one_state(state)
        number = {each: at for level in self.handfuls.by_size for at, each in enumerate(level)}
        points = solver.scores.copy()
        if self.extra:
            is_joker = solver.is_joker(states)[:, 0]
            points[:, solver.all_alike[is_joker]] = solver.jokers[:, is_joker]
        by_box = dict(solver.by_box(states))
        stages = solver.turns.stages(solver.last_roll(states), rolls - 1)
        found = {}
        for counts in showings:
            roll = number[counts]
            choices = [
                SheetChoice(
                    float(worth[roll, 0]), None, self.boxes[box].name, int(points[box, roll])
                )
                for box, worth in by_box.items()
                if worth[roll, 0] >= 0
            ]
            for kept in (
                sorted(parts_of_handful(counts), key=sum, reverse=True)[1:] if stages else ()
            ):
                worth = stages[-1][sum(kept)][number[kept], 0]
                choices.append(SheetChoice(float(worth), keep=self.handfuls.shown(kept)))
            # Of equal moves, a box comes before a keep, and more dice before fewer.
            found[counts] = sorted(choices, key=lambda choice: -round(choice.mean, 9))
        return found
