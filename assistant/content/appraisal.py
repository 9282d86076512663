"""What an encounter is worth, and how much of it runs itself."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import mean

from assistant.lines import Line
from assistant.wording import counted, roster, section_of
from rules import by_level
from rules.model.encounter import Encounter
from rules.model.setting import Setting
from rules.model.sheet import Sheet
from rules.notation import read_aura, read_card, read_trait

USUAL_PARTY = 5
# The least by which the encounter's level exceeds the party's.
DIFFICULTIES = ((5, "deadly"), (2, "hard"), (0, "standard"), (-2, "easy"))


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
    xp = sum(by_level.xp(sheet.level, sheet.rank) for sheet in sheets if sheet.side == "foes")
    if not xp:
        return _say("worth_no_foes")
    level = by_level.encounter_level(xp, len(levels) or USUAL_PARTY)
    if not levels:
        return _say("worth_no_party", xp=xp, level=level)
    party_level = round(mean(levels))
    return _say(
        "worth",
        xp=xp,
        level=level,
        difficulty=_difficulty(xp, level, party_level, len(levels)),
        heroes=f"{len(levels)} {'hero' if len(levels) == 1 else 'heroes'}",
        party_level=party_level,
    )


def _difficulty(xp: int, level: int, party_level: int, heroes: int) -> str:
    # No encounter is below level 1, so the lowest levels are judged by their share of the budget.
    share = xp / (by_level.xp(party_level) * heroes)
    if level == 1 and share < 0.9:
        return "easy" if share >= 0.5 else "trivial"
    return next((word for least, word in DIFFICULTIES if level - party_level >= least), "trivial")


def left_to_dm(sheet: Sheet) -> Iterator[tuple[str, str]]:
    """The name of a power, aura or trait, with each clause of it that does not run itself."""
    for power in sheet.powers:
        yield from ((power.name, clause) for clause in read_card(power, sheet).manual)
    for aura in sheet.auras:
        yield from ((aura.name, clause) for clause in read_aura(aura, sheet).manual)
    for trait in sheet.traits:
        yield from ((trait.name, clause) for clause in read_trait(trait, sheet).manual)


def _place(setting: Setting) -> str:
    if setting.ruleset == "distances":
        width = setting.width
        return _say("distances", width=counted(width, "square")) if width else _say("open_ground")
    bands = len(setting.bands)
    return _say("bands", count=counted(bands, "band")) if bands else _say("open_field")


def _groups(foes: Sequence[Sheet]) -> Iterator[str]:
    for _, alike in groupby(foes, key=lambda foe: (foe.kind, foe.level, foe.role, foe.rank)):
        first, *_ = group = list(alike)
        sorts = {"standard": first.role, "minion": "minion"}
        yield _say(
            "group",
            names=roster(foe.name for foe in group),
            level=first.level,
            sort=sorts.get(first.rank, f"{first.rank} {first.role}"),
            xp=by_level.xp(first.level, first.rank) * len(group),
        )


def _rulings(sheets: Sequence[Sheet]) -> list[Line]:
    texts = dict.fromkeys(
        f"{sheet.kind}, {name}: {clause}" for sheet in sheets for name, clause in left_to_dm(sheet)
    )
    heading = Line(style="heading", text=_say("left_to_dm" if texts else "nothing_left"))
    return [heading, *(Line(style="roll", text=text) for text in texts)]
