"""Joins the phrases of a sentence: sequence, duration and choice.

A rider begins as an `Impose` with no duration, which is called open. A duration closes it, or a
trait or a region takes it. One that is still open at the end makes its sentence unreadable.
"""

from typing import Any

from pydantic import ValidationError

from rules.model import effects as fx
from rules.model.effects import Clauses, Duration, Impose, Riders, Watch
from rules.model.expressions import (
    BEARER,
    CHOSEN,
    IT,
    OPPONENT,
    PRIMARY,
    SECONDARY,
    TARGET,
    USER,
    Count,
    Deed,
    Has,
    Is,
    Related,
    Tests,
    Who,
)
from rules.model.trees import nodes
from rules.notation.drafts import (
    UNFINISHED,
    Amend,
    Draft,
    Options,
    Several,
    Span,
    ThisAttack,
    UnreadableError,
    require,
    swapped,
)
from rules.notation.phrases import fits, none_of, restricted

ENCOUNTER = Duration(until="end of encounter")
# Some cards spell out the penalty that any mark gives.
_A_MARKS_OWN = fx.Modifier(amount=-2, to=("attack",), only_if=none_of((Deed(what="includes"),)))
_UNDONE_BY_RULE = ("prone", "grabbed", "hidden")  # these share no duration with their neighbours
_NEED_NO_DURATION = (*_UNDONE_BY_RULE, "petrified", "marked", "cursed", "quarry")


def on(who: Who, riders: Riders) -> Draft:
    return tuple(Impose(who=who, riders=(swapped(rider, IT, BEARER),)) for rider in riders)


def suffers(who: Who, conditions: tuple[Any, ...], tests: Tests | None = None) -> Draft:
    if who == USER and "granting combat advantage" in conditions:  # to allies, it is a gift
        require(not any(one.side == "ally" for one in nodes(tests or (), Who)))
        require(not any(one.how == "ally" for one in nodes(tests or (), Related)))
    return on(who, tuple(fx.Afflicted(condition=one, only_if=tests or ()) for one in conditions))


def is_open(clause: object) -> bool:
    return isinstance(clause, Impose) and not (clause.duration or clause.ends_on)


def is_only(impose: Impose, conditions: tuple[str, ...]) -> bool:
    first = impose.riders[0]
    return isinstance(first, fx.Afflicted) and first.condition in conditions


def needs_duration(clause: Any) -> bool:
    return (
        is_open(clause)
        and not is_only(clause, _NEED_NO_DURATION)
        and not isinstance(clause.riders[0], fx.Token)
    )


def chain(items: Draft, before: Draft = ()) -> Draft:
    """One after another. A part that bears on what came before does so, or waits its turn."""
    done = before
    for item in items:
        try:
            done = _followed(done, item)
        except (UnreadableError, ValidationError):
            done += (item,)
    return done


def _followed(done: Draft, item: Any) -> Draft:
    if isinstance(item, Span):
        return timed_by(done, item)
    is_of_an_attack = isinstance(item, ThisAttack) or getattr(item, "of_an_attack", False)
    if is_of_an_attack and done and _is_a_choice_of_attacks(done[-1]):
        options = tuple(_followed(option, item) for option in done[-1].options)
        return (*done[:-1], done[-1].but(options=options))
    if isinstance(item, Amend):
        return item.change(done, item.only_if)
    is_sequel = any(one.how in ("always hit", "hit twice") for one in nodes(item.only_if, Related))
    if is_sequel and isinstance(as_this_attacks(item), ThisAttack):
        extra: Any = item.riders[last_of(item.riders, fx.ExtraDamage)]
        who = next(nodes(item.only_if, Related)).other
        damage = fx.Damage(who=who, amount=extra.amount, types=extra.types, only_if=item.only_if)
        last_of(done, fx.FurtherAttack)
        return (*done, damage)
    if isinstance(item, ThisAttack):
        at = last_of(done, fx.FurtherAttack)
        require(not any(one.how == "hit" for one in nodes(tuple(nodes(item, Count)), Related)))
        riders = restricted(item.riders, swapped(item.only_if, IT, BEARER))
        return replaced(done, at, done[at].but(riders=done[at].riders + riders))
    has_moved = any(isinstance(one, fx.Force | fx.Movement) for one in done)
    asks_where = any(one.how in ("within", "flanks") for one in nodes(item.only_if, Related))
    if has_moved and (asks_where or any(one.within for one in nodes(item.only_if, Who))):
        then = settled((item.but(only_if=()),))  # a branch is judged only when its turn comes
        if IT not in nodes(item.only_if, Who):
            return (*done, fx.When(only_if=item.only_if, then=then))
    if isinstance(item.who, Several):
        return done + tuple(swapped(item, item.who, member) for member in item.who.members)
    return (*done, item)


