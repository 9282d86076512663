"""Using a power, from paying for it to its effect line (C11)."""

from rules.capacity import ROOTED, can_act, first_of
from rules.combat import economy, facts, hands, happenings, immunity, movement, regions
from rules.combat.cards import aiming, attacks, clauses
from rules.combat.cards.casting import Casting, Occasion
from rules.combat.evaluation import verdict
from rules.combat.happenings import Happening
from rules.combat.strikes.real_dice import Cup
from rules.house_rules import battlefield
from rules.kit import card_of, kit_of
from rules.model.actions import Relate, Use
from rules.model.base import Names
from rules.model.card import Card
from rules.model.effects import Clause, Damage, Movement
from rules.model.events import LeftToDm, Noted, Used
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.sheet import Power
from rules.play import Play, RefusedError
from rules.purposes import clauses_of, is_hostile, only_bends_an_attack, provokes


def casting_of(
    fight: Fight, name: str, power: Power, wishes: Use, occasion: Occasion = "turn"
) -> Casting:
    return Casting(
        name, power, card_of(fight, power), wishes, occasion, cup=Cup.holding(wishes.told)
    )


def augment(play: Play, casting: Casting) -> None:
    """Read the card as it is for the power points that the player named."""
    fight, user, points = play.fight, casting.user, casting.wishes.augment
    if not points:
        return
    variant = next((one for one in casting.card.variants if one.points == points), None)
    if variant is None:
        refusal = Refusal(
            key="no_such_augment", rule="C12", power=casting.power.name, number=points
        )
        offered = " or ".join(str(one.points) for one in casting.card.variants)
        raise RefusedError(refusal.but(word=offered or None, final=True))
    left = fight.sheets[user].power_points - fight.statuses[user].spent.get(facts.POWER_POINTS, 0)
    if left < points:
        play.forbid(Refusal(key="no_power_points", rule="C12", actor=user, number=left))
    casting.card, casting.augment = variant.card, points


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
        play.forbid(economy.cannot_spend(fight, economy.payer_of(fight, user), power.action))
    play.forbid(_is_a_slip(fight, casting))
    early = _early_moves(fight, casting)
    may_move = casting.occasion == "turn" and movement.can_move_first(
        play, aiming.origin_of(fight, user, casting.card), power.action
    )
    if casting.card.is_area:
        casting.targets = aiming.pick_centre(play, casting)
    else:
        casting.targets = aiming.pick_targets(play, casting, may_move=may_move or bool(early))
    if may_move and not early and not _approach(play, casting):
        return
    if play.overruled and not early and casting.targets:
        _put_in_reach(play, casting, casting.targets[0])
    economy.spend(play, economy.payer_of(fight, user), power.action)
    unleash(play, casting, early)


def unleash(play: Play, casting: Casting, early: tuple[Clause, ...] = ()) -> None:
    """Everything after the action is paid for. `casting.targets` is whom it is aimed at."""
    fight, user, power = play.fight, casting.user, casting.power
    was_able, casting.since = can_act(fight, user), fight.last_id
    if casting.card.from_companion:
        casting.origin = facts.companion_of(fight, user)
    _check_requirements(play, casting)
    clauses.run(play, casting, early, next(iter(casting.targets), None))
    if casting.occasion != "opportunity":  # the battlefield has judged that reach
        _check_aim(play, casting)
    casting.card = card = _as_aimed(fight, casting)
    economy.expend(play, user, power)
    if casting.augment:
        economy.tally(play, user, facts.POWER_POINTS, casting.augment)
    if casting.occasion != "opportunity" and provokes(card) and card.provokes:
        riders = ((power.name, one) for one in (card.attack.riders if card.attack else ()))
        act = casting.act(fight, None).but(riders=(*casting.riders, *riders))
        play.listener.provoke(play, user, fight.adjacent_enemies(user), act)
    if was_able and not can_act(fight, user):
        return
    if card.is_area:
        casting.area = aiming.area_of(casting, casting.targets)
        aiming.catch(play, casting, casting.area)
    openers = tuple(clause for clause in card.effect if _moves_an_ally_first(clause))
    clauses.run(play, casting, openers, next(iter(casting.targets), None))
    land(play, casting, done=early + openers)


def land(play: Play, casting: Casting, done: tuple[Clause, ...] = ()) -> None:
    """The power takes effect on `casting.targets`, wherever they are."""
    user, power, card = casting.user, casting.power, casting.card
    _announce(play, casting)
    hands.discharge(play, user, power)
    casting.targets = immunity.without_the_unaffected(play, casting.targets, user, power.name)
    clauses.run_effect(play, casting, tuple(one for one in card.before if one not in done))
    if card.attack:
        attacks.attack_all(play, casting, card.attack, casting.targets, card.hit, card.miss)
    else:
        clauses.run_effect(play, casting, card.hit)
    clauses.run_effect(play, casting, tuple(one for one in card.effect if one not in done))
    if "reliable" in power.keywords and casting.misses and not casting.hits:
        economy.tally(play, user, power.name, -1)
        play.record(Noted(key="reliable", actor=user, power=power.name))
    outcome = ("hit" if casting.hits else "miss") if casting.hits or casting.misses else None
    for target in _used_on(play.fight, casting):
        act = casting.act(play.fight, target).but(outcome=outcome)
        happenings.after(play, Happening("uses", act, heard=casting.heard, since=casting.since))


