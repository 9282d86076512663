"""The words for using a power, chosen by what it is and by what it did."""

import re
from collections.abc import Iterator, Sequence

from assistant.presentation.display.effects import conditions_of
from assistant.presentation.narration.mentions import Mention, Writer, plural
from assistant.presentation.narration.passages import Passage, Strike, subject_of
from assistant.presentation.narration.power_style import SHOOTERS, PowerStyle
from assistant.presentation.phrasebook import entry, fixed, pool
from assistant.wording import with_article
from rules.model.events import Affected, Damaged, Healed, Used

Pools = tuple[str, ...]
MARKS = {"quarry": "quarry", "cursed": "curse", "marked": "mark"}
SUMMONING_VERB = re.compile(r"^(?:Summon|Call|Conjure|Create|Animate) (?:an? |the )?")


def lead_in(
    use: Used,
    overture: Used | None,
    style: PowerStyle,
    actor: Mention,
    writer: Writer,
    has_moved: bool,
) -> str:
    """What comes before an attack that is out of the ordinary."""
    is_melee = style.is_physical and style.shape == "melee"
    is_blow = (style.family or is_melee) and not style.is_plain
    if overture and overture.occasion == "trigger":
        return writer.predicate("occasion.trigger", actor=actor, power=overture.power)
    if overture:  # the attacks show what it is, so its name is given once
        is_new = writer.memory.pick([[overture.power]], limit=1)
        return writer.predicate("signature", actor=actor, power=overture.power) if is_new else ""
    if use.occasion == "turn":
        is_special = is_blow and style.power.usage != "at-will"
        return writer.predicate("signature", actor=actor, power=use.power) if is_special else ""
    if (use.occasion == "charge" and has_moved) or (use.occasion == "trigger" and not is_blow):
        return ""
    return writer.predicate(f"occasion.{use.occasion}", actor=actor, power=use.power, limit=3)


def action(
    use: Used,
    strikes: Sequence[Strike],
    style: PowerStyle,
    actor: Mention,
    passage: Passage,
    writer: Writer,
) -> str:
    struck = [strike.attack.target for strike in strikes]
    targets = [name for name in use.targets or struck if name not in actor.names]
    maneuver = f"maneuvers.{use.power.casefold()}"
    is_attack = (style.is_attack or bool(strikes)) and bool(targets or style.is_area)
    if pool(maneuver) and bool(targets) == ("{target" in pool(maneuver)[0]):
        pools: Pools = (maneuver,)
    elif use.power == "Attack" and targets:  # a trap's has no name of its own
        pools = ("unnamed",)
    elif is_attack:
        pools = _attack(style)
    else:
        results = (one for one in passage.results_of_power if not getattr(one, "ended", False))
        touched = map(subject_of, results)
        targets = [name for name in dict.fromkeys(touched) if name not in actor.names] or targets
        pools = tuple(_utility(use, style, targets, passage, writer))
    return writer.predicate(
        *pools,
        actor=actor,
        target=writer.mention(targets),
        power=use.power,
        a_power=with_article(SUMMONING_VERB.sub("", use.power)),
        weapon=_weapon(style, actor),
    )


def eruption(use: Used, style: PowerStyle, passage: Passage, writer: Writer) -> str:
    """How an area fills, if there is anything to see."""
    is_harmful = style.is_attack or passage.damages or "zone" in style.keywords
    if not style.is_area or style.family or style.is_physical:
        return ""
    if not (is_harmful or use.shape == "wall"):
        return ""
    kinds = (f"elements.{style.element}", f"themes.{style.theme}", f"sources.{style.source}")
    stuffs = next(filter(None, (pool(f"{kind}.stuff") for kind in kinds)), None)
    if not stuffs:
        return ""
    where = "" if use.band is None else fixed("where", place=writer.place(use.band))
    stuff = writer.memory.pick([stuffs])
    return writer.clause(f"shapes.{use.shape}", about=(), stuff=stuff, where=where, limit=3)


