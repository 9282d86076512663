"""Who can see whom, and how well (C4)."""

from collections.abc import Mapping, Set
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from rules.house_rules import battlefield
from rules.model.fight import Fight
from rules.model.terms import Condition, Light, Sense, Sight

Concealment = Literal["concealment", "total concealment"]
KEEN_SENSES: tuple[Sense, ...] = ("blindsight", "truesight", "tremorsense")
COVERED: frozenset[Condition] = frozenset({"in cover", "in superior cover"})
OBSCURED: frozenset[Condition] = frozenset({"concealed", "totally concealed", "invisible"})


class View(NamedTuple):
    """What riders change about one creature's sight of another."""

    toward: Set[Condition] = frozenset()  # what the other has against this one in particular
    lost: Set[str] = frozenset()  # what does the other no good
    senses: Mapping[Any, int] = MappingProxyType({})  # gained, each with its range


PLAIN = View()


def cannot_see(fight: Fight, name: str, other: str, view: View = PLAIN) -> bool:
    if "blinded" in fight.conditions(name):
        return not _keenest(fight, name, other, view.senses)
    senses = {**view.senses, **fight.sheets[name].senses}
    sense = _keenest(fight, name, other, senses)
    if any(one.source == other for one in fight.imposing(name, "unable to see one foe")):
        return not sense
    theirs = (fight.conditions(other) | view.toward) - view.lost
    if sense:
        return "hidden" in theirs and sense != "tremorsense" and _is_covered(fight, other)
    in_the_dark = _light_on(fight, other) == "dark" and "darkvision" not in senses
    in_the_dark = in_the_dark and "totally concealed" not in view.lost
    is_unseen = not theirs.isdisjoint(("hidden", "invisible", "totally concealed"))
    return is_unseen or in_the_dark or "blind" in senses or _is_walled_off(fight, name, other)


def concealment(fight: Fight, name: str, other: str, view: View = PLAIN) -> Concealment | None:
    """What the other creature has against this one."""
    if cannot_see(fight, name, other, view):
        return "total concealment"
    senses = {**view.senses, **fight.sheets[name].senses}
    sees_in_gloom = senses.keys() & {"darkvision", "low-light vision"}
    in_gloom = _light_on(fight, other) == "dim" and not sees_in_gloom
    in_fog = (_own_sight(fight, other) or fight.setting.sight) == "fog"
    is_obscured = in_gloom or in_fog or "concealed" in fight.conditions(other) | view.toward
    is_obscured = is_obscured and "concealed" not in view.lost
    return "concealment" if is_obscured and not _keenest(fight, name, other, senses) else None


def has_somewhere_to_hide(fight: Fight, name: str) -> bool:
    if _is_covered(fight, name) or fight.conditions(name) & OBSCURED:
        return True
    watchers = fight.enemies(name)
    return bool(watchers) and all(concealment(fight, one, name) for one in watchers)


def _own_sight(fight: Fight, name: str) -> Sight | None:
    """That of the place where it stands, if that is unlike the rest."""
    return fight.setting.band(fight.footings[name].band).sight


def _light_on(fight: Fight, name: str) -> Light:
    own = _own_sight(fight, name)
    return "bright" if own == "clear" else own if own in ("dim", "dark") else fight.setting.light


def _is_walled_off(fight: Fight, name: str, other: str) -> bool:
    """Nobody sees into, out of or across a band that blocks sight. Neighbours see each other."""
    if name == other or fight.are_adjacent(name, other):
        return False
    here, there = sorted(fight.footings[one].band or 0 for one in (name, other))
    between = range(here, there + 1) if here != there else ()
    is_walled = any(fight.setting.band(number).sight == "blocked" for number in between)
    return is_walled or fight.setting.sight == "blocked"


def _is_covered(fight: Fight, name: str) -> bool:
    return fight.footings[name].covered or bool(fight.conditions(name) & COVERED)


def _keenest(fight: Fight, name: str, other: str, senses: Mapping[Any, int]) -> Sense | None:
    """The sense that finds the other creature however obscured it is. Tremors need the ground."""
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
