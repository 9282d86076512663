"""Zones and auras: who is in them, and what that does (C7, C11)."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rules.battlefield import Area
from rules.combat import economy, immunity, lasting
from rules.combat.cards import triggers
from rules.combat.cards.casting import Casting
from rules.combat.cards.happenings import Happening
from rules.combat.kit import kit_of, roster_of
from rules.combat.provisos import is_on_side
from rules.house_rules import battlefield
from rules.model.actions import Tend
from rules.model.changes import LastingChanged, ZoneChanged
from rules.model.effects import MakeZone, Region, Watch
from rules.model.events import LeftToDm, Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.model.status import Lasting, Zone
from rules.play import Play, RefusedError


@dataclass(frozen=True)
class Influence:
    """One zone or aura that a creature is in."""

    key: str
    owner: str
    name: str
    region: Region


def influences(fight: Fight, name: str) -> list[Influence]:
    if not fight.is_present(name):
        return []
    found = [
        Influence(f"zone {zone.id}", zone.owner, zone.power, zone.made.region)
        for zone in fight.zones.values()
        if name in zone.inside
    ]
    for owner in roster_of(fight).with_auras:
        if owner != name and fight.is_up(owner):
            found += [
                Influence(f"aura {aura.name}", owner, aura.name, region)
                for aura, region in kit_of(fight, owner).auras
                if aura.name not in fight.statuses[owner].auras_off
                and not immunity.ignores(fight, name, owner, aura.name)
                and battlefield(fight).in_aura(fight, owner, name, aura.size)
            ]
    return found


def watching(fight: Fight, name: str) -> Iterator[tuple[str, str, str, Watch]]:
    for one in influences(fight, name):
        for watch in one.region.watches:
            yield one.owner, name, one.name, watch


def remind(play: Play, name: str) -> None:
    """What a zone or aura leaves to the DM is shown as a creature starts its turn in it."""
    shown = set()
    for one in influences(play.fight, name):
        for text in one.region.manual:
            spares_allies = "enem" in text.casefold() and "all" not in text.casefold()
            if text not in shown and (play.fight.are_enemies(one.owner, name) or not spares_allies):
                shown.add(text)
                play.record(LeftToDm(actor=one.owner, power=one.name, text=text, targets=(name,)))


@contextmanager
def crossing(play: Play) -> Iterator[None]:
    """Whoever ends up in a zone or aura that it was not in has entered it."""
    fight = play.fight
    was_in = _entrances(fight)
    yield
    refresh(play)
    for (name, _), one in _entrances(fight).items():
        if (name, one.key) not in was_in and not play.quiet:
            for watch in one.region.watches:
                triggers.run_watch(
                    play, Happening("enters", name), watch, one.owner, name, one.name
                )


def refresh(play: Play) -> None:
    """Give a region's riders to those inside, and take them from those who have left."""
    fight = play.fight
    wanted = {
        (name, one.key): one
        for name in (fight.present() if any(r.riders for r in _regions(fight)) else ())
        for one in influences(fight, name)
        if one.region.riders and is_on_side(fight, one.owner, name, one.region.side)
    }
    for effect in fight.all_lastings():
        if effect.while_in and wanted.pop((effect.target, effect.while_in), None) is None:
            play.record(LastingChanged(lasting=effect, ended=True))
    for (name, key), one in wanted.items():
        effect = Lasting(id=0, target=name, riders=one.region.riders, source=one.owner)
        lasting.impose(play, effect.but(power=one.name, while_in=key))


def lay(play: Play, casting: Casting, made: MakeZone, area: Area) -> None:
    fight, card = play.fight, casting.card
    inside = casting.caught if card.is_area else ()
    zone = Zone(
        id=fight.last_id + 1,
        owner=casting.user,
        power=casting.power.name,
        made=made,
        size=1 if made.form != "zone" else max(card.reach.size, 1),
        band=area.band,
        inside=tuple(name for name in inside if fight.is_present(name)),
        since=fight.clock.tick,
    )
    if fight.is_present(casting.user):
        battlefield(fight).lay_zone(play, zone, area)
        play.record(Noted(key="zone_made", actor=casting.user, power=zone.power, word=made.form))
        refresh(play)


def dispel(play: Play, zone: Zone) -> None:
    play.record(ZoneChanged(zone=zone, ended=True))
    play.record(Noted(key="zone_ended", actor=zone.owner, power=zone.power))
    refresh(play)


def move_zone(play: Play, name: str, action: Tend) -> None:
    fight = play.fight
    zone = find_zone(play, name, action.power)
    if not zone.made.moves:
        play.forbid(Refusal(key="zone_is_fixed", rule="C11", power=zone.power))
    economy.spend(play, name, zone.made.move_action)
    onto = tuple(one for one in action.targets if fight.is_present(one))
    battlefield(fight).move_zone(play, zone, onto, action.band, action.spare_allies)
    refresh(play)


def find_zone(play: Play, name: str, power: str | None) -> Zone:
    zones = {
        zone.power: zone
        for zone in play.fight.zones.values()
        if zone.owner == name and (power or zone.power).casefold() == zone.power.casefold()
    }
    if not zones:
        raise RefusedError(Refusal(key="no_zone", rule="C11", actor=name, final=True))
    return zones[play.ask(Choice(key="which_zone", actor=name, options=tuple(zones)))[0]]


def zone_named(fight: Fight, power: str | None) -> Zone | None:
    return next((zone for zone in fight.zones.values() if zone.power == power), None)


def _regions(fight: Fight) -> list[Region]:
    auras = (
        region for owner in roster_of(fight).with_auras for _, region in kit_of(fight, owner).auras
    )
    return [*(zone.made.region for zone in fight.zones.values()), *auras]


def _entrances(fight: Fight) -> dict[tuple[str, str], Influence]:
    watches = (watch for region in _regions(fight) for watch in region.watches)
    if not any(trigger.event == "enters" for watch in watches for trigger in watch.triggers):
        return {}
    return {(name, one.key): one for name in fight.present() for one in influences(fight, name)}
