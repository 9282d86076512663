"""Whom a burst or a blast catches (D13, D15)."""

from rules.battlefield import Area
from rules.distances.classes import CLOSE, SHORT
from rules.distances.formations import settle_spread
from rules.distances.gaps import gap, nearest_first, within
from rules.distances.intentions import known_enemies
from rules.distances.passage import width_of
from rules.distances.reach import is_in_reach, out_of_reach
from rules.model.base import Names
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.play import YES_OR_NO, Play, RefusedError

# The enemies that a 3 × 3 catches on each face of a d6, by the greatest width of the row (D15).
CAUGHT_BY_WIDTH = {
    1: (1, 1, 1, 1, 2, 3),
    3: (2, 2, 3, 3, 4, 4),
    5: (1, 1, 2, 2, 2, 2),
    7: (1, 1, 1, 2, 2, 2),
    9: (1, 1, 1, 1, 2, 2),
}
CAUGHT_IN_THE_OPEN = (1, 1, 1, 1, 1, 2)


def catch(play: Play, area: Area) -> Names:
    fight, caught = play.fight, _caught(play, area)
    named = filter(fight.is_present, area.aimed_at)
    missed = [one for one in named if one not in caught and one != area.caster]
    is_placed = caught and area.reach.shape != "close burst" and fight.setting.options.clusters
    near = within(fight, caught[0], SHORT) if is_placed and missed else []
    if spread := tuple(one for one in missed if one in near):
        play.record(Noted(key="too_spread_out", rule="D15", targets=spread, power=area.power))
    if far := tuple(one for one in missed if one not in near):
        play.record(Noted(key="too_far_apart", rule="D15", targets=far, power=area.power))
    return caught


def _caught(play: Play, area: Area) -> Names:
    if area.reach.shape == "close burst":
        return _close_burst(play, area)
    aimed_at = tuple(filter(play.fight.is_present, area.aimed_at)) or (_pick_centre(play, area),)
    if area.reach.shape == "close blast":
        return _blast(play, area, aimed_at)
    return around(play, area.caster, aimed_at, size=_burst_size(area))


def _blast(play: Play, area: Area, aimed_at: Names) -> Names:
    """It falls on the first of those named that it reaches (D2), and never on its caster."""
    fight, caster = play.fight, area.caster
    reached = tuple(one for one in aimed_at if is_in_reach(fight, caster, one, area.reach))
    if not reached:
        play.forbid(out_of_reach(fight, caster, aimed_at[0], area.reach))
    caught = around(play, caster, reached or aimed_at, size=_burst_size(area))
    return tuple(one for one in caught if one != caster)


def _burst_size(area: Area) -> int:
    """Blast 3 covers what burst 1 does, and a wall is laid as one."""
    if area.reach.shape == "close blast":
        return area.reach.size // 2
    return 1 if area.reach.shape == "wall" else area.reach.size


def _close_burst(play: Play, area: Area) -> Names:
    """Everyone within D2's reach of its size; at size 1, the adjacent (D15)."""
    fight, caster = play.fight, area.caster
    if area.reach.size > 1:
        settle_spread(play, caster)
    caught = tuple(one for one in fight.gaps[caster] if is_in_reach(fight, caster, one, area.reach))
    futile = area.affects != "ally" and not set(caught).intersection(fight.enemies(caster))
    own_choice = fight.actor == caster and play.depth == 0 and not fight.statuses[caster].automatic
    if futile and own_choice:
        options = YES_OR_NO[::-1]
        play.warn(
            Choice(key="no_enemy_near", rule="D15", actor=caster, power=area.power, options=options)
        )
    return caught


def _pick_centre(play: Play, area: Area) -> str:
    fight, caster = play.fight, area.caster
    is_boon = area.affects == "ally"
    wanted = [*fight.allies(caster), caster] if is_boon else known_enemies(fight, caster)
    known = [one for one in wanted if is_in_reach(fight, caster, one, area.reach)]
    if not known and play.overruled:
        known = wanted
    if not known:
        raise RefusedError(
            Refusal(key="nobody_to_aim_at", rule="D2", actor=caster, power=area.power)
        )
    options = nearest_first(fight, caster, known)
    if area.reach.shape == "close blast" and set(options) <= set(fight.adjacent(caster)):
        return options[0]  # any of its neighbours gives the same catch
    choice = Choice(key="aim_at_whom", actor=caster, power=area.power, options=tuple(options))
    return play.ask(choice)[0]


