"""Keeping a power going, and letting it go (C8)."""

from rules.combat import economy, facts, lasting, regions
from rules.combat.cards import aiming, clauses, offers, zones
from rules.combat.cards.casting import NO_WISHES, Casting
from rules.combat.situation import Situation
from rules.kit import card_of
from rules.model.actions import Tend, Use
from rules.model.card import Sustain
from rules.model.changes import LastingChanged, ZoneChanged
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.model.sheet import Power
from rules.model.status import Lasting, Turn, Zone
from rules.play import STANDING_ANSWERS, Play, RefusedError

GRAB = Power(name="Grab")


def sustain(play: Play, name: str, action: Tend) -> None:
    options = {power.name.casefold(): power for power in sustainable(play.fight, name)}
    if action.power:
        options = {key: power for key, power in options.items() if key == action.power.casefold()}
    if not options:
        raise RefusedError(Refusal(key="nothing_to_sustain", rule="C8", actor=name, final=True))
    names = tuple(power.name for power in options.values())
    (picked,) = play.ask(Choice(key="which_sustained", actor=name, options=names))
    if _is_fresh(play.fight, name, picked, play.fight.clock.tick):
        play.forbid(Refusal(key="sustained_already", rule="C8", power=picked))
    _renew(play, name, options[picked.casefold()], Use(targets=action.targets))


def activate(play: Play, name: str, action: Tend) -> None:
    """Turn an aura back on."""
    off = play.fight.statuses[name].auras_off
    options = tuple(one for one in off if (action.power or one).casefold() == one.casefold())
    if not options:
        raise RefusedError(Refusal(key="no_aura_off", rule="C11", actor=name, final=True))
    economy.spend(play, name, "minor")
    (picked,) = play.ask(Choice(key="which_aura", actor=name, options=options))
    with regions.crossing(play):
        play.update(name, auras_off=tuple(one for one in off if one != picked))
        play.record(Noted(key="aura_on", actor=name, power=picked))


def dismiss(play: Play, name: str, action: Tend) -> None:
    off = play.fight.statuses[name].auras_off
    for aura in play.fight.sheets[name].auras:
        if aura.name.casefold() == (action.power or "").casefold() and aura.name not in off:
            economy.spend(play, name, "minor")
            play.update(name, auras_off=(*off, aura.name))
            play.record(Noted(key="zone_ended", actor=name, power=aura.name))
            return
    effects = _effects(play.fight, name, action.power) if action.power else []
    named = [
        one for one in facts.owned_by(play.fight, name) if one in (*action.targets, action.power)
    ]
    effects += [effect for one in named for effect in play.fight.lastings_on(one)]
    for effect in effects:
        lasting.end(play, effect)
    if not effects or _zones(play.fight, name, action.power):
        regions.dispel(play, zones.find_zone(play, name, action.power))


def offer(play: Play, turn: Turn) -> None:
    """Before a turn ends, ask about whatever would lapse while there is an action to keep it."""
    fight, name = play.fight, turn.actor
    for power in sustainable(fight, name):
        if _is_fresh(fight, name, power.name, turn.tick):
            continue
        cost = _terms(fight, power).action
        question = Choice(
            key="offer_sustain", actor=name, power=power.name, word=cost, options=STANDING_ANSWERS
        )
        if not economy.cannot_spend(fight, name, cost) and offers.is_wanted(play, power, question):
            _renew(play, name, power)


def sustainable(fight: Fight, name: str) -> list[Power]:
    held = {effect.power for effect in _effects(fight, name) if effect.until == "end of next turn"}
    held |= {zone.power for zone in _zones(fight, name)}
    return [
        power
        for power in (*fight.sheets[name].powers, GRAB)
        if power.name in held and (power is GRAB or card_of(fight, power).sustain)
    ]


def _is_fresh(fight: Fight, name: str, power: str, tick: int) -> bool:
    """Whether it was made or sustained in this turn."""
    kept: list[Lasting | Zone] = [*_effects(fight, name, power), *_zones(fight, name, power)]
    return all(one.since >= tick for one in kept)


def _renew(play: Play, name: str, power: Power, wishes: Use = NO_WISHES) -> None:
    fight, terms = play.fight, _terms(play.fight, power)
    economy.spend(play, name, terms.action)
    play.record(Noted(key="sustained", actor=name, power=power.name))
    bearers = []
    for effect in _effects(fight, name, power.name):
        if effect.until == "end of next turn":
            play.record(LastingChanged(lasting=effect.but(since=fight.clock.tick)))
            bearers.append(effect.target)
    casting = Casting.of_effect(Situation(fight, name, label=power.name))
    casting.card, casting.wishes = card_of(fight, power), wishes
    casting.origin = next(iter(facts.made_by(fight, name, power.name)), None)
    for zone in _zones(fight, name, power.name):
        play.record(ZoneChanged(zone=zone.but(since=fight.clock.tick)))
        casting.caught = zone.inside
        bearers += [one for one in zone.inside if not aiming.is_unfit(fight, casting, one)]
    casting.targets = tuple(one for one in dict.fromkeys(bearers) if one != casting.origin)
    clauses.run_effect(play, casting, terms.then)


def _terms(fight: Fight, power: Power) -> Sustain:
    return card_of(fight, power).sustain or Sustain()


def _effects(fight: Fight, name: str, power: str | None = None) -> list[Lasting]:
    made = (one for one in fight.all_lastings() if one.source == name and not one.while_in)
    return [effect for effect in made if power in (None, effect.power)]


def _zones(fight: Fight, name: str, power: str | None = None) -> list[Zone]:
    return [z for z in fight.zones.values() if z.owner == name and power in (None, z.power)]
