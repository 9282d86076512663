"""Zones and auras: who is in them, and the riders that come and go by themselves (C7, C11)."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rules.combat import happenings, immunity, lasting
from rules.combat.bearing import as_imposed, borne
from rules.combat.evaluation import meets, verdict
from rules.combat.facts import is_on_side
from rules.combat.happenings import Happening
from rules.combat.situation import Act, Situation
from rules.house_rules import battlefield
from rules.kit import roster_of
from rules.model.changes import LastingChanged, ZoneChanged
from rules.model.effects import Afflicted, Emanation, Region, Rider, Riders, Watch
from rules.model.events import Noted
from rules.model.expressions import BEARER, Related
from rules.model.fight import Fight
from rules.model.status import Lasting, Zone
from rules.play import Play

AWAITED = ("watch", "reminder", "remark")  # riders that are looked up in the region itself
EVERYWHERE = 100  # the size of an aura that stands for "your allies", wherever they are
TOWARD_SOME = (
    "granting combat advantage", "concealed", "totally concealed", "in cover", "in superior cover",
    "invisible", "insubstantial",
)  # fmt: skip


class Influence(NamedTuple):
    """One zone or aura."""

    key: str
    owner: str
    name: str
    region: Region
    zone: Zone | None = None
    centre: str = ""
    size: int = 0

    def holds(self, fight: Fight, name: str) -> bool:
        """Whether a creature is in it, and is one of those that it affects."""
        region = self.region
        if not (fight.is_present(name) and fight.is_creature(name)):
            return False
        if immunity.ignores(fight, name, self.owner, self.name):
            return False
        if name == self.owner and region.or_user and name == self.centre:
            return True
        is_its_owner = region.or_user and name == self.owner
        if not (is_its_owner or is_on_side(fight, self.owner, name, region.side)):
            return False
        if self.zone:
            return name in self.zone.inside
        if self.size >= EVERYWHERE:
            return name != self.centre
        return name != self.centre and battlefield(fight).in_aura(
            fight, self.centre, name, self.size
        )


def influences(fight: Fight) -> list[Influence]:
    found = [
        Influence(f"zone {zone.id}", zone.owner, zone.power, zone.made.region, zone)
        for zone in fight.zones.values()
    ]
    lasting_auras = (one for one in fight.watches.values() if _holds_an_aura(one))
    centres = (*roster_of(fight).having.get(Emanation, ()), *(one.target for one in lasting_auras))
    for centre in dict.fromkeys(centres) if centres else ():
        for aura, at, _, _ in borne(Situation(fight, centre), centre, Emanation):
            is_on = fight.is_up(centre) and at.label not in fight.statuses[centre].auras_off
            if is_on and meets(at, aura.only_if):
                key = f"aura {at.label}"
                found.append(
                    Influence(key, at.user, at.label, aura.region, None, centre, aura.size)
                )
    return found


@contextmanager
def crossing(play: Play) -> Iterator[None]:
    """Whoever ends up in a zone or aura that it was not in has entered it."""
    was_in = _crossings(play.fight)
    yield
    refresh(play)
    is_in = _crossings(play.fight)
    for event, now, then in (("enters", is_in, was_in), ("exits", was_in, is_in)):
        for name, key in now:
            if (name, key) not in then and play.fight.is_present(name):
                happenings.after(play, Happening(event, Act(name, how=key)))  # type: ignore[arg-type]


def refresh(play: Play) -> None:
    """Give a region's riders to those inside, and take them from those who have left.

    A condition that holds only for a while ("dazed while bloodied") comes and goes likewise.
    """
    fight = play.fight
    wanted = {(one.target, one.while_in): one for one in _kept_on(fight)}
    for effect in fight.all_lastings():
        if effect.while_in and wanted.pop((effect.target, effect.while_in), None) is None:
            play.record(LastingChanged(lasting=effect, ended=True))
        elif effect.only_while:
            at = as_imposed(Situation(fight, effect.target), effect)
            if verdict(at, effect.only_while) is False:
                lasting.end(play, effect)
    for effect in wanted.values():
        lasting.impose(play, effect)


def dispel(play: Play, zone: Zone) -> None:
    play.record(ZoneChanged(zone=zone, ended=True))
    play.record(Noted(key="zone_ended", actor=zone.owner, power=zone.power))
    refresh(play)


def zone_named(fight: Fight, power: str | None) -> Zone | None:
    return next((zone for zone in fight.zones.values() if zone.power == power), None)


def _holds_an_aura(effect: Lasting) -> bool:
    return any(rider.rider == "aura" for rider in effect.riders)


def _kept_on(fight: Fight) -> Iterator[Lasting]:
    def kept(name: str, riders: Riders, source: str, label: str, key: str) -> Lasting:
        return Lasting(id=0, target=name, riders=riders, source=source, power=label, while_in=key)

    for one in influences(fight):
        if riders := tuple(rider for rider in one.region.riders if rider.rider not in AWAITED):
            for name in (name for name in fight.present() if one.holds(fight, name)):
                at = Situation(fight, one.owner, name, label=one.name, bearer=name)
                if its_own := tuple(rider for rider in riders if _is_for_its_side(at, rider)):
                    yield kept(name, its_own, one.owner, one.name, one.key)
    conditional = (
        effect.target
        for effect in fight.all_lastings()
        if any(rider.only_if and rider.rider == "condition" for rider in effect.riders)
    )
    for name in dict.fromkeys((*roster_of(fight).having.get(Afflicted, ()), *conditional)):
        for rider, at, effect, _ in borne(Situation(fight, name), name, Afflicted):
            is_open = (rider.only_if or effect is None) and rider.condition not in TOWARD_SOME
            if is_open and fight.is_present(name) and meets(at, rider.only_if):
                key = f"while {at.label} {rider.condition}"
                yield kept(name, (rider.but(only_if=()),), at.user, at.label, key)


def _is_for_its_side(at: Situation, rider: Rider) -> bool:
    """A region may have some riders for allies, and others for enemies."""
    sides = [
        test
        for test in rider.only_if
        if isinstance(test, Related)
        and test.who == BEARER
        and test.how in ("same", "ally", "enemy")
        if test.other.role in ("user", "each") and not test.other.only_if and not test.other.within
    ]
    return meets(at, sides)


def _crossings(fight: Fight) -> list[tuple[str, str]]:
    """Who is in each region that cares."""
    return [
        (name, one.key)
        for one in influences(fight)
        if any(
            trigger.event in ("enters", "exits")
            for rider in one.region.riders
            if isinstance(rider, Watch)
            for trigger in rider.triggers
        )
        for name in fight.present()
        if one.holds(fight, name)
    ]
