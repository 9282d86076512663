"""Using a power, from paying for it to its effect line (C11)."""

from rules.capacity import ROOTED, can_act, first_of
from rules.combat import economy, immunity
from rules.combat.cards import aiming, clauses, regions
from rules.combat.cards.casting import Casting, Occasion
from rules.combat.kit import card_of, clauses_of, kit_of
from rules.combat.lasting import conditions_in
from rules.combat.strikes import attacks, opportunity
from rules.combat.strikes.real_dice import Cup
from rules.combat.verbs import maneuvers, movement
from rules.house_rules import battlefield
from rules.model.actions import Charge, Relate, Use
from rules.model.base import Names
from rules.model.card import Card
from rules.model.effects import USER, Clause, Damage, Impose, Movement, Recharge, Soften, Sway
from rules.model.events import LeftToDm, Noted, Used
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.sheet import Power
from rules.play import Play, RefusedError


def use(play: Play, name: str, action: Use) -> None:
    power = find_power(play.fight, name, action.power, action.targets)
    if card_of(play.fight, power).charges:
        charge = Charge(actor=name, power=power.name, targets=action.targets, told=action.told)
        maneuvers.charge(play, name, charge)
    else:
        use_as_action(play, casting_of(play.fight, name, power, action))


def casting_of(
    fight: Fight, name: str, power: Power, wishes: Use, occasion: Occasion = "turn"
) -> Casting:
    return Casting(
        name, power, card_of(fight, power), wishes, occasion, cup=Cup.holding(wishes.told)
    )


def find_power(fight: Fight, name: str, wanted: str | None, targets: Names = ()) -> Power:
    """By name; or with none, the basic attack that best reaches the target."""
    if wanted is not None:
        power = fight.sheets[name].power(wanted)
    else:
        order = ("now", "move", "no")
        aims = targets or fight.enemies(name)

        def effort(entry: tuple[Power, Card]) -> tuple[int, bool]:
            reach = (aiming.reachability(fight, name, entry[1], aim) for aim in aims)
            return min(map(order.index, reach), default=0), entry[1].reach.shape != "melee"

        basics = kit_of(fight, name).basic_attacks()
        power = min(basics, key=effort)[0] if basics else None
    if power is None:
        missing = wanted or "basic attack"
        raise RefusedError(Refusal(key="no_such_power", actor=name, power=missing, final=True))
    return power


def use_as_action(play: Play, casting: Casting) -> None:
    """Check it, pay for it, get into reach if one move will do, and use it."""
    fight, user, power = play.fight, casting.user, casting.power
    play.forbid(economy.cannot_act(fight, user) if power.action != "none" else None)
    play.forbid(economy.cannot_use(fight, user, power))
    if casting.card.attack and fight.clock.over:
        play.forbid(Refusal(key="fight_is_over"))
    if play.gratis != user:
        play.forbid(economy.cannot_spend(fight, user, power.action))
    play.forbid(_is_a_slip(fight, casting))
    early = _early_moves(fight, casting)
    may_move = casting.occasion == "turn" and economy.can_spare(play, user, "move", power.action)
    if casting.card.is_area:
        casting.targets = aiming.pick_centre(play, casting)
    else:
        casting.targets = aiming.pick_targets(play, casting, may_move=may_move or bool(early))
    if may_move and not early and not _approach(play, casting):
        return
    if play.overruled and not early and casting.targets:
        _put_in_reach(play, casting, casting.targets[0])
    economy.spend(play, user, power.action)
    unleash(play, casting, early)


def unleash(play: Play, casting: Casting, early: tuple[Clause, ...] = ()) -> None:
    """Everything after the action is paid for. `casting.targets` is whom it is aimed at."""
    fight, user, power = play.fight, casting.user, casting.power
    was_able = can_act(fight, user)
    clauses.run(play, casting, early, None)
    if casting.occasion != "opportunity":  # the battlefield has judged that reach
        _check_aim(play, casting)
    casting.card = card = _as_aimed(fight, casting)
    economy.expend(play, user, power)
    if casting.occasion != "opportunity" and provokes(card) and card.provokes:
        opportunity.provoke(play, user, opportunity.threats(fight, user))
    if was_able and not can_act(fight, user):
        return
    area = aiming.area_of(casting, casting.targets) if card.is_area else None
    if area:
        aiming.catch(play, casting, area)
    openers = tuple(clause for clause in card.effect if _moves_an_ally_first(clause))
    clauses.run(play, casting, openers, next(iter(casting.targets), None))
    early += openers
    _announce(play, casting)
    casting.targets = immunity.without_the_unaffected(play, casting.targets, user, power.name)
    if card.attack:
        attacks.attack_all(play, casting, card.attack, casting.targets, card.hit, card.miss)
    else:
        clauses.run_effect(play, casting, card.hit, area)
    clauses.run_effect(play, casting, tuple(c for c in card.effect if c not in early), area)
    if "reliable" in power.keywords and casting.misses and not casting.hits:
        economy.tally(play, user, power.name, -1)
        play.record(Noted(key="reliable", actor=user, power=power.name))
    for other, its_card in kit_of(fight, user).cards:
        if power.name in its_card.recharged_by_using:
            clauses.run(play, casting, (Recharge(who=USER, power=other.name),), None)


def provokes(card: Card) -> bool:
    """Ranged and area powers do, attacks or not (B7). Naming a quarry or a curse has no range."""
    riders = (rider for one in card.effect if isinstance(one, Impose) for rider in one.riders)
    if not card.attack and conditions_in(riders) & {"quarry", "cursed"}:
        return False
    return card.reach.shape in ("ranged", "area burst", "wall")


