"""The field at a glance: a strip of bands, or melees and distance classes."""

from collections.abc import Iterable, Sequence
from textwrap import shorten, wrap
from typing import get_args

from assistant.lines import Line
from assistant.wording import counted, phrase, roster, section_of
from rules import survey
from rules.model.fight import Fight
from rules.model.status import Zone
from rules.model.terms import DistanceClass

WIDTH = 77  # with its indent, a line stops short of column 80
WIDEST_LABEL = 22
BLOODIED = "*"
BETWEEN = " · "

Row = tuple[Sequence[str], Sequence[str]]  # the label columns, and the groups beside them


def field_lines(fight: Fight, viewpoint: str | None = None) -> list[Line]:
    """Distances are from `viewpoint`, or else from the creature whose turn it is."""
    tags = {name: _tag(fight, name) for name in fight.present()}
    viewpoint = next((one for one in (viewpoint, fight.actor, *tags) if one in tags), None)
    texts = _laid_out(_band_rows(fight, tags) or _distance_rows(fight, tags, viewpoint))
    if any(tag.startswith(BLOODIED) for tag in tags.values()):
        texts.append(phrase("field_legend", mark=BLOODIED))
    return [Line(style="field", text=text) for text in texts]


def _band_rows(fight: Fight, tags: dict[str, str]) -> list[Row]:
    bands, melees = survey.bands(fight), survey.melees(fight)
    engaged = {name for melee in melees for name in (*melee.party, *melee.foes)}
    digits = max((len(str(number)) for number in bands), default=1)
    rows: list[Row] = []
    for number, band in bands.items():
        groups = [_melee(melee, tags) for melee in melees if melee.band == number]
        here = (name for name in tags if fight.footings[name].band == number)
        groups += _by_side(fight, (name for name in here if name not in engaged), tags)
        groups += [_zone(zone) for zone in fight.zones.values() if zone.band == number]
        label = f"{number:>{digits}} " + shorten(band.name or "", WIDEST_LABEL, placeholder="…")
        terrain = phrase("field_terrain", difficult=band.difficult, cover=band.cover is True)
        rows.append(((label, terrain.strip(", ")), groups))
    return rows


def _distance_rows(fight: Fight, tags: dict[str, str], viewpoint: str | None) -> list[Row]:
    width = fight.setting.width
    place = [phrase("field_width", width=counted(width, "square"))] if width else []
    rows: list[Row] = [
        ((phrase("field_place"),), place + survey.features(fight)),
        ((phrase("field_melee"),), [_melee(melee, tags) for melee in survey.melees(fight)]),
    ]
    if viewpoint:
        rows.append(((phrase("field_from"),), [viewpoint + tags[viewpoint]]))
        classes = survey.distances(fight, viewpoint)
        for distance in get_args(DistanceClass):
            names = [name for name, found in classes.items() if found == distance]
            rows.append(((f"  {distance}",), _by_side(fight, names, tags)))
    rows.append(((phrase("field_zones"),), list(map(_zone, fight.zones.values()))))
    return [(labels, groups) for labels, groups in rows if groups]


def _melee(melee: survey.Melee, tags: dict[str, str]) -> str:
    return f"{roster(melee.party, tags)} ⚔ {roster(melee.foes, tags)}"


def _by_side(fight: Fight, names: Iterable[str], tags: dict[str, str]) -> list[str]:
    """The heroes, then each kind of foe."""
    groups: dict[str, list[str]] = {"": []}
    for name in names:
        sheet = fight.sheets[name]
        groups.setdefault(sheet.kind if sheet.side == "foes" else "", []).append(name)
    return [roster(group, tags) for group in groups.values() if group]


def _zone(zone: Zone) -> str:
    return phrase("field_zone", power=zone.power, inside=roster(zone.inside))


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
