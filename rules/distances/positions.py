"""Taking a position: a corner, a wall, a doorway, a line, guard, or cover (D7, D8, D11)."""

from collections.abc import Callable
from dataclasses import replace

from rules.battlefield import Cover, Stride
from rules.capacity import can_act, speed_of
from rules.distances import features, passage, travel
from rules.distances.approach import can_close, move_toward
from rules.distances.classes import CLOSE
from rules.distances.encircling import encircle
from rules.distances.gaps import gap, nearest_first, step_beside
from rules.distances.reach import too_far
from rules.model.actions import Position
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.model.terms import Feature, Shape, Spot
from rules.play import YES_OR_NO, Play

ROOM_IN_A_DOORWAY = 2


def take_position(play: Play, stride: Stride, position: Position) -> None:
    options = play.fight.setting.options
    switch = "guarding" if position.spot == "guard" else "positions"
    if not (options.guarding if switch == "guarding" else options.positions):
        play.forbid(Refusal(key="switched_off", rule="D17", word=switch, final=True))
    TAKE[position.spot](play, stride, position)


def _settle(play: Play, name: str, spot: Spot) -> None:
    """It is a step: nothing is provoked, and no distance changes."""
    if play.fight.footings[name].spot != spot:
        travel.give_up_ground(play, name)
        play.update_footing(name, spot=spot)


def _finds(play: Play, name: str, feature: Feature) -> bool:
    if features.is_here(play.fight, feature) is False:
        play.forbid(Refusal(key="no_such_feature", rule="D8", actor=name, word=feature))
        return True
    if features.find(play, name, feature):
        return True
    play.record(Noted(key="looks_in_vain", actor=name, word=feature))
    features.keep_the_move(play, name)
    return False


def _into_corner(play: Play, stride: Stride, _: Position) -> None:
    if _finds(play, stride.name, "corner"):
        _settle(play, stride.name, "corner")
        play.record(Noted(key="in_a_corner", actor=stride.name))


def _against_wall(play: Play, stride: Stride, _: Position) -> None:
    if _finds(play, stride.name, "wall"):
        _settle(play, stride.name, "wall")
        play.record(Noted(key="against_a_wall", actor=stride.name))


def _into_doorway(play: Play, stride: Stride, _: Position) -> None:
    """It has room for two. Others stand behind them, unless they are fighting there already."""
    fight, name = play.fight, stride.name
    if not _finds(play, name, "doorway"):
        return
    in_it = [one for one in fight.allies(name) if fight.footings[one].spot == "doorway"]
    holders = tuple(one for one in in_it if can_act(fight, one))
    if len(holders) < ROOM_IN_A_DOORWAY or fight.adjacent_enemies(name) or play.overruled:
        _settle(play, name, "doorway")
        holders += (name,)
    elif not any(isinstance(action, Position) for action in play.performed):
        play.forbid(Refusal(key="doorway_is_full", rule="D8", targets=holders))
    if not _others_follow(play, "doorway"):
        play.record(Noted(key="in_a_doorway", targets=holders))


def _form_line(play: Play, stride: Stride, position: Position) -> None:
    """It joins those named or already in line. Named allies who are close fall in at once."""
    fight, name = play.fight, stride.name
    named = [one for one in position.targets if one in fight.allies(name) and can_act(fight, one)]
    standing = [one for one in passage.line_of(fight, name) if one != name]
    fellows = nearest_first(fight, name, standing or named)
    if fellows and gap(fight, name, fellows[0]) > CLOSE:
        if not can_close(fight, name, fellows[0], stride.squares, 1):
            play.forbid(too_far(fight, name, fellows[0], stride.squares))
        move_toward(play, replace(stride, to=(fellows[0],)))
        if not can_act(fight, name):
            return
    last = standing[-1] if standing else None
    for one in (name, *named):
        if one not in standing and gap(fight, name, one) <= CLOSE:
            if last:
                step_beside(play, one, last)
            _settle(play, one, "line")
            last = one
    if _others_follow(play, "line"):
        return
    line = tuple(passage.line_of(fight, name))
    lacking = passage.needed_for_line(fight) - len(line)
    if lacking <= 0:
        play.record(Noted(key="line_holds", targets=line))
    else:
        play.record(Noted(key="line_lacks", rule="D11", targets=line, number=lacking))


def _others_follow(play: Play, spot: Spot) -> bool:
    """A group's position is told once, after the last of them who is able to take it."""
    fight = play.fight
    later = (one.actor for one in play.upcoming if isinstance(one, Position) and one.spot == spot)
    return any(
        can_act(fight, name) and speed_of(fight, name) and "prone" not in fight.conditions(name)
        for name in later
        if name
    )


def _stand_guard(play: Play, stride: Stride, _: Position) -> None:
    fight, name = play.fight, stride.name
    width = passage.width_of(fight)
    posted = [one for one in fight.allies(name) if fight.footings[one].spot == "guard"]
    if width >= passage.TOO_WIDE and not posted and not _dm_allows_guard(play, name):
        play.forbid(Refusal(key="too_wide_to_guard", rule="D11", actor=name))
    _settle(play, name, "guard")
    if _others_follow(play, "guard"):
        return
    guards = passage.guards_of(fight, name)
    if name not in guards.names:
        lacking = max(1, passage.needed_to_guard(width) - len(posted) - 1)
        play.record(Noted(key="guard_lacks", rule="D11", targets=(*posted, name), number=lacking))
    elif guards.block:
        play.record(Noted(key="way_is_blocked", targets=guards.names))
    else:
        play.record(Noted(key="way_is_guarded", targets=guards.names))


def _dm_allows_guard(play: Play, name: str) -> bool:
    """At width 6 or more it needs the DM's word (D11), which the foes' lines already are."""
    if play.overruled or play.fight.sheets[name].side == "foes":
        return True
    return play.agrees(
        Choice(kind="ruling", key="can_be_guarded", rule="D11", actor=name, options=YES_OR_NO)
    )


TAKE: dict[Spot, Callable[[Play, Stride, Position], None]] = {
    "corner": _into_corner,
    "wall": _against_wall,
    "doorway": _into_doorway,
    "line": _form_line,
    "guard": _stand_guard,
    "encircle": encircle,
}


def take_cover(play: Play, name: str) -> None:
    if _finds(play, name, "cover"):
        play.update_footing(name, covered=True)
        play.record(Noted(key="behind_cover", actor=name))


def cover(fight: Fight, attacker: str, target: str, shape: Shape) -> Cover | None:
    """A hard corner gives cover against all but area attacks (D7)."""
    footing = fight.footings[target]
    round_a_corner = attacker in footing.hard_corners and shape not in ("area burst", "wall")
    sheltering = footing.covered and not fight.are_adjacent(attacker, target)
    return "cover" if round_a_corner or sheltering else None
