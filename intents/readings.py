"""What the reader gives back."""

from dataclasses import dataclass
from typing import Literal

from rules.model.actions import Actions, Told

LONGEST_LINE = 4000  # characters; no turn takes so many, and a longer line is not read

Cue = Literal["instead", "sequel", "later", "dm"]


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
    is_plain: bool = False  # the patterns account for every word of it
    # How the line stands to the conversation: it takes the waiting line's place, goes on from it,
    # is meant for the speaker's next turn, or is given as the DM's word.
    cues: frozenset[Cue] = frozenset()


@dataclass(frozen=True)
class Response:
    """What a line says to a question. With nothing set, it cancels."""

    picks: tuple[int, ...] | None = None  # options, by position
    rolls: Told | None = None
    correction: tuple[int, int] | None = None  # a wrong number, and the right one
    restated: str = ""  # the waiting line, with a target that was not offered
    too_many: tuple[int, ...] = ()  # options that a vague answer fits alike
    dice_to_follow: str = ""  # "yes, 24 vs AC": for the roll that the choice leads to
    sequel: str = ""  # "2, then I shift back": a line of its own

    @property
    def cancels(self) -> bool:
        is_silent = self.picks is None and self.rolls is None and self.correction is None
        return is_silent and not (self.restated or self.too_many)
