"""The DM's word on where things are. It always holds, and other distances make room for it."""

from collections.abc import Callable
from itertools import pairwise

from rules.distances import features
from rules.distances.classes import class_of, squares_of
from rules.distances.gaps import nearest_first, part, relocate
from rules.distances.moves import NO_BANDS, set_height
from rules.model.actions import Place, Relate, Terrain
from rules.model.base import Names
from rules.model.changes import SettingChanged, ZoneChanged
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.play import Play, RefusedError


def decree(play: Play, action: Place | Relate | Terrain) -> None:
    if isinstance(action, Terrain):
        _describe(play, action)
    elif isinstance(action, Place):
        _place(play, action)
    else:
        targets = tuple(one for one in action.targets if play.fight.is_present(one))
        if not targets:
            raise RefusedError(Refusal(key="say_who_stands_where", final=True))
        RELATE[action.do](play, *_paired_off(play.fight, action, targets))


def _paired_off(fight: Fight, relate: Relate, targets: Names) -> tuple[Relate, Names]:
    """ "Quill and the widow are adjacent" names both ends as targets."""
    if relate.others or relate.do == "in_line":
        return relate, targets
    others = tuple(one for one in targets if fight.are_enemies(targets[0], one))
    if not others and len(targets) > 1 and relate.actor in targets and relate.do != "distance":
        others = () if relate.do == "opposite_sides" else (relate.actor,)
    rest = tuple(one for one in targets if one not in others)
    if relate.do == "opposite_sides" and len(rest) < len(others):
        rest, others = others, rest
    return relate.but(others=others), rest


def _place(play: Play, action: Place) -> None:
    if action.altitude is None:
        raise RefusedError(NO_BANDS)
    for name in action.targets:
        set_height(play, name, action.altitude)
    play.record(Noted(key="now_at_height", targets=action.targets, number=action.altitude))


def _describe(play: Play, terrain: Terrain) -> None:
    told = len(play.events)
    if terrain.width:
        play.record(SettingChanged(setting=play.fight.setting.but(width=terrain.width)))
        play.record(Noted(key="now_this_wide", number=terrain.width))
    if terrain.feature:
        features.declare(play, terrain.feature, present=True)
        play.record(Noted(key="place_offers", word=terrain.feature))
    if terrain.cover is not None:
        features.declare(play, "cover", present=terrain.cover)
        play.record(
            Noted(key="place_offers_cover") if terrain.cover else Noted(key="place_lacks_cover")
        )
    for zone in list(play.fight.zones.values()):
        if terrain.penalty is not None and terrain.power == zone.power:
            play.record(ZoneChanged(zone=zone.but(penalty=terrain.penalty)))
            play.record(Noted(key="zone_widened", power=zone.power, number=terrain.penalty))
    if len(play.events) == told:
        raise RefusedError(Refusal(key="no_ground_to_mark", final=True))


def _counterparts(fight: Fight, relate: Relate, targets: Names) -> Names:
    """Those named, or else the actor; for a distance, the whole of the other side."""
    if relate.others:
        others = relate.others
    elif relate.do == "distance" or relate.actor is None:
        others = tuple(one for one in fight.present() if fight.are_enemies(targets[0], one))
    else:
        others = (relate.actor,)
    others = tuple(one for one in others if one not in targets and fight.is_present(one))
    if not others:
        raise RefusedError(Refusal(key="say_who_stands_where", final=True))
    return others


def _put(play: Play, targets: Names, others: Names, squares: int) -> None:
    """The targets move, keeping together. Any of the others who still is not so far moves too."""
    fight = play.fight
    among = {one: dict(fight.gaps[one]) for one in targets}
    for index, name in enumerate(targets):
        wanted = dict.fromkeys(nearest_first(fight, name, others), squares)
        if squares == 0:
            near = fight.gaps[next(iter(wanted))]
            wanted |= {one: 0 for one in fight.adjacent(name) if near.get(one, 0) <= 1}
        relocate(play, name, wanted | {one: among[name][one] for one in targets[:index]})
        play.update_footing(name, unspread=False, approach={})
    for other in others:
        if any(class_of(fight.gaps[other][name]) != class_of(squares) for name in targets):
            relocate(play, other, dict.fromkeys(targets, squares))
        play.update_footing(other, approach={})


