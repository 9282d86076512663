"""The place where a fight happens, and the switches of its house rules."""

from typing import Literal

from rules.model.base import Frozen
from rules.model.terms import Feature, Light, Murk, Sight


class Band(Frozen):
    name: str | None = None
    description: str | None = None
    difficult: bool = False
    cover: bool | Literal["if asked"] = False
    cover_height: float | None = None  # feet: full cover for anything shorter
    penalty: int = 0  # the DM's, on the roll to enter
    sight: Sight | None = None  # None: as everywhere else


OPEN_GROUND = Band()


class Options(Frozen):
    opportunity_attacks: Literal["auto", "ask", "never"] = "auto"
    flanking: bool = True
    # Bands
    difficult_penalty: int = 2
    blast_minimum: int = 1
    engulf_bonus: int = 0
    # Distances
    positions: bool = True
    guarding: bool = True
    spread: bool = True
    clusters: bool = True


class Setting(Frozen):
    ruleset: Literal["bands", "distances"] = "bands"
    bands: tuple[Band, ...] = ()  # band 1 first; none is an open field
    open_terrain: dict[int, Band] = {}  # what the DM has said of an open field's bands
    pinned: Literal["before the first turn", "first turn"] | None = None  # by `start.adjacent`
    width: int | None = None  # None: open ground
    features: tuple[Feature, ...] | None = None  # None: the file does not say
    offers: tuple[Feature, ...] = ()  # what the DM has said is here
    lacks: tuple[Feature, ...] = ()  # what the DM has said is not here
    light: Light = "bright"
    sight: Murk = "clear"
    underwater: bool = False
    options: Options = Options()

    def band(self, number: int | None) -> Band:
        if number is not None and 1 <= number <= len(self.bands):
            return self.bands[number - 1]
        return OPEN_GROUND if number is None else self.open_terrain.get(number, OPEN_GROUND)
