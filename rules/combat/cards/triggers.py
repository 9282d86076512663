"""Who is waiting for a happening: watches, which run by themselves, and triggered powers (C11)."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.combat import economy, lasting, regions
from rules.combat.bearing import as_imposed, as_its_own, is_suppressed
from rules.combat.cards import clauses, offers
from rules.combat.cards.casting import Casting
from rules.combat.evaluation import is_triggered, meets
from rules.combat.happenings import Happening
from rules.combat.situation import Situation
from rules.kit import by_identity, kit_of, roster_of
from rules.model.effects import Clauses, Watch
from rules.model.events import Used
from rules.model.expressions import Trigger, Who
from rules.model.status import Lasting
from rules.model.terms import ActionType
from rules.model.trees import nodes
from rules.play import Play
from rules.purposes import changes_its_trigger, strikes

# These are announced before they happen, as well as after.
INTERRUPTIBLE = (
    "attacks", "hits", "misses", "crits", "damages", "drops", "moves", "shifts", "leaves", "forces",
    "afflicts", "saves", "fails_save", "checks",
)  # fmt: skip

OPENINGS = ("attacks", "moves", "shifts", "leaves")  # an opportunity attack interrupts these


class Waiting(NamedTuple):
    watch: Watch
    at: Situation
    effect: Lasting | None = None


def answer(play: Play, happening: Happening, *, early: bool) -> None:
    fight, event = play.fight, happening.event
    names = roster_of(fight).listeners.get(event, ())
    effects = (*fight.watches.values(), *(zone.made.region for zone in fight.zones.values()))
    is_heard = event in roster_of(fight).heard_by_auras or any(
        event in _events_of(one) for one in effects
    )
    if not (names or is_heard or happening.act.victim in play.last_seen):
        return
    # One who has just died is judged as it was: next to its killer, marked, cursed.
    victim = happening.act.victim or ""
    judged = (
        fight
        if victim not in play.last_seen or fight.is_present(victim)
        else play.last_seen[victim]
    )
    at = Situation(judged, "", act=happening.act, play=play, rulings={})
    for waiting in list(_watches(play, at, happening)):
        watch = waiting.watch
        if _is_early(happening, watch.action, watch.then, waiting.at.bearer) == early:
            _run_watch(play, happening, waiting)
    involved = (victim, happening.act.doer)
    for name in sorted(names, key=lambda one: one not in involved):
        for power, card in kit_of(fight, name).triggered if name in judged.sheets else ():
            is_due = _is_early(happening, power.action, card.effect, name) == early
            if is_due and fight.is_present(name) and any(t.event == event for t in card.triggers):
                casting = Casting(name, power, card, occasion="trigger", happening=happening)
                own = as_its_own(at, name, power.name)
                offers.offer_power(
                    play, casting, partial(_is_any_triggered, own, card.triggers, event)
                )
    for effect in list(fight.watches.values()) if not early else ():
        is_heard = _hears(effect, happening) and effect.target in judged.sheets
        if is_heard and _is_any_triggered(as_imposed(at, effect), effect.ends_on, event):
            lasting.end(play, effect)


def follow_up(play: Play, effect: Lasting, line: Clauses) -> None:
    """An aftereffect, or a failed save's stage. Its target is whoever bore the effect."""
    at = as_imposed(Situation(play.fight, effect.target), effect).but(target=effect.target)
    casting = Casting.of_effect(at.but(label=effect.power or ""))
    casting.effect = effect
    clauses.run(play, casting, line, effect.target)


@by_identity
def _events_of(effect: object) -> set[str]:
    return {trigger.event for trigger in nodes(effect, Trigger)}


def _is_any_triggered(at: Situation, triggers: tuple[Trigger, ...], event: str) -> bool:
    return any(is_triggered(at, trigger, event) for trigger in triggers)


def _hears(effect: Lasting, happening: Happening) -> bool:
    return happening.since is None or effect.id <= happening.since


def _awaits(rider: object, event: str) -> bool:
    return isinstance(rider, Watch) and any(one.event == event for one in rider.triggers)


