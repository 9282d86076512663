"""What an attack looks like: the weapon or element whose phrases tell it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from assistant.presentation.narration.phrasebook import entry
from rules.model.expressions import AREA_SHAPES
from rules.model.events import Attacked, Used
from rules.model.fight import Fight
from rules.model.sheet import Power, Sheet
from rules.model.terms import DamageType, Shape
from rules.notation import read_card

SHOOTERS = ("crossbow", "bow", "sling")
SHORTEST_STEM = 4  # "greatsword" ends with "sword", but "prod" is no rod
COMPOUNDING = ("axe", "bow")


@dataclass(frozen=True)
class Manner:
    power: str
    shape: Shape
    family: str | None  # under `weapons`
    weapon: str
    types: tuple[DamageType, ...]
    is_basic: bool
    is_limited: bool

    @property
    def is_area(self) -> bool:
        return self.shape in AREA_SHAPES

    @property
    def is_shot(self) -> bool:
        return self.family in SHOOTERS

    @property
    def is_thrown(self) -> bool:
        return self.family is not None and self.shape == "ranged" and not self.is_shot

    def weapons(self) -> str:
        regular = self.weapon if self.weapon.endswith("s") else f"{self.weapon}s"
        return str(entry("plurals").get(self.weapon, regular))


def manner_of(deed: Used | Attacked, fight: Fight) -> Manner:
    """An attack whose start was told earlier is looked up on the attacker's sheet."""
    sheet = fight.sheets.get(deed.actor)
    power = (sheet and sheet.power(deed.power)) or Power(name=deed.power, basic=True)
    if isinstance(deed, Used):
        shape, weapon, types = deed.shape, deed.weapon or power.weapon, deed.types
    else:
        shape, weapon, types = read_card(power).reach.shape, power.weapon, ()
    is_spell = "implement" in power.keywords or bool(types and not weapon and shape != "melee")
    family, noun = (None, "") if is_spell else _armament(weapon, deed.power)
    if sheet and not (family or is_spell or types):
        family, noun = _armament(_usual_weapon(power, sheet), "")
    if not _suits(family, noun, shape, is_named=weapon is not None):
        family, noun = None, ""
    is_limited = power.usage != "at-will"
    return Manner(deed.power, shape, family, noun, types, power.basic, is_limited)


def _usual_weapon(power: Power, sheet: Sheet) -> str | None:
    """A hero's power with the range and the bonus of a basic attack uses the same weapon."""
    card = read_card(power)
    is_sweep = card.reach.shape == "close burst" and card.attack and card.attack.defense == "ac"
    shape = "melee" if is_sweep else card.reach.shape
    for basic in (one for one in sheet.powers if one.basic):
        usual = read_card(basic)
        is_alike = card.attack and usual.attack and card.attack.bonus == usual.attack.bonus
        if is_alike and shape == usual.reach.shape and sheet.side == "party":
            return basic.weapon or basic.name
    return None


def _suits(family: str | None, noun: str, shape: Shape, *, is_named: bool) -> bool:
    """A guess from a power's name can be wrong: nobody hurls a tail or stabs with a rainbow."""
    if family in SHOOTERS:
        return shape != "melee"
    can_be_thrown = is_named or noun.endswith(tuple(entry("throwable")))
    return can_be_thrown or shape not in ("ranged", "area burst")


@lru_cache(maxsize=1024)
def _armament(weapon: str | None, power: str) -> tuple[str | None, str]:
    """The weapon's family, and the plain noun for it: "Vicious Longsword +2" is a longsword."""
    for text in (weapon or "", power):
        words = re.findall(r"short sword|[^\W\d]+", text.casefold())
        for word in reversed(words):
            for family, phrases in entry("weapons").items():
                if any(_is_kind_of(word, stem) for stem in phrases["words"]):
                    return family, word
    return None, ""


def _is_kind_of(word: str, stem: str) -> bool:
    compounds = len(stem) >= SHORTEST_STEM or stem in COMPOUNDING
    return word.endswith(stem) if compounds else word == stem
