"""A draft as the fields of an encounter file."""

import os
from collections import Counter
from pathlib import Path
from typing import Any

from assistant.builder.draft import EncounterDraft, Group
from assistant.content.encounters.creature_entry import CreatureEntry
from assistant.content.encounters.writing import creature_fields, power_fields
from rules import by_level
from rules.model.setting import Band
from rules.model.terms import Side
from rules.rescaling import at_level

Fields = dict[str, object]

USUAL_SPEED = 6
FEWEST_BANDS_WITH_MARGINS = 5  # the outermost bands are for leaving the fight (B2)
_AS_SAID = (
    "role", "rank", "size", "hp", "speed", "altitude", "dice", "hidden",
    "regeneration", "damage_taken", "arrives",
)  # fmt: skip
_FIRST = ("name", "file", "side", "count", "band", "spot", "level", "role", "rank")


def encounter_fields(draft: EncounterDraft, folder: Path | None = None) -> Fields:
    """Given the `folder` that the file will be in, imported creatures are left in their files."""
    in_bands = draft.ruleset != "distances"
    foes = draft.side("foes")
    all_automatic = bool(foes) and all(group.particulars.plays == "auto" for group in foes)
    namesakes = Counter(group.name.casefold() for group in draft.groups)
    creatures = []
    for group in in_file_order(draft):
        fields = _creature(group, folder) | {
            "count": group.count
            if max(group.count, namesakes[group.name.casefold()]) > 1
            else None,
            "band": band_of(group, draft) if in_bands else None,
            "spot": None if in_bands else group.particulars.spot,
            "plays": "auto" if group.particulars.plays == "auto" else None,
        }
        if all_automatic and group.side == "foes":
            del fields["plays"]
        order = dict.fromkeys((*_FIRST, *CreatureEntry.model_fields))
        creatures.append({key: fields[key] for key in order if fields.get(key) is not None})
    everything: Fields = {
        "title": draft.title,
        "description": draft.description,
        "ruleset": draft.ruleset or "bands",
        "bands": in_bands and _bands(draft.bands),
        "width": not in_bands and draft.width,
        "features": not in_bands and list(draft.features),
        "light": draft.light,
        "sight": draft.sight,
        "monsters": all_automatic and "auto",
        "options": not draft.flanking and {"flanking": False},
        "creatures": creatures,
        "start": _start(draft),
    }
    return {key: value for key, value in everything.items() if value}


def in_file_order(draft: EncounterDraft) -> list[Group]:
    """The party comes first, but for those who have their place in a file."""
    return sorted(draft.groups, key=lambda it: (it.entry is None, it.entry, it.side != "party"))


def band_of(group: Group, draft: EncounterDraft) -> int | None:
    """A party that was not placed starts at the other end from the foes, and never among them."""
    foes = [foe.band for foe in draft.side("foes") if foe.band]
    if group.band or group.side == "foes" or not foes or not draft.bands:
        return group.band
    if placed := [hero.band for hero in draft.side("party") if hero.band]:
        return placed[0]
    count = len(draft.bands)
    bands = list(range(1, count + 1))
    if 2 * sum(foes) < (count + 1) * len(foes):
        bands.reverse()
    if count >= FEWEST_BANDS_WITH_MARGINS and bands[0] not in foes:
        bands[:2] = bands[1], bands[0]
    return next((band for band in bands if band not in foes), bands[0])


def _creature(group: Group, folder: Path | None) -> Fields:
    said, model = group.particulars, group.model
    fields: dict[str, Any] = {"name": group.name, "side": group.side}
    if model is None:
        fields["level"] = group.level
    elif folder and group.file and group.level == model.level:
        fields["file"] = _relative(group.file, folder)
        fields["name"] = None if group.name == model.name else group.name
    else:
        fields = creature_fields(at_level(model, group.level)) | fields
    fields |= {key: value for key in _AS_SAID if (value := getattr(said, key))}
    if said.defenses:
        usual = dict(at_level(model, group.level).defenses) if model else {}
        fields["defenses"] = usual | said.defenses
    if said.flying and not (model and model.fly):
        fields["fly"] = said.speed or USUAL_SPEED
    if group.alias:
        fields["aliases"] = [group.alias]
    for kind in ("resist", "vulnerable"):
        if amounts := getattr(said, kind):
            fields[kind] = getattr(model, kind, {}) | amounts
    if said.immune:
        fields["immune"] = list(dict.fromkeys((*getattr(model, "immune", ()), *said.immune)))
    if said.conditions:
        fields["conditions"] = list(said.conditions)
    carried = {
        "powers": list(map(power_fields, said.powers)),
        "traits": [trait.model_dump(mode="json", exclude_defaults=True) for trait in said.traits],
    }
    for key, rows in carried.items():
        names = {row["name"] for row in rows}
        others = [row for row in fields.get(key, ()) if row["name"] not in names]
        fields[key] = others + rows or None
    if said.bloodied and group.rank != "minion":
        hp = _hit_points(group)
        fields.setdefault("damage_taken", hp - hp // 2)
    return fields


def _hit_points(group: Group) -> int:
    if group.model:
        return group.particulars.hp or at_level(group.model, group.level).max_hp
    return group.particulars.hp or by_level.hit_points(group.level, group.role, group.rank)


def _relative(file: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # It is on another drive.
        return str(file.resolve())


def _bands(bands: tuple[Band, ...]) -> int | list[object]:
    written = [band.model_dump(exclude_defaults=True) for band in bands]
    if not any(written):
        return len(bands)
    return [band["name"] if band.keys() == {"name"} else band for band in written]


def _start(draft: EncounterDraft) -> Fields:
    surprised: list[str] = []
    distances: list[list[object]] = []
    for group, names in _named(draft):
        other: Side = "party" if group.side == "foes" else "foes"
        if group.particulars.surprised:
            is_whole_side = all(each.particulars.surprised for each in draft.side(group.side))
            surprised += [group.side] if is_whole_side else names
        if group.distance is not None and draft.ruleset == "distances" and draft.side(other):
            distances += [[other, name, group.distance] for name in names]
    start = {"surprised": list(dict.fromkeys(surprised)), "distance": distances}
    return {key: value for key, value in start.items() if value}


def _named(draft: EncounterDraft) -> list[tuple[Group, list[str]]]:
    """What `start` calls each group: its kind, or its members if another group shares that."""
    namesakes = Counter(group.name.casefold() for group in draft.groups)
    numbered: Counter[str] = Counter()
    named = []
    for group in in_file_order(draft):
        key = group.name.casefold()
        numbers = range(numbered[key] + 1, numbered[key] + group.count + 1)
        numbered[key] += group.count
        members = [f"{group.name} {number}" for number in numbers]
        named.append((group, members if namesakes[key] > 1 else [group.name]))
    return named
