"""A ready-made creature at another level: each level is +1 to attacks, defenses and damage."""

import re

from rules import by_level
from rules.model.sheet import Defenses, Power, Sheet
from rules.model.terms import Rank
from rules.notation import read_dice

_BONUS = re.compile(r"[+-]\d+(?= vs)")
_LEADING_DAMAGE = re.compile(r"\d+(?:d\d+)?(?: ?[+-] ?\d+(?:d\d+)?)*(?=(?: \w+){0,3} damage)")


def at_level(sheet: Sheet, level: int) -> Sheet:
    steps = level - sheet.level
    if not steps:
        return sheet
    role, rank = sheet.role, sheet.rank
    more_hp = by_level.hit_points(level, role, rank) - by_level.hit_points(sheet.level, role, rank)
    half_levels = level // 2 - sheet.level // 2
    # Minions and heroes gain damage half as quickly as other monsters.
    more_damage = half_levels if rank == "minion" or sheet.side == "party" else steps
    return sheet.but(
        level=level,
        max_hp=max(1, sheet.max_hp + more_hp),
        defenses=Defenses(**{name: max(0, value + steps) for name, value in sheet.defenses}),
        initiative=sheet.initiative + half_levels,
        skills={skill: bonus + half_levels for skill, bonus in sheet.skills.items()},
        powers=tuple(_adjusted(power, steps, more_damage) for power in sheet.powers),
    )


def at_rank(sheet: Sheet, rank: Rank) -> Sheet:
    """Its hit points keep their share of what is usual."""
    was, now = (by_level.hit_points(sheet.level, sheet.role, one) for one in (sheet.rank, rank))
    return sheet.but(rank=rank, max_hp=max(1, round(sheet.max_hp * now / was)))


def _adjusted(power: Power, to_hit: int, damage: int) -> Power:
    attack = power.attack and _BONUS.sub(lambda bonus: f"{int(bonus[0]) + to_hit:+}", power.attack)
    hit = power.hit
    if hit and (found := _LEADING_DAMAGE.match(hit)) and (dice := read_dice(found[0])):
        bonus = max(dice.bonus + damage, min(dice.bonus, 0) if dice.dice else 1)
        hit = f"{dice.but(bonus=bonus)}{hit[found.end() :]}"
    return power.but(attack=attack, hit=hit)
