"""What `Table` gives back. These shapes are public: fields may be added, never changed."""

from typing import Literal

from assistant.events import PublicEvent
from assistant.lines import Line
from rules.model.actions import Actions
from rules.model.base import Frozen, Names

ReplyStatus = Literal["done", "ask", "refused", "unclear", "chat"]
NameKind = Literal["creature", "power", "place"]


class Option(Frozen):
    label: str
    actions: Actions = ()  # the whole reading, when the question is about how a line was read


class Question(Frozen):
    """Best option first. An empty line takes the first `default` of them, or rolls for you."""

    kind: Literal["reading", "choice", "roll", "ruling"]
    text: str
    id: int = 0  # never used twice in a fight
    speaker: str | None = None  # the hero whose player's line raised it
    yours: bool = False  # the seat that is shown it may answer
    options: tuple[Option, ...] = ()
    actor: str | None = None  # who answers; None is the DM
    most: int = 1  # how many options may be picked
    default: int = 1


class Reply(Frozen):
    """`question` is whatever is waiting, so it is also set when a query or talk left it so."""

    status: ReplyStatus
    text: str = ""
    actions: Actions = ()
    question: Question | None = None
    events: tuple[PublicEvent, ...] = ()
    lines: tuple[Line, ...] = ()  # `text`, with the role of each line
    heard: str | None = None  # the line, when it was spoken
    held: Actions = ()  # kept for their actor's turn
    cursor: int | None = None  # its place in the feed
    speaker: str | None = None  # a hero, or "DM"; None before the first line
    said: str = ""


class Span(Frozen):
    start: int
    end: int
    kind: NameKind


class Preview(Frozen):
    """How a half-typed line would be taken. `text` is one line, and may be empty."""

    status: ReplyStatus = "chat"
    text: str = ""
    highlights: tuple[Span, ...] = ()


class Name(Frozen):
    """Something that can be completed. `note` is a few words to show beside it."""

    text: str
    kind: NameKind
    note: str = ""
    aliases: Names = ()


class Prompt(Frozen):
    """What a prompt and its toolbar show."""

    speaker: str  # who should type next: a hero, or "DM"
    round: int
    turn: str | None
    over: bool
    asking: bool  # a question is waiting
    actions_left: Names = ()
    action_points: int = 0
    health: str = ""  # of the creature whose turn it is: "12/31 hp, bloodied"
    conditions: Names = ()
    upcoming: str | None = None
