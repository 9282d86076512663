"""Creatures and encounters as tidy YAML, the way a person would write them."""

from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from assistant.content.encounters.sheets import usual_surges
from rules import by_level
from rules.model.sheet import Power, Sheet

LINE_WIDTH = 100
_ALWAYS_IN_BLOCKS = ("creatures", "powers", "auras", "traits", "bands", "suggestions", "phrases")
_NEVER_WRAPPED = 10**6


def creature_fields(sheet: Sheet) -> dict[str, object]:
    """The fields of the encounter format that `read_creature` turns back into this sheet."""
    implied = {
        "pronouns": "they" if sheet.side == "party" else "it",
        "surges": usual_surges(sheet.side, sheet.level, sheet.role) if sheet.side == "foes" else -1,
    }
    changed = sheet.model_dump(mode="json", exclude_defaults=True)
    fields: dict[str, object] = {}
    for field in Sheet.model_fields:
        value = getattr(sheet, field)
        if field in implied:
            fields |= {} if value == implied[field] else {field: value}
        elif field == "level" or (field == "initiative" and (value or _usual_initiative(sheet))):
            fields[field] = value
        elif field in ("movement", "senses") and value:
            fields[field] = [f"{word} {n}" if n else word for word, n in value.items()]
        elif field == "companion" and value:
            fields[field] = creature_fields(value)
        elif field in changed and field != "kind" and field != "form":
            fields["hp" if field == "max_hp" else field] = changed[field]
    if sheet.powers:
        fields["powers"] = [power_fields(power) for power in sheet.powers]
    return fields


def _usual_initiative(sheet: Sheet) -> int:
    return by_level.initiative(sheet.level, sheet.role)


def power_fields(power: Power) -> dict[str, object]:
    fields = power.model_dump(mode="json", exclude_defaults=True)
    if fields.pop("recharge", None):
        fields["usage"] = f"recharge {power.recharge}"
    return fields


def creatures_yaml(sheets: Iterable[Sheet]) -> str:
    """A `creatures:` list, which is also a whole encounter file."""
    return to_yaml({"creatures": [creature_fields(sheet) for sheet in sheets]})


def to_yaml(fields: Mapping[str, object]) -> str:
    """Whatever fits on one line goes on one line."""
    return "".join(f"{line}\n" for line in _block(fields, room=LINE_WIDTH))


def _block(fields: Mapping[str, object], room: int) -> list[str]:
    lines = []
    for key, value in fields.items():
        flow = f"{key}: {inline(value)}"
        fits = len(flow) <= room and key not in _ALWAYS_IN_BLOCKS
        if fits or not value or not isinstance(value, dict | list):
            lines.append(flow)
        elif isinstance(value, dict):
            lines += [f"{key}:", *(f"  {line}" for line in _block(value, room - 2))]
        else:
            lines += [f"{key}:", *(f"  {line}" for item in value for line in _item(item, room - 4))]
    return lines


def _item(item: object, room: int) -> list[str]:
    flow = inline(item)
    if not isinstance(item, dict) or (len(flow) <= room and "powers" not in item):
        return [f"- {flow}"]
    first, *rest = _block(item, room)
    return [f"- {first}", *(f"  {line}" for line in rest)]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def choose_scalar_style(self) -> str:
        """Double quotes, because cards are full of apostrophes."""
        style: str = super().choose_scalar_style()
        return '"' if style == "'" or "“" in getattr(self.event, "value", "") else style


def inline(value: object) -> str:
    is_collection = isinstance(value, dict | list)
    text = yaml.dump(
        value if is_collection else {"_": value},
        Dumper=_Dumper,
        default_flow_style=is_collection,
        allow_unicode=True,
        sort_keys=False,
        width=_NEVER_WRAPPED,
    )
    return text.strip().removeprefix("_: ")
