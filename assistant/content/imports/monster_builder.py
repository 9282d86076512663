"""Monster Builder XML."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from assistant.content.imports.block_powers import PowerDraft, with_prose
from assistant.content.imports.results import ImportResult, UnimportableError, say
from assistant.content.imports.rows import ended
from assistant.content.imports.sheets import creature_keywords, keywords_in, monster_of
from assistant.content.imports.stat_blocks import ROLES
from assistant.content.imports.stat_lines import StatLines
from assistant.content.imports.usage import split_action
from assistant.content.imports.xml_tree import number_in, parse_xml, text_at
from rules.model.sheet import Power, Trait
from rules.model.terms import ABILITIES, DEFENSES, SIZES, SKILLS

_NAMED = "referencedobject/name"
_PLACEHOLDER = re.compile(r"enter \w+(?: \w+)? here", re.I)
_PLAIN_ATTACK = re.compile(r"(?:(?:primary|secondary|tertiary) ?)?(?:attack|effect|hit)?:?", re.I)
_ORDINALS = ("First", "Second", "Third", "Fourth")


def read_monster(text: str) -> ImportResult:
    what = say("monster_file")
    if not re.search(r"</\s*monster\s*>", text, re.I):
        raise UnimportableError("cut_xml", what=what)
    root = parse_xml(text, what)
    name, hp = text_at(root, "name"), _value(root, "hitpoints")
    defenses = _by_name(root, "defenses/values/*")
    if not name or hp is None or not defenses.keys() >= set(DEFENSES):
        raise UnimportableError("no_numbers", what=what)
    role, rank = (text_at(root, f"{tag}/{_NAMED}").casefold() for tag in ("role", "grouprole"))
    size = text_at(root, f"size/{_NAMED}").casefold()
    paths = ("origin", "type", "keywords/*", "race")
    kinds = [text_at(one) for path in paths for one in root.iterfind(f"{path}/{_NAMED}")]
    type_line = " ".join(kinds[:2]) + ", " + ", ".join(kinds[2:])
    is_leader = text_at(root, "isleader").casefold() == "true"
    stats = _stat_lines(root)
    traits = stats.traits
    scores = _by_name(root, "abilityscores/values/*")
    fields: dict[str, Any] = {
        "name": name,
        "side": "foes",
        "level": number_in(root.findtext("level")),
        "role": role if role in ROLES else None,
        "rank": "minion"
        if "minion" in (role, rank)
        else rank
        if rank in ("elite", "solo")
        else None,
        "size": size if size in SIZES else None,
        "keywords": creature_keywords(type_line, "leader" * is_leader),
        "hp": max(hp, 1),
        "defenses": {defense: defenses[defense] for defense in DEFENSES},
        "initiative": _value(root, "initiative"),
        "ability_scores": {name: scores[name] for name in ABILITIES if name in scores},
        "skills": {k: v for k, v in _by_name(root, "skills/values/*").items() if k in SKILLS},
        "auras": [],
    }
    for element in root.iterfind("powers/monstertrait"):
        trait = Trait(
            name=text_at(element, "name") or "Trait",
            effect=text_at(element, "details"),
            keywords=_keywords(element),
        )
        if squares := _value(element, "range"):
            fields["auras"].append(trait.model_dump(exclude_defaults=True) | {"size": squares})
        else:
            traits.append(trait)
    powers = [one for element in root.iterfind("powers/monsterpower") for one in _powers(element)]
    gear = " ".join(text_at(item) for item in root.iterfind(f"items/*/item/{_NAMED}"))
    return monster_of(stats.fields | fields, powers, traits, gear)


def _value(element: Element, path: str = ".") -> int | None:
    found = element.find(path)
    return None if found is None else number_in(found.get("finalvalue"))


def _by_name(root: Element, path: str) -> dict[str, int]:
    values = ((text_at(one, "name").casefold(), _value(one)) for one in root.iterfind(path))
    return {name.removesuffix("power"): value for name, value in values if value is not None}


def _stat_lines(root: Element) -> StatLines:
    """Each list is put as a stat block would print it."""

    def printed(one: Element) -> str:
        name, details = text_at(one, _NAMED).strip("0"), text_at(one, "details")
        number = _value(one, "speed") or number_in(one.findtext("range")) or ""
        if one.tag in ("creaturespeed", "landspeed") and details and "(" not in details:
            details = f"({details})"
        parts = (_value(one, "amount") or _value(one), name.casefold(), number, details)
        return " ".join(str(part) for part in parts if part)

    def listed(*paths: str) -> str:
        return ", ".join(printed(one) for path in paths for one in root.iterfind(path))

    stats = StatLines({"speed": 0})
    stats.read_line(listed("senses/*"))
    phasing = ", phasing" * (text_at(root, "phasing").casefold() == "true")
    stats.read("speed", listed("landspeed", "speeds/*") + phasing)
    stats.read("resist", listed("resistances/*"))
    stats.read("vulnerable", listed("weaknesses/*"))
    stats.read("immune", listed("immunities/*"))
    stats.read("regeneration", listed("regeneration"))
    stats.read("action points", listed("actionpoints"))
    if saves := "; ".join(filter(None, map(printed, root.iterfind("savingthrows/*")))):
        stats.read("saving throws", saves)
    return stats


def _powers(element: Element) -> Iterator[Power]:
    """A list of attacks with names of their own, such as eye rays, is a power for each."""
    attacks = element.findall("attacks/*")
    options = [one for one in attacks if not _PLAIN_ATTACK.fullmatch(text_at(one, "name"))]
    options = options if len(options) > 1 else []
    whole = _heading(element)
    for attack in attacks:
        if attack not in options:
            _add_attack(whole, attack)
    for option in options:
        draft = _heading(element)
        name, _, keywords = re.sub(r"^\d+\W+", "", text_at(option, "name")).partition(" (")
        draft.fields |= {"name": name, "keywords": keywords_in(keywords.rstrip(")"))}
        if _roll(option):
            _add_attack(draft, option)
        power = draft.power() if _roll(option) else with_prose(draft, _prose(option))
        yield power.but(range=power.range or whole.fields.get("range"))
    if len(options) < len(attacks) or not options:
        yield whole.power()


def _prose(attack: Element) -> str:
    return " ".join(map(ended, filter(None, _line(attack.find("effect")))))


def _keywords(element: Element) -> tuple[str, ...]:
    return keywords_in(",".join(map(text_at, element.iterfind(f"keywords/*/{_NAMED}"))))


def _heading(element: Element) -> PowerDraft:
    action, rest = split_action(text_at(element, "action"))
    trigger = text_at(element, "trigger")
    draft = PowerDraft(
        {
            "name": text_at(element, "name") or "Power",
            "action": action or ("none" if trigger else "standard"),
            "basic": text_at(element, "isbasic").casefold() == "true",
            "keywords": _keywords(element),
            "flavor": text_at(element, "flavortext") or None,
        }
    )
    draft.time(f"{text_at(element, 'usage')} {text_at(element, 'usagedetails')}".strip())
    draft.time(rest)
    draft.add("trigger", trigger)
    draft.add("requirement", text_at(element, "requirements"))
    return draft


def _add_attack(draft: PowerDraft, attack: Element) -> None:
    roll = _roll(attack)
    if roll and "attack" in draft.fields:
        draft.add("effect", *_secondary(attack))
        return
    if reach := text_at(attack, "range"):
        draft.add("special", draft.aim(reach))
    if targets := text_at(attack, "targets"):
        draft.fields["target"] = targets
    draft.add("special", _described(attack))
    draft.add("effect", *_line(attack.find("effect")))
    if roll:
        draft.fields["attack"] = f"{roll} {text_at(attack, 'attackinfo')}".strip()
        draft.add("hit", *_line(attack.find("hit")))
        draft.add("miss", *_line(attack.find("miss")))
    elif _described(attack.find("hit")).strip(" .").casefold() not in ("", "damage"):
        # Without a roll, damage with no words beside it is only the builder's leftover.
        draft.add("effect", *_line(attack.find("hit")))


def _roll(attack: Element) -> str | None:
    rolls = [
        f"{bonus:+} vs {defense}"
        for number in attack.iterfind("attackbonuses/*")
        if (bonus := _value(number)) is not None and (defense := _defense(number))
    ]
    return ", or ".join(rolls) or None


def _defense(number: Element) -> str:
    """Files that other programs write may name it only by `Name`, or say "Willpower"."""
    names = (text_at(number, f"defense/referencedobject/{tag}") for tag in ("defensename", "name"))
    return re.sub("(?i)(?<=will)power", "", next(filter(None, names), ""))


def _described(element: Element | None) -> str:
    text = text_at(element, "description")
    return "" if _PLACEHOLDER.match(text) else text


def _words(element: Element | None) -> str:
    damage, described = text_at(element, "damage/expression"), _described(element)
    is_hit = element is not None and element.tag == "hit"
    leads_on = re.match(r"(?:[a-z]+,? ){0,3}damage\b|plus |and |,", described, re.I)
    if (
        not damage
        or re.match(r"\d+d\d", described)
        or (not is_hit and not leads_on)
        or re.match("half ", described, re.I)
    ):
        return described
    if described and not leads_on:
        return (
            f"{damage} damage. {described}" if described[0].isupper() else f"{damage} {described}"
        )
    return f"{damage} {described or 'damage'}"


def _line(element: Element | None, *, nested: bool = False) -> Iterator[str]:
    if element is None:
        return
    yield _words(element)
    for entry in element.iterfind("aftereffects/*"):
        yield f"Aftereffect: {_words(entry)}"
    for ordinal, entry in zip(_ORDINALS, element.iterfind("failedsavingthrows/*"), strict=False):
        is_each = text_at(entry, "name").casefold().startswith("each")
        yield f"{'Each' if is_each else ordinal} Failed Saving Throw: {_words(entry)}"
    for entry in element.iterfind("sustains/*"):
        action = split_action(text_at(entry, "action"))[0] or "minor"
        yield f"Sustain {action}: {_words(entry) or 'The effect persists.'}"
    for attack in () if nested else element.iterfind("attacks/*"):
        yield from _secondary(attack)


def _secondary(attack: Element) -> Iterator[str]:
    reach, targets = text_at(attack, "range"), text_at(attack, "targets")
    aim = f"{reach} ({targets})" if reach and targets else reach or targets
    yield f"Secondary Attack: {'; '.join(filter(None, (aim, _roll(attack))))}"
    for label in ("hit", "miss", "effect"):
        if text := " ".join(map(ended, filter(None, _line(attack.find(label), nested=True)))):
            yield f"{label.title()}: {text}"
