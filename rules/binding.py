"""Fitting a card to its owner: whatever the sheet settles is worked out once, here.

Ability modifiers, level steps and [W] become numbers, and riders for other builds are left out.
"""

from dataclasses import dataclass
from typing import Any

from rules import by_level
from rules.arithmetic import COMPARISONS, added, mean, multiplied, usual
from rules.model.base import Names
from rules.model.card import Card
from rules.model.effects import (
    AttackLine,
    BaseClause,
    BaseRider,
    Damage,
    Impose,
    Modifier,
    Region,
    Rider,
    Riders,
    When,
)
from rules.model.expressions import (
    BEARER,
    COMPANION,
    USER,
    AnyOf,
    Best,
    Compare,
    Deed,
    Depends,
    DiceSum,
    Is,
    Not,
    Quantity,
    Reach,
    Sum,
    Test,
    Times,
    Trigger,
    UnreadTest,
    UnreadValue,
    Value,
    WeaponDice,
    Who,
)
from rules.model.sheet import Aura, Power, Sheet, Trait, Weapon
from rules.model.terms import ABILITIES, DEFENSES, SIZES, SKILLS
from rules.model.trees import holes, nodes, rewritten
from rules.notation import read_aura, read_card, read_dice, read_trait
from rules.notation.headers import read_reaches

ALWAYS = AnyOf(options=((),))
NEVER = Not(tests=())
ON_THE_SHEET = ("build", "trained", "wielding")
KEEN_AGAINST = {"unstoppable": "fortitude", "unerring": "reflex", "undeniable": "will"}
OF_A_POWER = ("keyword", "weapon", "shape", "power", "basic", "type", "attack")
TOTALLED = {*DEFENSES, "defenses", "speed", "initiative", "checks", *SKILLS, "surge value", "saves"}


def card_for(power: Power, sheet: Sheet) -> Card:
    read = read_card(power, sheet)
    grown = [one for one in read.variants if not one.points and one.from_level <= sheet.level]
    card = grown[-1].card if grown else read
    augments = (one.but(card=_bound(one.card, power, sheet)) for one in read.variants if one.points)
    return _bound(card, power, sheet).but(variants=tuple(augments))


def riders_for(trait: Trait, sheet: Sheet) -> Riders:
    binder = Binder(sheet, trait.level, trait.enhancement or None)
    riders: Riders = _tidied(rewritten(read_trait(trait, sheet), binder))
    if not trait.counted:
        return riders
    kept = (_less_its_totals(one) if isinstance(one, Modifier) else one for one in riders)
    return tuple(one for one in kept if not isinstance(one, Modifier) or one.to)


def region_for(aura: Aura, sheet: Sheet) -> Region:
    return rewritten(read_aura(aura, sheet), Binder(sheet))


def weapon_of(sheet: Sheet, power: Power | None, hand: str = "main") -> Weapon | None:
    """What the power is used with: the weapon that it names, or else whatever is held."""
    if not sheet.weapons:
        return None
    keywords = power.keywords if power else ("weapon",)
    named = (power.weapon or "").casefold() if power else ""
    main = next((one for one in sheet.weapons if one.name.casefold() == named), None)
    if "weapon" not in keywords and "implement" not in keywords:
        return main
    fitting = [one for one in sheet.weapons if bool(one.dice) == ("weapon" in keywords)]
    held = sorted((one for one in fitting if one.hand), key=lambda one: one.hand != "main")
    main = main or next(iter(held or fitting), None)
    return next((one for one in held if one is not main), main) if hand == "off" else main


def gear_bonus(power: Power, weapon: Weapon | None) -> int:
    """To attack rolls."""
    if weapon is None:
        return 0
    if "weapon" in power.keywords:
        return weapon.enhancement + weapon.proficiency
    attack = (power.attack or "").casefold()
    keen = ("accurate", *(kind for kind, defense in KEEN_AGAINST.items() if defense in attack))
    return weapon.enhancement + sum(kind in weapon.kinds for kind in keen)


def _gear_damage(sheet: Sheet, power: Power, weapon: Weapon) -> int:
    if "weapon" in power.keywords:
        is_gripped = {"versatile", "free hand"} <= _gear(sheet, weapon) and weapon.hand == "main"
        return weapon.enhancement + (is_gripped and sheet.size not in ("tiny", "small"))
    tier = by_level.tier(sheet.level)
    is_energized = any(f"energized ({one})" in weapon.kinds for one in power.keywords)
    return weapon.enhancement + tier * ("deadly" in weapon.kinds) + (tier + 1) * is_energized


