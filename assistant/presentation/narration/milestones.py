"""The lines that mark the course of a fight."""

from collections.abc import Iterator
from itertools import groupby

from assistant.lines import Line
from assistant.presentation.narration.passages import Milestone
from assistant.presentation.narration.phrasebook import entry, fixed
from assistant.presentation.narration.voice import Voice
from assistant.wording import capitalized, roster
from rules.model.events import FightEnded, InitiativeSet, RoundBegan
from rules.model.fight import Fight


def milestone_lines(milestone: Milestone, voice: Voice, *, terse: bool) -> Iterator[Line]:
    match milestone:
        case InitiativeSet():
            yield Line(style="note", text=_initiative(milestone, voice.fight))
        case RoundBegan():
            key = "surprise" if milestone.surprise else "round"
            yield Line(style="heading", text=fixed("milestones", key, number=milestone.round))
        case FightEnded():
            ending = voice.book.pick("milestones", milestone.winner or "nobody")
            yield Line(style="note" if terse else "prose", text=ending)
            yield Line(style="note", text=_reckoning(milestone))
        case _:
            text = voice.clause("milestones", "turn", about=[milestone.actor])
            yield Line(style="turn", text=capitalized(text))


def _initiative(rolled: InitiativeSet, fight: Fight) -> str:
    squads = groupby(rolled.order, key=lambda slot: (slot.count, fight.sheets[slot.name].kind))
    order = (f"{roster(one.name for one in slots)} ({count})" for (count, _), slots in squads)
    return fixed("milestones", "initiative", order=" · ".join(order))


def _reckoning(ended: FightEnded) -> str:
    parts = [entry("milestones", "lasted")[ended.rounds != 1].format(number=ended.rounds)]
    if ended.xp:
        parts.append(fixed("milestones", "xp", xp=ended.xp, each=ended.xp_each))
    return " · ".join(parts)
