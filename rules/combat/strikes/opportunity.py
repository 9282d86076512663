"""Opportunity attacks (C10)."""

from collections.abc import Iterable

from rules.combat import economy
from rules.combat.cards import aiming, powers
from rules.combat.kit import kit_of
from rules.combat.senses import cannot_see
from rules.model.actions import Use
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.model.sheet import Power
from rules.play import YES_OR_NO, Play


def provoke(play: Play, name: str, attackers: Iterable[str]) -> None:
    fight, setting = play.fight, play.fight.setting.options.opportunity_attacks
    if play.quiet or setting == "never":
        return
    for attacker in list(attackers):
        if not (fight.is_up(name) and can_take(fight, attacker, name)):
            continue
        question = Choice(
            key="take_opportunity", actor=attacker, targets=(name,), options=YES_OR_NO
        )
        if setting == "auto" or play.agrees(question):
            _strike(play, attacker, name)


def can_take(fight: Fight, attacker: str, target: str | None = None) -> bool:
    return not (
        economy.cannot_spend(fight, attacker, "opportunity")
        or "unable to attack" in fight.conditions(attacker)
        or not kit_of(fight, attacker).basic_attacks("melee")
        or (
            cannot_see(fight, attacker, target)
            if target
            else "blinded" in fight.conditions(attacker)
        )
    )


def threats(fight: Fight, name: str) -> list[str]:
    """The enemies whom a shot provokes."""
    return list(dict.fromkeys([*fight.adjacent_enemies(name), *threatening(fight, name)]))


def threatening(fight: Fight, name: str) -> list[str]:
    """Enemies whose threatening reach covers a creature."""
    return [
        enemy
        for enemy in fight.enemies(name)
        if any(knack.threatening_reach for _, knack in kit_of(fight, enemy).knacks)
        and _reaching(fight, enemy, name)
    ]


def _reaching(fight: Fight, attacker: str, target: str) -> Power | None:
    """Its first melee basic attack that reaches without being thrown."""
    for power, card in kit_of(fight, attacker).basic_attacks("melee"):
        if not aiming.out_of_reach(fight, attacker, card.but(other_reach=None), target):
            return power
    return None


def _strike(play: Play, attacker: str, target: str) -> None:
    fight = play.fight
    power = (
        _reaching(fight, attacker, target) or kit_of(fight, attacker).basic_attacks("melee")[0][0]
    )
    casting = powers.casting_of(fight, attacker, power, Use(), "opportunity")
    casting.targets = (target,)
    with play.nested():
        economy.spend(play, attacker, "opportunity")
        powers.unleash(play, casting)
