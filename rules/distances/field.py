"""Distances as a `Battlefield`. The rules themselves are in the modules beside this one."""

from rules.distances import (
    approach,
    areas,
    charges,
    decrees,
    flanking,
    forced,
    gaps,
    marking,
    moves,
    passage,
    positions,
    retreat,
    start,
    zones,
)
from rules.distances.classes import class_of
from rules.distances.reach import is_in_reach, is_long_range, is_within, out_of_reach, rounds_until
from rules.model.base import Names
from rules.model.expressions import MELEE_1, Reach
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.status import Zone
from rules.model.terms import DistanceClass
from rules.play import Play


class Distances:
    letter = "D"

    deploy = staticmethod(start.deploy)
    admit = staticmethod(start.admit)
    withdraw = staticmethod(start.withdraw)
    squares_between = staticmethod(gaps.gap)
    is_within = staticmethod(is_within)
    is_long_range = staticmethod(is_long_range)
    can_close = staticmethod(approach.can_close)
    cannot_charge = staticmethod(charges.cannot_charge)
    is_flanking = staticmethod(flanking.is_flanking)
    cover = staticmethod(positions.cover)
    move = staticmethod(moves.move)
    charge = staticmethod(charges.charge)
    set_altitude = staticmethod(moves.set_height)
    flee = staticmethod(retreat.flee)
    take_cover = staticmethod(positions.take_cover)
    take_position = staticmethod(positions.take_position)
    close_on_cluster = staticmethod(marking.close_on_cluster)
    force = staticmethod(forced.force)
    catch = staticmethod(areas.catch)
    lay_zone = staticmethod(zones.lay_zone)
    leave_zone = staticmethod(retreat.leave_zone)
    decree = staticmethod(decrees.decree)

    def start_turn(self, play: Play, name: str) -> None:
        """Nothing lapses. Only guards who are gone leave nothing to be past."""
        enemies = play.fight.enemies(name) if play.fight.footings[name].past_guards else []
        if enemies and not passage.guards_of(play.fight, enemies[0]).names:
            play.update_footing(name, past_guards=False)

    def distance_class(self, fight: Fight, one: str, other: str) -> DistanceClass | None:
        return class_of(gaps.gap(fight, one, other))

    def flanking_allies(self, fight: Fight, target: str) -> list[str]:
        return fight.adjacent_enemies(target)

    def rounds_to_reach(self, fight: Fight, name: str, target: str) -> dict[str, int | None]:
        is_far = self.distance_class(fight, name, target) == "very-long"
        return vars(rounds_until(fight, name, target)) if is_far else {}

    def in_aura(self, fight: Fight, owner: str, other: str, size: int) -> bool:
        """Auras reach by D2 (D17)."""
        return is_within(fight, owner, other, size)

    def out_of_reach(self, fight: Fight, name: str, target: str, reach: Reach) -> Refusal | None:
        refusal = out_of_reach(fight, name, target, reach)
        if refusal and reach.shape == "melee":
            guards = passage.guards_before(fight, name, target)
            return passage.blocked(name, target, guards) or refusal
        return refusal

    def look_around(self, play: Play, name: str) -> None:
        """Every gap is known from the start."""

    def strike(self, play: Play, attacker: str, target: str) -> None:
        """A melee 1 approach that passes ends adjacent (D2), and then D6 applies."""
        fight = play.fight
        if attacker == target or not (fight.is_present(attacker) and fight.is_present(target)):
            return
        if is_in_reach(fight, attacker, target, MELEE_1):
            gaps.join_melee(play, attacker, target)
            play.update_footing(attacker, approach={}, unspread=False)
            flanking.take_flank(play, attacker, target)

    def move_zone(
        self, play: Play, zone: Zone, onto: Names, band: int | None, spare_allies: bool
    ) -> None:
        if band is not None and not onto:
            play.forbid(moves.NO_BANDS)
        zones.move_zone(play, zone, onto, spare_allies)
