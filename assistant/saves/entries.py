"""What a save holds. A field may be added with a default; anything else needs a new format."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from rules.model.actions import Actions, Afterthought, Amend
from rules.model.base import Frozen, Names
from rules.model.encounter import Encounter
from rules.model.events import Event
from rules.model.questions import Answer, Question
from rules.offers import Stakes
from rules.outcomes import Declaration

SeatName = str | None  # whose line it is: a hero, for that player's seat, or None for the DM's
HELD = "held"  # what an `AskedReading` is about, when its line has waited for this turn
FAR_BACK = "far_back"  # what a reading is about, if it corrects something turns ago


class Header(Frozen):
    encounter: Encounter
    seed: int
    started: datetime


class Step(Frozen):
    """One transaction of the rules: the opening, a declaration or an automatic turn."""

    line: str = ""  # as typed; empty for the opening and for automatic turns
    speaker: str | None = None  # the hero whose player typed it, where that is known
    echo: str = ""
    replies: Names = ()  # the lines that answered its questions
    secret: bool = False  # its line or echo gives away what the players should not know
    opens_reply: bool = False  # it was the first step committed in its reply
    pauses: tuple[int, ...] = ()  # how many of its events had been told at each question
    declaration: Declaration | None = None  # None: the opening
    performed: Actions = ()
    rolls: dict[str, int] = Field(default_factory=dict)
    events: tuple[Event, ...]
    position: int  # of the dice, afterwards


class Played(Frozen):
    """Stands in the log for the next step, which is stored apart."""

    op: Literal["step"] = "step"
    used: tuple[tuple[str, str], ...] = ()  # who used which power


class Begin(Frozen):
    """Starts what one undo takes back. An amendment goes on from only the first `keep` steps.

    One that `joins` takes over the last one's place: it ends the line that passed those turns.
    """

    op: Literal["begin"] = "begin"
    label: str
    secret: bool = False
    seat: SeatName = None
    keep: int | None = None
    joins: bool = False


class Retrace(Frozen):
    op: Literal["undo", "redo"]


Operation = Annotated[Played | Begin | Retrace, Field(discriminator="op")]


class Draft(Frozen):
    """A declaration that is not committed. An automatic turn has no line."""

    line: str = ""
    seat: SeatName = None
    speaker: str | None = None
    echo: str = ""
    replies: Names = ()
    secret: bool = False
    pauses: tuple[int, ...] = ()
    declaration: Declaration
    corrects: bool = False  # it takes the place of the line before it
    then: "Draft | None" = None  # it only ends a turn, on the way to what the line declares
    joins: int | None = None  # how many lines could be undone, once it had passed the turn

    @property
    def meant(self) -> "Draft":
        return self.then or self


class Lesson(Frozen):
    phrase: str
    meaning: str


class Candidate(Frozen):
    actions: Actions
    lesson: Lesson | None = None
    later: bool = False  # it is meant for its actor's next turn


class Asked(Frozen):
    id: int = 0  # given when the line that raised it is kept
    seat: SeatName = None
    warned: bool = False  # a line that would have dropped it has been held up once


class AskedReading(Asked):
    """Which of these a line meant, or whether one that was held for this turn still stands."""

    asked: Literal["reading"] = "reading"
    line: str
    candidates: tuple[Candidate, ...]
    about: str
    words: str = ""


class AskedOfDm(Asked):
    """A player's line that needs the DM's yes."""

    asked: Literal["dm"] = "dm"
    line: str
    actions: Actions
    changes: int  # `Memory.changes` when it was said


class AskedByRules(Asked):
    """A declaration that stopped for an answer. `told` has been narrated already."""

    asked: Literal["rules"] = "rules"
    draft: Draft
    slot: str
    question: Question
    told: tuple[Event, ...] = ()
    stakes: Stakes | None = None  # of a power that is offered
    has_rolled: bool = False  # it has got as far as the dice, ours or a player's


class AskedInAmendment(Asked):
    """Replaying the step at `depth` raised a question that it had not raised before."""

    asked: Literal["amendment"] = "amendment"
    amend: Amend | Afterthought
    answers: dict[int, dict[str, Answer]]  # by depth, then by slot
    depth: int
    slot: str
    question: Question


class AskedToPlayOn(Asked):
    """Automatic turns have paused."""

    asked: Literal["play_on"] = "play_on"


Blocking = AskedByRules | AskedInAmendment | AskedToPlayOn  # the fight waits for one at a time
Pending = Annotated[AskedReading | AskedOfDm | Blocking, Field(discriminator="asked")]


class SeatMemory(Frozen):
    focus: str | None = None  # the creature last spoken of
    recent: tuple[Actions, ...] = ()  # what its last lines came to, the latest first
    refused: Draft | None = None  # for "do it anyway"
    declined: Actions = ()  # what was just refused, for "no, I meant the troll"
    remedies: tuple[Actions, ...] = ()  # what would work instead, to be picked by number
    lesson: Lesson | None = None  # on offer


class Memory(Frozen):
    """What the conversation remembers, apart from the fight."""

    questions: tuple[Pending, ...] = ()
    last_question_id: int = 0
    seats: dict[str, SeatMemory] = Field(default_factory=dict)  # by hero, or ""
    next_up: Draft | None = None  # a line that waits for the automatic turns before its own
    held: dict[str, AskedReading] = Field(default_factory=dict)  # by hero, until its turn
    changes: int = 0  # how many lines have changed the fight
    field_round: int | None = None  # when the field was last shown
    players: bool = False  # the DM's seat keeps the secrets too


class Entry(Frozen):
    """All that one line did."""

    line: str
    speaker: str | None = None
    operations: tuple[Operation, ...] = ()
    memory: Memory
