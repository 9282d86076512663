"""What the reader gives back."""

from dataclasses import dataclass
from typing import Literal

from rules.model.actions import Actions

LONGEST_LINE = 4000  # characters; no turn takes so many, and a longer line is not read


@dataclass(frozen=True)
class Lesson:
    """Words that the reader did not know, and the power or creature it took them for."""

    phrase: str
    meaning: str


@dataclass(frozen=True)
class Reading:
    actions: Actions
    lesson: Lesson | None = None


@dataclass(frozen=True)
class Doubt:
    """Why the DM is asked. `words` is the part of the line in question, as typed.

    `target` and `power` are the player's own choice. `unread` is a clause that no reading covers;
    `polite` may be only a question; `reading` is any other ambiguity.
    """

    about: Literal["target", "power", "actor", "reading", "unread", "polite"]
    words: str = ""


@dataclass(frozen=True)
class Highlight:
    start: int
    end: int
    kind: Literal["creature", "power", "place"]


@dataclass(frozen=True)
class Interpretation:
    """Best reading first. `act` carries out the first; `ask` offers them all, and has a doubt."""

    verdict: Literal["act", "ask", "unclear", "chat"]
    readings: tuple[Reading, ...] = ()
    doubt: Doubt | None = None
    highlights: tuple[Highlight, ...] = ()
    runners_up: tuple[Reading, ...] = ()  # fit the words, but not the scene
