"""Output as plain text with a role, so that each skin can style it in its own way."""

from typing import Literal

from rules.model.base import Frozen

Style = Literal[
    "title",
    "heading",  # a round
    "turn",  # whose turn begins
    "field",  # laid out in columns
    "echo",  # the reading
    "prose",  # to read aloud
    "roll",  # the arithmetic
    "ruling",  # left to the DM
    "question",
    "refusal",
    "note",
]
INDENTED: tuple[Style, ...] = ("echo", "roll", "field")


class Line(Frozen):
    style: Style
    text: str

    def __str__(self) -> str:
        return f"  {self.text}" if self.style in INDENTED else self.text
