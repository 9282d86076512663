"""Offering triggered powers at their moment, and running what happens by itself (C11, C12)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.combat import economy
from rules.combat.cards import aiming, clauses, further_attacks, powers, regions, reminders
from rules.combat.cards.casting import Casting
from rules.combat.cards.happenings import Happening
from rules.combat.kit import clauses_of, kit_of, roster_of
from rules.combat.rounds import readying
from rules.combat.strikes.real_dice import Cup
from rules.model.actions import Amend, Use
from rules.model.card import Card
from rules.model.changes import LastingChanged
from rules.model.effects import Clause, FurtherAttack, Impose, Modifier, Soften, Sway, Watch
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.model.sheet import Power
from rules.model.terms import DEFENSES
from rules.play import YES_OR_NO, Play, RefusedError

ANSWERS = (*YES_OR_NO, "always", "never")
ANY_OFFER = Choice(key="offer_power", options=ANSWERS)
OFFERS = {
    "hits": Choice(key="offer_on_hit", options=ANSWERS),
    "misses": Choice(key="offer_on_miss", options=ANSWERS),
    "damages": Choice(key="offer_on_damage", options=ANSWERS),
    "bloodies": Choice(key="offer_on_bloodied", options=ANSWERS),
    "drops": Choice(key="offer_on_drop", options=ANSWERS),
    "afflicts": Choice(key="offer_on_affliction", options=ANSWERS),
    "moves": Choice(key="offer_on_move", options=ANSWERS),
    "approaches": Choice(key="offer_on_approach", options=ANSWERS),
    "shifts": Choice(key="offer_on_shift", options=ANSWERS),
}
# Nobody declared an opportunity attack, and it has not been told yet.
OFFERS_ON_AN_OPENING = OFFERS | {
    "hits": Choice(key="offer_on_opportunity_hit", options=ANSWERS),
    "misses": Choice(key="offer_on_opportunity_miss", options=ANSWERS),
}


def before(play: Play, happening: Happening) -> None:
    """Interrupts, which can still change what is happening."""
    if not play.quiet and not play.is_too_deep:
        _offer_all(play, happening, early=True)


def after(play: Play, happening: Happening) -> None:
    if play.quiet or play.is_too_deep:
        return
    for user, bearer, label, watch in list(_watches(play.fight, happening)):
        run_watch(play, happening, watch, user, bearer, label)
    _offer_all(play, happening, early=False)
    readying.offer(play, happening)
    reminders.remind(play, happening)


def run_watch(
    play: Play, happening: Happening, watch: Watch, user: str, bearer: str, label: str
) -> None:
    fight = play.fight
    if not any(happening.fits(fight, trigger, user, bearer) for trigger in watch.triggers):
        return
    if economy.was_used(fight, bearer, f"{label} watch", watch.once_per):
        return
    if watch.once_per:
        economy.mark_used(play, bearer, f"{label} watch")
    with play.nested():
        casting = Casting.of_effect(user, label, happening)
        play.attempt(partial(clauses.run, play, casting, watch.then, bearer))


def use_late(play: Play, amendment: Amend, happening: Happening) -> None:
    """ "Wait, Shield makes that a miss"."""
    fight, name = play.fight, amendment.actor or happening.victim or ""
    power = powers.find_power(fight, name, amendment.power)
    if refusal := economy.cannot_use(fight, name, power):
        raise RefusedError(refusal)
    casting = powers.casting_of(fight, name, power, Use(), "trigger")
    casting.happening = happening
    _use(play, casting)


def is_wanted(play: Play, power: Power, offer: Choice) -> bool:
    """Follow the power's standing order, or else ask; the answer can set one."""
    assert offer.actor is not None
    orders = play.fight.statuses[offer.actor].standing_orders
    order = orders.get(power.name, power.standing_order)
    if order != "ask":
        return order == "always"
    (answer,) = play.ask(offer)
    if answer in ("always", "never"):
        play.update(offer.actor, standing_orders=orders | {power.name: answer})
    return answer in ("yes", "always")


