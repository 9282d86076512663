"""Charging (B23)."""

from rules.bands import adjacency, zones
from rules.bands.footwork import break_away, report, set_out, step_beside, stir
from rules.bands.ground import band_of, bands_apart
from rules.bands.ranges import can_match_altitude, why_not_beside
from rules.battlefield import Stride
from rules.model.events import Moved
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.play import Play


def cannot_charge(fight: Fight, name: str, target: str, speed: int, reach: int) -> Refusal | None:
    """A charge reaches a non-adjacent enemy in the charger's band or the next."""
    refusal = Refusal(key="charge_needs_a_gap", rule="B23", actor=name, targets=(target,))
    if fight.are_adjacent(name, target):
        return refusal
    if (apart := bands_apart(fight, name, target)) > 1:
        return refusal.but(key="charge_too_many_bands", number=apart)
    if not can_match_altitude(fight, name, target, speed):
        return why_not_beside(fight, name, target)
    return None


def charge(play: Play, stride: Stride) -> bool:
    """It provokes, and into the next band it needs a B6 roll. False: it did not get there."""
    name, target, fight = stride.name, stride.to[0], play.fight
    band = band_of(fight, target)
    crossing = band != band_of(fight, name)
    zones.caution_before_following(play, name, target)
    moved = report(stride).but(how="charge")
    arrived = (
        set_out(play, stride, band, moved.but(band=band))
        if crossing
        else _cross_own_band(play, stride, moved)
    )
    if arrived is None:
        return False
    reached = fight.is_present(target) and not bands_apart(fight, name, target)
    if reached:
        step_beside(play, name, target)
    met = adjacency.top_up(play, name) if crossing else ()
    play.record(arrived.but(adjacent=(target, *met) if reached else met))
    if reached:
        zones.follow(play, name, target)
    return reached


def _cross_own_band(play: Play, stride: Stride, moved: Moved) -> Moved | None:
    """The charger leaves its neighbours, and any zone that the target is not in."""
    name, target = stride.name, stride.to[0]
    zones.caution_if_trapped(play, stride, staying_with=target)
    going = break_away(play, stride)
    if going is None or not zones.get_out(play, going, staying_with=target):
        return None
    adjacency.part_from_all(play, name)
    stir(play, name)
    return moved
