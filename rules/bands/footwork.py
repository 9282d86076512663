"""The steps that every kind of move is made of (B2, B6, B7, B16)."""

from dataclasses import replace
from math import inf

from rules.bands import adjacency, zones
from rules.bands.cautions import GO_ON_FIRST, STOP_FIRST, caution
from rules.bands.ground import band_of, can_touch, is_on_field, terrain_of
from rules.battlefield import Stride
from rules.capacity import fly_speed, speed_of
from rules.model.base import Names
from rules.model.events import Moved, Noted
from rules.model.questions import Choice, Refusal
from rules.play import Play

SHORTEST_BAND_SHIFT = 2
SURE_FOOTED = {"phasing", "burrow", "earth walk", "forest walk", "ice walk", "swamp walk"}


def report(stride: Stride) -> Moved:
    return Moved(actor=stride.name, how=stride.how, to=stride.to, away_from=stride.away_from)


def stir(play: Play, name: str) -> None:
    """Cover and positions last until a creature moves (B21, B23)."""
    play.update_footing(name, covered=False, spot=None, stepped_from=())


def break_away(play: Play, stride: Stride) -> Stride | None:
    """Let adjacent enemies answer a move (B7). Gives what is left of it, if anything."""
    name, fight = stride.name, play.fight
    if stride.how == "teleport":
        return stride
    flying = stride.how == "fly"
    speed = speed_of(fight, name, flying=flying)
    if stride.how == "shift":
        goes_on = stride.mover.slip()
    else:
        goes_on = stride.mover.provoke(fight.adjacent_enemies(name))
    if not goes_on:
        return None
    lost = max(0, speed - speed_of(fight, name, flying=flying))
    return replace(stride, squares=max(1, stride.squares - lost)) if lost else stride


def set_altitude(play: Play, name: str, altitude: int) -> None:
    """Those more than 1 apart in altitude are never adjacent (B5)."""
    fight = play.fight
    play.update_footing(name, altitude=max(0, altitude))
    adjacency.part(play, name, [o for o in fight.adjacent(name) if not can_touch(fight, name, o)])


def step_beside(play: Play, name: str, other: str) -> None:
    """Within a band: go up or down to a creature if need be, and stand next to it."""
    if not can_touch(play.fight, name, other):
        set_altitude(play, name, play.fight.footings[other].altitude)
    adjacency.squeeze_in(play, name, other)


def vacate(play: Play, name: str) -> None:
    """Leave behind every neighbour and zone."""
    adjacency.part_from_all(play, name)
    zones.release(play, name)


def enter_band(play: Play, name: str, band: int) -> None:
    """A band change ends all adjacency. Moving off either end leaves the fight (B2)."""
    vacate(play, name)
    stir(play, name)
    if is_on_field(play.fight, band):
        play.update_footing(name, band=band, clear=False)


def roll_to_cross(play: Play, moved: Moved, needed: int) -> Moved:
    """A band is crossed on `needed` or less on a d6 (B6, B19). A sure thing is not rolled."""
    die = play.roll(6, "band", moved.actor, lucky=1) if 1 <= needed < 6 else None
    decreed = play.decreed("move", moved.actor)
    succeeded = (die or 1) <= needed if decreed is None else decreed
    return moved.but(die=die, needed=max(0, needed), succeeded=succeeded)


def needed_to_enter(play: Play, stride: Stride, band: int) -> int:
    """Speed, less the terrain, which hinders neither flight nor a teleport (B6, B21)."""
    airborne = play.fight.footings[stride.name].altitude > 0 and fly_speed(play.fight, stride.name)
    if airborne or stride.how in ("fly", "teleport"):
        return stride.squares
    terrain = terrain_of(play.fight, band)
    is_hindered = (
        terrain.difficult and not SURE_FOOTED & play.fight.sheets[stride.name].movement.keys()
    )
    difficulty = play.fight.setting.options.difficult_penalty if is_hindered else 0
    difficulty = 0 if difficulty and stride.mover.is_sure_footed() else difficulty
    return stride.squares - difficulty - terrain.penalty


def set_out(play: Play, stride: Stride, band: int, moved: Moved) -> Moved | None:
    """Try for a neighbouring band: opportunity attacks, the way out of any zone, then B6.

    A failure is recorded here. A success is returned, for the caller to complete and record.
    """
    name = stride.name
    if stride.how == "shift" and stride.squares < SHORTEST_BAND_SHIFT:
        play.forbid(Refusal(key="shift_too_short_for_band", rule="B6", actor=name, band=band))
        stride = replace(stride, squares=6)
    _caution_before_crossing(play, stride, band)
    going = break_away(play, stride)
    if going is None or not zones.get_out(play, going):
        return None
    moved = roll_to_cross(play, moved, needed_to_enter(play, going, band))
    if not moved.succeeded:
        play.record(moved)
        return None
    enter_band(play, name, band)
    if stride.how == "shift":
        play.update_footing(name, apart_tick=play.fight.clock.tick)
    return moved


def cross(play: Play, stride: Stride, band: int, *, avoiding: Names = ()) -> bool:
    """Move into a neighbouring band, and meet whoever is there (B6)."""
    moved = set_out(play, stride, band, report(stride).but(band=band))
    if moved is None:
        return False
    if stride.altitude is not None:
        set_altitude(play, stride.name, stride.altitude)
    met = adjacency.top_up(play, stride.name, avoiding=avoiding)
    play.record(moved.but(adjacent=met, altitude=stride.altitude))
    return True


def spend_another_move(play: Play, stride: Stride) -> bool:
    """Only if the line leaves one, and the player did not give a length that one move covers."""
    is_one_move = stride.how == "teleport" or (stride.stated or inf) <= stride.squares
    if is_one_move or not (play.fight.is_up(stride.name) and stride.mover.has_spare_move()):
        return False
    stride.mover.spend_move()
    play.record(Noted(key="second_move_spent", rule="B6", actor=stride.name))
    return True


def _caution_before_crossing(play: Play, stride: Stride, band: int) -> None:
    name = stride.name
    zones.caution_if_trapped(play, stride)
    if needed_to_enter(play, stride, band) < 1:
        hopeless = Choice(
            key="band_roll_hopeless", rule="B6", actor=name, band=band, number=stride.squares,
            limit=stride.squares - needed_to_enter(play, stride, band), options=STOP_FIRST,
        )  # fmt: skip
        caution(play, hopeless)
    elif not is_on_field(play.fight, band):
        leaving = Choice(
            key="confirm_leaving_field", rule="B2", actor=name, band=band_of(play.fight, name),
            options=GO_ON_FIRST,
        )  # fmt: skip
        caution(play, leaving)
