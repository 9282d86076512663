"""The bonuses and penalties on a roll or a defense, item by item (C4)."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rules.capacity import is_clumsy, stacked
from rules.combat.kit import kit_of
from rules.combat.provisos import Situation
from rules.combat.senses import concealment
from rules.house_rules import battlefield
from rules.model.base import Names
from rules.model.card import Reach
from rules.model.effects import Modifier, Rider
from rules.model.events import Term
from rules.model.fight import Fight
from rules.model.sheet import Power
from rules.model.status import Lasting
from rules.model.terms import DEFENSES, Condition, Defense, Stat

PENALTIES = {
    "cover": -2,
    "superior cover": -5,
    "concealment": -2,
    "total concealment": -5,
    "long range": -2,
    "marked": -2,
}
HAMPERED: dict[Condition, int] = {"prone": -2, "restrained": -2, "running": -5}
ADVANTAGE = Term(why="combat advantage", amount=2)
UNCONSCIOUS = Term(why="unconscious", amount=-5)
CLUMSY = Term(why="clumsy", amount=-4)
LYING_FLAT = Term(why="prone, at range", amount=2)
SLIM_WEAPONS = re.compile("spear|javelin|trident|crossbow", re.IGNORECASE)


def borne_riders(fight: Fight, name: str) -> Iterator[tuple[str, Lasting | None, Rider]]:
    """Every rider on a creature, from traits and effects alike, with a label."""
    for trait, rider in kit_of(fight, name).standing:
        yield trait, None, rider
    for lasting, rider in fight.riders_on(name):
        yield lasting.power or "DM", lasting, rider


def modifiers(at: Situation, stat: Stat) -> Iterator[tuple[str, Lasting | None, Modifier]]:
    """Those on `at.user` that apply here."""
    for label, lasting, rider in borne_riders(at.fight, at.user):
        if not isinstance(rider, Modifier):
            continue
        if stat not in rider.to and not (stat in DEFENSES and "defenses" in rider.to):
            continue
        if rider.against_target and (lasting is None or lasting.against != at.target):
            continue
        if at.meets(rider.only_if):
            yield label, lasting, rider


def modifier_terms(at: Situation, stat: Stat) -> list[Term]:
    return stacked(modifiers(at, stat))


def total(terms: list[Term] | tuple[Term, ...]) -> int:
    return sum(term.amount for term in terms)


def attack_terms(at: Situation, target: str, reach: Reach, all_targets: Names) -> list[Term]:
    fight = at.fight
    mine = fight.conditions(at.user)
    terms = [ADVANTAGE] if at.has_advantage else []
    if at.occasion == "charge":
        terms.append(Term(why="charge", amount=1))
    terms += [Term(why=why, amount=amount) for why, amount in HAMPERED.items() if why in mine]
    terms += [CLUMSY] * is_clumsy(fight, at.user)
    marks = fight.imposing(at.user, "marked")
    hindrances = [
        _cover(fight, at.user, target, reach),
        concealment(fight, at.user, target) if reach.shape in ("melee", "ranged") else None,
        "long range" if battlefield(fight).is_long_range(fight, at.user, target, reach) else None,
        "marked" if any(mark.source not in all_targets for mark in marks) else None,
    ]
    terms += [Term(why=why, amount=PENALTIES[why]) for why in hindrances if why]
    return terms + modifier_terms(at, "attack")


def defense_terms(attack: Situation, target: str, defense: Defense) -> list[Term]:
    fight = attack.fight
    conditions = fight.conditions(target)
    turned = replace(attack, user=target, target=attack.user, advantage=None)
    terms = modifier_terms(turned, defense) + _exposure(fight, target)
    at_range = attack.shape == "ranged" and not fight.are_adjacent(attack.user, target)
    if "prone" in conditions and at_range:
        terms.append(LYING_FLAT)
    return terms


def base_defense(fight: Fight, name: str, defense: Defense) -> int:
    return int(getattr(fight.sheets[name].defenses, defense))


def current_defense(fight: Fight, name: str, defense: Defense) -> int:
    """Against no attack in particular."""
    terms = modifier_terms(Situation(fight, name), defense) + _exposure(fight, name)
    return base_defense(fight, name, defense) + total(terms)


def underwater_terms(fight: Fight, user: str, power: Power, target: str) -> list[Term]:
    if not fight.setting.underwater:
        return []
    sheet = fight.sheets[user]
    kinds = (kind for one in sheet.weapons if one.name == power.weapon for kind in one.kinds)
    is_slim = SLIM_WEAPONS.search(" ".join((power.weapon or power.name, *kinds)))
    is_at_home = "aquatic" in sheet.keywords and "aquatic" not in fight.sheets[target].keywords
    amounts = {
        "fire under water": -2 * ("fire" in power.keywords),
        "weapon under water": -2 * ("weapon" in power.keywords and not is_slim),
        "aquatic": 2 * is_at_home,
    }
    return [Term(why=why, amount=amount) for why, amount in amounts.items() if amount]


def _exposure(fight: Fight, name: str) -> list[Term]:
    is_out = "unconscious" in fight.conditions(name)
    return [UNCONSCIOUS] * is_out + [CLUMSY] * is_clumsy(fight, name)


def _cover(fight: Fight, attacker: str, target: str, reach: Reach) -> str | None:
    conditions = fight.conditions(target)
    terrain = battlefield(fight).cover(fight, attacker, target, reach.shape)
    if "in superior cover" in conditions:
        return "superior cover"
    return terrain or ("cover" if "in cover" in conditions else None)
