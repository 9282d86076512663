"""The steps of a fight as an audience may know them, for queries, narration and transcripts."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice, pairwise

from assistant.presentation.known_fight import known_clock
from assistant.presentation.narration.memory import StoryMemory
from assistant.presentation.narration.narrator import Narrator
from assistant.presentation.queries.context import PastStep
from assistant.presentation.redaction import Redactor
from assistant.saves.entries import Step
from assistant.saves.timeline import Moment
from assistant.wording import section_of
from rules.model.actions import Actions
from rules.model.events import Event, Report
from rules.model.fight import Fight
from rules.model.sheet import Sheet
from rules.model.status import Clock

FURTHEST_BACK = 100  # steps that a query looks through
MEMORY_SPAN = 400  # steps after which the narrator starts afresh, so that resuming stays quick
MOST_CACHED = 32


@dataclass(frozen=True)
class Declared:
    """A line that was typed."""

    actions: Actions
    words: str | None  # None: they may give a secret away
    speaker: str | None  # the hero whose player is known to have typed it


@dataclass(frozen=True)
class Scene:
    """What one reply told."""

    declared: Declared | None
    reports: Sequence[Report]
    fight: Fight  # afterwards
    round_starts: Sequence[Fight]  # as each round began in it


@dataclass(frozen=True)
class HitPointChange:
    sheet: Sheet
    hp: int
    clock: Clock


@dataclass
class _Stretch:
    step: Step | None = None  # that of the typed line
    events: list[Event] = field(default_factory=list)


def past_steps(now: Moment, told: Sequence[Event], redactor: Redactor) -> Iterator[PastStep]:
    """Latest first, from the declaration that is still waiting."""

    def fight_before(start: Moment | None, events: Sequence[Event], index: int | None) -> Fight:
        places = [n for n, event in enumerate(events) if redactor.reports([event])]
        earlier = () if index is None else events[: places[index]]
        return redactor.state((start.fight if start else Fight()).after(earlier))

    steps = chain([(told, now)], ((one.step.events, one.previous) for one in now.backwards()))
    known = (
        PastStep(redactor.reports(events), partial(fight_before, start, events))
        for events, start in steps
    )
    return islice((step for step in known if step.reports), FURTHEST_BACK)


def scenes(steps: Sequence[Step], *, players: bool) -> Iterator[Scene]:
    redactor = Redactor(Fight(), players)
    for stretch in _stretches(steps):
        before, redactor = redactor.truth, redactor.after(stretch.events)
        fight, round_starts = before.copy(), []
        for event in stretch.events:
            if event.kind == "round":
                round_starts.append(Redactor(fight.copy(), players).fight)
            fight.apply(event)
        declared = _declared(stretch.step, redactor) if stretch.step else None
        reports = redactor.reports(stretch.events, before)
        yield Scene(declared, reports, redactor.fight, round_starts)


def hit_point_changes(steps: Sequence[Step], *, players: bool) -> Iterator[HitPointChange]:
    """Of those whose numbers are no secret, until the fight ends."""
    fight = Fight()
    for event in (event for step in steps for event in step.events):
        fight.apply(event)
        if event.kind == "status" and not fight.clock.over:
            redactor = Redactor(fight, players)
            if not redactor.guards(event.name):
                hp = 0 if event.status.fate == "dead" else max(event.status.hp, 0)
                yield HitPointChange(
                    fight.sheets[event.name], hp, known_clock(redactor, fight.clock)
                )


@dataclass
class StoryMemories:
    """The narrator's memory is a fold of the steps, so an undo or a resume never changes a word."""

    _cached: dict[tuple[Moment, bool], tuple[StoryMemory, Redactor]] = field(default_factory=dict)

    def at(
        self, moment: Moment | None, under_way: Step | None, seed: int, *, players: bool
    ) -> StoryMemory:
        """`under_way` is what has been told of the step after that moment."""
        steps = [under_way] if under_way else []
        start, is_afresh = moment, False
        while start:
            is_cut = not steps or _begins_reply(steps[-1])
            if is_cut and (is_afresh or (start, players) in self._cached):
                break
            steps.append(start.step)
            is_afresh = is_afresh or start.depth % MEMORY_SPAN == 0
            start = start.previous
        if start and not is_afresh:
            memory, redactor = self._cached[start, players]
            memory = memory.copy()
        else:
            seen = start.powers_seen if start else frozenset()
            redactor = Redactor(start.fight if start else Fight(), players, seen)
            memory = StoryMemory(str(seed), round=redactor.truth.clock.round)
        for stretch in _stretches(steps[::-1]):
            before, redactor = redactor.truth, redactor.after(stretch.events)
            with suppress(Exception):  # it was reported when it was first told
                Narrator(memory).narrate(redactor.fight, redactor.reports(stretch.events, before))
        if moment and not under_way:
            self._cached.pop((moment, players), None)
            self._cached[moment, players] = memory.copy(), redactor
            if len(self._cached) > MOST_CACHED:
                del self._cached[next(iter(self._cached))]
        return memory


def _begins_reply(step: Step) -> bool:
    return bool(step.line) or (step.opens_reply and not step.pauses)


def _stretches(steps: Sequence[Step]) -> Iterator[_Stretch]:
    """Cut where play was cut, at each typed line and each question, and where a line is quoted."""
    stretch = _Stretch()
    for step in steps:
        cue = _cue(step)
        for start, stop in pairwise([*sorted({0, cue, *step.pauses}), len(step.events)]):
            if start or _begins_reply(step) or 0 in step.pauses:
                yield from [stretch] if stretch.step or stretch.events else []
                stretch = _Stretch(step if step.line and start == cue else None)
            stretch.events += step.events[start:stop]
    yield from [stretch] if stretch.step or stretch.events else []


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


def _declared(step: Step, redactor: Redactor) -> Declared | None:
    actions = step.declaration.actions if step.declaration else ()
    known = redactor.actions(actions)
    if redactor.players and (step.secret or known != actions):
        return None
    # What the DM typed may hold anything, so the players get its reading.
    is_for_a_hero = all(one.actor and not redactor.guards(one.actor) for one in actions)
    is_safe = step.speaker or (is_for_a_hero and not redactor.is_hinted_at(step.line))
    is_ruling = any(one.do in section_of("rulings") for one in actions)
    is_open = not redactor.players or (is_safe and not is_ruling)
    return Declared(actions, step.line if is_open else None, step.speaker)
