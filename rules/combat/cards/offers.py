"""Offering a triggered power at its moment, if it can be paid for and could matter (C11)."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules.arithmetic import usual
from rules.combat import economy, facts
from rules.combat.cards import aiming, further_attacks, powers
from rules.combat.cards.casting import Casting
from rules.combat.happenings import Happening
from rules.combat.strikes import harm
from rules.combat.strikes.real_dice import Cup
from rules.model.actions import Amend, Use
from rules.model.changes import LastingChanged
from rules.model.effects import (
    VARIABLE_RESISTANCE,
    Clause,
    Clauses,
    FurtherAttack,
    Impose,
    Modifier,
    Movement,
    Sway,
    Token,
    Watch,
)
from rules.model.events import Noted, Used
from rules.model.expressions import USER
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.model.sheet import Power
from rules.model.terms import DEFENSES
from rules.model.trees import nodes
from rules.play import STANDING_ANSWERS, Play, RefusedError
from rules.purposes import answers_its_trigger, clauses_of, within

ANY_OFFER = Choice(key="offer_power", options=STANDING_ANSWERS)
OFFERS = {
    "hits": Choice(key="offer_on_hit", options=STANDING_ANSWERS),
    "misses": Choice(key="offer_on_miss", options=STANDING_ANSWERS),
    "damages": Choice(key="offer_on_damage", options=STANDING_ANSWERS),
    "bloodies": Choice(key="offer_on_bloodied", options=STANDING_ANSWERS),
    "drops": Choice(key="offer_on_drop", options=STANDING_ANSWERS),
    "afflicts": Choice(key="offer_on_affliction", options=STANDING_ANSWERS),
    "moves": Choice(key="offer_on_move", options=STANDING_ANSWERS),
    "leaves": Choice(key="offer_on_move", options=STANDING_ANSWERS),
    "approaches": Choice(key="offer_on_approach", options=STANDING_ANSWERS),
    "shifts": Choice(key="offer_on_shift", options=STANDING_ANSWERS),
    "fails_save": Choice(key="offer_on_failed_save", options=STANDING_ANSWERS),
    "forces": Choice(key="offer_on_shove", options=STANDING_ANSWERS),
}
# Nobody declared an opportunity attack, and it has not been told yet.
OFFERS_ON_AN_OPENING = OFFERS | {
    "hits": Choice(key="offer_on_opportunity_hit", options=STANDING_ANSWERS),
    "misses": Choice(key="offer_on_opportunity_miss", options=STANDING_ANSWERS),
}


def offer_power(play: Play, casting: Casting, is_due: Callable[[], bool]) -> None:
    """`is_due` judges the trigger, and may ask the DM, so whatever rules it out comes first."""
    fight, name, power = play.fight, casting.user, casting.power
    assert casting.happening is not None
    order = fight.statuses[name].standing_orders.get(power.name, power.standing_order)
    is_refused = order == "never" or economy.was_used(
        fight, name, declined(power.name), "encounter"
    )
    if is_refused and not any(_declares(one, casting) for one in play.foretold):
        return
    if economy.cannot_use(fight, name, power):
        return
    is_affliction = casting.happening.event == "afflicts"
    if not is_affliction and economy.cannot_spend(fight, name, power.action):
        return
    if not (
        _could_matter(fight, casting, clauses_of(casting.card)) and _has_a_target(fight, casting)
    ):
        return
    if not is_due() or (is_affliction and _cannot_pay(play, casting)):
        return
    if declared := next((one for one in play.foretold if _declares(one, casting)), None):
        play.attempt(partial(_use_as_declared, play, casting, declared))
    elif _is_an_idle_step(fight, casting):
        return
    elif _goes_by_itself(fight, casting) or is_wanted(play, power, _question(fight, casting)):
        play.attempt(partial(_use, play, casting))
    elif _would_nag(fight, casting):
        economy.mark_used(play, name, declined(power.name))
        play.record(Noted(key="not_offered_again", actor=name, power=power.name))


def declined(power: str) -> str:
    return f"declined {power}"


def _would_nag(fight: Fight, casting: Casting) -> bool:
    """A daily power that any hit of its owner's would set off is one that a player saves."""
    power, cause = casting.power, casting.happening
    is_routine = cause and cause.event in ("hits", "damages") and cause.act.doer == casting.user
    status = fight.statuses[casting.user]
    has_no_order = power.name not in status.standing_orders and not status.automatic
    return bool(power.usage == "daily" and is_routine and has_no_order)


