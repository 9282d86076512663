"""What an encounter is worth, and how hard it is for a party."""

from collections.abc import Iterable, Sequence
from statistics import mean

from rules import by_level
from rules.model.fight import Fight
from rules.model.sheet import Sheet
from rules.model.status import Share

USUAL_PARTY = 5
# The least by which the encounter's level exceeds the party's.
DIFFICULTIES = ((5, "deadly"), (2, "hard"), (0, "standard"), (-2, "easy"))
# The encounter level that is aimed at, for each difficulty.
LEVELS_ABOVE_THE_PARTY = {"easy": -1, "standard": 0, "hard": 3, "deadly": 6}
EASY_SHARE = 0.75  # of a standard fight, for a party with no level below its own


def total_xp(sheets: Iterable[Sheet]) -> int:
    return sum(by_level.xp(sheet.level, sheet.rank) for sheet in sheets if sheet.side == "foes")


def earned(fight: Fight) -> int:
    """For the foes that have been overcome."""
    return total_xp(
        sheet
        for name, sheet in fight.sheets.items()
        if not sheet.owner
        and fight.statuses[name].fate not in ("fighting", "removed", "yet to arrive")
    )


def running_loot(fight: Fight) -> tuple[Share, ...]:
    """All that the party has won. This fight's XP counts once it is over."""
    heroes = fight.heroes()
    each = earned(fight) // max(len(heroes), 1) if fight.clock.over else 0
    return pooled((*fight.loot, *(Share(holder=name, xp=each) for name in heroes)))


def pooled(shares: Iterable[Share]) -> tuple[Share, ...]:
    """One share for each holder that has anything."""
    held: dict[str | None, Share] = {}
    for one in shares:
        old = held.get(one.holder, Share())
        held[one.holder] = one.but(
            xp=old.xp + one.xp, gp=old.gp + one.gp, items=old.items + one.items
        )
    return tuple(one for one in held.values() if one.xp or one.gp or one.items)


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