def damage_extra(sheet: Sheet, power: Power, card: Card, hand: str = "main") -> int:
    """A damage roll by formula takes its weapon's enhancement, or whatever the builder adds."""
    if card.attack is None or card.attack.ability is None:
        return 0
    if COMPANION in nodes(card.attack.ability, Who):
        return 0
    weapon = weapon_of(sheet, power, hand)
    extra = (power.wielding(weapon.name) if weapon else power).damage_extra
    if extra is None:
        return _gear_damage(sheet, power, weapon) if weapon else 0
    # A builder totals some riders for a weapon or a build. Its other powers show whether it has.
    later = [one for one in card.hit if isinstance(one, Damage) and one.who.role == "target"][1:]
    riders = sum(one.amount for one in later if isinstance(one.amount, int) and not one.only_if)
    alike = (
        (one.damage_extra for one in sheet.powers if one.weapon == power.weapon) if riders else ()
    )
    usual_extra = min((one for one in alike if one is not None), default=extra)
    return extra - riders if 0 < riders <= extra - usual_extra else extra


def usual_damage(sheet: Sheet, power: Power, card: Card) -> DiceSum | None:
    """The first damage on the card, as a character sheet would print it."""
    line = card.hit if card.attack else card.effect
    dice = next((usual(one.amount) for one in line if isinstance(one, Damage)), None)
    if dice is None or not dice.most:
        return None
    is_totalled = power.damage_extra is not None and card.attack and card.attack.ability is not None
    extra = power.damage_extra if is_totalled else damage_extra(sheet, power, card)
    return added((dice, DiceSum(bonus=extra or 0))) if dice.dice else dice


def weapon_dice(weapon: Weapon | None) -> DiceSum | None:
    return read_dice(weapon.dice) if weapon and weapon.dice else None


def is_on_sheet(sheet: Sheet, test: Is, in_hand: Weapon | None = None) -> bool | None:
    """None if the sheet does not say."""
    if test.what == "trained":
        known = set(sheet.trained or sheet.skills)
    elif test.what == "build":
        known = {name.casefold() for name in sheet.builds}
        named = {one.name.casefold() for one in sheet.traits} | {
            one.name.casefold() for one in sheet.powers
        }
        known |= named if known else named.intersection(test.words)
    elif sheet.weapons or sheet.worn:
        known = _gear(sheet, in_hand)
    else:
        return None
    return not known.isdisjoint(test.words) if known else None


def of_sheet(sheet: Sheet, quantity: Quantity) -> int | None:
    """A number that no fight changes."""
    if quantity.what in ABILITIES:
        table = sheet.ability_scores if quantity.score else sheet.ability_modifiers
        return table.get(quantity.what)
    return {
        "level": sheet.level,
        "size": SIZES.index(sheet.size),
        "max hit points": sheet.max_hp,
        "bloodied value": sheet.bloodied_value,
    }.get(quantity.what)


def unknown(quantity: Quantity) -> UnreadValue:
    return UnreadValue(text=f"{quantity.what.title()} {'score' if quantity.score else 'modifier'}")


