"""The house rule sets, by the name that an encounter file gives them."""

from rules.bands.field import Bands
from rules.battlefield import Battlefield
from rules.distances.field import Distances
from rules.model.fight import Fight

BATTLEFIELDS: dict[str, Battlefield] = {"bands": Bands(), "distances": Distances()}


def battlefield(fight: Fight) -> Battlefield:
    return BATTLEFIELDS[fight.setting.ruleset]
