"""The fold of a log: which steps stand, and what undo and redo would return to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from assistant.saves.entries import Begin, Played, Retrace, Step
from assistant.saves.records import PackedStep, packed, packed_state, unpacked_state, unpacked_step
from rules.model.fight import Fight

CHECKPOINT_EVERY = 64


class Moment:
    """The fight after a step. Only checkpoints and the latest moment keep their state."""

    def __init__(self, played: Played, packed: PackedStep, previous: Moment | None) -> None:
        self.played = played
        self.packed = packed
        self.previous = previous
        self.depth: int = previous.depth + 1 if previous else 0
        seen: frozenset[tuple[str, str]] = previous.powers_seen if previous else frozenset()
        is_news = not seen.issuperset(played.used)
        self.powers_seen: frozenset[tuple[str, str]] = seen.union(played.used) if is_news else seen
        self._fight: Fight | None = None

    @classmethod
    def of(cls, step: Step, previous: Moment | None) -> Moment:
        """The state comes from the step as stored, so play and resume can never differ."""
        used = {(event.actor, event.power) for event in step.events if event.kind == "use"}
        moment = cls(Played(used=tuple(sorted(used))), PackedStep(packed(step)), previous)
        if previous and moment.depth % CHECKPOINT_EVERY == 0:
            moment.packed = replace(moment.packed, state=packed_state(moment.fight))
        return moment

    @property
    def step(self) -> Step:
        return unpacked_step(self.packed.record)

    @property
    def fight(self) -> Fight:
        return self._fight or self._fold()

    @property
    def before(self) -> Fight:
        return self.previous.fight if self.previous else Fight()

    def backwards(self) -> Iterator[Moment]:
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.previous

    def _fold(self) -> Fight:
        fight, unfolded = Fight(), []
        for moment in self.backwards():
            if moment._fight is None and moment.packed.state:
                moment._fight = unpacked_state(moment.packed.state)
            if kept := moment._fight:
                fight = kept.copy()
                if moment.depth % CHECKPOINT_EVERY:
                    moment._fight = None
                break
            unfolded.append(moment)
        for moment in reversed(unfolded):
            for event in moment.step.events:
                fight.apply(event)
            if moment.depth % CHECKPOINT_EVERY == 0:
                moment._fight = fight.copy()
        self._fight = fight
        return fight


@dataclass(frozen=True)
class Beat:
    """A line with the automatic turns that followed it, and the moment on its other side."""

    begin: Begin
    moment: Moment


@dataclass(frozen=True)
class Timeline:
    """A value: a line works on its own copy, so one that fails leaves nothing behind."""

    now: Moment
    done: tuple[Beat, ...] = field(default=(), repr=False)
    undone: tuple[Beat, ...] = field(default=(), repr=False)

    def on_to(self, moment: Moment) -> Timeline:
        return Timeline(moment, self.done)

    def after(self, operation: Begin | Retrace) -> Timeline:
        if isinstance(operation, Begin) and operation.joins:
            return Timeline(self.now, (*self.done[:-1], Beat(operation, self.done[-1].moment)))
        if isinstance(operation, Begin):
            keep = self.now.depth + 1 if operation.keep is None else operation.keep
            start = next(moment for moment in self.now.backwards() if moment.depth < keep)
            return Timeline(start, (*self.done, Beat(operation, self.now)))
        if operation.op == "undo":
            beat = self.done[-1]
            return Timeline(beat.moment, self.done[:-1], (*self.undone, Beat(beat.begin, self.now)))
        beat = self.undone[-1]
        return Timeline(beat.moment, (*self.done, Beat(beat.begin, self.now)), self.undone[:-1])

    def steps(self) -> tuple[Step, ...]:
        return tuple(moment.step for moment in self.now.backwards())[::-1]
