"""Where one creature stands. Only the battlefields give these fields meaning."""

from rules.model.base import Frozen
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
