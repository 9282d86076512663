"""A saved fight, told again in the words and passages that the table heard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise

from assistant.conversation.plain_text import printable
from assistant.display.field import field_lines
from assistant.display.publishing import public_events
from assistant.display.secrecy import Secrecy
from assistant.events import PublicEvent
from assistant.lines import Line
from assistant.narration.narrator import narrate
from assistant.saves.entries import Step
from assistant.saves.reading import SavedFight
from assistant.transcripts.chart import Graph, graphs
from rules.model.base import Names
from rules.model.events import Event, RoundBegan
from rules.model.fight import Fight


@dataclass
class Telling:
    """The events of one reply, and what was typed to bring it about."""

    said: str = ""
    echo: str = ""
    events: list[Event] = field(default_factory=list)


@dataclass(frozen=True)
class Part:
    """A typed line and what came of it, as far as the end of the round."""

    speaker: str | None  # whose turn it was
    said: str
    echo: str
    lines: Sequence[Line]
    events: Sequence[PublicEvent]


@dataclass
class Chapter:
    """A round. What comes before the first one has no heading."""

    heading: str = ""
    round: int | None = None
    field_rows: Names = ()
    parts: list[Part] = field(default_factory=list)


@dataclass(frozen=True)
class Story:
    title: str
    description: str
    started: datetime
    fight: Fight  # as it stands at the end
    chapters: Sequence[Chapter]
    graphs: Sequence[Graph]


def tell_story(saved: SavedFight, *, players: bool, terse: bool) -> Story:
    chapters, secrecy = [Chapter()], Secrecy(Fight(), players)
    for telling in _tellings(saved.steps, players):
        before = secrecy.fight
        used = {(event.actor, event.power) for event in telling.events if event.kind == "use"}
        secrecy = Secrecy(before.after(telling.events), players, secrecy.powers_seen | used)
        told = narrate(before, telling.events, seed=str(saved.seed), players=players, terse=terse)
        _add(chapters, telling, before, told, secrecy)
    encounter = saved.encounter
    return Story(
        title=printable(encounter.title),
        description=printable(encounter.description or ""),
        started=saved.started,
        fight=secrecy.fight,
        chapters=[chapter for chapter in chapters if chapter.heading or chapter.parts],
        graphs=graphs((event for step in saved.steps for event in step.events), players=players),
    )


def _tellings(steps: Sequence[Step], players: bool) -> Iterator[Telling]:
    """Cut where play was cut: at each typed line, and at each question."""
    telling = Telling()
    for step in steps:
        is_private = players and step.secret
        if step.line or (step.opens_reply and not step.pauses):
            yield telling
            telling = Telling() if is_private else Telling(step.line, step.echo)
        for index, (start, stop) in enumerate(pairwise([0, *step.pauses, len(step.events)])):
            if index:
                yield telling
                telling = Telling()
            telling.events += step.events[start:stop]
    yield telling


def _add(
    chapters: list[Chapter], telling: Telling, before: Fight, told: list[Line], secrecy: Secrecy
) -> None:
    """Narration has one heading for each round that begins, so the two split alike."""
    speaker = before.actor if telling.said and before.actor not in secrecy.unseen else None
    said, echo = (printable(secrecy.text(text)) for text in (telling.said, telling.echo))
    fight = before
    for lines, events in zip(_by_round(told), _events_by_round(telling.events), strict=True):
        if events and isinstance(events[0], RoundBegan):
            unseen = Secrecy(fight, secrecy.players).unseen
            rows = tuple(printable(row.text) for row in field_lines(fight, unseen))
            chapters.append(Chapter(lines.pop(0).text, events[0].round, rows))
        shown = [line.but(text=printable(line.text)) for line in lines if line.style != "turn"]
        published = public_events(fight, events, secrecy)
        if said or shown or published:
            chapters[-1].parts.append(Part(speaker, said, echo, shown, published))
        fight, speaker, said, echo = fight.after(events), None, "", ""


def _by_round(lines: Sequence[Line]) -> list[list[Line]]:
    rounds: list[list[Line]] = [[]]
    for line in lines:
        if line.style == "heading":
            rounds.append([])
        rounds[-1].append(line)
    return rounds


def _events_by_round(events: Sequence[Event]) -> list[Sequence[Event]]:
    starts = [index for index, event in enumerate(events) if isinstance(event, RoundBegan)]
    return [events[start:stop] for start, stop in pairwise([0, *starts, len(events)])]
