"""What an encounter is worth, and how much of it runs itself."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from assistant.lines import Line
from assistant.wording import counted, roster, section_of
from rules.kit import kit_for
from rules.model.encounter import Encounter
from rules.model.setting import Setting
from rules.model.sheet import Sheet
from rules.xp import difficulty, encounter_level, party_level, total_xp


def _say(name: str, /, **parts: object) -> str:
    return section_of("appraisal")[name].format(**parts)


def appraise(encounter: Encounter) -> list[Line]:
    sheets = [entrant.sheet for entrant in encounter.creatures]
    party = roster(sheet.name for sheet in sheets if sheet.side == "party")
    foes = "; ".join(_groups([sheet for sheet in sheets if sheet.side == "foes"]))
    return [
        Line(style="title", text=f"{encounter.title} · {_place(encounter.setting)}"),
        Line(style="note", text=_say("party", names=party or _say("nobody"))),
        Line(style="note", text=_say("foes", names=foes or _say("nobody"))),
        Line(style="note", text=worth(sheets)),
        *_rulings(sheets),
    ]


def worth(sheets: Sequence[Sheet]) -> str:
    """XP, encounter level and difficulty, in one sentence."""
    levels = [sheet.level for sheet in sheets if sheet.side == "party"]
    xp = total_xp(sheets)
    if not xp:
        return _say("worth_no_foes")
    level = encounter_level(xp, len(levels))
    if not levels:
        return _say("worth_no_party", xp=xp, level=level)
    return _say(
        "worth",
        xp=xp,
        level=level,
        difficulty=difficulty(xp, levels),
        heroes=f"{len(levels)} {'hero' if len(levels) == 1 else 'heroes'}",
        party_level=party_level(levels),
    )


def left_to_dm(sheet: Sheet) -> Iterator[tuple[str, str]]:
    """The name of a power, aura or trait, with each clause of it that does not run itself."""
    return kit_for(sheet).left_to_dm()


def _place(setting: Setting) -> str:
    count, unit = (setting.width, "square") if setting.width else (len(setting.bands), "band")
    key = setting.ruleset if count else f"{setting.ruleset}_open"
    return _say(key, size=counted(count, unit))


def _groups(foes: Sequence[Sheet]) -> Iterator[str]:
    for _, alike in groupby(foes, key=lambda foe: (foe.kind, foe.level, foe.role, foe.rank)):
        first, *_ = group = list(alike)
        role = "trap" if first.trap else first.role
        sorts = {"standard": role, "minion": "minion"}
        yield _say(
            "group",
            names=roster(foe.name for foe in group),
            level=first.level,
            sort=sorts.get(first.rank, f"{first.rank} {role}"),
            xp=total_xp(group),
        )


def _rulings(sheets: Sequence[Sheet]) -> list[Line]:
    texts = dict.fromkeys(
        f"{sheet.kind}, {name}: {clause}" for sheet in sheets for name, clause in left_to_dm(sheet)
    )
    heading = Line(style="heading", text=_say("left_to_dm" if texts else "nothing_left"))
    return [heading, *(Line(style="roll", text=text) for text in texts)]
