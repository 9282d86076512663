"""Traits, auras and triggers that are left to the DM, shown when they are likely to matter."""

import re
from collections import defaultdict

from rules.combat import economy
from rules.combat.cards.happenings import Happening
from rules.combat.kit import by_identity
from rules.combat.lasting import conditions_in
from rules.model.events import LeftToDm, Noted
from rules.model.fight import Fight
from rules.model.sheet import Sheet
from rules.model.terms import Skill
from rules.notation import read_card, read_trait
from rules.notation.sentences import sentences_of
from rules.play import Play

# The first that matches gives the event, and the owner's part in it.
MOMENTS = [
    (re.compile(pattern, re.IGNORECASE), event, part)
    for pattern, event, part in (
        (r"^not applied automatically: [+-]\d", "first turn", "doer"),  # an imported hero's bonuses
        (r"^not applied automatically", "unapplied", "doer"),  # and the names of its feats
        (r"^trigger: [^.]*\bmakes?\b[^.]* check", "checks", "doer"),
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
UNAPPLIED = ("unapplied", "doer")
CHECKS = ("checks", "doer")
ON_ITS_COUNT = ("initiative count", "doer")
COUNT = re.compile(
    r"\b(?:on|at) (?:an )?initiative (?:count )?(?:of )?(?P<count>\d\d?)(?P<plus> ?\+)?", re.I
)
LONGEST_REPEATED = 160  # characters; a longer text is shown whole only once a fight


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
            if UNAPPLIED in notes and not economy.was_used(play.fight, name, "feats", "encounter"):
                economy.mark_used(play, name, "feats")
                play.record(Noted(key="unapplied", actor=name))
            _remind_of_counts(play)


def remind_of_check(play: Play, name: str, skill: Skill) -> None:
    for label, text in _notes(play.fight.sheets[name]).get(CHECKS, ()):
        if skill in text.casefold() or "skill check" in text.casefold():
            _show(play, name, label, text, once_a_fight=False)


def _remind_of_counts(play: Play) -> None:
    """What happens "on an initiative of 10 + its own" is shown as the order gets there."""
    fight, clock = play.fight, play.fight.clock
    for name in _with_counts(fight.sheets):
        own = next((slot.count for slot in clock.order if slot.name == name), None)
        if own is None or not fight.is_up(name) or "surprised" in fight.conditions(name):
            continue
        lowest = min(slot.count for slot in clock.order if fight.is_present(slot.name))
        for label, text in _notes(fight.sheets[name])[ON_ITS_COUNT]:
            found, shown = COUNT.search(text), f"{label} shown in round {clock.round}"
            assert found
            count = int(found["count"]) + (own if found["plus"] else 0)
            has_come = clock.order[clock.index].count <= max(count, lowest)
            if has_come and not economy.was_used(fight, name, shown, "encounter"):
                economy.mark_used(play, name, shown)
                _show(play, name, label, text, once_a_fight=False)


@by_identity
def _with_counts(sheets: dict[str, Sheet]) -> list[str]:
    return [name for name, sheet in sheets.items() if ON_ITS_COUNT in _notes(sheet)]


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
        is_known = economy.was_used(fight, name, f"{label} shown", "encounter")
        opening, *rest = sentences_of(text) or [text]
        if is_known and rest and len(text) > LONGEST_REPEATED:
            text = f"{opening} …"
        economy.mark_used(play, name, f"{label} shown")
        play.record(LeftToDm(actor=name, power=label, text=text))


@by_identity
def _notes(sheet: Sheet) -> dict[tuple[str, str], list[tuple[str, str]]]:
    texts = [(trait.name, " ".join(read_trait(trait, sheet).manual)) for trait in sheet.traits]
    texts += [
        (power.name, f"Trigger: {power.trigger}")
        for power in sheet.powers
        if power.trigger and not read_card(power, sheet).triggers
    ]
    notes = defaultdict(list)
    for label, text in texts:
        if text:
            notes[_moment(text)].append((label, text))
    return dict(notes)


def _moment(text: str) -> tuple[str, str]:
    """The first sentence says when, if any does: the rest tells what happens then."""
    opening = next(iter(sentences_of(text)), text)
    if COUNT.search(opening):
        return ON_ITS_COUNT
    moments = (
        (event, part)
        for words in (opening, text)
        for pattern, event, part in MOMENTS
        if pattern.search(words)
    )
    return next(moments, FIRST_TURN)
