"""Laying a zone or a wall, and moving it (C11)."""

from dataclasses import replace

from rules.combat import economy, regions
from rules.combat.cards import aiming
from rules.combat.cards.clauses import Now, apply
from rules.combat.evaluation import meets, select
from rules.house_rules import battlefield
from rules.model.actions import Tend, Use
from rules.model.effects import MakeZone, Spread
from rules.model.events import Noted
from rules.model.questions import Choice, Refusal
from rules.model.status import Zone
from rules.play import Play, RefusedError
from rules.purposes import is_boon


@apply.register
def _lay(made: MakeZone, now: Now) -> None:
    play, casting = now.play, now.casting
    fight, user, power = play.fight, casting.user, casting.power.name
    if not (fight.is_present(user) and meets(now.at, made.only_if)):
        return
    aimed_at = tuple(filter(fight.is_present, casting.targets))
    area = casting.area or aiming.area_of(
        replace(casting, wishes=Use(band=casting.wishes.band)), aimed_at
    )
    for earlier in list(fight.zones.values()) if made.sole else ():
        if (earlier.owner, earlier.power) == (user, power):
            regions.dispel(play, earlier)
    is_centre = (
        area.reach.shape == "close burst" and area.caster == user and _spares_its_maker(made)
    )
    inside = dict.fromkeys((*(casting.caught or ()), *[user] * is_centre))
    zone = Zone(
        id=fight.last_id + 1,
        owner=user,
        power=power,
        made=made.but(only_if=()),
        size=1 if made.form != "zone" else max(area.reach.size, 1),
        band=area.band,
        inside=tuple(filter(fight.is_present, inside)),
        since=fight.clock.tick,
    )
    battlefield(fight).lay_zone(play, zone, area)
    play.record(Noted(key="zone_made", actor=user, power=power, word=made.form))
    regions.refresh(play)


def _spares_its_maker(made: MakeZone) -> bool:
    """A close burst's zone holds its maker, but does not harm it."""
    region = made.region
    return made.form == "zone" and (region.side != "creature" or all(map(is_boon, region.riders)))


@apply.register
def _spread(clause: Spread, now: Now) -> None:
    for centre in select(now.at, clause.who)[:1] if meets(now.at, clause.only_if) else ():
        now.casting.area, now.casting.caught = aiming.spread(
            now.play, now.casting, clause.reach, centre
        )


def move_zone(play: Play, name: str, action: Tend) -> None:
    fight = play.fight
    zone = find_zone(play, name, action.power)
    if not zone.made.moves:
        play.forbid(Refusal(key="zone_is_fixed", rule="C11", power=zone.power))
    economy.spend(play, name, zone.made.move_action)
    onto = tuple(one for one in action.targets if fight.is_present(one))
    battlefield(fight).move_zone(play, zone, onto, action.band, action.spare_allies)
    regions.refresh(play)


def find_zone(play: Play, name: str, power: str | None) -> Zone:
    zones = {
        zone.power: zone
        for zone in play.fight.zones.values()
        if zone.owner == name and (power or zone.power).casefold() == zone.power.casefold()
    }
    if not zones:
        raise RefusedError(Refusal(key="no_zone", rule="C11", actor=name, final=True))
    return zones[play.ask(Choice(key="which_zone", actor=name, options=tuple(zones)))[0]]