def around(play: Play, caster: str, aimed_at: Names, *, size: int) -> Names:
    """Whom a burst of this size catches when it falls on the first creature aimed at (D15)."""
    fight, target = play.fight, aimed_at[0]
    if size == 0:
        return (target,)
    settle_spread(play, target)
    if not fight.setting.options.clusters:
        caught = [one for one in aimed_at if gap(fight, target, one) <= CLOSE]
    elif fight.are_enemies(caster, target):
        caught = _cluster(fight, caster, aimed_at) or _by_width(play, caster, aimed_at, size)
        caught += _allies_among(fight, caught)
    else:
        caught = fight.adjacent(target)
    if size > 1:
        caught += within(fight, target, CLOSE)
    return tuple(dict.fromkeys([target, *caught]))


def _cluster(fight: Fight, caster: str, aimed_at: Names) -> list[str]:
    """The target and the other enemies that are adjacent to one same creature (D15)."""
    target = aimed_at[0]
    best: list[str] = []
    for hub in (target, *within(fight, target, 1)):
        ring = [one for one in _ring(fight, hub, target) if _is_quarry(fight, caster, one)]
        group = [*ring, hub] if _is_quarry(fight, caster, hub) else ring
        if len(ring) >= 2 and target in group and _worth(group, aimed_at) > _worth(best, aimed_at):
            best = group
    return best


def _ring(fight: Fight, hub: str, target: str) -> list[str]:
    """Its neighbours, and those who were attacking it before it shifted (D13)."""
    flankers = fight.footings[hub].between
    return [
        one
        for one in within(fight, hub, 1)
        if _stand_together(fight, one, hub)
        or (gap(fight, one, target) <= 1 and (one in flankers or _is_fighting(fight, one, hub)))
    ]


def _stand_together(fight: Fight, one: str, other: str) -> bool:
    """A starting formation is only assumed: the roll by width says how tight it is (D12, D15)."""
    is_assumed = fight.footings[one].unspread and fight.footings[other].unspread
    return fight.are_adjacent(one, other) and not is_assumed


def _is_fighting(fight: Fight, name: str, other: str) -> bool:
    return fight.are_enemies(name, other) and fight.has_engaged(name, other)


def _worth(group: list[str], aimed_at: Names) -> tuple[int, int]:
    return len(set(group).intersection(aimed_at)), len(group)


def _is_quarry(fight: Fight, caster: str, name: str) -> bool:
    return fight.are_enemies(caster, name) and fight.is_up(name)


def caught_by_width(width: int, die: int) -> int:
    rows = (row for widest, row in CAUGHT_BY_WIDTH.items() if width <= widest)
    return next(rows, CAUGHT_IN_THE_OPEN)[die - 1]


def _by_width(play: Play, caster: str, aimed_at: Names, size: int) -> list[str]:
    """Width and a d6 decide, nearest first among the enemies within short of the target (D15)."""
    fight, target = play.fight, aimed_at[0]
    near = [one for one in within(fight, target, SHORT) if _is_quarry(fight, caster, one)]
    sure = [
        one
        for one in near
        if _stand_together(fight, one, target) or (size > 1 and gap(fight, target, one) <= CLOSE)
    ]
    if len(sure) == len(near):
        return [target, *sure]
    near.sort(key=lambda one: (gap(fight, target, one), one not in aimed_at))
    die = play.roll(6, "width", caster, lucky=6)
    rolled = near[: caught_by_width(width_of(fight), die) - 1]
    further = tuple(one for one in rolled if one not in sure)
    play.record(
        Noted(key="width_rolled", rule="D15", number=die, targets=further, limit=len(further))
    )
    return [target, *sure, *further]


def _allies_among(fight: Fight, enemies: list[str]) -> list[str]:
    """Flankers from opposite sides share a 3 × 3 with their target, even after a shift (D13)."""
    found: list[str] = []
    for enemy in enemies:
        near = within(fight, enemy, 1)
        flankers = fight.footings[enemy].between
        if set(flankers) <= set(near):
            found += flankers
        found += [
            one
            for one in near
            if (pair := fight.footings[one].between) and set(pair) <= set(enemies)
        ]
    return found
