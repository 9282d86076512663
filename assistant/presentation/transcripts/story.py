"""A saved fight, told again in the words and passages that the table heard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise

from assistant.events import PublicEvent
from assistant.lines import Line
from assistant.plain_text import printable
from assistant.presentation.display.field import field_lines
from assistant.presentation.display.publishing import public_events
from assistant.presentation.display.secrecy import Secrecy
from assistant.presentation.narration.narrator import narrate
from assistant.presentation.narration.phrasebook import Phrasebook
from assistant.presentation.transcripts.chart import Graph, graphs
from assistant.saves.entries import Step
from assistant.saves.reading import SavedFight
from assistant.wording import roster
from rules.model import actions as verbs
from rules.model.base import Names
from rules.model.events import Event, RoundBegan
from rules.model.fight import Fight

# What a creature declares for itself. Anything else is the DM speaking.
CreaturesOwn = (
    verbs.Heading | verbs.Rolled | verbs.Simple | verbs.SpendSurge | verbs.Ready | verbs.Tend
    | verbs.Position | verbs.Improvise | verbs.Order
)  # fmt: skip


@dataclass
class Telling:
    """The events of one reply, and what was typed to bring it about."""

    step: Step | None = None  # that of the typed line, if it can be shown
    events: list[Event] = field(default_factory=list)
    goes_on: bool = False  # in play, it was one reply with the telling before


@dataclass(frozen=True)
class Quote:
    speaker: str | None  # the creature that acted; None is the DM
    label: str | None  # with the rest of its squad
    said: str
    echo: str
    only_ends_turn: bool


@dataclass(frozen=True)
class Part:
    """A typed line and what came of it, as far as the end of the round."""

    quote: Quote | None
    lines: Sequence[Line]
    events: Sequence[PublicEvent]

    @property
    def cue(self) -> Quote | None:
        """The line, if a story is the better for it: "done" is not."""
        return self.quote if self.quote and not self.quote.only_ends_turn else None

    @property
    def tale(self) -> list[Line]:
        """The lines without the card text that was left to the DM."""
        return [line for line in self.lines if line.style != "ruling"]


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
    seed: int | None  # kept from the players, as it foretells the dice
    fight: Fight  # as it stands at the end
    chapters: Sequence[Chapter]
    graphs: Sequence[Graph]


def tell_story(saved: SavedFight, *, players: bool, terse: bool) -> Story:
    chapters, secrecy = [Chapter()], Secrecy(Fight(), players)
    book = Phrasebook(str(saved.seed))
    for telling in _tellings(saved.steps, players):
        before = secrecy.fight
        book = book if telling.goes_on else Phrasebook(book.seed)
        used = {(event.actor, event.power) for event in telling.events if event.kind == "use"}
        secrecy = Secrecy(before.after(telling.events), players, secrecy.powers_seen | used)
        happened = [event for event in telling.events if event.kind != "spoiled"]
        told = narrate(before, happened, seed=book, players=players, terse=terse)
        _add(chapters, telling, before, told, secrecy)
    encounter = saved.encounter
    return Story(
        title=printable(encounter.title),
        description=printable(encounter.description or ""),
        started=saved.started,
        seed=None if players else saved.seed,
        fight=secrecy.fight,
        chapters=[chapter for chapter in chapters if chapter.heading or chapter.parts],
        graphs=graphs((event for step in saved.steps for event in step.events), players=players),
    )


def _tellings(steps: Sequence[Step], players: bool) -> Iterator[Telling]:
    """Cut where play was cut, at each typed line and each question, and where a line is quoted."""
    telling = Telling()
    for step in steps:
        quoted = step if step.line and not (players and step.secret) else None
        cue = _cue(step)
        new_replies = {*step.pauses}
        if step.line or (step.opens_reply and not step.pauses):
            new_replies.add(0)
        starts = sorted({0, cue, *new_replies})
        for start, stop in pairwise([*starts, len(step.events)]):
            if start or start in new_replies:
                yield telling
                telling = Telling(quoted if start == cue else None, [], start not in new_replies)
            telling.events += step.events[start:stop]
    yield telling


def _cue(step: Step) -> int:
    """A line that ended someone else's turn is quoted where its own actor's turn begins."""
    if not (step.line and step.declaration and step.performed):
        return 0
    first = step.declaration.actions[0]
    if first.do == "end_turn" or step.performed[0].do != "end_turn":
        return 0
    for index, event in enumerate(step.events):
        if event.kind == "turn_began" and event.actor == first.actor:
            return index
    return 0


def _add(
    chapters: list[Chapter], telling: Telling, before: Fight, told: list[Line], secrecy: Secrecy
) -> None:
    """Narration has one heading for each round that begins, so the two split alike."""
    quote = _quote(telling.step, before, secrecy) if telling.step else None
    fight = before
    for lines, events in zip(_by_round(told), _events_by_round(telling.events), strict=True):
        if events and isinstance(events[0], RoundBegan):
            unseen = Secrecy(fight, secrecy.players).unseen
            rows = tuple(printable(row.text) for row in field_lines(fight, unseen))
            chapters.append(Chapter(lines.pop(0).text, events[0].round, rows))
        shown = [line.but(text=printable(line.text)) for line in lines if line.style != "turn"]
        published = public_events(fight, events, secrecy)
        if quote or shown or published:
            chapters[-1].parts.append(Part(quote, shown, published))
        fight, quote = fight.after(events), None


def _quote(step: Step, before: Fight, secrecy: Secrecy) -> Quote:
    actions = step.declaration.actions if step.declaration else ()
    # A card that was filled in on the way says nothing of who spoke.
    deeds = [action for action in actions if action.do not in ("end_turn", "revise")]
    first = next(iter(deeds or actions), None)
    speaker = (first.actor or before.actor) if isinstance(first, CreaturesOwn) else None
    said, echo = (printable(secrecy.text(text)) for text in (step.line, step.echo))
    # What the DM typed may hold anything, so the players get its reading.
    if secrecy.players and (secrecy.guards(speaker or "") or secrecy.is_hinted_at(step.line)):
        said = echo
    speaker = None if speaker in secrecy.unseen else speaker
    actors = secrecy.seen(one.actor or "" for one in deeds if isinstance(one, CreaturesOwn))
    label = speaker and (roster(filter(None, actors)) or speaker)
    only_ends_turn = {action.do for action in actions} == {"end_turn"}
    return Quote(speaker, label, said, echo, only_ends_turn)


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
