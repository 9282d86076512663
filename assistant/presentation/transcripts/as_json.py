"""The JSON transcript. These shapes are public: a field may be added, never changed."""

from datetime import datetime

from assistant.events import PublicEvent
from assistant.lines import Line
from assistant.presentation.transcripts.story import Story
from rules.model.base import Frozen, Names


class Entry(Frozen):
    speaker: str | None
    typed_by: str | None
    said: str | None
    reading: str | None
    lines: tuple[Line, ...]
    events: tuple[PublicEvent, ...]


class Round(Frozen):
    round: int | None  # None: before the first
    heading: str | None
    field: Names
    entries: tuple[Entry, ...]


class Point(Frozen):
    time: float  # rounds gone by
    hp: int


class HitPoints(Frozen):
    name: str
    side: str
    max_hp: int
    points: tuple[Point, ...]


class Transcript(Frozen):
    version: int = 1
    title: str
    description: str | None
    started: datetime
    seed: int | None
    ruleset: str
    over: bool
    winner: str | None
    rounds: tuple[Round, ...]
    hit_points: tuple[HitPoints, ...]


def as_json(story: Story) -> str:
    rounds = (
        Round(
            round=chapter.round,
            heading=chapter.heading or None,
            field=chapter.field_rows,
            entries=tuple(
                Entry(
                    speaker=part.quote.actor if part.quote else None,
                    typed_by=part.quote.speaker if part.quote else None,
                    said=part.quote.said if part.quote else None,
                    reading=part.quote.reading if part.quote else None,
                    lines=tuple(part.lines),
                    events=tuple(part.events),
                )
                for part in chapter.parts
            ),
        )
        for chapter in story.chapters
    )
    hit_points = (
        HitPoints(
            name=graph.label,
            side=graph.side,
            max_hp=graph.max_hp,
            points=tuple(Point(time=round(time, 3), hp=hp) for time, hp in graph.points),
        )
        for graph in story.graphs
    )
    transcript = Transcript(
        title=story.title,
        description=story.description or None,
        started=story.started,
        seed=story.seed,
        ruleset=story.fight.setting.ruleset,
        over=story.fight.clock.over,
        winner=story.fight.clock.winner,
        rounds=tuple(rounds),
        hit_points=tuple(hit_points),
    )
    return transcript.model_dump_json(indent=2) + "\n"
