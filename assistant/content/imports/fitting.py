"""Fits a printed card to one hero's numbers."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from assistant.content.imports.block_powers import PowerDraft, before_the_attack
from assistant.content.imports.formulas import FORMULA, Hero, at_level, value_of, worked_out
from assistant.content.imports.results import ALSO, RIDER, CardLine, CardText, say
from assistant.content.imports.sheets import loadable
from assistant.content.imports.weapons import weapon_range
from rules.model.sheet import Power
from rules.notation import read_dice
from rules.notation.headers import AS_NAMED

_SKIPPED = re.compile(r"prerequisite|internalonly|channel divinity|level \d+$|augment [1-9]", re.I)
_ALREADY_COUNTED = re.compile(
    r"if you're wielding [^.]*, (?:the attack deals extra damage|you gain a bonus to the "
    r"(?:damage|attack) roll) equal to [^.]*\.?",
    re.I,
)
_PASSED_ON = re.compile(
    r"aftereffect|.*failed sav|secondary|tertiary|primary|.* action$|weapon|attack|hit|miss|target"
    r"|effect|trigger|sustain|special|requirement",
    re.I,
)
_OWN_LINES = ("hit", "miss", "effect", "trigger", "requirement", "special")
_ONE_ROLL = re.compile(r"(?: ?\([^()]*\))?(?: or \w+ vs\.? \w+(?: ?\([^()]*\))?)?", re.I)


def with_card(
    power: Power, card: CardText, hero: Hero, features: Collection[str] | None = None
) -> Power:
    """`power` has the numbers. `features` are the hero's, in lower case, if they are known."""
    others = (power.wielding(arms.weapon) for arms in power.other_weapons)
    fitted = _fitted(power, card, hero, features)
    return fitted.but(
        other_weapons=tuple(_fitted(one, card, hero, features).arms for one in others)
    )


def _fitted(power: Power, card: CardText, hero: Hero, features: Collection[str] | None) -> Power:
    reach = weapon_range(card.range or "", power.weapon)
    power = power.but(
        range=None if reach.casefold() in ("", "special") else reach,
        keywords=card.keywords or power.keywords,
        needs_card=False,
        flavor=card.flavor,
    )
    draft = PowerDraft({})
    if not card.is_whole:
        _amplify(draft, power, card, hero)
    else:
        power = _read(draft, power, card, hero, features)
    texts = PowerDraft({"name": power.name, **draft.fields}, draft.lines).power()
    said = {name: getattr(texts, name) for name in (*draft.fields, *draft.lines)}
    return loadable(power.but(**said))


def _amplify(draft: PowerDraft, power: Power, card: CardText, hero: Hero) -> None:
    """The file's own damage, with whatever the player has said of the rest."""
    said = [(line.label, worked_out(line.text, hero)) for line in card.lines]
    riders = [text for label, text in said if label == RIDER]
    main = [(power.hit or power.effect or "").rstrip("."), *riders]
    draft.add("hit" if power.attack else "effect", ", and ".join(filter(None, main)))
    for label, text in said:
        _add(draft, "effect" if label == ALSO else label.casefold(), text)
    if not (said or power.attack or power.effect) and power.range != "personal":
        # Its burst may be a range, and its target may be a square: nothing is drawn or asked.
        draft.fields["target"] = AS_NAMED
    if not said or not (power.attack or riders):
        draft.add("special", say("range_only"))


def _read(
    draft: PowerDraft, power: Power, card: CardText, hero: Hero, features: Collection[str] | None
) -> Power:
    """Fills the draft. The first attack and hit get the power's own numbers."""
    damage = re.match(r"[\dd+-]+", power.hit or power.effect or "")
    bonus, last, attacks, hits = 0, "effect", 0, 0
    is_indented = any(line.nested for line in card.lines)
    for line in _kept(_with_inner_cards(card), hero.level, features):
        label = re.sub(r"^primary |(?<=target)s$|(?<=requirement)s$", "", line.label.casefold())
        text = line.text
        attacks += label.endswith("attack")
        if label.endswith("attack"):
            text = _roll(text, power.attack, attacks == 1)
        elif label.endswith("hit") or (label == "effect" and not power.attack):
            if damage and not hits and (counted := _with_damage(text, damage[0], hero)):
                text, hero, bonus = counted
            hits += 1
        text = worked_out(text, hero, bonus if label.endswith("hit") else 0)
        if label == "attack" and attacks == 1:
            _start_attack(draft, text, line.nested)
        elif label in ("target", "secondary target") and not attacks:
            draft.fields["target"] = text.rstrip(".")
        elif _is_own_line(label, line.nested, attacks <= 1 or (is_indented and not line.nested)):
            last = _add(draft, label, text)
        else:
            name = "Secondary Attack" if label == "attack" else line.label
            draft.add(last, f"{name}: {text}")
    return power.but(attack=power.attack if "hit" in draft.lines else None, hit=None, effect=None)


