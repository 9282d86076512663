"""What waits for a trigger, and how an answer refers back to it."""

from functools import cache
from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose, Watch
from rules.model.expressions import BEARER, IT, OPPONENT, TARGET, USER, Deed, Tests, Trigger, Who
from rules.model.trees import nodes, rewritten
from rules.notation.combining import (
    ENCOUNTER,
    chain,
    is_open,
    last_of,
    needs_duration,
    on,
    replaced,
    settled,
    without_spans,
)
from rules.notation.context import Context
from rules.notation.drafts import (
    Amend,
    Costs,
    Draft,
    Party,
    Reactor,
    Span,
    ThisAttack,
    Tree,
    require,
    swapped,
)
from rules.notation.grammar import grammar
from rules.notation.phrases import AN_ATTACK, ON_THE_MOVE, against, on_rolls, restricted
from rules.notation.scopes import lasting, limited, option


def watching(triggers: tuple[Trigger, ...], then: Draft, depth: int, **limits: Any) -> Draft:
    """A duration that the answer cannot use is left for the watch itself."""
    spare = tuple(one for one in then if isinstance(one, Span) and not one.used)
    if then[1:] and _is_another_watch(then[-1], depth):
        return (*watching(triggers, then[:-1], depth, **limits), then[-1])
    if any(ON_THE_MOVE in one.only_if for one in triggers):
        return _for_one_move(triggers, then, depth, limits)
    costs = [one for one in then if isinstance(one, Costs)]
    then = tuple(one for one in then if one not in spare and one not in costs)
    if not costs and (riders := _as_roll_riders(triggers, without_spans(then), depth, limits)):
        return (*riders, *spare)
    is_a_turns = {one.event for one in triggers} == {"starts_turn"}
    if is_a_turns and len(costs) == 1 and costs[0].action in ("standard", "move", "minor"):
        offer = option(costs[0], without_spans(then))
        then, costs = lasting(Span(until="end of this turn"), offer), []
    if costs:
        require(len(costs) == 1 and costs[0].action not in ("standard", "move", "minor"))
        limits["action"] = costs[0].action
    then = tuple(
        part
        for one in then
        for part in (restricted(one.alone, one.only_if) if getattr(one, "alone", ()) else (one,))
    )
    require(not (spare and any(nodes(then, fx.Grow))))  # the growth may be what is to last
    answer = settled(answering(then, triggers))
    parties = [who for one in triggers for who in (one.doer, one.victim) if who]
    host = next((who for who in parties if who.role not in ("user", "one", "each")), USER)
    if host == USER and TARGET in nodes(triggers, Who):
        host = TARGET
    if host.role in ("made", "companion"):
        host = USER
    watch = Watch(triggers=triggers, then=bound(answer, depth), **limits)
    if host not in (USER, TARGET):
        watch = swapped(watch, host, BEARER)
    return (Impose(who=host, riders=(watch,)), *spare)


def _is_another_watch(item: Any, depth: int) -> bool:
    """ "Whenever A, B, and whenever C, D" is two, unless D speaks of whoever did A."""
    is_watch = is_open(item) and isinstance(item.riders[0], Watch) and not item.riders[0].once
    return is_watch and not item.only_if and all(one.depth != depth for one in nodes(item, Party))


def _for_one_move(
    triggers: tuple[Trigger, ...], then: Draft, depth: int, limits: dict[str, Any]
) -> Draft:
    plain = tuple(
        one.but(only_if=tuple(test for test in one.only_if if test != ON_THE_MOVE))
        for one in triggers
    )
    (waiting,) = watching(plain, then, depth, **limits)
    require(waiting.who == USER and all(one.victim == USER for one in plain))
    return while_moving(waiting.riders)


