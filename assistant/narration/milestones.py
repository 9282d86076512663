"""The lines that mark the course of a fight, and the notes and rulings beside a passage."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from assistant.lines import Line
from assistant.narration.passages import Aside, Milestone
from assistant.narration.phrasebook import entry, fixed
from assistant.narration.voice import Voice
from assistant.wording import capitalized, name_list, roster, word
from rules.model.events import FightEnded, InitiativeSet, LeftToDm, Noted, RoundBegan, Spoiled
from rules.model.fight import Fight


def milestone_lines(milestone: Milestone, voice: Voice, *, terse: bool) -> Iterator[Line]:
    match milestone:
        case InitiativeSet():
            counts = groupby(milestone.order, key=lambda slot: slot.count)
            order = (f"{roster(slot.name for slot in slots)} ({count})" for count, slots in counts)
            yield Line(
                style="note", text=fixed("milestones", "initiative", order=" · ".join(order))
            )
        case RoundBegan():
            key = "surprise" if milestone.surprise else "round"
            yield Line(style="heading", text=fixed("milestones", key, number=milestone.round))
        case FightEnded():
            ending = voice.book.pick("milestones", milestone.winner or "nobody")
            yield Line(style="note" if terse else "prose", text=ending)
            yield Line(style="roll", text=_reckoning(milestone))
        case _:
            text = voice.clause("milestones", "turn", about=[milestone.actor])
            yield Line(style="turn", text=capitalized(text))


def aside_lines(asides: Sequence[Aside], fight: Fight) -> list[Line]:
    """The same ruling on several targets is given once, and so is the same note."""
    rulings: dict[LeftToDm, list[str]] = {}
    notes = []
    for aside in asides:
        match aside:
            case Noted():
                notes.append(Line(style="note", text=word("notes", aside, fight)))
            case Spoiled():
                why = word("refusals", aside.refusal, fight)
                notes.append(Line(style="note", text=fixed("milestones", "spoiled", why=why)))
            case LeftToDm():
                rulings.setdefault(aside.but(targets=()), []).extend(aside.targets)
    told = (_ruling(ruling, targets, fight) for ruling, targets in rulings.items())
    return [*dict.fromkeys(notes), *told]


def _ruling(ruling: LeftToDm, targets: list[str], fight: Fight) -> Line:
    owner = name_list([ruling.actor], fight) if ruling.actor else ""
    what = owner or ruling.power or ""
    if owner and ruling.power:
        what = fixed("rider_parts", "owned_power", owner=owner, power=ruling.power)
    if others := name_list((name for name in targets if name != ruling.actor), fight):
        what = fixed("milestones", "ruling_on", what=what, targets=others).strip()
    source = fixed("milestones", "ruling_source", what=what) if what else ""
    return Line(style="ruling", text=fixed("milestones", "ruling", source=source, text=ruling.text))


def _reckoning(ended: FightEnded) -> str:
    parts = [entry("milestones", "lasted")[ended.rounds != 1].format(number=ended.rounds)]
    if ended.xp:
        parts.append(fixed("milestones", "xp", xp=ended.xp, each=ended.xp_each))
    return " · ".join(parts)
