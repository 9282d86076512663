"""Who is next, and when do I go?"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from assistant.lines import Line
from assistant.presentation.display.status import turn_line
from assistant.presentation.queries.context import QueryContext
from assistant.wording import phrase, roster

NEXT_FEW = 3


def order(context: QueryContext) -> Iterator[Line | str]:
    upcoming = context.referee.upcoming()
    named = [name for name in upcoming if name in context.targets]
    if upcoming and context.asks("gone"):
        yield _still_to_act(context, upcoming)
    elif named and context.asks("before", "after"):
        yield _relative(context, upcoming, named)
    elif named:
        yield _when(context, upcoming, named[0])
    else:
        yield turn_line(context.fight)
        if upcoming:
            yield phrase("order", names=" · ".join(_squads(context, upcoming)))


def turn(context: QueryContext) -> Iterator[Line | str]:
    yield turn_line(context.fight)
    if upcoming := _squads(context, context.referee.upcoming()):
        yield phrase("order", names=" · ".join(upcoming[:NEXT_FEW]))


def _still_to_act(context: QueryContext, upcoming: list[str]) -> str:
    fight = context.fight
    due = {slot.name for slot in fight.clock.order if slot.due <= fight.clock.round}
    waiting = [name for name in upcoming if name in due and name != fight.actor]
    text = phrase("still_to_act", names=" · ".join(_squads(context, waiting)) or phrase("nobody"))
    return context.yes_or_no(set(context.targets or waiting).isdisjoint(waiting), text)


def _relative(context: QueryContext, upcoming: list[str], named: list[str]) -> str:
    """Counted from this turn, so whoever is up comes first."""
    names = sorted(dict.fromkeys(upcoming), key=lambda name: name != context.fight.actor)
    others = [name for name in names if name in context.others]
    if others:
        is_before = names.index(named[0]) < names.index(others[0])
        text = phrase("order_from_now", names=" · ".join(_squads(context, names)))
        return context.yes_or_no(is_before == context.asks("before"), text)
    names = names[::-1] if context.asks("before") else names
    last = max(map(names.index, named))
    following = _squads(context, names[last + 1 :] + names[: last + 1])[0]
    key = "comes_before" if context.asks("before") else "comes_after"
    return phrase(key, names=context.said(*named), other=following)


def _when(context: QueryContext, upcoming: list[str], name: str) -> str:
    ahead = " · ".join(_squads(context, upcoming[: upcoming.index(name)]))
    if name == context.fight.actor:
        return phrase("goes_now", name=context.said(name), ahead=ahead)
    text = phrase("goes_after" if ahead else "goes_next", name=context.said(name), ahead=ahead)
    return context.yes_or_no(not ahead, text)


def _squads(context: QueryContext, names: Sequence[str]) -> list[str]:
    """A squad is one item."""
    return [
        roster(squad) for _, squad in groupby(names, lambda one: context.fight.sheets[one].kind)
    ]
