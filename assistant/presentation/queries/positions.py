"""Who is where, and what is the place like?"""

from collections.abc import Iterator

from assistant.lines import Line
from assistant.presentation.display.field import field_lines
from assistant.presentation.queries.context import QueryContext
from assistant.presentation.queries.glossary import gist
from assistant.wording import band_name, counted, listed, phrase, roster, sharing
from rules import survey
from rules.combat.facts import is_flanking
from rules.house_rules import battlefield
from rules.model.setting import Band

FEATURES = ("corner", "wall", "doorway", "cover")


def field(context: QueryContext) -> Iterator[Line | str]:
    fight = context.fight
    yield from field_lines(fight, context.actor)
    yield from distance(context) if context.targets else ()
    band = fight.footings[context.actor].band
    described = dict(enumerate(fight.setting.bands, 1))
    if not context.targets and band in described and described[band].description:
        yield f"{band_name(band, fight)}: {described[band].description}"


def terrain(context: QueryContext) -> Iterator[str]:
    fight = context.fight
    if context.asks("guarding"):
        yield from _guards(context)
    elif context.asks("cover") and context.targets:
        yield from _cover(context)
    elif survey.bands(fight):
        yield from _bands(context)
    else:
        yield _place(context)


def _guards(context: QueryContext) -> Iterator[str]:
    fight = context.fight
    present = fight.present()
    guards = [name for name in present if fight.footings[name].spot == "guard"]
    yield phrase("guards", names=roster(guards) or phrase("nobody"))
    if guards:
        yield gist("guarding", fight)


def _cover(context: QueryContext) -> Iterator[str]:
    fight = context.fight
    kinds = {name: _cover_of(context, name) for name in context.targets if fight.is_present(name)}
    alike = sharing(kinds, lambda name: kinds[name] or phrase("no_cover"))
    texts = [f"{roster(names)}: {kind}." for kind, names in alike.items()]
    yield from context.led(any(kinds.values()), texts or [phrase("not_on_the_field")])


def _cover_of(context: QueryContext, name: str) -> str | None:
    """Against whoever asks, or for a friend against enemies at a distance."""
    fight, actor = context.fight, context.actor
    given = fight.conditions(name) & {"in cover", "in superior cover"}
    if given:
        return max(given).removeprefix("in ")
    if fight.is_present(actor) and fight.are_enemies(actor, name):
        return battlefield(fight).cover(fight, actor, name, "ranged")
    return "cover" if fight.footings[name].covered else None


def _bands(context: QueryContext) -> Iterator[str]:
    fight, named = context.fight, context.query.band
    if context.asks("width", "corner", "wall", "doorway"):
        yield phrase("no_room_in_bands")
        return
    band = fight.footings[context.actor].band if named is None else named
    if band is None:
        yield phrase("not_on_the_field")
        return
    ground = survey.bands(fight).get(band, Band())
    has = {"difficult terrain": ground.difficult, "cover": bool(ground.cover)}
    text = phrase(
        "band_ground",
        band=band_name(band, fight),
        has=listed([what for what, is_there in has.items() if is_there]) or phrase("open_ground"),
    )
    yield context.yes_or_no(any(has[what] for what in has if context.asks(what)), text)
    if named is None and context.asks("cover") and not ground.cover:
        bands = enumerate(fight.setting.bands, 1)
        if covered := [band_name(number, fight) for number, one in bands if one.cover]:
            yield phrase("cover_in", bands=listed(covered))


def _place(context: QueryContext) -> str:
    setting = context.fight.setting
    has = survey.features(context.fight)
    wanted = [one for one in FEATURES if context.asks(one)]
    if wanted and setting.features is None and wanted[0] not in (*has, *setting.lacks):
        return phrase("feature_unknown", feature=wanted[0])
    width = counted(setting.width, "square") if setting.width else None
    features = listed(has)
    text = phrase("place_has", width=width, is_open=not width, features=features)
    return context.yes_or_no(wanted[0] in has, text) if wanted else text


def adjacent(context: QueryContext) -> Iterator[str]:
    fight, others = context.fight, context.others
    near = {
        name: fight.adjacent(name) if fight.is_present(name) else [] for name in context.subjects
    }
    flanked = [
        name
        for name in fight.present()
        if any(is_flanking(fight, foe, name) for foe in fight.adjacent_enemies(name))
    ]
    texts = [
        phrase(
            "adjacent",
            name=context.said(name),
            others=context.said(*beside) or phrase("nobody"),
            is_flanked=name in flanked,
            is_not_flanked=context.asks("flanking") and name not in flanked,
        )
        for name, beside in near.items()
    ]
    if context.asks("flanking"):
        holds = any(name in flanked for name in context.targets or flanked)
    elif others:
        holds = any(other in beside for beside in near.values() for other in others)
    elif len(near) > 1:
        holds = any(other in near for beside in near.values() for other in beside)
    else:
        holds = any(fight.are_enemies(name, other) for name in near for other in near[name])
    if not context.targets:
        everyone = phrase("flanked", names=roster(flanked) or phrase("nobody"))
        texts = [everyone] if context.asks("flanking") else [*texts, everyone]
    yield from context.led(holds, texts)


def distance(context: QueryContext) -> Iterator[Line | str]:
    targets, others = context.targets, context.others
    if not targets:
        yield from field_lines(context.fight, context.actor)
    origin = others[0] if others else context.actor
    nearest = sorted(targets, key=lambda one: context.referee.squares_between(origin, one))
    for text, names in sharing(nearest, lambda name: how_far(context, origin, name)).items():
        yield f"{roster(names)}: {text}."


def how_far(context: QueryContext, origin: str, name: str) -> str:
    fight = context.fight
    if not fight.is_present(name):
        return fight.statuses[name].fate
    footing, start = fight.footings[name], fight.footings[origin].band
    place = band_name(footing.band, fight) if footing.band is not None else None
    whom, altitude = context.said(origin), footing.altitude or None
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
    return text + _rounds_away(context, origin, name)


def _rounds_away(context: QueryContext, origin: str, name: str) -> str:
    """D4."""
    rounds = {
        attack: phrase("never") if count is None else _when(count)
        for attack, count in battlefield(context.fight)
        .rounds_to_reach(context.fight, origin, name)
        .items()
    }
    return phrase("rounds_away", **rounds) if rounds else ""


def _when(rounds: int) -> str:
    return phrase("in_rounds", rounds=counted(rounds, "round")) if rounds else phrase("this_turn")