def _attack(style: PowerStyle) -> Pools:
    is_shot = style.family in SHOOTERS or style.shape in ("ranged", "area burst")
    # With no known weapon, what flies may as well be a net as an arrow, so the power is named.
    is_obscure = not style.family and is_shot and "basic" not in style.power.name.casefold()
    if is_obscure or not (style.family or style.is_physical):
        way, usual = ("alone", "area") if style.is_area else ("at", "at")
        own = pool(f"themes.{style.theme}.{way}")
        kind = f"themes.{style.theme}" if own else f"sources.{style.source}"
        return (f"{kind}.{way}", f"sources.any.{usual}", f"sources.any.{way}")
    if style.is_area:
        is_held = style.family and not entry("weapons", style.family).get("natural")
        sweep = ("attack.sweep",) if is_held and style.family != "shield" else ()
        is_volley = style.family in SHOOTERS
        swung = () if is_shot else (*sweep, "attack.flurry")
        return (*(("attack.barrage",) if is_volley else swung), "sources.any.area")
    if style.is_thrown:
        return ("attack.thrown",)
    return (f"weapons.{style.family}.attack", "attack.ranged" if is_shot else "attack.melee")


def _utility(
    use: Used, style: PowerStyle, targets: Sequence[str], passage: Passage, writer: Writer
) -> Iterator[str]:
    """The pools for a power with no attack roll, most apt first."""
    fight, keywords = writer.fight, style.keywords
    way = "at" if targets else "alone"
    sides = {fight.are_enemies(use.actor, name) for name in targets if use.actor in fight.sheets}
    gains = [
        one.lasting
        for one in passage.results_of_power
        if isinstance(one, Affected) and not one.ended and one.lasting.power in (None, use.power)
    ]
    marks = [MARKS[one] for gain in gains for one in conditions_of(gain) if one in MARKS]
    heals = [
        one for one in passage.results_of_power if isinstance(one, Healed) and not one.temporary
    ]
    touched = set(map(subject_of, passage.results))
    is_zone = use.shape == "wall" or "zone" in keywords
    if not set(use.power.casefold().split()).isdisjoint(entry("does", "drink", "words")):
        yield f"does.drink.{way}"
        return
    sheet = fight.sheets.get(use.actor)
    is_trait = sheet is not None and any(one.name == use.power for one in sheet.traits)
    if use.occasion == "trigger" and not is_trait:
        yield "occasion.trigger"
    elif not keywords.isdisjoint(("summoning", "conjuration")) and not is_zone:
        if SUMMONING_VERB.match(use.power):
            yield "does.summon.alone"
    elif kinds := [one for one in ("stance", "rage", "polymorph") if one in keywords]:
        yield f"does.{kinds[0]}.alone"
    elif "poison" in keywords and not targets:
        yield "does.poison.alone"
    elif sides == {True} and touched.isdisjoint(targets):
        pass  # nothing befell its targets, so it did not go after them
    elif not is_zone and sides == {True}:
        is_harm = any(isinstance(one, Damaged) for one in passage.results_of_power)
        if marks and not is_harm:
            yield f"does.{marks[0]}.at"
        if is_harm or not marks:
            yield from (f"sources.{style.source}.at", "sources.any.at")
        return
    elif not is_zone and True not in sides:
        is_heal = {one.target for one in heals} >= set(targets or [use.actor])
        if is_heal or targets:
            yield f"does.{'heal' if is_heal else 'help'}.{way}"
        if targets:
            yield from ["does.help.at"] if is_heal else []
            return
    yield from (f"sources.{style.source}.alone", "sources.any.alone")


def _weapon(style: PowerStyle, actor: Mention) -> str:
    """A beast has "its tail", but a foe that holds a sword is nobody's "it"."""
    noun = style.weapon
    is_plural = noun.endswith("s") and not noun.endswith("ss")
    if actor.is_plural:
        return f"their {noun if is_plural else plural(noun)}"
    if actor.is_him_or_her or (actor.has_pronouns and style.family == "lash"):
        return f"{actor.their} {noun}"
    return noun if is_plural else with_article(noun)
