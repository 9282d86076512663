"""Moves that stay in one band: closing, wading in, walking away, climbing (B10, B11, B16)."""

from rules.bands import adjacency, shares, zones
from rules.bands.cautions import STOP_FIRST, caution
from rules.bands.footwork import break_away, report, set_altitude, step_beside, stir, vacate
from rules.bands.ground import band_mates, bands_apart, can_touch
from rules.bands.ranges import can_match_altitude, why_not_beside
from rules.battlefield import Stride
from rules.model.base import Names
from rules.model.events import Noted
from rules.model.questions import Choice, Refusal
from rules.model.status import Zone
from rules.play import Play

MOST_MARKED = 2


def close_on(play: Play, stride: Stride, target: str) -> None:
    """Step next to a creature without provoking, and without leaving anyone (B10)."""
    name, fight = stride.name, play.fight
    if fight.are_adjacent(name, target):
        play.engage(name, [target])
        play.record(Noted(key="holds_place_beside", rule="B10", actor=name, targets=(target,)))
        return
    if stride.how != "teleport" and not can_match_altitude(fight, name, target, stride.squares):
        play.forbid(why_not_beside(fight, name, target))
    zones.caution_before_following(play, name, target)
    if stride.how == "teleport":
        vacate(play, name)
    elif not _slip_toward(play, stride, target):
        return
    arrive_beside(play, stride, target)


def arrive_beside(play: Play, stride: Stride, target: str) -> None:
    """End a move next to a chosen creature, and in any zone that it is in (B16)."""
    name, fight = stride.name, play.fight
    stir(play, name)
    if not fight.is_present(target) or bands_apart(fight, name, target):
        return
    if stride.how == "shift":
        play.update_footing(name, apart_tick=fight.clock.tick)
    step_beside(play, name, target)
    play.engage(name, [target])
    met = (target,) if fight.are_enemies(name, target) else ()
    play.record(report(stride).but(to=(target,), away_from=(), adjacent=met))
    zones.follow(play, name, target)


def _slip_toward(play: Play, stride: Stride, target: str) -> bool:
    """A mark answers as to a shift. Changing altitude does leave neighbours, so it provokes."""
    if can_touch(play.fight, stride.name, target):
        return stride.mover.slip()
    return break_away(play, stride) is not None


def wade_in(play: Play, stride: Stride) -> None:
    """Become adjacent to d4 × 10% of the enemies in the band who are not yet (B11)."""
    name, fight = stride.name, play.fight

    def remaining() -> list[str]:
        enemies, _ = adjacency.by_side(fight, name, band_mates(fight, name))
        return [enemy for enemy in enemies if not fight.are_adjacent(name, enemy)]

    if not shares.rounded_down(max(shares.WADE_PERCENTS), len(remaining())):
        too_few = Choice(
            key="too_few_to_wade", rule="B11", actor=name, number=len(remaining()),
            options=STOP_FIRST,
        )  # fmt: skip
        caution(play, too_few)
    if break_away(play, stride) is None:
        return
    percent = shares.WADE_PERCENTS[play.roll(4, "wade", name, lucky=4) - 1]
    room = shares.most_enemies_drawn(fight.sheets[name].size) - len(fight.adjacent_enemies(name))
    enemies = remaining()
    count = min(room, shares.rounded_down(percent, len(enemies)))
    met = adjacency.draw_neighbours(play, name, enemies, count)
    stir(play, name)
    play.record(report(stride).but(how="wade", to=met, adjacent=met))
    share = Noted(key="wade_share", rule="B11", actor=name, number=percent, limit=len(enemies))
    play.record(share.but(word=str(len(met))))


def walk_away(play: Play, stride: Stride) -> bool:
    """Provoke, leave every neighbour and zone behind, and be clear. False: it was stopped."""
    name = stride.name
    zones.caution_if_trapped(play, stride)
    going = break_away(play, stride)
    if going is None or not zones.get_out(play, going):
        return False
    left = tuple(one for one in play.fight.adjacent_enemies(name) if one != stride.towing)
    adjacency.part_from_all(play, name)
    stir(play, name)
    play.update_footing(name, clear=True)
    play.record(report(stride).but(to=(), away_from=stride.away_from or left))
    return True


def change_altitude(play: Play, stride: Stride, altitude: int) -> None:
    name = stride.name
    if break_away(play, stride) is None:
        return
    set_altitude(play, name, altitude)
    stir(play, name)
    if altitude > 1:
        zones.release(play, name)
    play.record(report(stride).but(altitude=altitude))


def leave_zone(play: Play, stride: Stride, zone: Zone) -> None:
    """Leaving a zone is a move away (B16), and the creature cannot be rooted."""
    if stride.squares <= 0:
        play.forbid(Refusal(key="rooted_in_zone", rule="B16", actor=stride.name, power=zone.power))
    if stride.how != "shift":
        walk_away(play, stride)
        return
    zones.caution_if_trapped(play, stride)
    if break_away(play, stride) and zones.get_out(play, stride):
        stir(play, stride.name)
        play.record(report(stride))


def close_on_cluster(play: Play, stride: Stride) -> Names:
    """ "Mark as many as I can": close on one more enemy if need be, and mark up to two."""
    name, fight = stride.name, play.fight
    enemies, _ = adjacency.by_side(fight, name, band_mates(fight, name))
    if not enemies:
        play.forbid(Refusal(key="nobody_in_band_to_mark", rule="B10", actor=name, final=True))
    apart = tuple(enemy for enemy in enemies if not fight.are_adjacent(name, enemy))
    if apart and len(fight.adjacent_enemies(name)) < MOST_MARKED:
        (target,) = play.ask(Choice(key="close_on_whom", rule="B10", actor=name, options=apart))
        close_on(play, stride, target)
    return play.ask(
        Choice(
            key="mark_which_neighbours", actor=name, options=tuple(fight.adjacent_enemies(name)),
            least=MOST_MARKED, most=MOST_MARKED, default=MOST_MARKED,
        )
    )  # fmt: skip
