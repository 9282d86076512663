"""Charges: how far they reach (D3), and what width does to them (D16)."""

from rules.battlefield import Stride
from rules.distances import passage
from rules.distances.approach import RUN_UP, advance, can_rise_to
from rules.distances.classes import CLOSE
from rules.distances.gaps import gap
from rules.distances.reach import approach, reaches, sidestep, too_far
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.play import YES_OR_NO, Play


def cannot_charge(fight: Fight, name: str, target: str, speed: int, reach: int) -> Refusal | None:
    """A charge needs at least close, and its attack adds nothing to the sum (D2, D3)."""
    about = Refusal(key="no_room_to_charge", rule="D3", actor=name, targets=(target,))
    if fight.are_adjacent(name, target):
        return about
    if not can_rise_to(fight, name, target, reach):
        return about.but(key="at_another_height")
    if not reaches(fight, name, target, speed + sidestep(fight, name)):
        return too_far(fight, name, target, speed + sidestep(fight, name), rule="D3")
    if _lacks_run_up(fight, name, target):
        return about.but(key="no_run_up", rule="D16")
    return passage.blocked(name, target, passage.guards_before(fight, name, target))


def _lacks_run_up(fight: Fight, name: str, target: str) -> bool:
    """In a guarded place, it takes 2 squares to get at a front-liner who is in melee (D16)."""
    run_up = gap(fight, name, target) + approach(fight, name, target) + sidestep(fight, name)
    crowded = bool(fight.adjacent_enemies(target) and passage.guards_of(fight, target).names)
    return crowded and run_up < RUN_UP


def charge(play: Play, stride: Stride) -> bool:
    """Where the width is guarded, charging anyone but a guard provokes (D16)."""
    fight, name, target = play.fight, stride.name, stride.to[0]
    _ask_for_room(play, name, target)
    end = min(gap(fight, name, target), stride.reach - 1, CLOSE)
    guards = passage.guards_facing(fight, name, target)
    arrived = advance(play, stride, {target: end}, guards, told_as="charge")
    play.update_footing(name, approach={}, sidestep=0)
    return arrived


def _ask_for_room(play: Play, name: str, target: str) -> None:
    """At width 1–2, the DM says whether a charger gets at a creature in melee (D16)."""
    fight = play.fight
    in_the_way = tuple(one for one in fight.adjacent_enemies(target) if one != name)
    narrow = fight.setting.options.guarding and passage.width_of(fight) <= 2
    if not (narrow and in_the_way) or play.overruled:
        return
    question = Choice(
        kind="ruling",
        key="room_to_charge",
        rule="D16",
        actor=name,
        targets=(target,),
        others=in_the_way,
        options=YES_OR_NO,
    )
    if not play.agrees(question):
        play.forbid(
            Refusal(key="too_narrow", rule="D16", actor=name, targets=(target,), others=in_the_way)
        )
