"""Powers that use other powers: "uses claw twice", "an ally makes a basic attack" (C11)."""

from dataclasses import replace
from functools import partial

from rules.capacity import can_act
from rules.combat import economy, facts
from rules.combat.cards import aiming, charging, clauses, powers
from rules.combat.cards.casting import Casting
from rules.combat.cards.clauses import Now
from rules.combat.economy import FREE_ATTACK
from rules.combat.strikes.real_dice import Cup
from rules.kit import kit_of, powers_called
from rules.model.actions import Charge
from rules.model.base import Names
from rules.model.card import Card
from rules.model.effects import FurtherAttack
from rules.model.events import LeftToDm, Noted, Used
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.model.sheet import Power


def further_powers(fight: Fight, name: str, wanted: str) -> list[tuple[Power, Card]]:
    return powers_called(kit_of(fight, name).cards, wanted)


def could_attack(fight: Fight, name: str, clause: FurtherAttack, target: str | None) -> bool:
    """Whether a granted attack has anyone to land on."""
    aimed = (
        clause.against in ("target", "triggering") and target and fight.are_enemies(name, target)
    )
    victims = [target] if aimed and target else fight.enemies(name)
    if "charge" in clause.powers:
        return can_act(fight, name) and any(aiming.can_charge(fight, name, one) for one in victims)
    return can_act(fight, name) and any(
        not aiming.out_of_reach(fight, name, card, victim)
        for wanted in clause.powers
        for _, card in further_powers(fight, name, wanted)
        for victim in victims
    )


@clauses.apply.register
def _grant(clause: FurtherAttack, now: Now) -> None:
    """Only those who could make the attack are offered it."""
    fight = now.play.fight
    able = None
    if clause.who.role == "one":
        able = tuple(one for one in fight.present() if could_attack(fight, one, clause, now.target))
    clauses.to_each(clause, now, clauses.picks(now, clause.who, clause, able))


@clauses.befall.register
def make(clause: FurtherAttack, now: Now) -> None:
    """What an ally grants is a free action, and only one attack a turn can be (C2)."""
    play, giver, name = now.play, now.casting.user, now.recipient
    fight, start = play.fight, len(play.events)
    is_free = giver not in (name, economy.payer_of(fight, name))
    is_free = is_free and not fight.are_enemies(giver, name)
    if is_free and not play.overruled and economy.was_used(fight, name, FREE_ATTACK, "turn"):
        play.record(Noted(key="free_attack_made", actor=name))
        return
    _make(clause, now)
    if is_free and any(isinstance(one, Used) and one.actor == name for one in play.events[start:]):
        economy.mark_used(play, name, FREE_ATTACK)


def _make(clause: FurtherAttack, now: Now) -> None:
    play, casting, name = now.play, now.casting, now.recipient
    if play.is_too_deep:
        return
    if clause.against in ("each", "each adjacent"):
        _sweep(now, clause)
        return
    if clause.against == "each named":
        clause = clause.but(powers=clause.powers * len(casting.targets), against="different")
    casting.is_spread = clause.against == "different"
    struck: list[str] = []
    used_any = False
    for index, wanted in enumerate(clause.powers):
        if wanted == "charge":
            used_any |= _charge(now, clause)
            continue
        options = _in_the_order_wanted(now, wanted)
        if not options:
            play.record(LeftToDm(actor=name, power=casting.power.name, text=f"uses {wanted}"))
        for power, card in options:
            further = Casting(name, power, card, occasion="granted", cup=casting.cup)
            further.granted_by = casting.power.name
            further.riders = tuple((casting.power.name, rider) for rider in clause.riders)
            if name != casting.user:
                further.cup = Cup()
            else:
                further.wishes = casting.wishes.but(targets=(), told=None)
            if _aim_further(now, clause, further, struck, index):
                overruled = play.overruled and name == casting.user
                with play.nested(gratis=name):
                    play.overruled = overruled
                    if not play.attempt(partial(powers.unleash, play, further)):
                        struck += further.targets
                        used_any = True
                        if name == casting.user:
                            casting.hits += further.hits
                            casting.misses += further.misses
                        casting.dealt = further.dealt
                        for victim in further.hits:
                            clauses.run(play, casting, clause.on_hit, victim)
                        for victim in further.misses:
                            clauses.run(play, casting, clause.on_miss, victim)
                        break
    if not used_any and can_act(play.fight, name):
        play.record(Noted(key="nothing_to_hit", actor=name, power=casting.power.name))


