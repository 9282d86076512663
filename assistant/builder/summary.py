"""A draft in words, so that the DM sees what each clause was taken to mean."""

from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.fields import band_of
from assistant.builder.places import band_text
from assistant.builder.words import say
from assistant.lines import Line
from assistant.wording import counted
from rules.model.terms import Rank, Role

_FLAGS = ("hidden", "surprised", "flying", "bloodied")
_NUMBERS = ("hp", "speed", "initiative", "altitude", "regeneration")


def sort_text(level: int, role: Role, rank: Rank) -> str:
    sorts = {"standard": role, "minion": "minion" if role == "skirmisher" else f"{role} minion"}
    return say("sort", level=level, sort=sorts.get(rank, f"{rank} {role}"))


def group_text(group: Group, draft: EncounterDraft) -> str:
    said = group.particulars
    details = [
        *_sort(group),
        said.size,
        *(f"{name} {value}" for name in _NUMBERS if (value := getattr(said, name)) is not None),
        *(f"{name} {value}" for name, value in (said.defenses or {}).items()),
        *(flag for flag in _FLAGS if getattr(said, flag)),
        *(said.conditions or ()),
        say("damage_taken", amount=said.damage_taken) if said.damage_taken else None,
        *(f"resist {amount} {kind}" for kind, amount in (said.resist or {}).items()),
        *(f"vulnerable {amount} {kind}" for kind, amount in (said.vulnerable or {}).items()),
        *(f"immune {kind}" for kind in said.immune or ()),
        said.plays and say(f"plays_{said.plays}"),
        said.dice and say("dice_own"),
        said.spot,
        _whereabouts(group, draft),
    ]
    name = group.name or say("all_of_side", side=group.side)
    return say(
        "group",
        name=say("several", name=name, count=group.count) if group.count > 1 else name,
        details=", ".join(filter(None, details)),
    )


def _sort(group: Group) -> list[str]:
    said, model = group.particulars, group.model
    if not group.name:
        return [] if said.level is None else [say("sort", level=said.level, sort="").strip()]
    details = [sort_text(group.level, group.role, group.rank)]
    if model and model.level != group.level:
        details.append(say("rescaled", level=model.level))
    return [*details, say("in_party")] if group.side == "party" else details


def _whereabouts(group: Group, draft: EncounterDraft) -> str | None:
    if draft.ruleset != "distances":
        if group.awaits:
            return say("awaiting", name=group.awaits)
        band = band_of(group, draft)
        return say("band", band=band) if band else None
    if isinstance(group.distance, int):
        return say("squares_away", squares=group.distance)
    return group.distance and say("at_distance", distance=group.distance)


def overview(draft: EncounterDraft) -> list[Line]:
    if draft.ruleset == "distances":
        wide = draft.width and say("ground_width", width=counted(draft.width, "square"))
        ground = [", ".join((say("ground_distances"), wide or say("ground_open"), *draft.features))]
    else:
        bands = [band_text(number, band) for number, band in enumerate(draft.bands, start=1)]
        ground = bands or [say("ground_open_field")]
    groups = [group_text(group, draft) for group in (*draft.side("party"), *draft.side("foes"))]
    captions = [Line(style="note", text=text) for text in (draft.title, draft.description) if text]
    return [*captions, *(Line(style="roll", text=text) for text in (*ground, *groups))]
