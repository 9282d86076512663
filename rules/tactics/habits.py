"""What an automatic creature does besides attacking."""

from collections.abc import Iterator

from rules import purposes
from rules.capacity import fly_speed, speed_of
from rules.combat import bonuses, economy, lasting, regions
from rules.combat.cards import aiming
from rules.combat.cards.casting import Casting
from rules.combat.facts import SECOND_WIND, is_on_side
from rules.house_rules import battlefield
from rules.kit import kit_of
from rules.model.actions import Actions, Check, Move, Simple, Tend, Use
from rules.model.card import Card
from rules.model.effects import FurtherAttack, Heal, Impose, Modifier, Rider, Summon, TempHp
from rules.model.fight import Fight
from rules.model.status import Zone
from rules.model.terms import SKILLS
from rules.purposes import clauses_of
from rules.tactics.offense import is_holding, is_usable, prefers_range, worth

BADLY_HURT = 0.3
TRAINED = 5


def recover(fight: Fight, name: str) -> Iterator[Actions]:
    """Get up and get free, so long as that leaves an attack."""
    conditions, left = fight.conditions(name), economy.actions_left(fight)
    only_one_action = "dazed" in conditions or fight.clock.surprise
    if "move" not in left or (only_one_action and fight.adjacent_enemies(name)):
        return
    if "prone" in conditions:
        yield (Simple(do="stand", actor=name),)
    in_harm = any(_harms(fight, zone, name) for zone in fight.zones.values())
    pinned = "grabbed" in conditions and (
        prefers_range(fight, name) or not fight.adjacent_enemies(name)
    )
    if pinned or (in_harm and not fight.adjacent_enemies(name)):
        yield (Simple(do="escape", actor=name),)


def tend_wounds(fight: Fight, name: str) -> Iterator[Actions]:
    hurt = [one for one in (*fight.allies(name), name) if fight.is_bloodied(one)]
    for power, card in kit_of(fight, name).cards if hurt else ():
        heals = any(isinstance(clause, Heal) for clause in card.effect) and not card.attack
        if not heals or power.action not in economy.LADDER or not is_usable(fight, name, power):
            continue
        needs_surge = all(
            one.surge_from == "recipient" for one in card.effect if isinstance(one, Heal)
        )
        for patient in aiming.neediest_first(fight, hurt):
            if needs_surge and not (fight.statuses[patient].surges or fight.is_dying(patient)):
                continue
            fits = (
                patient == name
                if card.reach.shape == "personal"
                else not aiming.is_unfit(fight, Casting(name, power, card), patient)
            )
            if fits and not aiming.out_of_reach(fight, name, card, patient):
                yield (Use(actor=name, power=power.name, targets=(patient,)),)
    if _has_wind(fight, name) and fight.statuses[name].hp < fight.sheets[name].max_hp * BADLY_HURT:
        yield (Simple(do="second_wind", actor=name),)


def give_first_aid(fight: Fight, name: str) -> Iterator[Actions]:
    """A trained healer gets a dying friend up, if the friend has a second wind to spend."""
    if bonuses.skill_bonus(fight, name, "heal") < TRAINED:
        return
    for patient in aiming.nearest_first(fight, name, fight.allies(name)):
        if fight.is_dying(patient) and _has_wind(fight, patient):
            yield (Check(actor=name, skill="heal", targets=(patient,)),)


def prepare(fight: Fight, name: str) -> Iterator[Actions]:
    """Marks, curses, stances and blessings that cost only a minor action, and are not yet up."""
    if "dazed" in fight.conditions(name) or fight.clock.surprise:
        return
    if fight.statuses[name].auras_off and "minor" in economy.actions_left(fight):
        yield (Tend(do="activate", actor=name),)
    running = {
        effect.power
        for effect in fight.all_lastings()
        if effect.source == name and effect.target != name
    }
    stances = {effect.power for effect in fight.lastings_on(name)}
    is_in_a_stance = bool(lasting.called(fight, name, ("stance",)))
    for power, card in kit_of(fight, name).cards:
        if power.action not in ("minor", "free") or card.triggers or power.trigger:
            continue
        if power.is_consumable:  # only a player gives up what never comes back
            continue
        if power.action == "minor" and "minor" not in economy.actions_left(fight):
            continue
        if "stance" in power.keywords and is_in_a_stance:
            continue
        hostile = purposes.is_hostile(card)
        if power.name in running or (power.name in stances and not hostile):
            continue
        if not _is_preparation(fight, name, card) or not is_usable(fight, name, power):
            continue
        options = aiming.candidates(fight, Casting(name, power, card), may_move=False)
        summons = any(isinstance(clause, Summon) for clause in card.effect)
        if card.reach.shape == "personal" or summons or (card.is_area and options):
            yield (Use(actor=name, power=power.name),)
        elif options:
            sturdy = [one for one in options if fight.sheets[one].rank != "minion"]
            yield (Use(actor=name, power=power.name, targets=((sturdy or options)[0],)),)


