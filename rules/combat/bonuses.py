"""The bonuses and penalties on a roll or a defense, item by item (C4)."""

import re
from collections.abc import Iterator

from rules.binding import is_known_to_a_builder
from rules.capacity import SLOWED_SPEED, is_clumsy, is_flying, is_plain, speed_of, stacked
from rules.combat import senses
from rules.combat.bearing import Borne, borne
from rules.combat.evaluation import meets, number, ruled, rules_on, verdict, view_of
from rules.combat.situation import Act, Situation
from rules.house_rules import battlefield
from rules.kit import by_identity, kit_of
from rules.model.effects import Modifier, Number
from rules.model.events import Term
from rules.model.expressions import Reach
from rules.model.fight import Fight
from rules.model.sheet import Power
from rules.model.terms import DEFENSES, SKILLS, Condition, Defense, Skill
from rules.model.trees import holes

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
LOST_SENSE, ASLEEP = -10, -5  # to Perception
PROFICIENCY = 2
COVERED_BY: dict[str, str] = {
    **dict.fromkeys(DEFENSES, "defenses"),
    **dict.fromkeys(SKILLS, "checks"),
    "death saves": "saves",
}
is_totalled = by_identity(is_known_to_a_builder)


def on(at: Situation, name: str, stat: Number) -> Iterator[Borne]:
    """A creature's modifiers to a number, whether or not they apply just now."""
    wider = COVERED_BY.get(stat)
    return (
        one for one in borne(at, name, Modifier) if stat in one.rider.to or wider in one.rider.to
    )


def could_change(fight: Fight, name: str, stat: Number) -> bool:
    return stat in kit_of(fight, name).changed_numbers or (
        name in fight.lastings
        and any(one.rider == "modifier" and stat in one.to for _, one in fight.riders_on(name))
    )


def modifiers(at: Situation, name: str, stat: Number) -> list[Borne]:
    if not (at.act.riders or name in at.fight.lastings or kit_of(at.fight, name).changed_numbers):
        return []
    return [one for one in on(at, name, stat) if meets(one.at, one.rider.only_if)]


def doubtful(at: Situation, name: str, stat: Number) -> list[Borne]:
    """Those that hang on a hole. `at` must have nobody to ask."""
    return [
        one
        for one in on(at, name, stat)
        if not is_plain(one.rider)
        if (holds := verdict(one.at, one.rider.only_if)) is None
        or (holds and holes(one.rider.amount))
    ]


def modifier_terms(at: Situation, name: str, stat: Number) -> list[Term]:
    """What a character builder has totalled is left out, but still keeps its like from stacking."""
    found = modifiers(at, name, stat)
    if not found:
        return []
    power = at.act.power
    totals = {"attack": power.attack_total, "damage": power.damage_extra} if power else {}
    counted = [one for one in found if one.counted and is_totalled(one.rider)]
    terms = _stacked(found)
    if not counted or totals.get(stat) is None:
        return terms
    labels = {one.at.label for one in found if one not in counted}
    fresh = [term for term in terms if term.why in labels]
    overlap = total(terms) - total(_stacked(counted)) - total(fresh)
    return [*fresh, Term(why="already counted", amount=overlap)] if overlap else fresh


def bonus(at: Situation, name: str, stat: Number) -> int:
    return total(modifier_terms(at, name, stat))


def total(terms: list[Term] | tuple[Term, ...]) -> int:
    return sum(term.amount for term in terms)


def speed(fight: Fight, name: str, occasion: str = "turn", how: str = "walk") -> int:
    """With what traits and the occasion add."""
    plain = speed_of(fight, name, flying=how == "fly")
    if not (plain and could_change(fight, name, "speed")):
        return over_the_ground(fight, name, how, plain)
    at = Situation(fight, name, act=Act(name, occasion=occasion, how=how))
    further = [
        one for one in modifiers(at, name, "speed") if not (one.lasting and is_plain(one.rider))
    ]
    squares = max(0, plain + total(_stacked(further)))
    squares = min(squares, SLOWED_SPEED) if "slowed" in fight.conditions(name) else squares
    return over_the_ground(fight, name, how, squares)


