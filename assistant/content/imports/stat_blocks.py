"""Stat blocks as rows of text, in the layouts of before and after Monster Manual 3."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import Any, get_args

from assistant.content.imports.block_entries import FOOTER, SECTION, entries_in, is_heading
from assistant.content.imports.block_powers import read_entry
from assistant.content.imports.pasted_text import SORT
from assistant.content.imports.results import ImportResult, UnimportableError, say
from assistant.content.imports.rows import Row, ended
from assistant.content.imports.sheets import creature_keywords, keywords_in, monster_of
from assistant.content.imports.stat_lines import StatLines
from assistant.content.nouns import singular
from rules.model.sheet import Aura, Power, Trait
from rules.model.terms import ABILITIES, SIZES, SKILLS, Role

ROLES: tuple[Role, ...] = get_args(Role)
LEVEL_LINE = re.compile(
    rf"(?P<name>[^:;]{{0,120}}?)\blevel (?P<level>\d\d?),? (?P<sort>{SORT}[^.:;]{{0,100}})", re.I
)
_TYPE_LINE = re.compile(
    rf"\b({'|'.join(SIZES)}) (?:[a-z]+ )?(?:[a-z]+ )?(?:humanoid|beast|animate)"
    rf"|^({'|'.join(SIZES)})\b.*\(",
    re.I,
)
_STAT = re.compile(
    r"(?:initiative|init|senses|perception|hp|hit points|bloodied|ac|fortitude|speed|immune|resist"
    r"|vulnerable|saving throws|action points?|regeneration|healing surges|surge value|xp)"
    r":? ?[+\d(a-z-]",
    re.I,
)
_AURA = re.compile(
    r"(?P<name>[^\W\d][^():;]{0,50}?)(?: ?\((?P<keywords>[^()]*)\))? ?[:✦]? aura (?P<size>\d+)"
    r"[;:,.] ?(?P<effect>.*)",
    re.I,
)
_UNSCORED = re.compile(r"\b(?:Str|Con|Dex|Int|Wis|Cha):? \([+-]\d+\)")
_DEFENSES = re.compile(r"^AC:? \d+[;,]? Fort\w*:? \d+[;,]? Ref", re.I)
_LAST_WORD = re.compile(r"(?:[.)]|\bdamage|\bsquares?|\bturn|\bprone)$", re.I)
_COMPANIONS = ("defender", "leader", "striker")


def has_stat_block(rows: list[Row]) -> bool:
    return bool(_starts(rows))


def read_stat_blocks(rows: list[Row]) -> ImportResult:
    """One block that cannot be read does not cost the others."""
    result, starts = ImportResult(), _starts(rows)
    faults: list[UnimportableError] = []
    for start, end in pairwise([*starts, len(rows)]):
        try:
            result.add(_monster(rows[start:end]))
        except UnimportableError as fault:
            faults.append(fault)
            continue
        has_footer = any(FOOTER.match(row.text) for row in rows[start:end])
        if end == len(rows) and not has_footer and not _LAST_WORD.search(rows[-1].text):
            words = rows[-1].text[-40:]
            result.notes.append(say("may_be_cut", name=result.sheets[-1].name, words=words))
    if not result.sheets:
        raise faults[0] if faults else UnimportableError("no_level")
    if sum(bool(_DEFENSES.search(row.text)) for row in rows) > len(starts):
        faults.append(UnimportableError("no_level"))
    result.faults += [say("left_out", cause=fault) for fault in faults]
    return result


def _starts(rows: list[Row]) -> list[int]:
    """The row of each monster's name, which is at most two above its level."""
    starts = []
    for at, row in enumerate(rows):
        found = LEVEL_LINE.fullmatch(row.text)
        if not found or not any(_STAT.match(near.text) for near in rows[at + 1 : at + 5]):
            continue
        if row.style == "level":
            while at and rows[at - 1].style.startswith("h1"):
                at -= 1
        elif not _name_in(found["name"]) and at:
            at -= 2 if at > 1 and _TYPE_LINE.match(rows[at - 1].text) else 1
        starts.append(at)
    return starts


