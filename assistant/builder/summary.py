"""A draft in words, so that the DM sees what each clause was taken to mean."""

from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.fields import band_of
from assistant.builder.words import say
from assistant.content.imports.library import Listing
from assistant.lines import Line
from assistant.wording import counted
from rules.model.setting import Band
from rules.model.sheet import Sheet
from rules.model.terms import Rank, Role

_FLAGS = ("hidden", "surprised", "flying", "bloodied")
_NUMBERS = ("hp", "speed", "altitude", "regeneration")


def sort_text(level: int, role: Role, rank: Rank, *, is_trap: bool = False) -> str:
    if is_trap:
        return say("sort", level=level, sort="trap" if rank == "standard" else f"{rank} trap")
    sorts = {"standard": role, "minion": "minion" if role == "skirmisher" else f"{role} minion"}
    return say("sort", level=level, sort=sorts.get(rank, f"{rank} {role}"))


def sheet_sort(sheet: Sheet | Listing) -> str:
    return sort_text(sheet.level, sheet.role, sheet.rank, is_trap=bool(sheet.trap))


def group_text(group: Group, draft: EncounterDraft) -> str:
    said = group.particulars
    details = [
        *_sort(group),
        said.size,
        *(f"{name} {value}" for name in _NUMBERS if (value := getattr(said, name)) is not None),
        *(f"{name} {value}" for name, value in said.defenses.items()),
        *(flag for flag in _FLAGS if getattr(said, flag)),
        *said.conditions,
        say("damage_taken", amount=said.damage_taken) if said.damage_taken else None,
        *(f"resist {amount} {kind}" for kind, amount in said.resist.items()),
        *(f"vulnerable {amount} {kind}" for kind, amount in said.vulnerable.items()),
        *(f"immune {kind}" for kind in said.immune),
        said.plays and say(f"plays_{said.plays}"),
        said.dice and say("dice_own"),
        *(say("carries", item=_several(one.name, one.uses or 1)) for one in said.powers),
        *(say("carries", item=one.name) for one in said.traits),
        say("arrives", round=said.arrives) if said.arrives else None,
        said.spot,
        _whereabouts(group, draft),
    ]
    name = group.name or say("all_of_side", side=group.side)
    return say(
        "group",
        name=_several(name, group.count),
        details=", ".join(filter(None, details)),
    )


def _several(name: str, count: int) -> str:
    return say("several", name=name, count=count) if count > 1 else name


def _sort(group: Group) -> list[str]:
    said, model = group.particulars, group.model
    if not group.name:
        return [] if said.level is None else [say("sort", level=said.level, sort="").strip()]
    details = [sort_text(group.level, group.role, group.rank, is_trap=bool(model and model.trap))]
    if model and model.level != group.level:
        details.append(say("rescaled", level=model.level))
    return [*details, say("in_party")] if group.side == "party" else details


def _whereabouts(group: Group, draft: EncounterDraft) -> str | None:
    if draft.ruleset != "distances":
        band = band_of(group, draft)
        return say("band", band=band) if band else None
    if isinstance(group.distance, int):
        return say("squares_away", squares=group.distance)
    return group.distance and say("at_distance", distance=group.distance)


def _band_text(number: int, band: Band) -> str:
    cover = say("cover_if_asked" if band.cover == "if asked" else "cover")
    details = (
        band.name,
        band.difficult and say("difficult"),
        say("cover_height", feet=band.cover_height) if band.cover_height else band.cover and cover,
        band.sight,
    )
    terrain = ", ".join(detail for detail in details if detail)
    return say("place", band=say("band", band=number), terrain=terrain or say("plain_band"))


def _setting(draft: EncounterDraft) -> dict[object, str]:
    """Each fact but the creatures, under what it is about."""
    facts: dict[object, str] = {
        field: say("caption", field=field, value=getattr(draft, field) or say("unsaid"))
        for field in ("title", "description", "light", "sight")
    }
    if draft.ruleset == "distances":
        wide = draft.width and say("ground_width", width=counted(draft.width, "square"))
        ground = (say("ground_distances"), wide or say("ground_open"), *draft.features)
        facts["ground"] = ", ".join(ground)
    else:
        count = len(draft.bands)
        facts["ground"] = counted(count, "band") if count else say("ground_open_field")
        facts |= {at: _band_text(at, band) for at, band in enumerate(draft.bands, 1)}
    return facts | {"flanking": say("flanking_on" if draft.flanking else "flanking_off")}


def changes(before: EncounterDraft, after: EncounterDraft) -> list[str]:
    """Everything that differs: this is the echo of a line."""
    was = _setting(before.but(bands=(*before.bands, *[Band()] * len(after.bands))))
    was["ground"] = _setting(before)["ground"]
    was |= dict.fromkeys(set(before.guessed_bands) - set(after.guessed_bands), "")
    echo = [text for about, text in _setting(after).items() if was.get(about) != text]
    old, new = ({group.name for group in draft.groups} for draft in (before, after))
    gone = (group for group in before.groups if group.name not in new)
    echo += [say("removed", group=group_text(group, before)) for group in gone]
    touched = {one.name for one in before.groups if one not in after.groups}
    for group in after.groups:
        if group not in before.groups or group.name in touched:
            is_new = group.name not in old or group.name not in touched
            echo.append(say("added" if is_new else "changed", group=group_text(group, after)))
    sides = (group for group in (after.party, after.foes) if group not in before.everyone)
    unpeopled = (group for group in sides if not after.side(group.side))
    return echo + [say("changed", group=group_text(group, after)) for group in unpeopled]


def overview(draft: EncounterDraft) -> list[Line]:
    usual = _setting(EncounterDraft()) | {"ground": ""}
    facts = [text for about, text in _setting(draft).items() if usual.get(about) != text]
    groups = [group_text(group, draft) for group in (*draft.side("party"), *draft.side("foes"))]
    return [Line(style="roll", text=text) for text in (*facts, *groups)]
