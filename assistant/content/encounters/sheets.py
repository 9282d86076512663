"""From a creature as written to its `Sheet`, with what is missing filled in by level."""

import re
from collections.abc import Mapping
from typing import Any

from assistant.content.encounters.creature_entry import CreatureEntry, PowerEntry, TrapEntry
from assistant.content.encounters.faults import ContentError, quote
from assistant.content.encounters.validation import validate, worded
from assistant.errors import BadInputError
from rules import by_level
from rules.model.sheet import Arms, Power, Sheet, Trap
from rules.model.terms import Rank, Role, Side
from rules.notation.headers import is_shot

# A class's surges, and 1 for an ordinary Constitution.
HERO_SURGES: dict[Role, int] = {"defender": 10, "soldier": 10, "brute": 9, "leader": 8}
USUAL_HERO_SURGES = 7
_SETTLED_LATER = {"owner", "companion", "trap"}
_COMMON_ACTIONS = ("second wind", "opportunity attack", "bull rush attack", "grab attack")
_BASIC_NAME = re.compile(r"(melee |ranged )?basic( melee| ranged)? attack", re.IGNORECASE)


def read_creature(
    written: Mapping[str, object], source: str, *, fill_attacks: bool = True
) -> Sheet:
    """One creature of the encounter format, for callers that have no file of that format.

    `source` starts the message of a fault. Without `fill_attacks` its powers stay as written.
    """
    try:
        return build_sheet(validate(CreatureEntry, dict(written)), fill_attacks=fill_attacks)
    except ContentError as fault:
        raise BadInputError(f"{source}: {worded(fault, written)}") from None


def build_sheet(entry: CreatureEntry, *, fill_attacks: bool = True) -> Sheet:
    if entry.name is None:
        raise ContentError('{owner} needs "name".', "")
    if entry.side is None:
        raise ContentError('{owner} needs "side": party or foes.', "")
    _refuse_repeated_powers(entry)
    role, rank = _role_and_rank(entry)
    level = entry.level
    given = entry.defenses.model_dump(exclude_none=True) if entry.defenses else {}
    usual_initiative = by_level.initiative(level, role)
    worked_out = {
        "kind": kind_of(entry.name),
        "pronouns": entry.pronouns or ("they" if entry.side == "party" else "it"),
        "role": role,
        "rank": rank,
        "max_hp": entry.hp or by_level.hit_points(level, role, rank),
        "surges": usual_surges(entry.side, level, role) if entry.surges is None else entry.surges,
        "defenses": by_level.defenses(level, role).but(**given),
        "initiative": usual_initiative if entry.initiative is None else entry.initiative,
        "powers": tuple(map(_power, entry.powers)),
    }
    as_written = Sheet.model_fields.keys() - worked_out.keys() - _SETTLED_LATER
    sheet = Sheet.model_validate(entry.model_dump(include=as_written) | worked_out)
    if entry.companion:
        beast = entry.companion.model_copy(update={"side": entry.side, "companion": None})
        try:
            sheet = sheet.but(companion=build_sheet(beast, fill_attacks=fill_attacks))
        except ContentError as fault:
            raise fault.under("companion") from None
    sheet = _as_a_trap(sheet, entry, entry.trap) if entry.trap else sheet
    return with_attacks(sheet) if fill_attacks else sheet


def _as_a_trap(sheet: Sheet, entry: CreatureEntry, trap: TrapEntry) -> Sheet:
    """It stays put, needs no light, and with no hit points of its own cannot be attacked."""
    return sheet.but(
        form="trap",
        trap=Trap(**dict(trap)),
        surges=0,
        action_points=0,
        speed=entry.speed if "speed" in entry.model_fields_set else 0,
        senses=sheet.senses or {"blindsight": 0},
        immune=tuple(dict.fromkeys((*sheet.immune, *(() if entry.hp else ("attacks",))))),
    )


def kind_of(name: str) -> str:
    return re.sub(r"(?<=\S)\s+#?\d+$", "", name)


