"""Bands, as the 4e core sees it: a `rules.battlefield.Battlefield`."""

from dataclasses import replace

from rules.bands import (
    adjacency,
    areas,
    charges,
    decrees,
    deployment,
    flight,
    footwork,
    forced,
    ground,
    in_band,
    moves,
    moving_zones,
    positions,
    ranges,
)
from rules.battlefield import Stride
from rules.model.actions import Position
from rules.model.fight import Fight
from rules.play import Play


class Bands:
    letter = "B"

    deploy = staticmethod(deployment.deploy)
    admit = staticmethod(deployment.admit)
    withdraw = staticmethod(footwork.vacate)
    start_turn = staticmethod(adjacency.start_turn)

    squares_between = staticmethod(ranges.squares_between)
    is_within = staticmethod(ranges.is_within)
    in_aura = staticmethod(ranges.in_aura)
    out_of_reach = staticmethod(ranges.out_of_reach)
    is_long_range = staticmethod(ranges.is_long_range)
    can_close = staticmethod(ranges.can_close)
    cannot_charge = staticmethod(charges.cannot_charge)
    is_flanking = staticmethod(ranges.is_flanking)
    cover = staticmethod(ground.cover)

    move = staticmethod(moves.move)
    charge = staticmethod(charges.charge)
    set_altitude = staticmethod(footwork.set_altitude)
    flee = staticmethod(flight.flee)
    take_cover = staticmethod(ground.take_cover)
    close_on_cluster = staticmethod(in_band.close_on_cluster)
    force = staticmethod(forced.force)

    catch = staticmethod(areas.catch)
    lay_zone = staticmethod(moving_zones.lay_zone)
    move_zone = staticmethod(moving_zones.move_zone)
    leave_zone = staticmethod(in_band.leave_zone)

    decree = staticmethod(decrees.decree)

    def distance_class(self, fight: Fight, one: str, other: str) -> None:
        """Bands does not speak in classes."""

    def flanking_allies(self, fight: Fight, target: str) -> list[str]:
        return [one for one in fight.adjacent_enemies(target) if fight.has_engaged(one, target)]

    def rounds_to_reach(self, fight: Fight, name: str, target: str) -> dict[str, int | None]:
        return {}

    def look_around(self, play: Play, name: str) -> None:
        adjacency.top_up_allies(play, name)

    def strike(self, play: Play, attacker: str, target: str) -> None:
        """A melee attack moves nobody."""

    def take_position(self, play: Play, stride: Stride, position: Position) -> None:
        if position.spot == "encircle":
            # Getting behind a creature is closing on it, which is all that flanking needs (B23).
            around = position.targets or tuple(play.fight.adjacent_enemies(stride.name))
            moves.move(play, replace(stride, to=around))
        else:
            positions.take_spot(play, stride.name, position)
