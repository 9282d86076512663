"""The arithmetic of Bands: how many creatures a percentage stands for."""

from fractions import Fraction
from math import ceil

from rules.model.terms import Size

ADJACENT_PERCENT = 20
CROWD_LIMITS: dict[Size, int] = {
    "tiny": 8, "small": 8, "medium": 8, "large": 12, "huge": 16, "gargantuan": 20,
}  # fmt: skip
WADE_PERCENTS = (10, 20, 30, 40)
BLAST_PERCENTS = (10, 10, 20, 20, 30, 30)


def rounded(percent: int, count: int) -> int:
    """One half or less goes down, and more goes up (B1)."""
    return ceil(Fraction(percent * count, 100) - Fraction(1, 2))


def rounded_down(percent: int, count: int) -> int:
    return percent * count // 100


def enemy_share(enemies_in_band: int, size: Size = "medium") -> int:
    """How many enemies a creature stands next to (B8), short of a crowd (B22)."""
    share = max(1, rounded(ADJACENT_PERCENT, enemies_in_band))
    return min(share, enemies_in_band, most_enemies_drawn(size))


def ally_share(allies_in_band: int, size: Size = "medium") -> int:
    """How many allies a creature stands next to (B9), short of a crowd (B22)."""
    share = max(1, rounded_down(ADJACENT_PERCENT, allies_in_band))
    return min(share, allies_in_band, CROWD_LIMITS[size] - most_enemies_drawn(size))


def most_enemies_drawn(size: Size) -> int:
    """Three quarters of the room around a creature: 6 of a Medium one's 8 (B22)."""
    return CROWD_LIMITS[size] * 3 // 4


def burst_percents(size: int) -> tuple[int, ...]:
    """The shares of the band that a burst may add to the adjacent, one a face of the die (B13)."""
    if size >= 4:
        return (70, 80, 90)
    return {2: (10, 20), 3: (30, 40, 50, 60)}.get(size, ())
