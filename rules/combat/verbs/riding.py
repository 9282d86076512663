"""Mounts and riders: two creatures in one place (C15)."""

from collections.abc import Sequence

from rules.combat import economy, lasting, movement, regions
from rules.combat.cards import aiming
from rules.combat.strikes import harm, saves
from rules.combat.strikes.real_dice import Cup
from rules.model.actions import Action, Mount, Simple
from rules.model.changes import LastingChanged, ZoneChanged
from rules.model.effects import Modifier, Token
from rules.model.encounter import Encounter
from rules.model.events import Event, Noted
from rules.model.fight import MOUNTED, RIDDEN, Fight
from rules.model.questions import Refusal
from rules.model.status import Lasting
from rules.model.terms import SIZES
from rules.play import Play, RefusedError

BURDENED = Modifier(amount=-2, to=("attack",))


def mount(play: Play, name: str, action: Mount) -> None:
    fight = play.fight
    steeds = [one for one in fight.allies(name) if not _cannot_carry(fight, one, name)]
    steed = aiming.one_of(play, name, "Mount", action.targets, steeds)
    play.forbid(_cannot_carry(fight, steed, name))
    if movement.get_beside(play, name, steed):
        economy.spend(play, name, "standard")
        _seat(play, name, steed)
        play.record(Noted(key="mounted", actor=name, targets=(steed,)))


def dismount(play: Play, name: str, action: Simple) -> None:
    steed = play.fight.mount_of(name)
    if steed is None:
        raise RefusedError(Refusal(key="not_mounted", rule="C15", actor=name, final=True))
    economy.spend(play, name, "standard")
    _unseat(play, name, steed)
    play.record(Noted(key="dismounted", actor=name, targets=(steed,)))


def saddle_up(play: Play, encounter: Encounter) -> None:
    fight = play.fight
    for entrant in encounter.creatures:
        pair = entrant.sheet.name, entrant.rides or ""
        if all(name in fight.sheets and fight.is_up(name) for name in pair):
            _seat(play, *pair)


def keep_together(play: Play, action: Action, events: Sequence[Event]) -> None:
    """After each action: whichever of the two has moved takes the other along, or they part."""
    fight = play.fight
    ties = (one for one in fight.all_lastings() if one.power in (MOUNTED, RIDDEN) and one.source)
    pairs = ((one.target, one.source or "")[:: 1 if one.power == MOUNTED else -1] for one in ties)
    for rider, steed in dict.fromkeys(pairs):
        moves = [one for one in events if one.kind == "move" and one.actor in (rider, steed)]
        teleported = {one.actor for one in moves if one.how == "teleport"}
        fate = {fight.statuses[name].fate for name in (rider, steed)}
        if "fled" in fate:
            _flee_together(play, rider, steed)
        elif rider in teleported or not fight.is_present(rider):
            _unseat(play, rider, steed)
        elif teleported or _is_thrown(play, rider, steed, action):
            _unseat(play, rider, steed)
            play.record(Noted(key="thrown", actor=rider, targets=(steed,)))
            lasting.afflict(play, rider, "prone")
        else:
            is_placed = action.do in ("place", "adjacent", "distance") and action.targets == (
                steed,
            )
            is_led = is_placed or (moves and moves[-1].actor == steed)
            _follow(play, *((rider, steed) if is_led else (steed, rider)))


def _is_thrown(play: Play, rider: str, steed: str, action: Action) -> bool:
    """A rider who is knocked prone has a saving throw to stay in the saddle."""
    fight = play.fight
    if not (fight.is_up(steed) and fight.is_up(rider)) or "prone" in fight.conditions(steed):
        return True
    fall = next(iter(fight.imposing(rider, "prone")), None)
    if fall is None or action.do == "drop_prone":
        return fall is not None
    return not saves.save_against(play, fall, Cup(), 1)


def _flee_together(play: Play, rider: str, steed: str) -> None:
    _unseat(play, rider, steed)
    for name in filter(play.fight.is_present, (rider, steed)):
        play.record(Noted(key="fled", actor=name))
        harm.take_out(play, name, "fled")


def _follow(play: Play, name: str, leader: str) -> None:
    """It takes the leader's place as its own: the same neighbours, band, height and zones."""
    fight = play.fight
    there, theirs = fight.footings[leader], fight.gaps.get(leader, {})
    others = sorted({*fight.gaps.get(name, {}), *theirs} - {name})
    with regions.crossing(play):
        play.set_gaps(name, {other: theirs.get(other) for other in others} | {leader: 0})
        play.update_footing(name, band=there.band, altitude=there.altitude)
        for zone in list(fight.zones.values()):
            if (name in zone.inside) != (leader in zone.inside):
                rest = tuple(one for one in zone.inside if one != name)
                inside = (*rest, name) if leader in rest else rest
                play.record(ZoneChanged(zone=zone.but(inside=inside)))


def _cannot_carry(fight: Fight, steed: str, name: str) -> Refusal | None:
    refusal = Refusal(key="no_mount", rule="C15", actor=name, targets=(steed,))
    is_taken = any(fight.mount_of(one) or fight.rider_of(one) for one in (name, steed))
    if is_taken or not (fight.is_up(steed) and fight.is_creature(steed)):
        return refusal.but(final=True)
    is_larger = SIZES.index(fight.sheets[steed].size) > SIZES.index(fight.sheets[name].size)
    return None if is_larger and not fight.are_enemies(name, steed) else refusal


def _seat(play: Play, rider: str, steed: str) -> None:
    seat = Lasting(id=0, target=rider, riders=(Token(name="mounted"),), source=steed, power=MOUNTED)
    load = Lasting(id=0, target=steed, riders=(BURDENED,), source=rider, power=RIDDEN)
    for effect in (seat, load):
        play.record(LastingChanged(lasting=effect.but(id=play.fight.last_id + 1)))
    economy.mark_used(play, steed, RIDDEN)
    _follow(play, rider, steed)


def _unseat(play: Play, rider: str, steed: str) -> None:
    for effect in (*play.fight.lastings_on(rider), *play.fight.lastings_on(steed)):
        if effect.power in (MOUNTED, RIDDEN):
            lasting.end(play, effect, told=False)
