"""A saved fight, told again in the words and passages that the table heard."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import pairwise

from assistant.events import PublicEvent
from assistant.lines import Line
from assistant.plain_text import blanked
from assistant.presentation.display.echo import echo
from assistant.presentation.display.field import field_lines
from assistant.presentation.display.public_events import public_events
from assistant.presentation.history import Declared, Scene
from assistant.presentation.narration.narrator import Narrator
from assistant.presentation.transcripts.chart import Graph
from assistant.wording import given_name, phrase, section_of
from rules.model.base import Names
from rules.model.events import InitiativeSet, Moved, Report, RoundBegan, Spoiled, Used
from rules.model.fight import Fight

# Verbs that run the table and tell nothing of the fight.
HOUSEKEEPING = {"end_turn", "initiative", "control", "standing_order", "revise", "play_turn"}


@dataclass(frozen=True)
class Quote:
    actor: str | None  # the creature that acted; None for a ruling
    speaker: str  # a hero, or the DM
    said: str
    reading: str
    is_housekeeping: bool

    @property
    def words(self) -> str:
        """Without the speaker's own name in front, since it stands beside them."""
        names = "|".join(map(re.escape, (self.speaker, given_name(self.speaker))))
        return re.sub(rf"(?i)^(?:{names})(?:\s*[:,]\s*|\s+(?!and\b))(?=\S)", "", self.said)


@dataclass(frozen=True)
class Part:
    """A typed line and what came of it, as far as the end of the round."""

    quote: Quote | None
    lines: Sequence[Line]
    events: Sequence[PublicEvent]

    @property
    def cue(self) -> Quote | None:
        """The line, if a story is the better for it."""
        return self.quote if self.quote and not self.quote.is_housekeeping and self.lines else None


@dataclass
class Chapter:
    """A round. What comes before the first one has no heading."""

    heading: str = ""
    round: int | None = None
    fight: Fight = field(default_factory=Fight)  # as it began
    parts: list[Part] = field(default_factory=list)

    @property
    def field_rows(self) -> Names:
        return tuple(blanked(row.text) for row in field_lines(self.fight))


@dataclass(frozen=True)
class Story:
    title: str
    description: str
    started: datetime
    seed: int | None  # kept from the players, as it foretells the dice
    fight: Fight  # as it stands at the end
    chapters: Sequence[Chapter]
    graphs: Sequence[Graph]


def chapters_of(scenes: Sequence[Scene], narrator: Narrator) -> list[Chapter]:
    chapters = [Chapter()]
    for scene in _with_final_initiative(scenes) if narrator.for_posting else scenes:
        happened = [report for report in scene.reports if not isinstance(report, Spoiled)]
        told = narrator.narrate(scene.fight, happened)
        quote = _quote(scene.declared, scene) if scene.declared else None
        starts = iter(scene.round_starts)
        # Narration has one heading for each round that begins, so the two split alike.
        for lines, reports in zip(_by_round(told), _reports_by_round(scene.reports), strict=True):
            if reports and isinstance(reports[0], RoundBegan):
                chapters.append(Chapter(lines.pop(0).text, reports[0].round, next(starts)))
            shown = [line.but(text=blanked(line.text)) for line in lines if line.style != "turn"]
            events = public_events(reports, scene.fight)
            if quote or shown or events:
                chapters[-1].parts.append(Part(quote, shown, events))
            quote = None
    return [chapter for chapter in chapters if chapter.heading or chapter.parts]


def _with_final_initiative(scenes: Sequence[Scene]) -> Iterator[Scene]:
    """An order that was changed before anyone acted by it stands in the place of the first."""
    standing: dict[int, InitiativeSet] = {}
    first: InitiativeSet | None = None
    for report in (report for scene in scenes for report in scene.reports):
        if isinstance(report, InitiativeSet):
            first = first or report
            standing[id(first)] = report
        elif isinstance(report, Used | Moved):
            first = None
    for scene in scenes:
        kept = (
            one
            for one in scene.reports
            if id(one) in standing or not isinstance(one, InitiativeSet)
        )
        orders = [standing.get(id(one), one) for one in kept]
        yield replace(scene, reports=[_among(one, scene.fight) for one in orders])


def _among(report: Report, fight: Fight) -> Report:
    if not isinstance(report, InitiativeSet):
        return report
    return report.but(order=tuple(slot for slot in report.order if slot.name in fight.sheets))


def _quote(declared: Declared, scene: Scene) -> Quote:
    actions, sheets = declared.actions, scene.fight.sheets
    # A card that was filled in on the way says nothing of who spoke.
    deeds = [action for action in actions if action.do not in ("end_turn", "revise")]
    first = next(iter(deeds or actions), None)
    actor = first.actor if first and first.do in section_of("deeds") else None
    is_hero = actor in sheets and sheets[actor or ""].side == "party"
    speaker = declared.speaker or (actor if actor and is_hero else phrase("dm"))
    unnamed = [one.but(actor=None) if one.actor == speaker else one for one in actions]
    reading = blanked(echo(unnamed, scene.fight, scene.reports, named=True))
    said = reading if declared.words is None else blanked(declared.words)
    return Quote(actor, speaker, said, reading, {one.do for one in actions} <= HOUSEKEEPING)


def _by_round(lines: Iterable[Line]) -> list[list[Line]]:
    rounds: list[list[Line]] = [[]]
    for line in lines:
        if line.style == "heading":
            rounds.append([])
        rounds[-1].append(line)
    return rounds


def _reports_by_round(reports: Sequence[Report]) -> list[Sequence[Report]]:
    starts = [index for index, report in enumerate(reports) if isinstance(report, RoundBegan)]
    return [reports[start:stop] for start, stop in pairwise([0, *starts, len(reports)])]
