"""Basic attacks and common class features, which character files give as bare names."""

import re
from collections.abc import Collection
from typing import Any

from assistant.bundled import bundled_yaml
from assistant.content.imports.formulas import Hero
from assistant.content.imports.results import CardLine, CardText
from rules import by_level
from rules.model.sheet import Trait

LEVELS_PER_HEALING_DIE = 5
THIRD_HEAL_LEVEL = 16


def _table(name: str) -> Any:
    return bundled_yaml("imports", "features.yaml")[name]


def plain_name(name: str) -> str:
    return re.sub(r" \((?:hybrid|multiclass)\)", "", name.casefold())


def _parts(entry: Any, hero: Hero, features: Collection[str]) -> dict[str, object]:
    tier = by_level.tier(hero.level)
    is_hybrid = any("(hybrid)" in feature for feature in features)
    lesser = max(hero.level - 1, 0) // LEVELS_PER_HEALING_DIE
    return {
        "dice": entry.get("dice", [""] * 3)[tier - 1],
        "burst": 5 * tier,
        "heal": 1 + lesser,
        "lesser_heal": f"{lesser}d6 + " if lesser else "",
        "lore": " + Wisdom modifier" if "healer's lore" in features else "",
        "times": "Once"
        if is_hybrid
        else "Twice"
        if hero.level < THIRD_HEAL_LEVEL
        else "Three times",
    }


def known_card(name: str, hero: Hero, features: Collection[str]) -> CardText | None:
    if (entry := _table("powers").get(plain_name(name))) is None:
        return None
    parts = _parts(entry, hero, features)
    lines = (
        CardLine(label=label, text=text.format(**parts)) for label, text in entry["lines"].items()
    )
    return CardText(name=name, range=entry["range"].format(**parts), lines=tuple(lines))


def known_trait(name: str, hero: Hero, dice: str | None) -> Trait | None:
    """`dice` is the file's own figure, if it has one. A hybrid's works only with some powers."""
    if (entry := _table("traits").get(name.casefold())) is None:
        return None
    parts = _parts(entry, hero, ()) | ({"dice": dice} if dice else {})
    return Trait(name=name, effect=entry["effect"].format(**parts))


def is_counted(name: str) -> bool:
    return bool(re.search(_table("counted").replace(" |", "|"), name, re.I))
