"""Laying zones, walls and conjurations, and moving them (B16–B18, B24)."""

from rules.bands import areas, zones
from rules.bands.cautions import STOP_FIRST, caution
from rules.bands.ground import band_of, creatures_in, heading, require_band
from rules.battlefield import Area
from rules.model.base import Names
from rules.model.changes import ZoneChanged
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.model.status import Zone
from rules.play import Play

OVERRULED_MOVE = 6  # squares, for a fixed zone that the DM lets move


def lay_zone(play: Play, zone: Zone, area: Area) -> None:
    """A zone holds whom its burst caught (B16). A wall has size 1 (B24).

    A conjuration stands beside the creature it was aimed at, or else is given neighbours.
    """
    band = areas.band_of_area(play.fight, area)
    if zone.inside and not any(band_of(play.fight, name) == band for name in zone.inside):
        band = band_of(play.fight, zone.inside[0])
    inside = zone.inside
    if zone.made.form == "conjuration" and not inside:
        inside = area.aimed_at or areas.neighbours_of_space(play, area.caster, band)
    # The attack may have killed some of the caught, or pushed them out of the band.
    inside = tuple(
        name for name in inside if play.fight.is_present(name) and band_of(play.fight, name) == band
    )
    size = zone.size if zone.made.form == "zone" else 1
    play.record(ZoneChanged(zone=zone.but(band=band, size=size, inside=inside)))


def move_zone(play: Play, zone: Zone, onto: Names, band: int | None, spare_allies: bool) -> None:
    fight = play.fight
    note = Noted(key="zone_changes_band", rule="B18", actor=zone.owner, power=zone.power)
    squares = zone.made.moves or OVERRULED_MOVE
    here = band_of(fight, zone.owner) if zone.band is None else zone.band
    goal = _goal_of(fight, here, onto) if band is None else band
    require_band(play, goal)
    so_far = zone.moved if zone.moved_tick == fight.clock.tick else 0
    zone = zone.but(band=here, moved=so_far + squares, moved_tick=fight.clock.tick)
    if goal == here:
        _caution_if_nothing_to_engulf(play, zone, squares, spare_allies)
    else:
        entered = here + heading(here, goal)
        note = note.but(band=entered)
        if zone.moved < 6:
            die = play.roll(6, "zone_band", zone.owner, lucky=1)
            note = note.but(key="zone_rolls_into_band", number=die, limit=zone.moved)
            if die > zone.moved:
                play.record(ZoneChanged(zone=zone))
                play.record(note.but(key="zone_stays_in_band"))
                return
        zone = zone.but(band=entered, inside=())
        play.record(note)
    play.record(ZoneChanged(zone=zone))
    beside = tuple(name for name in onto if band_of(fight, name) == zone.band)
    if zone.made.form == "conjuration" and beside:
        play.record(ZoneChanged(zone=zone.but(inside=beside[:1])))
        play.record(note.but(key="conjuration_moves_beside", rule="B24", targets=beside[:1]))
    else:
        _engulf(play, zone, squares, spare_allies)


def _goal_of(fight: Fight, here: int, onto: Names) -> int:
    bands = (band_of(fight, name) for name in onto)
    return min(bands, key=lambda band: abs(band - here), default=here)


def _engulfable(fight: Fight, zone: Zone, spare_allies: bool) -> list[str]:
    assert zone.band is not None
    return [
        name
        for name in creatures_in(fight, zone.band)
        if name != zone.owner
        and name not in zone.inside
        and (fight.are_enemies(zone.owner, name) or not spare_allies)
    ]


def _caution_if_nothing_to_engulf(play: Play, zone: Zone, squares: int, spare_allies: bool) -> None:
    pool = _engulfable(play.fight, zone, spare_allies)
    if squares <= spare_allies or not any(play.fight.are_enemies(zone.owner, n) for n in pool):
        futile = Choice(
            key="nothing_to_engulf", rule="B17", actor=zone.owner, power=zone.power,
            band=zone.band, options=STOP_FIRST,
        )  # fmt: skip
        caution(play, futile)


def _engulf(play: Play, zone: Zone, squares: int, spare_allies: bool) -> None:
    """Roll a die of as many sides as it can move, and add that many, up to its size (B17)."""
    pool = _engulfable(play.fight, zone, spare_allies)
    if not pool:
        return
    die = play.roll(squares, "engulf", zone.owner, lucky=squares)
    most = zone.size + play.fight.setting.options.engulf_bonus
    caught = tuple(play.draw(pool, max(0, min(die - spare_allies, most)), zone.owner))
    note = Noted(
        key="zone_engulfs", rule="B17", actor=zone.owner, power=zone.power, targets=caught,
        number=die, limit=squares,
    )  # fmt: skip
    play.record(note if caught else note.but(key="zone_engulfs_nobody"))
    zones.take_in(play, zone, caught)
