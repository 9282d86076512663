"""The last steps of every importer: tidy powers, then a checked `Sheet`."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from assistant.content.encounters.limits import NAME_LENGTH, POWERS, TEXT_LENGTH
from assistant.content.encounters.sheets import read_creature
from assistant.content.encounters.writing import power_fields
from assistant.content.imports.results import ImportResult, UnimportableError, say
from assistant.content.imports.rows import BULLET, ended
from assistant.errors import BadInputError
from rules import by_level
from rules.model.sheet import Power, Sheet, Trait
from rules.model.terms import SIZES, Rank
from rules.notation.cards import attack_is_readable
from rules.notation.headers import is_shot, leading_reach, read_reaches

_WIELDS = re.compile(
    r"(?:requires|(?:usable only (?:while|when)|[\w' -]*must be) (?:wielding|using|holding))"
    r" ([\w' ,-]+?)\.?",
    re.I,
)
_NO_SUCH_DIE = re.compile(r"\b(\d+d0(?: ?[+-] ?\d+)?) ((?:[a-z]+ ){0,3}?)damage")
_NO_GEAR = re.compile("advantage|grab|blood|form|mount|target|rider", re.I)


def sheet_of(fields: Mapping[str, Any], powers: Iterable[Power], traits: Iterable[Trait]) -> Sheet:
    written = {name: value for name, value in fields.items() if value is not None}
    written["name"] = written["name"][:NAME_LENGTH]
    written["powers"] = [power_fields(loadable(power)) for power in _named_apart(powers)]
    written["traits"] = [
        trait.but(name=trait.name[:NAME_LENGTH], effect=trait.effect[:TEXT_LENGTH]).model_dump(
            exclude_defaults=True
        )
        for trait in traits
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
    if power.attack and attack_is_readable(power):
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


def monster_of(
    fields: dict[str, Any], powers: list[Power], traits: list[Trait], gear: str
) -> ImportResult:
    """With a basic attack even if its icon was lost, and without asking for gear that it has."""
    gear = " ".join([gear, *(power.name for power in powers)]).casefold()
    traits = traits + [
        Trait(name=f"Misprint {roll}", effect=say("misprint", power=power.name))
        for power in powers
        for roll, _ in _NO_SUCH_DIE.findall(power.hit or "")
    ]
    powers = [_armed(_without_misprints(power), gear) for power in powers]
    guessed = []
    for shape in ("melee",) if any(power.basic for power in powers) else ("melee", "ranged"):
        alike = [power for power in powers if _shape(power) == shape]
        if not any(power.basic for power in alike):
            guessed += [power for power in alike if _is_plain(power)][:1]
    powers = [power.but(basic=True) if power in guessed else power for power in powers]
    scores = fields.get("ability_scores", {})
    fields["ability_modifiers"] = {name: (score - 10) // 2 for name, score in scores.items()}
    if "blind" in fields["keywords"]:
        fields["senses"] = fields.get("senses", {}) | {"blind": 0}
    rank: Rank = fields["rank"] or "standard"
    if fields.get("saves") == by_level.SAVE_BONUS[rank]:
        del fields["saves"]
    notes = [say("guessed_basic", name=fields["name"], power=power.name) for power in guessed]
    return ImportResult([sheet_of(fields, powers, traits)], notes=notes)


def _without_misprints(power: Power) -> Power:
    """The die that was meant is never guessed: the DM is asked for the damage."""
    hit = _NO_SUCH_DIE.sub(r"\2damage equal to its misprinted roll", power.hit or "")
    return power.but(hit=hit or None)


def _shape(power: Power) -> str | None:
    unprinted = "ranged 10" if is_shot(power.name) else "melee"
    reach = leading_reach(power.range or unprinted) if power.attack else None
    return reach.shape if reach else None


def _is_plain(power: Power) -> bool:
    """A blow at one creature that can be struck at any time."""
    is_free = not (power.requirement or power.trigger or power.special)
    is_single = re.fullmatch("(?:one (?:creature|enemy|target))?", power.target or "", re.I)
    harms = re.match(r"[\dd +-]+(?:[a-z]+ ){0,3}damage", power.hit or "")
    return bool(
        (power.usage, power.action) == ("at-will", "standard") and is_free and is_single and harms
    )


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


def creature_keywords(type_line: str, sort: str = "") -> list[str]:
    """Of "Large fey magical beast (reptile), hydra". Being natural and humanoid goes unsaid."""
    kind = re.split(r"\b(?:level|hp|initiative|xp)\b", type_line.casefold())[0]
    lead, *others = re.split(f"[(),{BULLET}]", kind)
    words = [word for word in lead.split() if word not in (*SIZES, "natural", "humanoid")]
    words += ["leader"] * ("leader" in sort.casefold())
    return list(dict.fromkeys(keywords_in(",".join([*words, *others]))))


def keywords_in(text: str) -> tuple[str, ...]:
    words = (word.strip(" .").casefold() for word in re.split("[,;]", text))
    return tuple(word for word in words if re.fullmatch(r"[a-z' -]{2,30}", word))
