"""A figure in circulation, beside the stored exact value."""

from dataclasses import dataclass
from fractions import Fraction

from oddsbook.views.percent import fixed

# A question, its published answer, and the exact one if the stored grid has it. A cell of a
# published table has its column too.
Candidate = tuple[str, str, Fraction | None] | tuple[str, str, Fraction, str]


@dataclass(frozen=True)
class Figure:
    question: str
    published: str
    exact: Fraction
    column: str = ""

    @property
    def ours(self) -> str:
        """The exact value, in the published figure's unit and to as many places."""
        if below := self.published.partition("/")[2]:
            return f"{self.exact * int(below)}/{below}"
        places = len(self.published.rstrip("%").partition(".")[2])
        if self.published.endswith("%"):
            return f"{fixed(100 * self.exact, places)}%"
        return fixed(self.exact, places)

    @property
    def agrees(self) -> bool:
        return self.ours == self.published