def _adjacent(play: Play, relate: Relate, targets: Names) -> None:
    others = _counterparts(play.fight, relate, targets)
    if relate.holds:
        _put(play, targets, others, 0)
        play.record(Noted(key="now_in_melee_with", targets=targets, others=others))
        return
    for name in targets:
        part(play, name, others)
    play.record(Noted(key="now_apart_from", targets=targets, others=others))


def _distance(play: Play, relate: Relate, targets: Names) -> None:
    given = relate.distance if relate.squares is None else relate.squares
    if given is None:
        raise RefusedError(Refusal(key="say_who_stands_where", final=True))
    squares = squares_of(given)
    others = _counterparts(play.fight, relate, targets)
    _put(play, targets, others, squares)
    play.record(Noted(key="now_this_far", targets=targets, others=others, word=class_of(squares)))


def _hard_corner(play: Play, relate: Relate, targets: Names) -> None:
    others = _counterparts(play.fight, relate, targets)
    for these, those in ((targets, others), (others, targets)):
        for name in these:
            rest = [one for one in play.fight.footings[name].hard_corners if one not in those]
            play.update_footing(name, hard_corners=(*rest, *(those if relate.holds else ())))
    note = Noted(key="corner_between") if relate.holds else Noted(key="no_corner_between")
    play.record(note.but(targets=targets, others=others))


def _opposite_sides(play: Play, relate: Relate, targets: Names) -> None:
    """Two of the targets flank one creature from opposite sides (D10)."""
    fight = play.fight
    victim = _flanked(fight, relate, targets)
    if not relate.holds:
        play.update_footing(victim, between=())
        play.record(Noted(key="on_one_side", targets=(victim,)))
        return
    enemies = [one for one in targets if fight.are_enemies(victim, one)]
    beside = [one for one in enemies if fight.are_adjacent(victim, one)]
    options = beside if len(beside) >= 2 else enemies
    if len(options) < 2:
        options = list(dict.fromkeys([*options, *fight.adjacent_enemies(victim)]))
    if len(options) < 2:
        raise RefusedError(Refusal(key="takes_two_sides", rule="D10", final=True))
    pair = play.ask(
        Choice(
            kind="ruling",
            key="which_two_sides",
            targets=(victim,),
            options=tuple(options),
            least=2,
            most=2,
            default=2,
        )
    )
    for name in pair:
        if not fight.are_adjacent(name, victim):
            relocate(play, name, {victim: 0})
    part(play, pair[0], pair[1:])
    play.update_footing(victim, between=pair)
    play.record(Noted(key="from_opposite_sides", targets=pair, others=(victim,)))


def _flanked(fight: Fight, relate: Relate, targets: Names) -> str:
    """The one named, or else the one that most of the targets are next to."""
    if len(targets) == 1 and not relate.others and len(fight.adjacent_enemies(targets[0])) > 1:
        return targets[0]
    named = [one for one in relate.others if fight.is_present(one)] or fight.enemies(targets[0])
    if not named:
        raise RefusedError(Refusal(key="takes_two_sides", rule="D10", final=True))
    return max(
        named, key=lambda one: (len(set(fight.adjacent(one)) & set(targets)), one == relate.actor)
    )


def _in_line(play: Play, relate: Relate, targets: Names) -> None:
    """They stand shoulder to shoulder, in the order named (D14)."""
    line = tuple(dict.fromkeys((*targets, *filter(play.fight.is_present, relate.others))))
    for name in line:
        play.update_footing(name, in_line=line if relate.holds else (), unspread=False)
    if not relate.holds:
        play.record(Noted(key="out_of_line", targets=line))
        return
    for previous, name in pairwise(line):
        near = play.fight.gaps[previous]
        kept = [one for one in play.fight.adjacent(name) if near.get(one, 0) <= 1]
        relocate(play, name, dict.fromkeys([previous, *kept], 0))
    play.record(Noted(key="in_a_straight_line", targets=line))


RELATE: dict[str, Callable[[Play, Relate, Names], None]] = {
    "adjacent": _adjacent,
    "distance": _distance,
    "hard_corner": _hard_corner,
    "opposite_sides": _opposite_sides,
    "in_line": _in_line,
}
