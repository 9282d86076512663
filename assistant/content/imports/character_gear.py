"""The weapons, armor and magic items of a Character Builder file."""

import re
from dataclasses import dataclass
from functools import cached_property
from xml.etree.ElementTree import Element

from assistant.content.imports.weapons import weapon_named
from assistant.content.imports.xml_tree import name_of, number_in, specific
from rules.model.sheet import Weapon

UNARMED = "unarmed"
# A masterwork armor is named for what it is made of.
_ARMOR = {
    "scale armor": "scale", "plate armor": "plate", "chainmail": "chain|mail",
    "hide armor": "hide", "leather armor": "leather", "cloth armor": "cloth|weave",
}  # fmt: skip
_HEAVY_ARMOR = re.compile("chain|mail|scale|plate")


@dataclass(frozen=True)
class Loot:
    """One thing that is owned: a plain part, an enchantment, or both."""

    plain: Element | None
    magic: Element | None
    count: int = 1
    equipped: int = 0

    @classmethod
    def of(cls, element: Element) -> "Loot":
        parts = {_is_magic(part): part for part in element.iterfind("ruleselement")}
        count, equipped = (number_in(element.get(name)) or 0 for name in ("count", "equip-count"))
        return cls(parts.get(False), parts.get(True), count, equipped)

    @property
    def kind(self) -> str:
        return "" if self.plain is None else self.plain.get("type", "").strip().casefold()

    @cached_property
    def names(self) -> tuple[str, str]:
        return name_of(self.plain).casefold(), name_of(self.magic).casefold()

    @property
    def enhancement(self) -> int:
        return int(plus[1]) if (plus := re.search(r"\+(\d)", self.names[1])) else 0

    @property
    def item_name(self) -> str:
        """As the Compendium has it, without the plus or the tier."""
        return re.sub(r" \+\d| \((?:level \d+|\w+ tier)\)", "", name_of(self.magic), flags=re.I)

    @property
    def properties(self) -> list[str]:
        """Of armor or a superior implement, such as "Durable 2"."""
        field = {"superior implement": "properties", "armor": "special"}.get(self.kind)
        parts = specific(self.plain, field).split(",") if field else []
        return [part.strip() for part in parts if part.strip()]

    @property
    def is_heavy(self) -> bool:
        return bool(_HEAVY_ARMOR.search(self.names[0]))

    def weapon(self, name: str) -> Weapon:
        weapon = weapon_named(
            " ".join(self.names) if self.kind != "weapon" else self.names[0], self._facts()
        )
        # An item's property says "this weapon".
        kinds = (*weapon.kinds, *filter(None, [self.item_name.casefold()]))
        kinds += tuple(map(str.casefold, self.properties))
        return weapon.but(name=name, enhancement=self.enhancement, kinds=kinds)

    def _facts(self) -> str:
        if not (dice := specific(self.plain, "damage")):
            return ""
        brutal = re.search(r"Brutal \d", specific(self.plain, "full text"))
        facts = (
            dice,
            f"+{number_in(specific(self.plain, 'proficiency bonus')) or 0}",
            "ranged" * ("ranged" in specific(self.plain, "weapon category").casefold()),
            brutal[0] if brutal else "",
            *(
                specific(self.plain, one)
                for one in ("range", "hands required", "group", "properties")
            ),
        )
        return ", ".join(filter(None, facts))


def _is_magic(part: Element) -> bool:
    return part.get("type", "").strip().casefold() == "magic item"


class Gear:
    def __init__(self, root: Element) -> None:
        # The tally also has what was once owned, with a count of 0.
        self.owned = [one for one in map(Loot.of, root.iterfind("loottally/loot")) if one.count]
        listed = root.findall("powerstats/power/weapon")
        distinct = {name_of(one).casefold(): one for one in listed}
        self._wielded = {name: self._owned_as(one) for name, one in distinct.items()}
        self._weapons = {name: self._weapon(name) for name in distinct}

    def _owned_as(self, listed: Element) -> Loot:
        """A power's list names a weapon's parts, and the tally of loot describes them."""
        named = Loot.of(listed)
        if named.names == ("", ""):
            named = Loot(Element("ruleselement", name=name_of(listed), type="weapon"), None)
        return next((loot for loot in self.owned if loot.names == named.names), named)

    def loot(self, listed: Element) -> Loot:
        return self._wielded[name_of(listed).casefold()]

    def weapon(self, listed: Element) -> Weapon:
        return self._weapons[name_of(listed).casefold()]

    def _weapon(self, full_name: str) -> Weapon:
        """It goes by its plain name, unless the hero has two such."""
        loot = self._wielded[full_name]
        alike = sum(other.names[0] == loot.names[0] for other in self._wielded.values())
        name = loot.names[0] if loot.kind == "weapon" and alike == 1 else full_name
        return loot.weapon(name or UNARMED)

    def weapons(self) -> list[Weapon]:
        """The first that is equipped is in the main hand, and a second in a free off hand."""
        weapons = {name: self._weapons[name] for name in sorted(self._wielded, key=UNARMED.__eq__)}
        held = [name for name in weapons if self._wielded[name].equipped]
        held.sort(key=lambda name: "off-hand" in weapons[name].kinds)
        has_one_hand = "shield" in self.worn() or any(
            "two-handed" in weapons[name].kinds for name in held[:1]
        )
        hands = dict(zip(held, ("main",) if has_one_hand else ("main", "off"), strict=False))
        armed = [weapon.but(hand=hands.get(name)) for name, weapon in weapons.items()]
        if len(held) == 1 and self._wielded[held[0]].equipped > 1 and not has_one_hand:
            armed.append(weapons[held[0]].but(name=f"second {weapons[held[0]].name}", hand="off"))
        return armed

    def worn(self) -> list[str]:
        words = []
        for loot in self.owned:
            if loot.kind == "armor" and loot.equipped:
                name = re.sub(r" \(.*", "", loot.names[0])
                weight = "heavy armor" if loot.is_heavy else "light armor"
                words += [name, "shield" if "shield" in name else weight]
                words += [kind for kind, made in _ARMOR.items() if re.search(made, name)][:1]
                words += ["barbed"] * ("Barbed" in loot.properties)
        return list(dict.fromkeys(words))
