"""Character Builder XML: everything is under `CharacterSheet`, already totalled."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from assistant.content.imports.character_gear import Gear
from assistant.content.imports.character_powers import read_powers
from assistant.content.imports.character_traits import read_items, read_traits, tallied_traits
from assistant.content.imports.companions import companion_of
from assistant.content.imports.library import Lookup
from assistant.content.imports.results import ImportResult, UnimportableError, say
from assistant.content.imports.sheets import sheet_of
from assistant.content.imports.xml_tree import name_of, number_in, parse_xml, text_at
from rules.model.sheet import Power
from rules.model.terms import ABILITIES, DAMAGE_TYPES, DEFENSES, SIZES, SKILLS

_PRONOUNS = {"male": "he", "m": "he", "female": "she", "f": "she"}
_BUILDS = (
    "class", "hybrid class", "race", "theme", "paragon path", "epic destiny", "class feature",
)  # fmt: skip
_VISIONS = {"low-light": "low-light vision", "darkvision": "darkvision"}


def read_character(text: str, look_up: Lookup) -> ImportResult:
    root = _sheet_element(text)
    stats = _stats(root)
    tally: dict[str, list[str]] = {}
    for element in root.iterfind("ruleselementtally/ruleselement"):
        tally.setdefault(element.get("type", "").strip().casefold(), []).append(name_of(element))
    gear = Gear(root)
    fields = _fields(root, stats, tally)
    fields |= {"weapons": [one.model_dump(exclude_defaults=True) for one in gear.weapons()]}
    fields |= {"worn": gear.worn()}
    hero = sheet_of(fields, (), tallied_traits(root))
    powers, cards = read_powers(root, gear, hero, look_up)
    traits = read_traits(root, hero.but(powers=tuple(powers)), look_up)
    item_powers, properties = read_items(gear, look_up)
    notes = _weapon_notes(hero.name, powers) if powers else [say("no_powers", name=hero.name)]
    sheet = sheet_of(fields, powers + item_powers, traits + properties)
    companion = companion_of(sheet, tally, look_up)
    return ImportResult([sheet.but(companion=companion)], cards, notes)


def _sheet_element(text: str) -> Element:
    """What follows the sheet is not always well-formed, and is not needed."""
    what = say("character_file")
    start = re.search(r"<charactersheet[\s>]", text, re.I)
    end = re.search(r"</charactersheet\s*>", text, re.I)
    if not (start and end):
        is_whole = not start and re.search("</d20character", text, re.I)
        raise UnimportableError("no_sheet" if is_whole else "cut_xml", what=what)
    first_line = text.count("\n", 0, start.start()) + 1
    return parse_xml(text[start.start() : end.end()], what, first_line)


def _stats(root: Element) -> dict[str, int]:
    return {
        name_of(named).casefold(): value
        for stat in root.iterfind("statblock/stat")
        if (value := number_in(stat.get("value"))) is not None
        for named in (stat, *stat.iterfind("alias"))
    }


def _fields(root: Element, stats: dict[str, int], tally: dict[str, list[str]]) -> dict[str, Any]:
    def first(kind: str) -> str:
        return next(iter(tally.get(kind, ())), "").casefold()

    defenses = {name: stats.get(f"{name} defense", stats.get(name)) for name in DEFENSES}
    if not stats.get("hit points") or None in defenses.values():
        raise UnimportableError("no_numbers", what=say("character_file"))
    sorts = [
        first("race"),
        *(
            n.casefold().removeprefix("hybrid ")
            for n in tally.get("hybrid class", tally.get("class", []))
        ),
    ]
    chosen = (name for kind in _BUILDS for name in tally.get(kind, ()))
    builds = (re.sub(r"^Hybrid | \(Hybrid\)$", "", name) for name in chosen)
    role = first("role").partition(".")[0]
    return {
        "name": text_at(root, "details/name") or " ".join(sorts).strip().title() or "Hero",
        "side": "party",
        "aliases": [sort for sort in dict.fromkeys(sorts) if sort],
        "pronouns": _PRONOUNS.get(first("gender") or text_at(root, "details/gender").casefold()),
        "level": number_in(root.findtext("details/level")) or stats.get("level") or 1,
        "role": role if role in ("defender", "leader", "striker", "controller") else None,
        "size": first("size") if first("size") in SIZES else None,
        "hp": stats["hit points"],
        "surges": stats.get("healing surges"),
        "surge_bonus": stats.get("healing surge value"),
        "saves": stats.get("saving throws") or None,
        "power_points": stats.get("power points"),
        "senses": [
            _VISIONS[one] for one in map(str.casefold, tally.get("vision", ())) if one in _VISIONS
        ],
        # The tally is complete, so one with no class in it still rules out every build's riders.
        "builds": list(dict.fromkeys(builds)) or ["Adventurer"],
        "trained": [skill for skill in SKILLS if stats.get(f"{skill} trained")],
        "ability_scores": {name: stats[name] for name in ABILITIES if name in stats},
        "defenses": defenses,
        "speed": stats.get("speed"),
        "initiative": stats.get("initiative"),
        "skills": {skill: stats[skill] for skill in SKILLS if skill in stats},
        "ability_modifiers": {
            name: stats[f"{name} modifier"] for name in ABILITIES if f"{name} modifier" in stats
        },
        "resist": {
            kind: stats[f"resist:{kind}"]
            for kind in (*DAMAGE_TYPES, "all")
            if stats.get(f"resist:{kind}", 0) > 0
        },
    }


def _weapon_notes(name: str, powers: list[Power]) -> list[str]:
    spare = dict.fromkeys(arms.weapon for power in powers for arms in power.other_weapons)
    used = dict.fromkeys(power.weapon or "" for power in powers if power.other_weapons)
    if not spare:
        return []
    return [say("weapons", name=name, used=", ".join(used), other=next(iter(spare)))]
