"""Where a move is bound when the player has not said, judged by the rest of the line."""

from collections import Counter
from dataclasses import replace

from rules.bands.ground import band_of, bands_apart, heading, home_of, is_on_field
from rules.bands.ranges import out_of_reach, squares_between
from rules.battlefield import Stride
from rules.kit import card_of
from rules.model.actions import Action, Charge, Maneuver, Use
from rules.model.base import Names
from rules.model.expressions import MELEE_1, Reach
from rules.model.fight import Fight
from rules.play import Play

OUT_OF_MELEE_ALTITUDE = 2


def next_attack(play: Play, name: str) -> Use | Charge | Maneuver | None:
    """What the mover goes on to do to someone in this declaration."""
    own = (action for action in play.upcoming if action.actor in (None, name))
    return next((action for action in own if isinstance(action, Use | Charge | Maneuver)), None)


def reach_of(fight: Fight, name: str, action: Action) -> Reach:
    """Whatever is not a named power is done at arm's length."""
    if isinstance(action, Use) and (power := fight.sheets[name].power(action.power or "")):
        return card_of(fight, power).reach
    return MELEE_1


def is_melee_next(play: Play, name: str) -> bool:
    attack = next_attack(play, name)
    return attack is not None and reach_of(play.fight, name, attack).shape == "melee"


def charge_targets(play: Play, name: str) -> Names:
    """Whom it charges next, and so must not end this move beside (B23)."""
    attack = next_attack(play, name)
    return attack.targets if isinstance(attack, Charge) else ()


def nearest(fight: Fight, name: str, others: Names) -> Names:
    """Those in the nearest band that holds any of them, nearest first."""
    ranked = sorted(others, key=lambda other: squares_between(fight, name, other))
    return tuple(other for other in ranked if bands_apart(fight, other, ranked[0]) == 0)


def way_back(fight: Fight, name: str) -> int:
    """Toward where its side started; from there, the way with fewer enemies in the next band."""
    here = band_of(fight, name)
    known = (enemy for enemy in fight.enemies(name) if not fight.statuses[enemy].secret)
    enemies = Counter(band_of(fight, enemy) for enemy in known)
    ways = [way for way in (1, -1) if is_on_field(fight, here + way)]
    safest = min(ways, key=lambda way: enemies[here + way], default=0)
    return heading(here, home_of(fight, name)) or safest


def with_heading(play: Play, stride: Stride) -> Stride:
    """Toward the next target if that is out of reach; else out of melee; else at the enemy."""
    name, fight = stride.name, play.fight
    if attack := next_attack(play, name):
        reach = reach_of(fight, name, attack)
        far = tuple(t for t in attack.targets if out_of_reach(fight, name, t, reach))
        if far or (attack.targets and reach.shape == "melee" and stride.how != "shift"):
            goal = far or attack.targets
            if stride.how != "shift" or not bands_apart(fight, name, goal[0]):
                return replace(stride, to=goal[:1])
    if stride.how == "fly" and not fight.footings[name].altitude:
        return replace(stride, altitude=OUT_OF_MELEE_ALTITUDE)
    if stride.how in ("shift", "teleport") or fight.adjacent_enemies(name):
        return stride
    if any(name in zone.inside for zone in fight.zones.values()):
        return stride
    if attack and not is_melee_next(play, name) and attack.targets:
        return stride
    known = tuple(enemy for enemy in fight.enemies(name) if not fight.statuses[enemy].secret)
    closest = nearest(fight, name, known)
    if closest and bands_apart(fight, name, closest[0]):
        here, there = band_of(fight, name), band_of(fight, closest[0])
        return replace(stride, band=here + heading(here, there))
    return replace(stride, to=closest)
