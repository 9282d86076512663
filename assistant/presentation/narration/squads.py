"""Tells like creatures who act in a row as one squad (B22)."""

from collections.abc import Iterable

from assistant.presentation.narration.passages import (
    Aside,
    Milestone,
    Passage,
    Strike,
    leads_up,
    subject_of,
)
from assistant.presentation.phrasebook import entry
from rules.model.events import Noted, TurnBegan
from rules.model.fight import Fight


def in_squads(items: Iterable[Passage | Milestone], fight: Fight) -> list[Passage | Milestone]:
    """Merge the passages of like creatures who act in a row, over the turn starts between them."""
    merged: list[Passage | Milestone] = []
    squad: Passage | None = None
    for item in items:
        if isinstance(item, Passage) and squad and _belongs(item, squad, fight):
            squad.moves += item.moves
            squad.uses += item.uses
            squad.results += item.results
            squad.preface += filter(_comes_first, item.preface)
            squad.asides += [one for one in item.preface if not _comes_first(one)] + item.asides
            squad.results.sort(key=lambda result: not isinstance(result, Strike))
            if item.actors:
                while merged[-1] is not squad:
                    merged.pop()
            continue
        merged.append(item)
        if not isinstance(item, TurnBegan):
            squad = item if isinstance(item, Passage) else None
    return merged


def _belongs(passage: Passage, squad: Passage, fight: Fight) -> bool:
    kinds = {_kind(name, fight) for name in _subjects(squad) + _subjects(passage)}
    if len(kinds) != 1 or squad.is_area or passage.is_area:
        return False
    if not passage.actors:
        # Its upkeep can wait until the squad has been told, if it is an automatic turn's.
        subjects = _subjects(passage)
        return bool(subjects) and all(_is_automatic(name, fight) for name in subjects)
    if not squad.actors or _is_resumed(squad) or _is_resumed(passage):
        return False
    is_afresh = passage.overture or any(map(leads_up, passage.preface))
    is_afresh = is_afresh or bool(squad.results and not squad.uses)  # a check comes before a power
    if is_afresh and not set(passage.actors).isdisjoint(squad.actors):
        return False
    moves_too_late = {move.actor for move in passage.moves} & {use.actor for use in squad.uses}
    powers = {(use.power, use.occasion) for use in squad.uses + passage.uses}
    unfinished = any(one.uses and not one.results for one in (squad, passage))
    return len(powers) <= 1 and not moves_too_late and not (unfinished and squad.uses)


def _comes_first(aside: Aside) -> bool:
    """Who got up, met whom or left a zone is told first: the squad's passage may kill them."""
    keys = (*entry("meeting_notes"), *entry("leaving_notes"))
    return leads_up(aside) or (isinstance(aside, Noted) and aside.key in keys)


def _is_resumed(passage: Passage) -> bool:
    return bool(passage.strikes) and not passage.uses


def _subjects(passage: Passage) -> list[str]:
    if passage.actors:
        return passage.actors
    names = [subject_of(result) for result in passage.results]
    return names + [
        aside.actor for aside in passage.preface if isinstance(aside, Noted) and aside.actor
    ]


def _kind(name: str, fight: Fight) -> str:
    return fight.sheets[name].kind if name in fight.sheets else name


def _is_automatic(name: str, fight: Fight) -> bool:
    return name in fight.statuses and fight.statuses[name].automatic
