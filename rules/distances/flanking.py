"""Two adjacent enemies flank a creature, unless its position prevents it (D8–D10)."""

from rules.capacity import can_flank
from rules.distances.passage import holds_line
from rules.model.base import Names
from rules.model.fight import Fight
from rules.play import Play

FLANKS_OUT_OF_A_CORNER = 2


def is_sheltered(fight: Fight, name: str) -> bool:
    """In a corner, in a doorway, or in a defensive position (D8)."""
    if not fight.setting.options.positions:
        return False
    return fight.footings[name].spot in ("corner", "doorway") or holds_line(fight, name)


def is_flanking(fight: Fight, attacker: str, target: str) -> bool:
    able = _able(fight, target)
    if not fight.setting.options.flanking or attacker not in able or len(able) < 2:
        return False
    encirclers = _encirclers(fight, target)
    if attacker in encirclers:
        return encirclers.index(attacker) < len(able) - len(encirclers)
    places = _places(fight, target)
    taken = _taken(fight, target)
    return places is None or attacker in taken or len(taken) < places


def take_flank(play: Play, attacker: str, target: str) -> None:
    """Where only so many can flank, the first to attack are the ones (D9)."""
    fight = play.fight
    if _places(fight, target) is None or attacker in _encirclers(fight, target):
        return
    taken = _taken(fight, target)
    if attacker not in taken and is_flanking(fight, attacker, target):
        play.update_footing(target, flankers=(*taken, attacker))


def pincers(fight: Fight, name: str) -> Names:
    """The two that flank it from opposite sides, while both are adjacent (D10)."""
    pair = fight.footings[name].between
    return pair if set(pair) <= set(fight.adjacent_enemies(name)) else ()


def _able(fight: Fight, target: str) -> list[str]:
    return [one for one in fight.adjacent_enemies(target) if can_flank(fight, one)]


def _encirclers(fight: Fight, target: str) -> list[str]:
    if not is_sheltered(fight, target):
        return []
    return [one for one in _able(fight, target) if target in fight.footings[one].behind]


def _places(fight: Fight, target: str) -> int | None:
    """How many can flank it, encirclers aside: each of those has one partner (D9). None: all."""
    if is_sheltered(fight, target):
        return len(_encirclers(fight, target))
    return FLANKS_OUT_OF_A_CORNER if fight.footings[target].half_cornered else None


def _taken(fight: Fight, target: str) -> list[str]:
    able = _able(fight, target)
    still = [one for one in fight.footings[target].flankers if one in able]
    return still[: _places(fight, target)]
