"""The events that change the state. Each holds the new value, so applying one takes no rule."""

from typing import Literal

from rules.model.base import Frozen
from rules.model.footing import Footing
from rules.model.setting import Setting
from rules.model.sheet import Sheet
from rules.model.status import Clock, Lasting, Share, Status, Turn, Zone


class Change(Frozen):
    pass


class SettingChanged(Change):
    kind: Literal["setting"] = "setting"
    setting: Setting


class SheetChanged(Change):
    kind: Literal["sheet"] = "sheet"
    sheet: Sheet


class StatusChanged(Change):
    kind: Literal["status"] = "status"
    name: str
    status: Status


class FootingChanged(Change):
    kind: Literal["footing"] = "footing"
    name: str
    footing: Footing


class GapsChanged(Change):
    """Squares between `name` and others, both ways. 0 is adjacent; None forgets the pair."""

    kind: Literal["gaps"] = "gaps"
    name: str
    gaps: dict[str, int | None]


class LastingChanged(Change):
    kind: Literal["lasting"] = "lasting"
    lasting: Lasting
    ended: bool = False


class ZoneChanged(Change):
    kind: Literal["zone"] = "zone"
    zone: Zone
    ended: bool = False


class ClockChanged(Change):
    kind: Literal["clock"] = "clock"
    clock: Clock


class LootChanged(Change):
    kind: Literal["loot"] = "loot"
    loot: tuple[Share, ...]


class TurnChanged(Change):
    kind: Literal["turn"] = "turn"
    turn: Turn | None
