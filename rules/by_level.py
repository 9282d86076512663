"""The numbers that follow from a level, a role and a rank."""

from typing import Literal, NamedTuple

from rules.model.expressions import DiceSum
from rules.model.sheet import Defenses, Power
from rules.model.terms import Rank, Role

Difficulty = Literal["easy", "moderate", "hard"]
LEVELS_PER_TIER = 10


class RoleMath(NamedTuple):
    base_hp: int
    hp_per_level: int
    ac: int
    initiative: int


ROLES: dict[Role, RoleMath] = {
    "artillery": RoleMath(21, 6, 12, 2),
    "brute": RoleMath(26, 10, 12, 0),
    "controller": RoleMath(24, 8, 14, 0),
    "lurker": RoleMath(21, 6, 14, 6),
    "skirmisher": RoleMath(24, 8, 14, 4),
    "soldier": RoleMath(24, 8, 16, 4),
    "defender": RoleMath(24, 6, 17, 1),
    "leader": RoleMath(20, 5, 15, 1),
    "striker": RoleMath(20, 5, 15, 4),
}
HP_TIMES: dict[Rank, int] = {"standard": 1, "elite": 2, "solo": 4}
SAVE_BONUS: dict[Rank, int] = {"minion": 0, "standard": 0, "elite": 2, "solo": 5}
ACTION_POINTS: dict[Rank, int] = {"minion": 0, "standard": 0, "elite": 1, "solo": 2}
XP_TIMES: dict[Rank, float] = {"minion": 0.25, "standard": 1, "elite": 2, "solo": 5}
XP = (
    100, 125, 150, 175, 200, 250, 300, 350, 400, 500,
    600, 700, 800, 1000, 1200, 1400, 1600, 2000, 2400, 2800,
    3200, 4150, 5100, 6050, 7000, 9000, 11000, 13000, 15000, 19000,
    23000, 27000, 31000, 39000, 47000, 55000, 63000, 79000, 95000, 111000,
)  # fmt: skip
DCS: dict[Difficulty, tuple[int, ...]] = {
    "easy": (
        8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15,
        16, 16, 17, 17, 18, 19, 20, 20, 21, 21, 22, 22, 23, 23, 24,
    ),
    "moderate": (
        12, 13, 13, 14, 15, 15, 16, 16, 17, 18, 19, 20, 20, 21, 22,
        22, 23, 23, 24, 25, 26, 27, 27, 28, 29, 29, 30, 30, 31, 32,
    ),
    "hard": (
        19, 20, 21, 21, 22, 23, 23, 24, 25, 26, 27, 28, 29, 29, 30,
        31, 31, 32, 33, 34, 35, 36, 37, 37, 38, 39, 39, 40, 41, 42,
    ),
}  # fmt: skip


def _at(table: tuple[int, ...], level: int) -> int:
    return table[min(max(level, 1), len(table)) - 1]


def hit_points(level: int, role: Role, rank: Rank) -> int:
    if rank == "minion":
        return 1
    return (ROLES[role].base_hp + ROLES[role].hp_per_level * level) * HP_TIMES[rank]


def defenses(level: int, role: Role) -> Defenses:
    other = 12 + level
    return Defenses(ac=ROLES[role].ac + level, fortitude=other, reflex=other, will=other)


def initiative(level: int, role: Role) -> int:
    return level // 2 + ROLES[role].initiative


def damage(level: int, share: float = 1) -> DiceSum:
    """Dice that average `share` of a standard monster's blow, which is 8 + level."""
    average = (8 + level) * share
    count = max(1, round(average / 9))
    return DiceSum(dice=((count, 8),), bonus=max(0, round(average - 4.5 * count)))


def basic_attack(level: int, role: Role, rank: Rank, *, ranged: bool = False) -> Power:
    share = 1.25 if role == "brute" else 1
    hit = str(int((8 + level) * share / 2)) if rank == "minion" else str(damage(level, share))
    return Power(
        name="Ranged Basic Attack" if ranged else "Melee Basic Attack",
        range="ranged 20" if ranged else "melee 1",
        basic=True,
        attack=f"+{level + 5} vs AC",
        hit=f"{hit} damage",
    )


def xp(level: int, rank: Rank = "standard") -> int:
    return int(_at(XP, level) * XP_TIMES[rank] + 0.5)


def encounter_level(total_xp: int, heroes: int) -> int:
    """The level whose budget for that many heroes is nearest."""
    levels = range(1, len(XP) + 1)
    return min(levels, key=lambda level: abs(xp(level) * max(heroes, 1) - total_xp))


def difficulty_class(level: int, difficulty: Difficulty) -> int:
    return _at(DCS[difficulty], level)


def item_plus(level: int) -> int:
    """The enhancement bonus of a magic item of that level."""
    return (level + 4) // 5


def tier(level: int) -> int:
    """1 for heroic, 2 for paragon and 3 for epic."""
    return 1 + min(2, max(level - 1, 0) // LEVELS_PER_TIER)
