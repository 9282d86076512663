"""The riders that a creature bears, whether or not they apply just now."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.combat.situation import Situation
from rules.kit import kit_of
from rules.model.fight import Fight
from rules.model.status import Lasting


class Borne(NamedTuple):
    """A rider on a creature, with the situation that its own words refer to."""

    rider: Any
    at: Situation
    lasting: Lasting | None = None
    counted: bool = False


def borne(at: Situation, name: str, kind: type) -> Iterator[Borne]:
    """Every rider of a kind on a creature, from its sheet, its effects and the act itself."""
    fight, act = at.fight, at.act
    for label, rider, counted in kit_of(fight, name).standing.get(kind, ()):
        if not is_suppressed(fight, name, label):
            yield Borne(rider, as_its_own(at, name, label), None, counted)
    for lasting in fight.lastings.get(name, ()):
        for rider in lasting.riders:
            if type(rider) is kind:
                yield Borne(rider, as_imposed(at, lasting), lasting)
    for label, rider in act.riders if act.doer == name else ():
        if type(rider) is kind:
            yield Borne(rider, as_its_own(at, name, label))


def as_its_own(at: Situation, name: str, label: str) -> Situation:
    other = at.act.victim if at.act.doer == name else at.act.doer or at.act.victim
    return Situation(
        at.fight, name, other or name, at.act, None, label, name, None, None, at.progress,
        at.play, at.rulings,
    )  # fmt: skip


def as_imposed(at: Situation, lasting: Lasting) -> Situation:
    bearer = lasting.target
    return Situation(
        at.fight, lasting.source or bearer, lasting.against or bearer, at.act, None,
        lasting.power or "DM", bearer, None, lasting.chosen, None, at.play, at.rulings,
    )  # fmt: skip


def is_suppressed(fight: Fight, name: str, label: str) -> bool:
    return name in fight.lastings and any(
        rider.rider == "rule" and rider.rule == "suppressed" and label.casefold() in rider.words
        for _, rider in fight.riders_on(name)
    )
