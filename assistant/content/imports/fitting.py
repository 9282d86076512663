"""Puts a printed card together with a character builder's totals. Formulas stay as printed."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from assistant.content.imports.results import ALSO, RIDER, CardLine, CardText, say
from assistant.content.imports.rows import ended
from assistant.content.imports.sheets import loadable
from assistant.content.imports.weapons import weapon_range
from rules.arithmetic import usual
from rules.binding import card_for
from rules.model.effects import Damage
from rules.model.expressions import DiceSum
from rules.model.sheet import Power, Sheet
from rules.model.terms import DAMAGE_TYPES
from rules.model.trees import holes
from rules.notation import read_dice
from rules.notation.headers import AS_NAMED, read_attack

_HEAD_LINES = ("target", "attack", "trigger", "requirement")
_BODY_LINES = ("before", "hit", "miss", "effect", "special", "sustain", "augments")
_SO_OFTEN = re.compile(r"use this power (?:twice|[\w ]+ times) per (day|encounter)")
_TERM = r"(?:\d+ ?\[W\]|\d*d?\d+|(?:your )?(?:\w+,? (?:or )?){1,4}modifier)"
_LEADING_DAMAGE = re.compile(
    rf"(?:\A|(Level \d+: )){_TERM}(?: ?\+ ?{_TERM})*(?=(?: [a-z]+,?){{0,4}}? damage)", re.I | re.M
)


def as_power(card: CardText) -> Power:
    """The card by itself, each line in its field."""
    lines = [*card.lines, *(line for inner in card.cards for line in _as_secondary(inner))]
    shares_a_use = any(line.label == "Channel Divinity" for line in lines)
    power = Power(
        name=card.name,
        usage=card.usage or "at-will",
        action=card.action or "none",
        range=card.range,
        keywords=tuple(dict.fromkeys((*card.keywords, *["channel divinity"] * shares_a_use))),
        level=card.level,
        origin=card.origin,
        flavor=card.flavor,
        **_fields(line for line in lines if line.label not in ("Channel Divinity", "InternalOnly")),
    )
    return _rationed(power)


def _rationed(power: Power) -> Power:
    """An "at-will" power that can be used so many times a day is a daily one with several uses."""
    limit = _SO_OFTEN.search(power.special or "") if power.usage == "at-will" else None
    return power.but(usage="daily" if limit[1] == "day" else "encounter") if limit else power


def inner_cards(card: CardText) -> list[CardText]:
    """Those that are used by themselves, such as a form's attack or a movement technique."""
    return [inner for inner in card.cards if not _is_secondary(inner)]


def _is_secondary(inner: CardText) -> bool:
    is_at_once = inner.action in ("none", "free") and not inner.text("Trigger")
    return is_at_once and inner.name.endswith("Secondary Attack")


def _as_secondary(inner: CardText) -> Iterator[CardLine]:
    for line in inner.lines if _is_secondary(inner) else ():
        label = line.label.removeprefix("Secondary ")
        if label == "Attack" and inner.range:
            line = line.but(text=f"{inner.range}; {line.text}")
        if label in ("Target", "Attack"):
            line = line.but(label=f"Secondary {label}")
        if label != "Requirement":  # it only says that the first attack comes first
            yield line.but(nested=True)


def _fields(lines: Iterable[CardLine]) -> dict[str, Any]:
    """A line with no field of its own stays, with its label, after the line that it follows."""
    fields: dict[str, list[str]] = {}
    last, is_secondary = "special", False
    for line in lines:
        label = re.sub(r"^primary |(?<=target)s$|(?<=requirement)s$", "", line.label.casefold())
        is_secondary |= label.startswith("secondary") or (label == "attack" and label in fields)
        text = f"{line.label}: {line.text}".strip(": ")
        if last == "augments" or re.match("augment [1-9]", label):
            name = "augments"
        elif label == "augment 0":
            name, text = last, line.text
        elif label.startswith("sustain ") and "sustain" not in fields:
            name, text = "sustain", text.partition(" ")[2]
        elif _has_own_field(label, line.nested, is_secondary, fields):
            name, text = label, line.text
        elif last in _HEAD_LINES and not label.startswith("level"):
            name = "effect" if label.startswith("secondary") else "special"
        else:
            name = last
        if name == "attack" and name not in fields and "effect" in fields:
            fields["before"] = fields.pop("effect")
        fields.setdefault(name, []).append(text)
        last = name
    return {name: "\n".join(filter(None, texts)) or None for name, texts in fields.items()}


def _has_own_field(label: str, nested: bool, is_secondary: bool, taken: Iterable[str]) -> bool:
    if label in ("target", "attack", "hit"):
        return not is_secondary and label not in taken
    if label == "miss":
        return not (is_secondary and (nested or label in taken))
    return label in (*_HEAD_LINES, *_BODY_LINES) and not (
        nested and (is_secondary or label in taken)
    )


