"""An encounter as loaded: every default filled in, and every count expanded."""

from rules.model.base import Frozen, Names
from rules.model.footing import Footing
from rules.model.setting import Setting
from rules.model.sheet import Sheet
from rules.model.status import Share, Status
from rules.model.terms import Condition, DistanceClass


class Entrant(Frozen):
    sheet: Sheet
    footing: Footing = Footing()
    damage_taken: int = 0
    conditions: tuple[Condition, ...] = ()
    automatic: bool = False
    own_dice: bool = False
    secret: bool = False
    carried: Status | None = None  # as an earlier fight left it
    arrives: int | None = None  # the round
    rides: str | None = None


class Start(Frozen):
    order: Names = ()
    adjacent: tuple[tuple[str, str], ...] | None = None  # None: drawn by the rules
    distance: tuple[tuple[str, str, DistanceClass | int], ...] = ()
    surprised: Names = ()


class Encounter(Frozen):
    title: str
    description: str | None = None
    suggestions: Names = ()  # things to type, for the opening screen
    setting: Setting = Setting()
    creatures: tuple[Entrant, ...]
    start: Start = Start()
    loot: tuple[Share, ...] = ()  # from earlier fights