def _name_in(text: str) -> str:
    kind = _TYPE_LINE.search(text)
    return text[: kind.start() if kind else None].strip(" ,-✦(*")


def _monster(rows: list[Row]) -> ImportResult:
    at, level = next(
        (at, m) for at, row in enumerate(rows) if (m := LEVEL_LINE.fullmatch(row.text))
    )
    name = _name_in(level["name"]) if at == 0 else rows[0].text
    if not name or (_TYPE_LINE.match(name) and at == 1 and not name.istitle()):
        raise UnimportableError("no_name")
    end = _end_of_numbers(rows, at + 1)
    kind_at = next((n for n in range(min(at + 3, end)) if _is_type_line(rows[n], n)), at)
    head = [row for row in rows[max(at, kind_at) + 1 : end] if not re.match(r"XP\b", row.text)]
    stats, auras = _head(head)
    parts = [part for entry in entries_in(rows[end:]) for part in read_entry(entry)]
    if not rows[0].style.startswith("h1"):
        name = _of_one(name.title() if name.isupper() or name.islower() else name)
    fields: dict[str, Any] = {"name": name}
    fields |= stats.creature_fields()
    everything = "\n".join(row.text for row in rows)
    if unscored := _UNSCORED.findall(everything):
        stats.remark("Ability Checks", ", ".join(unscored))
    fields["skills"] = fields.get("skills", {}) | _skills(everything, stats)
    kind = rows[kind_at].text if _is_type_line(rows[kind_at], kind_at) else ""
    fields = _completed(fields, level, kind, everything)
    if not parts and not any(FOOTER.match(row.text) for row in rows):
        raise UnimportableError("cut_block", name=name, lacking=say("its_powers"))
    auras += [part for part in parts if isinstance(part, Aura)]
    return monster_of(
        fields | {"auras": [dict(aura) for aura in auras]},
        [part for part in parts if isinstance(part, Power)],
        stats.traits + [part for part in parts if isinstance(part, Trait)],
        gear=" ".join(re.findall(r"^equipment.*", everything, re.I | re.M)),
    )


def _is_type_line(row: Row, at: int) -> bool:
    return bool(at if row.style == "h1 monster" else _TYPE_LINE.search(row.text))


def _head(rows: list[Row]) -> tuple[StatLines, list[Aura]]:
    """Before Monster Manual 3, auras and a few traits stand among the numbers."""
    stats, auras = StatLines(), []
    names = {row.text: row.label for row in rows if row.label and not _STAT.match(row.text)}
    for line in _unwrapped([row.text for row in rows], names):
        name = next((name for text, name in names.items() if line.startswith(text)), "")
        if aura := _AURA.fullmatch(line):
            effect, keywords = ended(aura["effect"]), keywords_in(aura["keywords"] or "")
            auras.append(
                Aura(name=aura["name"], size=int(aura["size"]), effect=effect, keywords=keywords)
            )
        elif name or _is_loose(line):
            name = name or line.partition(" (")[0]
            stats.traits.append(Trait(name=name, effect=line.removeprefix(name).strip(" :;")))
        else:
            stats.read_line(line)
    return stats, auras


def _completed(
    fields: dict[str, Any], level: re.Match[str], kind: str, text: str
) -> dict[str, Any]:
    """With what the title and the footer say."""
    fields = fields | _sort(level, kind)
    if "hp" not in fields and re.search("missed attack", text, re.I):
        fields["hp"] = 1
    if "hp" not in fields or None in fields["defenses"].values():
        lacking = say("its_defenses" if "hp" in fields else "its_hit_points")
        raise UnimportableError("cut_block", name=fields["name"], lacking=lacking)
    scores = {name: re.search(rf"\b{name[:3]}:? (\d\d?) ?\(", text, re.I) for name in ABILITIES}
    fields["ability_scores"] = {name: int(found[1]) for name, found in scores.items() if found}
    return fields


