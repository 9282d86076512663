"""Who is next to whom, and how that lasts (B8, B9, B22)."""

from collections.abc import Iterable

from rules.bands import shares
from rules.bands.ground import band_mates, is_in_play
from rules.model.base import Names
from rules.model.changes import SettingChanged
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.play import Play


def join(play: Play, name: str, others: Iterable[str]) -> None:
    play.set_gaps(name, dict.fromkeys(others, 0))


def part(play: Play, name: str, others: Iterable[str]) -> None:
    play.set_gaps(name, dict.fromkeys(others))


def part_from_all(play: Play, name: str) -> None:
    part(play, name, play.fight.adjacent(name))


def room_around(fight: Fight, name: str) -> int:
    """How many more creatures fit next to it (B22)."""
    return shares.CROWD_LIMITS[fight.sheets[name].size] - len(fight.adjacent(name))


def is_counted(fight: Fight, name: str) -> bool:
    """The dying are in no share, and nor is a conjuration or a creature that is still secret."""
    return fight.is_up(name) and fight.is_creature(name) and not fight.statuses[name].secret


def by_side(fight: Fight, name: str, others: Iterable[str]) -> tuple[list[str], list[str]]:
    """Its enemies and its allies, of those that count."""
    counted = [other for other in others if is_counted(fight, other)]
    enemies = [other for other in counted if fight.are_enemies(name, other)]
    return enemies, [other for other in counted if not fight.are_enemies(name, other)]


def keeps_apart(fight: Fight, name: str) -> bool:
    """Whether it is clear or has just shifted, so that no draw pairs it with an enemy."""
    footing = fight.footings[name]
    return footing.clear or footing.apart_tick == fight.clock.tick


def draw_neighbours(play: Play, name: str, candidates: Iterable[str], count: int) -> Names:
    """Make up to `count` of the candidates adjacent, at random, where both have room."""
    fight = play.fight
    count = min(count, room_around(fight, name))
    if count <= 0:
        return ()
    pool = [
        other
        for other in candidates
        if not fight.are_adjacent(name, other)
        and room_around(fight, other) > 0
        and not (fight.are_enemies(name, other) and keeps_apart(fight, other))
    ]
    drawn = play.draw(pool, count, name)
    join(play, name, drawn)
    return tuple(drawn)


def top_up(play: Play, name: str, *, avoiding: Names = ()) -> Names:
    """Bring it up to its shares of the band, enemies first (B8, B9). Gives the new enemies."""
    fight = play.fight
    if fight.setting.pinned or not (is_counted(fight, name) and is_in_play(fight, name)):
        return ()
    size = fight.sheets[name].size
    enemies, allies = by_side(fight, name, band_mates(fight, name))

    def fill(group: list[str], share: int) -> Names:
        lacking = share - sum(fight.are_adjacent(name, other) for other in group)
        return draw_neighbours(play, name, (one for one in group if one not in avoiding), lacking)

    met = () if keeps_apart(fight, name) else fill(enemies, shares.enemy_share(len(enemies), size))
    fill(allies, shares.ally_share(len(allies), size))
    return met


def top_up_allies(play: Play, name: str) -> None:
    """One that starts among its allies is not alone for having had no turn yet (B9)."""
    fight = play.fight
    if not fight.setting.pinned and is_counted(fight, name) and is_in_play(fight, name):
        _, allies = by_side(fight, name, band_mates(fight, name))
        share = shares.ally_share(len(allies), fight.sheets[name].size)
        lacking = share - sum(fight.are_adjacent(name, other) for other in allies)
        draw_neighbours(play, name, allies, lacking)


def top_up_aloud(play: Play, name: str) -> None:
    """A top-up that no move reports."""
    if met := top_up(play, name):
        play.record(Noted(key="press_brings_together", rule="B8", actor=name, targets=met))


def is_grappling(fight: Fight, one: str, other: str) -> bool:
    return any(
        lasting.source == holder
        for holder, held in ((one, other), (other, one))
        for lasting in fight.imposing(held, "grabbed")
    )


def is_held_together(fight: Fight, one: str, other: str) -> bool:
    """Whether either attacked or chose the other in the past round, or has it in a grab."""
    return (
        not (fight.is_creature(one) and fight.is_creature(other))
        or fight.has_engaged(one, other)
        or fight.has_engaged(other, one)
        or is_grappling(fight, one, other)
    )


def lapse(play: Play, name: str) -> None:
    """Neighbours above its shares drift off at random, unless something holds them."""
    fight = play.fight
    size = fight.sheets[name].size
    enemies, allies = by_side(fight, name, band_mates(fight, name))

    def thin(group: list[str], share: int) -> Names:
        near = [other for other in group if fight.are_adjacent(name, other)]
        loose = [other for other in near if not is_held_together(fight, name, other)]
        gone = play.draw(loose, max(0, len(near) - share), name)
        part(play, name, gone)
        return tuple(gone)

    if gone := thin(enemies, shares.enemy_share(len(enemies), size)):
        play.record(Noted(key="press_carries_apart", rule="B8", actor=name, targets=gone))
    thin(allies, shares.ally_share(len(allies), size))


def start_turn(play: Play, name: str) -> None:
    setting = play.fight.setting
    if setting.pinned and not play.fight.statuses[name].secret:  # or the draws would betray it
        pinned = "first turn" if setting.pinned == "before the first turn" else None
        play.record(SettingChanged(setting=setting.but(pinned=pinned)))
    play.update_footing(name, clear=False, apart_tick=None)
    if play.fight.is_up(name) and not play.fight.setting.pinned:
        lapse(play, name)
        top_up_aloud(play, name)


def squeeze_in(play: Play, name: str, other: str) -> None:
    """Put two creatures next to each other. One that is full loses a neighbour first (B22)."""
    if name == other or play.fight.are_adjacent(name, other):
        return
    for crowded in (other, name):
        if room_around(play.fight, crowded) <= 0:
            _displace_a_neighbour(play, crowded)
    join(play, name, [other])


def _displace_a_neighbour(play: Play, crowded: str) -> None:
    fight = play.fight
    near = fight.adjacent(crowded)
    loose = [other for other in near if not is_grappling(fight, crowded, other)] or near
    allies = [other for other in loose if not fight.are_enemies(crowded, other)]
    gone = tuple(play.draw(allies or loose, 1, crowded))
    part(play, crowded, gone)
    play.record(Noted(key="crowded_out", rule="B22", actor=crowded, targets=gone))
