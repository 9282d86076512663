"""A character's feats, features and magic items, with their text from the file or the library."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from assistant.bundled import bundled_yaml
from assistant.content.imports.character_gear import Gear, Loot
from assistant.content.imports.compendium import BEAST_MASTERY, item_powers
from assistant.content.imports.fitting import as_power
from assistant.content.imports.library import Lookup, built_in
from assistant.content.imports.results import CardLine, CardText, TextKind, say
from assistant.content.imports.rows import Row
from assistant.content.imports.xml_tree import lines_in, name_of, number_in, specific
from rules.binding import riders_for
from rules.model.sheet import Power, Sheet, Trait
from rules.model.terms import ABILITIES, DAMAGE_TYPES
from rules.model.trees import holes

_SOURCES = {"class feature": "feature", "racial trait": "race", "feat": "feat"} | dict.fromkeys(
    ("companion", "familiar"), "feature"
)
_TIERS = ("heroic", "paragon", "epic")
# Sentences for whoever builds the character.
_CHOICE_MADE = re.compile(
    r"(?:^|(?<=\. ))(?:Special: )?(?:(?:You (?:gain|choose|select)|Choose|Select) (?:\w+ of )?"
    r"the following (?:\w+ )?(?:powers|features|abilities|options)|You have your choice of"
    r"|(?:You can|Each time you) (?:take|select) this feat)[^.]*\. ?",
    re.M,
)
_NO_SLOT = re.compile("wondrous|consumable|alchemical|ammunition|boon|gift|training|reagent", re.I)


def _is_one_of(kind: str, name: str) -> bool:
    names = bundled_yaml("imports", "features.yaml")[kind].replace(" |", "|")
    return bool(re.search(names, name, re.I))


def tallied_traits(root: Element) -> list[Trait]:
    """With whatever text the file itself has."""
    traits: dict[str, Trait] = {}
    for element in root.iterfind("ruleselementtally/ruleselement"):
        kind, name = element.get("type", "").strip().casefold(), name_of(element)
        text = lines_in("\n".join([element.text or "", *(one.tail or "" for one in element)]))
        if special := specific(element, "special"):
            text += f"\nSpecial: {special}"
        if kind in _SOURCES or (kind == "background" and (text := specific(element, "benefit"))):
            fields = {"name": name, "effect": text, "source": _SOURCES.get(kind, "feature")}
            traits.setdefault(name, Trait.model_validate(fields | {"counted": True}))
    return list(traits.values())


def read_traits(root: Element, hero: Sheet, look_up: Lookup) -> list[Trait]:
    """`hero` has the tallied traits and the powers. What has no text anywhere is listed by name."""
    stated = root.iterfind("powerstats/power/weapon/conditions")
    bonuses = dict.fromkeys(
        line for one in stated for line in lines_in(one.text or "").splitlines()
    )
    traits = []
    bare: dict[str, list[str]] = {"features": [], "feats": []}
    for trait in hero.traits:
        own_bonuses = [line for line in bonuses if trait.name in line]
        texts = list(_texts(trait, hero, look_up, " ".join(own_bonuses)))
        if texts:
            worded = [trait.but(effect=text) for text in texts if text]
            if worded[1:]:
                worded.sort(key=lambda one: len(holes(riders_for(one, hero))))
            traits += worded[:1]
        elif not (_grants_power(trait, hero) or _is_one_of("counted", trait.name)):
            bare["feats" if trait.source == "feat" else "features"].append(trait.name)
    told = [one.name for one in traits] + [one.name for one in hero.powers if not one.needs_card]
    told += [name_of(one) for one in root.iterfind("loottally/loot/ruleselement[specific]")]
    if any(bare.values()):  # otherwise the texts say all of this
        bare["bonuses"] = [line.rstrip(".") for line in bonuses if not any(n in line for n in told)]
    bare["companions"] = [
        " ".join(" ".join(one.itertext()).split()) for one in root.iterfind("companions/*")
    ]
    return traits + [listing(kind, names) for kind, names in bare.items() if names]


def listing(kind: str, names: list[str]) -> Trait:
    return Trait(name=say(f"trait_{kind}"), effect=say("not_counted", items=" · ".join(names)))


def _grants_power(trait: Trait, hero: Sheet) -> bool:
    """Or records a choice that was made for one, such as its ability."""
    choice = "|".join((*ABILITIES, *DAMAGE_TYPES))
    name = re.sub(rf"^Channel Divinity: | (?:\(.*\)|{choice})$", "", trait.name, flags=re.I)
    return hero.power(name) is not None or hero.power(trait.name) is not None


def _texts(trait: Trait, hero: Sheet, look_up: Lookup, stated: str) -> Iterator[str]:
    """As printed, and in our own words. An empty text says that the trait adds nothing."""
    card = None if trait.effect else _card(trait, hero, look_up)
    printed = trait.effect or (card and "\n".join(map(_labelled, card.lines)))
    ours = built_in(trait.name, "feature")
    if ours and (dice := re.search(r"\d+d\d+(?:\+\d+)?", stated)):
        # The builder's figure includes the feats that change it.
        yield re.sub(r"\d+d\d+", dice[0], ours.lines[0].text.partition("\n")[0])
        return
    if _is_one_of("idle", trait.name):
        yield ""
    elif printed and (ours or not _grants_power(trait, hero)):
        yield _without_grants(printed, hero)
    if ours:
        yield ours.lines[0].text


def _card(trait: Trait, hero: Sheet, look_up: Lookup) -> CardText | None:
    """A feat or feature with a choice in it is stored without the choice."""
    kinds: tuple[TextKind, ...] = (
        ("feat", "feature") if trait.source == "feat" else ("feature", "companion")
    )
    names = dict.fromkeys((trait.name, re.sub(r" \((?!Hybrid).*\)$", "", trait.name)))
    cards = (look_up(name, kind, hero.builds) for name in names for kind in kinds)
    return next((one for one in cards if one and one.origin != BEAST_MASTERY), None)


def _labelled(line: CardLine) -> str:
    return (
        line.text
        if line.label.startswith(("Benefit", "Property"))
        else f"{line.label}: {line.text}"
    )


def _without_grants(text: str, hero: Sheet) -> str:
    """What only gives a power, a feat, training or proficiency is on the sheet already."""
    names = [one.name for one in hero.powers] + [one.name for one in hero.traits]
    owned = "|".join(map(re.escape, names))
    things = rf"(?:the )?(?:power |feat )?(?:{owned})(?: (?:racial |utility )?(?:powers?|feats?))?"
    text = _CHOICE_MADE.sub("", text)
    return re.sub(
        r"(?:^|(?<=\. ))(?:In addition, |Also, )?You (?:also )?(?:gain|have|can use) "
        rf"(?:{things}(?:,? (?:and )?{things})*(?: as an? [\w -]+ (?:power|feat))?"
        r"|(?:proficiency with|training in) (?:(?!and (?:an? |you |gain))[^.+])*)(?:\. ?|$)",
        "",
        text,
        flags=re.I | re.M,
    ).strip()


def read_items(gear: Gear, look_up: Lookup) -> tuple[list[Power], list[Trait]]:
    """Of the items that are worn, held, or need neither. The others are listed by name."""
    powers: list[Power] = []
    traits, idle = [], []
    for loot in gear.owned:
        for special in loot.properties if loot.equipped else ():
            if (effect := _property_text(special, loot)) is None:
                idle.append(f"{name_of(loot.plain)} ({special})")
            elif effect:
                traits.append(Trait(name=special, effect=effect, source="item"))
        name = name_of(loot.magic)
        if not name or re.match(r"magic \w+(?: \w+)? \+\d$", name, re.I):
            continue
        item = _own_item(loot) or look_up(loot.item_name, "item")
        needs_no_slot = item and any(_NO_SLOT.match(line.label) for line in item.lines)
        if not (item and (loot.equipped or needs_no_slot)):
            idle.append(name)
            continue
        level = _item_level(item, loot)
        if text := "\n".join(
            map(_labelled, (one for one in item.lines if one.label == "Property"))
        ):
            fields = {"source": "item", "counted": True, "enhancement": loot.enhancement}
            traits.append(Trait(name=loot.item_name, effect=text, level=level).but(**fields))
        powers += (_item_power(card, loot, level) for card in dict.fromkeys(item.cards))
    return powers, traits + [listing("items", list(dict.fromkeys(idle)))] * bool(idle)


def _property_text(name: str, loot: Loot) -> str | None:
    """Empty if the rules or the builder's totals see to it, and None if it is left to the DM."""
    word, _, rating = name.casefold().partition(" ")
    text: str | None = bundled_yaml("imports", "features.yaml")["property"].get(word)
    if text and "{" in text:
        more = loot.enhancement * (1 + loot.is_heavy)
        return text.format(int(rating) + more) if rating.isdecimal() else None
    return text


