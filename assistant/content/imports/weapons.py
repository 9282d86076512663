"""How far a hero's weapon reaches. Character files give only its name."""

import re

from assistant.bundled import bundled_yaml


def weapon_range(attack_type: str, weapon: str | None) -> str:
    """ "Melee or Ranged weapon" in squares. Any other range is given back as it is."""
    found = re.fullmatch(
        r"(melee)?(?: weapon)?(?: or )?(ranged)?(?: weapon)?(?: \+ ?(\d) reach)?", attack_type, re.I
    )
    if not found or not (found[1] or found[2]):
        return re.sub(r" squares?$", "", attack_type)
    name, table = (weapon or "").casefold(), bundled_yaml("imports", "weapons.yaml")
    melee = f"melee {1 + any(word in name for word in table['reach']) + int(found[3] or 0)}"
    shot, thrown = (_distance(name, table[kind]) for kind in ("shot", "thrown"))
    if not found[2]:
        return melee
    if not found[1] or shot:
        return f"ranged {shot or thrown or table['improvised']}"
    return f"{melee} or ranged {thrown}" if thrown else melee


def _distance(name: str, ranges: dict[str, str]) -> str | None:
    return ranges.get(max((word for word in ranges if word in name), key=len, default=""))