def _is_a_slip(fight: Fight, casting: Casting) -> Refusal | None:
    """A use that the card allows, but that nobody means."""
    user, card = casting.user, casting.card
    is_own_target = user in casting.wishes.targets and not card.is_area
    if card.attack and is_own_target and "dominated" not in fight.conditions(user):
        return Refusal(key="attacks_itself", actor=user)
    if not casting.happening and only_bends_an_attack(card):
        return Refusal(key="no_attack_under_way", rule="C11", power=casting.power.name)
    return None


def only_bends_an_attack(card: Card) -> bool:
    lines = list(clauses_of(card))
    return bool(lines) and all(isinstance(one, Sway | Soften) for one in lines)


def _approach(play: Play, casting: Casting) -> bool:
    """Melee on someone a move away spends that move. False: it went badly."""
    fight, user = play.fight, casting.user
    if casting.card.is_area or not casting.targets:
        return True
    target = casting.targets[0]
    if aiming.reachability(fight, user, casting.card, target) != "move":
        play.forbid(_is_held_back(fight, casting, target))
        return True
    play.forbid(aiming.is_unfit(fight, casting, target))
    movement.close_in(play, user, target, casting.card.reach.squares, then=casting.power.action)
    if not can_act(fight, user):
        return False
    if aiming.out_of_reach(fight, user, casting.card, target):
        play.record(
            Noted(key="fell_short", actor=user, targets=(target,), power=casting.power.name)
        )
        return False
    return True


def _put_in_reach(play: Play, casting: Casting, target: str) -> None:
    """A melee attack that the DM allows from afar still takes the attacker to its target."""
    fight, user, card = play.fight, casting.user, casting.card
    gap = aiming.out_of_reach(fight, user, card, target)
    if not gap or gap.final or card.reach.shape != "melee" or card.other_reach:
        return
    is_level = fight.footings[user].altitude == fight.footings[target].altitude
    if is_level and not first_of(fight, user, ROOTED):
        beside = Relate(do="adjacent", actor=user, targets=(user,), others=(target,))
        with regions.crossing(play):
            battlefield(fight).decree(play, beside)


def _is_held_back(fight: Fight, casting: Casting, target: str) -> Refusal | None:
    """The condition that is all that keeps a melee attacker from closing."""
    user, card = casting.user, casting.card
    condition = first_of(fight, user, (*ROOTED, "prone"))
    gap = aiming.out_of_reach(fight, user, card, target)
    if not (condition and gap) or gap.final or card.reach.shape != "melee":
        return None
    speed = fight.sheets[user].speed
    if not battlefield(fight).can_close(fight, user, target, speed, card.reach.squares):
        return None
    return Refusal(key="cannot_close", rule="C9", actor=user, targets=(target,), word=condition)


def _early_moves(fight: Fight, casting: Casting) -> tuple[Clause, ...]:
    """A move "before or after the attack" comes first if that helps."""
    card, user = casting.card, casting.user
    out_of_reach = any(aiming.out_of_reach(fight, user, card, n) for n in casting.wishes.targets)
    helps = out_of_reach or (provokes(card) and bool(fight.adjacent_enemies(user)))
    return tuple(
        clause
        for clause in card.effect
        if isinstance(clause, Movement)
        and clause.who.role == "user"
        and (clause.when == "before" or (clause.when == "either" and helps))
    )


def _moves_an_ally_first(clause: Clause) -> bool:
    is_an_allys = clause.who.role in ("one", "each")
    return isinstance(clause, Movement) and is_an_allys and clause.when == "before"


def _check_aim(play: Play, casting: Casting) -> None:
    fight, user, card = play.fight, casting.user, casting.card
    is_close_area = card.is_area and card.reach.shape.startswith("close")
    for target in casting.targets[:1] if card.is_area else casting.targets:
        refusal = aiming.out_of_reach(fight, user, card, target)
        if refusal and (refusal.final or not is_close_area):
            play.forbid(refusal.but(power=casting.power.name))
        if not card.is_area and card.reach.shape != "personal":
            play.forbid(aiming.is_unfit(fight, casting, target))


def _as_aimed(fight: Fight, casting: Casting) -> Card:
    """A power that is "melee or ranged" is thrown only when it has to be."""
    card = casting.card
    if card.other_reach is None or not casting.targets:
        return card
    too_far = battlefield(fight).out_of_reach(fight, casting.user, casting.targets[0], card.reach)
    return card.but(reach=card.other_reach) if too_far else card


def _announce(play: Play, casting: Casting) -> None:
    user, power, card = casting.user, casting.power, casting.card
    types = (kind for one in clauses_of(card) if isinstance(one, Damage) for kind in one.types)
    shape = card.reach.shape
    picks_in_burst = shape not in ("melee", "personal") and not card.is_area
    play.record(
        Used(
            actor=user,
            power=power.name,
            targets=casting.targets,
            shape="ranged" if picks_in_burst else shape,
            weapon=power.weapon,
            types=tuple(dict.fromkeys(types)),
            band=casting.wishes.band,
            occasion=casting.occasion,
        )
    )
    if casting.occasion in ("turn", "charge") and (card.attack or aiming.is_hostile(card)):
        aimed = casting.wishes.targets if card.is_area else casting.targets
        play.update(user, last_power=power.name, last_targets=aimed)
    for caution in card.cautions:
        play.record(LeftToDm(actor=user, power=power.name, text=caution, targets=casting.targets))
    if not (card.hit or card.miss or card.effect or card.cautions):
        play.record(Noted(key="blank_card", actor=user, power=power.name))
