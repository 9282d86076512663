"""Clauses that put riders on a creature, and take them off (C8)."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rules.binding import folded
from rules.combat import facts, lasting, regions
from rules.combat.cards.clauses import Now, apply, befall, picks
from rules.combat.evaluation import amount, meets, number
from rules.combat.strikes import harm
from rules.model.changes import LastingChanged
from rules.model.effects import (
    VARIABLE_RESISTANCE,
    ExtraDamage,
    Grow,
    Impose,
    Modifier,
    Ongoing,
    Regeneration,
    Resistance,
    Rider,
    Riders,
    Shrug,
    Watch,
    Worsen,
)
from rules.model.events import Affected, Noted
from rules.model.expressions import CHOSEN, Count, Deed, Related, Who
from rules.model.questions import Choice
from rules.model.status import Lasting
from rules.model.trees import nodes, rewritten

OF_A_LATER_ROLL = ("doer", "victim", "opponent", "bearer")


@befall.register
def impose(clause: Impose, now: Now) -> None:
    play, casting, name, duration = now.play, now.casting, now.recipient, clause.duration
    riders, chosen = _with_its_creatures(now, clause)
    riders = tuple(_settled(now, rider, clause) for rider in riders)
    against = now.target
    if casting.happening and against in (None, casting.user):
        against = facts.triggering(play.fight, casting.happening.act, casting.user, "enemy")
    later = (riders, clause.ends_on, clause.only_while)
    names_target = against != name and any(who.role == "target" for who in nodes(later, Who))
    if clause.sole:
        _end_earlier_use(now)
    timers = {"user": casting.user, "target": name, "other": against or casting.user}
    whose = timers[duration.whose] if duration else name
    source = next(iter(picks(now, clause.by, clause)), None) if clause.by else casting.user
    effect = Lasting(
        id=0,
        target=name,
        riders=riders,
        source=source,
        power=casting.power.name,
        until=duration.until if duration else None,
        whose=whose if duration and "next turn" in duration.until else None,
        against=against if names_target else None,
        chosen=chosen,
        ends_on=clause.ends_on,
        only_while=clause.only_while,
        aftereffect=clause.aftereffect,
        failed_saves=clause.failed_saves,
        each_failed_save=clause.each_failed_save,
    )
    if source:
        lasting.impose(play, effect)


@contextmanager
def for_now(now: Now, name: str, riders: Riders) -> Iterator[None]:
    """Riders for one deed alone, of which nobody is told."""
    play, casting = now.play, now.casting
    effect = Lasting(id=play.fight.last_id + 1, target=name, riders=riders, source=casting.user)
    effect = effect.but(power=casting.power.name, against=now.target)
    if riders:
        play.record(LastingChanged(lasting=effect))
    yield
    if riders:
        lasting.end(play, effect, told=False)


@befall.register
def _worsen(clause: Worsen, now: Now) -> None:
    burns = [
        (number(now.at, rider.amount), effect, rider)
        for effect, rider in now.play.fight.riders_on(now.recipient)
        if isinstance(rider, Ongoing)
        if set(clause.types) & set(rider.types) or not (clause.types or rider.types)
    ]
    for old, effect, burn in sorted(burns, key=lambda one: one[0])[-1:]:
        worse = burn.but(
            amount=max(old, min(old + clause.amount, clause.most or old + clause.amount))
        )
        effect = effect.but(riders=tuple(worse if one is burn else one for one in effect.riders))
        now.play.record(LastingChanged(lasting=effect))
        now.play.record(Affected(lasting=effect.but(riders=(worse,))))


@apply.register
def _grow(clause: Grow, now: Now) -> None:
    """On the effect that has the watch, if that has such a number; or else on all the power's."""
    play, casting = now.play, now.casting
    own = [
        effect
        for effect in play.fight.all_lastings()
        if (effect.source, effect.power) == (casting.user, casting.power.name)
        if any(_kind_of(rider) == clause.what for rider in effect.riders)
    ]
    own = [one for one in own if casting.effect and one.id == casting.effect.id] or own
    step, sign = number(now.at, clause.amount), -1 if clause.what == "penalty" else 1

    def grown(rider: Any) -> Any:
        if _kind_of(rider) != clause.what:
            return rider
        old = abs(rider.amount)
        return rider.but(amount=sign * max(old, min(old + step, clause.most or old + step)))

    for effect in own if meets(now.at, clause.only_if) else ():
        riders = tuple(map(grown, effect.riders))
        if news := tuple(one for one in riders if one not in effect.riders):
            play.record(LastingChanged(lasting=effect.but(riders=riders)))
            play.record(Affected(lasting=effect.but(riders=news)))