def _watches(play: Play, at: Situation, happening: Happening) -> Iterator[Waiting]:
    fight, event = play.fight, happening.event
    for name in roster_of(fight).listeners.get(event, ()):
        is_there = fight.is_up(name) or (name == at.act.victim and fight.is_present(name))
        is_there = is_there or (name == at.act.doer and fight.is_present(name))
        for label, watch, _ in kit_of(fight, name).standing.get(Watch, ()) if is_there else ():
            if _awaits(watch, event) and not is_suppressed(fight, name, label):
                yield Waiting(watch, as_its_own(at, name, label))
    # What the victim bore still answers the blow that killed it, except by "drops", which is early.
    borne = {**at.fight.watches, **fight.watches} if event != "drops" else fight.watches
    for effect in borne.values():
        is_live = effect.id in fight.watches or effect.target == at.act.victim
        for rider in effect.riders if is_live and _hears(effect, happening) else ():
            is_too_soon = getattr(rider, "later", False) and effect.since == fight.clock.tick
            if isinstance(rider, Watch) and _awaits(rider, event) and not is_too_soon:
                yield Waiting(rider, as_imposed(at, effect), effect)
    heard = set()
    for region in regions.influences(fight):
        for rider in region.region.riders:
            if isinstance(rider, Watch) and _awaits(rider, event):
                for name in _inside(at, region, rider, happening):
                    if (region.key, name, id(rider)) not in heard or region.zone:
                        heard.add((region.key, name, id(rider)))
                        own = at.but(user=region.owner, target=name, bearer=name, label=region.name)
                        yield Waiting(rider, own)


def _inside(
    at: Situation, region: regions.Influence, watch: Watch, happening: Happening
) -> list[str]:
    """Those for whom a region's watch runs: each creature in it, unless it speaks of none."""
    act, fight = at.act, at.fight
    if happening.event in ("enters", "exits"):
        return [act.doer] if act.doer and act.how == region.key else []
    in_trigger, in_effect = _speaks_of_bearer(watch)
    if not (in_trigger or in_effect):
        return [region.owner]
    pool = [name for name in (act.doer, act.victim) if name] if in_trigger else fight.present()
    return [name for name in pool if region.holds(fight, name)]


@by_identity
def _speaks_of_bearer(watch: Watch) -> tuple[bool, bool]:
    def speaks(tree: object) -> bool:
        return any(who.role in ("bearer", "target") for who in nodes(tree, Who))

    ends = tuple(end for one in watch.triggers for end in (one.doer, one.victim) if end)
    return any(end.role in ("bearer", "target") for end in ends), speaks(
        (watch.triggers, watch.then)
    )


@by_identity
def _is_about_each_victim(watch: Watch) -> bool:
    """If not, a burst sets it off once, however many it catches."""
    is_own_attack = any(one.doer and one.doer.role == "user" for one in watch.triggers)
    roles = ("victim", *(("opponent", "target", "triggering") if is_own_attack else ()))
    return changes_its_trigger(watch.then) or any(
        who.role in roles for who in nodes(watch.then, Who)
    )


def _is_early(happening: Happening, action: ActionType, line: Clauses, owner: str | None) -> bool:
    return happening.event in INTERRUPTIBLE and (
        action in ("immediate interrupt", "opportunity")
        or changes_its_trigger(line)
        or (happening.event in OPENINGS and any(one.effect == "provoke" for one in line))
        or (happening.event == "drops" and happening.act.victim == owner)  # its last chance
    )


def _run_watch(play: Play, happening: Happening, waiting: Waiting) -> None:
    fight, (watch, at, effect) = play.fight, waiting
    bearer, key = at.bearer or at.user, f"{at.label} watch"
    if at.user not in at.fight.sheets or economy.was_used(fight, bearer, key, watch.once_per):
        return
    if effect and fight.is_present(bearer) and effect.id not in fight.watches:
        return  # an earlier answer has ended it
    heard = None if _is_about_each_victim(watch) else happening.heard
    if heard is not None and (id(watch), bearer) in heard:
        return
    casting = Casting.of_effect(at, happening)
    casting.effect, casting.is_unbidden = effect, watch.action == "none"
    # A trait's "as a free action" is read as no action, so that it runs unasked.
    is_free_attack = watch.action in ("free", "none") and strikes(watch.then)
    if is_free_attack and economy.was_used(fight, casting.user, economy.FREE_ATTACK, "turn"):
        return

    def is_due() -> bool:
        return _is_any_triggered(at, watch.triggers, happening.event) and meets(at, watch.only_if)

    if not (
        is_due() if watch.action == "none" else offers.offer_watch(play, casting, watch, is_due)
    ):
        return
    if heard is not None:
        heard.add((id(watch), bearer))
    if watch.once_per:
        economy.mark_used(play, bearer, key)
    if watch.once and effect and effect.id in fight.watches:
        lasting.strip(play, fight.watches[effect.id], [watch], told=False)
    start = len(play.events)
    with play.nested():
        play.attempt(partial(clauses.run, play, casting, watch.then, at.target))
    users = (one.actor for one in play.events[start:] if isinstance(one, Used))
    if is_free_attack and casting.user in users:
        economy.mark_used(play, casting.user, economy.FREE_ATTACK)
