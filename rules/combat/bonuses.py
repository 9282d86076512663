"""The bonuses and penalties on a roll or a defense, item by item (C4)."""

from collections.abc import Iterator
from dataclasses import replace

from rules.combat.kit import kit_of
from rules.combat.provisos import Situation, cannot_see
from rules.house_rules import battlefield
from rules.model.base import Names
from rules.model.card import Reach
from rules.model.effects import Modifier, Rider
from rules.model.events import Term
from rules.model.fight import Fight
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
LYING_FLAT = Term(why="prone, at range", amount=2)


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
    """Bonuses of one type do not stack, and neither do those of one power."""
    best: dict[object, Term] = {}
    for label, lasting, rider in modifiers(at, stat):
        typed = rider.bonus_type if rider.amount > 0 else None
        spoken = lasting.id if lasting and lasting.power is None else None
        kind = (typed or spoken or label, rider.amount > 0)
        if kind not in best or abs(rider.amount) > abs(best[kind].amount):
            best[kind] = Term(why=label, amount=rider.amount)
    return list(best.values())


def total(terms: list[Term] | tuple[Term, ...]) -> int:
    return sum(term.amount for term in terms)


def attack_terms(at: Situation, target: str, reach: Reach, all_targets: Names) -> list[Term]:
    fight = at.fight
    mine = fight.conditions(at.user)
    terms = [ADVANTAGE] if at.has_advantage else []
    if at.occasion == "charge":
        terms.append(Term(why="charge", amount=1))
    terms += [Term(why=why, amount=amount) for why, amount in HAMPERED.items() if why in mine]
    marks = fight.imposing(at.user, "marked")
    hindrances = [
        _cover(fight, at.user, target, reach),
        _concealment(fight, at.user, target) if reach.shape in ("melee", "ranged") else None,
        "long range" if battlefield(fight).is_long_range(fight, at.user, target, reach) else None,
        "marked" if any(mark.source not in all_targets for mark in marks) else None,
    ]
    terms += [Term(why=why, amount=PENALTIES[why]) for why in hindrances if why]
    return terms + modifier_terms(at, "attack")


def defense_terms(attack: Situation, target: str, defense: Defense) -> list[Term]:
    fight = attack.fight
    conditions = fight.conditions(target)
    turned = replace(attack, user=target, target=attack.user, advantage=None)
    terms = modifier_terms(turned, defense)
    if "unconscious" in conditions:
        terms.append(UNCONSCIOUS)
    at_range = attack.shape == "ranged" and not fight.are_adjacent(attack.user, target)
    if "prone" in conditions and at_range:
        terms.append(LYING_FLAT)
    return terms


def base_defense(fight: Fight, name: str, defense: Defense) -> int:
    return int(getattr(fight.sheets[name].defenses, defense))


def current_defense(fight: Fight, name: str, defense: Defense) -> int:
    """Against no attack in particular."""
    terms = modifier_terms(Situation(fight, name), defense)
    if "unconscious" in fight.conditions(name):
        terms.append(UNCONSCIOUS)
    return base_defense(fight, name, defense) + total(terms)


def _cover(fight: Fight, attacker: str, target: str, reach: Reach) -> str | None:
    conditions = fight.conditions(target)
    terrain = battlefield(fight).cover(fight, attacker, target, reach.shape)
    if "in superior cover" in conditions:
        return "superior cover"
    return terrain or ("cover" if "in cover" in conditions else None)


def _concealment(fight: Fight, attacker: str, target: str) -> str | None:
    conditions = fight.conditions(target)
    if "totally concealed" in conditions or cannot_see(fight, attacker, target):
        return "total concealment"
    return "concealment" if "concealed" in conditions else None