def _of_one(name: str) -> str:
    """An adventure heads a block "3 Reed Sneaks (S)", with their number and their map letter."""
    name = re.sub(r" \([A-Z]\d?\)$", "", name)
    if several := re.fullmatch(r"\d\d? (.*?)(\w+)( of .*)?", name):
        return f"{several[1]}{singular(several[2])}{several[3] or ''}"
    return name


def _end_of_numbers(rows: list[Row], start: int) -> int:
    has_speed = False
    for at in range(start, len(rows)):
        row = rows[at]
        if row.heading or SECTION.fullmatch(row.text) or FOOTER.match(row.text):
            return at
        is_stat = _STAT.match(row.text) and "(standard" not in row.text.casefold()
        is_stat = is_stat or (
            at > start and bool(re.search(r"[;,]$|; \w+(?: \d+)?$", rows[at - 1].text))
        )
        has_speed |= bool(re.search(r"^speed|\d[;,]? speed:? \d", row.text, re.I))
        is_timed = re.search(r"\((?:standard|move|minor)\b", row.text, re.I)
        sure = is_timed or (has_speed and not is_stat and not _is_sense(row.text))
        if (
            sure
            and not any(one.heading for one in rows)
            and is_heading(row.text, None, "", rows[at + 1 :])
        ):
            return at
    return len(rows)


def _is_sense(text: str) -> bool:
    return bool(re.search("vision|sight|sense", text, re.I))


def _unwrapped(lines: list[str], named: Collection[str]) -> list[str]:
    whole: list[str] = []
    is_uncased = "".join(lines).islower()
    for line in lines:
        is_stat = _STAT.match(line) and (line[0].isupper() or is_uncased)
        if (
            (is_stat and not (whole and whole[-1].endswith(";")))
            or _AURA.fullmatch(line)
            or _is_loose(line)
            or line in named
            or not whole
        ):
            whole.append(line)
        else:
            whole[-1] += f" {line}"
    return whole


def _is_loose(line: str) -> bool:
    """Some auras are printed with no size."""
    is_named = re.match(r"[A-Z][\w' ]+ \([A-Z][\w, ]+\) [A-Z]", line)
    return bool(is_named) and not (_AURA.fullmatch(line) or _STAT.match(line))


def _sort(level: re.Match[str], head: str) -> dict[str, Any]:
    words = re.findall("[a-z]+", level["sort"].casefold().replace("(leader)", ""))
    role = next((word for word in words if word in ROLES), None)
    size = _TYPE_LINE.search(head) or re.search(rf"\b({'|'.join(SIZES)})\b()", head, re.I)
    return {
        "side": "party" if role in _COMPANIONS else "foes",
        "level": int(level["level"]),
        "role": role,
        "rank": next((word for word in words if word in ("minion", "elite", "solo")), None),
        "size": (size[1] or size[2]).casefold() if size else None,
        "keywords": creature_keywords(head[size.start() if size else 0 :], level["sort"]),
    }


def _skills(text: str, stats: StatLines) -> dict[str, int]:
    line = " ".join(re.findall(r"^skills:? (.*(?:\n\w* ?[+-]\d.*)*)", text, re.I | re.M))
    line = re.split(r"\b(?:Str:? \d|Languages|Alignment)", line, flags=re.I)[0]
    skill = rf"({'|'.join(SKILLS)}) ?([+-]\d\d?)\b(?![^(]*\))"
    skill += r"(?! (?:to|against|vs|when|while)\b)"  # that is no bonus for every check
    found = re.findall(skill, line, re.I)
    if re.search("[a-z]", re.sub(skill, "", line, flags=re.I)) or len(dict(found)) < len(found):
        stats.remark("Skills", line)
    return {name.casefold(): int(bonus) for name, bonus in found}
