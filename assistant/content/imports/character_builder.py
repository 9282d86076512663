"""Character Builder XML: everything is under `CharacterSheet`, already totalled."""

import re
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from assistant.content.encounters.sheets import is_common_action
from assistant.content.imports import features
from assistant.content.imports.character_gear import UNARMED, Gear
from assistant.content.imports.fitting import with_card
from assistant.content.imports.formulas import Hero
from assistant.content.imports.power_cards import level_and_origin
from assistant.content.imports.results import (
    CardLine,
    CardText,
    ImportResult,
    UnimportableError,
    say,
)
from assistant.content.imports.rows import clean
from assistant.content.imports.sheets import keywords_in, sheet_of
from assistant.content.imports.usage import split_action, usage_fields
from assistant.content.imports.weapons import brutal
from assistant.content.imports.xml_tree import name_of, number_in, parse_xml, specific, text_at
from rules.model.sheet import Power, Trait
from rules.model.terms import ABILITIES, DAMAGE_TYPES, DEFENSES, SIZES, SKILLS
from rules.notation import read_dice

Lookup = Callable[[str], CardText | None]

_HEAD = ("power usage", "action type", "attack type", "keywords")
_NOT_RULES = re.compile(r"_|(?:flavor|display|class|level|power type|short description)$")
_PRONOUNS = {"male": "he", "m": "he", "female": "she", "f": "she"}
_FEATURES = ("class feature", "racial trait")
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
    hero = Hero(fields["level"], fields["ability_modifiers"])
    known = {name.casefold() for kind in (*_FEATURES, "feat") for name in tally.get(kind, ())}
    result, powers = ImportResult(), []
    for element in root.iterfind("powerstats/power"):
        printed = _printed(element)
        if not printed.name or not (printed.usage or printed.action):
            continue
        power = _numbers(element, printed, gear)
        card = features.known_card(printed.name, hero, known)
        if printed.is_whole and not card:
            result.cards.append(card := printed)
        if is_common_action(power):
            powers.append(power.but(needs_card=False))
        else:
            card = card or look_up(printed.name)
            powers.append(with_card(power, card, hero, known) if card else power)
    if not powers:
        result.notes.append(say("no_powers", name=fields["name"]))
    result.sheets.append(sheet_of(fields, powers, _traits(root, tally, hero, powers)))
    result.notes += _weapon_notes(fields["name"], powers)
    return result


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


def _printed(element: Element) -> CardText:
    head: dict[str, str] = {}
    lines: list[CardLine] = []
    for part in element.iterfind("specific"):
        label, text = name_of(part), text_at(part)
        nested = part.get("name", "")[:1].isspace()
        if label.casefold() in _HEAD:
            head.setdefault(label.casefold(), text)
        elif re.fullmatch(r"level \d+", label, re.I) and lines:
            lines[-1] = lines[-1].but(text=f"{lines[-1].text} {label.title()}: {text}")
        elif label and not _NOT_RULES.match(label.casefold()):
            lines.append(CardLine(label=label, text=text, nested=nested))
    return CardText(
        name=name_of(element),
        usage=usage_fields(head.get("power usage", ""))[0].get("usage"),
        action=split_action(head.get("action type", ""))[0],
        range=head.get("attack type") or None,
        flavor=specific(element, "flavor") or None,
        **level_and_origin(specific(element, "display")),
        keywords=keywords_in(head.get("keywords", "")),
        lines=tuple(lines),
    )


def _numbers(element: Element, printed: CardText, gear: Gear) -> Power:
    """The power with its first weapon, which is the one that the builder's own cards lead with."""
    power = Power(
        name=printed.name,
        usage=printed.usage or "at-will",
        action=printed.action or "none",
        basic=printed.name.casefold() in ("melee basic attack", "ranged basic attack"),
        needs_card=True,
    )
    weapons = element.findall("weapon")
    armed = [weapon for weapon in weapons if name_of(weapon).casefold() != UNARMED] or weapons
    names = [gear.weapon(weapon).name for weapon in armed]
    ways = [
        _armed(power, weapon).but(weapon=name) for weapon, name in zip(armed, names, strict=True)
    ]
    if not ways:
        return power
    dice = {(_armed(power, weapon).hit or "").split("+")[0].split("-")[0] for weapon in weapons}
    is_wielded = power.basic or "weapon" in printed.keywords or len(dice) > 1
    ways = [
        _with_properties(way, one, gear, is_wielded) for way, one in zip(ways, armed, strict=True)
    ]
    differing = [way for way in ways[1:] if is_wielded or way.but(weapon=names[0]) != ways[0]]
    others = {way.weapon: way.arms for way in differing if way.weapon != names[0]}
    weapon = names[0] if is_wielded or others else None
    return ways[0].but(weapon=weapon, other_weapons=tuple(others.values()))