def _own_item(loot: Loot) -> CardText | None:
    if not (kind := specific(loot.magic, "magic item type")):
        return None
    rows = [Row(line.replace("* ", "✦ ", 1)) for line in specific(loot.magic, "power").splitlines()]
    lines = [
        CardLine(label=kind, text=""),
        CardLine(label="Property", text=specific(loot.magic, "property")),
    ]
    return CardText(
        kind="item",
        name=loot.item_name,
        level=number_in(specific(loot.magic, "level")),
        lines=tuple(lines),
        cards=item_powers(loot.item_name, rows),
    )


def _item_level(item: CardText, loot: Loot) -> int | None:
    """One page stands for an item at all of its levels."""
    table = re.findall(r"Lvl (\d+)(?: \+(\d))?", item.text("Levels"))
    said = re.search(rf"\((?:level (\d+)|({'|'.join(_TIERS)}) tier)\)", loot.names[1])
    for level, plus in sorted((int(level), plus) for level, plus in table):
        is_said = said and (said[1] == str(level) or said[2] == _TIERS[min((level - 1) // 10, 2)])
        if is_said or (plus and int(plus) == loot.enhancement):
            return level
    return item.level


def _item_power(card: CardText, loot: Loot, level: int | None) -> Power:
    power = as_power(card.but(name=loot.item_name, level=level, keywords=(*card.keywords, "item")))
    return power.but(uses=loot.count) if power.is_consumable and loot.count > 1 else power