def _is_an_idle_step(fight: Fight, casting: Casting) -> bool:
    """All it gives is a shift, in answer to an attack, and there is nobody to step away from."""
    match clauses_of(casting.card):
        case (Movement(how="shift", to=None, away_from=None, through=()) as step,):
            is_attacked = casting.happening is not None and casting.happening.swing is not None
            return is_attacked and step.who == USER and not fight.adjacent_enemies(casting.user)
    return False


def offer_watch(play: Play, casting: Casting, watch: Watch, is_due: Callable[[], bool]) -> bool:
    """Whether its user wants to spend the action that it takes. If so, that is spent."""
    fight, name, power = play.fight, casting.user, casting.power
    if economy.cannot_spend(fight, name, watch.action) or not _has_someone_to_hit(
        fight, casting, watch.then
    ):
        return False
    types = casting.happening.act.types if casting.happening else ()
    if VARIABLE_RESISTANCE in nodes(watch.then, Token) and not harm.adaptable(fight, name, types):
        return False
    if not (_could_matter(fight, casting, tuple(within(watch.then))) and is_due()):
        return False
    if not is_wanted(play, power, _question(fight, casting)):
        return False
    with play.nested():
        economy.spend(play, name, watch.action)
    play.record(Used(actor=name, power=power.name, shape="personal", occasion="trigger"))
    return True


def use_late(play: Play, amendment: Amend, happening: Happening) -> None:
    """ "Wait, Shield makes that a miss"."""
    fight, name = play.fight, amendment.actor or happening.act.victim or ""
    power = powers.find_power(fight, name, amendment.power)
    if refusal := economy.cannot_use(fight, name, power):
        raise RefusedError(refusal)
    casting = powers.casting_of(fight, name, power, Use(), "trigger")
    casting.happening = happening
    _use(play, casting)


def is_wanted(play: Play, power: Power, offer: Choice) -> bool:
    """Follow the power's standing order, or else ask; the answer can set one, for a whole squad."""
    assert offer.actor is not None
    orders = play.fight.statuses[offer.actor].standing_orders
    order = orders.get(power.name, power.standing_order)
    if order != "ask":
        return order == "always"
    (answer,) = play.ask(offer)
    if answer in ("always", "never"):
        for name in _squad(play.fight, offer.actor):
            orders = play.fight.statuses[name].standing_orders
            play.update(name, standing_orders=orders | {power.name: answer})
    return answer in ("yes", "always")


def _squad(fight: Fight, name: str) -> list[str]:
    own = fight.sheets[name]
    alike = (one for one in fight.sheets.values() if (one.kind, one.side) == (own.kind, "foes"))
    return [one.name for one in alike] if own.side == "foes" else [name]


def _cannot_pay(play: Play, casting: Casting) -> bool:
    """An interrupt comes before the effect that it answers, and a reaction after it (C11)."""
    fight, name, action = play.fight, casting.user, casting.power.action
    refusal = economy.cannot_spend(fight, name, action)
    effect = casting.happening.act.effect if casting.happening else None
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
    cause = casting.happening.act if casting.happening else None
    involved = (casting.user, cause.doer, cause.victim) if cause else ()
    return is_named and use.actor == casting.user and set(use.targets) <= set(involved)


def _use_as_declared(play: Play, casting: Casting, declared: Use) -> None:
    """The line that holds the trigger has already said yes."""
    play.foretold = tuple(one for one in play.foretold if one is not declared)
    play.fulfilled += (declared,)
    casting.wishes, casting.cup = declared.but(targets=()), Cup.holding(declared.told)
    powers.augment(play, casting)
    _use(play, casting)


def _goes_by_itself(fight: Fight, casting: Casting) -> bool:
    """One that takes no action does, unless a hero may want to save it or some of it is unread."""
    power = casting.power
    is_precious = fight.sheets[casting.user].side == "party" and power.usage != "at-will"
    return power.action == "none" and not (is_precious or casting.card.cautions)