def as_this_attacks(item: Any) -> Any:
    """ "It deals 5 extra damage", with no duration, where an attack has just been made."""
    rider = item.riders[0] if is_open(item) else None
    if isinstance(rider, fx.ExtraDamage) and not (rider.once or rider.once_per):
        return ThisAttack(riders=item.riders, only_if=item.only_if)
    return item


def _is_a_choice_of_attacks(clause: object) -> bool:
    if not isinstance(clause, fx.Either) or clause.who not in (USER, TARGET):
        return False
    return all(one and isinstance(one[-1], fx.FurtherAttack) for one in clause.options)


def for_their_attack(item: Any, done: Draft) -> Any:
    """ "The ally deals 5 extra damage", with no duration, is about the attack just granted."""
    last = without_spans(done)[-1:]
    attackers = {one.who for one in nodes(last, fx.FurtherAttack)}
    is_granted = any(
        isinstance(one, fx.FurtherAttack) or _is_a_choice_of_attacks(one) for one in last
    )
    if not (is_granted and needs_duration(item) and len(attackers) == 1):
        return item
    who, rider = attackers.pop(), item.riders[0]
    is_theirs = item.who == who or (item.who == CHOSEN and who.role == "one")
    is_of_a_roll = isinstance(rider, fx.ExtraDamage) or (
        isinstance(rider, fx.Modifier) and set(rider.to) <= {"attack", "damage"}
    )
    if not (is_theirs and is_of_a_roll and who != USER) or rider.once:
        return item
    return ThisAttack(riders=item.riders, only_if=item.only_if)


def last_of(clauses: Draft, kind: Any, fit: Any = bool) -> int:
    found = [at for at, clause in enumerate(clauses) if isinstance(clause, kind) and fit(clause)]
    require(found)
    return found[-1]


def replaced(clauses: Draft, at: int, *new: Any) -> Draft:
    return (*clauses[:at], *new, *clauses[at + 1 :])


def timed_by(done: Draft, span: Span) -> Draft:
    """A duration after a phrase reaches back to the duration before it."""
    if done and isinstance(done[-1], Amend) and done[-1].timed and not span.used:
        return done[:-1] + restricted(done[-1].timed(span), done[-1].only_if)
    start = max((at + 1 for at, one in enumerate(done) if isinstance(one, Span)), default=0)
    part = done[start:]
    opened = [one for one in part if is_open(one) and not is_only(one, _UNDONE_BY_RULE)]
    if span.used and span.until == "save ends" and not span.both:
        opened = [one for one in opened if needs_duration(one)]
    if span.used:  # in "deal 5 extra damage, and it is dazed until ...", the damage is dealt now
        opened = [one for one in opened if not _is_plain_extra(one)]
    if not opened and not span.used:
        opened = [one for one in part if is_open(one) and not is_only(one, ("prone",))]
    waiting = [one for one in part if isinstance(one, fx.MakeZone | fx.Summon)]
    if not opened and not span.used and waiting:
        require(not (span.ends_on or span.only_while))
        made = waiting[-1].but(duration=duration_of(span, USER))
        if span.sole:
            require(isinstance(made, fx.MakeZone))
            made = made.but(sole=True)
        return (*replaced(done, done.index(waiting[-1]), made), span.but(used=True))
    require(opened or span.used)
    closed = tuple(_until(one, span) if one in opened else one for one in part)
    return (*chain(merged(closed, saves_too=True), done[:start]), span.but(used=True))


