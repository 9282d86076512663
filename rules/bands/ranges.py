"""What reaches whom: melee, ranges, auras and flanking (B3–B5, B23, B24)."""

from rules.bands.ground import altitude_apart, band_of, bands_apart, can_touch
from rules.bands.positions import is_sheltered
from rules.capacity import can_flank, fly_speed
from rules.model.expressions import Reach
from rules.model.fight import Fight
from rules.model.questions import Refusal

RANGE_PER_BAND = 5
SQUARES_PER_BAND_ALOFT = 3
BAND_WIDTH = 10
ACROSS_A_BAND = 3  # a typical gap between band-mates, for ranking only
LARGEST_ADJACENT_AURA = 2


def squares_between(fight: Fight, one: str, other: str) -> int:
    if one == other or fight.are_adjacent(one, other):
        return 0
    along = bands_apart(fight, one, other) * BAND_WIDTH or ACROSS_A_BAND
    return along + altitude_apart(fight, one, other)


def range_aloft(fight: Fight, one: str, other: str) -> int:
    """The range in squares between creatures at different altitudes (B5)."""
    along = SQUARES_PER_BAND_ALOFT * bands_apart(fight, one, other)
    return altitude_apart(fight, one, other) + along


def is_within(fight: Fight, one: str, other: str, squares: int) -> bool:
    """Every 5 squares of range reach one band further (B4), unless altitudes differ (B5)."""
    if one == other or fight.are_adjacent(one, other):
        return True
    if squares <= 1:
        return False
    if altitude_apart(fight, one, other):
        return range_aloft(fight, one, other) <= squares
    return bands_apart(fight, one, other) <= squares // RANGE_PER_BAND


def in_melee_reach(fight: Fight, name: str, target: str, squares: int) -> bool:
    """Melee 1 needs adjacency. Longer reach adds the neighbours of one's neighbours (B3)."""
    if name == target or fight.are_adjacent(name, target):
        return True
    if squares <= 1 or bands_apart(fight, name, target):
        return False
    if not can_touch(fight, name, target):
        return range_aloft(fight, name, target) <= squares
    footing = fight.footings[target]
    if name in footing.stepped_from and footing.apart_tick == fight.clock.tick:
        return True
    return any(fight.are_adjacent(between, target) for between in fight.adjacent(name))


def in_aura(fight: Fight, owner: str, other: str, size: int) -> bool:
    """Aura 1 or 2 covers the adjacent, and a larger one the band (B24)."""
    if size <= LARGEST_ADJACENT_AURA:
        return owner == other or fight.are_adjacent(owner, other)
    return bands_apart(fight, owner, other) == 0 and altitude_apart(fight, owner, other) <= size


def out_of_reach(fight: Fight, name: str, target: str, reach: Reach) -> Refusal | None:
    squares = max(reach.squares, reach.long)
    if reach.shape == "melee":
        if in_melee_reach(fight, name, target, squares):
            return None
        return why_not_beside(fight, name, target)
    if reach.shape == "personal" or is_within(fight, name, target, squares):
        return None
    if squares <= 1:
        return why_not_beside(fight, name, target)
    if altitude_apart(fight, name, target):
        return Refusal(
            key="out_of_range_aloft", rule="B5", actor=name, targets=(target,),
            number=range_aloft(fight, name, target), limit=squares,
        )  # fmt: skip
    refusal = band_out_of_range(fight, name, band_of(fight, target), squares)
    return refusal and refusal.but(key="target_too_many_bands_off", targets=(target,))


def band_out_of_range(fight: Fight, name: str, band: int, squares: int) -> Refusal | None:
    apart, reaches = abs(band - band_of(fight, name)), squares // RANGE_PER_BAND
    if apart <= reaches:
        return None
    return Refusal(
        key="band_out_of_range", rule="B4", actor=name, band=band, number=apart, limit=reaches
    )


def why_not_beside(fight: Fight, name: str, target: str) -> Refusal:
    refusal = Refusal(key="not_beside_in_band", rule="B3", actor=name, targets=(target,))
    if (apart := altitude_apart(fight, name, target)) > 1:
        return refusal.but(key="altitudes_too_far_apart", rule="B5", number=apart)
    if bands_apart(fight, name, target):
        return refusal.but(key="melee_across_bands", band=band_of(fight, target))
    return refusal


def is_long_range(fight: Fight, name: str, target: str, reach: Reach) -> bool:
    return reach.long > reach.squares and not is_within(fight, name, target, reach.squares)


def can_match_altitude(fight: Fight, name: str, target: str, squares: int) -> bool:
    """Anyone can come down to a creature, but only a flier can go up to one."""
    climb = fight.footings[target].altitude - fight.footings[name].altitude
    fly = fly_speed(fight, name)
    return abs(climb) - 1 <= max(squares, fly) and (climb <= 1 or fly > 0)


def can_close(fight: Fight, name: str, target: str, speed: int, reach: int) -> bool:
    """One move action reaches anyone in the band (B10)."""
    in_band = bands_apart(fight, name, target) == 0
    return speed > 0 and in_band and can_match_altitude(fight, name, target, speed)


def is_flanking(fight: Fight, attacker: str, target: str) -> bool:
    """It takes an ally who is next to the target by choice, not by a draw (B23)."""
    if not fight.setting.options.flanking or is_sheltered(fight, target):
        return False
    able = [one for one in fight.adjacent_enemies(target) if can_flank(fight, one)]
    return attacker in able and any(
        ally != attacker and fight.has_engaged(ally, target) for ally in able
    )
