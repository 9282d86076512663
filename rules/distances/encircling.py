"""Going round behind a creature, which beats a doorway or a defensive line (D9)."""

from rules.battlefield import Stride
from rules.distances import features, passage
from rules.distances.approach import advance
from rules.distances.flanking import is_sheltered
from rules.distances.gaps import gap
from rules.distances.intentions import known_enemies
from rules.distances.reach import reaches, too_far
from rules.model.actions import Position
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.play import Play, RefusedError


def encircle(play: Play, stride: Stride, position: Position) -> None:
    fight, name = play.fight, stride.name
    target = _whom(fight, name, position)
    squares = 0 if play.has_just_moved(name) else stride.squares
    if not reaches(fight, name, target, squares):
        play.forbid(too_far(fight, name, target, squares))
    if not _has_a_way_round(play, name, target):
        return
    holders = passage.line_of(fight, target) if passage.holds_line(fight, target) else [target]
    guards = passage.guards_of(fight, target)
    holds_the_way = target in guards.names
    if holds_the_way:
        gauntlet = passage.Guards((target, *(one for one in guards.names if one != target)))
    elif is_sheltered(fight, target):
        gauntlet = passage.Guards((target,))
    else:
        gauntlet = passage.guards_before(fight, name, target)
    if fight.footings[name].past_guards:
        gauntlet = passage.Guards()
    if not advance(play, stride, {target: 0}, gauntlet):
        return
    past = fight.footings[name].past_guards or holds_the_way
    play.update_footing(name, spot="encircle", behind=tuple(holders), past_guards=past)
    play.record(Noted(key="gets_behind", actor=name, targets=tuple(holders)))
    in_front = [
        one for one in fight.adjacent_enemies(target) if target not in fight.footings[one].behind
    ]
    if in_front:
        play.update_footing(target, between=(in_front[0], name))


def _whom(fight: Fight, name: str, position: Position) -> str:
    """Of those named, the one most worth getting behind: held by an ally, in a position, near."""
    enemies = fight.enemies(name)
    named = [one for one in position.targets if one in enemies] or known_enemies(fight, name)
    if not named:
        raise RefusedError(Refusal(key="no_enemy_to_close_on", actor=name, final=True))
    return min(
        named,
        key=lambda one: (
            not fight.are_adjacent(name, one),
            not set(fight.adjacent_enemies(one)) - {name},
            not is_sheltered(fight, one),
            gap(fight, name, one),
        ),
    )


def _has_a_way_round(play: Play, name: str, target: str) -> bool:
    """Not behind a corner, through a block, or through a doorway that is not double (D9)."""
    fight = play.fight
    spot = fight.footings[target].spot
    about = Refusal(key="nothing_behind_corner", rule="D9", actor=name, targets=(target,))
    if spot == "corner":
        play.forbid(about)
    if fight.footings[name].past_guards:
        return True
    if spot == "doorway":
        if features.is_here(fight, "double door") is False:
            play.forbid(about.but(key="door_too_narrow"))
        elif not features.find(play, name, "double door"):
            play.record(Noted(key="door_proves_narrow", rule="D9", actor=name, targets=(target,)))
            features.keep_the_move(play, name)
            return False
    guards = passage.guards_of(fight, target)
    if target in guards.names and guards.block:
        play.forbid(about.but(key="no_way_round", rule="D11", targets=guards.names))
    play.forbid(passage.blocked(name, target, passage.guards_before(fight, name, target)))
    return True
