"""Leaving the field (B2)."""

from rules.bands.cautions import GO_ON_FIRST, caution
from rules.bands.footwork import cross, report, set_out, spend_another_move, vacate
from rules.bands.ground import FIRST_BAND, band_of, bands_apart, heading, home_of, is_on_field
from rules.battlefield import Stride
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.play import Play

# As from the middle of seven bands to either end.
OPEN_FIELD_HEAD_START = 3


def flee(play: Play, stride: Stride) -> bool:
    """Make for the edge with every move to spare. True: the creature has left the fight."""
    name, fight = stride.name, play.fight
    way = _way_out(fight, stride)
    while True:
        band = band_of(fight, name) + way
        if not is_on_field(fight, band):
            return _step_off(play, stride, band)
        if not fight.setting.bands and _has_head_start(fight, name):
            leaving = Choice(key="confirm_outrunning", rule="B2", actor=name, options=GO_ON_FIRST)
            caution(play, leaving)
            return _step_off(play, stride, band)
        if not (cross(play, stride, band) and spend_another_move(play, stride)):
            return False


def leave_by_the_edge(play: Play, stride: Stride, band: int) -> None:
    """An ordinary move, to the band past the end."""
    if _step_off(play, stride, band):
        put_off_field(play, stride.name)


def put_off_field(play: Play, name: str) -> None:
    vacate(play, name)
    play.update(name, fate="fled")
    play.record(Noted(key="off_the_field", rule="B2", actor=name))


def _step_off(play: Play, stride: Stride, band: int) -> bool:
    moved = set_out(play, stride, band, report(stride))
    if moved and moved.die:
        play.record(moved)
    return moved is not None


def _has_head_start(fight: Fight, name: str) -> bool:
    return all(bands_apart(fight, name, e) >= OPEN_FIELD_HEAD_START for e in fight.enemies(name))


def _way_out(fight: Fight, stride: Stride) -> int:
    """The nearer end, counting each band of enemies on the way as one more; else homeward."""
    name = stride.name
    here, last = band_of(fight, name), len(fight.setting.bands)
    if stride.band is not None and stride.band != here:
        return heading(here, stride.band)
    held = {band_of(fight, enemy) for enemy in fight.enemies(name)}

    def cost(way: int) -> tuple[int, bool]:
        to_edge = (last - here if way > 0 else here - FIRST_BAND) if last else 0
        in_the_way = sum(heading(here, band) == way for band in held)
        return to_edge + in_the_way, heading(here, home_of(fight, name)) != way

    return min((1, -1), key=cost)
