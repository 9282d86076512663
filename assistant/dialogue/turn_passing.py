"""Finds the automatic turns that a line passes by naming the next actor."""

from itertools import takewhile
from typing import NamedTuple

from rules.combat.rounds.initiative import are_squadmates
from rules.engine import is_automatic_turn, rehearse
from rules.model.actions import Actions, Simple
from rules.model.fight import Fight
from rules.play import RefusedError


class Passing(NamedTuple):
    ending: Actions  # of the present turn; none if that is an automatic one
    then: Actions


def passing(fight: Fight, actions: Actions, *, overruled: bool) -> Passing | None:
    """None if no automatic turn comes first, or if the rules would refuse the line in any case."""
    is_ended = actions[0].do == "end_turn" and actions[0].actor == fight.actor
    ending, then = (actions[:1], actions[1:]) if is_ended else ((), actions)
    if not then or fight.actor is None or then[0].actor in (None, fight.actor):
        return None
    own = tuple(takewhile(lambda action: action.actor == then[0].actor, then))
    try:
        performed = rehearse(fight, ending + own, overruled=overruled).performed
    except RefusedError:
        return None
    ends = takewhile(lambda one: one.do == "end_turn" and one.actor != then[0].actor, performed)
    passed = [fight.statuses[one.actor or ""].automatic for one in ends]
    if not (any(passed) and all(passed[1:])):
        return None
    if not (ending or is_automatic_turn(fight)):
        ending = (Simple(do="end_turn", actor=fight.actor),)
    return Passing(ending, then)


def has_the_turn(fight: Fight, name: str | None) -> bool:
    if name is None or fight.actor is None:
        return False
    return name == fight.actor or are_squadmates(fight, name, fight.actor)
