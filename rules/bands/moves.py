"""What a declared move comes to: a band change, a move within the band, or one of each (B6)."""

from dataclasses import replace

from rules.bands import headings, in_band
from rules.bands.flight import leave_by_the_edge
from rules.bands.footwork import cross, report, spend_another_move
from rules.bands.ground import (
    band_of,
    bands_apart,
    can_touch,
    heading,
    is_on_field,
    require_band,
)
from rules.bands.shifts import shift_away
from rules.battlefield import Stride
from rules.capacity import fly_speed
from rules.model.events import Noted
from rules.model.questions import Choice, Refusal
from rules.play import Play


def move(play: Play, stride: Stride) -> None:
    name, fight = stride.name, play.fight
    stride = stride.among_those_present(fight)
    aimless = stride.band is None and stride.altitude is None
    if aimless and not (stride.to or stride.away_from or stride.wade):
        stride = headings.with_heading(play, stride)
    stride = replace(stride, to=headings.nearest(fight, name, stride.to))
    _check_climb(play, stride)
    goal = _goal_of(play, stride)
    if goal == band_of(fight, name):
        _move_within_band(play, stride)
    elif _travel(play, stride, goal):
        _finish_approach(play, stride)


def _check_climb(play: Play, stride: Stride) -> None:
    if stride.altitude is None:
        return
    name = stride.name
    climb = stride.altitude - play.fight.footings[name].altitude
    sheet = play.fight.sheets[name]
    if climb > 0 and not (
        stride.how in ("fly", "teleport")
        or fly_speed(play.fight, stride.name)
        or "climb" in sheet.movement
    ):
        play.forbid(Refusal(key="cannot_gain_altitude", rule="B5", actor=name))
    if abs(climb) > stride.squares:
        too_far = Refusal(
            key="climb_too_long", rule="B5", actor=name, number=abs(climb), limit=stride.squares
        )
        play.forbid(too_far)


def _goal_of(play: Play, stride: Stride) -> int:
    """The band that the move is bound for."""
    name, fight = stride.name, play.fight
    here = band_of(fight, name)
    if stride.band is not None:
        require_band(play, stride.band, or_exit=True)
        return stride.band
    if stride.to:
        return band_of(fight, stride.to[0])
    if not stride.away_from or stride.how == "shift" or stride.altitude is not None:
        return here
    threat = headings.nearest(fight, name, stride.away_from)[0]
    already_clear = fight.footings[name].clear and not fight.are_adjacent(name, threat)
    if band_of(fight, threat) == here and not already_clear:
        return here
    away = heading(band_of(fight, threat), here) or headings.way_back(fight, name)
    # Backing off never takes a creature out of the fight: that has to be said.
    return here + away if is_on_field(fight, here + away) else here


def _travel(play: Play, stride: Stride, goal: int) -> bool:
    """One band a move action, and a second if one is spare (B6). True: it is there."""
    name, fight = stride.name, play.fight
    while True:
        here = band_of(fight, name)
        band = here + heading(here, goal)
        if not is_on_field(fight, band):
            leave_by_the_edge(play, stride, band)
            return False
        if not cross(play, stride, band, avoiding=headings.charge_targets(play, name)):
            return False
        if band == goal or not spend_another_move(play, stride):
            return band == goal


def _finish_approach(play: Play, stride: Stride) -> None:
    """Having reached the band, wade in or close on the one creature named, with a spare move."""
    name, fight = stride.name, play.fight
    if stride.wade:
        if spend_another_move(play, stride):
            in_band.wade_in(play, stride)
        return
    if len(stride.to) != 1 or not fight.is_present(target := stride.to[0]):
        return
    if fight.are_adjacent(name, target):
        play.engage(name, [target])
    elif can_touch(fight, name, target) and not fight.is_creature(name):
        in_band.close_on(play, stride, target)  # no draw would ever put it by anyone
    elif can_touch(fight, name, target) and not headings.is_melee_next(play, name):
        if spend_another_move(play, stride):
            in_band.close_on(play, stride, target)
        elif not (fight.statuses[name].automatic or headings.charge_targets(play, name)):
            play.record(Noted(key="lands_by_the_dice", rule="B8", targets=(target,)))


def _move_within_band(play: Play, stride: Stride) -> None:
    name, fight = stride.name, play.fight
    stride = replace(stride, to=tuple(t for t in stride.to if not bands_apart(fight, name, t)))
    if stride.altitude is not None and stride.altitude != fight.footings[name].altitude:
        in_band.change_altitude(play, stride, stride.altitude)
    elif stride.wade:
        in_band.wade_in(play, stride)
    elif stride.to:
        _approach(play, stride)
    elif stride.how == "shift":
        shift_away(play, stride)
    else:
        if stride.band is not None and not stride.away_from:
            play.forbid(Refusal(key="already_in_band", rule="B6", actor=name, band=stride.band))
        in_band.walk_away(play, stride)


def _approach(play: Play, stride: Stride) -> None:
    """Close on one of those named (B10), having first left anyone it was told to leave."""
    name, fight = stride.name, play.fight
    if headings.charge_targets(play, name) == stride.to:
        if fight.are_adjacent(name, stride.to[0]):
            in_band.walk_away(play, replace(stride, away_from=stride.to))
        else:
            play.record(report(stride))
        return
    attack = headings.next_attack(play, name)
    attacked = tuple(one for one in stride.to if attack and one in attack.targets)
    apart = tuple(one for one in stride.to if not fight.are_adjacent(name, one))
    options = attacked[:1] or apart or stride.to[:1]
    (target,) = play.ask(Choice(key="close_on_whom", rule="B10", actor=name, options=options))
    # A shift to an ally's side is a retreat, so it leaves enemies behind as any shift does (B12).
    retreats = stride.how == "shift" and not fight.are_enemies(name, target)
    leaving = stride.away_from or (fight.adjacent_enemies(name) if retreats else ())
    if not any(fight.are_adjacent(name, other) for other in leaving):
        in_band.close_on(play, stride, target)
    elif stride.how == "shift":
        if shift_away(play, stride):
            in_band.arrive_beside(play, stride, target)
    elif in_band.walk_away(play, stride):
        in_band.arrive_beside(play, stride, target)
