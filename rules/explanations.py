"""Why things stand as they do: the reasons behind the rules' plain yes and no."""

from collections.abc import Mapping

from rules.capacity import NO_ACTIONS, ONE_ACTION, ROOTED
from rules.combat.cards import opportunity
from rules.combat.evaluation import OPEN_TO_ALL, cannot_see, gains_by_flanking, has_advantage
from rules.combat.facts import is_imposed_by
from rules.combat.situation import Situation
from rules.model.fight import Fight
from rules.model.terms import Condition, Shape

_CANNOT_WALK: tuple[Condition, ...] = (*NO_ACTIONS, *ROOTED, "prone")
# The conditions that rule each deed out (C9). Any other deed needs only an action.
RULED_OUT_BY: Mapping[str, tuple[Condition, ...]] = {
    "move": _CANNOT_WALK,
    "run": _CANNOT_WALK,
    "shift": _CANNOT_WALK,
    "charge": _CANNOT_WALK,
    "crawl": (*NO_ACTIONS, *ROOTED),
    "opportunity attack": (*NO_ACTIONS, *ONE_ACTION, "blinded"),
    "immediate action": (*NO_ACTIONS, *ONE_ACTION),
    "flanking": (*NO_ACTIONS, *ONE_ACTION, "blinded"),
}
# Whether each deed provokes the enemies next to whoever does it (B7).
PROVOKES: Mapping[str, bool] = {
    **dict.fromkeys(("ranged attack", "area burst", "move", "run", "crawl", "charge"), True),
    **dict.fromkeys(("close burst", "close blast", "shift", "stand", "teleport"), False),
    **dict.fromkeys(("forced movement", "second wind", "total defense", "potion"), False),
    **dict.fromkeys(("grab", "bull rush", "escape", "first aid", "melee attack"), False),
}


def sources_of_advantage(fight: Fight, attacker: str, target: str, shape: Shape) -> list[str]:
    """Conditions of the target, "unseen" or "flanking". With none, there is no advantage (C4)."""
    situation = Situation.attacking(fight, attacker, target, shape)
    if not has_advantage(situation):
        return []
    theirs = fight.conditions(target)
    others = {
        "granting combat advantage": is_imposed_by(
            fight, target, "granting combat advantage to one foe", attacker
        ),
        "prone": shape == "melee" and "prone" in theirs,
        "unseen": "blinded" not in theirs and cannot_see(fight, target, attacker),
        "flanking": gains_by_flanking(situation, attacker, target),
    }
    found = [*sorted(theirs & OPEN_TO_ALL), *(why for why, holds in others.items() if holds)]
    return list(dict.fromkeys(found)) or ["granting combat advantage"]


def threats_to(fight: Fight, name: str) -> list[str]:
    """The enemies that could make an opportunity attack now."""
    if fight.setting.options.opportunity_attacks == "never":
        return []
    return [
        one for one in opportunity.threats(fight, name) if opportunity.can_take(fight, one, name)
    ]