def _is_plain_extra(impose: Impose) -> bool:
    rider = impose.riders[0]
    return isinstance(rider, fx.ExtraDamage) and not (rider.only_if or rider.once)


def duration_of(span: Span, bearer: Who) -> Duration:
    require(not span.during)
    if span.whose not in (None, USER, bearer):
        require(
            span.whose == TARGET or (span.whose.role == "triggering" and span.whose.side == "enemy")
        )
        require(span.until and "next turn" in span.until)
        return Duration(until=span.until or ENCOUNTER.until, whose="other")
    is_bearers = span.whose != USER and bearer != USER and "next turn" in (span.until or "")
    return Duration(until=span.until or ENCOUNTER.until, whose="target" if is_bearers else "user")


def _until(impose: Impose, span: Span) -> Any:
    if span.during:
        return Amend(change=lambda done, tests: _attached(done, impose, span.during, tests))
    if span.whose == TARGET and impose.who == USER and isinstance(impose.riders[0], fx.Watch):
        impose = impose.but(who=TARGET)  # a watch is the same whoever bears it
    return impose.but(
        duration=duration_of(span, impose.who),
        ends_on=swapped(span.ends_on, IT, BEARER),
        only_while=swapped(span.only_while, IT, BEARER),
        sole=span.sole,
    )


def _attached(done: Draft, impose: Impose, during: str | None, tests: Tests) -> Draft:
    """ "Until the grab ends": it joins the effect that it lasts as long as."""

    def is_it(earlier: Impose) -> bool:
        if during == "save ends":
            return bool(earlier.duration and earlier.duration.until == during)
        conditions = [getattr(rider, "condition", None) for rider in earlier.riders]
        return conditions != ["prone"] if during == "this" else during in conditions

    made = [one.duration for one in done if isinstance(one, fx.MakeZone | fx.Summon)]
    if during == "this" and made:
        return (*done, impose.but(duration=made[-1], only_if=tests + impose.only_if))
    at = last_of(done, Impose, is_it)
    earlier, tests = done[at], tests + impose.only_if
    is_watch = all(isinstance(rider, Watch) for rider in impose.riders)
    is_anyones = is_watch and (impose.who == USER or BEARER not in nodes(impose.riders, Who))
    if earlier.who == impose.who or (is_anyones and earlier.who == TARGET):
        riders = restricted(impose.riders, swapped(tests, IT, BEARER))
        riders = tuple(one for one in riders if during != "marked" or one != _A_MARKS_OWN)
        return replaced(done, at, earlier.but(riders=earlier.riders + riders))
    if during in ("this", "save ends"):
        require(earlier.duration and earlier.duration.whose == "user" and not earlier.ends_on)
        if earlier.duration.until == "save ends":
            held: Any = Is(who=earlier.who, what="under")
            require(earlier.who == TARGET)
            return (*done, impose.but(duration=ENCOUNTER, only_while=(held,), only_if=tests))
        return (*done, impose.but(duration=earlier.duration, only_if=earlier.only_if + tests))
    held = Has.model_validate({"who": earlier.who, "conditions": (during,), "by": USER})
    return (*done, impose.but(duration=ENCOUNTER, only_while=(held,), only_if=tests))


def merged(clauses: Draft, saves_too: bool = False) -> Draft:
    """Riders that fall on one creature for as long as each other are one effect."""
    done: list[Any] = []
    for clause in clauses:
        timed = isinstance(clause, Impose) and clause.duration
        if timed and (saves_too or timed.until != "save ends"):
            alike = (at for at, one in enumerate(done) if _differ_in_riders(one, clause))
            if (at := next(alike, None)) is not None:
                done[at] = clause.but(riders=done[at].riders + clause.riders)
                continue
        done.append(clause)
    return tuple(done)


def _differ_in_riders(one: object, other: Impose) -> bool:
    return isinstance(one, Impose) and one.but(riders=other.riders) == other


def without_spans(items: Draft) -> Draft:
    return tuple(one for one in items if not (isinstance(one, Span) and one.used))