def usual_surges(side: Side, level: int, role: Role) -> int:
    if side == "party":
        return HERO_SURGES.get(role, USUAL_HERO_SURGES)
    return by_level.tier(level)


def with_attacks(sheet: Sheet) -> Sheet:
    """Everyone has a melee basic attack, artillery can shoot, and every attack has numbers."""
    powers = [_with_numbers(power, sheet) for power in sheet.powers if not is_common_action(power)]
    if sheet.trap:
        return sheet.but(powers=tuple(powers))
    lacking = []
    if not any(power.basic and _is_melee(power) for power in powers):
        lacking.append(by_level.basic_attack(sheet.level, sheet.role, sheet.rank))
    if sheet.role == "artillery" and not any(map(_shoots, powers)):
        lacking.append(by_level.basic_attack(sheet.level, sheet.role, sheet.rank, ranged=True))
    powers += [power for power in lacking if not sheet.power(power.name)]
    return sheet.but(powers=tuple(powers))


def is_common_action(power: Power) -> bool:
    """Character files list these as powers. With no text, the rules' own action is meant."""
    return power.name.casefold() in _COMMON_ACTIONS and not (power.hit or power.effect)


def _with_numbers(power: Power, sheet: Sheet) -> Power:
    if power.attack and not re.match(r"vs\b", power.attack, re.IGNORECASE):
        if power.hit or power.effect or not power.basic:
            return power
    elif not (power.attack or power.hit or (power.basic and not power.effect)):
        return power
    usual = by_level.basic_attack(sheet.level, sheet.role, sheet.rank)
    attack = power.attack or usual.attack or ""
    if attack.lower().startswith("vs"):
        against_armor = re.match(r"vs\.? ac\b", attack, re.IGNORECASE)
        attack = f"+{sheet.level + (5 if against_armor else 3)} {attack}"
    hit = power.hit or (usual.hit if power.basic and not power.effect else None)
    return power.but(attack=attack, hit=hit)


def _is_melee(power: Power) -> bool:
    if power.range is None:
        return not is_shot(power.name)
    return "melee" in power.range.lower() or "reach" in power.range.lower()


def _shoots(power: Power) -> bool:
    return bool(power.attack and re.search("ranged|area", power.range or "", re.IGNORECASE))


def _power(entry: PowerEntry) -> Power:
    usage, _, recharge = entry.usage.partition(" ")
    is_named_basic = bool(_BASIC_NAME.fullmatch(entry.name))
    fields = dict(entry) | {
        "usage": usage,
        "recharge": int(recharge) if recharge else None,
        "basic": is_named_basic if entry.basic is None else entry.basic,
        "other_weapons": tuple(Arms(**dict(arms)) for arms in entry.other_weapons),
    }
    if is_named_basic and entry.range is None and "ranged" in entry.name.lower():
        fields["range"] = "ranged 20"
    return Power.model_validate(with_printed_range(fields))


def _role_and_rank(entry: CreatureEntry) -> tuple[Role, Rank]:
    if entry.role != "minion":
        return entry.role or "skirmisher", entry.rank or "standard"
    if entry.rank not in (None, "minion"):
        raise ContentError(f"{{owner}} is {entry.rank}, but its role is minion.", "rank")
    return "skirmisher", "minion"


def _refuse_repeated_powers(entry: CreatureEntry) -> None:
    seen = set()
    for index, power in enumerate(entry.powers):
        if power.name.casefold() in seen:
            cause = f"{entry.name} has two powers called {quote(power.name)}. Rename one."
            raise ContentError(cause, "powers", index)
        seen.add(power.name.casefold())


def with_printed_range(power: dict[str, Any]) -> dict[str, Any]:
    """Format 1's own wording of a spirit's calling had a range that would provoke."""
    is_ours = str(power.get("effect")).startswith("The spirit appears. Keep in mind whom")
    is_ranged = power.get("range") == "ranged 20"
    return power | {"range": "close burst 20"} if is_ours and is_ranged else power
