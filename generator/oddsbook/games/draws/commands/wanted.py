"""The answer of `deck` to some wants: for one list, by a card's copies, or for several lists."""

from collections.abc import Mapping
from fractions import Fraction

from oddsbook.games.draws.commands.as_read import as_read, print_as_read
from oddsbook.games.draws.commands.turns import DeckQuestion, assumed, keep_rule, want_as_json
from oddsbook.language.cards import CardsWanted
from oddsbook.language.doubts import require_separate_sets
from oddsbook.terminal.printing import percent_cell, print_chances, print_table, terminal_safe
from oddsbook.views.deals import cards_wanted, copies_traded, gains, shared_cards_note
from oddsbook.views.percent import points_text
from oddsbook.views.words import counted

_MOST_TURNS_SHOWN = 6


class Wanted:
    """The chances of one list, by turn, and by copies too if they are to vary."""

    def __init__(self, question: DeckQuestion) -> None:
        self.question = question
        self.deal = deal = question.deal(map(question.finder.want, question.options.want))
        require_separate_sets(deal.keep)
        if not deal.any:
            require_separate_sets(deal.wants)
        self.chances = question.chances(deal)
        self.turn = max(self.chances)
        self.variation = question.variation(deal)
        deals = self.variation.deals(deal) if self.variation else {}
        self.by_copies = {copies: question.chances(each) for copies, each in deals.items()}
        self.last_by_copies = {copies: each[self.turn] for copies, each in self.by_copies.items()}

    def as_json(self) -> dict[str, object]:
        deal, names = self.deal, ("any", "hand", "on_the_draw", "mulligan", "mulligans")
        answer = {
            **as_read(self.question),
            "drawn": deal.cards_by(self.turn),
            "wants": [*map(want_as_json, deal.wants)],
            "keep": [*map(want_as_json, deal.keep)],
            "keep_rule": keep_rule(deal),
            **{name: getattr(deal, name) for name in names},
            "turn": self.turn,
            **self._by_turn(self.chances),
        }
        if self.variation:
            adds = gains(self.last_by_copies)
            answer["vary"] = {"cards": self.variation.cards, "against": self.variation.against}
            answer["by_copies"] = [
                {"copies": copies, "adds": adds.get(copies), **self._by_turn(chances)}
                for copies, chances in self.by_copies.items()
            ]
        return answer

    def _by_turn(self, chances: dict[int, Fraction]) -> dict[str, object]:
        turns = [{"turn": turn, "probability": chance} for turn, chance in chances.items()]
        return {"probability": chances[self.turn], "turns": turns}

    def print(self) -> None:
        self.print_question()
        if self.variation:
            self._print_by_copies(self.variation.copies_in(self.deal.deck))
        else:
            print_chances({self.label(turn): chance for turn, chance in self.chances.items()})
        if note := shared_cards_note(self.deal.wants, all_are_needed=not self.deal.any):
            print(terminal_safe(note))

    def print_question(self) -> None:
        question, deal = self.question, self.deal
        print_as_read(question)
        if question.is_by_turn:
            print(f"{terminal_safe(assumed(deal))}\nWanting{self._which}:")
        else:
            is_usual = question.options.drawn is None
            hint = " (the opening hand; see --drawn and --turn)" if is_usual else ""
            print(f"Drawing {counted(deal.hand, 'card')}{hint}, and wanting:")
        for want in deal.wants:
            copies = f" ({want.copies:,} in the deck)" if isinstance(want, CardsWanted) else ""
            print(f"  {terminal_safe(cards_wanted(want))}{copies}")
        if self.variation:
            print(terminal_safe(copies_traded(self.variation, deal.size)))
            if not self.variation.bears_on(deal):
                print("The question names neither side of that trade, so nothing changes.")

    @property
    def _which(self) -> str:
        if len(self.deal.wants) == 1:
            return ""
        return " any of these" if self.deal.any else " all these"

    def label(self, turn: int) -> str:
        if self.question.is_by_turn:
            return f"by turn {turn}"
        return f"chance of{self._which}" if self._which else "chance"

    def _print_by_copies(self, listed: int) -> None:
        turns, adds = list(self.chances)[-_MOST_TURNS_SHOWN:], gains(self.last_by_copies)
        rows = (
            (
                str(copies),
                *(percent_cell(chances[turn]) for turn in turns),
                points_text(adds[copies]) if copies in adds else "",
                "<- your list" if copies == listed else "",
            )
            for copies, chances in self.by_copies.items()
        )
        print()
        print_table(("copies", *map(self.label, turns), "adds", ""), rows, ends_in_text=True)
        last = f", {self.label(self.turn)}" if len(turns) > 1 else ""
        print(f'\n"Adds" is the gain over the row above, in percentage points{last}.')


def print_side_by_side(answers: Mapping[str, Wanted]) -> None:
    """Print how each list was read, and then one table with a column for each."""
    for name, answer in answers.items():
        print(terminal_safe(f"== {name}"))
        answer.print_question()
        print()
    first = next(iter(answers.values()))
    if first.variation:
        heading = "copies"
        print(f"{first.label(first.turn).capitalize()}:")
        rows = {str(n): [a.last_by_copies[n] for a in answers.values()] for n in first.by_copies}
    else:
        heading = ""
        rows = {first.label(t): [a.chances[t] for a in answers.values()] for t in first.chances}
    names = list(answers)
    cells = (
        (label, *map(percent_cell, chances), _lead(names, chances))
        for label, chances in rows.items()
    )
    print_table((heading, *names, "best"), cells, left=1, ends_in_text=True)


def _lead(names: list[str], chances: list[Fraction]) -> str:
    """Name the best list, with its lead over the next in percentage points."""
    best, second, *_ = sorted(chances, reverse=True)
    if best == second:
        return "a tie"
    return f"{names[chances.index(best)]}, {points_text(best - second)}"
