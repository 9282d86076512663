"""The DM's word on where things are. It costs no action, rolls nothing and provokes nothing."""

from itertools import pairwise

from rules.bands import adjacency, positions
from rules.bands.footwork import enter_band, set_altitude, step_beside
from rules.bands.ground import FIRST_BAND, band_of, require_band, terrain_of
from rules.model.actions import Place, Relate, Terrain
from rules.model.base import Names
from rules.model.changes import SettingChanged, ZoneChanged
from rules.model.events import Noted
from rules.model.questions import Refusal
from rules.play import Play


def decree(play: Play, action: Place | Relate | Terrain) -> None:
    if isinstance(action, Place):
        _place(play, action)
    elif isinstance(action, Relate):
        _relate(play, action)
    elif action.power:
        _hinder_zone(play, action.power, abs(action.penalty or 0))
    elif action.feature:
        positions.allow_feature(play, action.feature)
        play.record(Noted(key="field_has_feature", word=action.feature))
    else:
        _describe_band(play, action)


def _or_actor(names: Names, actor: str | None) -> Names:
    return names or ((actor,) if actor else ())


def _place(play: Play, action: Place) -> None:
    names = _or_actor(action.targets, action.actor)
    if action.band is None and action.altitude is None:
        play.forbid(Refusal(key="place_needs_a_band", targets=names, final=True))
    if action.altitude is not None:
        for name in names:
            set_altitude(play, name, action.altitude)
        play.record(Noted(key="placed_aloft", targets=names, number=max(0, action.altitude)))
    if action.band is not None:
        require_band(play, action.band)
        arrivals = [name for name in names if band_of(play.fight, name) != action.band]
        for name in arrivals:
            enter_band(play, name, action.band)
        play.record(Noted(key="placed_in_band", targets=names, band=action.band))
        for name in arrivals:
            adjacency.top_up_aloud(play, name)


def _relate(play: Play, action: Relate) -> None:
    targets, others = action.targets, _or_actor(action.others, action.actor)
    if not targets:
        targets = _or_actor((), action.actor)
    if action.do == "in_line":
        _line_up(play, targets)
        return
    touching = action.squares in (0, 1) or action.distance == "adjacent"
    if action.do == "hard_corner":
        play.forbid(Refusal(key="no_hard_corners_in_bands", rule="B21", final=True))
    if action.do == "distance" and not touching:
        play.forbid(Refusal(key="no_squares_in_bands", rule="B2", final=True))
    others = tuple(other for other in others if other not in targets) or targets[:1]
    targets = tuple(target for target in targets if target not in others)
    if not targets:
        play.forbid(Refusal(key="adjacent_to_whom", targets=others, final=True))
    for target in targets:
        (_put_beside if action.holds else _keep_apart)(play, target, others)
    note = Noted(key="declared_adjacent", targets=targets, others=others)
    play.record(note if action.holds else note.but(key="declared_apart"))


def _put_beside(play: Play, name: str, others: Names) -> None:
    """It counts as chosen, so that the DM's word does not lapse at the next turn's start."""
    band = band_of(play.fight, others[0])
    for one in (name, *others):
        if band_of(play.fight, one) != band:
            enter_band(play, one, band)
    for other in others:
        step_beside(play, name, other)
    play.engage(name, others)


def _keep_apart(play: Play, name: str, others: Names) -> None:
    """No draw may take back the DM's word in the same turn."""
    adjacency.part(play, name, others)
    play.update_footing(name, apart_tick=play.fight.clock.tick)


def _line_up(play: Play, members: Names) -> None:
    for one, other in pairwise(members):
        _put_beside(play, other, (one,))
    positions.form_line(play, members)


def _hinder_zone(play: Play, power: str, penalty: int) -> None:
    """The DM makes a zone harder to leave (B16)."""
    found = [z for z in play.fight.zones.values() if z.power.casefold() == power.casefold()]
    if not found:
        play.forbid(Refusal(key="no_zone_to_hinder", rule="B16", power=power, final=True))
    for zone in found:
        play.record(ZoneChanged(zone=zone.but(penalty=penalty)))
    play.record(Noted(key="zone_hinders", rule="B16", power=found[0].power, number=penalty))


def _describe_band(play: Play, action: Terrain) -> None:
    """The DM changes a band's terrain, or adds a penalty to entering it (B21)."""
    fight, setting = play.fight, play.fight.setting
    if {action.difficult, action.cover, action.penalty, action.sight} == {None}:
        play.forbid(Refusal(key="no_squares_in_bands", rule="B2", final=True))
    number = action.band
    if number is None:
        number = band_of(fight, action.actor) if action.actor else FIRST_BAND
    require_band(play, number)
    band = terrain_of(fight, number)
    note = Noted(key="band_is_difficult", rule="B21", band=number)
    if action.difficult is not None:
        band = band.but(difficult=action.difficult)
        play.record(note if action.difficult else note.but(key="band_is_easy"))
    if action.cover is not None:
        band = band.but(
            cover=action.cover, cover_height=band.cover_height if action.cover else None
        )
        play.record(
            note.but(key="band_has_cover") if action.cover else note.but(key="band_is_bare")
        )
    if action.cover is False:
        for name in fight.present():
            if band_of(fight, name) == number:
                play.update_footing(name, covered=False)
    if action.penalty is not None:
        band = band.but(penalty=abs(action.penalty))
        play.record(note.but(key="band_hinders", number=band.penalty))
    if action.sight:
        band = band.but(sight=action.sight)
        play.record(Noted(key="sight_set", band=number, word=action.sight))
    if setting.bands:
        bands = tuple(band if n == number else old for n, old in enumerate(setting.bands, 1))
        setting = setting.but(bands=bands)
    else:
        setting = setting.but(open_terrain=setting.open_terrain | {number: band})
    play.record(SettingChanged(setting=setting))