def while_moving(riders: tuple[Any, ...]) -> Draft:
    """Riders for the latest move alone."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Movement)
        is_shared = at and isinstance(done[at - 1], fx.Movement)
        require(not (is_shared and done[at - 1].who != done[at].who))  # "each target shifts"
        return replaced(done, at, done[at].but(riders=done[at].riders + restricted(riders, tests)))

    return (Amend(change=change),)


def _as_roll_riders(
    triggers: tuple[Trigger, ...], then: Draft, depth: int, limits: dict[str, Any]
) -> Draft:
    """ "When you make a melee attack, you roll twice" is a rider with a test, and no watch."""
    trigger = triggers[0]
    is_rider = [isinstance(one, ThisAttack) or needs_duration(one) for one in then]
    if triggers[1:] or not then or not all(is_rider) or trigger.event not in BEARING:
        return ()
    is_doers = trigger.event != "forces"
    host, other = (trigger.doer, trigger.victim) if is_doers else (trigger.victim, trigger.doer)
    if host is None or (host.role in ("one", "each") and (host.within or any(limits.values()))):
        return ()
    bearing = BEARING[trigger.event] | _also_bearing(trigger)
    parties = {one for one in nodes(then, Party) if one.depth == depth}
    is_pattern = host.role in ("one", "each")
    done: Draft = ()
    for item in then:
        tests = trigger.only_if + (against(other) if other else ()) + item.only_if
        riders = on_rolls(item.riders, tests)
        who = item.who if isinstance(item, Impose) else host
        for party in parties:
            is_host = is_pattern and party.role != "victim"
            riders, who = (
                swapped(riders, party, BEARER if is_host else OPPONENT),
                host if is_host and who == party else who,
            )
        for rider in riders:
            kinds = set(getattr(rider, "to", ()) or (getattr(rider, "rule", rider.rider),))
            if (
                who != host
                or not kinds <= bearing
                or (getattr(rider, "once", False) and not limits.get("once"))
                or ("no provoking" in kinds and AN_ATTACK not in rider.only_if)
                or not all(hasattr(rider, name) for name in limits if limits[name])
            ):
                return ()
            done += on(
                host.but(role="each") if is_pattern else host,
                (rider.but(**{k: v for k, v in limits.items() if v}),),
            )
    return done


def _also_bearing(trigger: Trigger) -> set[str]:
    """Using a kind of power is attacking with it. A power that is named may be no attack."""
    names = {word for one in nodes(trigger, Deed) if one.what == "power" for word in one.words}
    is_a_kind = trigger.event == "uses" and trigger.only_if and names <= _kinds_of_power()
    if not (is_a_kind or trigger.event == "attacks"):
        return set()
    return BEARING["attacks"] | (
        {"may target"} if trigger.victim else {"may target", "no provoking"}
    )


@cache
def _kinds_of_power() -> set[str]:
    callings = (word for one in grammar().rules["calling"] for word in one.pattern[0])  # type: ignore[union-attr]
    return {*callings, "at-will", "encounter", "daily", "paragon path"}


# The riders that bear on each kind of deed.
BEARING = {
    "attacks": {
        "attack", "damage", "critical range", "extra_damage", "has advantage", "rolls twice",
        "rolls twice and takes the lower", "ignores", "ignores resistance", "deals",
        "rolls damage twice",
    },
    "hits": {"damage", "extra_damage", "ignores resistance", "deals"},
    "shifts": {"shift"},
    "teleports": {"teleport"},
    "forces": {"being forced"},
    "uses": {"healing given"},
}  # fmt: skip


def answering(items: Draft, triggers: tuple[Trigger, ...]) -> Draft:
    """What is said of "the attack", in answer to a trigger, changes the triggering one."""
    events = {trigger.event for trigger in triggers}
    done: list[Any] = []
    for item in items:
        if not (isinstance(item, ThisAttack) or is_extra_damage(item)):
            done.append(item)
            continue
        for rider in item.riders:
            tests = item.only_if + rider.only_if
            tests = swapped(tests, OPPONENT, Who(role="victim"))
            to = rider.to if isinstance(rider, fx.Modifier) else ()
            if isinstance(rider, fx.ExtraDamage) or to == ("damage",):
                require(events and events <= {"hits", "crits", "damages", "attacks"})
                types = getattr(rider, "types", ())
                done.append(fx.Boost(who=USER, amount=rider.amount, types=types, only_if=tests))
            else:
                require(to == ("attack",) and events and events <= ROLLS)
                done.append(fx.Sway(who=USER, amount=rider.amount, only_if=tests))
    return tuple(done)


ROLLS = {"attacks", "hits", "misses", "crits", "saves", "fails_save", "checks"}


def is_extra_damage(item: Any) -> bool:
    """ "You deal 5 extra damage", with no duration, speaks of the attack in hand."""
    rider = is_open(item) and item.riders[0]
    return isinstance(rider, fx.ExtraDamage) and not (rider.once or rider.once_per)


def bound(clauses: Tree, depth: int) -> Tree:
    """A trigger's parties are gone once it is answered, so a rider keeps one as its target."""

    def keep(node: Any) -> Any:
        if not isinstance(node, Impose):
            return node
        lasts = (node.riders, node.ends_on, node.only_while)
        parties = {one for one in nodes(lasts, Party) if one.depth == depth}
        if not parties:
            return node
        party = parties.pop()
        require(not parties)
        if party == node.who:
            return swapped(node, party, BEARER).but(who=party, only_if=node.only_if)
        if TARGET in nodes(node, Who):  # so the rules are left to remember it
            require(not any(nodes(node, Watch)) and party.role == "triggering")
            return node
        return fx.ForEach(who=party, then=(swapped(node, party, TARGET),))

    if not any(nodes(clauses, Party)):
        return clauses
    return _plain(rewritten(clauses, keep), depth)


