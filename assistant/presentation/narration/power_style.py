"""What a power looks like in use: the weapon, source and theme whose phrases tell it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from assistant.presentation.display.cards import power_view
from assistant.presentation.phrasebook import entry
from rules.model.events import Attacked, Used
from rules.model.expressions import AREA_SHAPES
from rules.model.fight import Fight
from rules.model.sheet import Power, Sheet
from rules.model.terms import DAMAGE_TYPES

SHOOTERS = ("crossbow", "bow", "sling")
SHORTEST_STEM = 4  # "greatsword" ends with "sword", but "prod" is no rod
COMPOUNDING = ("axe", "bow")


@dataclass(frozen=True)
class PowerStyle:
    power: Power
    shape: str
    is_attack: bool
    family: str | None  # a key under `weapons`
    weapon: str
    source: str | None  # under `sources`
    theme: str | None  # under `themes`
    element: str | None

    @property
    def is_area(self) -> bool:
        return self.shape in AREA_SHAPES

    @property
    def is_thrown(self) -> bool:
        return self.family is not None and self.shape == "ranged" and self.family not in SHOOTERS

    @property
    def is_plain(self) -> bool:
        """Its name says nothing worth telling: a basic attack, or one named for its weapon."""
        words = _words(self.power.name)
        return "basic" in words or bool(self.weapon and " ".join(words).endswith(self.weapon))

    @property
    def is_physical(self) -> bool:
        """Whether it is a blow or a shot, though with no weapon that is known."""
        is_armed = "weapon" in self.keywords or "basic" in _words(self.power.name)
        return is_armed or (self.power.basic and self.shape == "melee" and not self.source)

    @property
    def keywords(self) -> set[str]:
        return {keyword.casefold() for keyword in self.power.keywords}

    @property
    def blow(self) -> str:
        """What to call its attack."""
        if self.family and (self.is_thrown or not self.is_area):
            own = entry("weapons", self.family).get("blow", "the blow")
            return f"the {self.weapon}" if self.is_thrown else str(own)
        if self.is_physical and not self.is_area:
            shot = "the shot" if self.is_plain else "the attack"
            return shot if self.shape == "ranged" else "the blow"
        element = self.element if self.is_area else None  # "the light" does not go wide
        keys = {"themes": self.theme, "sources": self.source, "elements": element}
        kinds = (entry(section).get(key, {}) for section, key in keys.items())
        is_armed = self.family or self.is_physical
        return next((one["blow"] for one in kinds if "blow" in one and not is_armed), "the attack")


def style_of(deed: Used | Attacked, fight: Fight) -> PowerStyle:
    """An attack whose start was told earlier is looked up on the attacker's sheet."""
    sheet = fight.sheets.get(deed.actor)
    known = sheet.power(deed.power) if sheet else None
    power = known or Power(name=deed.power, basic=True)
    view = power_view(power, sheet) if sheet and known else None
    keywords = [keyword.casefold() for keyword in power.keywords]
    elements = [keyword for keyword in keywords if keyword in DAMAGE_TYPES]
    if isinstance(deed, Used):
        shape, weapon, elements = deed.shape, deed.weapon or power.weapon, [*deed.types, *elements]
    else:
        reach = (view and view.range) or "melee"
        shape = next((one for one in ("ranged", *AREA_SHAPES) if reach.startswith(one)), "melee")
        weapon = power.weapon
    is_armed = "weapon" in keywords or shape == "melee"
    is_spell = "implement" in keywords and "weapon" not in keywords
    is_spell = is_spell or bool(elements and not weapon and not is_armed)
    is_hero = sheet is not None and sheet.side == "party"
    # A monster's Claw is a claw, but a hero's Eagle Claw is made with whatever is in hand.
    hint = "" if weapon or (is_hero and "weapon" in keywords) else deed.power
    family, noun = (None, "") if is_spell else _armament(weapon or hint)
    if sheet and is_hero and view and not (family or is_spell or elements):
        family, noun = _armament(_usual_weapon(power, shape, sheet) or "")
    if not _suits(family, noun, shape, is_named=weapon is not None):
        family, noun = None, ""
    themes = (
        theme
        for theme, phrases in entry("themes").items()
        if theme in keywords or not set(phrases.get("words", ())).isdisjoint(_words(power.name))
    )
    return PowerStyle(
        power=power,
        shape=shape,
        is_attack=bool(view and view.defense),
        family=family,
        weapon=noun,
        source=next((one for one in keywords if one in entry("sources")), None),
        theme=next((one for one in themes if one not in ("breath", "cry") or not is_hero), None),
        element=next(iter(elements), None),
    )


def _usual_weapon(power: Power, shape: str, sheet: Sheet) -> str | None:
    """A hero's power with the range and the bonus of a basic attack uses the same weapon."""
    own = power_view(power, sheet)
    reach = "melee" if shape == "close burst" and own.defense == "ac" else shape
    for basic in (one for one in sheet.powers if one.basic):
        usual = power_view(basic, sheet)
        is_alike = own.defense and own.attack_bonus == usual.attack_bonus
        if is_alike and (usual.range or "").startswith(reach):
            return basic.weapon or basic.name
    return None


def _suits(family: str | None, noun: str, shape: str, *, is_named: bool) -> bool:
    """A guess from a power's name can be wrong: nobody hurls a tail or stabs with a rainbow."""
    if family in SHOOTERS:
        return shape != "melee"
    is_natural = family is not None and entry("weapons", family).get("natural")
    can_be_thrown = (is_named and not is_natural) or noun.endswith(tuple(entry("throwable")))
    return can_be_thrown or shape not in ("ranged", "area burst")


def _words(text: str) -> list[str]:
    return re.findall(r"short sword|[^\W\d]+", text.casefold())


@lru_cache(maxsize=1024)
def _armament(text: str) -> tuple[str | None, str]:
    """The weapon's family, and the plain noun for it: "Vicious Longsword +2" is a longsword."""
    for word in reversed(_words(text)):
        for family, phrases in entry("weapons").items():
            if any(_is_kind_of(word, stem) for stem in phrases["words"]):
                return family, word
    return None, ""


def _is_kind_of(word: str, stem: str) -> bool:
    compounds = len(stem) >= SHORTEST_STEM or stem in COMPOUNDING
    return (
        word.endswith(stem) and not word.endswith(("ting", "thorn"))
        if compounds and word != stem
        else word == stem
    )
