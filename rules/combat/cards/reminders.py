"""Traits, auras and triggers that are left to the DM, shown when they are likely to matter."""

import re
from collections import defaultdict

from rules.combat import economy
from rules.combat.cards.happenings import Happening
from rules.combat.kit import by_identity
from rules.combat.lasting import conditions_in
from rules.model.events import LeftToDm
from rules.model.fight import Fight
from rules.model.sheet import Sheet
from rules.notation import read_card, read_trait
from rules.play import Play

# The first that matches gives the event, and the owner's part in it.
MOMENTS = [
    (re.compile(pattern, re.IGNORECASE), event, part)
    for pattern, event, part in (
        (r"^not applied automatically", "first turn", "doer"),  # an imported hero's feats
        (r"(drops|reduced) to 0|\b(dies|killed|slain)\b", "drops", "victim"),
        (r"(first|becomes) bloodied", "bloodies", "victim"),
        (r"marked by (you|it)\b.*\b(shifts|moves|attack)", "defies", "marker"),
        (r"(when|whenever|time) (you|it) attacks?\b", "attacks", "doer"),
        (r"(when|whenever|if) (you|it) [^.,]*\bhits?\b(?! points)", "hits", "doer"),
        (r"(is|are) missed|misses (it|you|the)", "misses", "victim"),
        (r"(is|are) (hit|attacked)|(enemy|creature|attack)[^.]* (hits|attacks)", "hits", "victim"),
        (r"(when|whenever|if)[^.,]* takes?[^.,]* damage", "damages", "victim"),
        (
            r"ends? (its|your|his|her) turn|end of (each of )?(its|your|his|her) turn",
            "ends_turn",
            "doer",
        ),
        (r"starts? (its|your|his|her) turn|start of|initiative", "starts_turn", "doer"),
        (r"critical hit", "crits", "doer"),
        (r"\bmiss(es)?\b", "misses", "doer"),
        (r"\bhits?\b(?! points)|extra damage|deals", "hits", "doer"),
        (r"\b(moves?|shifts?|charges?)\b", "moves", "doer"),
    )
]
FIRST_TURN = ("first turn", "doer")
MARK_DEFIED = ("defies", "marker")


def remind(play: Play, happening: Happening) -> None:
    for marker in _defied_markers(play.fight, happening):
        for label, text in _notes(play.fight.sheets[marker]).get(MARK_DEFIED, ()):
            _show(play, marker, label, text, once_a_fight=False)
    for part, name in (("victim", happening.victim), ("doer", happening.doer)):
        if name is None:
            continue
        notes = _notes(play.fight.sheets[name])
        for label, text in notes.get((happening.event, part), ()):
            _show(play, name, label, text, once_a_fight=False)
        if happening.event == "starts_turn":
            for label, text in notes.get(FIRST_TURN, ()):
                _show(play, name, label, text, once_a_fight=True)


def _defied_markers(fight: Fight, happening: Happening) -> list[str]:
    """Who has marked a creature that now slips away, or attacks someone else."""
    if happening.doer is None or happening.event not in ("attacks", "shifts"):
        return []
    return [
        effect.source
        for effect in fight.lastings_on(happening.doer)
        if effect.source and effect.source != happening.victim
        if "marked" in conditions_in(effect.riders)
    ]


def _show(play: Play, name: str, label: str, text: str, *, once_a_fight: bool) -> None:
    fight = play.fight
    power = fight.sheets[name].power(label)
    if power and economy.uses_left(fight, name, power) == 0:
        return
    if not economy.was_used(fight, name, f"{label} shown", "encounter" if once_a_fight else "turn"):
        economy.mark_used(play, name, f"{label} shown")
        play.record(LeftToDm(actor=name, power=label, text=text))


@by_identity
def _notes(sheet: Sheet) -> dict[tuple[str, str], list[tuple[str, str]]]:
    texts = [(trait.name, " ".join(read_trait(trait, sheet).manual)) for trait in sheet.traits]
    texts += [
        (power.name, power.trigger)
        for power in sheet.powers
        if power.trigger and not read_card(power, sheet).triggers
    ]
    notes = defaultdict(list)
    for label, text in texts:
        if text:
            moments = ((event, part) for pattern, event, part in MOMENTS if pattern.search(text))
            notes[next(moments, FIRST_TURN)].append((label, text))
    return dict(notes)
