"""What the reader gives back."""

from dataclasses import dataclass, field
from typing import Literal

from intents.steps import Step
from rules.model.actions import Actions, Told

LONGEST_LINE = 4000  # characters; no turn takes so many, and a longer line is not read

Cue = Literal["instead", "later", "dm"]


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
    spare_dice: Told | None = None  # called out with deeds that roll none
    # How the line stands to the conversation: it takes the waiting line's place,
    # is meant for the speaker's next turn, or is given as the DM's word.
    cues: frozenset[Cue] = frozenset()


@dataclass(frozen=True)
class Dice:
    """Real dice that were called out. `faces` are of damage or healing dice, with no bonus yet."""

    told: Told = field(default_factory=Told)
    faces: tuple[int, ...] = ()


@dataclass(frozen=True)
class Response:
    """What a line says to a question. With none of the first four set, it cancels."""

    picks: tuple[int, ...] | None = None  # options, by position
    rolls: Told | None = None
    correction: tuple[int, int] | None = None  # a wrong number, and the right one
    too_many: tuple[int, ...] = ()  # options that a vague answer fits alike
    dice: Dice | None = None  # "yes, 24 vs AC": for the roll that the answer leads to
    sequel: tuple[Step, ...] = ()  # "2, then I shift back": grounded once the answer is played

    @property
    def cancels(self) -> bool:
        is_silent = self.picks is None and self.rolls is None and self.correction is None
        return is_silent and not self.too_many
