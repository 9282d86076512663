"""What naming a power can mean: using it, charging, commanding what it made, giving a potion."""

from rules.combat import economy, hands, movement
from rules.combat.bearing import Borne
from rules.combat.cards import aiming, charging, clauses, powers
from rules.combat.cards.casting import Casting
from rules.combat.evaluation import meets
from rules.combat.strikes.real_dice import Cup
from rules.kit import card_of
from rules.model.actions import Charge, Use
from rules.model.effects import SecondaryAttack
from rules.model.events import Used
from rules.model.questions import Choice, Refusal
from rules.model.sheet import Power
from rules.notation import in_a_question
from rules.play import Play
from rules.purposes import strikes, within

COMMANDED = "commanded"


def use(play: Play, name: str, action: Use) -> None:
    fight = play.fight
    if options := economy.options_meant(fight, name, action):
        take_option(play, name, _pick(play, name, options, action), action)
        return
    power = powers.find_power(fight, name, action.power, action.targets)
    card = card_of(fight, power)
    taker = next((one for one in (*action.targets, *action.others) if one != name), None)
    if not hands.prepare(play, name, power):
        return
    if card.charges:
        charge = Charge(actor=name, power=power.name, targets=action.targets, told=action.told)
        charging.charge(play, name, charge)
    elif taker and power.is_consumable and card.reach.shape == "personal":
        _give(play, name, power, taker, action)
    else:
        casting = powers.casting_of(fight, name, power, action)
        powers.augment(play, casting)
        powers.use_as_action(play, casting)


def take_option(play: Play, name: str, option: Borne, wishes: Use, occasion: str = "turn") -> None:
    """`name` pays for it: its bearer, or the owner of the summoned creature that bears it."""
    fight, at, rider = play.fight, option.at, option.rider
    bearer, key = at.bearer or name, f"{at.label} option"
    if economy.was_used(fight, bearer, key, rider.once_per):
        play.forbid(
            Refusal(key="once_per", rule="C11", actor=name, power=at.label, word=rider.once_per)
        )
    if not meets(at.but(play=play), rider.only_if):
        play.forbid(Refusal(key="requirement", rule="C11", actor=name, power=at.label))
    casting = Casting.of_effect(at)
    casting.wishes, casting.cup, casting.effect = wishes, Cup.holding(wishes.told), option.lasting
    casting.occasion = "opportunity" if occasion == "opportunity" else "turn"
    is_attack = any(isinstance(one, SecondaryAttack) for one in within(rider.then))
    foes = tuple(one for one in wishes.targets if fight.are_enemies(name, one))
    if is_attack and casting.origin:
        foes = foes or _victim(play, name, casting.origin, at.label)
        if (
            occasion == "turn"
            and _is_melee(option)
            and not movement.get_beside(play, casting.origin, foes[0], then=rider.action)
        ):
            return
    if rider.action == "free" and (is_attack or strikes(rider.then)):
        if economy.was_used(fight, name, economy.FREE_ATTACK, "turn"):
            refusal = Refusal(key="one_of_a_kind", rule="C2", actor=name, word="turn")
            play.forbid(refusal.but(power=economy.FREE_ATTACK))
        economy.mark_used(play, name, economy.FREE_ATTACK)
    economy.spend(play, name, rider.action)
    if rider.once_per:
        economy.mark_used(play, bearer, key)
    if casting.origin and occasion == "turn":
        economy.mark_used(play, casting.origin, COMMANDED)
    casting.wishes = wishes.but(targets=foes or wishes.targets)
    casting.targets = foes if is_attack and foes else casting.targets
    shape = "melee" if is_attack else "personal"
    used = Used(
        actor=name,
        power=at.label,
        targets=casting.targets,
        occasion=casting.occasion,
    )
    play.record(used.but(shape=shape, through=casting.origin if is_attack else None))
    clauses.run_effect(play, casting, rider.then)


def _pick(play: Play, name: str, options: list[Borne], action: Use) -> Borne:
    """A foe in the line means an attack; and the player's own words may settle it."""
    fight = play.fight
    if any(fight.are_enemies(name, one) for one in action.targets):
        attacks = [
            one
            for one in options
            if any(c.effect.endswith("attack") for c in within(one.rider.then))
        ]
        options = attacks or options
    labelled = {f"{one.rider.action}: {in_a_question(one.rider.then)}": one for one in options}
    said = [
        label
        for label in labelled
        if action.option and action.option.casefold() in label.casefold()
    ]
    choice = Choice(
        key="which_option", actor=name, power=options[0].at.label, options=tuple(said or labelled)
    )
    return labelled[play.ask(choice)[0]]


def _victim(play: Play, name: str, summoned: str, power: str) -> tuple[str]:
    fight = play.fight
    foes = fight.adjacent_enemies(summoned) or fight.enemies(name)
    known = [one for one in foes if not fight.statuses[one].secret]
    return (aiming.one_of(play, name, power, (), aiming.nearest_first(fight, summoned, known)),)


def _is_melee(option: Borne) -> bool:
    """Whether its attack needs a neighbour, and it has no move of its own to find one."""
    lines = list(within(option.rider.then))
    attack = next(one for one in lines if isinstance(one, SecondaryAttack))
    is_near = attack.reach.shape == "melee" if attack.reach else attack.who.within == 1
    return is_near and not any(one.effect == "movement" for one in lines)


def _give(play: Play, name: str, power: Power, taker: str, action: Use) -> None:
    """Handing over a potion takes its own action; pouring it into the helpless, a standard one."""
    fight = play.fight
    play.forbid(economy.cannot_act(fight, name))
    play.forbid(economy.cannot_use(fight, name, power))
    if not fight.is_present(taker):
        play.forbid(economy.cannot_act(fight, taker))
    cost = "standard" if "helpless" in fight.conditions(taker) else power.action
    if not movement.get_beside(play, name, taker, then=cost):
        return
    economy.spend(play, name, cost)
    economy.expend(play, name, power)
    play.record(Used(actor=name, power=power.name, targets=(taker,)))
    casting = Casting(
        taker, power, card_of(fight, power), cup=Cup.holding(action.told), targets=(taker,)
    )
    clauses.run_effect(play, casting, casting.card.effect)
