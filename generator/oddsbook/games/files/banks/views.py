"""Views of a solved roll-or-bank game."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from oddsbook.games.files.banks.schema import BankRules
from oddsbook.games.files.banks.words import short_name
from oddsbook.games.files.common.points import SOLITAIRE
from oddsbook.games.files.stored import Held
from oddsbook.tables.store import Store
from oddsbook.views.lesson import Lesson, LessonStep
from oddsbook.views.percent import fixed, percent, percent_text
from oddsbook.views.view import Label, View, cells_of, labels
from oddsbook.views.words import capitalised, dice_count

_MOST_IN_A_LINE, _TOTALS_BELOW = 4, 10


class BankViews:
    def __init__(self, store: Store, held: Held[BankRules]) -> None:
        self._blurb, self._points = held.blurb, held.blurb.result or "points"
        self.game = game = held.rules.game()
        self.if_rolled = store.chances("bank_values", "mean", ("dice", "points"), game=held.name)
        game.recall(self.if_rolled)
        self.mean = self.if_rolled[game.dice, 0]

    @cached_property
    def lines(self) -> dict[int, int | None]:
        """The total from which to bank, by the dice that are left."""
        return {dice: self.game.bank_from(dice) for dice in range(1, self.game.dice + 1)}

    def when_to_bank(self) -> View:
        def cell(dice: int, column: str) -> str:
            line = self.lines[dice]
            if column == "bust":
                return percent(self.game.bust(dice), 1)
            return f"{line:,}" if line else "never"

        columns = (
            Label("Bank from", "the total to bank from", "line"),
            Label("Bust %", "the % chance of a bust", "bust"),
        )
        return View(
            title="When to bank",
            caption=f"Bank once you have so many {self._points} this turn. Below that, roll.",
            row_title=self._blurb.label("dice", "Dice left"),
            column_title="",
            **cells_of(labels(self.lines, dice_count), columns, cell),
            reading="With {row} left, {column} is {value}.",
            table="bank_values",
            assumptions=(SOLITAIRE,),
            example_row=(self.game.dice + 1) // 2,
        )

    def by_total(self) -> View:
        """Show the worth of rolling a game's only die, up to and past the total to bank from."""
        line, step = self.lines[1] or 0, self.game.step
        bust = percent_text(self.game.bust(1))
        stride = step * -(-line // (step * _TOTALS_BELOW))
        totals = range(line % stride, line + 2 * stride, stride)

        def cell(points: int, column: str) -> str:
            if column == "move":
                return "bank" if points >= line else "roll"
            return fixed(self.game.if_rolled(1, points), 1)

        columns = (
            Label("If you roll", "the mean if you roll", "mean"),
            Label("So", "the best move", "move"),
        )
        return replace(
            self.when_to_bank(),
            caption=f"Bank from {line:,}. A roll busts {bust} of the time.",
            row_title="This turn",
            **cells_of(labels(totals, text="{:,}".format), columns, cell),
            reading="With {row} so far, {column} is {value}.",
            example_row=line,
        )

    def rule(self) -> Lesson:
        """Say `RollOrBank.mean_by_rule` in words."""
        steps = (
            "If taking all that scores would use every die, or reach Bank from, take it all.",
            "If not, take just the one die or set that scores most per die.",
            "Bank if the turn’s points reach Bank from, for the dice now left. If not, roll.",
        )
        stressed = ("take it all", "most per die", "Bank from")
        return Lesson(steps=tuple(LessonStep(step, "") for step in steps), stressed=stressed)

    def rule_mean(self) -> str:
        by_rule = self.game.mean_by_rule(self.lines)
        if by_rule == self.mean:
            return f"This is the best play: {fixed(self.mean, 2)} a turn on average."
        best = fixed(self.mean, 2)
        return f"This scores {fixed(by_rule, 2)} a turn on average; the best play, {best}."

    def scoring(self) -> tuple[View, str]:
        """Show the sets of one face in a table, and any other combinations in a line below it."""
        every = [each for each in self.game.combinations if self.game.scoring.dice_of(each)]
        sets = {(c.dice[0], len(c.dice)): c.points for c in every if len(set(c.dice)) == 1}
        others = {short_name(c): c.points for c in every if len(set(c.dice)) != 1}
        shared: dict[str, Any] = {"title": "What scores", "table": None, "assumptions": ()}
        sizes = sorted({count for _, count in sets})
        if len(others) > _MOST_IN_A_LINE or len(sizes) < 2:
            points = {short_name(each): f"{each.points:,}" for each in every}
            view = View(
                caption="Each combination must come from one roll.",
                row_title="Showing",
                column_title="",
                **cells_of(
                    labels(points),
                    labels([capitalised(self._points)]),
                    lambda name, _: points[name],
                ),
                reading="Points for {row}: {value}.",
                **shared,
            )
            return view, ""
        faces = [face for face in self.game.handfuls.faces if any(face == own for own, _ in sets)]
        view = View(
            caption=f"{capitalised(self._points)} for so many of a face, from one roll.",
            row_title="Face",
            column_title="Dice",
            **cells_of(
                labels(faces),
                labels(sizes, dice_count),
                lambda *key: str(sets.get(key, "–")),
            ),
            reading="Points for {column} showing {row}: {value}.",
            **shared,
        )
        return view, " ".join(f"{name}: {n:,}." for name, n in others.items())

    def worked_step(self) -> dict[str, Any]:
        """Weigh a roll just below the total to bank from, with about half the dice, and at it."""
        risky = [
            (dice, line) for dice, line in self.lines.items() if line and self.game.bust(dice) < 1
        ]
        dice, line = risky[(len(risky) - 1) // 2]
        bust = self.game.bust(dice)
        totals = [
            (points, self.if_rolled[dice, points] / (1 - bust), self.if_rolled[dice, points])
            for points in (line - self.game.step, line)
        ]
        return {"dice": dice, "bust": bust, "totals": totals}
