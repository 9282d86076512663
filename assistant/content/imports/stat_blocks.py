"""Stat blocks as rows of text, in the layouts of before and after Monster Manual 3."""

import re
from itertools import pairwise
from typing import Any, get_args

from assistant.content.imports.block_entries import FOOTER, SECTION, entries_in, is_heading
from assistant.content.imports.block_powers import read_entry
from assistant.content.imports.pasted_text import SORT
from assistant.content.imports.results import ImportResult, UnimportableError, say
from assistant.content.imports.rows import Row, ended
from assistant.content.imports.sheets import (
    by_damage_type,
    creature_keywords,
    immunities,
    monster_powers,
    sheet_of,
)
from intents.descriptions.lexicon import lexicon
from rules.model.sheet import Aura, Power, Sheet, Trait
from rules.model.terms import DEFENSES, SIZES, SKILLS, Role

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
    r"|vulnerable|saving throws|action points?|regeneration|healing surges|xp):? ?[+\d(a-z-]",
    re.I,
)
_LISTS = re.compile(
    r"\b(immune|resist|vulnerable|regeneration|saving throws|action points?|speed)\b:? ?", re.I
)
_AURA = re.compile(r"([^\W\d][^():;]{0,50}?)(?: ?\([^()]*\))? aura (\d+)[;:,.] ?(.*)", re.I)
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
            result.sheets.append(_sheet(rows[start:end]))
        except UnimportableError as fault:
            faults.append(fault)
            continue
        has_footer = any(FOOTER.match(row.text) for row in rows[start:end])
        if end == len(rows) and not has_footer and not _LAST_WORD.search(rows[-1].text):
            words = rows[-1].text[-40:]
            result.notes.append(say("may_be_cut", name=result.sheets[-1].name, words=words))
    if not result.sheets:
        raise faults[0]
    if sum(bool(_DEFENSES.search(row.text)) for row in rows) > len(starts):
        faults.append(UnimportableError("no_level"))
    result.notes += [say("left_out", cause=fault) for fault in faults]
    result.is_partial = bool(faults)
    return result


def _starts(rows: list[Row]) -> list[int]:
    """The row of each monster's name, which is at most two above its level."""
    starts = []
    for at, row in enumerate(rows):
        found = LEVEL_LINE.fullmatch(row.text)
        if not found or not any(_STAT.match(near.text) for near in rows[at + 1 : at + 5]):
            continue
        if not _name_in(found["name"]) and at:
            at -= 2 if at > 1 and _TYPE_LINE.match(rows[at - 1].text) else 1
        starts.append(at)
    return starts


def _name_in(text: str) -> str:
    kind = _TYPE_LINE.search(text)
    return text[: kind.start() if kind else None].strip(" ,-✦(*")


def _sheet(rows: list[Row]) -> Sheet:
    at, level = next(
        (at, m) for at, row in enumerate(rows) if (m := LEVEL_LINE.fullmatch(row.text))
    )
    name = _name_in(level["name"]) if at == 0 else rows[0].text
    if not name or (_TYPE_LINE.match(name) and at == 1 and not name.istitle()):
        raise UnimportableError("no_name")
    end = _end_of_numbers(rows, at + 1)
    lines = _unwrapped([row.text for row in rows[at + 1 : end]])
    auras = [found for line in lines if (found := _AURA.fullmatch(line))]
    numbers = [line for line in lines if _STAT.match(line) and not _AURA.fullmatch(line)]
    parts = [part for entry in entries_in(rows[end:]) for part in read_entry(entry)]
    fields = {"name": _of_one(name.title() if name.isupper() or name.islower() else name)}
    fields |= _sort(level, " ".join(row.text for row in rows[min(at, 1) : min(at + 3, end)]))
    fields |= _numbers("\n".join(numbers), name)
    lists, traits = _lists(numbers)
    traits += [_loose_trait(line) for line in lines if _is_loose(line)]
    if not parts and not any(FOOTER.match(row.text) for row in rows):
        raise UnimportableError("cut_block", name=name, lacking=say("its_powers"))
    everything = "\n".join(row.text for row in rows)
    regions = [Aura(name=one[1], size=int(one[2]), effect=ended(one[3])) for one in auras]
    regions += [part for part in parts if isinstance(part, Aura)]
    gear = " ".join(re.findall(r"^equipment.*", everything, re.I | re.M))
    return sheet_of(
        fields | lists | {"skills": _skills(everything), "auras": [dict(one) for one in regions]},
        monster_powers([part for part in parts if isinstance(part, Power)], gear),
        traits + [part for part in parts if isinstance(part, Trait)],
    )


