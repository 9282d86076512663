"""One line being answered: a working copy of the conversation, and the reply so far."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from assistant.dialogue.bugs import bug_report
from assistant.events import PublicEvent
from assistant.lines import Line, Style
from assistant.plain_text import printable
from assistant.presentation.display.publishing import public_events
from assistant.presentation.display.questions import Menu, menu_for
from assistant.presentation.display.secrecy import Secrecy
from assistant.presentation.narration.narrator import narrate
from assistant.replies import Reply, ReplyStatus
from assistant.saves.entries import (
    AskedByRules,
    Begin,
    Draft,
    Entry,
    Operation,
    Retrace,
    Step,
    Talk,
)
from assistant.saves.records import PackedStep
from assistant.saves.timeline import Moment, Timeline
from assistant.wording import phrase
from rules.dice import SeededDice
from rules.model.actions import Actions
from rules.model.events import Event
from rules.model.fight import Fight


@dataclass(frozen=True)
class Manner:
    """What holds for a whole sitting."""

    seed: int
    players: bool = False
    terse: bool = False
    phrases_file: Path | None = None  # without one, nothing is learned


class DeclinedError(Exception):
    """The whole line is off. `draft` is what "do it anyway" would carry out."""

    def __init__(
        self, lines: Sequence[Line], draft: Draft | None = None, remedies: Iterable[Actions] = ()
    ) -> None:
        super().__init__()
        self.lines = lines
        self.draft = draft
        self.remedies = tuple(remedies)

    @classmethod
    def saying(cls, text: str) -> "DeclinedError":
        return cls([Line(style="refusal", text=text)])


@dataclass
class Telling:
    before: Fight
    events: list[Event]


@dataclass
class Exchange:
    manner: Manner
    timeline: Timeline
    talk: Talk
    phrases: Mapping[str, str] = field(default_factory=dict)
    status: ReplyStatus = "done"
    actions: Actions = ()
    dropped: bool = False  # a waiting line was given up
    operations: list[Operation] = field(default_factory=list)
    steps: list[PackedStep] = field(default_factory=list)
    learned: dict[str, str] = field(default_factory=dict)
    _output: list[Line | Telling] = field(default_factory=list)

    @property
    def fight(self) -> Fight:
        return self.timeline.now.fight

    @property
    def told(self) -> tuple[Event, ...]:
        """What has been narrated of a declaration that is still waiting."""
        return self.talk.pending.told if isinstance(self.talk.pending, AskedByRules) else ()

    def dice(self) -> SeededDice:
        return SeededDice(self.manner.seed, self.timeline.now.step.position)

    def secrecy(self, ahead: Sequence[Event] = ()) -> Secrecy:
        """For the committed state, or for the state once the events `ahead` have happened."""
        used = {(event.actor, event.power) for event in ahead if event.kind == "use"}
        fight = self.fight.after(ahead) if ahead else self.fight
        return Secrecy(fight, self.manner.players, self.timeline.now.powers_seen | used)

    def menu(self) -> Menu | None:
        pending = self.talk.pending
        return menu_for(pending, self.secrecy(self.told)) if pending else None

    def remember(self, **changes: Any) -> None:
        self.talk = self.talk.but(**changes)

    def label(self, draft: Draft) -> str | None:
        """Its reading, unless that is a secret here."""
        return None if draft.secret and self.manner.players else draft.echo

    def let_go(self) -> None:
        """Gives up a line that was held for its actor's turn."""
        if self.talk.held:
            self.add("note", phrase("dropped", what=self.label(self.talk.held)))
            self.remember(held=None)

    @classmethod
    def starting_with(cls, step: Step, manner: Manner) -> "Exchange":
        moment = Moment.of(step.but(opens_reply=True), None)
        return cls(
            manner, Timeline(moment), Talk(), operations=[moment.played], steps=[moment.packed]
        )

    def commit(self, operation: Step | Begin | Retrace) -> None:
        if isinstance(operation, Step):
            moment = Moment.of(operation.but(opens_reply=not self.steps), self.timeline.now)
            self.timeline = self.timeline.on_to(moment)
            self.operations.append(moment.played)
            self.steps.append(moment.packed)
        else:
            self.timeline = self.timeline.after(operation)
            self.operations.append(operation)

    def entry(self, line: str) -> Entry:
        return Entry(line=line, operations=tuple(self.operations), talk=self.talk)

    def add(self, style: Style, text: str) -> None:
        self._output.append(Line(style=style, text=text))

    def show(self, lines: Sequence[Line]) -> None:
        self._output += lines

    def tell(self, before: Fight, events: Sequence[Event]) -> None:
        """Events that follow one another are narrated together, so that a squad acts as one."""
        if self._output and isinstance(self._output[-1], Telling):
            self._output[-1].events += events
        elif events:
            self._output.append(Telling(before, list(events)))

    def reply(self) -> Reply:
        secrecy, menu = self.secrecy(self.told), self.menu()
        lines: list[Line] = []
        events: list[PublicEvent] = []
        for item in self._output:
            if isinstance(item, Telling):
                lines += self._narrated(item)
                events += public_events(item.before, item.events, secrecy)
            elif item.style == "field" and lines and lines[-1].style == "turn":
                lines.insert(-1, secrecy.veiled(item))  # whose turn it is stays by the prompt
            else:
                lines.append(secrecy.veiled(item))
        lines += menu.lines() if menu else []
        shown = tuple(
            line.but(text=printable(text)) for line in lines for text in line.text.splitlines()
        )
        return Reply(
            status=self.status,
            text="\n".join(map(str, shown)),
            actions=secrecy.actions(self.actions),
            question=menu.question if menu else None,
            events=tuple(events),
            lines=shown,
        )

    def _narrated(self, telling: Telling) -> list[Line]:
        manner = self.manner
        try:
            return narrate(
                telling.before,
                telling.events,
                seed=str(manner.seed),
                players=manner.players,
                terse=manner.terse,
            )
        except Exception as error:  # the same dice would meet it again, so it must not block play
            bug = bug_report(error, manner.players)
            return [Line(style="note", text=phrase("bug_in_narration", bug=bug))]
