"""Gives a zone, an aura or a trait the riders that a sentence left open."""

import re
from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose, Region, Riders, Watch
from rules.model.expressions import (
    BEARER,
    COMPANION,
    DOER,
    IT,
    MADE,
    USER,
    VICTIM,
    Allegiance,
    Deed,
    Is,
    Related,
    Test,
    Tests,
    Trigger,
    Who,
)
from rules.model.trees import nodes
from rules.notation.combining import is_judged_rightly, is_open, needs_duration
from rules.notation.drafts import UNFINISHED, Draft, Gate, ThisAttack, require, swapped
from rules.notation.phrases import any_of, restricted
from rules.notation.scopes import standing

ANYWHERE = 100  # squares
_OF_A_POWER = ("attacks", "hits", "misses", "crits", "damages", "bloodies", "drops", "uses")
_OWN_OPENING = re.compile(r"(?:When|While|If|At|Once|Each|In addition|Also)|[^.]*:")
Part = tuple[Allegiance, bool, Any]  # whose rider it is: a side, and whether the user too


def _inside(who: Who) -> Is:
    return Is(who=who, what="in region")


def speaks_of_region(impose: Impose) -> bool:
    crosses = any(one.event in ("enters", "exits") for one in nodes(impose, Trigger))
    return crosses or any(one.what == "in region" and not one.words for one in nodes(impose, Is))


def parts_of(impose: Impose, is_aura: bool = False) -> list[Part] | None:
    """The riders for each creature inside; or None, if it is not about those."""
    who = impose.who
    riders = restricted(impose.riders, swapped(impose.only_if, IT, BEARER))
    if who == USER and all(isinstance(rider, Watch) for rider in riders):
        watches = [_watch(rider) for rider in riders]
        return None if None in watches else [part for part in watches if part]
    is_inside = _inside(IT) in who.only_if or all(_inside(BEARER) in r.only_if for r in riders)
    if who == USER and is_inside:
        tests: Tests = (Related(who=BEARER, how="same", other=USER),)
        return [("ally", True, _without(rider, BEARER)) for rider in restricted(riders, tests)]
    if who.role not in ("one", "each") or not (is_inside or is_aura):
        return None
    require(who.most == 1 and not (who.other or who.nearest or who.in_area))
    riders = restricted(riders, swapped(_filters(who), IT, BEARER))
    return [(who.side, who.or_user, _without(rider, BEARER)) for rider in riders]


def _without(node: Any, who: Who) -> Any:
    return node.but(only_if=tuple(test for test in node.only_if if test != _inside(who)))


def _filters(who: Who) -> Tests:
    tests = tuple(test for test in who.only_if if test != _inside(IT))
    if who.within is None:
        return tests
    near = (
        (Related(who=IT, how="within", other=one, squares=who.within),)
        for one in who.around or (USER,)
    )
    return tests + any_of(tuple(near))


def _watch(watch: Any) -> Part | None:
    """Whichever party is inside becomes the bearer."""
    triggers, sides = [], set()
    for trigger in watch.triggers:
        for field, role in (("doer", DOER), ("victim", VICTIM)):
            who = getattr(trigger, field)
            crosses = field == "doer" and trigger.event in ("enters", "exits")
            if who and (crosses or _inside(IT) in who.only_if or _inside(role) in trigger.only_if):
                break
        else:
            return None
        require(who.role in ("one", "each"))
        sides.add((who.side, who.or_user))
        triggers.append(_without(trigger, role).but(**{field: BEARER.but(only_if=_filters(who))}))
    require(len(sides) == 1)
    return *sides.pop(), watch.but(triggers=tuple(triggers))


def widened(region: Region, parts: list[Part], is_aura: bool = False) -> Region:
    """Where its riders are for different sides, each says which."""
    parts = [(side, me or (side == "creature" and not is_aura), one) for side, me, one in parts]
    parts = [(region.side, region.or_user, rider) for rider in region.riders] + parts
    sides = {(side, me) for side, me, _ in parts}
    if len(sides) == 1:
        side, or_user = sides.pop()
        return Region(side=side, or_user=or_user, riders=tuple(rider for _, _, rider in parts))
    or_user = any(me for _, me in sides)
    riders = (restricted((one,), _on_side(side, me))[0] for side, me, one in parts)
    return Region(or_user=or_user, riders=tuple(riders))


def _on_side(side: Allegiance, or_user: bool) -> Tests:
    if side == "creature":
        return ()
    return (Related(who=BEARER, how="same", other=Who(role="each", side=side, or_user=or_user)),)