def _listeners(fight: Fight, happening: Happening) -> list[str]:
    bystanders = roster_of(fight).bystanders.get(happening.event, ())
    involved = (name for name in (happening.victim, happening.doer) if name)
    return list(dict.fromkeys([*involved, *bystanders]))


def _watches(fight: Fight, happening: Happening) -> Iterator[tuple[str, str, str, Watch]]:
    for name in _listeners(fight, happening):
        if fight.is_up(name) or (name == happening.victim and happening.event == "drops"):
            for trait, rider in kit_of(fight, name).standing:
                if isinstance(rider, Watch):
                    yield name, name, trait, rider
    for effect in fight.watches.values():
        for rider in effect.riders:
            if isinstance(rider, Watch):
                yield effect.source or effect.target, effect.target, effect.power or "", rider
    if happening.doer and happening.event != "enters":
        yield from regions.watching(fight, happening.doer)


def _offer_all(play: Play, happening: Happening, *, early: bool) -> None:
    fight = play.fight
    for name in _listeners(fight, happening):
        for power, card in kit_of(fight, name).triggered:
            if _is_early(name, power, card, happening) != early or not fight.is_present(name):
                continue
            if any(happening.fits(fight, trigger, name, name) for trigger in card.triggers):
                _offer(play, Casting(name, power, card, occasion="trigger", happening=happening))


def _is_early(name: str, power: Power, card: Card, happening: Happening) -> bool:
    return happening.event != "approaches" and (
        power.action in ("immediate interrupt", "opportunity")
        or any(isinstance(clause, Sway | Soften) for clause in clauses_of(card))
        or (happening.event == "drops" and happening.victim == name)  # its last chance
    )


def _offer(play: Play, casting: Casting) -> None:
    fight, name, power = play.fight, casting.user, casting.power
    if economy.cannot_use(fight, name, power) or _cannot_pay(play, casting):
        return
    if not (_has_a_target(fight, casting) and _could_matter(fight, casting)):
        return
    if declared := next((one for one in play.foretold if _declares(one, casting)), None):
        play.attempt(partial(_use_as_declared, play, casting, declared))
    elif _goes_by_itself(fight, casting) or is_wanted(play, power, _question(fight, casting)):
        play.attempt(partial(_use, play, casting))


def _cannot_pay(play: Play, casting: Casting) -> bool:
    """An interrupt comes before the effect that it answers, and a reaction after it (C11)."""
    fight, name, action = play.fight, casting.user, casting.power.action
    refusal = economy.cannot_spend(fight, name, action)
    effect = casting.happening.effect if casting.happening else None
    if refusal is None or effect is None:
        return refusal is not None
    earlier = fight.copy()
    earlier.apply(LastingChanged(lasting=effect, ended=True))
    if economy.cannot_spend(earlier, name, action):
        return True
    if action != "immediate interrupt":
        too_late = Noted(key="too_late_to_react", actor=name, power=casting.power.name)
        play.record(too_late.but(word=refusal.word))
    return action != "immediate interrupt"


def _declares(use: Use, casting: Casting) -> bool:
    is_named = (use.power or "").casefold() == casting.power.name.casefold()
    cause = casting.happening
    involved = (casting.user, cause.doer, cause.victim) if cause else ()
    return is_named and use.actor == casting.user and set(use.targets) <= set(involved)


def _use_as_declared(play: Play, casting: Casting, declared: Use) -> None:
    """The line that holds the trigger has already said yes."""
    play.foretold = tuple(one for one in play.foretold if one is not declared)
    play.fulfilled += (declared,)
    casting.wishes, casting.cup = declared.but(targets=()), Cup.holding(declared.told)
    _use(play, casting)


