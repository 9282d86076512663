"""Rolling the damage of a hit, a miss or an effect (C3, C12)."""

from collections.abc import Sequence
from typing import NamedTuple

from rules import by_level
from rules.arithmetic import added
from rules.binding import damage_extra, weapon_of
from rules.combat import bonuses, economy, facts, lasting
from rules.combat.bearing import borne
from rules.combat.cards.casting import Casting
from rules.combat.evaluation import amount, meets, ruled, rules_on
from rules.combat.happenings import Blow, Cause
from rules.combat.situation import Situation
from rules.combat.strikes import harm, keywords
from rules.combat.strikes.real_dice import Cup
from rules.combat.swing import Swing
from rules.model.effects import Damage, ExtraDamage, Types
from rules.model.expressions import DiceSum
from rules.model.fight import Fight
from rules.model.questions import RollRequest
from rules.model.terms import DAMAGE_TYPES
from rules.notation import read_dice
from rules.play import Play


class Part(NamedTuple):
    """Some of a blow, worked out as far as its dice."""

    amount: DiceSum
    types: Types = ()


Extras = list[tuple[str, Part]]


def strike(
    play: Play,
    casting: Casting,
    at: Situation,
    clauses: Sequence[Damage],
    swing: Swing | None = None,
    *,
    halved: bool = False,
) -> None:
    """One blow on `it`, or else on the target."""
    fight, user, target = play.fight, casting.user, at.it or at.target or casting.user
    outcome = swing.outcome(fight) if swing else None
    cause: Cause = "effect" if outcome is None else "miss" if outcome == "miss" else "hit"
    if not fight.is_present(target) or (cause == "miss" and fight.sheets[target].rank == "minion"):
        return
    act = swing.as_it_stands(fight) if swing else casting.act(fight, target)
    damage = _parts(casting, at, clauses, is_attack=swing is not None)
    if not swing and not any(part.amount.most > 0 for part in damage):
        return
    act.types = tuple(kind for part in damage for kind in part.types)
    at = at.but(act=act, target=target)
    if retyped := tuple(kind for kind in DAMAGE_TYPES if kind in ruled(at, user, "deals")):
        damage, act.types = [Part(part.amount, retyped) for part in damage], retyped
    blow = Blow(target, cause, act, swing=swing, since=casting.since)
    blow.dice = " + ".join(str(part.amount) for part in damage)
    blow.softeners = list(swing.softeners) if swing else []
    blow.knock_out = casting.wishes.knock_out
    blow.irreducible = all(clause.irreducible for clause in clauses)
    if falls_to_any_hit(fight, target):
        at.play = None  # no answer would matter
    extras = _claim_extras(play, at, swing) if swing and cause == "hit" else []
    critical = outcome == "critical"
    terms = (
        bonuses.modifier_terms(at, user, "damage") if swing and _is_a_roll(casting, damage) else []
    )

    told = _amended(play, blow)
    if told is None and swing:
        told = _told(play, casting, target, damage, extras, bonuses.total(terms), critical=critical)
    if swing and cause == "hit" and ruled(at, user, "maximum damage"):
        damage, told = (
            [Part(DiceSum(bonus=one.amount.most), one.types) for one in damage],
            _amended(play, blow),
        )
    if told is not None:
        _share_out(play, casting, blow, told, [*damage, *(one for _, one in extras)], critical)
    else:
        twice = bool(swing and ruled(at, user, "rolls damage twice"))
        _roll(play, casting, blow, damage, extras, critical=critical, twice=twice)
        for term in terms:
            blow.add(term.amount, (), term.why)
    if cause == "hit":
        _add_afterthoughts(play, blow)
    if halved:
        blow.halvings.append("half")
    if swing and "weakened" in fight.conditions(user):
        blow.halvings.append("weakened")
    casting.dealt = harm.deal(play, blow)
    if casting.dealt:
        keywords.rattle(play, user, casting.power, target)


def _add_afterthoughts(play: Play, blow: Blow) -> None:
    """The table's "plus a d10" is part of the blow, and so is resisted with the rest of it."""
    for extra in (one for one in play.afterthoughts if one.do == "extra"):
        is_theirs = (extra.by or extra.actor) == blow.act.doer
        if is_theirs and blow.target in (extra.targets or [blow.target]):
            play.afterthoughts = tuple(one for one in play.afterthoughts if one is not extra)
            dice = read_dice(extra.dice or "") or DiceSum(bonus=extra.amount)
            why = f"extra {dice}" if dice.dice else "extra"
            blow.add(play.roll_sum(dice, "extra"), extra.types, why)


def _parts(
    casting: Casting, at: Situation, clauses: Sequence[Damage], *, is_attack: bool
) -> list[Part]:
    first, *rest = (Part(amount(at, clause.amount), clause.types) for clause in clauses)
    if is_attack and any(part.amount.dice for part in (first, *rest)):
        extra = damage_extra(
            at.fight.sheets[casting.user], casting.power, casting.card, casting.hand
        )
        first = Part(added((first.amount, DiceSum(bonus=extra))), first.types)
    return [first, *rest]


def _is_a_roll(casting: Casting, parts: Sequence[Part]) -> bool:
    """A formula with no dice takes no bonuses. A minion's fixed damage stands for a roll."""
    line = casting.card.attack
    return line is None or line.ability is None or any(part.amount.dice for part in parts)