def _with_inner_cards(card: CardText) -> tuple[CardLine, ...]:
    lines = list(card.lines)
    for inner in card.cards:
        lines.append(CardLine(label="Secondary Range", text=inner.range or "", nested=True))
        lines += (line.but(nested=True) for line in inner.lines)
    return tuple(line.but(text=line.text.replace("\n", " ")) for line in lines)


def _is_own_line(label: str, nested: bool, is_primary: bool) -> bool:
    if label in ("hit", "miss"):
        return is_primary
    return label.startswith("sustain") or (label in _OWN_LINES and not nested)


def _add(draft: PowerDraft, label: str, text: str) -> str:
    if label.startswith("target"):
        draft.fields["target"] = text
    elif label.startswith("sustain"):
        draft.add("sustain", f"{label.removeprefix('sustain').strip().title() or 'Minor'}: {text}")
        return "sustain"
    elif label in _OWN_LINES:
        draft.add(label, text)
    return label


def _start_attack(draft: PowerDraft, roll: str, follows_effect: bool) -> None:
    draft.fields["attack"] = roll
    effects = draft.lines.pop("effect", [])
    if follows_effect and any("primary target" in effect for effect in effects):
        # The power's target is now the secondary one, so this must not run on it.
        draft.add("special", *effects)
    else:
        draft.add("effect", *(effects if follows_effect else map(before_the_attack, effects)))


def _kept(
    lines: tuple[CardLine, ...], level: int, features: Collection[str] | None
) -> Iterator[CardLine]:
    is_augmented = False
    for line in lines:
        label = line.label.casefold()
        is_augmented |= bool(re.match("augment [1-9]", label))
        if is_augmented or _SKIPPED.match(label) or _ALREADY_COUNTED.fullmatch(line.text):
            continue
        is_for_others = line.nested and features is not None and label not in features
        if line.text and not (is_for_others and not _PASSED_ON.match(label)):
            yield line.but(text=at_level(line.text, level).replace(" damage per attack", " damage"))
    if is_augmented:
        yield CardLine(label="Special", text=say("augments"))


def _roll(text: str, numbers: str | None, is_first: bool) -> str:
    """ "Strength vs. AC, two attacks" with the hero's bonus. A later roll keeps its own defense."""
    found = re.match(r"(.*?)\bvs\.? (\w+)", text, re.I)
    if not found or not numbers or re.fullmatch(r"[+-]\d+ ?", found[1]):
        return text
    if not is_first and re.search(r"\d", found[1]):
        return text
    rest = text[found.end() :]
    rest = rest[_ONE_ROLL.match(rest).end() :]  # type: ignore[union-attr]
    return (numbers if is_first else f"{numbers.split()[0]} vs {found[2]}") + rest.rstrip(".")


def _with_damage(text: str, damage: str, hero: Hero) -> tuple[str, Hero, int] | None:
    """The line with the file's total; and from that, the weapon's die and the flat bonus."""
    formula = re.match(rf"{FORMULA}(?=(?: [a-z]+,?){{0,4}}? damage)", text, re.I)
    total = read_dice(damage)
    if not formula or total is None:
        return None
    if total.dice and (weapons := re.match(r"([1-9]) ?\[W\]", formula[0], re.I)):
        count, sides = total.dice[0]
        hero = replace(hero, weapon_die=(max(count // int(weapons[1]), 1), sides))
    bare = value_of(formula[0], hero)
    return damage + text[formula.end() :], hero, total.bonus - bare.bonus if bare else 0
