"""What a hero's weapon is like. Many character files give only its name."""

import re
from functools import cache

from assistant.bundled import bundled_yaml
from rules.model.sheet import Weapon

IMPROVISED_RANGE = "5/10"
_IMPLEMENTS = ("rod", "staff", "orb", "wand", "tome", "totem", "symbol", "ki focus")


@cache
def weapon_named(name: str, facts: str = "") -> Weapon:
    """`facts`, if a file has them, are written like the lines of `weapons.yaml`."""
    table: dict[str, str] = bundled_yaml("imports", "weapons.yaml")
    base = max((known for known in table if re.search(rf"{known}\b", name)), key=len, default="")
    parts = [part for part in (facts or table.get(base, "")).casefold().split(", ") if part]
    kinds = [part for part in parts if part[0].isalpha()]
    dice, bonus, distance = (
        next((part for part in parts if re.fullmatch(shape, part)), "")
        for shape in (r"\d+d\d+", r"\+\d", r"\d+/\d+")
    )
    reaches = [] if "ranged" in kinds else [f"melee {1 + ('reach' in kinds)}"]
    if parts:
        kinds += ["melee"] * bool(reaches) + ["one-handed"] * ("two-handed" not in kinds)
    kinds += [f"{'holy ' * (kind == 'symbol')}{kind}" for kind in _IMPLEMENTS if kind in name]
    return Weapon(
        name=name,
        dice=dice,
        proficiency=int(bonus or 0),
        kinds=tuple(dict.fromkeys(filter(None, (base, *kinds)))),
        range=" or ".join(reaches + [f"ranged {distance}"] * bool(distance)) if parts else None,
    )


def brutal(weapon: Weapon) -> int:
    return max(
        (int(kind[-1]) for kind in weapon.kinds if re.fullmatch(r"brutal \d", kind)), default=0
    )


def weapon_range(attack_type: str, name: str | None) -> str:
    """ "Melee or Ranged weapon" in squares. Any other range is given back as it is."""
    found = re.fullmatch(
        r"(melee)?(?: weapon)?(?: or )?(ranged)?(?: weapon)?(?: \+ ?(\d) reach)?", attack_type, re.I
    )
    if not found or not (found[1] or found[2]):
        return re.sub(r" squares?$", "", attack_type)
    weapon = weapon_named((name or "").casefold())
    melee = f"melee {1 + ('reach' in weapon.kinds) + int(found[3] or 0)}"
    distance = (weapon.range or "").partition("ranged ")[2]
    if not found[2]:
        return melee
    if not found[1] or "ranged" in weapon.kinds:
        return f"ranged {distance or IMPROVISED_RANGE}"
    return f"{melee} or ranged {distance}" if distance else melee
