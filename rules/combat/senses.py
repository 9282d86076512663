"""Who can see whom, and how well (C4)."""

from collections.abc import Set
from typing import Literal

from rules.house_rules import battlefield
from rules.model.fight import Fight
from rules.model.terms import Condition, Sense

Concealment = Literal["concealment", "total concealment"]
KEEN_SENSES: tuple[Sense, ...] = ("blindsight", "truesight", "tremorsense")
COVERED: frozenset[Condition] = frozenset({"in cover", "in superior cover"})
OBSCURED: frozenset[Condition] = frozenset({"concealed", "totally concealed", "invisible"})


def cannot_see(fight: Fight, name: str, other: str, toward: Set[Condition] = frozenset()) -> bool:
    """`toward` is what the other has against this one in particular."""
    if "blinded" in fight.conditions(name):
        return True
    if any(one.source == other for one in fight.imposing(name, "unable to see one foe")):
        return not _senses(fight, name, other)
    theirs, senses = fight.conditions(other) | toward, fight.sheets[name].senses
    if sense := _senses(fight, name, other):
        return "hidden" in theirs and sense != "tremorsense" and _is_covered(fight, other)
    in_the_dark = fight.setting.light == "dark" and "darkvision" not in senses
    is_unseen = not theirs.isdisjoint(("hidden", "invisible", "totally concealed"))
    return is_unseen or in_the_dark or "blind" in senses


def concealment(
    fight: Fight, name: str, other: str, toward: Set[Condition] = frozenset()
) -> Concealment | None:
    """What the other creature has against this one."""
    if cannot_see(fight, name, other, toward):
        return "total concealment"
    sees_in_gloom = fight.sheets[name].senses.keys() & {"darkvision", "low-light vision"}
    in_gloom = fight.setting.light == "dim" and not sees_in_gloom
    is_obscured = in_gloom or "concealed" in fight.conditions(other) | toward
    return "concealment" if is_obscured and not _senses(fight, name, other) else None


def has_somewhere_to_hide(fight: Fight, name: str) -> bool:
    if _is_covered(fight, name) or fight.conditions(name) & OBSCURED:
        return True
    watchers = fight.enemies(name) if fight.setting.light != "bright" else []
    return bool(watchers) and all(concealment(fight, one, name) for one in watchers)


def _is_covered(fight: Fight, name: str) -> bool:
    return fight.footings[name].covered or bool(fight.conditions(name) & COVERED)


def _senses(fight: Fight, name: str, other: str) -> Sense | None:
    """The sense that finds the other creature however obscured it is. Tremors need the ground."""
    senses = fight.sheets[name].senses
    if not (senses and fight.is_present(name) and fight.is_present(other)):
        return None
    is_grounded = not (fight.footings[name].altitude or fight.footings[other].altitude)
    for sense in reversed(KEEN_SENSES):
        radius = senses.get(sense)
        if radius is None or (sense == "tremorsense" and not is_grounded):
            continue
        if not radius or battlefield(fight).is_within(fight, name, other, radius):
            return sense
    return None
