"""Aftereffects and failed saves, attached to the effect that they follow."""

import re
from dataclasses import replace

from rules.model.effects import TARGET, Clause, Clauses, Impose, Manual, Rider
from rules.notation.sections import Section
from rules.notation.sentences import read_sentences
from rules.notation.voice import Voice

STAGES = ("aftereffect", "failed_save", "each_failed_save")

_ORDINALS = ("first", "second", "third", "fourth")
_INCREASES = re.compile(r"(?:the )?ongoing (?:\w+ )?damage increases (to|by) (\d{1,3})\.?", re.I)


def with_stage(line: Clauses, section: Section, voice: Voice) -> Clauses:
    timed = [at for at, clause in enumerate(line) if _can_have(clause, section.kind)]
    if len(timed) != 1 or isinstance(line[-1], Manual):
        return leave(line, str(section))
    at = timed[0]
    impose = line[at]
    assert isinstance(impose, Impose)
    voice = Voice(voice.owner, it=TARGET, hostile=voice.hostile)
    if section.kind == "failed_save":
        ordinal = section.label.split()[0].casefold()
        if ordinal in _ORDINALS and _ORDINALS.index(ordinal) != len(impose.failed_saves):
            return leave(line, str(section))
        worse = _worse(_current(impose), section, replace(voice, worsening=True))
        impose = impose.but(failed_saves=(*impose.failed_saves, worse))
    elif getattr(impose, section.kind) or (section.kind == "aftereffect" and impose.failed_saves):
        return leave(line, str(section))
    else:
        impose = impose.but(**{section.kind: read_sentences(section.text, voice)})
    return (*line[:at], impose, *line[at + 1 :])


def leave(line: Clauses, text: str) -> Clauses:
    """The line, with more words for the DM at its end."""
    if line and isinstance(line[-1], Manual):
        return (*line[:-1], Manual(text=f"{line[-1].text} {text}"))
    return (*line, Manual(text=text))


def _can_have(clause: Clause, stage: str) -> bool:
    if not isinstance(clause, Impose) or clause.duration is None:
        return False
    return clause.who == TARGET and (stage == "aftereffect" or clause.duration.until == "save ends")


def _current(impose: Impose) -> Impose:
    """The effect as its latest stage leaves it."""
    stage = impose.failed_saves[-1] if impose.failed_saves else ()
    latest = next((clause for clause in stage if isinstance(clause, Impose)), impose)
    return Impose(riders=latest.riders, duration=latest.duration)


def _worse(current: Impose, section: Section, voice: Voice) -> Clauses:
    """A stage replaces the effect, so it repeats whatever its words do not end."""
    text = section.text
    if grown := _INCREASES.fullmatch(text):
        ongoing = [rider for rider in current.riders if rider.rider == "ongoing"]
        if len(ongoing) == 1:
            amount = int(grown[2]) + (ongoing[0].amount if grown[1].casefold() == "by" else 0)
            riders = (r.but(amount=amount) if r in ongoing else r for r in current.riders)
            return (current.but(riders=tuple(riders)),)
    clauses = read_sentences(text, voice)
    if any(isinstance(clause, Manual) for clause in clauses):
        return (current, Manual(text=str(section)))
    new = next((one for one in clauses if isinstance(one, Impose) and one.who == TARGET), None)
    if any(clause.effect == "fell" for clause in clauses):
        return clauses
    if new is None or _is_prone(new):
        return (current, *clauses)
    kept = _kept(current.riders, text)
    merged = new.but(riders=(*(rider for rider in kept if rider not in new.riders), *new.riders))
    return tuple(merged if clause is new else clause for clause in clauses)


def _is_prone(impose: Impose) -> bool:
    return getattr(impose.riders[0], "condition", None) == "prone"


def _kept(riders: tuple[Rider, ...], text: str) -> tuple[Rider, ...]:
    if re.search(r"\balso\b", text, re.I):
        return riders
    if replaced := re.search(r"\binstead of (.*)", text, re.I):
        named = replaced[1].casefold()
        return tuple(rider for rider in riders if getattr(rider, "condition", "?") not in named)
    return ()
