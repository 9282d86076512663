"""The powers of a Character Builder file: their numbers from it, and their text from anywhere."""

import re
from collections.abc import Iterator
from itertools import takewhile
from xml.etree.ElementTree import Element

from assistant.content.encounters.sheets import is_common_action
from assistant.content.imports.block_entries import FOOTER
from assistant.content.imports.character_gear import UNARMED, Gear
from assistant.content.imports.fitting import as_power, inner_cards, with_card
from assistant.content.imports.library import Lookup, built_in
from assistant.content.imports.power_cards import level_and_origin
from assistant.content.imports.results import CardLine, CardText
from assistant.content.imports.sheets import keywords_in
from assistant.content.imports.usage import split_action, usage_fields
from assistant.content.imports.weapons import brutal
from assistant.content.imports.xml_tree import lines_in, name_of, number_in, specific, text_at
from rules.binding import card_for
from rules.model.sheet import Power, Sheet
from rules.model.terms import DAMAGE_TYPES, SIZES
from rules.notation import read_dice

_HEAD = ("power usage", "action type", "attack type", "keywords")
_NOT_RULES = re.compile(r"_|(?:flavor|display|class|level|power type|short description)$")
_SUMMONS = re.compile(
    rf"You summon (?:an? |the |your )?(?:(?:{'|'.join(SIZES)}) )?([\w' -]+?)(?: in | within |[,.])",
    re.I,
)
_NEEDS_ACTIVE = re.compile(r"The (?:power )?(.+?)(?: power)? must be active")


def read_powers(
    root: Element, gear: Gear, hero: Sheet, look_up: Lookup
) -> tuple[list[Power], list[CardText]]:
    """And the cards that the file itself holds."""
    listed = [(_printed(one), one) for one in root.iterfind("powerstats/power")]
    listed = [(card, one) for card, one in listed if card.name and (card.usage or card.action)]
    numbers = {card.name: _numbers(element, card, gear) for card, element in listed}
    own = {card.name: card for card, _ in listed if card.is_whole}
    numbers = {name: one for name, one in numbers.items() if _is_a_power(one)}
    hero = hero.but(powers=tuple(numbers.values()))
    cards = {name: own.get(name) or look_up(name, "power", hero.builds) for name in numbers}
    for name, card in list(cards.items()):
        for inner in inner_cards(card) if card else ():
            cards[inner.name] = own.get(inner.name, inner)
            numbers[inner.name] = _within(numbers[name], inner, numbers.get(inner.name))
    powers = [_best(power, cards[name], hero, look_up) for name, power in numbers.items()]
    return [_linked(power, hero) for power in powers], list(own.values())


def _is_a_power(power: Power) -> bool:
    """A builder also lists what anyone can do, and a ranged basic attack with bare hands."""
    is_a_shot = power.name.casefold() == "ranged basic attack"
    return not (is_common_action(power) or (is_a_shot and power.weapon == UNARMED))


def _within(parent: Power, inner: CardText, listed: Power | None) -> Power:
    """The file may list a card that is printed inside another, with numbers of its own."""
    power = listed or as_power(inner.but(lines=())).but(weapon=parent.weapon)
    return power.but(parent=parent.name)


def _best(power: Power, card: CardText | None, hero: Sheet, look_up: Lookup) -> Power:
    """The printed card, unless our own wording of that rule leaves less to the DM."""
    named = card and _SUMMONS.search(card.text("Effect"))
    if card and named and (summoned := look_up(named[1], "companion")):
        card = card.but(lines=(*card.lines, *_commands(summoned)))
    if _is_hybrid(power, hero) and (lesser := built_in(f"{power.name} (hybrid)", "power")):
        return with_card(power, lesser, hero).but(usage=lesser.usage or power.usage)
    choices = [with_card(power, one, hero) for one in (card, built_in(power.name, "power")) if one]
    if len(choices) > 1:
        return min(choices, key=lambda one: len(card_for(one, hero).manual))
    return choices[0] if choices else power


def _commands(summoned: CardText) -> Iterator[CardLine]:
    """A summoned creature's own page, as a card prints such a creature."""
    for line in takewhile(lambda one: not FOOTER.match(one.label), summoned.lines[1:]):
        label = re.split(r" ?[(✦]", line.label)[0]
        text = f"{line.label.removeprefix(label)} {line.text}".strip(" ✦").replace("\n", " ")
        yield CardLine(label=label, text=text, nested=True)


def _linked(power: Power, hero: Sheet) -> Power:
    if (needed := _NEEDS_ACTIVE.match(power.requirement or "")) and hero.power(needed[1]):
        power = power.but(parent=power.parent or needed[1])
    return power.but(uses=1) if _is_hybrid(power, hero) and "healing" in power.keywords else power


