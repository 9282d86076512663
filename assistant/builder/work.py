"""A draft while the steps of one line are applied to it, and how to read a step's parts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from assistant.builder.bestiary import Bestiary
from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.words import say
from intents.steps import Step, Value
from rules.model.terms import Side


class StepError(Exception):
    """A step that was understood, but cannot be done."""

    def __init__(self, name: str, /, **parts: object) -> None:
        super().__init__(say(name, **parts))


@dataclass
class OpenChoice(Exception):  # noqa: N818  It is a question, not a fault.
    """A step that can be meant in several ways, each with its label."""

    question: str
    options: dict[str, Step]


@dataclass
class Work:
    draft: EncounterDraft
    bestiary: Bestiary
    folder: Path
    line: str = ""
    steps: tuple[Step, ...] = ()
    # Shared by the readings of a line, so that each file is read once.
    files: dict[tuple[Path, Side | None], tuple[list[Group], list[str]]] = field(
        default_factory=dict
    )
    notes: list[str] = field(default_factory=list)  # what was assumed
    doubts: list[str] = field(default_factory=list)  # what needs a yes first
    faults: list[str] = field(default_factory=list)
    guess: tuple[Step, str] | None = None  # a bare number next goes into this step, by this key
    added: list[Group] = field(default_factory=list)
    last_band: int | None = None  # that this line has described

    def set(self, **changes: object) -> None:
        self.draft = self.draft.but(**changes)


def words(step: Step, key: str = "text") -> str:
    return next((str(value) for value in step.all(key)), "")


def number(step: Step, key: str) -> int | None:
    return next(iter(step.numbers(key)), None)


def flag(step: Step, among: Iterable[str]) -> Any:
    """The first of these terms that it has."""
    return next((term for term in among if term.replace(" ", "_") in step.flags), None)


def with_parts(step: Step, *flags: str, **values: Value) -> Step:
    """A value of None takes its key away."""
    kept = (part for part in step.parts if part[0] not in values)
    given = ((key, value) for key, value in values.items() if value is not None)
    return Step(step.verb, (*kept, *given, *((one, None) for one in flags)))
