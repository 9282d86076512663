"""Moving away from creatures, out of a zone, or out of the fight (D5, D10, D17)."""

from dataclasses import replace

from rules.battlefield import Stride
from rules.distances import travel
from rules.distances.classes import TOPS
from rules.distances.gaps import gap, nearest_first, relocate
from rules.distances.shifts import held_by
from rules.distances.zones import cross_zones, squares_to_leave, step_out
from rules.model.events import Noted
from rules.model.questions import Refusal
from rules.model.status import Zone
from rules.play import Play

OUT_OF_PURSUIT = TOPS["mid"]  # as far as a move and a charge reach (D3)


def move_away(play: Play, stride: Stride) -> bool:
    """The gap to each creature named grows by the move's length (D5). False: it was stopped."""
    fight, name = play.fight, stride.name
    length = stride.squares if stride.stated is None else stride.stated
    was_beside = fight.adjacent_enemies(name)
    between = fight.footings[name].between
    held = held_by(play, stride)
    if not travel.set_off(play, stride):
        return False
    travel.leave_post(play, name)
    named = (one for one in stride.away_from if fight.is_present(one) and one not in held)
    left = nearest_first(fight, name, named)
    wanted = held | {one: gap(fight, name, one) + length for one in left}
    if wanted:
        relocate(play, name, wanted, leaving=was_beside)
    # After one shift it is still in a 3 × 3 with those who flanked it (D13).
    play.update_footing(name, approach={}, sidestep=0, between=between if held else ())
    if stride.how != "shift":
        play.update_footing(name, ventured=False)
    left = [one for one in left if one != stride.towing]
    nearest = [one for one in left if one in was_beside] or left[:1]
    travel.report(play, name, stride.how, was_beside, away_from=tuple(nearest))
    travel.count_squares(play, name, length)
    cross_zones(play, name, length, None)
    return True


def leave_zone(play: Play, stride: Stride, zone: Zone) -> None:
    """It takes a move at least as long as the zone's size (D17)."""
    name, needed = stride.name, squares_to_leave(zone)
    if stride.squares < needed:
        play.forbid(
            Refusal(
                key="zone_too_wide",
                rule="D17",
                actor=name,
                power=zone.power,
                number=stride.squares,
                limit=needed,
            )
        )
    neighbours = tuple(one for one in play.fight.adjacent(name) if one in zone.inside)
    away_from = tuple(play.fight.adjacent_enemies(name)) or neighbours
    if move_away(play, replace(stride, away_from=away_from, stated=needed)):
        if zone.id in play.fight.zones:
            step_out(play, name, play.fight.zones[zone.id])
        play.record(Noted(key="clear_of_zone", actor=name, power=zone.power))


def flee(play: Play, stride: Stride) -> bool:
    """It runs from every enemy, and is gone once none is within a move and a charge."""
    fight, name = play.fight, stride.name
    if not move_away(play, replace(stride, away_from=tuple(fight.enemies(name)))):
        return False
    if all(gap(fight, name, enemy) > OUT_OF_PURSUIT for enemy in fight.enemies(name)):
        return True
    play.record(Noted(key="not_yet_away", actor=name))
    return False
