"""Reads a power's range, target, attack and plain damage."""

import re
from functools import lru_cache

from rules.model.card import AREA_SHAPES, Card, Knack, Reach, Targeting
from rules.model.effects import AttackLine, Clauses, Damage, HalfDamage, Manual, Region
from rules.model.sheet import Aura, Power, Sheet, Trait
from rules.model.terms import DAMAGE_TYPES
from rules.notation.dice import read_dice


def _reach(power: Power) -> Reach:
    text = (power.range or "").casefold()
    numbers = [int(number) for number in re.findall(r"\d{1,3}", text)] + [0, 0]
    if "area" in text or "wall" in text:
        shape = "wall" if "wall" in text else "area burst"
        return Reach.model_validate({"shape": shape, "size": numbers[0], "squares": numbers[1]})
    if "burst" in text or "blast" in text:
        shape = "close burst" if "burst" in text else "close blast"
        return Reach.model_validate({"shape": shape, "size": numbers[0], "squares": numbers[0]})
    if text.startswith("ranged"):
        return Reach(shape="ranged", squares=numbers[0], long=numbers[1])
    if "melee" in text or power.attack:
        return Reach(shape="melee", squares=numbers[0] or 1)
    return Reach(shape="personal")


def _line(text: str | None) -> Clauses:
    if not text:
        return ()
    if text.casefold().strip(" .") == "half damage":
        return (HalfDamage(),)
    found = re.fullmatch(r"([\dd+\- ]+?) (\w+ )?damage(?:\.|, and (.*))?", text)
    if not found or not (amount := read_dice(found[1])):
        return (Manual(text=text),)
    damage = Damage(amount=amount, types=tuple(t for t in DAMAGE_TYPES if t in (found[2] or "")))
    return (damage, Manual(text=found[3])) if found[3] else (damage,)


def read_card(power: Power, owner: Sheet | None = None) -> Card:
    return _read_card(power)


@lru_cache(maxsize=4096)
def _read_card(power: Power) -> Card:
    reach, target = _reach(power), (power.target or "").casefold()
    each = "each" in target or (not target and reach.shape in AREA_SHAPES)
    targeting = Targeting(
        side="ally" if "all" in target else "enemy" if "enem" in target else "creature",
        most=None if each else 2 if "two" in target else 1,
        or_user="you or" in target,
    )
    attack = None
    line = (power.attack or "").casefold()
    if found := re.match(r"([+-]?\d+) vs\.? (ac|fortitude|reflex|will)", line):
        count = 2 if "two attacks" in line else 1
        attack = AttackLine.model_validate({"bonus": found[1], "defense": found[2], "count": count})
    hit, miss, effect = _line(power.hit), _line(power.miss), _line(power.effect)
    manual = tuple(each.text for each in hit + miss + effect if isinstance(each, Manual))
    return Card(
        reach=reach, targeting=targeting, attack=attack, hit=hit, miss=miss, effect=effect,
        manual=manual,
    )  # fmt: skip


def read_trait(trait: Trait, owner: Sheet | None = None) -> Knack:
    return Knack(manual=(trait.effect,) if trait.effect else ())


def read_aura(aura: Aura, owner: Sheet | None = None) -> Region:
    return Region(manual=(aura.effect,) if aura.effect else ())
