"""Getting into and out of zones (B16)."""

from rules.bands.cautions import GO_ON_FIRST, STOP_FIRST, caution
from rules.battlefield import Stride
from rules.model.base import Names
from rules.model.changes import ZoneChanged
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.model.status import Zone
from rules.play import Play


def zones_around(fight: Fight, name: str, *, but_not: str | None = None) -> list[Zone]:
    """Those that hold a creature, less any that also hold `but_not`."""
    return [z for z in fight.zones.values() if name in z.inside and but_not not in z.inside]


def take_in(play: Play, zone: Zone, names: Names) -> None:
    zone = play.fight.zones[zone.id]
    if new := tuple(name for name in names if name not in zone.inside):
        play.record(ZoneChanged(zone=zone.but(inside=zone.inside + new)))


def let_out(play: Play, zone: Zone, name: str) -> None:
    zone = play.fight.zones[zone.id]
    play.record(ZoneChanged(zone=zone.but(inside=tuple(n for n in zone.inside if n != name))))


def release(play: Play, name: str) -> None:
    """Take a creature out of every zone, with no roll."""
    for zone in zones_around(play.fight, name):
        let_out(play, zone, name)


def number_to_beat(zone: Zone, stride: Stride) -> int:
    """Leaving needs a d6 greater than size − speed, plus what the DM adds."""
    if stride.how == "teleport" or zone.made.form == "conjuration":
        return 0
    return zone.size - stride.squares + zone.penalty


def caution_if_trapped(play: Play, stride: Stride, *, staying_with: str | None = None) -> None:
    for zone in zones_around(play.fight, stride.name, but_not=staying_with):
        if (number := number_to_beat(zone, stride)) >= 6:
            hopeless = Choice(
                key="zone_roll_hopeless", rule="B16", actor=stride.name, power=zone.power,
                number=number, options=STOP_FIRST,
            )  # fmt: skip
            caution(play, hopeless)


def get_out(play: Play, stride: Stride, *, staying_with: str | None = None) -> bool:
    """Roll to leave each zone that holds the mover. False: one of them still does."""
    name = stride.name
    for zone in zones_around(play.fight, name, but_not=staying_with):
        note = Noted(key="walks_out_of_zone", rule="B16", actor=name, power=zone.power)
        if (number := number_to_beat(zone, stride)) >= 1:
            die = play.roll(6, "zone", name, lucky=6)
            note = note.but(key="struggles_out_of_zone", number=die, limit=number + 1)
            if die <= number:
                play.record(note.but(key="stays_in_zone"))
                return False
        let_out(play, zone, name)
        play.record(note)
    return True


def caution_before_following(play: Play, name: str, target: str) -> None:
    """Closing on a creature enters its zones, after a warning; not of one that spares its side."""
    fight = play.fight
    for zone in zones_around(fight, target, but_not=name):
        friendly = zone.made.region.side != "creature" and not fight.are_enemies(name, zone.owner)
        if zone.made.form != "conjuration" and not friendly:
            entering = Choice(
                key="closing_enters_zone", rule="B16", actor=name, targets=(target,),
                power=zone.power, options=GO_ON_FIRST,
            )  # fmt: skip
            caution(play, entering)


def follow(play: Play, name: str, target: str) -> None:
    for zone in zones_around(play.fight, target, but_not=name):
        if zone.made.form != "conjuration":
            take_in(play, zone, (name,))
            play.record(Noted(key="steps_into_zone", rule="B16", actor=name, power=zone.power))