def _is_hybrid(power: Power, hero: Sheet) -> bool:
    """Whether the hero has it by a hybrid's lesser feature."""
    name = power.name.casefold()
    feature = "swordmage aegis" if name.startswith("aegis of ") else name
    return any(one.name.casefold() == f"{feature} (hybrid)" for one in hero.traits)


def _printed(element: Element) -> CardText:
    head: dict[str, str] = {}
    lines: list[CardLine] = []
    for part in element.iterfind("specific"):
        label, text = name_of(part), lines_in(part.text or "")
        nested = part.get("name", "")[:1].isspace()
        if label.casefold() in _HEAD:
            head.setdefault(label.casefold(), text)
        elif re.fullmatch(r"level \d+", label, re.I) and lines:
            lines[-1] = lines[-1].but(text=f"{lines[-1].text}\n{label.title()}: {text}")
        elif label and not _NOT_RULES.match(label.casefold()):
            lines.append(CardLine(label=label, text=text, nested=nested))
    return CardText(
        name=name_of(element),
        usage=usage_fields(head.get("power usage", ""))[0].get("usage"),
        action=split_action(head.get("action type", ""))[0],
        range=head.get("attack type") or None,
        flavor=specific(element, "flavor") or None,
        **level_and_origin(specific(element, "display")),
        keywords=keywords_in(head.get("keywords", "")),
        lines=tuple(lines),
    )


def _numbers(element: Element, printed: CardText, gear: Gear) -> Power:
    """The power with its first weapon, which is the one that the builder's own cards lead with."""
    power = Power(
        name=printed.name,
        usage=printed.usage or "at-will",
        action=printed.action or "none",
        basic=printed.name.casefold() in ("melee basic attack", "ranged basic attack"),
        needs_card=True,
    )
    weapons = element.findall("weapon")
    armed = [weapon for weapon in weapons if name_of(weapon).casefold() != UNARMED] or weapons
    names = [gear.weapon(weapon).name for weapon in armed]
    ways = [
        _armed(power, weapon).but(weapon=name) for weapon, name in zip(armed, names, strict=True)
    ]
    if not ways:
        return power
    dice = {(_armed(power, weapon).hit or "").split("+")[0].split("-")[0] for weapon in weapons}
    is_wielded = power.basic or "weapon" in printed.keywords or len(dice) > 1
    ways = [
        _with_properties(way, one, gear, is_wielded) for way, one in zip(ways, armed, strict=True)
    ]
    others = {way.weapon: way.arms for way in ways if way.weapon != names[0]}
    weapon = names[0] if is_wielded or (ways[0].attack and names[0] != UNARMED) else None
    others = others if weapon else {}
    return ways[0].but(weapon=weapon, other_weapons=tuple(others.values()))


def _with_properties(power: Power, listed: Element, gear: Gear, is_wielded: bool) -> Power:
    """What the weapon does for the dice, and on a critical hit."""
    if not power.attack:
        return power
    weapon = gear.weapon(listed)
    if is_wielded and weapon.dice:
        power = power.but(
            brutal=brutal(weapon), high_crit=weapon.dice if "high crit" in weapon.kinds else None
        )
    # "9+1d8 force damage per plus" starts with the most that the usual dice can give.
    extra = re.sub(r"^-?\d+(?![\dd]) ?\+? ?", "", text_at(listed, "critdamage"))
    extra = extra or specific(gear.loot(listed).magic, "critical").lstrip("+")
    extra = re.sub(
        r"(\d+)(d\d+[a-z ]*?) per plus",
        lambda each: f"{int(each[1]) * max(weapon.enhancement, 1)}{each[2]}",
        extra,
    )
    if power.high_crit and re.search(r"high crit", text_at(listed, "critcomponents"), re.I):
        power = power.but(high_crit=None)
    if not extra and weapon.enhancement and listed.find("critdamage") is None:
        extra = f"{weapon.enhancement}d6"  # as for most magic weapons and implements
    crit = f"{extra} damage" if read_dice(extra) else extra
    return power.but(crit=crit if crit.casefold() not in ("", "none") else None)


def _armed(power: Power, weapon: Element) -> Power:
    bonus = number_in(weapon.findtext("attackbonus"))
    defense = re.match(r"ac\b|fortitude|reflex|will", text_at(weapon, "defense"), re.I)
    dice = read_dice(text_at(weapon, "damage"))
    types = [kind for kind in DAMAGE_TYPES if kind in text_at(weapon, "damagetype").casefold()]
    damage = " ".join(filter(None, (str(dice), " and ".join(types), "damage"))) if dice else None
    if bonus is None or not defense:
        return power.but(effect=damage)
    twice = ", two attacks" if "two attacks" in text_at(weapon, "defense").casefold() else ""
    return power.but(attack=f"{bonus:+} vs {defense[0]}{twice}", hit=damage)
