"""Who is next, and when do I go?"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from assistant.lines import Line
from assistant.presentation.display.status import turn_line
from assistant.presentation.queries.asking import Asking
from assistant.wording import phrase, roster

NEXT_FEW = 3


def order(asking: Asking) -> Iterator[Line | str]:
    upcoming = asking.secrecy.seen(asking.referee.upcoming())
    named = [name for name in upcoming if name in asking.targets]
    if upcoming and asking.asks("gone"):
        yield _still_to_act(asking, upcoming)
    elif named and asking.asks("before", "after"):
        yield _relative(asking, upcoming, named)
    elif named:
        yield _when(asking, upcoming, named[0])
    else:
        yield turn_line(asking.secrecy)
        if upcoming:
            yield phrase("order", names=" · ".join(_squads(asking, upcoming)))


def turn(asking: Asking) -> Iterator[Line | str]:
    yield turn_line(asking.secrecy)
    if upcoming := _squads(asking, asking.secrecy.seen(asking.referee.upcoming())):
        yield phrase("order", names=" · ".join(upcoming[:NEXT_FEW]))


def _still_to_act(asking: Asking, upcoming: list[str]) -> str:
    fight = asking.fight
    due = {slot.name for slot in fight.clock.order if slot.due <= fight.clock.round}
    waiting = [name for name in upcoming if name in due and name != fight.actor]
    text = phrase("still_to_act", names=" · ".join(_squads(asking, waiting)) or phrase("nobody"))
    return asking.yes_or_no(set(asking.targets or waiting).isdisjoint(waiting), text)


def _relative(asking: Asking, upcoming: list[str], named: list[str]) -> str:
    """Counted from this turn, so whoever is up comes first."""
    names = sorted(dict.fromkeys(upcoming), key=lambda name: name != asking.fight.actor)
    others = [name for name in names if name in asking.query.others]
    if others:
        is_before = names.index(named[0]) < names.index(others[0])
        text = phrase("order_from_now", names=" · ".join(_squads(asking, names)))
        return asking.yes_or_no(is_before == asking.asks("before"), text)
    names = names[::-1] if asking.asks("before") else names
    last = max(map(names.index, named))
    following = _squads(asking, names[last + 1 :] + names[: last + 1])[0]
    key = "comes_before" if asking.asks("before") else "comes_after"
    return phrase(key, names=asking.said(*named), other=following)


def _when(asking: Asking, upcoming: list[str], name: str) -> str:
    ahead = " · ".join(_squads(asking, upcoming[: upcoming.index(name)]))
    if name == asking.fight.actor:
        return phrase("goes_now", name=asking.said(name), ahead=ahead)
    text = phrase("goes_after" if ahead else "goes_next", name=asking.said(name), ahead=ahead)
    return asking.yes_or_no(not ahead, text)


def _squads(asking: Asking, names: Sequence[str]) -> list[str]:
    """A squad is one item."""
    return [roster(squad) for _, squad in groupby(names, lambda one: asking.fight.sheets[one].kind)]