def _check_requirements(play: Play, casting: Casting) -> None:
    """One that was not read is put to the DM, so a rehearsal of someone's line hopes for a yes."""
    fight, user = play.fight, casting.user
    own = [test for test in casting.card.requires if not facts.is_about_target(test)]
    is_hopeful = play.rehearsing and not fight.statuses[user].automatic
    if own and verdict(casting.situation(fight, None, None if is_hopeful else play), own) is False:
        play.forbid(Refusal(key="requirement", rule="C11", actor=user, power=casting.power.name))


def _used_on(fight: Fight, casting: Casting) -> tuple[str | None, ...]:
    """A personal power that answers something is used on the enemy in that."""
    cause = casting.happening.act if casting.happening else None
    if cause and casting.card.reach.shape == "personal":
        return (facts.triggering(fight, cause, casting.user, "enemy") or casting.user,)
    return casting.targets or (None,)


def _is_a_slip(fight: Fight, casting: Casting) -> Refusal | None:
    """A use that the card allows, but that nobody means."""
    user, card = casting.user, casting.card
    is_own_target = user in casting.wishes.targets and not card.is_area
    if card.attack and is_own_target and "dominated" not in fight.conditions(user):
        return Refusal(key="attacks_itself", actor=user)
    if not casting.happening and only_bends_an_attack(card):
        return Refusal(key="no_attack_under_way", rule="C11", power=casting.power.name)
    return None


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
    reach = aiming.with_reach(fight, user, casting.card, casting.card.reach).squares
    movement.close_in(
        play, aiming.origin_of(fight, user, casting.card), target, reach, then=casting.power.action
    )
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
    if (
        not gap
        or gap.final
        or card.reach.shape != "melee"
        or card.other_reach
        or card.from_companion
    ):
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
    if not (condition and gap) or gap.final or card.reach.shape != "melee" or card.from_companion:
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
        for clause in (*card.before, *card.effect)
        if isinstance(clause, Movement)
        and clause.who.role in ("user", "companion")
        and (
            clause.when == "before" or clause in card.before or (clause.when == "either" and helps)
        )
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
            play.forbid(aiming.is_unfit(fight, casting, target, play))


def _as_aimed(fight: Fight, casting: Casting) -> Card:
    """A power that is "melee or ranged" is thrown only when it has to be."""
    card = casting.card
    if card.other_reach is None or not casting.targets:
        return card
    too_far = battlefield(fight).out_of_reach(
        fight, casting.origin or casting.user, casting.targets[0], card.reach
    )
    return card.but(reach=card.other_reach) if too_far else card


def _stops_a_mover(casting: Casting) -> bool:
    cause = casting.happening
    is_early = casting.power.action in ("opportunity", "immediate interrupt")
    is_a_move = cause and cause.event in ("moves", "shifts", "leaves")
    return bool(cause and is_early and is_a_move and casting.targets == (cause.act.doer,))


def _announce(play: Play, casting: Casting) -> None:
    user, power, card = casting.user, casting.power, casting.card
    types = (kind for one in clauses_of(card) if isinstance(one, Damage) for kind in one.types)
    shape = card.reach.shape
    picks_in_burst = shape not in ("melee", "personal") and not card.is_area
    play.record(
        Used(
            actor=user,
            power=power.name,
            targets=()
            if any(one.effect == "summon" for one in card.effect) and not card.attack
            else casting.targets,
            shape="ranged" if picks_in_burst else shape,
            weapon=power.weapon,
            types=tuple(dict.fromkeys(types)),
            band=casting.wishes.band,
            occasion=casting.occasion,
            interrupts="move" if _stops_a_mover(casting) else casting.interrupts,
        )
    )
    if casting.occasion in ("turn", "charge") and (card.attack or is_hostile(card)):
        aimed = casting.wishes.targets if card.is_area else casting.targets
        play.update(user, last_power=power.name, last_targets=aimed)
    if text := " ".join(one for one in card.cautions if _is_news(play, user, one)):
        play.record(LeftToDm(actor=user, power=power.name, text=text, targets=casting.targets))
    if not (clauses_of(card) or card.cautions):
        play.record(Noted(key="blank_card", actor=user, power=power.name))


def _is_news(play: Play, user: str, caution: str) -> bool:
    """An unread rule about a whole power is shown once a fight, for all of one kind."""
    if not caution.startswith("Special: ") or "recharge" in caution:
        return True
    sheets, key = play.fight.sheets, f"shown {caution}"
    first = next(one.name for one in sheets.values() if one.kind == sheets[user].kind)
    is_new = not economy.was_used(play.fight, first, key, "encounter")
    economy.mark_used(play, first, key)
    return is_new