def over_the_ground(fight: Fight, name: str, how: str, squares: int) -> int:
    """What is left of a move that starts in a power's difficult terrain."""
    if name not in fight.lastings or how in ("fly", "teleport") or is_flying(fight, name):
        return squares
    at = Situation(fight, name, act=Act(name, how=how))
    ground = [one.rider.squares for one in rules_on(at, name, "in difficult terrain")]
    extra = max(ground, default=0)  # what costs more than difficult terrain cannot be ignored
    if not ground or (not extra and ruled(at, name, "ignores difficult terrain")):
        return squares
    least = squares // (1 + (extra or 1))
    lost = fight.setting.options.difficult_penalty * (extra or 1)
    return least if how == "shift" else max(least, squares - lost)


def skill_bonus(fight: Fight, name: str, skill: Skill) -> int:
    """A skill that the sheet does not list is half its level."""
    sheet = fight.sheets[name]
    dulled = len(fight.conditions(name) & {"blinded", "deafened"}) * (skill == "perception")
    changed = bonus(Situation(fight, name, act=Act(name, how=skill)), name, skill)
    changed += ASLEEP * (skill == "perception" and "asleep" in fight.conditions(name))
    return sheet.skills.get(skill, sheet.level // 2) + changed + LOST_SENSE * dulled


def strength_bonus(fight: Fight, name: str) -> int:
    """With no Strength on the sheet, it is the melee basic attack less a weapon's bonus."""
    sheet = fight.sheets[name]
    lines = [card.attack for _, card in kit_of(fight, name).basic_attacks("melee") if card.attack]
    if "strength" in sheet.ability_modifiers or not lines:
        return sheet.level // 2 + sheet.ability_modifiers.get("strength", 0)
    return lines[0].bonus - PROFICIENCY


def circumstances(at: Situation, target: str, reach: Reach, origin: str) -> list[Term]:
    """On an attack roll. `origin` is whose place it is made from."""
    fight, act, user = at.fight, at.act, at.user
    mine = fight.conditions(user)
    terms = [ADVANTAGE] if act.advantage else []
    if act.occasion == "charge":
        terms.append(Term(why="charge", amount=1))
    terms += [Term(why=why, amount=amount) for why, amount in HAMPERED.items() if why in mine]
    terms += [CLUMSY] * is_clumsy(fight, user)
    view = view_of(at, user, target, senses.OBSCURED | senses.COVERED)
    toward = view.toward - view.lost
    terrain = battlefield(fight).cover(fight, origin, target, reach.shape)
    terrain = None if f"in {terrain}" in view.lost else terrain
    marks = fight.imposing(user, "marked")
    hindrances = [
        "superior cover"
        if "in superior cover" in toward
        else terrain or ("cover" if "in cover" in toward else None),
        senses.concealment(fight, user, target, view)
        if reach.shape in ("melee", "ranged")
        else None,
        "long range" if battlefield(fight).is_long_range(fight, origin, target, reach) else None,
        "marked" if any(mark.source not in act.targets for mark in marks) else None,
    ]
    terms += [Term(why=why, amount=PENALTIES[why]) for why in hindrances if why]
    terms += underwater_terms(fight, user, act.power, target) if act.power else []
    if not any(term.amount < 0 for term in terms):
        return terms
    ignored, eased = ruled(at, user, "ignores"), ruled(at, user, "eases")
    return [
        term.but(amount=max(term.amount, PENALTIES["cover"])) if term.why in eased else term
        for term in terms
        if term.why not in ignored
    ]


def attack_modifiers(at: Situation, target: str) -> list[Term]:
    return modifier_terms(at, at.user, "attack") + modifier_terms(at, target, "attacks against")


def defense_terms(attack: Situation, target: str, defense: Defense) -> list[Term]:
    fight = attack.fight
    terms = modifier_terms(attack, target, defense) + _exposure(fight, target)
    at_range = attack.act.shape == "ranged" and not fight.are_adjacent(attack.user, target)
    if at_range and "prone" in fight.conditions(target):
        terms.append(LYING_FLAT)
    return terms


def base_defense(fight: Fight, name: str, defense: Defense) -> int:
    return int(getattr(fight.sheets[name].defenses, defense))


def current_defense(fight: Fight, name: str, defense: Defense) -> int:
    """Against no attack in particular."""
    terms = modifier_terms(Situation(fight, name), name, defense) + _exposure(fight, name)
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


def _stacked(found: list[Borne]) -> list[Term]:
    def worked_out(one: Borne) -> Modifier:
        rider: Modifier = one.rider
        return (
            rider
            if isinstance(rider.amount, int)
            else rider.but(amount=number(one.at, rider.amount))
        )

    terms = stacked((one.at.label, one.lasting, worked_out(one)) for one in found)
    return [term for term in terms if term.amount]
