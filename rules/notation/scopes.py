"""Words that govern the phrases after them: "until", "if", "while", "once per round"."""

from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose, Watch
from rules.model.expressions import (
    BEARER,
    CHOSEN,
    IT,
    TARGET,
    USER,
    Is,
    Tests,
    UnreadTest,
    Who,
)
from rules.model.trees import nodes
from rules.notation.combining import (
    ENCOUNTER,
    is_only,
    is_open,
    needs_duration,
    on,
    settled,
    timed_by,
    without_spans,
)
from rules.notation.context import Context
from rules.notation.drafts import (
    UNFINISHED,
    Amend,
    Costs,
    Draft,
    Span,
    require,
    swapped,
)
from rules.notation.phrases import restricted


def lasting(span: Span, items: Draft) -> Draft:
    """A duration at the head of a sentence, under which conditions are judged as they come up."""
    items = as_options(without_spans(items))
    items = tuple(
        Impose(who=USER, riders=(fx.Remark(text=one.text),)) if isinstance(one, fx.Narrate) else one
        for one in items
    )
    if items and isinstance(items[-1], fx.MakeZone) and not any(map(is_open, items)):
        require(all(isinstance(one, fx.Spread) for one in items[:-1]))
        return without_spans(timed_by(items, span))
    rest = items[1:] if items and items[0] == fx.ForEach(who=items[0].who) else items
    require(rest and all(is_open(one) or isinstance(one, Amend) for one in rest))
    is_long = span.until == ENCOUNTER.until
    kept = tuple(standing(one, is_long) if is_open(one) else one for one in items)
    return without_spans(timed_by(kept, span.but(both=True)))


def as_options(items: Draft) -> Draft:
    """ "You can shift your speed as a move action", for as long as something lasts."""
    costs = [at for at, one in enumerate(items) if isinstance(one, Costs)]
    if len(costs) != 1:
        return items
    at = costs[0]
    last = items[at - 1].riders[0] if at and is_open(items[at - 1]) else None
    if isinstance(last, Watch) and last.action == "none" and items[at].who == USER:
        require(items[at].action not in ("standard", "move", "minor"))
        paid = items[at - 1].but(riders=(last.but(action=items[at].action),))
        return (*items[: at - 1], paid, *items[at + 1 :])
    start = max((n + 1 for n, one in enumerate(items[:at]) if needs_duration(one)), default=0)
    return (*items[:start], *option(items[at], items[start:at]), *items[at + 1 :])


def option(cost: Costs, then: Draft) -> Draft:
    """Something that can be done later, for an action."""
    require(then and cost.action in ("standard", "move", "minor", "free"))
    require(not any(one.who.other and one == fx.ForEach(who=one.who) for one in then[-1:]))
    then = then if cost.who == USER else swapped(then, cost.who, BEARER)
    return on(cost.who, (fx.Option(action=cost.action, then=settled(then)),))


def standing(impose: Impose, is_long: bool = True) -> Impose:
    """Its tests move to its riders, and "enemies adjacent to you" becomes an aura."""
    riders = restricted(impose.riders, swapped(impose.only_if, IT, BEARER))
    who = impose.who
    if inside := tuple(
        one for one in who.only_if if isinstance(one, Is) and one.what == "in region" and one.words
    ):
        riders = restricted(riders, swapped(inside, IT, BEARER))
        who = who.but(only_if=tuple(one for one in who.only_if if one not in inside))
        impose = impose.but(who=who)
    if who.role != "each" or not isinstance(who.within, int) or not (is_long or who.within == 1):
        return impose.but(riders=riders, only_if=())
    if who.around[1:]:
        return impose.but(riders=riders, only_if=())
    riders = restricted(riders, swapped(who.only_if, IT, BEARER))
    region = fx.Region(side=who.side, or_user=who.or_user, riders=riders)
    return Impose(
        who=(*who.around, USER)[0], riders=(fx.Emanation(size=who.within, region=region),)
    )


def provided(tests: Tests, items: Draft) -> Draft:
    kept = tuple(one for one in items if not isinstance(one, Span))
    is_settled = not any(isinstance(one, UNFINISHED) or needs_duration(one) for one in kept)
    if len(kept) > 1 and is_settled and any(nodes(tests, UnreadTest)):
        return (fx.When(only_if=tests, then=kept),)
    return tuple(
        one if isinstance(one, Span) else one.but(only_if=_about(one.who, tests) + one.only_if)
        for one in items
    )


def _about(who: Who, tests: Tests) -> Tests:
    return swapped(tests, CHOSEN, IT) if who.role in ("one", "chosen") else tests


def whilst(tests: Tests, items: Draft) -> Draft:
    """ "While" is judged whenever a rider could matter; of anything else it means "if"."""

    def limit(one: Any) -> Any:
        if not isinstance(one, Impose) or (is_open(one) and not needs_duration(one)):
            return provided(tests, (one,))[0]
        is_inside = any(test.what == "in region" and test.who != USER for test in nodes(tests, Is))
        if is_inside and one.who == USER and isinstance(one.riders[0], Watch):  # who is inside?
            causes = one.riders[0].triggers
            require(any(cause.doer or cause.victim == USER for cause in causes))
        own = (
            tests
            if one.who in (USER, TARGET)
            else swapped(tests, CHOSEN if one.who.role == "one" else one.who, IT)
        )
        return one.but(riders=restricted(one.riders, swapped(own, IT, BEARER)))

    return tuple(map(limit, items))


def limited(items: Draft, **limits: Any) -> Draft:
    """ "Once per round, ..." limits the riders that follow."""
    items = as_options(items)
    require(all(isinstance(one, Impose) for one in items))
    riders = [rider for one in items for rider in one.riders]
    if len(riders) == 1 and getattr(riders[0], "text", "").startswith("can use "):
        ration = fx.Rule(rule="rationed", words=(limits["once_per"],))
        return (*items, *on(USER, (ration,)))
    require(len(riders) == 1 and all(hasattr(riders[0], name) for name in limits))
    return (items[0].but(riders=(riders[0].but(**limits),)),)


def may(context: Context, items: Draft) -> Draft:
    """ "Can" is asked about only where it costs the user something.

    Whoever uses a power to heal has chosen to spend the surge. Nobody chooses what a watch does.
    """
    costs = (fx.Damage, fx.DrainSurge, fx.Expend, fx.Fell, fx.Swap, fx.Redirect, fx.Shrug)
    is_costly = any(
        (isinstance(one, costs) and one.who != TARGET)
        or (isinstance(one, Impose) and one.who == USER and is_only(one, _HARMS))
        or (isinstance(one, fx.Heal) and one.surge_from and context.is_watching)
        for one in items
    )
    return (fx.When(then=settled(items), optional=True),) if is_costly else items


_HARMS = ("prone", "dazed", "slowed", "immobilized", "weakened", "granting combat advantage")
