"""The one number kept for each pair, and the only way that it changes (D5, D6).

A gap counts the squares between two creatures, so a gap plus 1 is a true distance. That is why
no pair may be more than 1 further apart than the way through a third creature.
"""

from collections.abc import Collection, Iterable, Mapping

from rules.model.fight import Fight
from rules.play import Play

OFF_THE_FIELD = 999  # the gap to a creature that has died or left


def gap(fight: Fight, one: str, other: str) -> int:
    """The squares between two creatures, or their difference in height if that is more."""
    if one == other:
        return 0
    level = fight.gaps.get(one, {}).get(other, OFF_THE_FIELD)
    return max(level, height_between(fight, one, other))


def height_between(fight: Fight, one: str, other: str) -> int:
    return max(0, abs(fight.footings[one].altitude - fight.footings[other].altitude) - 1)


def nearest_first(fight: Fight, name: str, others: Iterable[str]) -> list[str]:
    return sorted(others, key=lambda other: gap(fight, name, other))


def within(fight: Fight, name: str, squares: int) -> list[str]:
    """Everyone else whose number is at most `squares`."""
    near = (other for other, apart in fight.gaps.get(name, {}).items() if apart <= squares)
    return [other for other in near if height_between(fight, name, other) <= squares]


def relocate(
    play: Play, name: str, wanted: Mapping[str, int], *, leaving: Collection[str] = ()
) -> None:
    """Give a creature the `wanted` gaps, and bring all its others into line (D5).

    The first one wanted is to T, the creature that the move names, and is always met. Each later
    one is met as nearly as those before it allow. It ends adjacent to none that it is `leaving`.
    """
    fight = play.fight
    fixed: dict[str, int] = {}
    for other, squares in wanted.items():
        fixed[other] = _possible(squares, fight.gaps.get(other, {}), fixed)
    named, new = next(iter(fixed.items()))
    row: dict[str, int] = {}
    for other, old in fight.gaps.get(name, {}).items():
        if other not in fixed:
            theirs = fight.gaps[other]
            kept = min(max(old, abs(new - theirs[named])), new + theirs[named])
            may_touch = old == 0 and other not in leaving
            row[other] = max(_possible(kept, theirs, fixed), 0 if may_touch else 1)
    row |= fixed
    for other in [other for other, squares in row.items() if squares == 0]:
        row[other] = min(1, height_between(fight, name, other))
    play.set_gaps(name, row)


def _possible(squares: int, theirs: Mapping[str, int], fixed: Mapping[str, int]) -> int:
    """The nearest gap to one creature that makes no impossible triangle with the fixed ones."""
    for third, mine in fixed.items():
        apart = theirs[third]
        if squares > mine + apart + 1:
            squares = mine + apart + 1
        elif squares < abs(mine - apart) - 1:
            squares = abs(mine - apart) - 1
    return squares


def join_melee(play: Play, attacker: str, target: str) -> None:
    """It is now as far from everyone as its target is, but keeps its own neighbours (D6)."""
    relocate(play, attacker, dict.fromkeys([target, *play.fight.adjacent(attacker)], 0))


def step_beside(play: Play, name: str, ally: str) -> None:
    """As near to an ally as it can get without leaving an enemy."""
    relocate(play, name, dict.fromkeys([*play.fight.adjacent_enemies(name), ally], 0))


def part(play: Play, name: str, others: Iterable[str]) -> None:
    """Adjacent pairs go to 1, which can never spoil a triangle."""
    play.set_gaps(name, {other: 1 for other in others if play.fight.are_adjacent(name, other)})
