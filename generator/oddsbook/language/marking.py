"""Show where in a typed text a mistake lies."""

from oddsbook.errors import BadInput

_MOST_SHOWN = 34


class Mistake(BadInput):
    """A fault at one place of a text. Its message has the text, with a mark under that place.

    >>> print(Mistake("2d6 + ", 6, "A number should come here."))
    A number should come here.
      2d6 +
            ^
    """

    def __init__(self, text: str, at: int, cause: str) -> None:
        super().__init__(text, at, cause)
        self.text, self.at, self.cause = text, at, cause

    def __str__(self) -> str:
        start = max(0, self.at - _MOST_SHOWN)
        before = f"…{self.text[start + 1 : self.at]}" if start else self.text[: self.at]
        after = self.text[self.at : self.at + _MOST_SHOWN]
        if len(self.text) > self.at + _MOST_SHOWN:
            after += "…"
        line = "".join(char if char.isprintable() else " " for char in before + after)
        return f"{self.cause}\n  {line.rstrip()}\n  {' ' * len(before)}^"
