"""A move action: finds its heading, and then goes toward or away (D5)."""

from dataclasses import replace

from rules.battlefield import Stride
from rules.distances import travel
from rules.distances.approach import move_toward
from rules.distances.gaps import height_between, nearest_first, part
from rules.distances.intentions import is_settling_in, known_enemies, next_attack, strikes_from_afar
from rules.distances.marking import close_on_cluster
from rules.distances.reach import sidestep
from rules.distances.retreat import move_away
from rules.model.actions import Charge
from rules.model.events import Moved
from rules.model.questions import Refusal
from rules.play import Play

NO_BANDS = Refusal(key="no_bands_here", rule="D1", final=True)


def move(play: Play, stride: Stride) -> None:
    fight, name = play.fight, stride.name
    stride = stride.among_those_present(fight)
    _check(play, stride)
    if stride.wade:
        close_on_cluster(play, stride)
    elif stride.altitude is not None and not stride.to:
        _change_height(play, stride, stride.altitude)
    elif stride.to:
        move_toward(play, stride)
    elif stride.away_from:
        _back_off(play, stride, counts=isinstance(next_attack(play, name), Charge))
    else:
        _go_where_expected(play, stride)


def _check(play: Play, stride: Stride) -> None:
    if stride.band is not None and not (stride.to or stride.away_from):
        play.forbid(NO_BANDS)
    if stride.stated is not None and stride.stated > stride.squares:
        play.forbid(
            Refusal(
                key="longer_than_the_move",
                rule="D5",
                actor=stride.name,
                number=stride.stated,
                limit=stride.squares,
            )
        )


def _go_where_expected(play: Play, stride: Stride) -> None:
    """Toward whom it attacks next; otherwise out of melee, or toward the nearest enemy."""
    fight, name = play.fight, stride.name
    neighbours = tuple(fight.adjacent_enemies(name))
    follows = next_attack(play, name)
    targets = [one for one in follows.targets if one != name] if follows else []
    target = next((one for one in targets if fight.is_present(one)), None)
    needs_room = stride.provoking_next or isinstance(follows, Charge)
    gets_clear = needs_room and (stride.how == "shift" or target in neighbours)
    if is_settling_in(play, name) and not neighbours:
        move_away(play, stride)
    elif neighbours and (target is None or gets_clear):
        _back_off(play, replace(stride, away_from=neighbours), counts=True)
    elif target and not (stride.how == "shift" and stride.provoking_next):
        stops_short = stride.provoking_next or strikes_from_afar(play, name)
        move_toward(play, replace(stride, to=(target,), provoking_next=stops_short))
    elif stride.how == "shift" or not fight.enemies(name):
        _back_off(play, stride, counts=True)
    else:
        nearest = nearest_first(fight, name, known_enemies(fight, name))[0]
        move_toward(play, replace(stride, to=(nearest,)))


def _back_off(play: Play, stride: Stride, *, counts: bool) -> None:
    """With `counts`, a shift adds to the sum for a charge or a shot that follows (D2)."""
    earlier = sidestep(play.fight, stride.name)
    if move_away(play, stride) and counts and stride.how == "shift":
        squares = earlier + (stride.stated or stride.squares)
        play.update_footing(stride.name, sidestep=squares, approach_tick=play.fight.clock.tick)


def _change_height(play: Play, stride: Stride, altitude: int) -> None:
    fight, name = play.fight, stride.name
    climb = altitude - fight.footings[name].altitude
    if climb > stride.squares:
        play.forbid(
            Refusal(
                key="longer_than_the_move",
                rule="D5",
                actor=name,
                number=climb,
                limit=stride.squares,
            )
        )
    if travel.set_off(play, stride):
        set_height(play, name, altitude)
        play.record(Moved(actor=name, how=stride.how, altitude=altitude))


def set_height(play: Play, name: str, altitude: int) -> None:
    """Creatures more than 1 apart in altitude are never adjacent."""
    fight = play.fight
    travel.give_up_ground(play, name)
    play.update_footing(name, altitude=altitude)
    part(play, name, [one for one in fight.adjacent(name) if height_between(fight, name, one)])
