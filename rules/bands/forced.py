"""Push, pull and slide (B19, B20)."""

from dataclasses import replace

from rules.bands import adjacency, zones
from rules.bands.flight import put_off_field
from rules.bands.footwork import enter_band, roll_to_cross, stir
from rules.bands.ground import (
    band_mates,
    band_of,
    can_touch,
    heading,
    home_of,
    is_on_field,
    require_band,
    toward_farther_end,
)
from rules.battlefield import Shoving
from rules.model.events import Moved, Noted
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.model.status import Zone
from rules.play import YES_OR_NO, Play

SHORTEST_UNASKED_ROLL = 2
AWAY, INTO_ZONE, OUT_OF_ZONE, IN_PLACE = (
    "slide away", "slide into the zone", "slide out of the zone", "slide nowhere",
)  # fmt: skip


def force(play: Play, shoving: Shoving) -> None:
    if shoving.squares <= 0 or not play.fight.is_present(shoving.victim):
        return
    if shoving.band is not None:
        require_band(play, shoving.band, or_exit=True)
    shoving = _offer_zone(play, shoving)
    band = _band_to_try(play.fight, shoving)
    failed = None
    if band is not None and _may_go_there(play, shoving, band):
        moved = roll_to_cross(play, _report(shoving).but(band=band), shoving.squares)
        if moved.succeeded:
            _land_in_band(play, shoving, moved, band)
            return
        failed = moved
    elif shoving.how == "slide" and not (shoving.next_to or shoving.zone):
        chosen = _steer_slide(play, shoving)
        if chosen is None:
            return
        shoving = chosen
    _force_within_band(play, shoving, failed or _report(shoving))


def _offer_zone(play: Play, shoving: Shoving) -> Shoving:
    """A push or a pull with no stated aim may put an enemy into its own side's zone (B20)."""
    fight, by, victim = play.fight, shoving.by, shoving.victim
    aimed = shoving.zone or shoving.next_to or shoving.band is not None or shoving.wish == "far"
    if aimed or shoving.how == "slide" or not fight.are_enemies(by, victim):
        return shoving
    for zone in _zones_to_cross(fight, shoving):
        if not fight.are_enemies(by, zone.owner):
            offer = Choice(
                key="force_into_zone", rule="B20", actor=by, targets=(victim,), power=zone.power,
                word=shoving.how, options=YES_OR_NO,
            )  # fmt: skip
            if play.agrees(offer):
                return replace(shoving, zone=zone)
    return shoving


def _zones_to_cross(fight: Fight, shoving: Shoving) -> list[Zone]:
    """Unfriendly zones in the victim's band that an enemy is outside, or an ally inside."""
    hostile = fight.are_enemies(shoving.by, shoving.victim)
    return [
        zone
        for zone in fight.zones.values()
        if zone.band == band_of(fight, shoving.victim)
        and zone.made.region.side != "ally"
        and (shoving.victim in zone.inside) != hostile
    ]


def _report(shoving: Shoving) -> Moved:
    return Moved(actor=shoving.victim, how=shoving.how, by=shoving.by)


def _band_to_try(fight: Fight, shoving: Shoving) -> int | None:
    """Where B19 would send the victim, or None if no roll is wanted."""
    own, there = band_of(fight, shoving.by), band_of(fight, shoving.victim)
    named = shoving.band
    if named is None and shoving.next_to and shoving.how == "slide":
        named = band_of(fight, shoving.next_to)
    if named is None and shoving.zone and shoving.victim not in shoving.zone.inside:
        named = shoving.zone.band
    steered_here = named == there or (named is None and shoving.zone is not None)
    if shoving.wish == "near" or steered_here:
        return None
    unasked = shoving.how != "slide" and shoving.squares >= SHORTEST_UNASKED_ROLL
    if not (unasked or shoving.wish == "far" or named is not None):
        return None
    if shoving.how == "pull":
        return own if own != there else None
    return there + (_push_heading(fight, shoving) if named is None else heading(there, named))


def _push_heading(fight: Fight, shoving: Shoving) -> int:
    """Further off; in one's own band, away from where one's side started (B19)."""
    own = band_of(fight, shoving.by)
    return (
        heading(own, band_of(fight, shoving.victim))
        or heading(home_of(fight, shoving.by), own)
        or toward_farther_end(fight, shoving.by)
    )


