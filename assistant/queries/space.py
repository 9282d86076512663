"""Who is where, and who can be reached?"""

from collections.abc import Iterator

from assistant.display.echo import echo
from assistant.display.field import field_lines
from assistant.display.suggestions import nearest_enemies
from assistant.lines import Line
from assistant.queries.asking import Asking
from assistant.wording import band_name, counted, name_list, phrase, roster, word
from rules.distances.reach import rounds_until
from rules.house_rules import battlefield
from rules.model.actions import Actions, Charge, Move
from rules.model.questions import Refusal
from rules.model.sheet import Power
from rules.odds import forecast


def field(asking: Asking) -> Iterator[Line | str]:
    fight = asking.fight
    yield from field_lines(fight, asking.secrecy.unseen, asking.actor)
    yield from distance(asking) if asking.targets else ()
    band = fight.footings[asking.actor].band
    described = dict(enumerate(fight.setting.bands, 1))
    if not asking.targets and band in described and described[band].description:
        yield f"{band_name(band, fight)}: {described[band].description}"


def reach(asking: Asking) -> Iterator[Line | str]:
    actor, referee = asking.actor, asking.referee
    targets = asking.targets or nearest_enemies(actor, asking.secrecy)
    powers_by_reach: dict[tuple[str, str], list[str]] = {}
    for power in _attacks(asking):
        reaches = {name: referee.reach(actor, power, name) for name in targets}
        now, later = (
            roster(name for name in targets if reaches[name] == when) for when in ("now", "move")
        )
        if now or later:
            powers_by_reach.setdefault((now, later), []).append(power.name)
    for (now, later), powers in powers_by_reach.items():
        yield phrase(
            "reach", powers=", ".join(powers), now=now, later=later, both=bool(now and later)
        )
    chargeable = [name for name in targets if referee.can_charge(actor, name)]
    if chargeable and not asking.query.power:
        yield phrase("reach_by_charge", names=roster(chargeable))
    elif not powers_by_reach:
        whom = name_list(asking.targets, asking.fight, "or") or phrase("anyone")
        yield phrase("no_reach", actor=asking.said(actor), whom=whom, power=asking.query.power)
        yield from distance(asking) if asking.targets else ()


def adjacent(asking: Asking) -> Iterator[str]:
    fight = asking.fight
    for name in asking.subjects:
        near = asking.secrecy.seen(fight.adjacent(name)) if fight.is_present(name) else []
        others, is_flanked = asking.said(*near) or phrase("nobody"), _is_flanked(asking, name)
        yield phrase("adjacent", name=asking.said(name), others=others, is_flanked=is_flanked)
    if not asking.targets:
        flanked = (one for one in asking.secrecy.seen(fight.present()) if _is_flanked(asking, one))
        yield phrase("flanked", names=roster(flanked) or phrase("nobody"))


def _is_flanked(asking: Asking, name: str) -> bool:
    fight = asking.fight
    foes = asking.secrecy.seen(fight.adjacent_enemies(name)) if fight.is_present(name) else []
    return any(battlefield(fight).is_flanking(fight, foe, name) for foe in foes)


def distance(asking: Asking) -> Iterator[Line | str]:
    targets, others = asking.targets, asking.secrecy.seen(asking.query.others)
    if not targets:
        yield from field_lines(asking.fight, asking.secrecy.unseen, asking.actor)
    origin = others[0] if others else asking.actor
    alike: dict[str, list[str]] = {}
    for name in sorted(targets, key=lambda one: asking.referee.squares_between(origin, one)):
        alike.setdefault(_how_far(asking, origin, name), []).append(name)
    for text, names in alike.items():
        yield f"{roster(names)}: {text}."


def charge(asking: Asking) -> Iterator[str]:
    actor = asking.actor
    if not asking.targets:
        enemies = nearest_enemies(actor, asking.secrecy)
        names = roster(name for name in enemies if asking.referee.can_charge(actor, name))
        yield phrase("can_charge_these", actor=asking.said(actor), names=names or phrase("nobody"))
    yield from (_charge_on(asking, name) for name in asking.targets)


def _charge_on(asking: Asking, name: str) -> str:
    """The first way that works, from the plainest."""
    actor, fight = asking.actor, asking.fight
    plain = Charge(actor=actor, targets=(name,))
    outlook = forecast(fight, (plain,))
    if not isinstance(outlook, Refusal):
        chance = outlook.to_change_band
        risk = f"{chance:.0%}" if chance is not None and chance < 1 else None
        return phrase("can_charge", actor=asking.said(actor), name=asking.said(name), risk=risk)
    walk = Move(actor=actor, to=(name,))
    ways: list[Actions] = [(plain.but(running=True),), (walk, plain), (walk.but(how="run"), plain)]
    way = next((echo(way, fight) for way in ways if asking.referee.allows(way)), None)
    why = word("refusals", asking.secrecy.veiled(outlook), fight)
    return phrase("cannot_charge", why=why, way=way)


def _attacks(asking: Asking) -> list[Power]:
    actor, referee = asking.actor, asking.referee
    known = asking.secrecy.known_powers(actor)
    if asking.query.power:
        return [power for power in known if power.name == asking.query.power]
    allies = [name for name in asking.targets if not asking.fight.are_enemies(actor, name)]
    return [
        power
        for power in known
        if not (power.trigger or referee.is_spent(actor, power))
        and referee.card(power).reach.shape != "personal"
        and bool(referee.card(power).attack) != bool(allies)
    ]


def _how_far(asking: Asking, origin: str, name: str) -> str:
    fight = asking.fight
    if not fight.is_present(name):
        return fight.statuses[name].fate
    footing, start = fight.footings[name], fight.footings[origin].band
    place = band_name(footing.band, fight) if footing.band is not None else None
    whom, altitude = asking.said(origin), footing.altitude or None
    if name == origin or not fight.is_present(origin):
        return place or footing.spot or phrase("on_the_field")
    if fight.are_adjacent(origin, name):
        return phrase("is_adjacent", whom=whom, place=place)
    if footing.band is not None and start is not None:
        if footing.band == start:
            return phrase("is_in_band", whom=whom, place=place, altitude=altitude)
        bands = counted(abs(footing.band - start), "band")
        return phrase("is_bands_away", whom=whom, place=place, bands=bands, altitude=altitude)
    span = battlefield(fight).distance_class(fight, origin, name)
    text = phrase("is_at_distance", whom=whom, distance=span, altitude=altitude)
    return text + _rounds_away(asking, origin, name) if span == "very-long" else text


def _rounds_away(asking: Asking, origin: str, name: str) -> str:
    """D4."""
    rounds = {
        attack: phrase("never") if count is None else _when(count)
        for attack, count in vars(rounds_until(asking.fight, origin, name)).items()
    }
    return phrase("rounds_away", **rounds)


def _when(rounds: int) -> str:
    return phrase("in_rounds", rounds=counted(rounds, "round")) if rounds else phrase("this_turn")
