"""The lie of the field, in terms that hold under any house rules."""

from dataclasses import dataclass

from rules.house_rules import battlefield
from rules.model.base import Names
from rules.model.fight import Fight
from rules.model.setting import Band
from rules.model.terms import DistanceClass


@dataclass(frozen=True)
class Melee:
    """Heroes, and the foes that every one of them is next to."""

    party: Names
    foes: Names
    band: int | None


def bands(fight: Fight) -> dict[int, Band]:
    """Those that are described or in use, by number. Empty where the rules have none."""
    described = dict(enumerate(fight.setting.bands, 1)) | fight.setting.open_terrain
    in_use = {fight.footings[name].band for name in fight.present()}
    in_use |= {zone.band for zone in fight.zones.values()}
    numbers = sorted({*described, *(number for number in in_use if number is not None)})
    return {number: described.get(number, Band()) for number in numbers}


def melees(fight: Fight) -> list[Melee]:
    heroes_by_foes: dict[Names, list[str]] = {}
    for name in fight.present():
        is_hero = fight.sheets[name].side == "party" and fight.is_up(name)
        if is_hero and (foes := tuple(sorted(fight.adjacent_enemies(name)))):
            heroes_by_foes.setdefault(foes, []).append(name)
    return [
        Melee(tuple(heroes), foes, fight.footings[heroes[0]].band)
        for foes, heroes in heroes_by_foes.items()
    ]


def distances(fight: Fight, name: str) -> dict[str, DistanceClass]:
    """From one creature to each other on the field. Empty where the rules have no classes."""
    others = fight.present() if fight.is_present(name) else []
    ground = battlefield(fight)
    classes = {one: ground.distance_class(fight, name, one) for one in others if one != name}
    return {other: distance for other, distance in classes.items() if distance}


def features(fight: Fight) -> list[str]:
    """What the place is known to offer: a corner, a doorway, cover."""
    setting = fight.setting
    named = dict.fromkeys((*(setting.features or ()), *setting.offers))
    return [one for one in named if one not in setting.lacks]
