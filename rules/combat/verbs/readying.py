"""Readied actions (C1). The trigger is the player's own words, so the DM says when it has come."""

import re
from functools import partial

from rules import purposes
from rules.combat import economy
from rules.combat.cards import aiming, opportunity, powers
from rules.combat.happenings import Happening
from rules.combat.rounds import initiative
from rules.combat.situation import Act
from rules.kit import card_of
from rules.model.actions import Action, Aimed, Charge, Move, Ready, Use
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.play import YES_OR_NO, Play, RefusedError

ABOUT_AN_ATTACK = re.compile(r"attack|shoot|fire|cast|hit|swing|strik|throw", re.IGNORECASE)


def ready(play: Play, name: str, action: Ready) -> None:
    """An action that provokes does so when it is readied, and again when it is taken."""
    fight, then = play.fight, (action.then or Use()).but(actor=name)
    provokes = isinstance(then, Charge) or (
        isinstance(then, Move) and then.how not in ("shift", "teleport")
    )
    if isinstance(then, Use):
        power = powers.find_power(fight, name, then.power, then.targets)
        play.forbid(economy.cannot_use(fight, name, power))
        card = card_of(fight, power)
        provokes = purposes.provokes(card) and card.provokes
    economy.spend(play, name, "standard")
    if provokes:
        opportunity.provoke(play, name, fight.adjacent_enemies(name), Act(name))
    if fight.is_up(name):
        play.update(name, readied=action.but(then=then))
        play.record(Noted(key="readied", actor=name))


def offer(play: Play, happening: Happening) -> None:
    fight, doer = play.fight, happening.act.doer
    if doer is None or happening.event not in ("moves", "attacks"):
        return
    for name in [name for name, status in fight.statuses.items() if status.readied]:
        readied = fight.statuses[name].readied
        if readied is None or economy.cannot_spend(fight, name, "immediate reaction"):
            continue
        if (happening.event == "attacks") != bool(ABOUT_AN_ATTACK.search(readied.trigger)):
            continue
        watched = [one for one in readied.watching if fight.are_enemies(name, one)]
        if not fight.are_enemies(name, doer) or (watched and doer not in watched):
            continue
        deed = _aimed_at(readied, name, doer)
        key = "readied_now" if happening.event == "moves" else "readied_for_attack"
        question = Choice(
            key=key, actor=name, targets=(doer,), word=readied.trigger, options=YES_OR_NO
        )
        if _reaches(fight, name, deed) and play.agrees(question):
            play.attempt(partial(set_off, play, name, deed))


def set_off(play: Play, name: str, deed: Action | None = None) -> None:
    """Take the readied action, and from now on go just before the creature that set it off."""
    readied, current = play.fight.statuses[name].readied, play.fight.actor
    if readied is None or current is None:
        raise RefusedError(Refusal(key="nothing_waiting", rule="C1", actor=name, final=True))
    economy.spend(play, name, "immediate reaction")
    play.update(name, readied=None)
    play.record(Noted(key="readied_goes", actor=name))
    with play.nested(gratis=name):
        play.listener.perform(play, deed or _aimed_at(readied, name, current))
    if name != current:
        initiative.move_beside(play, name, current, after=False)


def _aimed_at(readied: Ready, name: str, cause: str) -> Action:
    deed = readied.then or Use(actor=name)
    if isinstance(deed, Use | Charge) and (not deed.targets or cause in deed.targets):
        return deed.but(targets=(cause,))
    return deed


def _reaches(fight: Fight, name: str, deed: Action) -> bool:
    target = deed.targets[0] if isinstance(deed, Aimed) and deed.targets else None
    if isinstance(deed, Charge) and target:
        return aiming.can_charge(fight, name, target)
    if isinstance(deed, Use) and target:
        power = powers.find_power(fight, name, deed.power, deed.targets)
        return not aiming.out_of_reach(fight, name, card_of(fight, power), target)
    return True
