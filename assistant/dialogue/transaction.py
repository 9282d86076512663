"""One line being answered: a working copy of the conversation, and what there is to tell."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from assistant.dialogue.speakers import Speaker
from assistant.lines import Style
from assistant.presentation import messages
from assistant.presentation.history import StoryMemories
from assistant.presentation.redaction import Redactor
from assistant.presentation.rendering import Message, Narration, Snapshot, Words
from assistant.replies import ReplyStatus
from assistant.saves.entries import (
    AskedByRules,
    AskedReading,
    AskedToPlayOn,
    Begin,
    Blocking,
    Draft,
    Memory,
    Operation,
    Pending,
    Retrace,
    SeatMemory,
    Step,
)
from assistant.saves.records import PackedStep
from assistant.saves.timeline import Moment, Timeline
from assistant.wording import phrase
from rules.dice import SeededDice
from rules.model.actions import Actions
from rules.model.events import Event
from rules.model.fight import Fight


@dataclass(frozen=True)
class Settings:
    seed: int
    terse: bool = False
    phrases_file: Path | None = None  # without one, nothing is learned
    pastes: bool = True  # the DM may paste, and so write to the library
    memories: StoryMemories = field(default_factory=StoryMemories, compare=False)


class DeclinedError(Exception):
    """The whole line is off. `draft` is what "do it anyway" would carry out."""

    def __init__(
        self, *why: Words, draft: Draft | None = None, remedies: Iterable[Actions] = ()
    ) -> None:
        super().__init__()
        self.why = why
        self.draft = draft
        self.remedies = tuple(remedies)

    @classmethod
    def saying(cls, key: str, **parts: object) -> "DeclinedError":
        return cls(partial(messages.plain, "refusal", phrase(key, **parts)))


@dataclass
class Transaction:
    """Nothing done to it counts until the conversation keeps it."""

    settings: Settings
    timeline: Timeline
    memory: Memory
    speaker: Speaker = field(default_factory=Speaker)  # who typed
    author: Speaker = field(default_factory=Speaker)  # whose line the speaker has set going
    phrases: Mapping[str, str] = field(default_factory=dict)
    status: ReplyStatus = "done"
    actions: Actions = ()
    held: Actions = ()
    dropped: list[Pending] = field(default_factory=list)
    operations: list[Operation] = field(default_factory=list)
    steps: list[PackedStep] = field(default_factory=list)
    learned: dict[str, str] = field(default_factory=dict)
    output: list[Message | Narration] = field(default_factory=list)

    # The fight

    @property
    def fight(self) -> Fight:
        return self.timeline.now.fight

    @property
    def told(self) -> tuple[Event, ...]:
        """What has been narrated of a declaration that is still waiting."""
        return self.waiting.told if isinstance(self.waiting, AskedByRules) else ()

    def dice(self) -> SeededDice:
        return SeededDice(self.settings.seed, self.timeline.now.step.position)

    def snapshot(self, ahead: Sequence[Event] = ()) -> Snapshot:
        """The committed state, or the state once the events `ahead` have happened."""
        used = {(event.actor, event.power) for event in ahead if event.kind == "use"}
        fight = self.fight.after(ahead) if ahead else self.fight
        return Snapshot(fight, self.timeline.now.powers_seen | used)

    def known(self, ahead: Sequence[Event] = ()) -> Redactor:
        """What the author knows of it."""
        return self.snapshot(ahead).known(self.keeps_secrets_from(self.author))

    def keeps_secrets_from(self, viewer: Speaker) -> bool:
        return self.memory.players or not viewer.is_dm

    def commit(self, operation: Step | Begin | Retrace) -> None:
        if isinstance(operation, Step):
            moment = Moment.of(operation.but(opens_reply=not self.steps), self.timeline.now)
            self.timeline = self.timeline.on_to(moment)
            self.operations.append(moment.played)
            self.steps.append(moment.packed)
        else:
            self.timeline = self.timeline.after(operation)
            self.operations.append(operation)

    # Questions

    @property
    def waiting(self) -> Blocking | None:
        """The question that the fight cannot go on without."""
        return next((one for one in self.memory.questions if isinstance(one, Blocking)), None)

    @property
    def doubt(self) -> AskedReading | None:
        """The author's own line whose reading is not settled."""
        doubts = (one for one in self.memory.questions if isinstance(one, AskedReading))
        return next((one for one in doubts if self.author.sits_at(one.seat)), None)

    @property
    def unfinished(self) -> Pending | None:
        """The question that a line of the author's has stopped at. The DM may claim any line."""
        waiting = self.waiting
        is_automatic = isinstance(waiting, AskedByRules) and not waiting.draft.line
        if self.doubt or waiting is None or is_automatic or isinstance(waiting, AskedToPlayOn):
            return self.doubt
        return waiting if self.author.is_dm or self.author.sits_at(waiting.seat) else None

    def ask(self, question: Pending) -> None:
        self.remember(questions=(*self.memory.questions, question))
        self.status = "ask"

    def close(self, question: Pending | None) -> None:
        self.remember(questions=tuple(one for one in self.memory.questions if one is not question))

    # Memory

    @property
    def own(self) -> SeatMemory:
        return self.memory.seats.get(self.author.seat or "") or SeatMemory()

    def remember(self, **changes: Any) -> None:
        self.memory = self.memory.but(**changes)

    def remember_own(self, **changes: Any) -> None:
        self.remember(seats=self.memory.seats | {self.author.seat or "": self.own.but(**changes)})

    def remember_for_all(self, **changes: Any) -> None:
        self.remember(seats={key: one.but(**changes) for key, one in self.memory.seats.items()})

    # Output

    def show(self, words: Words, ahead: Sequence[Event] = (), *, to_all: bool = False) -> None:
        """To the author and the DM, unless it is `to_all`."""
        self.output.append(Message(words, self.snapshot(ahead), self.author.seat, to_all))

    def add(self, style: Style, text: str, *, to_all: bool = False) -> None:
        """For text that holds nothing secret."""
        self.show(partial(messages.plain, style, text), to_all=to_all)

    def note(self, key: str, *, to_all: bool = False, **parts: object) -> None:
        self.add("note", phrase(key, **parts), to_all=to_all)

    def decline(self, declined: DeclinedError) -> None:
        for words in declined.why:
            self.show(words)
        self.remember_own(refused=declined.draft, declined=self.actions, remedies=declined.remedies)

    def narrate(
        self, before: Fight, events: Sequence[Event], under_way: Step | None = None
    ) -> None:
        """Events that follow one another are narrated together, so that a squad acts as one."""
        if self.output and isinstance(self.output[-1], Narration):
            self.output[-1].events += events
        elif events:
            moment = self.timeline.now if before.sheets else None
            self.output.append(Narration(before, list(events), moment, under_way))
