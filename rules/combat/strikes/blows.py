"""Rolling the damage of a hit, a miss or an effect (C3, C12)."""

from __future__ import annotations

from collections.abc import Sequence

from rules.combat import bonuses, economy
from rules.combat.cards.casting import Casting
from rules.combat.provisos import Situation
from rules.combat.strikes import harm
from rules.combat.strikes.swing import Swing
from rules.model.effects import Damage, DiceSum, ExtraDamage
from rules.model.fight import Fight
from rules.model.questions import RollRequest
from rules.play import Play

Extras = list[tuple[str, ExtraDamage]]


def strike(
    play: Play,
    casting: Casting,
    target: str,
    damage: Sequence[Damage],
    swing: Swing | None = None,
    *,
    halved: bool = False,
) -> None:
    fight, user = play.fight, casting.user
    outcome = swing.outcome(fight) if swing else None
    cause: harm.Cause = "effect" if outcome is None else "miss" if outcome == "miss" else "hit"
    if cause == "miss" and fight.sheets[target].rank == "minion":
        return
    blow = harm.Blow(target, cause, user, casting.power.name, swing=swing)
    blow.dice = " + ".join(str(part.amount) for part in damage)
    blow.softeners = list(swing.softeners) if swing else []
    blow.knock_out = casting.wishes.knock_out
    at = swing.situation(fight) if swing else None
    extras = _claim_extras(play, at) if at and cause == "hit" else []
    critical = outcome == "critical"
    terms = bonuses.modifier_terms(at, "damage") if at else []

    told = _amended(play, blow)
    if told is None and at:
        slack = bonuses.total(terms) + casting.damage_bonus
        told = _told(play, casting, target, damage, extras, slack, critical=critical)
    if told is not None:
        blow.add(told, damage[0].types)
    else:
        _roll(play, casting, blow, damage, extras, critical=critical)
        for term in terms:
            blow.add(term.amount, (), term.why)
        if casting.damage_bonus:
            blow.add(casting.damage_bonus, (), "bonus")
    if halved:
        blow.halvings.append("half")
    if swing and "weakened" in fight.conditions(user):
        blow.halvings.append("weakened")
    harm.deal(play, blow)


def _roll(
    play: Play,
    casting: Casting,
    blow: harm.Blow,
    damage: Sequence[Damage],
    extras: Extras,
    *,
    critical: bool,
) -> None:
    def roll(amount: DiceSum) -> int:
        return play.roll_sum(amount, "damage", casting.user)

    for part in damage:
        if critical:
            blow.add(part.amount.most, part.types)
        elif casting.card.is_area:
            if part.amount not in casting.rolled:
                casting.rolled[part.amount] = roll(part.amount)
            blow.add(casting.rolled[part.amount], part.types)
        else:
            blow.add(roll(part.amount), part.types)
    for label, extra in extras:
        blow.add(extra.amount.most if critical else roll(extra.amount), extra.types, label)
    if critical and casting.card.crit_dice:
        blow.add(roll(casting.card.crit_dice), (), "critical")


def _claim_extras(play: Play, at: Situation) -> Extras:
    """A striker's extra dice go on the first hit that can take them."""
    extras = []
    for label, _, rider in bonuses.borne_riders(at.fight, at.user):
        if not isinstance(rider, ExtraDamage) or not at.meets(rider.only_if):
            continue
        if not economy.was_used(at.fight, at.user, f"{label} damage", rider.once_per):
            extras.append((label, rider))
            if rider.once_per:
                economy.mark_used(play, at.user, f"{label} damage")
    return extras


def _told(
    play: Play,
    casting: Casting,
    target: str,
    damage: Sequence[Damage],
    extras: Extras,
    slack: int,
    *,
    critical: bool,
) -> int | None:
    """A player's own damage roll. It is a total: bonuses and extra dice are already in it."""
    cup, is_area = casting.cup, casting.card.is_area
    if is_area and casting.told_damage is not None:
        return None if critical else casting.told_damage
    dice = [part.amount for part in damage] + [extra.amount for _, extra in extras]
    needs_no_roll = critical or not any(amount.dice for amount in dice)
    if needs_no_roll and (is_area or len(cup.amounts) <= casting.hits_to_come):
        return None
    victims = casting.targets if is_area else (target,)
    is_moot = all(falls_to_any_hit(play.fight, name) for name in victims)
    if is_moot and len(cup.amounts) <= casting.hits_to_come:
        return None
    if critical and casting.card.crit_dice:
        dice.append(casting.card.crit_dice)
    is_further = casting.told_damage is not None
    asking = RollRequest(key="roll_more_damage") if is_further else RollRequest(key="roll_damage")
    request = asking.but(
        actor=casting.user,
        power=casting.power.name,
        targets=(target,),
        word=" + ".join(map(str, [*dice, slack] if slack else dice)),
        amounts=1 if is_area else 1 + casting.hits_to_come,
    )
    least = sum(part.amount.least for part in damage) + min(slack, 0)
    most = sum(amount.most for amount in dice) + max(slack, 0)
    hits = 1 + casting.hits_to_come if len(casting.targets) == 1 else 1
    casting.told_damage = cup.amount(play, request, least, most, hits)
    return casting.told_damage


def falls_to_any_hit(fight: Fight, name: str) -> bool:
    """Nobody is asked to roll damage against a plain minion."""
    sheet = fight.sheets[name]
    is_shielded = sheet.resist or fight.statuses[name].temp_hp
    return sheet.rank == "minion" and sheet.max_hp == 1 and not is_shielded


def _amended(play: Play, blow: harm.Blow) -> int | None:
    for amendment in play.amendments:
        fits = amendment.attacker in (None, blow.actor) and blow.swing is not None
        if (
            amendment.amount is not None
            and fits
            and blow.target in (amendment.targets or [blow.target])
        ):
            return amendment.amount
    return None