def close_the_gap(fight: Fight, name: str) -> Iterator[Actions]:
    """With an attack still to make and nobody to make it on, head for the nearest enemy."""
    if "standard" not in economy.actions_left(fight):
        return
    if is_holding(fight, name):
        yield (Simple(do="total_defense", actor=name),)
    foes = aiming.nearest_first(fight, name, fight.enemies(name))
    markers = [mark.source for mark in fight.imposing(name, "marked") if mark.source in foes]
    for goal in [*markers, *foes[:2]] if speed_of(fight, name) else ():
        if goal and not fight.are_adjacent(name, goal):
            above = fight.footings[goal].altitude != fight.footings[name].altitude
            flight = fight.footings[goal].altitude if above and fly_speed(fight, name) else None
            yield (Move(actor=name, to=(goal,), altitude=flight),)
    if "prone" in fight.conditions(name):
        yield (Simple(do="stand", actor=name),)


def press_on(fight: Fight, name: str) -> Iterator[Actions]:
    """Spend an action point once the fight is joined."""
    turn = fight.turn
    if turn is None or "standard" in economy.actions_left(fight):
        return
    has_attacked = any(tick >= turn.tick for tick in fight.statuses[name].engaged.values())
    has_a_target = fight.adjacent_enemies(name) or prefers_range(fight, name)
    if has_attacked and has_a_target and not economy.cannot_spend_action_point(fight, name):
        yield (Simple(do="action_point", actor=name),)


def keep_away(fight: Fight, name: str) -> Iterator[Actions]:
    """Artillery uses a spare move to stay out of reach, or else to get behind something."""
    if "move" not in economy.actions_left(fight) or fight.sheets[name].role != "artillery":
        return
    if not prefers_range(fight, name) or "standard" in economy.actions_left(fight):
        return
    if fight.adjacent_enemies(name):
        yield (Move(actor=name, how="shift"),)
        return
    field = battlefield(fight)
    chasers = [
        one
        for one in fight.enemies(name)
        if field.can_close(fight, one, name, speed_of(fight, one), 1)
    ]
    if chasers:
        yield (Move(actor=name, away_from=tuple(aiming.nearest_first(fight, name, chasers)[:1])),)


def _has_wind(fight: Fight, name: str) -> bool:
    status = fight.statuses[name]
    is_hero = fight.sheets[name].side == "party"
    return is_hero and status.surges > 0 and SECOND_WIND not in status.spent


def _is_preparation(fight: Fight, name: str, card: Card) -> bool:
    if any(
        isinstance(one, Summon) and one.form == "conjuration" and not one.riders
        for one in card.effect
    ):
        return False  # it would only stand there
    helps = any(
        isinstance(clause, TempHp | Summon)
        or (isinstance(clause, Impose) and any(map(_bears_on_a_fight, clause.riders)))
        or (isinstance(clause, FurtherAttack) and clause.who.role != "user")
        for clause in clauses_of(card)
    )
    heals = any(isinstance(clause, Heal) for clause in card.effect)
    return helps and not heals and not worth(fight, name, card)


def _bears_on_a_fight(rider: Rider) -> bool:
    if isinstance(rider, Modifier):
        return not set(rider.to) <= {*SKILLS, "checks"}
    return rider.rider != "remark"


def _harms(fight: Fight, zone: Zone, name: str) -> bool:
    region = zone.made.region
    if name not in zone.inside:
        return False
    is_affected = is_on_side(fight, zone.owner, name, region.side)
    if any(not purposes.is_boon(one) and one.rider not in regions.AWAITED for one in region.riders):
        return is_affected
    waits = any(one.rider == "watch" for one in region.riders)
    return waits and is_affected and fight.are_enemies(zone.owner, name)