def _in_the_order_wanted(now: Now, wanted: str) -> list[tuple[Power, Card]]:
    """Which at-will attack it is to be is its player's choice, or that of whoever compels it."""
    options = further_powers(now.play.fight, now.recipient, wanted)
    if wanted != "at-will":
        return options
    names = tuple(power.name for power, _ in options)
    is_compelled = now.play.fight.are_enemies(now.casting.user, now.recipient)
    chooser = now.casting.user if is_compelled else now.recipient
    picked = now.play.ask(Choice(key="which_attack", actor=chooser, options=names))
    return sorted(options, key=lambda one: one[0].name not in picked)


def _charge(now: Now, clause: FurtherAttack) -> bool:
    play, casting, name = now.play, now.casting, now.recipient
    main = _main_target(now, clause, name) if clause.against in ("target", "triggering") else None
    named = [one for one in casting.wishes.targets if aiming.can_charge(play.fight, name, one)]
    action = Charge(actor=name, targets=(main,) if main else tuple(named[:1]))
    riders = tuple((casting.power.name, rider) for rider in clause.riders)
    made: list[Casting] = []
    with play.nested(gratis=name):
        play.attempt(lambda: made.append(charging.charge(play, name, action, riders)))
    for charge in made:
        for victim in charge.hits:
            clauses.run(play, casting, clause.on_hit, victim)
        for victim in charge.misses:
            clauses.run(play, casting, clause.on_miss, victim)
    return bool(made)


def _main_target(now: Now, clause: FurtherAttack, name: str) -> str | None:
    fight, happening = now.play.fight, now.casting.happening
    main = now.target if now.target and fight.are_enemies(name, now.target) else None
    if happening and (main is None or clause.against == "triggering"):
        return facts.triggering(fight, happening.act, name, "enemy")
    return main


def _sweep(now: Now, clause: FurtherAttack) -> None:
    fight, name, single = now.play.fight, now.recipient, clause.but(against="target")
    enemies = fight.enemies(name) if clause.against == "each" else fight.adjacent_enemies(name)
    for enemy in list(enemies):
        if fight.is_up(enemy) and could_attack(fight, name, single, enemy):
            _make(single, replace(now, target=enemy))


def _own_side(now: Now, clause: FurtherAttack, further: Casting) -> Names:
    """Whoever compels the attack picks its victim."""
    fight, name = now.play.fight, further.user
    allies = [one for one in fight.allies(name) if fight.is_up(one)]
    nearest = aiming.nearest_first(fight, name, allies)
    options = [one for one in nearest if not aiming.out_of_reach(fight, name, further.card, one)]
    choice = Choice(
        key="which_target",
        actor=now.casting.user,
        power=now.casting.power.name,
        options=tuple(options[:1] if clause.against == "nearest ally" else options),
    )
    return now.play.ask(choice)


def _own_target(casting: Casting, clause: FurtherAttack, index: int) -> str | None:
    """With a target for each attack, they are taken in order, and so are their dice."""
    is_one_each = len(casting.targets) == len(clause.powers) and not casting.card.attack
    if not is_one_each or clause.against not in ("any", "different") or casting.happening:
        return None
    return casting.targets[index] if casting.targets[index] != casting.user else None


def _aim_further(
    now: Now, clause: FurtherAttack, further: Casting, struck: list[str], index: int
) -> bool:
    play, casting, name = now.play, now.casting, further.user
    fight = play.fight
    if not fight.is_present(name) or economy.cannot_use(fight, name, further.power):
        return False
    if further.card.reach.shape == "personal":
        further.targets = (name,)
        return True
    if further.card.is_area and further.card.reach.shape.startswith("close"):
        return True
    if clause.against in ("ally", "nearest ally"):
        further.targets = _own_side(now, clause, further)
        return bool(further.targets)
    main = _main_target(now, clause, name)
    if clause.against == "target" and struck:
        main = main or struck[0]
    options = aiming.candidates(fight, further, may_move=False)
    if play.overruled and name == casting.user:
        options += [
            one for one in casting.wishes.targets if fight.is_up(one) and one not in options
        ]
    own = _own_target(casting, clause, index) if name == casting.user else None
    sated = [one for one in struck if struck.count(one) == clause.most_on_one]
    own = own if own not in sated else None
    if own and fight.is_up(own) and not aiming.out_of_reach(fight, name, further.card, own):
        further.targets = (own,)
        return True
    if clause.against in ("target", "triggering") and main:
        options = [one for one in options if one == main]
    left_out = struck if clause.against == "different" else [main] * (clause.against == "other")
    options = [one for one in options if one not in left_out and one not in sated]
    wishes = casting.wishes
    named = [one for one in (*wishes.targets, *wishes.others, *wishes.fallback) if one in options]
    named = named or [one for one in (main, *struck) if one and one in options]
    if named:
        further.targets = (named[index % len(named)],)
    else:
        choice = Choice(
            key="which_target", actor=name, power=further.power.name, options=tuple(options)
        )
        further.targets = play.ask(choice)
    return bool(further.targets)
