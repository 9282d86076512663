"""What is in reach: add up the squares, and take the class of the sum (D2, D4)."""

from dataclasses import dataclass

from rules.capacity import speed_of
from rules.distances.classes import class_of, reach_of
from rules.distances.gaps import gap, height_between
from rules.model.expressions import Reach
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.terms import DistanceClass

BEYOND: dict[DistanceClass, Refusal] = {
    "adjacent": Refusal(key="beyond_adjacent"),
    "close": Refusal(key="beyond_close"),
    "short": Refusal(key="beyond_short"),
    "short-mid": Refusal(key="beyond_short_mid"),
    "mid": Refusal(key="beyond_mid"),
    "mid-long": Refusal(key="beyond_mid_long"),
    "long": Refusal(key="beyond_long"),
    "very-long": Refusal(key="beyond_very_long"),
}


def is_within(fight: Fight, one: str, other: str, squares: int) -> bool:
    """A range of 1 is adjacent; a longer one covers all of its class (D2)."""
    return gap(fight, one, other) <= reach_of(added_by(squares))


def added_by(reach: int) -> int:
    """Melee 1 adds nothing to a sum (D2)."""
    return reach if reach > 1 else 0


def approach(fight: Fight, name: str, target: str) -> int:
    """The squares that it has moved toward the target this turn."""
    footing = fight.footings[name]
    return footing.approach.get(target, 0) if footing.approach_tick == fight.clock.tick else 0


def sidestep(fight: Fight, name: str) -> int:
    """A shift toward nobody in particular, which a charge or a shot may count."""
    footing = fight.footings[name]
    return footing.sidestep if footing.approach_tick == fight.clock.tick else 0


def reaches(fight: Fight, name: str, target: str, squares: int) -> bool:
    """Sum all of this turn's movement toward the target against the number before it (D2)."""
    moved = approach(fight, name, target)
    return gap(fight, name, target) + moved <= reach_of(moved + squares)


def is_in_reach(fight: Fight, name: str, target: str, reach: Reach) -> bool:
    if name == target or reach.shape == "personal":
        return True
    if reach.shape == "melee":
        above = height_between(fight, name, target) >= max(1, reach.squares)
        return not above and reaches(fight, name, target, added_by(reach.squares))
    squares = _span(reach)
    if squares <= 1:
        return gap(fight, name, target) == 0
    shifted = 0 if reach.shape in ("close burst", "close blast") else sidestep(fight, name)
    return reaches(fight, name, target, squares + shifted)


def _span(reach: Reach) -> int:
    if reach.shape == "area burst":
        return reach.squares + reach.size
    return max(reach.squares, reach.long)


def too_far(fight: Fight, name: str, target: str, squares: int, rule: str = "D2") -> Refusal:
    """Says the class that the target is in, or was in before this turn's moves."""
    moved = approach(fight, name, target)
    stood_at = class_of(gap(fight, name, target) + moved)
    refusal = Refusal(key="beyond_the_sum") if moved else BEYOND[class_of(squares)]
    return refusal.but(rule=rule, actor=name, targets=(target,), word=stood_at)


def out_of_reach(fight: Fight, name: str, target: str, reach: Reach) -> Refusal | None:
    if is_in_reach(fight, name, target, reach):
        return None
    if reach.shape == "melee" and height_between(fight, name, target) >= max(1, reach.squares):
        return Refusal(key="at_another_height", rule="D2", actor=name, targets=(target,))
    return too_far(fight, name, target, added_by(_span(reach)))


def is_long_range(fight: Fight, name: str, target: str, reach: Reach) -> bool:
    """Weapons take their long-range penalty by D2 (D3)."""
    normal = reach.squares + sidestep(fight, name)
    return reach.long > reach.squares and not reaches(fight, name, target, normal)


@dataclass(frozen=True)
class Rounds:
    """Rounds of double moves before each is possible. 0 is this turn; None is never."""

    charge: int | None
    ranged_10: int | None
    ranged_20: int | None


def rounds_until(fight: Fight, name: str, target: str) -> Rounds:
    """When it can move and charge, or move and use ranged 10 or ranged 20 (D4)."""
    speed = speed_of(fight, name)

    def rounds(attack: int) -> int | None:
        beyond = gap(fight, name, target) - reach_of(speed + attack)
        if beyond <= 0:
            return 0
        return -(-beyond // (2 * speed)) if speed else None

    return Rounds(charge=rounds(speed), ranged_10=rounds(10), ranged_20=rounds(20))
