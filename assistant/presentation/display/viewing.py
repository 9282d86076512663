"""Builds the public view of a fight, or of one creature's sheet."""

from assistant.presentation.display.secrecy import Secrecy
from assistant.presentation.narration.lastings import describe_lasting
from assistant.views import CreatureView, EffectView, PowerView, View, ZoneView
from rules.binding import card_for, usual_damage
from rules.house_rules import battlefield
from rules.model.sheet import Power, Sheet
from rules.referee import Referee

SECRET_NUMBERS = ("hp", "max_hp", "temp_hp", "surges", "defenses", "action_points")


def fight_view(title: str, secrecy: Secrecy) -> View:
    fight, referee = secrecy.fight, Referee(secrecy.fight)
    turn = None if fight.clock.over or fight.actor in secrecy.unseen else fight.actor
    slots = (slot.name for slot in fight.clock.order if fight.is_present(slot.name))
    zones = (
        ZoneView(
            power=zone.power,
            owner=zone.owner,
            band=zone.band,
            size=zone.size,
            inside=tuple(secrecy.seen(zone.inside)),
        )
        for zone in fight.zones.values()
    )
    return View(
        title=title,
        ruleset=fight.setting.ruleset,
        round=fight.clock.round,
        turn=turn,
        over=fight.clock.over,
        winner=fight.clock.winner,
        order=tuple(secrecy.seen(slots)),
        actions_left=tuple(referee.actions_left()) if turn else (),
        creatures=tuple(_creature(name, secrecy, referee) for name in secrecy.seen(fight.sheets)),
        zones=secrecy.veiled(tuple(zones)),
    )


def sheet_view(sheet: Sheet) -> CreatureView:
    """A creature that is in no fight."""
    return CreatureView(
        name=sheet.name,
        side=sheet.side,
        level=sheet.level,
        hp=sheet.max_hp,
        max_hp=sheet.max_hp,
        surges=sheet.surges,
        speed=sheet.speed,
        initiative_bonus=sheet.initiative,
        defenses=sheet.defenses,
        powers=tuple(_power(power, sheet) for power in sheet.powers),
    )


def _power(power: Power, owner: Sheet) -> PowerView:
    card = card_for(power, owner)
    has_number = power.usage == "recharge" and power.recharge
    reaches = [str(reach) for reach in (card.reach, card.other_reach) if reach]
    is_range_read = not power.needs_card and not any(
        one.startswith("Range:") for one in card.cautions
    )
    return PowerView(
        name=power.name,
        usage=f"recharge {power.recharge}" if has_number else power.usage,
        action=power.action,
        range=" or ".join(reaches) if is_range_read else power.range,
        attack_bonus=card.attack.bonus if card.attack else None,
        defense=card.attack.defense if card.attack else None,
        damage=str(dice) if (dice := usual_damage(owner, power, card)) else None,
        manual=card.manual,
    )


def _creature(name: str, secrecy: Secrecy, referee: Referee) -> CreatureView:
    fight = secrecy.fight
    status, footing = fight.statuses[name], fight.footings[name]
    is_guarded = secrecy.guards(name)
    powers = (
        _power(power, fight.sheets[name]).but(
            uses_left=None if is_guarded else referee.uses_left(name, power)
        )
        for power in secrecy.known_powers(name)
    )
    effects = (
        EffectView(
            text=describe_lasting(lasting, fight),
            until=lasting.until,
            whose=lasting.whose,
            source=lasting.source,
            power=lasting.power,
        )
        for lasting in secrecy.veiled(fight.lastings_on(name))
    )
    view = sheet_view(fight.sheets[name].but(powers=())).but(
        hp=status.hp,
        temp_hp=status.temp_hp,
        surges=status.surges,
        conditions=tuple(sorted(fight.conditions(name))),
        adjacent=tuple(sorted(secrecy.seen(fight.adjacent(name)))),
        band=footing.band if fight.is_present(name) else None,
        distance=_distances(name, secrecy),
        powers=tuple(powers),
        fate=status.fate,
        bloodied=fight.is_bloodied(name),
        hidden=status.secret,
        action_points=status.action_points,
        altitude=footing.altitude,
        spot=footing.spot,
        effects=tuple(effects),
    )
    return view.but(**dict.fromkeys(SECRET_NUMBERS)) if is_guarded else view


def _distances(name: str, secrecy: Secrecy) -> dict[str, str] | None:
    fight = secrecy.fight
    if fight.setting.ruleset != "distances":
        return None
    ground = battlefield(fight)
    others = secrecy.seen(fight.present()) if fight.is_present(name) else []
    classes = {one: ground.distance_class(fight, name, one) for one in others if one != name}
    return {other: distance for other, distance in classes.items() if distance}
