"""Who is where, and what is the place like?"""

from collections.abc import Iterator

from assistant.lines import Line
from assistant.presentation.display.field import field_lines
from assistant.presentation.queries.asking import Asking
from assistant.presentation.queries.glossary import gist
from assistant.wording import band_name, counted, listed, phrase, roster
from rules.bands.ground import terrain_of
from rules.combat.situation import Situation
from rules.distances.reach import rounds_until
from rules.house_rules import battlefield

FEATURES = ("corner", "wall", "doorway", "cover")


def field(asking: Asking) -> Iterator[Line | str]:
    fight = asking.fight
    yield from field_lines(fight, asking.secrecy.unseen, asking.actor)
    yield from distance(asking) if asking.targets else ()
    band = fight.footings[asking.actor].band
    described = dict(enumerate(fight.setting.bands, 1))
    if not asking.targets and band in described and described[band].description:
        yield f"{band_name(band, fight)}: {described[band].description}"


def terrain(asking: Asking) -> Iterator[str]:
    fight = asking.fight
    if asking.asks("guarding"):
        yield from _guards(asking)
    elif asking.asks("cover") and asking.targets:
        yield from _cover(asking)
    elif fight.setting.ruleset == "bands":
        yield from _bands(asking)
    else:
        yield _place(asking)


def _guards(asking: Asking) -> Iterator[str]:
    fight = asking.fight
    present = asking.secrecy.seen(fight.present())
    guards = [name for name in present if fight.footings[name].spot == "guard"]
    yield phrase("guards", names=roster(guards) or phrase("nobody"))
    if guards:
        yield gist("guarding", fight)


def _cover(asking: Asking) -> Iterator[str]:
    fight = asking.fight
    kinds = {name: _cover_of(asking, name) for name in asking.targets if fight.is_present(name)}
    alike: dict[str, list[str]] = {}
    for name, kind in kinds.items():
        alike.setdefault(kind or phrase("no_cover"), []).append(name)
    texts = [f"{roster(names)}: {kind}." for kind, names in alike.items()]
    yield from asking.led(any(kinds.values()), texts or [phrase("not_on_the_field")])


def _cover_of(asking: Asking, name: str) -> str | None:
    """Against whoever asks, or for a friend against enemies at a distance."""
    fight, actor = asking.fight, asking.actor
    given = fight.conditions(name) & {"in cover", "in superior cover"}
    if given:
        return max(given).removeprefix("in ")
    if fight.is_present(actor) and fight.are_enemies(actor, name):
        return battlefield(fight).cover(fight, actor, name, "ranged")
    return "cover" if fight.footings[name].covered else None


def _bands(asking: Asking) -> Iterator[str]:
    fight, named = asking.fight, asking.query.band
    if asking.asks("width", "corner", "wall", "doorway"):
        yield phrase("no_room_in_bands")
        return
    band = fight.footings[asking.actor].band if named is None else named
    if band is None:
        yield phrase("not_on_the_field")
        return
    ground = terrain_of(fight, band)
    has = {"difficult terrain": ground.difficult, "cover": bool(ground.cover)}
    text = phrase(
        "band_ground",
        band=band_name(band, fight),
        has=listed([what for what, is_there in has.items() if is_there]) or phrase("open_ground"),
    )
    yield asking.yes_or_no(any(has[what] for what in has if asking.asks(what)), text)
    if named is None and asking.asks("cover") and not ground.cover:
        bands = enumerate(fight.setting.bands, 1)
        if covered := [band_name(number, fight) for number, one in bands if one.cover]:
            yield phrase("cover_in", bands=listed(covered))


def _place(asking: Asking) -> str:
    setting = asking.fight.setting
    has = [one for one in (*(setting.features or ()), *setting.offers) if one not in setting.lacks]
    wanted = [one for one in FEATURES if asking.asks(one)]
    if wanted and setting.features is None and wanted[0] not in (*has, *setting.lacks):
        return phrase("feature_unknown", feature=wanted[0])
    width = counted(setting.width, "square") if setting.width else None
    features = listed(list(dict.fromkeys(has)))
    text = phrase("place_has", width=width, is_open=not width, features=features)
    return asking.yes_or_no(wanted[0] in has, text) if wanted else text


def adjacent(asking: Asking) -> Iterator[str]:
    fight, others = asking.as_players_know_it(), asking.query.others
    near = {
        name: fight.adjacent(name) if fight.is_present(name) else [] for name in asking.subjects
    }
    flanked = [
        name
        for name in fight.present()
        if any(Situation(fight, foe, name).is_flanking for foe in fight.adjacent_enemies(name))
    ]
    texts = [
        phrase(
            "adjacent",
            name=asking.said(name),
            others=asking.said(*beside) or phrase("nobody"),
            is_flanked=name in flanked,
            is_not_flanked=asking.asks("flanking") and name not in flanked,
        )
        for name, beside in near.items()
    ]
    if asking.asks("flanking"):
        holds = any(name in flanked for name in asking.targets or flanked)
    elif others:
        holds = any(other in beside for beside in near.values() for other in others)
    elif len(near) > 1:
        holds = any(other in near for beside in near.values() for other in beside)
    else:
        holds = any(fight.are_enemies(name, other) for name in near for other in near[name])
    if not asking.targets:
        everyone = phrase("flanked", names=roster(flanked) or phrase("nobody"))
        texts = [everyone] if asking.asks("flanking") else [*texts, everyone]
    yield from asking.led(holds, texts)


def distance(asking: Asking) -> Iterator[Line | str]:
    targets, others = asking.targets, asking.secrecy.seen(asking.query.others)
    if not targets:
        yield from field_lines(asking.fight, asking.secrecy.unseen, asking.actor)
    origin = others[0] if others else asking.actor
    alike: dict[str, list[str]] = {}
    for name in sorted(targets, key=lambda one: asking.referee.squares_between(origin, one)):
        alike.setdefault(how_far(asking, origin, name), []).append(name)
    for text, names in alike.items():
        yield f"{roster(names)}: {text}."


def how_far(asking: Asking, origin: str, name: str) -> str:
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
