"""What the 4e core needs from a set of house rules for playing without a map."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from rules.model.actions import Place, Position, Relate, Spawn, Terrain
from rules.model.base import Names
from rules.model.encounter import Start
from rules.model.expressions import Allegiance, Reach
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.status import Zone
from rules.model.terms import DistanceClass, Gait, Shape, Shove
from rules.play import Play

Cover = Literal["cover", "superior cover"]


class Mover(Protocol):
    """The core's side of a move: what it costs, and what enemies do about it."""

    def provoke(self, attackers: Iterable[str]) -> bool:
        """Give these enemies their opportunity attacks. False: the mover cannot go on."""

    def slip(self) -> bool:
        """Let marks and triggers answer as to a shift. False: the mover cannot go on."""

    def is_sure_footed(self) -> bool:
        """Whether it ignores difficult terrain in this move."""

    def has_spare_move(self) -> bool:
        """Whether the rest of the declaration leaves another move action."""

    def spend_move(self) -> None:
        """Spend one more move action."""


@dataclass(frozen=True)
class Stride:
    """One move that is already paid for. `squares` is the most it covers, a run's 2 included."""

    name: str
    how: Gait
    squares: int
    mover: Mover
    to: Names = ()
    away_from: Names = ()
    band: int | None = None
    stated: int | None = None  # a length that the player gave
    reach: int = 1  # it is near enough to `to` once a melee attack of this reach lands
    wade: bool = False
    altitude: int | None = None
    provoking_next: bool = False  # a ranged or area attack follows in this declaration
    towing: str | None = None  # it comes along, so the move is never told as one away from it

    def among_those_present(self, fight: Fight) -> "Stride":
        """Without any creature in its heading that is gone, or is the mover."""

        def others(names: Names) -> Names:
            return tuple(one for one in names if one != self.name and fight.is_present(one))

        return replace(self, to=others(self.to), away_from=others(self.away_from))


@dataclass(frozen=True)
class Shoving:
    by: str
    victim: str
    how: Shove
    squares: int
    wish: Literal["far", "near"] | None = None
    band: int | None = None
    next_to: str | None = None
    zone: Zone | None = None  # into it, or out of it if the victim is inside
    shape: Shape | None = None  # of the attack that does it
    mover: Mover | None = None  # the attacker's, if it is free to walk


@dataclass(frozen=True)
class Area:
    """`aimed_at` is an area burst's centre, or whom the caster wants a blast to catch."""

    caster: str
    power: str
    reach: Reach
    affects: Allegiance
    aimed_at: Names = ()
    band: int | None = None


class Battlefield(Protocol):
    """Adjacency is a gap of 0 in `Fight.gaps`. A battlefield keeps no state of its own.

    It records `Moved` for every move, and keeps `Zone.inside` true as creatures move.
    """

    letter: str  # that the numbers of its rules start with

    def deploy(self, play: Play, start: Start) -> None:
        """Settle where everyone stands, given the footings that the file asked for."""

    def admit(self, play: Play, name: str, spawn: Spawn) -> None:
        """Find a newcomer its place. It has a blank footing."""

    def withdraw(self, play: Play, name: str) -> None:
        """A creature has died or left."""

    def start_turn(self, play: Play, name: str) -> None:
        """Called after auras have been judged."""

    def squares_between(self, fight: Fight, one: str, other: str) -> int:
        """A figure to rank by nearness."""

    def distance_class(self, fight: Fight, one: str, other: str) -> DistanceClass | None:
        """None if these rules do not speak in classes."""

    def is_within(self, fight: Fight, one: str, other: str, squares: int) -> bool:
        """For triggers and clauses that say "within N squares". 1 is adjacent."""

    def in_aura(self, fight: Fight, owner: str, other: str, size: int) -> bool: ...

    def out_of_reach(self, fight: Fight, name: str, target: str, reach: Reach) -> Refusal | None:
        """Why a power cannot be aimed at the target from here. Long range is in reach."""

    def is_long_range(self, fight: Fight, name: str, target: str, reach: Reach) -> bool: ...

    def can_close(self, fight: Fight, name: str, target: str, speed: int, reach: int) -> bool:
        """Whether one move action surely brings the target into melee reach."""

    def cannot_charge(
        self, fight: Fight, name: str, target: str, speed: int, reach: int
    ) -> Refusal | None: ...

    def is_flanking(self, fight: Fight, attacker: str, target: str) -> bool: ...

    def flanking_allies(self, fight: Fight, target: str) -> list[str]:
        """The enemies next to it that another could flank it with."""

    def rounds_to_reach(self, fight: Fight, name: str, target: str) -> dict[str, int | None]:
        """For a target that is rounds away: how many, for each kind of attack. None is never."""

    def cover(self, fight: Fight, attacker: str, target: str, shape: Shape) -> Cover | None: ...

    def move(self, play: Play, stride: Stride) -> None:
        """Refuse, or move. A stride with no heading at all goes where a player would expect."""

    def charge(self, play: Play, stride: Stride) -> bool:
        """Carry a charger to `stride.to`. False: it did not get there."""

    def flee(self, play: Play, stride: Stride) -> bool:
        """Make for the edge. True: the creature has left the fight."""

    def set_altitude(self, play: Play, name: str, altitude: int) -> None:
        """Put it at a height, apart from neighbours that it can no longer touch."""

    def take_cover(self, play: Play, name: str) -> None: ...

    def take_position(self, play: Play, stride: Stride, position: Position) -> None: ...

    def close_on_cluster(self, play: Play, stride: Stride) -> Names:
        """ "Mark as many as I can": move among enemies, and say which can be marked."""

    def force(self, play: Play, shoving: Shoving) -> None: ...

    def look_around(self, play: Play, name: str) -> None:
        """A card is about to ask who stands by this creature, which has yet to take a turn."""

    def strike(self, play: Play, attacker: str, target: str) -> None:
        """A melee attack is being made. The core has recorded the engagement."""

    def catch(self, play: Play, area: Area) -> Names:
        """Everyone in the area, on both sides; the core applies the target line."""

    def lay_zone(self, play: Play, zone: Zone, area: Area) -> None:
        """Record a new zone, wall or conjuration. `zone.inside` is who the area caught."""

    def move_zone(
        self, play: Play, zone: Zone, onto: Names, band: int | None, spare_allies: bool
    ) -> None: ...

    def leave_zone(self, play: Play, stride: Stride, zone: Zone) -> None: ...

    def decree(self, play: Play, action: Place | Relate | Terrain) -> None:
        """The DM's word on where things are. `action.actor` is filled in."""
