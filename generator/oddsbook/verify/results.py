"""What each check covered and what it found."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

Place = TypeVar("Place")
Status = Literal["passed", "failed", "no fitting row", "not run"]

MOST_EXAMPLES = 3


@dataclass
class Result:
    """One kind of check on one table. `blocked` says that damage kept it from some rows."""

    table: str
    kind: str
    files: int = 0
    rows: int = 0
    cases: int = 0
    faults: int = 0
    examples: list[str] = field(default_factory=list)
    blocked: bool = False

    @property
    def status(self) -> Status:
        if self.faults:
            return "failed"
        if self.blocked:
            return "not run"
        return "passed" if self.files or self.rows else "no fitting row"

    def fault(self, message: str) -> None:
        self.fault_each([message], str)

    def fault_each(self, places: Iterable[Place], explain: Callable[[Place], str]) -> None:
        """Count a fault at each place, and keep the words for the first few."""
        for place in places:
            self.faults += 1
            if len(self.examples) < MOST_EXAMPLES:
                self.examples.append(explain(place))

    def add(self, part: "Result") -> None:
        self.files += part.files
        self.rows += part.rows
        self.cases += part.cases
        self.faults += part.faults
        self.examples = (self.examples + part.examples)[:MOST_EXAMPLES]
        self.blocked |= part.blocked


def shortened(value: object, most: int = 60) -> str:
    """A value for a message. Exact ratios run to thousands of digits."""
    text = " ".join(str(value).split())
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-most // 2 :]}"