def with_card(power: Power, card: CardText, owner: Sheet) -> Power:
    """`power` has only numbers: "+7 vs AC" and "1d8+4 damage", with each weapon."""
    ways = [power, *(power.wielding(arms.weapon) for arms in power.other_weapons)]
    if card.is_whole:
        printed = as_power(card)
        formula = _first_damage(_with_text(power, printed, owner), owner)
        is_right = formula and (total := _damage_total(power)) and formula.dice == total.dice
        fitted = [_totalled(one, printed, owner, formula if is_right else None) for one in ways]
    else:
        fitted = [_with_answer(one, card) for one in ways]
    first, *others = map(loadable, fitted)
    return first.but(other_weapons=tuple(one.arms for one in others))


def _with_text(power: Power, printed: Power, owner: Sheet) -> Power:
    said = (*_HEAD_LINES, *_BODY_LINES, "range", "keywords", "level", "origin", "flavor")
    power = power.but(**{name: getattr(printed, name) for name in said}, needs_card=False)
    power = _rationed(power)
    if power.range and not any(weapon.name == power.weapon for weapon in owner.weapons):
        return power.but(range=weapon_range(power.range, power.weapon), other_weapons=())
    return power.but(other_weapons=())


def _first_damage(power: Power, owner: Sheet) -> DiceSum | None:
    """What the card's own formula comes to, if the sheet settles it."""
    hit = power.hit or ""
    if "ncrease" not in hit:  # the rest of the card would only take time to read
        hit = "\n".join(f"{lead[0]} damage." for lead in _LEADING_DAMAGE.finditer(hit))
    bare = Power(name="", attack="+0 vs AC", hit=hit, weapon=power.weapon, keywords=power.keywords)
    amount = next(
        (one.amount for one in card_for(bare, owner).hit if isinstance(one, Damage)), None
    )
    return None if amount is None or holes(amount) else usual(amount)


def _damage_total(power: Power) -> DiceSum | None:
    return read_dice((power.hit or power.effect or "").partition(" ")[0])


def _totalled(numbers: Power, printed: Power, owner: Sheet, formula: DiceSum | None) -> Power:
    """Where the formula cannot give the builder's dice, the builder's total takes its place."""
    power, total = _with_text(numbers, printed, owner), _damage_total(numbers)
    if not (numbers.attack and power.attack):
        return power
    if not read_attack(power.attack.partition("\n")[0])[0]:
        unread = "\n".join(filter(None, (power.special, f"Its attack is {power.attack}")))
        power, formula = power.but(attack=numbers.attack, special=unread), None
    # A builder gives a type that the player chose with the damage, or as a trait of its own.
    picks = (f" {one.name.removeprefix(power.name).strip().casefold()}" for one in owner.traits)
    types = re.findall(r" [a-z ]+(?= damage)", numbers.hit or "")
    chosen = types or [pick for pick in picks if pick.strip() in DAMAGE_TYPES]
    if chosen and power.hit and "damage type" in (power.special or ""):
        power = power.but(hit=re.sub(r"(?<=modifier)(?= damage)", chosen[0], power.hit))
    power = power.but(attack_total=int(numbers.attack.split()[0]))
    if total and formula and total.dice:
        return power.but(damage_extra=total.bonus - formula.bonus)
    if total and power.hit and total != formula:
        hit, count = _LEADING_DAMAGE.subn(lambda old: f"{old[1] or ''}{total}", power.hit)
        return power.but(hit=hit, damage_extra=0) if count else power
    return power


def _with_answer(power: Power, card: CardText) -> Power:
    """The file's own damage, with whatever the player has said of the rest."""
    riders = [line.text for line in card.lines if line.label == RIDER]
    main = ", and ".join(filter(None, [(power.hit or power.effect or "").rstrip("."), *riders]))
    lines = [CardLine(label="Hit" if power.attack else "Effect", text=main)] * bool(main)
    for line in card.lines:
        if line.label not in (RIDER, "Attack"):
            lines.append(line.but(label="Effect") if line.label == ALSO else line)
    if not card.lines or not (power.attack or riders):
        lines.append(CardLine(label="Special", text=say("range_only")))
    reach = weapon_range(card.range or "", power.weapon)
    fields = _fields(
        one if one.label == "Target" else one.but(text=ended(one.text)) for one in lines
    )
    if not (card.lines or power.attack or power.effect) and reach != "personal":
        # Its burst may be a range, and its target may be a square: nothing is drawn or asked.
        fields["target"] = AS_NAMED
    return power.but(range=reach or None, needs_card=False, **fields)
