"""What every move has in common: what it provokes, what it passes and what it gives up."""

from collections.abc import Iterable
from typing import Literal

from rules.battlefield import Stride
from rules.distances.classes import CLOSE, class_of
from rules.distances.gaps import gap, relocate, within
from rules.distances.passage import Guards, takers
from rules.kit import kit_of
from rules.model.base import Names
from rules.model.effects import Rule
from rules.model.events import Moved, Noted
from rules.model.fight import Fight
from rules.model.terms import Gait, Shove
from rules.play import Play


def has_threatening_reach(fight: Fight, name: str) -> bool:
    standing = (one.rider for one in kit_of(fight, name).standing.get(Rule, ()))
    riders = (*standing, *(rider for _, rider in fight.riders_on(name)))
    return any(isinstance(one, Rule) and one.rule == "threatening reach" for one in riders)


def set_off(play: Play, stride: Stride) -> bool:
    """Let enemies answer the start of a move. False: the mover cannot go on."""
    if stride.how == "teleport":
        return True
    if stride.how == "shift":
        return stride.mover.slip()
    return stride.mover.provoke(play.fight.adjacent_enemies(stride.name))


def squares_moved(fight: Fight, name: str) -> int:
    """In this turn, whichever way."""
    footing = fight.footings[name]
    return footing.moved if footing.moved_tick == fight.clock.tick else 0


def count_squares(play: Play, name: str, squares: int) -> None:
    moved = squares_moved(play.fight, name) + squares
    play.update_footing(name, moved=moved, moved_tick=play.fight.clock.tick)


def leave_post(play: Play, name: str, *, keep_guard: bool = False) -> None:
    """Giving up a position of one's own accord is easily overlooked, so it is told."""
    spot = play.fight.footings[name].spot
    give_up_ground(play, name, keep_guard=keep_guard)
    if spot not in (None, "encircle", play.fight.footings[name].spot):
        play.record(Noted(key="post_left", actor=name, word="post" if spot == "guard" else spot))


def run_gauntlet(play: Play, stride: Stride, guards: Guards) -> bool:
    """Passing guards provokes (D11, D16). False: the mover was stopped beside one."""
    for guard in takers(play.fight, guards):
        if play.fight.is_up(guard):
            relocate(play, stride.name, {guard: 0})
            if not stride.mover.provoke([guard]):
                return False
    return True


def brave_reach(play: Play, stride: Stride, target: str) -> bool:
    """Coming up to a creature with threatening reach crosses the squares that it threatens."""
    fight, name = play.fight, stride.name
    if stride.how in ("shift", "teleport") or gap(fight, name, target) <= CLOSE:
        return True
    if not (fight.are_enemies(name, target) and has_threatening_reach(fight, target)):
        return True
    relocate(play, name, {target: 1})
    return stride.mover.provoke([target])


def give_up_ground(play: Play, name: str, *, keep_guard: bool = False) -> None:
    """A creature that moves, or is moved, loses its position and its cover (D9)."""
    fight = play.fight
    footing = fight.footings[name]
    for other in footing.hard_corners:
        rest = tuple(one for one in fight.footings[other].hard_corners if one != name)
        play.update_footing(other, hard_corners=rest)
    for other in footing.in_line:
        play.update_footing(other, in_line=())
    for other in within(fight, name, 1):
        if name in fight.footings[other].between:
            play.update_footing(other, between=())
    play.update_footing(
        name,
        spot="guard" if keep_guard and footing.spot == "guard" else None,
        covered=False,
        hard_corners=(),
        behind=(),
        half_cornered=False,
        flankers=(),
        between=(),
        unspread=False,
    )


def report(
    play: Play,
    name: str,
    how: Gait | Shove | Literal["charge", "wade"],
    was_beside: Iterable[str],
    *,
    to: Names = (),
    away_from: Names = (),
    by: str | None = None,
) -> None:
    """Tell of a move by the class in which it ends."""
    fight = play.fight
    named = next((one for one in (*to, *away_from) if fight.is_present(one)), None)
    old = set(was_beside)
    play.record(
        Moved(
            actor=name,
            how=how,
            by=by,
            to=to,
            away_from=away_from,
            distance=class_of(gap(fight, name, named)) if named else None,
            adjacent=tuple(one for one in fight.adjacent_enemies(name) if one not in old),
        )
    )