def _use(play: Play, casting: Casting) -> None:
    with play.nested():
        # `_cannot_pay` has judged this as things stood before the effect.
        play.overruled = bool(casting.happening and casting.happening.event == "afflicts")
        economy.spend(play, casting.user, casting.power.action)
        play.overruled = False
        if casting.card.is_area:
            cause = _cause(play.fight, casting)
            is_aimed = (
                cause and play.fight.is_present(cause) and casting.card.reach.shape != "close burst"
            )
            casting.targets = (cause,) if cause and is_aimed else ()
        else:
            casting.targets = aiming.pick_targets(play, casting, may_move=False)
        powers.unleash(play, casting)


def _cause(fight: Fight, casting: Casting) -> str | None:
    happening, side = casting.happening, casting.card.targeting.side
    return facts.triggering(fight, happening.act, casting.user, side) if happening else None


def _has_a_target(fight: Fight, casting: Casting) -> bool:
    card, name, cause = casting.card, casting.user, _cause(fight, casting)
    if card.reach.shape == "personal" or card.is_area:
        return _has_someone_to_hit(fight, casting, card.effect)
    if cause and answers_its_trigger(card):
        return not (
            aiming.out_of_reach(fight, name, card, cause) or aiming.is_unfit(fight, casting, cause)
        )
    return bool(aiming.candidates(fight, casting, may_move=False))


def _has_someone_to_hit(fight: Fight, casting: Casting, line: Clauses) -> bool:
    further = [one for one in line if isinstance(one, FurtherAttack)]
    if not further or len(further) < len(line) or further[0].who.role != "user":
        return True
    cause = _cause(fight, casting)
    return any(further_attacks.could_attack(fight, casting.user, one, cause) for one in further)


def _could_matter(fight: Fight, casting: Casting, lines: Clauses) -> bool:
    """One that bends a roll is offered only when it could change the result."""
    happening = casting.happening
    sways = [clause for clause in lines if isinstance(clause, Sway)]
    if happening and happening.throw and happening.act.doer and sways:
        throw, is_ours = happening.throw, not fight.are_enemies(casting.user, happening.act.doer)
        return throw.needed is None or throw.succeeds != is_ours
    swing = happening.swing if happening else None
    if swing is None or swing.settled:
        return True
    is_ours = not fight.are_enemies(casting.user, swing.attacker)
    outcome = swing.outcome(fight)
    lands = outcome != "miss"
    if any(one.outcome for one in sways):
        return any(one.outcome != outcome for one in sways)
    if any(one.reroll or not isinstance(one.amount, int) for one in sways):
        return lands != is_ours
    sway = sum(_sway_of(clause, swing.defense, is_ours) for clause in lines)
    guards = any(_sway_of(clause, "defenses", is_ours) for clause in lines)
    if any(one.effect in ("soften", "boost", "redirect") for one in lines) or not (sway or guards):
        return True
    if swing.die is None:
        return bool(sway) and lands != is_ours
    return replace(swing, decreed=None).outcome(fight, sway) != outcome


def _sway_of(clause: Clause, defense: str, is_ours: bool) -> int:
    """What a clause does to the roll. "defenses" stands for a bonus to any of them."""
    if isinstance(clause, Sway):
        return usual(clause.amount).bonus
    if not isinstance(clause, Impose) or is_ours:
        return 0
    wanted = {"defenses", *(DEFENSES if defense == "defenses" else [defense])}
    guards = (one for one in clause.riders if isinstance(one, Modifier) and wanted & set(one.to))
    return -sum(max(usual(one.amount).bonus, 0) for one in guards)


def _question(fight: Fight, casting: Casting) -> Choice:
    happening = casting.happening
    assert happening is not None
    event: str = happening.event
    act, swing = happening.act, happening.swing
    if swing and event in ("attacks", "crits"):
        event = "misses" if swing.outcome(fight) == "miss" else "hits"
    offers = OFFERS_ON_AN_OPENING if act.occasion == "opportunity" else OFFERS
    return offers.get(event, ANY_OFFER).but(
        actor=casting.user,
        power=casting.power.name,
        others=(act.doer,) if act.doer else (),
        targets=(act.victim,) if act.victim else (),
        word=act.power.name if act.power else None,
        number=act.amount or None,
    )
