"""Width: who blocks it, who guards it, and how many make a line across it (D11)."""

from dataclasses import dataclass

from rules.capacity import can_act
from rules.distances.features import is_here
from rules.distances.gaps import gap, height_between, nearest_first
from rules.model.base import Names
from rules.model.fight import Fight
from rules.model.questions import Refusal

TOO_WIDE = 6  # from here on it is as good as open ground


def width_of(fight: Fight) -> int:
    """The default is open ground, which is wider than any rule cares about."""
    return fight.setting.width or 100


def needed_to_block(width: int) -> int | None:
    """One blocks width 1, two block 2 and three block 3. Nobody blocks more (D11)."""
    return width if width <= 3 else None


def needed_to_guard(width: int) -> int:
    if width <= 3:
        return 1
    return 2 if width < TOO_WIDE else 3


def needed_for_line(fight: Fight) -> int:
    """Two where it is 3 wide or less, or on open ground with blocking terrain (D8, D11)."""
    if fight.setting.width is None:
        return 2 if is_here(fight, "wall") or is_here(fight, "corner") else 3
    return 2 if fight.setting.width <= 3 else 3


def line_of(fight: Fight, name: str) -> list[str]:
    """Those of its side who stand in a defensive line, be they enough or not."""
    return [
        one
        for one, footing in fight.footings.items()
        if footing.spot == "line" and not fight.are_enemies(name, one) and can_act(fight, one)
    ]


def holds_line(fight: Fight, name: str) -> bool:
    if fight.footings[name].spot != "line" or not fight.setting.options.positions:
        return False
    line = line_of(fight, name)
    return name in line and len(line) >= needed_for_line(fight)


@dataclass(frozen=True)
class Guards:
    """Those who hold the way for one side. With `block`, nobody passes them."""

    names: Names = ()
    block: bool = False


def guards_of(fight: Fight, name: str) -> Guards:
    """Who holds the way for this creature's side, if they are enough for the width (D9, D11)."""
    if not fight.setting.options.guarding:
        return Guards()
    width = width_of(fight)
    spots = {
        one: footing.spot
        for one, footing in fight.footings.items()
        if footing.spot and not fight.are_enemies(name, one) and can_act(fight, one)
    }
    in_door = [one for one, spot in spots.items() if spot == "doorway"]
    across = [
        one
        for one, spot in spots.items()
        if spot == "guard" or (spot == "line" and width < TOO_WIDE)
    ]
    if len(across) < needed_to_guard(width):
        across = []
    enough = needed_to_block(width)
    door_shut = bool(in_door) and not is_here(fight, "double door")
    return Guards((*in_door, *across), door_shut or (enough is not None and len(across) >= enough))


def guards_facing(fight: Fight, name: str, target: str) -> Guards:
    """The guards that a creature has yet to pass, unless the target is one of them."""
    if not fight.are_enemies(name, target) or fight.footings[name].past_guards:
        return Guards()
    guards = guards_of(fight, target)
    if target in guards.names or fight.are_adjacent(name, target):
        return Guards()
    if fight.footings[target].past_guards:
        return Guards()
    level = (one for one in guards.names if not height_between(fight, name, one))
    names = tuple(nearest_first(fight, name, level))
    if not names or _is_ahead_of(fight, target, names[0], seen_from=name):
        return Guards()
    slips_through = fight.sheets[name].movement.keys() & {"phasing", "burrow"}
    return Guards(names, guards.block and not slips_through)


def _is_ahead_of(fight: Fight, name: str, guard: str, seen_from: str) -> bool:
    """Guards are no help to a creature that has gone out in front of them."""
    nearer = gap(fight, seen_from, name) < gap(fight, seen_from, guard)
    return nearer and fight.footings[name].ventured


def guards_before(fight: Fight, name: str, target: str) -> Guards:
    """The guards in the way of a target in the back line: one that is not in melee (D11)."""
    in_front = any(not fight.footings[one].past_guards for one in fight.adjacent_enemies(target))
    return Guards() if in_front else guards_facing(fight, name, target)


def would_pass(fight: Fight, guards: Guards, target: str, new_gap: int) -> bool:
    """Whether ending so near to the target is ending behind its guards."""
    return bool(guards.names) and new_gap < max(
        1, min(gap(fight, one, target) for one in guards.names)
    )


def takers(fight: Fight, guards: Guards) -> Names:
    """One attack for each guard at width 3 or less, otherwise one (D16)."""
    return guards.names if width_of(fight) <= 3 else guards.names[:1]


def blocked(name: str, target: str, guards: Guards) -> Refusal | None:
    """Nobody passes a block (D11)."""
    if not guards.block:
        return None
    return Refusal(
        key="way_blocked", rule="D11", actor=name, targets=(target,), others=guards.names
    )