def _of_one(name: str) -> str:
    """An adventure heads a block "3 Reed Sneaks (S)", with their number and their map letter."""
    name = re.sub(r" \([A-Z]\d?\)$", "", name)
    if several := re.fullmatch(r"\d\d? (.*?)(\w+)( of .*)?", name):
        return f"{several[1]}{lexicon().singular(several[2])}{several[3] or ''}"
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


def _unwrapped(lines: list[str]) -> list[str]:
    whole: list[str] = []
    is_uncased = "".join(lines).islower()
    for line in lines:
        is_stat = _STAT.match(line) and (line[0].isupper() or is_uncased)
        if (
            (is_stat and not (whole and whole[-1].endswith(";")))
            or _AURA.fullmatch(line)
            or _is_loose(line)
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


def _loose_trait(line: str) -> Trait:
    return Trait(name=line.partition(" (")[0], effect=line.partition(") ")[2])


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
        "keywords": creature_keywords(head[size.start() :] if size else ""),
    }


def _numbers(text: str, name: str) -> dict[str, Any]:
    def number(label: str) -> int | None:
        found = re.search(
            rf"(?<![a-z])(?:{label}):? ?([+-]? ?\d{{1,3}}(?:,?\d{{3}})?\d?)", text, re.I
        )
        return int(re.sub("[ ,]", "", found[1])) if found else None

    labels = {"ac": "ac", "fortitude": "fort(?:itude)?", "reflex": "ref(?:lex)?", "will": "will"}
    defenses = {defense: number(labels[defense]) for defense in DEFENSES}
    hp = number("hp|hit points") or (1 if re.search("missed attack", text, re.I) else None)
    if hp is None or None in defenses.values():
        lacking = say("its_hit_points" if hp is None else "its_defenses")
        raise UnimportableError("cut_block", name=name, lacking=lacking)
    speeds = "".join(re.findall("^speed.*", text, re.I | re.M))
    fly = re.search(r"\bfly (\d+)", speeds, re.I)
    land = number("speed")
    return {
        "hp": hp,
        "defenses": defenses,
        "initiative": number("initiative|init"),
        "surges": number("healing surges"),
        "speed": 0 if land is None and re.search(r"\d", speeds) else land,
        "fly": int(fly[1]) if fly else None,
    }


def _lists(lines: list[str]) -> tuple[dict[str, Any], list[Trait]]:
    fields: dict[str, Any] = {}
    traits: list[Trait] = []
    for line in lines:
        labels = [
            m for m in _LISTS.finditer(line) if re.search(r"(?:^|[;\d] )$", line[: m.start()])
        ]
        for label, following in zip(labels, [*labels[1:], None], strict=False):
            kind = label[1].casefold()
            text = line[label.end() : following.start() if following else None].strip(" ;")
            more: list[Trait] = []
            if kind == "immune":
                fields[kind], more = immunities(text)
            elif kind in ("resist", "vulnerable"):
                fields[kind], more = by_damage_type(kind.title(), text)
            elif kind == "regeneration" and (amount := re.match(r"(\d+) ?(.*)", text)):
                fields[kind], more = _regeneration(int(amount[1]), amount[2].strip("()"))
            elif kind == "saving throws" and re.search("[a-z]", text):
                more = [Trait(name="Saving Throws", effect=f"Saving throws: {text}")]
            traits += more
    return fields, traits


def _regeneration(amount: int, remark: str) -> tuple[int, list[Trait]]:
    if re.fullmatch("(?:only )?while bloodied(?: only)?", remark, re.I):
        effect = f"While bloodied, it has regeneration {amount}."
        return 0, [Trait(name="Regeneration", effect=effect)]
    return amount, [Trait(name="Regeneration", effect=f"Regeneration: {remark}")] if remark else []


def _skills(text: str) -> dict[str, int]:
    lines = " ".join(re.findall(r"^skills.*|\bperception ?[+-]\d+", text, re.I | re.M)).casefold()
    found = re.findall(r"([a-z]+) ?([+-]\d{1,2})\b", lines)
    return {skill: int(bonus) for skill, bonus in found if skill in SKILLS}
