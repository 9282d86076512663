"""What anyone can try: charge, grab, bull rush, coup de grace, aid and mark (C10)."""

from dataclasses import replace

from rules.capacity import AID
from rules.combat import bonuses, economy, facts, lasting, movement
from rules.combat.cards import aiming, charging, powers, using
from rules.combat.cards.casting import Casting
from rules.combat.facts import grabbed_by
from rules.combat.strikes.real_dice import Cup
from rules.combat.verbs.checks import MOST_AIDERS
from rules.house_rules import battlefield
from rules.kit import card_of, kit_of
from rules.model.actions import Charge, Maneuver, Use
from rules.model.base import Names
from rules.model.card import Card
from rules.model.effects import Afflicted, AttackLine, Clause, Duration, Force, Impose, Modifier
from rules.model.events import Noted
from rules.model.expressions import MELEE_1, OPPONENT, TARGET, Related
from rules.model.questions import Refusal
from rules.model.sheet import Power
from rules.model.status import Lasting
from rules.model.terms import SIZES, Defense, Stat
from rules.play import Play, RefusedError
from rules.purposes import clauses_of

AID_BONUS = 2
NEXT_TURN = Duration(until="end of next turn")
AGAINST_IT = Related(who=OPPONENT, how="same", other=TARGET)
BULL_RUSH = "Bull Rush"
WRESTLING: dict[str, tuple[Defense, Clause]] = {
    "Grab": ("reflex", Impose(riders=(Afflicted(condition="grabbed"),), duration=NEXT_TURN)),
    BULL_RUSH: ("fortitude", Force(how="push", squares=1)),
}


def charge(play: Play, name: str, action: Charge) -> None:
    if (action.power or "").title() == BULL_RUSH and not play.fight.sheets[name].power(BULL_RUSH):
        play.forbid(economy.cannot_act(play.fight, name))
        rush = replace(_wrestling(play, name, action, BULL_RUSH), occasion="charge")
        charging.charge_with(play, rush, action)
    else:
        charging.charge(play, name, action)


def grab(play: Play, name: str, action: Maneuver) -> None:
    powers.use_as_action(play, _wrestling(play, name, action, "Grab"))


def bull_rush(play: Play, name: str, action: Maneuver) -> None:
    powers.use_as_action(play, _wrestling(play, name, action, BULL_RUSH))


def release(play: Play, name: str, action: Maneuver) -> None:
    held = grabbed_by(play.fight, name)
    if not held:
        raise RefusedError(Refusal(key="holding_nobody", actor=name, final=True))
    for target in action.targets or held:
        lasting.relieve(play, target, "grabbed", source=name)


def coup_de_grace(play: Play, name: str, action: Maneuver) -> None:
    fight = play.fight
    foes = [one for one in fight.present() if fight.are_enemies(name, one)]
    helpless = [one for one in foes if "helpless" in fight.conditions(one)]
    target = aiming.one_of(play, name, "Coup de Grace", action.targets, helpless)
    if "helpless" not in fight.conditions(target):
        play.forbid(Refusal(key="not_helpless", rule="C10", targets=(target,)))
    power = powers.find_power(fight, name, action.power or charging.melee_basic(fight, name).name)
    casting = powers.casting_of(fight, name, power, Use(targets=(target,), told=action.told))
    casting.coup_de_grace = True
    if movement.get_beside(play, name, target):
        powers.use_as_action(play, casting)


def aid(play: Play, name: str, action: Maneuver) -> None:
    """+2 to an ally's next attack on an adjacent enemy, or against that enemy's next attack."""
    fight = play.fight
    play.forbid(economy.cannot_act(fight, name))
    named = (*action.targets, *action.others)
    friends = tuple(one for one in named if one != name and not fight.are_enemies(name, one))
    ally = aiming.one_of(
        play, name, AID, friends, [n for n in fight.allies(name) if fight.is_up(n)]
    )
    enemy = _enemy_to_hinder(
        play, name, ally, tuple(n for n in named if fight.are_enemies(name, n))
    )
    stat: Stat = "attack" if action.do == "aid" else "defenses"
    bonus = Modifier(amount=AID_BONUS, to=(stat,), once=True, only_if=(AGAINST_IT,))
    effect = Lasting(id=0, target=ally, riders=(bonus,), source=name, power=AID, against=enemy)
    alike = [
        one for one in fight.lastings_on(ally) if (one.riders, one.against) == ((bonus,), enemy)
    ]
    if len(alike) >= MOST_AIDERS:
        play.forbid(Refusal(key="too_many_aiders", rule="C10", targets=(ally,), limit=MOST_AIDERS))
    if movement.get_beside(play, name, enemy):
        economy.spend(play, name, "standard")
        lasting.impose(play, effect.but(until="end of next turn", whose=name))


def _enemy_to_hinder(play: Play, name: str, ally: str, named: Names) -> str:
    """With none named, one that the ally is fighting is likelier than any other."""
    fight = play.fight
    near, theirs = fight.adjacent_enemies(name), fight.adjacent_enemies(ally)
    options = [one for one in near if one in theirs] or near or theirs
    if not (named or options):
        raise RefusedError(Refusal(key="aid_needs_an_enemy", rule="C10", actor=name, final=True))
    return aiming.one_of(play, name, AID, named, options)


def mark(play: Play, name: str, action: Maneuver) -> None:
    """With its marking power, if it has one. With nobody named, as many as it can reach."""
    fight, targets = play.fight, action.targets
    marking = next((power for power, card in kit_of(fight, name).cards if _only_marks(card)), None)
    if marking and (len(targets) == 1 or card_of(fight, marking).is_area):
        using.use(play, name, Use(power=marking.name, targets=targets))
        return
    play.forbid(economy.cannot_act(fight, name))
    if not targets:
        stride = movement.paid_stride(play, name, "walk")
        with movement.moving(play, stride):
            targets = battlefield(fight).close_on_cluster(play, stride)
    for target in targets if fight.is_up(name) else ():
        marked = Lasting(id=0, target=target, riders=(Afflicted(condition="marked"),), source=name)
        lasting.impose(play, marked.but(until="end of next turn", whose=name))
    play.engage(name, targets)
    if not targets:
        play.record(Noted(key="nobody_marked", actor=name))


def _only_marks(card: Card) -> bool:
    imposed = (one.riders for one in clauses_of(card) if isinstance(one, Impose))
    marks = any("marked" in facts.conditions_in(riders) for riders in imposed)
    return marks and not card.attack and not card.triggers


def _wrestling(play: Play, name: str, action: Maneuver | Charge, label: str) -> Casting:
    fight, (defense, hit) = play.fight, WRESTLING[label]
    attack = AttackLine(bonus=bonuses.strength_bonus(fight, name), defense=defense)
    card = Card(reach=MELEE_1, attack=attack, hit=(hit,))
    for target in action.targets:
        if SIZES.index(fight.sheets[target].size) > SIZES.index(fight.sheets[name].size) + 1:
            play.forbid(
                Refusal(key="too_big", rule="C10", actor=name, targets=(target,), power=label)
            )
    wishes, cup = Use(targets=action.targets), Cup.holding(action.told)
    return Casting(name, Power(name=label), card, wishes, cup=cup)