def _goes_by_itself(fight: Fight, casting: Casting) -> bool:
    """One that takes no action does, unless a hero may want to save it or some of it is unread."""
    power = casting.power
    is_precious = fight.sheets[casting.user].side == "party" and power.usage != "at-will"
    return power.action == "none" and not (is_precious or casting.card.cautions)


def _use(play: Play, casting: Casting) -> None:
    with play.nested():
        # `_cannot_pay` has judged this as things stood before the effect.
        play.overruled = bool(casting.happening and casting.happening.effect)
        economy.spend(play, casting.user, casting.power.action)
        play.overruled = False
        if casting.card.is_area:
            cause = _cause(play.fight, casting)
            casting.targets = (
                (cause,) if cause and casting.card.reach.shape != "close burst" else ()
            )
        else:
            casting.targets = aiming.pick_targets(play, casting, may_move=False)
        powers.unleash(play, casting)


def _cause(fight: Fight, casting: Casting) -> str | None:
    side = casting.card.targeting.side
    return casting.happening.triggering(fight, casting.user, side) if casting.happening else None


def _has_a_target(fight: Fight, casting: Casting) -> bool:
    card, name, cause = casting.card, casting.user, _cause(fight, casting)
    if card.reach.shape == "personal" or card.is_area:
        further = [one for one in card.effect if isinstance(one, FurtherAttack)]
        if not further or len(further) < len(card.effect) or further[0].who.role != "user":
            return True
        return any(further_attacks.could_attack(fight, name, one, cause) for one in further)
    if cause and aiming.answers_its_trigger(card):
        return not (
            aiming.out_of_reach(fight, name, card, cause) or aiming.is_unfit(fight, casting, cause)
        )
    return bool(aiming.candidates(fight, casting, may_move=False))


def _could_matter(fight: Fight, casting: Casting) -> bool:
    """An interrupt that bends an attack roll is offered only when it could change the result."""
    swing = casting.happening.swing if casting.happening else None
    if swing is None or swing.settled:
        return True
    is_ours = not fight.are_enemies(casting.user, swing.attacker)
    lands = swing.outcome(fight) != "miss"
    all_clauses = list(clauses_of(casting.card))
    if any(isinstance(clause, Sway) and clause.reroll for clause in all_clauses):
        return lands != is_ours
    sway = sum(_sway_of(clause, swing.defense, is_ours) for clause in all_clauses)
    guards = any(_sway_of(clause, "defenses", is_ours) for clause in all_clauses)
    if any(isinstance(clause, Soften) for clause in all_clauses) or not (sway or guards):
        return True
    if swing.die is None:
        return bool(sway) and lands != is_ours
    return replace(swing, decreed=None).outcome(fight, sway) != swing.outcome(fight)


def _sway_of(clause: Clause, defense: str, is_ours: bool) -> int:
    """What a clause does to the roll. "defenses" stands for a bonus to any of them."""
    if isinstance(clause, Sway):
        return clause.amount
    if not isinstance(clause, Impose) or is_ours:
        return 0
    wanted = {"defenses", *(DEFENSES if defense == "defenses" else [defense])}
    return -sum(
        rider.amount
        for rider in clause.riders
        if isinstance(rider, Modifier) and rider.amount > 0 and wanted.intersection(rider.to)
    )


def _question(fight: Fight, casting: Casting) -> Choice:
    happening = casting.happening
    assert happening is not None
    event, swing = happening.event, happening.swing
    if swing and event in ("attacks", "crits"):
        event = "misses" if swing.outcome(fight) == "miss" else "hits"
    offers = OFFERS_ON_AN_OPENING if swing and swing.occasion == "opportunity" else OFFERS
    return offers.get(event, ANY_OFFER).but(
        actor=casting.user,
        power=casting.power.name,
        others=(happening.doer,) if happening.doer else (),
        targets=(happening.victim,) if happening.victim else (),
        word=swing.power if swing else None,
    )
