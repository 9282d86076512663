"""The field at a glance: a strip of bands, or melees and distance classes."""

from collections.abc import Iterable, Sequence
from textwrap import shorten, wrap
from typing import get_args

from assistant.lines import Line
from assistant.wording import counted, phrase, roster, section_of
from rules.house_rules import battlefield
from rules.model.fight import Fight
from rules.model.setting import Band
from rules.model.status import Zone
from rules.model.terms import DistanceClass

WIDTH = 77  # with its indent, a line stops short of column 80
WIDEST_LABEL = 22
BLOODIED = "*"
BETWEEN = " · "

Row = tuple[Sequence[str], Sequence[str]]  # the label columns, and the groups beside them


def field_lines(
    fight: Fight, unseen: frozenset[str] = frozenset(), viewpoint: str | None = None
) -> list[Line]:
    """Distances are from `viewpoint`, or else from the creature whose turn it is."""
    shown = [name for name in fight.present() if name not in unseen]
    tags = {name: _tag(fight, name) for name in shown}
    if fight.setting.ruleset == "bands":
        rows = _band_rows(fight, tags)
    else:
        viewpoint = next((one for one in (viewpoint, fight.actor, *shown) if one in tags), None)
        rows = _distance_rows(fight, tags, viewpoint)
    texts = _laid_out(rows)
    if any(tag.startswith(BLOODIED) for tag in tags.values()):
        texts.append(phrase("field_legend", mark=BLOODIED))
    return [Line(style="field", text=text) for text in texts]


def _band_rows(fight: Fight, tags: dict[str, str]) -> list[Row]:
    bands = dict(enumerate(fight.setting.bands, 1)) | fight.setting.open_terrain
    occupants: dict[int | None, list[str]] = {}
    for name in tags:
        occupants.setdefault(fight.footings[name].band, []).append(name)
    in_use = {*occupants, *(zone.band for zone in fight.zones.values())}
    numbers = sorted({*bands, *(number for number in in_use if number is not None)})
    digits = max((len(str(number)) for number in numbers), default=1)
    rows: list[Row] = []
    for number in numbers:
        band, names = bands.get(number, Band()), occupants.get(number, [])
        melees, engaged = _melees(fight, names, tags)
        groups = melees + _by_side(fight, (name for name in names if name not in engaged), tags)
        groups += [_zone(zone, tags) for zone in fight.zones.values() if zone.band == number]
        label = f"{number:>{digits}} " + shorten(band.name or "", WIDEST_LABEL, placeholder="…")
        terrain = phrase("field_terrain", difficult=band.difficult, cover=band.cover is True)
        rows.append(((label, terrain.strip(", ")), groups))
    return rows


def _distance_rows(fight: Fight, tags: dict[str, str], viewpoint: str | None) -> list[Row]:
    melees, _ = _melees(fight, list(tags), tags)
    place = _place(fight)
    rows: list[Row] = [((phrase("field_place"),), place)] if place else []
    rows += [((phrase("field_melee"),), melees)] if melees else []
    if viewpoint:
        ground = battlefield(fight)
        classes = {
            name: ground.distance_class(fight, viewpoint, name)
            for name in tags
            if name != viewpoint
        }
        rows.append(((phrase("field_from"),), [viewpoint + tags[viewpoint]]))
        for distance in get_args(DistanceClass):
            if names := [name for name, found in classes.items() if found == distance]:
                rows.append(((f"  {distance}",), _by_side(fight, names, tags)))
    if fight.zones:
        rows.append(((phrase("field_zones"),), [_zone(one, tags) for one in fight.zones.values()]))
    return rows


def _place(fight: Fight) -> list[str]:
    setting = fight.setting
    width = [phrase("field_width", width=counted(setting.width, "square"))] if setting.width else []
    return [*width, *dict.fromkeys((*(setting.features or ()), *setting.offers))]


def _melees(fight: Fight, names: list[str], tags: dict[str, str]) -> tuple[list[str], set[str]]:
    """Each hero with the foes next to it; heroes who face the same foes share a group."""
    heroes_by_foes: dict[tuple[str, ...], list[str]] = {}
    for name in names:
        if fight.sheets[name].side == "party" and fight.is_up(name):
            foes = tuple(sorted(foe for foe in fight.adjacent_enemies(name) if foe in tags))
            if foes:
                heroes_by_foes.setdefault(foes, []).append(name)
    melees = heroes_by_foes.items()
    groups = [f"{roster(heroes, tags)} ⚔ {roster(foes, tags)}" for foes, heroes in melees]
    return groups, {name for foes, heroes in melees for name in (*foes, *heroes)}


def _by_side(fight: Fight, names: Iterable[str], tags: dict[str, str]) -> list[str]:
    """The heroes, then each kind of foe."""
    groups: dict[str, list[str]] = {"": []}
    for name in names:
        sheet = fight.sheets[name]
        groups.setdefault(sheet.kind if sheet.side == "foes" else "", []).append(name)
    return [roster(group, tags) for group in groups.values() if group]


def _zone(zone: Zone, tags: dict[str, str]) -> str:
    inside = roster(name for name in zone.inside if name in tags)
    return phrase("field_zone", power=zone.power, inside=inside)


def _tag(fight: Fight, name: str) -> str:
    footing, is_dying = fight.footings[name], fight.is_dying(name)
    notes = [
        "dying" if is_dying else "prone" if "prone" in fight.conditions(name) else "",
        section_of("spots").get(footing.spot or "", ""),
        "in cover" if footing.covered else "",
    ]
    notes.append(f"↑{footing.altitude}" if footing.altitude else "")
    mark = BLOODIED if fight.is_bloodied(name) and not is_dying else ""
    return f"{mark} ({', '.join(filter(None, notes))})" if any(notes) else mark


def _laid_out(rows: list[Row]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*(labels for labels, _ in rows), strict=True)]
    texts = []
    for labels, groups in rows:
        columns = zip(labels, widths, strict=True)
        margin = "".join(label.ljust(width + 2) for label, width in columns if width)
        for index, text in enumerate(_packed(groups, WIDTH - len(margin)) or [""]):
            texts.append(((" " * len(margin) if index else margin) + text).rstrip())
    return texts


def _packed(groups: Sequence[str], width: int) -> list[str]:
    """Breaks between groups where it can."""
    lines: list[str] = []
    for group in groups:
        if lines and len(lines[-1] + BETWEEN + group) <= width:
            lines[-1] += BETWEEN + group
        else:
            lines += wrap(group, width, subsequent_indent="  ", break_on_hyphens=False)
    return lines