@dataclass(frozen=True)
class Binder:
    """Settles one node, whose own branches are settled already."""

    sheet: Sheet
    level: int | None = None
    enhancement: int | None = None
    weapon: Weapon | None = None
    knows_its_weapon: bool = False

    def __call__(self, node: Any) -> Any:
        tidied = {
            name: new
            for name, old in vars(node).items()
            if old and isinstance(old, tuple) and (new := _tidied(old)) != old
        }
        node = node.but(**tidied) if tidied else node
        match node:
            case Quantity():
                return self._quantity(node)
            case WeaponDice(of_companion=False, off_hand=False) if self.knows_its_weapon:
                dice = weapon_dice(self.weapon)
                unread = UnreadValue(text=f"{node.count}[W]")
                return multiplied(dice, node.count) if dice else unread
            case Is() if node.who == USER and node.what in ON_THE_SHEET:
                return self._fact(node)
            case Compare(left=int() as left, right=int() as right):
                return ALWAYS if COMPARISONS[node.op](left, right) else NEVER
            case Not(tests=()):
                return NEVER
            case Not() if node.tests == (NEVER,):
                return ALWAYS
            case AnyOf():
                left_open = tuple(one for one in node.options if one != (NEVER,))
                return ALWAYS if () in left_open else node if left_open else NEVER
        return folded(node)

    def _quantity(self, node: Quantity) -> Value:
        if node.what == "item level":
            return self.level or self.sheet.level
        if node.what == "enhancement":
            weapon = self.weapon or weapon_of(self.sheet, None)
            return self.enhancement or (weapon.enhancement if weapon else 0)
        if node.who != USER:
            return node
        number = of_sheet(self.sheet, node)
        return number if number is not None else unknown(node) if node.what in ABILITIES else node

    def _fact(self, node: Is) -> Test:
        holds = is_on_sheet(self.sheet, node, self.weapon)
        if holds is None:
            return UnreadTest(text=unknown_fact(node))
        return ALWAYS if holds else NEVER


def unknown_fact(test: Is) -> str:
    verb = {"build": "has", "trained": "is trained in", "wielding": "is wielding"}[test.what]
    return f"the creature {verb} {' or '.join(test.words)}"


def folded(node: Any) -> Any:
    """A value worked out, if its parts are known. Any other node is left as it is."""
    match node:
        case DiceSum(dice=()):
            return node.bonus
        case Sum() if _are_known(node.parts):
            return folded(added(map(usual, node.parts)))
        case Times(amount=int() as amount, by=int() as by):
            return amount * by // node.over
        case Times(amount=DiceSum() as dice, by=int() as by, over=1) if by >= 0:
            return folded(multiplied(dice, by))
        case Best() if _are_known(node.options):
            return (min if node.lowest else max)(node.options, key=lambda one: mean(usual(one)))
        case Depends() if node.only_if in ((), (NEVER,)):
            return node.otherwise if node.only_if else node.then
    return node


def _are_known(values: tuple[Value, ...]) -> bool:
    return all(isinstance(value, int | DiceSum) for value in values)


def _tidied(items: tuple[Any, ...]) -> tuple[Any, ...]:
    """Without what can never apply, and without tests that always hold. Holes are judged last."""
    kept: list[Any] = []
    for item in items:
        if isinstance(item, tuple):
            kept.append(_tidied(item))
        elif item is NEVER:
            return (NEVER,)
        elif isinstance(item, When) and item.only_if == (NEVER,):
            kept += item.otherwise
        elif isinstance(item, When) and not (item.only_if or item.optional):
            kept += item.then
        elif isinstance(item, BaseClause | BaseRider | Trigger):
            is_empty = isinstance(item, Impose) and not item.riders
            kept += [] if is_empty or item.only_if == (NEVER,) else [item]
        elif item is not ALWAYS:
            kept.append(item)
    if kept and hasattr(kept[0], "test"):
        kept.sort(key=lambda test: bool(holes(test)))
    return tuple(kept)


def _bound(card: Card, power: Power, sheet: Sheet) -> Card:
    weapon = weapon_of(sheet, power)
    one_hand = not any("off" in line.hands for line in nodes(card, AttackLine))
    # A power with no weapon keyword that adds [W] to a hit takes the weapon of that hit.
    is_known = one_hand and (weapon is not None or not card.triggers or bool(card.attack))
    plus = by_level.item_plus(power.level) if power.level and "item" in power.keywords else None
    binder = Binder(sheet, power.level if power.origin else None, plus, weapon, is_known)
    requires = tuple(test for test in card.requires if not _goes_without_saying(sheet, test))
    always = tuple(one for one in (card.attack.riders if card.attack else ()) if not one.only_if)
    card = rewritten(card.but(requires=requires, variants=()), binder)
    return _with_bonuses(_with_range(card, weapon), power, sheet, weapon, rewritten(always, binder))


def _goes_without_saying(sheet: Sheet, test: Test) -> bool:
    """Whoever has a power meets its prerequisites, and has its gear unless the sheet says not."""
    facts = [one for one in nodes(test, Is) if one.who == USER and one.what in ON_THE_SHEET]
    return any(one.what != "wielding" or not sheet.weapons for one in facts)


