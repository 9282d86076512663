"""A trap or a hazard of the compendium, in either of its layouts, as a creature."""

import re
from collections.abc import Iterator
from typing import Any

from assistant.content.encounters.sheets import read_creature
from assistant.content.imports.results import CardLine, CardText
from assistant.content.imports.sheets import keywords_in
from assistant.content.imports.usage import split_action, usage_fields
from rules.model.sheet import Sheet
from rules.model.terms import DEFENSES, SKILLS
from rules.notation.headers import leading_reach, read_attack
from rules.notation.words import tidy

Fields = dict[str, Any]

_SKILL = "|".join(SKILLS)
_SKILL_DC = re.compile(
    rf"\b({_SKILL})\b(?=(?:,? (?:or )?(?:{_SKILL}))*(?: check)?,? \(?DC (\d+))", re.I
)
_DC_SKILL = re.compile(rf"DC (\d+) ({_SKILL})", re.I)
_DISABLES = re.compile(r"disabl|deactivat|disarm|destroy:|shuts? (?:it )?(?:down|off)", re.I)
_STEPS_IN = re.compile(r"\b(?:enter|move|moving|step|walk|cross|pass|approach|comes? within)", re.I)
_FROM_THE_START = re.compile(r"(?:start|beginning) of (?:the )?(?:encounter|combat)", re.I)
_LABELS = "Trigger|Targets?|Attack|Hit|Miss|Effect|Special|Requirement"
_PART = re.compile(rf"({_LABELS})\b(?: \((.*?)\))?:? ?(.*)", re.S)
_HEADING = re.compile(r"Traits|\w+ Actions?|Other Powers")
_REACH = re.compile(r"\b(?:Melee|Ranged|Close|Area)\b.*")
_ROLL = re.compile(r"[+-] ?\d+ vs\.? \w+.*")


def trap_sheet(card: CardText) -> Sheet:
    """What is not a number or a power stays as a trait, for the DM to see."""
    kind, everything = card.text("Kind"), "\n".join(line.text for line in card.lines)
    trigger = " ".join(card.text("Trigger").split())
    powers: list[Fields] = []
    traits = []
    heading = ""
    for line in card.lines:
        if _HEADING.fullmatch(line.label):
            heading = line.label
        elif _is_a_power(line):
            power = _power(line, heading)
            power["name"] += f" {len(powers) + 1}" * any(p["name"] == power["name"] for p in powers)
            powers.append(power)
        elif line.text and line.label not in ("Kind", "Numbers", "Trigger", "Perception"):
            traits.append({"name": line.label[:60], "effect": line.text.replace("✦ ", "")})
    if powers and not trigger and _STEPS_IN.search(powers[0].get("trigger", "")):
        trigger = powers[0].pop("trigger")
    level, rank = re.search(r"Level (\d+)", kind), re.search("Minion|Elite|Solo", kind)
    initiative = re.search(r"^Initiative ([+-]\d+)", everything, re.M)
    trap = {"trigger": None if _FROM_THE_START.search(trigger) else trigger or None}
    fields: Fields = {
        "name": re.sub(r" \((?:Elite|Solo|Minion)\)$", "", card.name),
        "side": "foes",
        "level": int(level[1]) if level else 1,
        "rank": rank[0].casefold() if rank else "standard",
        "initiative": int(initiative[1]) if initiative else 0,
        "trap": trap | {"stepped_into": bool(_STEPS_IN.search(trigger))} | _countermeasures(card),
        "powers": powers,
        "traits": traits,
    }
    body = f"{card.text('Numbers')}\n{card.text('Countermeasures')}"
    return read_creature(fields | _toughness(body), card.name)


def _countermeasures(card: CardText) -> Fields:
    found: Fields = {}
    seen = re.search(r"Detect Perception DC (\d+)", card.text("Numbers"))
    if seen := seen or re.search(r"DC (\d+)", card.text("Perception")):
        found["detect"] = int(seen[1])
    for way in filter(_DISABLES.search, card.text("Countermeasures").split("✦")):
        pairs = _SKILL_DC.findall(way) or [pair[::-1] for pair in _DC_SKILL.findall(way)]
        successes = re.search(r"(\d+) successes", way)
        if pairs and "disable" not in found:
            found["disable"] = {skill.casefold(): int(dc) for skill, dc in reversed(pairs)}
            found["successes"] = int(successes[1]) if successes else 1
    return found


def _toughness(text: str) -> Fields:
    hp = re.search(r"\b(?:hp|hit points):? (\d+)|(\d+) (?:hp|hit points)", text, re.I)
    other = re.search(r"(?:other|all) defenses:? (\d+)", text)
    named = {one: re.search(rf"\b{one}:? (\d+)", text, re.I) or other for one in DEFENSES}
    immune, speed = (
        re.search(r"^Immune ([^;\n]*)", text, re.M),
        re.search(r"^Speed (\d+)", text, re.M),
    )
    fields: Fields = {
        "defenses": {name: int(found[1]) for name, found in named.items() if found},
        "immune": immune[1].split(", ") if immune else [],
        "speed": int(speed[1]) if speed else 0,
    }
    return fields | ({"hp": max(int(hp[1] or hp[2]), 1)} if hp else {})


def _is_a_power(line: CardLine) -> bool:
    return bool(re.match(r"(?:\w+ )?Attack\b|Effect\b|.* ✦ (?:At-Will|Enc|Daily|Rech)", line.label))


def _power(line: CardLine, heading: str) -> Fields:
    title, _, tail = line.label.partition(" ✦ ")
    name, _, keywords = title.partition(" (")
    usage = usage_fields(tail)[0]
    power: Fields = {"name": name, "keywords": list(keywords_in(keywords if usage else tail))}
    power |= {"usage": f"recharge {usage['recharge']}"} if usage.get("recharge") else usage
    action, head = split_action(heading)[0], ""
    for label, remark, text in _parts(line.text):
        action = split_action(remark or (text if not label else ""))[0] or action
        roll = _ROLL.search(text) if label in ("", "attack") and "attack" not in power else None
        if roll:
            power["attack"], head = roll[0], f"{head} {text[: roll.start()]}"
        elif label in ("", "attack") and not (head or "attack" in power):
            head = text
        else:
            field = "special" if label in ("", "attack") else label
            power[field] = f"{power.get(field, '')}\n{text}".strip()
    if found := _REACH.search(head):
        reach, _, target = found[0].strip(" ;").partition(" (")
        reach = re.sub(r"^Melee(?: 0)?$", "Melee 1", reach)
        field = "range" if leading_reach(tidy(reach)) else "special"
        power[field] = f"{reach}\n{power.get(field, '')}".strip()
        power |= {"target": target.removesuffix(")")} if target else {}
    if "attack" in power and not read_attack(tidy(power["attack"]), None)[0]:
        power["special"] = f"{power.pop('attack')}\n{power.get('special', '')}".strip()
    return power | {"action": action or "free"}


def _parts(text: str) -> Iterator[tuple[str, str, str]]:
    """Each line with its label and the words in brackets after that. A rider stays in its line."""
    for part in re.split(rf"\n(?=(?:{_LABELS})\b)", text):
        if found := _PART.match(part):
            yield found[1].casefold().replace("targets", "target"), found[2] or "", found[3]
        else:
            yield "", "", part
