"""Opportunity attacks (C10)."""

from collections.abc import Iterable

from rules.combat import economy
from rules.combat.cards import aiming, powers
from rules.combat.kit import kit_of
from rules.combat.provisos import cannot_see
from rules.model.actions import Use
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.play import YES_OR_NO, Play


def provoke(play: Play, name: str, attackers: Iterable[str]) -> None:
    fight, setting = play.fight, play.fight.setting.options.opportunity_attacks
    if play.quiet or setting == "never":
        return
    for attacker in list(attackers):
        if not (fight.is_up(name) and can_take(fight, attacker)) or cannot_see(
            fight, attacker, name
        ):
            continue
        question = Choice(
            key="take_opportunity", actor=attacker, targets=(name,), options=YES_OR_NO
        )
        if setting == "auto" or play.agrees(question):
            _strike(play, attacker, name)


def can_take(fight: Fight, attacker: str) -> bool:
    return not (
        economy.cannot_spend(fight, attacker, "opportunity")
        or fight.conditions(attacker) & {"blinded", "unable to attack"}
        or not kit_of(fight, attacker).basic_attacks("melee")
    )


def threatening(fight: Fight, name: str) -> list[str]:
    """Enemies whose threatening reach covers a creature that is not next to them."""
    return [
        enemy
        for enemy in fight.enemies(name)
        if any(knack.threatening_reach for _, knack in kit_of(fight, enemy).knacks)
        and any(
            not aiming.out_of_reach(fight, enemy, card, name)
            for _, card in kit_of(fight, enemy).basic_attacks("melee")
        )
    ]


def _strike(play: Play, attacker: str, target: str) -> None:
    power, _ = kit_of(play.fight, attacker).basic_attacks("melee")[0]
    casting = powers.casting_of(play.fight, attacker, power, Use(), "opportunity")
    casting.targets = (target,)
    with play.nested():
        economy.spend(play, attacker, "opportunity")
        powers.unleash(play, casting)