def _kind_of(rider: Rider) -> str | None:
    if not isinstance(rider, Modifier | Resistance | Ongoing) or not isinstance(rider.amount, int):
        return None
    if isinstance(rider, Modifier):
        return "penalty" if rider.amount < 0 else "bonus"
    return None if getattr(rider, "vulnerable", False) else rider.rider


@befall.register
def _shrug(clause: Shrug, now: Now) -> None:
    play, casting, name = now.play, now.casting, now.recipient
    fight, power = play.fight, casting.power.name
    effects = lasting.called(fight, name, clause.what)
    if "triggering" in clause.what and casting.happening and casting.happening.act.effect:
        effects.append(casting.happening.act.effect)
    if "this" in clause.what:
        bearers = (name, casting.bearer or name, *facts.made_by(fight, casting.user, power))
        effects += [
            effect
            for bearer in dict.fromkeys(bearers)
            for effect in fight.lastings_on(bearer)
            if (effect.source, effect.power) == (casting.user, power) and not effect.while_in
        ]
        for zone in list(fight.zones.values()):
            if (zone.owner, zone.power) == (casting.user, power):
                regions.dispel(play, zone)
    if clause.one:
        options = {lasting.label(effect): effect for effect in effects}
        choice = Choice(
            key="which_ends", actor=casting.user, targets=(name,), options=tuple(options)
        )
        effects = [options[one] for one in play.ask(choice)]
    for effect in effects:
        if "prone" not in clause.what or "prone" not in facts.conditions_in(effect.riders):
            lasting.end(play, effect)
        elif fight.is_up(name) and "unable to stand" not in fight.conditions(name):
            lasting.relieve(play, name, "prone", told=False)
            play.record(Noted(key="stood", actor=name))


def _with_its_creatures(now: Now, clause: Impose) -> tuple[tuple[Rider, ...], str | None]:
    """A rider remembers "the triggering enemy", or the ally that was picked, as its "chosen"."""
    casting = now.casting
    remembered = list(picks(now, CHOSEN, clause))

    def remember(node: Any) -> Any:
        is_known = isinstance(node, Who) and (node.role == "triggering" or node in casting.chosen)
        if not is_known:
            return node
        remembered[:0] = picks(now, node, clause)
        return CHOSEN

    riders = tuple(
        rider
        if isinstance(rider, Watch) and _has_own_trigger(rider)
        else rewritten(rider, remember)
        for rider in clause.riders
    )
    names_one = any(who.role == "chosen" for who in nodes((riders, clause.ends_on), Who))
    return riders, next(iter(remembered), None) if names_one else None


def _has_own_trigger(watch: Watch) -> bool:
    """Whether its "triggering enemy" is that of its own trigger, which is still to come."""
    return not any(who.role == "triggering" for who in nodes(watch.triggers, Who))


def _settled(now: Now, rider: Rider, clause: Impose) -> Rider:
    """With its amount worked out, unless that depends on a later moment."""
    if isinstance(rider, Resistance) and rider.type == "triggering":
        types = now.at.cause.types if now.at.cause else ()
        if VARIABLE_RESISTANCE in clause.riders:
            types = harm.adaptable(now.play.fight, now.casting.user, types)
        choice = Choice(key="which_type", actor=now.casting.user, options=types or ("all",))
        rider = rider.but(type=now.play.ask(choice)[0])
    if not isinstance(rider, Ongoing | Modifier | Resistance | Regeneration | ExtraDamage):
        return rider
    if isinstance(rider.amount, int) or (not isinstance(rider, Ongoing) and _is_for_later(rider)):
        return rider
    if isinstance(rider, ExtraDamage):
        return rider.but(amount=folded(amount(now.at, rider.amount)))
    return rider.but(amount=number(now.at, rider.amount))


def _is_for_later(rider: Modifier | Resistance | Regeneration | ExtraDamage) -> bool:
    value = rider.amount
    is_of_this_use = any(who.in_area for who in nodes(value, Who)) or any(
        one.how in ("hit", "missed") for one in nodes(value, Related)
    )
    return not is_of_this_use and (
        any(who.role in OF_A_LATER_ROLL for who in nodes(value, Who))
        or any(not deed.triggering for deed in nodes(value, Deed))
        or any(True for _ in nodes(value, Count))
    )


def _end_earlier_use(now: Now) -> None:
    casting = now.casting
    for effect in now.play.fight.all_lastings():
        is_same_power = (effect.source, effect.power) == (casting.user, casting.power.name)
        is_earlier = casting.since is None or effect.id <= casting.since
        if is_same_power and is_earlier and effect.target not in (now.recipient, casting.user):
            lasting.end(now.play, effect)
