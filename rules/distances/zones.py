"""Who is inside a zone. One is laid as an area, and left by a move of its size (D17)."""

from rules.battlefield import Area
from rules.distances.areas import around
from rules.distances.classes import reach_of
from rules.distances.gaps import gap, nearest_first
from rules.distances.intentions import known_enemies
from rules.model.base import Names
from rules.model.changes import ZoneChanged
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.model.status import Zone
from rules.purposes import is_boon
from rules.play import YES_OR_NO, Play, RefusedError


def lay_zone(play: Play, zone: Zone, area: Area) -> None:
    """A zone holds whom its area caught. A conjuration stands beside its target (B24)."""
    if _is_conjured(zone) and not zone.inside:
        zone = zone.but(inside=tuple(filter(play.fight.is_present, area.aimed_at)))
    play.record(ZoneChanged(zone=zone))


def _is_conjured(zone: Zone) -> bool:
    return zone.made.form == "conjuration"


def step_in(play: Play, name: str, zone: Zone) -> None:
    if name not in zone.inside:
        play.record(ZoneChanged(zone=zone.but(inside=(*zone.inside, name))))


def step_out(play: Play, name: str, zone: Zone) -> None:
    if name in zone.inside:
        rest = tuple(one for one in zone.inside if one != name)
        play.record(ZoneChanged(zone=zone.but(inside=rest)))


def squares_to_leave(zone: Zone) -> int:
    return max(1, zone.size) + zone.penalty


def warn_of_zones(play: Play, name: str, target: str) -> None:
    """Closing on a creature inside a zone enters it."""
    for zone in play.fight.zones.values():
        if target in zone.inside and name not in zone.inside and _is_a_risk(play.fight, name, zone):
            play.warn(
                Choice(
                    key="follow_into_zone",
                    rule="D17",
                    actor=name,
                    targets=(target,),
                    power=zone.power,
                    options=YES_OR_NO,
                )
            )


def _is_a_risk(fight: Fight, name: str, zone: Zone) -> bool:
    if _is_conjured(zone):
        return False
    region = zone.made.region
    is_touched = region.side == "creature" or (region.side == "enemy" and fight.are_enemies(name, zone.owner))
    return is_touched and not all(map(is_boon, region.riders))


def cross_zones(play: Play, name: str, squares: int, beside: str | None) -> None:
    """After a move of so many squares, which may have ended `beside` a creature (D17)."""
    for zone in list(play.fight.zones.values()):
        if beside in zone.inside and not _is_conjured(zone):
            step_in(play, name, zone)
        elif squares >= squares_to_leave(zone):
            step_out(play, name, zone)


def move_zone(play: Play, zone: Zone, onto: Names, spare_allies: bool) -> None:
    """It is laid afresh on a creature that its movement reaches from those inside (D2, D15)."""
    fight = play.fight
    target = onto[0] if onto else _pick_target(play, zone)
    if not _can_drift(fight, zone, target):
        play.forbid(
            Refusal(key="zone_falls_short", rule="D17", targets=(target,), power=zone.power)
        )
    if _is_conjured(zone):
        play.record(ZoneChanged(zone=zone.but(inside=(target,))))
        play.record(Noted(key="conjuration_moves_beside", power=zone.power, targets=(target,)))
        return
    caught = around(play, zone.owner, (target, *onto[1:]), size=zone.size)
    inside = tuple(
        one
        for one in caught
        if one == target
        or (one != zone.owner and (not spare_allies or fight.are_enemies(zone.owner, one)))
    )
    play.record(ZoneChanged(zone=fight.zones[zone.id].but(inside=inside)))
    play.record(Noted(key="zone_settles", actor=zone.owner, power=zone.power, targets=inside))


def _can_drift(fight: Fight, zone: Zone, target: str) -> bool:
    """An empty zone has no distance to anyone, so it is taken to be near enough."""
    squares = reach_of(zone.made.moves + zone.size)
    return not zone.inside or any(gap(fight, one, target) <= squares for one in zone.inside)


def _pick_target(play: Play, zone: Zone) -> str:
    fight = play.fight
    centre = next(iter(zone.inside), zone.owner)
    enemies = nearest_first(fight, centre, known_enemies(fight, zone.owner))
    fresh = [one for one in enemies if one not in zone.inside and _can_drift(fight, zone, one)]
    if not fresh:
        raise RefusedError(
            Refusal(key="zone_finds_nobody", rule="D17", power=zone.power, final=True)
        )
    choice = Choice(key="zone_onto_whom", actor=zone.owner, power=zone.power, options=tuple(fresh))
    return play.ask(choice)[0]
