"""A ranger's beast or a sentinel's animal, worked out for its owner from its compendium page."""

import re
from typing import Any

from assistant.content.imports.library import Lookup
from assistant.content.imports.results import CardText
from assistant.content.imports.sheets import sheet_of
from rules.model.sheet import Power, Sheet, Trait
from rules.model.terms import ABILITIES, DEFENSES, SIZES

BEAST_SURGES = 2
_ANIMAL = re.compile(r"Your animal companion is an? ([\w ]+)", re.I)
_OWN_MODIFIER = re.compile(rf"(?:your )?({'|'.join(ABILITIES)}) modifier", re.I)
_NUMBERS = re.compile(r"ability scores|size|speed|defenses|hit points|attack bonus|damage|trained")


def companion_of(hero: Sheet, tally: dict[str, list[str]], look_up: Lookup) -> Sheet | None:
    """The file tallies a ranger's beast. A sentinel's animal is named by a feature."""
    named, features = tally.get("companion", []), tally.get("class feature", [])
    animals = [found[1] for one in hero.traits if (found := _ANIMAL.search(one.effect))]
    for name in (*named, *animals):
        titles = [name] * (name in named) + [f"{name} Animal Companion", name]
        for card in filter(None, (look_up(one, "companion", hero.builds) for one in titles)):
            numbers = card.text("Numbers")
            if "Attack Bonus:" in numbers:
                return _beast(card, hero, hindrance=int("Beast Mastery (Hybrid)" in features))
            if "HP your bloodied value" in numbers and "Summoned" not in card.text("Kind"):
                return _animal(card, hero)
    return None


def _beast(card: CardText, hero: Sheet, hindrance: int) -> Sheet | None:
    text, level = card.text("Numbers"), hero.level
    hp = re.search(r"Hit Points: (\d+) \+ (\d+) per level", text)
    bonus = re.search(r"Attack Bonus: Level \+ (\d+)", text)
    attack = re.search(r"Melee Basic Attack: ([^;]+);[^;]*; ?(.+)", text)
    if not (hp and bonus and attack):
        return None
    scores = {one: _number(rf"{one} (\d+)", text) or 10 for one in ABILITIES}
    fields = _fields(card, hero, level - hindrance) | {
        "hp": int(hp[1]) + int(hp[2]) * level,
        "surges": BEAST_SURGES,
        "ability_scores": scores,
        "ability_modifiers": {one: score // 2 - 5 for one, score in scores.items()},
    }
    roll = f"{level + int(bonus[1]) - hindrance:+} vs AC"
    power = Power(name=attack[1], basic=True, range="melee 1", attack=roll, hit=attack[2])
    labelled = re.findall(r"^([A-Z][\w ]+): (.+)", text.partition(attack[0])[2], re.M)
    traits = (
        Trait(name=name, effect=t) for name, t in labelled if not _NUMBERS.match(name.lower())
    )
    return sheet_of(fields, [power], traits)


def _animal(card: CardText, hero: Sheet) -> Sheet:
    """Its page speaks to its owner: "your level + 5", "your Wisdom modifier"."""

    def settled(text: str) -> str:
        text = text.replace("one-half your level", str(hero.level // 2))
        return _OWN_MODIFIER.sub(
            lambda one: str(hero.ability_modifiers.get(one[1].lower(), 0)), text
        )

    powers: list[Power] = []
    auras = []
    for line in card.lines:
        name, _, usage = line.label.partition(" ✦ ")
        attack = re.match(
            r"Attack: (.+?) \((.+?)\); your level \+ (\d+) (vs\. \w+)\nHit: ", line.text
        )
        if size := re.match(r"Aura (\d+)", usage):
            auras.append({"name": name, "size": int(size[1]), "effect": settled(line.text)})
        elif attack and usage == "At-Will":
            roll, hit = f"+{hero.level + int(attack[3])} {attack[4]}", line.text[attack.end() :]
            power = Power(name=name, range=attack[1], target=attack[2], attack=roll)
            powers.append(power.but(hit=settled(hit), basic=not powers))
    fields = _fields(card, hero, hero.level) | {"hp": hero.bloodied_value, "auras": auras}
    return sheet_of(fields | {"surges": 0}, powers, ())


def _fields(card: CardText, hero: Sheet, to_defenses: int) -> dict[str, Any]:
    text = card.text("Numbers")
    defenses = {one: _number(rf"\b{one} (\d+)", text) for one in DEFENSES}
    size = re.search(rf"^(?:Size: )?({'|'.join(SIZES)})\b", text, re.I | re.M)
    return {
        "name": card.name.removesuffix(" Animal Companion"),
        "side": hero.side,
        "pronouns": "it",
        "level": hero.level,
        "size": size and size[1].lower(),
        "keywords": ["beast"],
        "defenses": {one: base + to_defenses for one, base in defenses.items() if base},
        "speed": _number(r"Speed:? (?:land )?(\d+)", text),
        "fly": _number(r"Speed.*\bfly (\d+)", text),
    }


def _number(pattern: str, text: str) -> int | None:
    found = re.search(pattern, text, re.I)
    return int(found[1]) if found else None
