"""Where one creature stands. Only the battlefields give these fields meaning."""

from rules.model.base import Frozen
from rules.model.terms import Spot


class Footing(Frozen):
    band: int | None = None
    altitude: int = 0
    spot: Spot | None = None