def _roll(
    play: Play,
    casting: Casting,
    blow: Blow,
    damage: Sequence[Part],
    extras: Extras,
    *,
    critical: bool,
    twice: bool,
) -> None:
    def roll(dice: DiceSum, *, is_weapon: bool = False) -> int:
        brutal = casting.power.brutal * is_weapon
        rolls = range(1 + (twice and is_weapon))
        return max(play.roll_sum(dice, "damage", casting.user, brutal=brutal) for _ in rolls)

    for part in damage:
        is_weapon = blow.swing is not None and part is damage[0]
        if critical:
            blow.add(part.amount.most, part.types)
        elif casting.card.is_area:
            if part.amount not in casting.rolled:
                casting.rolled[part.amount] = roll(part.amount, is_weapon=is_weapon)
            blow.add(casting.rolled[part.amount], part.types)
        else:
            blow.add(roll(part.amount, is_weapon=is_weapon), part.types)
    for label, extra in extras:
        blow.add(extra.amount.most if critical else roll(extra.amount), extra.types, label)
    for label, dice in _critical_dice(play.fight, casting).items() if critical else ():
        blow.add(roll(dice, is_weapon=label == "high crit"), (), label)


def _critical_dice(fight: Fight, casting: Casting) -> dict[str, DiceSum]:
    """What a critical hit rolls, on top of its maximum. High crit is 1[W] for each tier."""
    extra = casting.card.crit_dice
    found = {"critical": amount(casting.situation(fight, None), extra)} if extra else {}
    sheet, power = fight.sheets[casting.user], casting.power
    if facts.is_through(power, weapon_of(sheet, power), "empowered crit"):
        found["empowered crit"] = DiceSum(dice=((by_level.tier(sheet.level), 10),))
    if weapon := read_dice(casting.power.high_crit or ""):
        tier = by_level.tier(fight.sheets[casting.user].level)
        found["high crit"] = DiceSum(dice=tuple((n * tier, sides) for n, sides in weapon.dice))
    return found


def _share_out(
    play: Play,
    casting: Casting,
    blow: Blow,
    total: int,
    parts: Sequence[Part],
    critical: bool,
) -> None:
    """Split a reported total among its damage types. A share is asked for only if it matters."""
    main = parts[0].types
    others = [one for one in parts[1:] if one.types not in (main, ())]
    all_types = tuple(kind for one in parts for kind in one.types)
    matters = bool(others) and harm.minds_type(play.fight, blow.target, all_types)
    blow.add(0, main)
    for part in others:
        least, most = part.amount.least, part.amount.most
        share = most if critical else casting.rolled.get(part.amount, (least + most) // 2)
        if matters and least < most and not critical and part.amount not in casting.rolled:
            request = RollRequest(
                key="roll_share", actor=casting.user, power=" and ".join(part.types), number=total,
                word=str(part.amount), amounts=1,
            )  # fmt: skip
            cup = Cup.holding(play.request(request, of_anyone=True))
            cup.drop_d20s()
            cup.waived = not cup.amounts
            told = cup.amount(play, request, least, most)
            share = play.roll_sum(part.amount, "damage", casting.user) if told is None else told
            if casting.card.is_area:
                casting.rolled[part.amount] = share
        blow.add(min(share, total - blow.rolled), part.types)
    blow.add(total - blow.rolled, main)


def _claim_extras(play: Play, at: Situation, swing: Swing) -> Extras:
    """A striker's extra dice go on the first hit that can take them."""
    extras, user = [(label, Part(dice, types)) for label, dice, types in swing.boosts], at.user
    for one in list(borne(at, user, ExtraDamage)):
        rider, key = one.rider, f"{one.at.label} damage"
        if economy.was_used(at.fight, user, key, rider.once_per) or not meets(
            one.at, rider.only_if
        ):
            continue
        if (dice := amount(one.at, rider.amount)).most > 0:
            extras.append((one.at.label, Part(_enlarged(at, one.at.label, dice), rider.types)))
        if rider.once_per:
            economy.mark_used(play, user, key)
        lasting.use_up(play, [one])
    return extras


def _enlarged(at: Situation, label: str, dice: DiceSum) -> DiceSum:
    """It changes nothing where a character builder has already put in the larger dice."""
    rules = (one.rider for one in rules_on(at, at.user, "larger dice"))
    least = max((one.squares for one in rules if label.casefold().startswith(one.words)), default=0)
    return dice.but(dice=tuple((count, max(sides, least)) for count, sides in dice.dice))


def _told(
    play: Play,
    casting: Casting,
    target: str,
    damage: Sequence[Part],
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
    needs_no_roll = critical or not any(one.dice for one in dice)
    if needs_no_roll and (is_area or len(cup.amounts) <= casting.hits_to_come):
        return None
    victims = casting.targets if is_area else (target,)
    is_moot = all(falls_to_any_hit(play.fight, name) for name in victims)
    if is_moot and len(cup.amounts) <= casting.hits_to_come:
        return None
    if critical:
        dice += _critical_dice(play.fight, casting).values()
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
    most = sum(one.most for one in dice) + max(slack, 0)
    hits = 1 + casting.hits_to_come if len(casting.targets) == 1 else 1
    casting.told_damage = cup.amount(play, request, least, most, hits)
    return casting.told_damage


def falls_to_any_hit(fight: Fight, name: str) -> bool:
    """Nobody is asked to roll damage against a plain minion."""
    sheet = fight.sheets[name]
    is_shielded = sheet.resist or fight.statuses[name].temp_hp
    return sheet.rank == "minion" and sheet.max_hp == 1 and not is_shielded


def _amended(play: Play, blow: Blow) -> int | None:
    for amendment in play.amendments:
        fits = amendment.attacker in (None, blow.act.doer) and blow.swing is not None
        if (
            amendment.amount is not None
            and fits
            and blow.target in (amendment.targets or [blow.target])
        ):
            return amendment.amount
    return None
