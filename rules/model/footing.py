"""Where one creature stands. Only the battlefields give these fields meaning."""

from rules.model.base import Frozen, Names
from rules.model.terms import Spot


class Footing(Frozen):
    band: int | None = None
    altitude: int = 0
    spot: Spot | None = None
    covered: bool = False  # it took cover, and has not moved since
    # Bands
    home_band: int | None = None  # where its side started
    clear: bool = False  # no draw pairs it with an enemy until its next turn
    apart_tick: int | None = None  # the turn in which nothing tops up its enemies
    stepped_from: Names = ()  # whom it shifted one square from in that turn
    # Distances
    approach: dict[str, int] = {}  # squares moved toward each, in the turn `approach_tick` (D2)
    sidestep: int = 0  # squares shifted in that turn toward nobody in particular
    approach_tick: int = 0
    moved: int = 0  # squares, any way, in the turn `moved_tick` (D7)
    moved_tick: int = 0
    hard_corners: Names = ()  # those round one from it (D7)
    behind: Names = ()  # those whose position it has encircled (D9)
    half_cornered: bool = False  # slid 1 square out of a corner (D9)
    flankers: Names = ()  # who has taken its flanks, where those are limited (D9)
    between: Names = ()  # two enemies that came from opposite sides (D10)
    ventured: bool = False  # it has gone out toward the enemy, so may be ahead of its guards
    past_guards: bool = False  # D11
    unspread: bool = False  # it stands where it started, and the spread is not rolled (D12)
    in_line: Names = ()  # the straight line that the DM says it stands in (D14)
