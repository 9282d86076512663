"""The fold of a log: which steps stand, and what undo and redo would return to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from assistant.saves.entries import Begin, Operation, Step
from rules.model.fight import Fight

CHECKPOINT_EVERY = 64


class Moment:
    """The fight after a step. Only checkpoints and the latest moment keep their state."""

    def __init__(self, step: Step, previous: Moment | None) -> None:
        self.step = step
        self.previous = previous
        self.depth: int = previous.depth + 1 if previous else 0
        seen: frozenset[tuple[str, str]] = previous.powers_seen if previous else frozenset()
        used = {(event.actor, event.power) for event in step.events if event.kind == "use"}
        self.powers_seen: frozenset[tuple[str, str]] = seen if used <= seen else seen | used
        self._fight: Fight | None = None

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

    def after(self, operation: Operation) -> Timeline:
        if isinstance(operation, Step):
            return Timeline(Moment(operation, self.now), self.done)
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
