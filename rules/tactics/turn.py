"""A creature plays its own turn, through the same actions that a person would declare."""

from collections.abc import Iterator
from functools import partial

from rules.capacity import can_act, speed_of
from rules.combat.verbs import deeds, footwork
from rules.model.actions import Action, Actions, Simple
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.play import CalledOffError, Play, RefusedError
from rules.tactics import habits, offense

MOST_PLANS = 8


def play_turn(play: Play) -> None:
    fight, name = play.fight, play.fight.actor
    assert name is not None
    was_automatic, overruled = fight.statuses[name].automatic, play.overruled
    play.update(name, automatic=True)
    play.overruled = False
    tried: set[str] = set()
    for _ in range(0 if play.rehearsing else MOST_PLANS):
        if fight.actor != name or not can_act(fight, name) or not _act(play, name, tried):
            break
    play.upcoming = ()
    if fight.actor == name:
        deeds.perform(play, Simple(do="end_turn", actor=name))
    play.update(name, automatic=was_automatic)
    play.overruled = overruled


def _plans(fight: Fight, name: str) -> Iterator[Actions]:
    """In order of urgency. Each is looked for only if those before it came to nothing."""
    if "dominated" not in fight.conditions(name):
        yield from habits.recover(fight, name)
        if footwork.is_fleeing(fight, name) and speed_of(fight, name):
            yield (Simple(do="flee", actor=name),)
            return
        yield from habits.tend_wounds(fight, name)
        yield from habits.give_first_aid(fight, name)
        yield from habits.prepare(fight, name)
    yield from offense.attacks(fight, name)
    yield from habits.close_the_gap(fight, name)
    yield from habits.press_on(fight, name)
    yield from habits.keep_away(fight, name)


def _act(play: Play, name: str, tried: set[str]) -> bool:
    for plan in _plans(play.fight, name):
        turn = play.fight.turn
        attempt = repr((plan, turn and turn.actions))
        if attempt not in tried:
            tried.add(attempt)
            if _follow(play, plan):
                return True
    return False


def _follow(play: Play, plan: Actions) -> bool:
    """Whether its first step, at least, could be taken."""
    for step, action in enumerate(plan):
        play.upcoming = plan[step + 1 :]
        if play.attempt(partial(_declare, play, action)):
            return step > 0
        play.settle()
    return True


def _declare(play: Play, action: Action) -> None:
    try:
        deeds.perform(play, action)
    except CalledOffError:
        raise RefusedError(Refusal(key="thought_better")) from None
