"""Creatures that are off the field for a while: reinforcements, and those who may come back."""

from rules.combat import lasting
from rules.combat.strikes import harm
from rules.house_rules import battlefield
from rules.model.actions import Relate, Spawn
from rules.model.changes import FootingChanged, LastingChanged
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.footing import Footing
from rules.model.questions import Refusal
from rules.model.status import Absence
from rules.play import Play, RefusedError

UNTIMED = (None, "save ends", "end of encounter")


def as_it_stands(fight: Fight, name: str) -> Absence:
    """Its place, and the effects that no turn is timing."""
    field, enemies = battlefield(fight), fight.enemies(name)
    nearest = min(enemies, key=lambda one: field.squares_between(fight, name, one), default=None)
    effects = fight.lastings_on(name)
    return Absence(
        band=fight.footings[name].band,
        distance=field.distance_class(fight, name, nearest) if nearest else None,
        secret=fight.statuses[name].secret,
        effects=tuple(one for one in effects if one.until in UNTIMED and not one.while_in),
    )


def send_off(play: Play, name: str, until: int | None) -> None:
    """It is not here until that round. Its place in the order waits for it."""
    fight = play.fight
    way_in = as_it_stands(fight, name) if fight.is_present(name) else fight.statuses[name].absence
    if fight.is_present(name):
        harm.take_out(play, name, "yet to arrive")
    await_round(play, name, (way_in or Absence(band=fight.footings[name].band)).but(round=until))


def await_round(play: Play, name: str, way_in: Absence) -> None:
    is_a_foe = play.fight.sheets[name].side == "foes"
    play.update(name, fate="yet to arrive", absence=way_in, secret=is_a_foe or way_in.secret)


def admit_the_due(play: Play) -> None:
    fight = play.fight
    due = tuple(
        name
        for name, status in fight.statuses.items()
        if status.fate == "yet to arrive"
        and status.absence
        and (status.absence.round or 0) <= fight.clock.round
    )
    for name in due:
        come_in(play, name)
    if due:
        play.record(Noted(key="arrived", targets=due))


def come_in(play: Play, name: str, way_in: Absence | None = None) -> None:
    """By the way given, or else as it left."""
    fight, field = play.fight, battlefield(play.fight)
    status, footing = fight.statuses[name], fight.footings[name]
    way_in = way_in or status.absence or Absence(band=footing.band, secret=status.secret)
    beside = way_in.beside if way_in.beside and fight.is_present(way_in.beside) else None
    band = fight.footings[beside].band if beside else way_in.band
    play.update(name, fate="fighting", absence=None, secret=way_in.secret)
    play.record(FootingChanged(name=name, footing=Footing(altitude=footing.altitude)))
    field.admit(play, name, Spawn(like=name, band=band, distance=way_in.distance, beside=beside))
    if beside:
        field.decree(play, Relate(do="adjacent", targets=(name,), others=(beside,)))
    for effect in way_in.effects:
        play.record(LastingChanged(lasting=effect))
    lasting.let_go(play)


def check_landmark(fight: Fight, beside: str | None) -> None:
    if beside and not fight.is_present(beside):
        fate = fight.statuses[beside].fate
        raise RefusedError(Refusal(key="gone", actor=beside, word=fate, final=True))
