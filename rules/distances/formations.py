"""How a side stands before it moves (D12). A spacing gives the gap between two places in it."""

from collections.abc import Callable

from rules.distances.classes import CLOSE, SHORT
from rules.distances.gaps import nearest_first, relocate
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.play import Play

Spacing = Callable[[int, int], int]

ONE_PARTY = 12  # more than this have no room to spread out within 6 × 6
SIX_BY_SIX = 36
THREE_BY_THREE = 9


def loosely(one: int, other: int) -> int:
    """Close within 6 × 6. A horde fills several such blocks, short of each other."""
    return CLOSE if one // SIX_BY_SIX == other // SIX_BY_SIX else SHORT


def in_a_chain(one: int, other: int) -> int:
    return min(abs(one - other) - 1, 1)


def in_single_file(one: int, other: int) -> int:
    return min(abs(one - other) - 1, SHORT)


def two_abreast(one: int, other: int) -> int:
    return min(max(abs(one // 2 - other // 2) - 1, 0), SHORT)


def has_room(fight: Fight) -> bool:
    return fight.setting.width is None or fight.setting.width >= 6


def formation(fight: Fight, count: int) -> Spacing:
    """Single file in a tunnel, a chain in 3 × 3, two abreast in a room, or 6 × 6 (D12)."""
    width = fight.setting.width
    if width is None or has_room(fight):
        return loosely
    if width <= 2:
        return in_single_file
    return in_a_chain if width == 3 and count <= THREE_BY_THREE else two_abreast


def settle_spread(play: Play, name: str) -> None:
    """The spread first matters when an area falls on a side that has not moved. Roll it (D12)."""
    fight = play.fight
    if not (fight.setting.options.spread and fight.footings[name].unspread and has_room(fight)):
        return
    unspread = [one for one in (name, *fight.allies(name)) if fight.footings[one].unspread]
    for one in unspread:
        play.update_footing(one, unspread=False)
    party = nearest_first(fight, name, (one for one in unspread if not fight.adjacent(one)))
    if len(party) < 2:
        return
    die = play.roll(6, "spread", name, lucky=1)
    for place, one in enumerate(party[1:], start=1):
        earlier = reversed(range(place))
        relocate(play, one, {party[i]: _spread(die, i, place) for i in earlier})
    facts = Noted(key="spread_middling", rule="D12", targets=tuple(party), number=die)
    if die <= 2:
        facts = facts.but(key="spread_bunched")
    elif die >= 5:
        facts = facts.but(key="spread_wide")
    play.record(facts)


def _spread(die: int, one: int, other: int) -> int:
    """Bunched on 1–2, 2 apart on 3–4, 4 apart on 5–6."""
    if die <= 2:
        return min(in_single_file(one, other), CLOSE)
    return 2 if die <= 4 else 4
