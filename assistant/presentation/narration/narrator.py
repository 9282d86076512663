"""Reports in, lines out: prose to read aloud, with the arithmetic under it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from assistant.lines import Line
from assistant.presentation.narration.deeds import streak, tell_deeds
from assistant.presentation.narration.joining import after_preface, joined
from assistant.presentation.narration.memory import StoryMemory
from assistant.presentation.narration.mentions import Writer
from assistant.presentation.narration.movement import new_neighbours
from assistant.presentation.narration.notes import (
    arithmetic_lines,
    is_named_by_its_power,
    is_summoning,
    note_lines,
    note_sentences,
)
from assistant.presentation.narration.passages import Milestone, Passage, gather
from assistant.presentation.narration.results import is_news, tell_results, told_states
from assistant.presentation.narration.rolls import RollRows
from assistant.presentation.narration.squads import in_squads
from assistant.presentation.phrasebook import fixed
from assistant.wording import capitalized, counted, name_list, roster
from rules.model.events import (
    Affected,
    FightEnded,
    InitiativeSet,
    Report,
    RoundBegan,
    TurnBegan,
)
from rules.model.fight import Fight


@dataclass(frozen=True)
class Narrator:
    """Its `memory` grows with all that it tells."""

    memory: StoryMemory = field(default_factory=lambda: StoryMemory(seed=""))
    terse: bool = False  # no prose
    for_posting: bool = False  # no housekeeping, and the notes that are story go into the prose

    def narrate(self, fight: Fight, reports: Iterable[Report]) -> list[Line]:
        """The reports may start or stop in the middle of a power. `fight` is as they left it."""
        items = in_squads(gather(reports), fight)
        announced = None if self.for_posting else _turn_to_announce(items, fight)
        lines: list[Line] = []
        for item in items:
            writer = Writer(fight, self.memory)
            if isinstance(item, Passage):
                lines += self._passage(item, writer)
                self.memory.learn(item)
            elif item is announced or not isinstance(item, TurnBegan):
                lines += self._milestone(item, writer)
        return lines

    def _passage(self, passage: Passage, writer: Writer) -> Iterator[Line]:
        fight = writer.fight
        if not self.for_posting:
            yield from note_lines(passage.preface, passage, fight)
        if not self.terse:
            yield from self._flavor(passage, fight)
            if sentences := list(filter(None, self._sentences(passage, writer))):
                text = " ".join(f"{capitalized(one).removesuffix('.')}." for one in sentences)
                yield Line(style="prose", text=text)
        results = [
            result
            for result in passage.results
            if not isinstance(result, Affected)
            or (is_news(result, passage, fight) and not (self.for_posting and _is_upkeep(result)))
        ]
        rows = RollRows(fight, self.terse).lines(passage, results)
        yield from (Line(style="roll", text=text) for text in rows)
        if self.for_posting:
            yield from arithmetic_lines(passage.asides, fight, for_posting=True)
        else:
            yield from note_lines(passage.asides, passage, fight)

    def _sentences(self, passage: Passage, writer: Writer) -> list[str]:
        told = note_sentences(passage.preface, writer) if self.for_posting else []
        deeds = tell_deeds(passage, writer)
        # What is conjured is there as soon as it is cast, unless the power's name has said so.
        made = [one for one in passage.asides if self.for_posting and is_summoning(one)]
        unsaid = [one for one in made if not is_named_by_its_power(one, writer.fight)]
        deeds[1:1] = note_sentences(unsaid, writer)
        story = joined(deeds + tell_results(passage, writer), passage, writer)
        told = after_preface(told, story, passage, writer) + streak(passage.strikes, writer)
        if not self.for_posting:
            return told + new_neighbours(passage, writer)
        return told + note_sentences([one for one in passage.asides if one not in made], writer)

    def _flavor(self, passage: Passage, fight: Fight) -> Iterator[Line]:
        """The card's own line, the first time that a power is used."""
        for use in filter(None, (passage.overture, *passage.uses[:1])):
            sheet = fight.sheets.get(use.actor)
            power = sheet.power(use.power) if sheet else None
            flavor = " ".join((power.flavor or "" if power else "").split())
            is_plain = "basic attack" in use.power.casefold()
            if flavor and not is_plain and use.power not in self.memory.powers_shown:
                self.memory.powers_shown.add(use.power)
                yield Line(
                    style="prose", text=fixed("milestones", "flavor", text=flavor, power=use.power)
                )

    def _milestone(self, milestone: Milestone, writer: Writer) -> Iterator[Line]:
        match milestone:
            case InitiativeSet():
                yield Line(style="note", text=_initiative(milestone, writer.fight))
            case RoundBegan():
                self.memory.round = milestone.round
                key = "surprise" if milestone.surprise else "round"
                yield Line(style="heading", text=fixed("milestones", key, number=milestone.round))
            case FightEnded():
                ending = writer.clause(f"ending.{milestone.winner or 'nobody'}", about=())
                yield Line(style="note" if self.terse else "prose", text=ending)
                yield Line(style="note", text=_reckoning(milestone))
            case _:
                name = name_list([milestone.actor], writer.fight)
                yield Line(style="turn", text=capitalized(fixed("milestones", "turn", name=name)))


def _is_upkeep(change: Affected) -> bool:
    """An effect that ends, an aura's small print, or words that cannot bear on a fight."""
    lasting = change.lasting
    is_small_print = lasting.while_in and not told_states(lasting)
    return bool(
        change.ended or is_small_print or all(one.rider == "remark" for one in lasting.riders)
    )


def _turn_to_announce(items: list[Passage | Milestone], fight: Fight) -> TurnBegan | None:
    """Only a turn that waits for someone to speak: the others are plain from their deeds."""
    last = next((item for item in reversed(items) if isinstance(item, TurnBegan)), None)
    if last is None or fight.clock.over or last.actor != fight.actor:
        return None
    return None if fight.statuses[last.actor].automatic else last


def _initiative(rolled: InitiativeSet, fight: Fight) -> str:
    squads = groupby(rolled.order, key=lambda slot: (slot.count, fight.sheets[slot.name].kind))
    order = (f"{roster(one.name for one in slots)} ({count})" for (count, _), slots in squads)
    return fixed("milestones", "initiative", order=" · ".join(order))


def _reckoning(ended: FightEnded) -> str:
    xp = [fixed("milestones", "xp", xp=ended.xp, each=ended.xp_each)] if ended.xp else []
    return " · ".join([counted(ended.rounds, "round"), *xp])
