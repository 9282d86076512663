"""Sentences that add to an earlier one: "the zone lasts until", "if the attack hits"."""

from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose
from rules.model.expressions import (
    BEARER,
    IT,
    TARGET,
    USER,
    Deed,
    Tests,
    Who,
)
from rules.model.trees import nodes, rewritten
from rules.notation.combining import (
    as_this_attacks,
    chain,
    duration_of,
    is_open,
    last_of,
    replaced,
    settled,
    without_spans,
)
from rules.notation.drafts import About, Amend, Draft, Span, ThisAttack, require, swapped
from rules.notation.phrases import none_of, restricted


def amended(kind: Any, **fields: Any) -> Draft:
    """Sets fields of the latest clause of a kind: "This movement does not provoke"."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, kind)
        if fields == {"provokes": False} and not tests:
            return tuple(one.but(**fields) if isinstance(one, kind) else one for one in done)
        new = done[at].model_validate(dict(done[at]) | fields)
        if not tests:
            return replaced(done, at, new)
        return replaced(
            done, at, *restricted((done[at],), none_of(tests)), *restricted((new,), tests)
        )

    return (Amend(change=change),)


def ends(span: Span) -> Draft:
    """ "The zone lasts until ..."."""
    require(not (span.ends_on or span.sole))
    return amended(fx.MakeZone | fx.Summon, duration=duration_of(span, USER))


def rising(tests: Tests) -> Draft:
    """What keeps a creature from rising again."""

    def change(done: Draft, _: Tests) -> Draft:
        require(any(nodes(done, fx.Survive)))
        return rewritten(
            done, lambda one: one.but(killed_by=tests) if isinstance(one, fx.Survive) else one
        )

    return (Amend(change=change),)


def sole(condition: str) -> Draft:
    """A new victim frees the old one."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(
            done, Impose, lambda one: condition in (getattr(r, "condition", "") for r in one.riders)
        )
        require(not tests)
        return replaced(done, at, done[at].but(sole=True))

    return (Amend(change=change),)


def imposed_only_if(condition: str, needed: Tests) -> Draft:
    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, Impose, lambda one: getattr(one.riders[0], "condition", "") == condition)
        return replaced(done, at, *restricted((done[at],), needed + tests))

    return (Amend(change=change),)


def watch_limit(**limits: Any) -> Draft:
    """ "A creature can take this damage only once per turn"."""

    def change(done: Draft, tests: Tests) -> Draft:
        kinds: Any = fx.Watch | fx.ExtraDamage | fx.Option
        found = list(nodes(done, kinds))
        require(found and not tests)
        return rewritten(done, lambda node: node.but(**limits) if node == found[-1] else node)

    return (Amend(change=change),)


def outcome(result: str, then: Draft) -> Draft:
    """ "If the attack hits, ..." follows the attack that the line last made."""
    then = tuple(map(as_this_attacks, then))
    riders = tuple(one for one in then if isinstance(one, ThisAttack))
    rest = settled(tuple(one for one in then if one not in riders))
    field = f"on_{result}"
    require(result == "hit" or not riders)
    require(not any("attack" in one.to for one in nodes(riders, fx.Modifier)))  # it has hit already

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.FurtherAttack)
        require(done[at].who != TARGET or TARGET not in nodes(rest, Who))  # which of the two?
        attack = done[at].but(**{field: getattr(done[at], field) + restricted(rest, tests)})
        return chain(restricted(riders, tests), replaced(done, at, attack))

    return (Amend(change=change, of_an_attack=True),)


def if_done(then: Draft) -> Draft:
    """ "If you do so, ..." makes the clause before it a choice, with this as its sequel."""

    def change(done: Draft, tests: Tests) -> Draft:
        done = without_spans(done)
        require(done and not tests)
        last = done[-1]
        if isinstance(last, fx.When) and last.optional:
            return (*done[:-1], last.but(then=settled(chain(then, last.then))))
        whole = settled(chain(then, (last,)))
        require(
            len(whole) == 1
            or (
                not isinstance(last, fx.SavingThrow | fx.FurtherAttack | fx.When)
                and not last.only_if
                and last.who.role in ("user", "target")
            )
        )
        return done[:-1] + (
            whole if len(whole) == 1 else (fx.When(who=last.who, then=whole, optional=True),)
        )

    return (Amend(change=change),)


def otherwise(then: Draft) -> Draft:
    def change(done: Draft, tests: Tests) -> Draft:
        require(done and done[-1].only_if and not tests)
        if isinstance(done[-1], fx.When):
            return (*done[:-1], done[-1].but(otherwise=settled(then)))
        return done + restricted(without_spans(then), none_of(done[-1].only_if))

    return (Amend(change=change),)


def about(**fields: Any) -> Draft:
    return (About(fields=fields),)


CRITICAL = Deed(what="critical")


def lasts(span: Span) -> Draft:
    """ "The mark lasts until ...", of the latest effect that has no duration."""

    def change(done: Draft, tests: Tests) -> Draft:
        found = [one for one in nodes(done, Impose) if is_open(one)]
        require(found and not tests and not span.during)
        closed = found[-1].but(
            duration=duration_of(span, found[-1].who), ends_on=span.ends_on, sole=span.sole
        )
        return rewritten(done, lambda one: closed if one == found[-1] else one)

    return (Amend(change=change),)


def exempt(who: Who) -> Draft:
    """From all that an aura does."""
    spared = none_of(swapped(who.only_if, IT, BEARER))

    def spare(node: Any) -> Any:
        is_region = isinstance(node, fx.Region)
        return node.but(riders=restricted(node.riders, spared)) if is_region else node

    def change(done: Draft, tests: Tests) -> Draft:
        require(any(nodes(done, fx.Region)) and not tests)
        return rewritten(done, spare)

    return (Amend(change=change),)
