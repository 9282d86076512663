"""Moving toward a creature (D2, D5, D11)."""

from typing import Literal

from rules.battlefield import Stride
from rules.capacity import fly_speed
from rules.distances import passage, travel
from rules.distances.classes import CLOSE
from rules.distances.gaps import gap, height_between, nearest_first, relocate
from rules.distances.intentions import next_attack
from rules.distances.reach import added_by, approach, reaches
from rules.distances.shifts import held_by
from rules.distances.zones import cross_zones, warn_of_zones
from rules.model.actions import Charge
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.play import Play

RUN_UP = 2


def can_close(fight: Fight, name: str, target: str, speed: int, reach: int) -> bool:
    """Moving at speed 6 and then making a melee attack reaches short, and no further (D2)."""
    if speed <= 0 or passage.guards_before(fight, name, target).block:
        return False
    return can_rise_to(fight, name, target, reach) and reaches(
        fight, name, target, speed + added_by(reach)
    )


def can_rise_to(fight: Fight, name: str, target: str, reach: int) -> bool:
    return height_between(fight, name, target) < reach or fly_speed(fight, name) > 0


def move_toward(play: Play, stride: Stride) -> None:
    fight, name = play.fight, stride.name
    target, *others = nearest_first(fight, name, stride.to)
    if all(fight.are_adjacent(name, one) for one in stride.to) and stride.how != "shift":
        play.record(Noted(key="already_beside", actor=name, targets=stride.to))
        return
    ends = {one: _end_of_approach(play, stride, one) for one in (target, *others)}
    guards = passage.guards_before(fight, name, target)
    if stride.how == "teleport" or not _gets_behind(fight, stride, guards, target, ends[target]):
        guards = passage.Guards()
    elif guards.block and fight.statuses[name].automatic:
        target, guards = guards.names[0], passage.Guards()
        ends = {target: _end_of_approach(play, stride, target)}
    play.forbid(passage.blocked(name, target, guards))
    before = {one: gap(fight, name, one) for one in ends}
    moved = {one: approach(fight, name, one) + before[one] - ends[one] for one in ends}
    if advance(play, stride, ends, guards):
        # One that stopped at its weapon's reach is in reach without the sum, and stays there.
        held_off = stride.reach > 1 and ends[target] <= CLOSE
        kept = {one: squares for one, squares in moved.items() if ends[one] and squares > 0}
        play.update_footing(
            name, approach={} if held_off else kept, approach_tick=fight.clock.tick, sidestep=0
        )


def _end_of_approach(play: Play, stride: Stride, target: str) -> int:
    """The gap is less by the move's length (D5), and an approach that passes ends in reach (D2)."""
    fight, name = play.fight, stride.name
    now = gap(fight, name, target)
    if stride.stated is not None:
        return max(0, now - stride.stated)
    follows = next_attack(play, name)
    aimed_here = follows is not None and target in follows.targets
    by_length = max(0, now - stride.squares)
    if aimed_here and isinstance(follows, Charge) and now:
        return max(by_length, RUN_UP)
    if aimed_here and stride.provoking_next:
        return max(by_length, min(now, RUN_UP))
    if stride.how == "shift" and not aimed_here:
        return by_length
    if not reaches(fight, name, target, stride.squares + added_by(stride.reach)):
        return by_length
    return min(now, stride.reach - 1, CLOSE)


def _gets_behind(
    fight: Fight, stride: Stride, guards: passage.Guards, target: str, end: int
) -> bool:
    if stride.reach > 1 and end:
        return passage.would_pass(fight, guards, target, CLOSE)
    in_melee = reaches(fight, stride.name, target, gap(fight, stride.name, target) - end)
    return passage.would_pass(fight, guards, target, 0 if in_melee else end)


def advance(
    play: Play,
    stride: Stride,
    ends: dict[str, int],
    guards: passage.Guards,
    *,
    told_as: Literal["charge", "wade"] | None = None,
) -> bool:
    """Go to these gaps, past these guards. False: an enemy stopped it on the way."""
    fight, name = play.fight, stride.name
    target = next(iter(ends))
    length = max(gap(fight, name, one) - end for one, end in ends.items())
    was_beside = fight.adjacent_enemies(name)
    behind_guards = bool(guards.names) and passage.guards_before(fight, name, target).names != ()
    if ends[target] == 0:
        warn_of_zones(play, name, target)
    held = held_by(play, stride, staying=[one for one, end in ends.items() if end == 0])
    if not travel.set_off(play, stride):
        return False
    advancing = fight.are_enemies(name, target) and not behind_guards
    travel.leave_post(play, name, keep_guard=advancing)
    if not travel.run_gauntlet(play, stride, guards):
        return False
    arrives = ends[target] == 0 and fight.is_present(target)
    if arrives and not travel.brave_reach(play, stride, target):
        return False
    if ends[target] < stride.reach and fight.is_present(target):
        _rise_to(play, name, target, stride.reach)
    wanted = {one: end for one, end in (held | ends).items() if fight.is_present(one)}
    if target not in wanted or not fight.is_present(name):
        return False
    if not behind_guards:
        # Guards who are still in the way are no further off than the creature behind them.
        for guard in passage.guards_before(fight, name, target).names:
            wanted.setdefault(guard, min(gap(fight, name, guard), max(1, wanted[target])))
    slips_away = stride.how in ("shift", "teleport")
    relocate(play, name, wanted, leaving=was_beside if slips_away else stride.away_from)
    _note_which_side(play, name, target, passed=behind_guards)
    beside = [one for one in ends if fight.are_adjacent(name, one)]
    if beside:
        play.engage(name, beside)
    travel.report(play, name, told_as or stride.how, was_beside, to=tuple(ends))
    travel.count_squares(play, name, max(length, RUN_UP if told_as == "charge" else 1))
    cross_zones(play, name, length, next(iter(beside), None))
    return True


def _rise_to(play: Play, name: str, target: str, reach: int) -> None:
    """A flyer that closes comes up or down to its target, unless it can reach from its height."""
    fight = play.fight
    if height_between(fight, name, target) >= reach and fly_speed(fight, name):
        play.update_footing(name, altitude=fight.footings[target].altitude)


def _note_which_side(play: Play, name: str, target: str, *, passed: bool) -> None:
    """It is behind the enemy's guards once it passes them, until it goes back to its friends."""
    fight = play.fight
    play.update_footing(name, ventured=fight.are_enemies(name, target))
    if passed:
        play.update_footing(name, past_guards=True)
    elif not fight.are_enemies(name, target) and fight.are_adjacent(name, target):
        play.update_footing(name, past_guards=fight.footings[target].past_guards)
