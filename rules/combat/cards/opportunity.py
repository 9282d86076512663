"""Opportunity attacks (C10)."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from rules.combat import economy
from rules.combat.bearing import Borne, borne
from rules.combat.cards import aiming, clauses, imposing, powers, using
from rules.combat.cards.clauses import Now
from rules.combat.evaluation import cannot_see, meets, ruled
from rules.combat.situation import Act, Situation
from rules.kit import kit_of
from rules.model.actions import Use
from rules.model.base import Names
from rules.model.effects import Option, Provoke, Rule
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.model.sheet import Power
from rules.play import YES_OR_NO, Play


def provoke(play: Play, name: str, attackers: Iterable[str], act: Act, spared: Names = ()) -> None:
    fight, setting = play.fight, play.fight.setting.options.opportunity_attacks
    if play.quiet or setting == "never":
        return
    for attacker in dict.fromkeys([*attackers, *threatening(fight, name)]):
        if attacker in spared or not (fight.is_up(name) and can_take(fight, attacker, name)):
            continue
        if play.waives("opening", attacker) or ruled(
            Situation(fight, name, act=act.but(victim=attacker), play=play), name, "no provoking"
        ):
            continue
        question = Choice(
            key="take_opportunity", actor=attacker, targets=(name,), options=YES_OR_NO
        )
        if setting == "auto" or play.agrees(question):
            _strike(play, attacker, name, "move" if act.how else "shot" if act.power else None)


@clauses.apply.register
def _give_an_opening(clause: Provoke, now: Now) -> None:
    play, fight = now.play, now.play.fight
    for name in clauses.picks(now, clause.who, clause):
        on_it = replace(now, recipient=name)
        if not (fight.is_up(name) and meets(on_it.at, clause.only_if)):
            continue
        able = near = tuple(one for one in threats(fight, name) if can_take(fight, one, name))
        if clause.by:
            able = tuple(
                one for one in clauses.picks(on_it, clause.by, clause, near) if one in near
            )
        for attacker in able:
            others = tuple(one for one in fight.enemies(name) if one != attacker)
            with imposing.for_now(now, attacker, clause.riders):
                provoke(play, name, (attacker,), Act(name), others)


def can_take(fight: Fight, attacker: str, target: str | None = None) -> bool:
    if fight.sheets[attacker].form not in (None, "beast") and not _command(fight, attacker):
        return False
    at = Situation(fight, attacker, act=Act(attacker, target))
    return not (
        "opportunity" in ruled(at, attacker, "no action")
        or (target and aiming.barring(fight, Act(attacker, target, shape="melee", is_attack=True)))
        or economy.cannot_spend(fight, economy.payer_of(fight, attacker), "opportunity")
        or "unable to attack" in fight.conditions(attacker)
        or not (kit_of(fight, attacker).basic_attacks("melee") or _command(fight, attacker))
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
        if (enemy in fight.lastings or Rule in kit_of(fight, enemy).standing)
        and ruled(Situation(fight, enemy, act=Act(enemy, name)), enemy, "threatening reach")
        and _reaching(fight, enemy, name)
    ]


def _reaching(fight: Fight, attacker: str, target: str) -> Power | None:
    """Its first melee basic attack that reaches without being thrown."""
    kit = kit_of(fight, attacker)
    instead = [one for one in kit.cards if one[1].on_opportunity and one[0].usage == "at-will"]
    for power, card in (*instead, *kit.basic_attacks("melee")):
        if not aiming.out_of_reach(fight, attacker, card.but(other_reach=None), target):
            return power
    return None


def _command(fight: Fight, name: str) -> Borne | None:
    """The opportunity attack that a summoned creature makes at its owner's word."""
    options = borne(Situation(fight, name), name, Option)
    return next((one for one in options if one.rider.action == "opportunity"), None)


def _strike(play: Play, attacker: str, target: str, deed: Literal["move", "shot"] | None) -> None:
    fight, payer = play.fight, economy.payer_of(play.fight, attacker)
    if command := _command(fight, attacker):
        with play.nested():
            using.take_option(play, payer, command, Use(targets=(target,)), "opportunity")
        return
    power = (
        _reaching(fight, attacker, target) or kit_of(fight, attacker).basic_attacks("melee")[0][0]
    )
    casting = powers.casting_of(fight, attacker, power, Use(), "opportunity")
    casting.targets, casting.interrupts = (target,), deed
    with play.nested():
        economy.spend(play, payer, "opportunity")
        play.attempt(lambda: powers.unleash(play, casting))