def _with_range(card: Card, weapon: Weapon | None) -> Card:
    """ "Melee or ranged weapon" is whichever of those the weapon can do."""
    printed = [one for one in (card.reach, card.other_reach) if one]
    if not (weapon and weapon.range and any(one.by_weapon for one in printed)):
        return card
    own: dict[str, Reach] = {one.shape: one for one in read_reaches(weapon.range) or ()}
    usable = [one for one in printed if not one.by_weapon or one.shape in own] or printed
    first, *rest = (own.get(one.shape, one) if one.by_weapon else one for one in usable)
    return card.but(reach=first, other_reach=next(iter(rest), None))


def _with_bonuses(
    card: Card, power: Power, sheet: Sheet, weapon: Weapon | None, always: Riders
) -> Card:
    """An attack line keeps only as much of its `ability` as depends on the moment.

    A builder's total has the bonuses that the card `always` gives, if there is room for them.
    """
    first = next((one for one in nodes(card, AttackLine) if one.ability is not None), None)
    if first is None or first.ability is None or COMPANION in nodes(first.ability, Who):
        return card
    rest = plain = sheet.level // 2 + gear_bonus(power, weapon)
    if power.attack_total is not None:
        rest = power.attack_total - first.bonus - usual(first.ability).bonus

    alike = (
        one for one in sheet.powers if (one.weapon, one.attack) == (power.weapon, power.attack)
    )
    above_usual = (power.attack_total or 0) - min(
        (one.attack_total or 0 for one in alike), default=0
    )

    def is_in_the_total(rider: Rider) -> bool:
        is_plain = isinstance(rider, Modifier) and rider.to == ("attack",) and not rider.only_if
        room = max(above_usual, rest - plain if rider in always else 0)
        return is_plain and 0 < usual(getattr(rider, "amount", 0)).bonus <= room

    def totalled(node: Any) -> Any:
        if not isinstance(node, AttackLine) or node.ability is None:
            return node
        node = node.but(riders=tuple(one for one in node.riders if not is_in_the_total(one)))
        is_in_total = power.attack_total is not None and node.ability == first.ability
        if is_in_total or isinstance(node.ability, int):
            return node.but(bonus=node.bonus + rest + usual(node.ability).bonus, ability=0)
        return node.but(bonus=node.bonus + rest)

    return rewritten(card, totalled)


def is_known_to_a_builder(modifier: Modifier, deeds: Names = OF_A_POWER) -> bool:
    """A builder adds up whatever depends only on the sheet, the power and the weapon."""

    def is_known(test: Test) -> bool:
        if isinstance(test, Not | AnyOf):
            inner = test.tests if isinstance(test, Not) else sum(test.options, ())
            return all(map(is_known, inner))
        if isinstance(test, Is):
            return test.what in ON_THE_SHEET and test.who in (USER, BEARER)
        return isinstance(test, Deed) and test.what in deeds

    return isinstance(modifier.amount, int) and all(map(is_known, modifier.only_if))


def _less_its_totals(modifier: Modifier) -> Modifier:
    if not is_known_to_a_builder(modifier, deeds=()):
        return modifier
    return modifier.but(to=tuple(one for one in modifier.to if one not in TOTALLED))


def _gear(sheet: Sheet, in_hand: Weapon | None) -> set[str]:
    held = [one for one in sheet.weapons if one.hand]
    if in_hand and in_hand not in held:
        held = [in_hand, *(one for one in held if one.hand == "off")]
    words = {*sheet.worn, *(kind for one in held for kind in (*one.kinds, one.name.casefold()))}
    words |= {f"{kind} in the off hand" for one in held if one.hand == "off" for kind in one.kinds}
    melee = [one for one in held if one.dice and "ranged" not in one.kinds]
    hands = len(held) + len(words & {"two-handed", "shield"})
    facts = {
        "weapon": any(one.dice for one in held),
        "implement": any(not one.dice for one in held),
        "melee": bool(melee),
        "two melee weapons": len(melee) > 1 or "double" in words,
        "free hand": hands < 2,
        "two light blades": sum("light blade" in one.kinds for one in melee) > 1,
        "thrown": any("thrown" in word for word in words),
        "two-handed": hands < 2 and "versatile" in words,
    }
    return words | {word for word, holds in facts.items() if holds}
