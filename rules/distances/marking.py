""" "Mark as many as I can": a defender moves in among enemies that share a 3 × 3 (D14)."""

from itertools import combinations

from rules.battlefield import Stride
from rules.distances import passage
from rules.distances.approach import advance, can_close
from rules.distances.formations import settle_spread
from rules.distances.gaps import gap, nearest_first, within
from rules.distances.intentions import known_enemies
from rules.distances.reach import too_far
from rules.model.base import Names
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.play import Play, RefusedError


def close_on_cluster(play: Play, stride: Stride) -> Names:
    """It stays put if it is already next to as many as it could get to."""
    fight, name = play.fight, stride.name
    for nearest in nearest_first(fight, name, stride.to or known_enemies(fight, name))[:1]:
        settle_spread(play, nearest)
    group = _best_group(play, stride)
    if len(group) > len(fight.adjacent_enemies(name)):
        guards = passage.guards_before(fight, name, group[0])
        advance(play, stride, dict.fromkeys(group, 0), guards)
    return tuple(fight.adjacent_enemies(name))


def _best_group(play: Play, stride: Stride) -> Names:
    """The nearest two in a 3 × 3, or three in a line, that the move reaches by D2 (D14)."""
    fight, name = play.fight, stride.name
    enemies = nearest_first(fight, name, stride.to or known_enemies(fight, name))
    if not enemies:
        raise RefusedError(Refusal(key="no_enemy_to_close_on", actor=name, final=True))
    reached = [
        one
        for one in enemies
        if fight.are_adjacent(name, one) or can_close(fight, name, one, stride.squares, 1)
    ]
    if not reached:
        guards = passage.guards_before(fight, name, enemies[0])
        blocked = passage.blocked(name, enemies[0], guards)
        play.forbid(blocked or too_far(fight, name, enemies[0], stride.squares, rule="D14"))
        reached = enemies
    # Unless it is told to, it does not run the guards for the sake of a mark.
    reached = [
        one for one in reached if not passage.guards_before(fight, name, one).names
    ] or reached
    if not fight.setting.options.clusters:
        return (reached[0],)
    return max((_group_with(fight, one, reached) for one in reached), key=len)


def _group_with(fight: Fight, first: str, reached: list[str]) -> Names:
    near = set(within(fight, first, 1))
    others = [one for one in reached if one in near]
    in_line = [one for one in others if one in _line_with(fight, first)]
    for second, third in combinations(in_line, 2):
        if gap(fight, second, third) <= 1:
            return first, second, third
    return (first, *others[:1])


def _line_with(fight: Fight, name: str) -> list[str]:
    """They hold a defensive line, or the DM says that they stand in one (D14)."""
    if passage.holds_line(fight, name):
        return passage.line_of(fight, name)
    return list(fight.footings[name].in_line)
