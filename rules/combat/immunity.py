"""What a creature is immune to, damage aside (C9)."""

from rules.combat.evaluation import applying
from rules.combat.situation import NO_ACT, Act, Situation
from rules.model.base import Names
from rules.model.effects import Immunity
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.terms import Shape, Shove
from rules.play import Play

# Immunity to one of these spares a creature everything but the damage of a power that has it.
EFFECT_TYPES = ("charm", "disease", "fear", "gaze", "illusion", "poison", "sleep")


def is_immune(fight: Fight, name: str, what: str, act: Act = NO_ACT) -> bool:
    sheet = fight.sheets[name]
    if what in sheet.immune or (what in ("gaze", "blinded") and "blind" in sheet.senses):
        return True
    if any(
        what in one.rider.to for one in applying(Situation(fight, name, act=act), name, Immunity)
    ):
        return True
    return what == "gaze" and "blinded" in fight.conditions(name)


def keywords_of(fight: Fight, owner: str | None, label: str | None) -> Names:
    """Those of the power, aura or trait of this name. Poison damage implies its keyword."""
    if owner is None or label is None:
        return ()
    sheet = fight.sheets[owner]
    if power := sheet.power(label):
        poisons = "poison damage" in f"{power.hit} {power.effect}"
        return (*power.keywords, "poison") if poisons else power.keywords
    labelled = {one.name: one.keywords for one in sheet.auras}
    return (labelled | {one.name: one.keywords for one in sheet.traits}).get(label, ())


def spared_by(fight: Fight, name: str, owner: str | None, label: str | None) -> str | None:
    """The keyword of someone else's power, aura or trait to which this creature is immune."""
    keywords = keywords_of(fight, owner, label) if owner != name else ()
    return next((k for k in keywords if k in EFFECT_TYPES and is_immune(fight, name, k)), None)


def shrugs_off(play: Play, name: str, owner: str | None, label: str | None) -> bool:
    """Whether it is spared all but the damage, which is then told."""
    keyword = spared_by(play.fight, name, owner, label)
    if keyword:
        play.record(Noted(key="immune_to", actor=name, word=keyword))
    return keyword is not None


def ignores(fight: Fight, name: str, owner: str, label: str) -> bool:
    """A gaze does nothing at all to a creature that is immune to it."""
    is_gaze = name != owner and "gaze" in keywords_of(fight, owner, label)
    return is_gaze and is_immune(fight, name, "gaze")


def without_the_unaffected(play: Play, targets: Names, owner: str, label: str) -> Names:
    spared = [name for name in targets if ignores(play.fight, name, owner, label)]
    for name in spared:
        play.record(Noted(key="immune_to", actor=name, word="gaze"))
    return tuple(name for name in targets if name not in spared)


def why_unmoved(
    fight: Fight, name: str, how: Shove, shape: Shape | None, act: Act | None = None
) -> Noted | None:
    """What keeps a creature from being pushed, pulled or slid by an attack of this shape."""
    if "restrained" in fight.conditions(name):
        return Noted(key="held_fast", actor=name)
    act = (act or Act(victim=name)).but(how=how, shape=shape)
    if is_immune(fight, name, "forced movement", act) or is_immune(fight, name, how, act):
        return Noted(key="immovable", actor=name, word=how)
    if "swarm" in fight.sheets[name].keywords and shape in ("melee", "ranged"):
        return Noted(key="swarm_unmoved", actor=name, word=shape)
    return None
