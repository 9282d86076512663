"""What goes into `rules.engine.resolve`, and the ways it can come out."""

from dataclasses import dataclass

from rules.model.actions import Actions, Afterthought, Amend
from rules.model.base import Frozen
from rules.model.events import Event
from rules.model.fight import Fight
from rules.model.questions import Answer, Question, Refusal


class Declaration(Frozen):
    """All that resolution needs besides the fight and the dice, so it can be stored and rerun."""

    actions: Actions
    answers: dict[str, Answer] = {}  # by `Waiting.slot`
    overruled: bool = False
    amendments: tuple[Amend, ...] = ()
    afterthoughts: tuple[Afterthought, ...] = ()


@dataclass(frozen=True)
class Resolved:
    fight: Fight
    events: tuple[Event, ...]
    performed: Actions  # with automatic turns spelled out: replay these to amend
    rolls: dict[str, int]


@dataclass(frozen=True)
class Waiting:
    slot: str
    question: Question
    fight: Fight  # as it stands at the question; not committed
    settled: tuple[Event, ...]  # what can be told already; the final events start with these


@dataclass(frozen=True)
class Refused:
    refusal: Refusal


@dataclass(frozen=True)
class CalledOff:
    """The player heeded a warning. Nothing happened."""


Resolution = Resolved | Waiting | Refused | CalledOff
