"""Charging (C10)."""

from rules.battlefield import Stride
from rules.capacity import can_act
from rules.combat import bonuses, economy, movement
from rules.combat.cards import aiming, clauses, powers
from rules.combat.cards.casting import Casting, Labelled
from rules.combat.evaluation import meets, number, ruled
from rules.combat.situation import Situation
from rules.house_rules import battlefield
from rules.kit import card_of, kit_of
from rules.model.actions import Charge, Use
from rules.model.base import Names
from rules.model.effects import Modifier
from rules.model.expressions import TARGET, USER, Who
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.sheet import Power
from rules.model.trees import nodes
from rules.play import Play, RefusedError


def charge(play: Play, name: str, action: Charge, riders: Labelled = ()) -> Casting:
    fight, wanted = play.fight, action.power
    play.forbid(economy.cannot_act(fight, name))
    power = powers.find_power(fight, name, wanted) if wanted else melee_basic(fight, name)
    card = card_of(fight, power)
    if card.reach.shape != "melee" or not (
        power.basic or card.basic or card.on_charge or card.charges
    ):
        play.forbid(Refusal(key="not_on_a_charge", rule="C10", actor=name, power=power.name))
    play.forbid(economy.cannot_use(fight, name, power))
    casting = powers.casting_of(fight, name, power, Use(told=action.told), "charge")
    casting.riders = riders
    charge_with(play, casting, action)
    return casting


def charge_with(play: Play, casting: Casting, action: Charge) -> None:
    fight, name = play.fight, casting.user
    play.forbid(movement.cannot_move(fight, name, "walk"))
    if "charge" in ruled(Situation(fight, name), name, "no action"):
        play.forbid(Refusal(key="cannot", rule="C9", actor=name, word="unable to charge"))
    economy.spend(play, name, "standard")
    reach = aiming.with_reach(fight, name, casting.card, casting.card.reach).squares
    speed = (bonuses.speed(fight, name, "charge") or 1) + movement.RUNNING_BONUS * action.running
    speed += _further(fight, casting)
    target = _target(play, name, action.targets, speed, reach)
    play.forbid(battlefield(fight).cannot_charge(fight, name, target, speed, reach))
    if action.running:
        movement.start_running(play, name)
    walker = movement.Walker(play, name, "walk", is_move_action=False, occasion="charge")
    walker.riders = casting.riders
    stride = Stride(
        name, "run" if action.running else "walk", speed, walker, (target,), reach=reach
    )
    if fight.actor == name:
        play.update_turn(actions=(), charged=True)
    _set_off(play, casting)
    with movement.moving(play, stride):
        arrived = battlefield(fight).charge(play, stride)
    casting.targets = (target,)
    if (
        arrived
        and can_act(fight, name)
        and not aiming.out_of_reach(fight, name, casting.card, target)
    ):
        powers.unleash(play, casting)


def _further(fight: Fight, casting: Casting) -> int:
    """The squares that the power itself adds to the charge."""
    at, attack = casting.situation(fight, None), casting.card.attack
    return sum(
        number(at, one.amount)
        for one in (attack.riders if attack else ())
        if isinstance(one, Modifier) and one.to == ("speed",) and meets(at, one.only_if)
    )


def _set_off(play: Play, casting: Casting) -> None:
    """What a power that is a charge first gives its user is there for the move."""
    card = casting.card
    own = tuple(one for one in card.before if one.effect == "impose" and one.who == USER)
    if card.charges and TARGET not in nodes(own, Who):
        casting.card = card.but(before=tuple(one for one in card.before if one not in own))
        clauses.run(play, casting, own, None)


def melee_basic(fight: Fight, name: str) -> Power:
    basics = kit_of(fight, name).basic_attacks("melee")
    if not basics:
        refusal = Refusal(key="no_such_power", actor=name, power="melee basic attack", final=True)
        raise RefusedError(refusal)
    return basics[0][0]


def _target(play: Play, name: str, named: Names, speed: int, reach: int) -> str:
    fight = play.fight
    field = battlefield(fight)
    foes = [] if named else [one for one in fight.enemies(name) if not fight.statuses[one].secret]
    options = [one for one in foes if not field.cannot_charge(fight, name, one, speed, reach)]
    return aiming.one_of(play, name, "a charge", named, options)
