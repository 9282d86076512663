"""What each kind of clause does to the creature that it falls on."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rules.battlefield import Area, Shoving
from rules.capacity import speed_of
from rules.combat import economy, lasting
from rules.combat.cards import afflictions, aiming, clauses, further_attacks, granted_moves, regions
from rules.combat.cards.casting import Casting
from rules.combat.rounds import saves
from rules.combat.strikes import attacks, blows, harm, healing
from rules.combat.verbs import footwork, movement
from rules.house_rules import battlefield
from rules.model import effects
from rules.model.actions import Use
from rules.model.events import Noted, Term
from rules.model.questions import Choice, RollRequest
from rules.model.status import Lasting
from rules.play import Play

if TYPE_CHECKING:
    from rules.combat.cards.clauses import ClauseRunner, Moment


def _damage(now: Moment, clause: effects.Damage) -> None:
    blows.strike(now.play, now.casting, now.recipient, [clause])


def _force(now: Moment, clause: effects.Force) -> None:
    casting, wishes = now.casting, now.casting.wishes
    if wishes.shove == "none" or now.recipient == casting.user:
        return
    beside = next((name for name in wishes.others if name != now.recipient), None)
    shoving = Shoving(
        by=casting.user,
        victim=now.recipient,
        how=clause.how,
        squares=clause.squares,
        wish=wishes.shove,
        band=wishes.shove_band,
        next_to=casting.user if clause.to_adjacent else beside if clause.how != "push" else None,
        zone=regions.zone_named(now.play.fight, wishes.shove_zone),
        shape=casting.card.reach.shape,
    )
    if not clause.teleports:
        movement.force(now.play, shoving)
    elif now.play.fight.is_present(casting.user):
        with regions.crossing(now.play):
            battlefield(now.play.fight).force(now.play, shoving)
        lasting.let_go(now.play)


def _movement(now: Moment, clause: effects.Movement) -> None:
    speed = speed_of(now.play.fight, now.recipient, flying=clause.how == "fly")
    squares = clause.squares
    if not isinstance(squares, int):
        squares = speed if squares == "speed" else speed // 2
    play, casting, name = now.play, now.casting, now.recipient
    if clause.heading == "from user":
        granted_moves.flee(play, casting, name, clause, squares)
    elif clause.heading == "to target":
        target = now.target or next(iter(casting.targets), name)
        granted_moves.follow(play, casting, target, clause, squares)
    else:
        granted_moves.move(play, casting, name, clause, squares)


def _heal(now: Moment, clause: effects.Heal) -> None:
    play, casting, name = now.play, now.casting, now.recipient
    user, power = casting.user, casting.power.name
    if clause.second_wind:
        footwork.catch_breath(play, name, "none")
        return
    payer = {"recipient": name, "user": user, None: None}[clause.surge_from]
    unhurt = play.fight.statuses[name].hp >= play.fight.sheets[name].max_hp
    if payer and unhurt:
        play.record(Noted(key="unhurt", actor=name))
        return
    if payer and not healing.pay_surge(play, payer):
        healing.heal_without_surge(play, payer, user, power)
        return
    terms = [healing.surge_term(play, name)] if clause.surge_value else []
    amount = clause.amount
    if amount.dice or amount.bonus:
        told = None
        if amount.dice:
            request = RollRequest(
                key="roll_healing", actor=user, power=power, word=str(amount), amounts=1
            )
            if not casting.card.attack:
                casting.cup.drop_d20s()
            told = casting.cup.amount(play, request, amount.least, amount.most)
        rolled = play.roll_sum(amount, "healing", user) if told is None else told
        terms.append(Term(why=str(amount) if amount.dice else power, amount=rolled))
    healing.heal(play, name, terms, user, power)


def _drain_surge(now: Moment, clause: effects.DrainSurge) -> None:
    surges = now.play.fight.statuses[now.recipient].surges
    if lost := min(surges, clause.count):
        now.play.update(now.recipient, surges=surges - lost)
        now.play.record(Noted(key="surges_lost", actor=now.recipient, number=lost))


def _fell(now: Moment, clause: effects.Fell) -> None:
    harm.fell(now.play, now.recipient, dies=clause.dies)


def _temp_hp(now: Moment, clause: effects.TempHp) -> None:
    user = now.casting.user
    amount = now.play.roll_sum(clause.amount, "healing", user)
    healing.grant_temp_hp(now.play, now.recipient, amount, user, now.casting.power.name)


def _saving_throw(now: Moment, clause: effects.SavingThrow) -> None:
    casting = now.casting
    effect = casting.happening.effect if casting.happening else None
    if effect and effect.target == now.recipient:
        afflictions.save_against(now.play, effect, casting.cup, clause.bonus)
    else:
        told = casting.wishes.told if not casting.card.attack else None
        saves.extra_save(now.play, now.recipient, clause.bonus, told)


def _impose(now: Moment, clause: effects.Impose) -> None:
    casting, duration = now.casting, clause.duration
    about_target = any(getattr(rider, "against_target", False) for rider in clause.riders)
    against = now.target
    if casting.happening and against in (None, casting.user):
        against = casting.happening.triggering(now.play.fight, casting.user, "enemy")
    if any(getattr(rider, "against_user", False) for rider in clause.riders):
        against = casting.user
    if clause.sole:
        _end_earlier_use(now)
    whose = casting.user if duration and duration.whose == "user" else now.recipient
    effect = Lasting(
        id=0,
        target=now.recipient,
        riders=clause.riders,
        source=casting.user,
        power=casting.power.name,
        until=duration.until if duration else None,
        whose=whose if duration and "next turn" in duration.until else None,
        against=against if about_target else None,
        aftereffect=clause.aftereffect,
        failed_saves=clause.failed_saves,
        each_failed_save=clause.each_failed_save,
    )
    with afflictions.answered(now.play):
        lasting.impose(now.play, effect)


def _end_earlier_use(now: Moment) -> None:
    casting = now.casting
    for effect in now.play.fight.all_lastings():
        is_same_power = (effect.source, effect.power) == (casting.user, casting.power.name)
        is_this_use = effect.target in (now.recipient, casting.user, *casting.hits)
        if is_same_power and effect.until and not is_this_use:
            lasting.end(now.play, effect)


def _shrug(now: Moment, clause: effects.Shrug) -> None:
    for condition in clause.conditions:
        for effect in now.play.fight.imposing(now.recipient, condition):
            lasting.end(now.play, effect)


def _secondary_attack(now: Moment, clause: effects.SecondaryAttack) -> None:
    follow_up = replace(now.casting, hits=[], misses=[], rolled={}, told_damage=None)
    attacks.attack_all(
        now.play, follow_up, clause.attack, (now.recipient,), clause.hit, clause.miss
    )


def _recharge(now: Moment, clause: effects.Recharge) -> None:
    user = now.casting.user
    power = now.play.fight.sheets[user].power(clause.power or now.casting.power.name)
    if clause.unless_hit and now.casting.hits:
        return
    if power and power.name in now.play.fight.statuses[user].spent:
        economy.tally(now.play, user, power.name, -1)
        now.play.record(Noted(key="regained", actor=user, power=power.name))


def _sway(now: Moment, clause: effects.Sway) -> None:
    happening, power = now.casting.happening, now.casting.power.name
    swing = happening.swing if happening else None
    if swing is None:
        now.play.record(Noted(key="nothing_to_change", actor=now.casting.user, power=power))
        return
    if clause.amount:
        swing.terms.append(Term(why=power, amount=clause.amount))
    if clause.reroll:
        attacks.reroll(now.play, swing, now.casting.cup, power)


def _soften(now: Moment, clause: effects.Soften) -> None:
    happening, power = now.casting.happening, now.casting.power.name
    if happening is None:
        now.play.record(Noted(key="nothing_to_change", actor=now.casting.user, power=power))
    elif happening.blow:
        happening.blow.softeners.append((power, clause.amount))
    elif happening.swing:
        happening.swing.softeners.append((power, clause.amount))


def _either(now: Moment, clause: effects.Either) -> None:
    play, name = now.play, now.recipient
    options = {_label(option): option for option in clause.options}
    save = options.get("saving_throw")
    if save and save.who.role == "target" and not saves.save_ends(play.fight, name):
        del options["saving_throw"]
    choice = Choice(
        key="which_harm" if play.fight.are_enemies(now.casting.user, name) else "which_benefit",
        actor=now.casting.user,
        targets=(name,),
        power=now.casting.power.name,
        options=tuple(options),
    )
    for picked in play.ask(choice):
        option = options[picked]
        if isinstance(option, effects.FurtherAttack):  # it keeps the line's own target
            further_attacks.make(now, option)
        else:
            clauses.run(play, now.casting, (option,), name)


def _label(option: effects.Clause) -> str:
    match option:
        case effects.FurtherAttack():
            return " and ".join(option.powers)
        case effects.Force() | effects.Movement():
            return option.how
        case effects.Impose() if conditions := lasting.conditions_in(option.riders):
            return " and ".join(sorted(conditions))
    return option.effect


def make_zone(play: Play, casting: Casting, clause: effects.MakeZone, area: Area | None) -> None:
    if area is None:
        area = aiming.area_of(
            replace(casting, wishes=Use(band=casting.wishes.band)), casting.targets
        )
    for zone in list(play.fight.zones.values()) if clause.sole else ():
        if (zone.owner, zone.power) == (casting.user, casting.power.name):
            regions.dispel(play, zone)
    regions.lay(play, casting, clause, area)


RUNNERS: dict[str, ClauseRunner] = {
    "damage": _damage,
    "force": _force,
    "movement": _movement,
    "heal": _heal,
    "drain_surge": _drain_surge,
    "fell": _fell,
    "temp_hp": _temp_hp,
    "saving_throw": _saving_throw,
    "impose": _impose,
    "shrug": _shrug,
    "further_attack": lambda now, clause: further_attacks.make(now, clause),
    "secondary_attack": _secondary_attack,
    "recharge": _recharge,
    "sway": _sway,
    "soften": _soften,
    "either": _either,
}
