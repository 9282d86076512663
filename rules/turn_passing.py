"""How a line stands to the order of turns: those that it passes, and what must wait for one."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from rules.combat.economy import cost_of, payer_of
from rules.combat.listener import LISTENER
from rules.combat.rounds.initiative import are_squadmates, upcoming
from rules.combat.verbs.deeds import takes_a_turn
from rules.dice import SeededDice
from rules.engine import is_automatic_turn, rehearse
from rules.model.actions import Action, Actions, Simple
from rules.model.base import Names
from rules.model.fight import Fight
from rules.play import Play, RefusedError


class Passing(NamedTuple):
    ending: Actions  # of the present turn; none if that is an automatic one
    then: Actions
    automatic: Names  # whose turns come between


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
    passed = [one.actor or "" for one in ends]
    automatic = tuple(name for name in passed if fight.statuses[name].automatic)
    if not (automatic and set(automatic).issuperset(passed[1:])):
        return None
    if not (ending or is_automatic_turn(fight)):
        ending = (Simple(do="end_turn", actor=fight.actor),)
    return Passing(ending, then, automatic)


def has_the_turn(fight: Fight, name: str | None) -> bool:
    if name is None or fight.actor is None:
        return False
    return payer_of(fight, name) == fight.actor or are_squadmates(fight, name, fight.actor)


def playable_now(fight: Fight, actions: Actions) -> Actions:
    """The first actions, as far as one that would have to end somebody's turn to be taken."""
    play, up = Play(fight, SeededDice(0), LISTENER), fight.actor
    for at, action in enumerate(actions):
        payer = payer_of(fight, action.actor or "")
        may_act = fight.clock.over or payer == up or fight.statuses[payer].delayed
        if not may_act and takes_a_turn(play, action):
            return actions[:at]
        up = None if action.do in ("end_turn", "play_turn", "delay") else up
    return actions


def next_up(fight: Fight) -> list[str]:
    """Whose turn it is, and then the rest of one whole round."""
    return [fight.actor, *upcoming(fight)] if fight.actor else []


def are_rivals(fight: Fight, some: Iterable[Action], others: Iterable[Action]) -> bool:
    """Whether two lines want the same action of a turn."""
    costs = {cost_of(fight, one) for one in some}
    return any(cost_of(fight, one) in costs for one in others)