def _plain(tree: Tree, depth: int) -> Tree:
    def strip(node: Any) -> Any:
        is_party = isinstance(node, Party) and node.depth == depth
        return Who(role=node.role, side=node.side, only_if=node.only_if) if is_party else node

    return rewritten(tree, strip)


def watch(context: Context, triggers: tuple[Trigger, ...], then: Draft, **limits: Any) -> Draft:
    depth = next(at for at, known in enumerate(context.triggers, 1) if known is triggers)
    return watching(triggers, then, depth, **limits)


def reactor(
    context: Context, triggers: tuple[Trigger, ...], deadline: Span | None, once: bool = False
) -> Reactor:
    return Reactor(triggers=context.triggered(triggers), deadline=deadline, once=once)


def reacting(context: Context, subject: Reactor, then: Draft) -> Draft:
    waiting = watch(context, subject.triggers, then, once=subject.once)
    return lasting(subject.deadline, waiting) if subject.deadline else waiting


def again(context: Context, deeds: Draft) -> Draft:
    """In "enemies take 5 damage when they shift", only the one that shifts does."""
    for trigger in context.triggers[-1]:
        for role, pattern in (("doer", trigger.doer), ("victim", trigger.victim)):
            if pattern and pattern.role == "each":
                deeds = swapped(deeds, pattern, context.party(role=role))
    return deeds


def bearer(context: Context, whose: Who) -> Who:
    return context.actor if whose == IT else whose


turn_taker = bearer


def bearers(context: Context, triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
    """ "Until it attacks": each of a group ends its own effect."""
    subject = context.last_subject
    is_group = subject and subject.role in ("chosen", "each")
    return swapped(triggers, subject, BEARER) if subject and is_group else triggers


def on_next_turn(whose: Who) -> Span:
    return Span(until="end of next turn", whose=None if whose == IT else whose)


def sooner(first: Span, second: Span | None) -> Span:
    if second is None:
        return first
    require(not (first.until and second.until) or ENCOUNTER.until in (first.until, second.until))
    require(not (first.during or second.during))
    timed = min((first, second), key=lambda one: (not one.until, one.until == ENCOUNTER.until))
    return timed.but(
        ends_on=first.ends_on + second.ends_on,
        sole=first.sole or second.sole,
        only_while=first.only_while + second.only_while,
    )


def costs(context: Context, action: Any) -> Draft:
    """What another creature spends on an answer is its own affair."""
    is_own_turn = action in ("standard", "move", "minor")
    if action == "free" or (context.actor != USER and not is_own_turn):
        return ()
    return (Costs(who=context.actor, action=action),)


def led_by(context: Context, span: Span, items: Draft) -> Draft:
    if span.whose is None and context.third_person and items and items[0].who == USER:
        span = span.but(whose=USER)  # "until the end of its next turn, it and its allies ..."
    context.span = span
    return lasting(span, items)


def added(context: Context, items: Draft) -> Draft:
    """ "In addition, ..." lasts as long as the sentence before it, if it names no duration."""
    is_open_ended = any(needs_duration(one) or isinstance(one, Costs) for one in items)
    return lasting(context.span, items) if context.span and is_open_ended else items


def its_own_turn(context: Context) -> Span:
    """ "Until the end of its turn" is this one, if the creature has set something off in it."""
    is_users = context.its_owner == USER and not context.own_triggers
    in_its_turn = {"starts_turn", "enters", "approaches", "moves", "shifts", "leaves"}
    is_its_own = bool(context.events) and context.events <= in_its_turn
    require(is_users or is_its_own or context.is_opening)
    return Span(until="end of this turn")


def limited_use(items: Draft) -> Draft:
    """A power that is printed inside this one counts its own uses."""
    if all(isinstance(rider, fx.Remark) for one in items for rider in getattr(one, "riders", (0,))):
        return items
    return limited(items, once_per="encounter")


def on_being_hit(who: Who, tests: Tests, extra: fx.ExtraDamage, once: bool) -> Draft:
    hit = Trigger(event="hits", victim=BEARER, only_if=tests)
    boost = fx.Boost(who=USER, amount=extra.amount, types=extra.types)
    return on(who, (fx.Watch(triggers=(hit,), then=(boost,), once=once),))


def reacting_too(context: Context, subject: Reactor, then: Draft, more: Draft) -> Draft:
    """ "..., and you push that enemy" is part of the answer if it speaks of who set it off."""
    require(any(nodes(more, Party)))
    return reacting(context, subject, chain(more, then))


def later(context: Context, triggers: tuple[Trigger, ...], then: Draft) -> Draft:
    """ "At the start of your next turn, ..."."""
    span = Span(until="end of next turn", whose=triggers[0].doer)
    return lasting(span, watch(context, triggers, then, once=True, later=True))