def _may_go_there(play: Play, shoving: Shoving, band: int) -> bool:
    """Nobody is forced off the field unless the DM says so (B2)."""
    if is_on_field(play.fight, band) or play.overruled:
        return True
    if shoving.band is None and shoving.wish != "far":
        return False
    ruling = Choice(
        kind="ruling", key="force_off_field", rule="B2", actor=shoving.by,
        targets=(shoving.victim,), options=YES_OR_NO[::-1],
    )  # fmt: skip
    return play.agrees(ruling)


def _land_in_band(play: Play, shoving: Shoving, moved: Moved, band: int) -> None:
    victim, fight = shoving.victim, play.fight
    if not is_on_field(fight, band):
        play.record(moved.but(band=None))
        put_off_field(play, victim)
        return
    enter_band(play, victim, band)
    beside = shoving.next_to
    if shoving.how == "pull" and beside is None and can_touch(fight, victim, shoving.by):
        asked = Choice(
            key="pull_adjacent", rule="B19", actor=shoving.by, targets=(victim,), options=YES_OR_NO
        )
        beside = shoving.by if play.agrees(asked) else None
    if beside and can_touch(fight, victim, beside):
        adjacency.squeeze_in(play, victim, beside)
    adjacency.top_up(play, victim, avoiding=(shoving.by,))
    play.record(moved.but(adjacent=tuple(fight.adjacent_enemies(victim))))
    if shoving.zone and shoving.zone.band == band:
        _across_zone_edge(play, shoving)


def _force_within_band(play: Play, shoving: Shoving, moved: Moved) -> None:
    """A push parts the victim from the pusher, a pull joins them, a slide does either (B20)."""
    victim, by, fight = shoving.victim, shoving.by, play.fight
    stir(play, victim)
    beside = shoving.next_to or (by if shoving.how == "pull" else None)
    if beside != by and (shoving.how == "push" or not (beside or shoving.zone)):
        adjacency.part(play, victim, [by])
        moved = moved.but(away_from=(by,))
    if beside and beside != victim and can_touch(fight, victim, beside):
        is_new = fight.are_enemies(victim, beside) and not fight.are_adjacent(victim, beside)
        adjacency.squeeze_in(play, victim, beside)
        moved = moved.but(to=(beside,), adjacent=(beside,) if is_new else ())
    play.record(moved)
    if shoving.zone and shoving.zone.band == band_of(fight, victim):
        _across_zone_edge(play, shoving)


def _across_zone_edge(play: Play, shoving: Shoving) -> None:
    zone = play.fight.zones.get(shoving.zone.id) if shoving.zone else None
    if zone is None:
        return
    note = Noted(key="forced_into_zone", rule="B20", actor=shoving.victim, power=zone.power)
    if shoving.victim in zone.inside:
        zones.let_out(play, zone, shoving.victim)
        play.record(note.but(key="forced_out_of_zone"))
    else:
        zones.take_in(play, zone, (shoving.victim,))
        play.record(note)


def _steer_slide(play: Play, shoving: Shoving) -> Shoving | None:
    """Ask where a slide goes, when the player has not said. None: nowhere."""
    victim, by, fight = shoving.victim, shoving.by, play.fight
    ways: dict[str, Shoving | None] = {}
    for zone in _zones_to_cross(fight, shoving):
        way = OUT_OF_ZONE if victim in zone.inside else INTO_ZONE
        ways.setdefault(way, replace(shoving, zone=zone))
    if fight.are_adjacent(by, victim):
        ways[AWAY] = shoving
    ways[IN_PLACE] = None
    near = fight.adjacent(victim)
    for other in band_mates(fight, victim):
        is_option = fight.are_enemies(victim, other) or other == by
        if is_option and adjacency.is_counted(fight, other) and other not in near:
            ways[other] = replace(shoving, next_to=other)
    if len(ways) == 1:
        return shoving
    where = Choice(key="slide_where", rule="B20", actor=by, targets=(victim,), options=tuple(ways))
    return ways[play.ask(where)[0]]
