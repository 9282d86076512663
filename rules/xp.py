"""What an encounter is worth, and how hard it is for a party."""

from collections.abc import Iterable, Sequence
from statistics import mean

from rules import by_level
from rules.model.sheet import Sheet

USUAL_PARTY = 5
# The least by which the encounter's level exceeds the party's.
DIFFICULTIES = ((5, "deadly"), (2, "hard"), (0, "standard"), (-2, "easy"))
# The encounter level that is aimed at, for each difficulty.
LEVELS_ABOVE_THE_PARTY = {"easy": -1, "standard": 0, "hard": 3, "deadly": 6}
EASY_SHARE = 0.75  # of a standard fight, for a party with no level below its own


def total_xp(sheets: Iterable[Sheet]) -> int:
    return sum(by_level.xp(sheet.level, sheet.rank) for sheet in sheets if sheet.side == "foes")


def encounter_level(xp: int, heroes: int) -> int:
    return by_level.encounter_level(xp, heroes or USUAL_PARTY)


def party_level(levels: Sequence[int]) -> int:
    return round(mean(levels))


def xp_budget(level: int, heroes: int) -> float:
    """What an encounter of that level may spend on foes."""
    return (heroes or USUAL_PARTY) * by_level.xp(level) * (EASY_SHARE if level < 1 else 1)


def difficulty(xp: int, levels: Sequence[int]) -> str:
    """For heroes of those levels."""
    level, party = encounter_level(xp, len(levels)), party_level(levels)
    # No encounter is below level 1, so the lowest levels are judged by their share of the budget.
    share = xp / (by_level.xp(party) * len(levels))
    if level == 1 and share < 0.9:
        return "easy" if share >= 0.5 else "trivial"
    return next((word for least, word in DIFFICULTIES if level - party >= least), "trivial")