def zoned(clauses: Draft) -> Draft:
    """Open riders that speak of the latest zone, aura or summon go into it, or last as it does."""
    done: list[Any] = []
    for clause in clauses:
        hosts = [at for at, one in enumerate(done) if _is_host(one)]
        if hosts and needs_duration(clause):
            host = done[hosts[-1]]
            is_summon = isinstance(host, fx.Summon)
            if MADE in nodes(clause, Who) if is_summon else speaks_of_region(clause):
                if wider := (_given if is_summon else _filled)(host, clause):
                    done[hosts[-1]] = wider
                    continue
                require(not any(one.event in ("enters", "exits") for one in nodes(clause, Trigger)))
                clause = standing(clause, is_long=False).but(duration=host.duration)
        done.append(clause)
    return tuple(done)


def _is_host(clause: Any) -> bool:
    is_aura = isinstance(clause, Impose) and isinstance(clause.riders[0], fx.Emanation)
    return is_aura or isinstance(clause, fx.MakeZone | fx.Summon)


def _filled(host: Any, impose: Impose) -> Any:
    is_aura = isinstance(host, Impose)
    if (parts := parts_of(impose)) is None:
        return None
    holder = host.riders[0] if is_aura else host
    holder = holder.but(region=widened(holder.region, parts, is_aura))
    return host.but(riders=(holder, *host.riders[1:])) if is_aura else holder


def _given(summon: fx.Summon, impose: Impose) -> fx.Summon | None:
    impose = standing(impose)
    waits = all(isinstance(rider, Watch | fx.Option) for rider in impose.riders)
    is_its_own = impose.who == MADE or (impose.who == USER and waits)
    return summon.but(riders=summon.riders + impose.riders) if is_its_own else None


def as_aura(clauses: Draft) -> Region:
    region = Region()
    for clause in clauses:
        if isinstance(clause, fx.Manual):
            reminder = fx.Reminder(text=clause.text)
            region = region.but(riders=(*region.riders, reminder))
            continue
        require(is_open(clause) and not any(nodes(clause, UNFINISHED)))
        parts = parts_of(clause, is_aura=True)
        if parts is None and clause.who == USER and isinstance(clause.riders[0], Watch | fx.Remark):
            parts = [(region.side, region.or_user, rider) for rider in standing(clause).riders]
        require(parts)
        region = widened(region, parts or [], is_aura=True)
    return region


def _with_unread(riders: Riders, unread: fx.Manual) -> Riders:
    """Unread words wait for their level or state, or for the trigger of those that they follow."""
    last = riders[-1] if riders else None
    goes_on = not (unread.only_if or _OWN_OPENING.match(unread.text))
    match last:
        case Watch(then=(fx.Manual() as first,), only_if=()) if goes_on:
            whole = first.but(text=f"{first.text.rstrip('.')}. {unread.text}")
            return (*riders[:-1], last.but(then=(whole,)))
    tests = tuple(filter(_is_about_its_owner, swapped(unread.only_if, IT, BEARER)))
    return (*riders, fx.Reminder(text=unread.text, only_if=tests))


def _is_about_its_owner(test: Test) -> bool:
    """Whether it can be judged as a turn starts."""
    if isinstance(test, Is) and test.what in ("bloodied", "flying", "underwater"):
        return test.who in (USER, BEARER)
    return getattr(getattr(test, "left", None), "what", "").endswith("level")


def _is_about_an_attack(rider: Any) -> bool:
    if isinstance(rider, Watch):
        return all(one.doer == USER and one.event in _OF_A_POWER for one in rider.triggers)
    return isinstance(rider, fx.Remark) or any(nodes(rider.only_if, Deed))


def as_trait(clauses: Draft) -> Riders:
    riders: Riders = ()
    gate: Tests = ()
    for clause in clauses:
        if isinstance(clause, fx.Manual):
            riders = _with_unread(riders, clause)
        elif isinstance(clause, Gate):
            gate = clause.only_if
        elif isinstance(clause, ThisAttack):
            require(clause.only_if or gate)
            riders += restricted(clause.riders, gate + swapped(clause.only_if, IT, BEARER))
        else:
            require(is_open(clause))
            who = clause.who
            if who.role in ("one", "each"):
                require(who.within or who.side != "creature" or who.role == "each")
                if who.around == (COMPANION,):  # the trait is not the companion's
                    who = who.but(within=None, around=(), only_if=_filters(who))
                who = who.but(role="each", within=who.within or ANYWHERE)
            impose = standing(clause.but(who=who))
            require(impose.who == USER)
            require(not gate or all(map(_is_about_an_attack, impose.riders)))
            riders += restricted(impose.riders, gate)
    require(not any(nodes(riders, UNFINISHED)))
    require(all(map(is_judged_rightly, nodes(riders, fx.Modifier))))
    return riders