def choice(options: tuple[Draft, ...], labels: tuple[str, ...] = ()) -> Draft:
    """Every option falls on those that it names, so the choice itself is the user's."""
    ready = tuple(settled(chain(option)) for option in options)
    require(not any(one and all(isinstance(c, fx.Narrate) for c in one) for one in ready))
    whos = {clause.who for option in ready for clause in option}
    who = whos.pop() if len(whos) == 1 else TARGET if TARGET in whos else USER
    aims = {one.against for one in nodes(ready, fx.FurtherAttack)}
    if who not in (TARGET, USER) and "target" in aims:
        who = USER  # so that the target stays the one who is attacked
    elif who not in (TARGET, USER):
        require(TARGET not in nodes(ready, Who))
        ready = swapped(ready, who, TARGET)
    elif who == USER and TARGET in nodes(ready, Who):
        who = TARGET
    return (fx.Either(who=who, options=ready, labels=labels),)


def alternatives(options: tuple[Draft, ...]) -> Draft:
    """ "Dazed or slowed (save ends)": a last duration is shared by the options that lack one."""
    last = options[-1][-1] if options[-1] else None
    kinds = [{type(one) for one in without_spans(option)} for option in options]
    is_an_exception = any(one.only_if for one in options[-1]) and (
        kinds[0] == kinds[-1] or kinds[0] == {fx.HalfDamage}
    )
    require(not is_an_exception or any(one.only_if for one in options[0]))  # "5, or 10 if ..."
    if isinstance(last, Span):
        earlier = ((*one, last) if any(map(needs_duration, one)) else one for one in options[:-1])
        options = (*earlier, options[-1])
    return choice(options)


def settled(items: Draft) -> Clauses:
    """Clauses that are complete in themselves."""
    done = tuple(
        _offered(one.but(duration=ENCOUNTER) if is_open(one) and _is_used_up(one) else one)
        for one in without_spans(items)
    )
    require(all(map(is_judged_rightly, nodes(done, fx.Modifier))))
    require(not any(one.rule == "unhindered" and one.only_if for one in nodes(done, fx.Rule)))
    require(not any(nodes(done, UNFINISHED)) and not any(map(needs_duration, done)))
    require(all(clause.who != OPPONENT for clause in done))
    lasting_parts = tuple((one.riders, one.ends_on) for one in nodes(done, Impose))
    require(not any(who in (PRIMARY, SECONDARY) for who in nodes(lasting_parts, Who)))
    return done


def _offered(clause: Any) -> Any:
    """An effect with a choice among its riders is a choice among effects."""
    choices = (
        [one for one in clause.riders if isinstance(one, Options)]
        if isinstance(clause, Impose)
        else []
    )
    if len(choices) != 1:
        return clause
    at = clause.riders.index(choices[0])
    options = (clause.but(riders=replaced(clause.riders, at, one)) for one in choices[0].riders)
    return choice(tuple((one,) for one in options), choices[0].labels)[0]


def _is_used_up(impose: Impose) -> bool:
    """ "Its next attack roll" needs no duration, and nor does a bonus against one's quarry."""
    return all(
        getattr(rider, "once", False) or (isinstance(rider, fx.ExtraDamage) and rider.once_per)
        for rider in impose.riders
    )


def hurts(who: Who, damage: Draft, usual: Who) -> Draft:
    """ "5 damage to a prone target" narrows the target; "to each enemy" names others."""
    if who.role in ("one", "each") and who.only_if and not (who.within or who.in_area):
        *rest, last = (one.but(who=usual) for one in damage)  # "4 plus 2 against a prone target"
        return (*rest, *restricted((last,), fits(usual, who)))
    return tuple(one.but(who=who) for one in damage)


def is_judged_rightly(modifier: fx.Modifier) -> bool:
    """Speed and the like are worked out apart from any attack, so cannot depend on one."""
    is_apart = {"speed", "reach", "initiative", "surge value", "fly"} & set(modifier.to)
    known = {"charge"} if modifier.to == ("speed",) else set()
    of_a_roll = any(one.what not in known for one in nodes(modifier.only_if, Deed))
    of_a_roll = of_a_roll or OPPONENT in nodes(modifier.only_if, Who)
    return not (is_apart and (of_a_roll or ("fly" in modifier.to and modifier.only_if)))
