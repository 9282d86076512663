"""The last steps of every importer: tidy powers, then a checked `Sheet`."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from assistant.content.encounters.limits import NAME_LENGTH, POWERS, TEXT_LENGTH
from assistant.content.encounters.sheets import read_creature
from assistant.content.encounters.writing import power_fields
from assistant.content.imports.results import UnimportableError
from assistant.content.imports.rows import ended, split_outside_brackets
from assistant.errors import BadInputError
from rules.model.sheet import Power, Sheet, Trait
from rules.model.terms import CONDITIONS, DAMAGE_TYPES
from rules.notation.headers import leading_reach, read_attack, read_reaches

_WIELDS = re.compile(
    r"(?:requires|(?:usable only (?:while|when)|[\w' -]*must be) (?:wielding|using|holding))"
    r" ([\w' ,-]+?)\.?",
    re.I,
)
_NO_GEAR = re.compile("advantage|grab|blood|form|mount|target|rider", re.I)


def sheet_of(fields: Mapping[str, Any], powers: Iterable[Power], traits: Iterable[Trait]) -> Sheet:
    written = {name: value for name, value in fields.items() if value is not None}
    written["name"] = written["name"][:NAME_LENGTH]
    written["powers"] = [power_fields(loadable(power)) for power in _named_apart(powers)]
    written["traits"] = [
        {"name": trait.name[:NAME_LENGTH], "effect": trait.effect[:TEXT_LENGTH]} for trait in traits
    ][:POWERS]
    try:
        return read_creature(written, written["name"], fill_attacks=False)
    except BadInputError as fault:
        raise UnimportableError("bad_value", cause=fault) from None


def joined(*texts: str | None) -> str | None:
    return " ".join(ended(text) for text in texts if text and text.strip(" .;")) or None


def loadable(power: Power) -> Power:
    """An encounter file refuses an unreadable range or attack, so those are set aside."""
    if power.range and not (read_reaches(power.range) or leading_reach(power.range)):
        power = power.but(range=None, special=joined(power.special, f"Range: {power.range}"))
    if power.attack and read_attack(power.attack, None)[0]:
        return power
    if power.attack or power.hit or power.miss:
        lines = {"Attack": power.attack, "On a hit": power.hit, "On a miss": power.miss}
        told = (f"{label} - {text}" for label, text in lines.items() if text)
        special = joined(power.special, "; ".join(one.rstrip(".") for one in told))
        return power.but(attack=None, hit=None, miss=None, special=special, basic=False)
    return power


def _named_apart(powers: Iterable[Power]) -> list[Power]:
    named: dict[str, Power] = {}
    for power in powers:
        name = base = power.name[: NAME_LENGTH - 12]
        if name.casefold() in named and (power.range or "").casefold().startswith("range"):
            name = f"{base} (Ranged)"
        for number in range(2, POWERS):
            name = f"{base} {number}" if name.casefold() in named else name
        named[name.casefold()] = power.but(name=name)
    return list(named.values())


def monster_powers(powers: list[Power], gear: str) -> list[Power]:
    """With a basic attack even if its icon was lost, and without asking for gear that it has."""
    gear = " ".join([gear, *(power.name for power in powers)]).casefold()
    powers = [_armed(power, gear) for power in powers]
    shapes = ("melee",) if any(power.basic for power in powers) else ("melee", "ranged")
    for shape in shapes:
        fitting = [at for at, power in enumerate(powers) if _could_be_basic(power, shape)]
        if fitting and not any(powers[at].basic for at in fitting):
            powers[fitting[0]] = powers[fitting[0]].but(basic=True)
    return powers


def _could_be_basic(power: Power, shape: str) -> bool:
    reach = leading_reach(power.range or "melee")
    plain = (power.usage, power.action, power.requirement) == ("at-will", "standard", None)
    return bool(power.attack and reach and reach.shape == shape and (plain or power.basic))


def _armed(power: Power, gear: str) -> Power:
    if "weapon" in power.keywords and power.attack and len(power.name.split()) <= 2 and power.basic:
        power = power.but(weapon=power.name.casefold())
    needs = re.split(r"(?<=\.) ", power.requirement or "")
    return power.but(requirement=joined(*(need for need in needs if not _is_carried(need, gear))))


def _is_carried(requirement: str, gear: str) -> bool:
    """ "Requires a sword and shield" needs both, and "a sword or mace" either."""
    wields = _WIELDS.fullmatch(requirement)
    if not wields or _NO_GEAR.search(wields[1]):
        return False
    things = re.split(",? (?:and|or) |, ", wields[1].casefold())
    has = [thing.split()[-1].removesuffix("s") in gear for thing in things if thing.strip()]
    return any(has) if " or " in wields[1] and " and " not in wields[1] else all(has)


def creature_keywords(type_line: str) -> list[str]:
    """Those that set it apart from a living humanoid."""
    kind = re.split(r"\b(?:level|hp|initiative)\b", type_line.casefold())[0]
    return sorted(set(re.findall(r"\b(?:undead|(?<!living )construct|beast|animate)\b", kind)))


def keywords_in(text: str) -> tuple[str, ...]:
    words = (word.strip(" .").casefold() for word in re.split("[,;]", text))
    return tuple(word for word in words if re.fullmatch(r"[a-z' -]{2,30}", word))


def by_damage_type(label: str, text: str) -> tuple[dict[str, int], list[Trait]]:
    """ "10 cold, insubstantial": the plain numbers, and traits for the rest."""
    amounts: dict[str, int] = {}
    traits = []
    text, _, remark = text.partition(". ")
    parts = split_outside_brackets(text, ",;")
    for part in [*parts[:-1], f"{parts[-1]}. {remark}"] if remark and parts else parts:
        plain = part.casefold().strip(" .")
        found = re.fullmatch(r"(?:(\d+) )?(?:to )?([a-z]+)(?: damage)?(?: (\d+))?", plain)
        amount = found and (found[1] or found[3])
        if found and amount and found[2] in (*DAMAGE_TYPES, "all"):
            amounts[found[2]] = int(amount)
        elif plain == "insubstantial":
            traits.append(Trait(name="Insubstantial", effect="It is insubstantial."))
        else:
            traits.append(Trait(name=label, effect=f"{label}: {part}"))
    return amounts, traits


def immunities(text: str) -> tuple[list[str], list[Trait]]:
    parts = [part.casefold().strip(" .") for part in split_outside_brackets(text, ",;")]
    plain = [part for part in parts if part.isalpha() or part in CONDITIONS]
    others = ", ".join(part for part in parts if part not in plain)
    return plain, [Trait(name="Immune", effect=f"Immune: {others}")] if others else []