def _with_properties(power: Power, listed: Element, gear: Gear, is_wielded: bool) -> Power:
    """What the weapon does for the dice, and on a critical hit."""
    if not power.attack:
        return power
    weapon = gear.weapon(listed)
    if is_wielded and weapon.dice:
        power = power.but(
            brutal=brutal(weapon), high_crit=weapon.dice if "high crit" in weapon.kinds else None
        )
    # "9+1d8 force damage per plus" starts with the most that the usual dice can give.
    extra = re.sub(r"^-?\d+(?![\dd]) ?\+? ?", "", text_at(listed, "critdamage"))
    extra = extra or specific(gear.loot(listed).magic, "critical").lstrip("+")
    extra = re.sub(
        r"(\d+)(d\d+[a-z ]*?) per plus",
        lambda each: f"{int(each[1]) * max(weapon.enhancement, 1)}{each[2]}",
        extra,
    )
    if power.high_crit and re.search(r"high crit", text_at(listed, "critcomponents"), re.I):
        power = power.but(high_crit=None)
    if not extra and weapon.enhancement and listed.find("critdamage") is None:
        extra = f"{weapon.enhancement}d6"  # as for most magic weapons and implements
    crit = f"{extra} damage" if read_dice(extra) else extra
    return power.but(crit=crit if crit.casefold() not in ("", "none") else None)


def _armed(power: Power, weapon: Element) -> Power:
    bonus = number_in(weapon.findtext("attackbonus"))
    defense = re.match(r"ac\b|fortitude|reflex|will", text_at(weapon, "defense"), re.I)
    dice = read_dice(text_at(weapon, "damage"))
    types = [kind for kind in DAMAGE_TYPES if kind in text_at(weapon, "damagetype").casefold()]
    damage = " ".join(filter(None, (str(dice), " and ".join(types), "damage"))) if dice else None
    if bonus is None or not defense:
        return power.but(effect=damage)
    twice = ", two attacks" if "two attacks" in text_at(weapon, "defense").casefold() else ""
    return power.but(attack=f"{bonus:+} vs {defense[0]}{twice}", hit=damage)


def _traits(
    root: Element, tally: dict[str, list[str]], hero: Hero, powers: list[Power]
) -> list[Trait]:
    conditions = root.iterfind("powerstats/power/weapon/conditions")
    bonuses = [clean(line) for one in conditions for line in (one.text or "").splitlines()]
    bonuses = list(dict.fromkeys(filter(None, bonuses)))
    taken = {power.name.casefold() for power in powers}
    traits = []
    unread: dict[str, list[str]] = {"features": [], "feats": []}
    for kind in (*_FEATURES, "feat"):
        for name in dict.fromkeys(tally.get(kind, ())):
            stated = next((line for line in bonuses if name in line), "")
            dice = re.search(r"\d+d\d+(?:\+\d+)?", stated)
            if trait := features.known_trait(name, hero, dice[0] if dice else None):
                traits.append(trait)
                bonuses = [line for line in bonuses if name not in line]
            elif features.plain_name(name) not in taken and not features.is_counted(name):
                unread["feats" if kind == "feat" else "features"].append(name)
    bonuses = [
        line
        for line in bonuses
        if not any(
            p.name in line and not p.needs_card and p.effect and "extra damage" in p.effect
            for p in powers
        )
    ]
    listed = unread | {
        "items": _magic_items(root),
        "bonuses": [line.rstrip(".") for line in bonuses],
    }
    return traits + [
        Trait(name=say(f"trait_{kind}"), effect=say("not_counted", items=" · ".join(items)))
        for kind, items in listed.items()
        if items
    ]


def _magic_items(root: Element) -> list[str]:
    """The tally also has what was once owned, with a count of 0."""
    owned = (one for one in root.iterfind("loottally/loot") if number_in(one.get("count")))
    parts = (part for loot in owned for part in loot.iterfind("ruleselement"))
    names = (name_of(part) for part in parts if part.get("type", "").casefold() == "magic item")
    return [name for name in dict.fromkeys(names) if not re.match(r"magic \w+ \+\d$", name, re.I)]


def _weapon_notes(name: str, powers: list[Power]) -> list[str]:
    spare = dict.fromkeys(arms.weapon for power in powers for arms in power.other_weapons)
    used = dict.fromkeys(power.weapon or "" for power in powers if power.other_weapons)
    if not spare:
        return []
    return [say("weapons", name=name, used=", ".join(used), other=next(iter(spare)))]
