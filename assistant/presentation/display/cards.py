"""A power or a trait as people read it: its printed lines, and what the rules made of them."""

from assistant.views import CardLine, PowerView, TraitView
from rules.binding import usual_damage
from rules.kit import kit_for
from rules.model.card import Card
from rules.model.effects import Damage
from rules.model.sheet import Power, Sheet
from rules.model.trees import holes
from rules.notation import in_english

# A field of `Power`, and its label.
CARD_LINES = {
    "requirement": "Requirement", "trigger": "Trigger", "before": "Effect", "target": "Target",
    "attack": "Attack", "hit": "Hit", "crit": "Crit", "miss": "Miss", "effect": "Effect",
    "sustain": "Sustain", "augments": "Augments", "special": "Special",
}  # fmt: skip


def power_view(power: Power, owner: Sheet) -> PowerView:
    card = kit_for(owner).card(power)
    has_number = power.usage == "recharge" and power.recharge
    reaches = [str(reach) for reach in (card.reach, card.other_reach) if reach]
    is_range_read = not power.needs_card and not any(
        one.startswith("Range:") for one in card.cautions
    )
    texts = ((label, getattr(power, field)) for field, label in CARD_LINES.items())
    return PowerView(
        name=power.name,
        usage=f"recharge {power.recharge}" if has_number else power.usage,
        action=power.action,
        range=" or ".join(reaches) if is_range_read else power.range,
        attack_bonus=card.attack.bonus if card.attack else None,
        defense=card.attack.defense if card.attack else None,
        damage=str(dice) if (dice := usual_damage(owner, power, card)) else None,
        manual=card.manual,
        keywords=power.keywords,
        card=tuple(CardLine(label=label, text=text) for label, text in texts if text),
    )


def trait_views(sheet: Sheet) -> tuple[TraitView, ...]:
    printed = [(one.effect, one.size) for one in sheet.auras]
    texts = [*printed, *((one.effect, None) for one in sheet.traits)]
    return tuple(
        TraitView(name=name, text=text, aura=size, manual=holes(riders))
        for (name, riders), (text, size) in zip(kit_for(sheet).traits, texts, strict=True)
    )


def as_understood(name: str, owner: Sheet) -> list[str]:
    """What the rules will do with a power or a trait, line by line."""
    kit, power = kit_for(owner), owner.power(name)
    read = kit.card(power) if power else dict(kit.traits).get(name, ())
    return in_english(read).splitlines() if read else []


def damage_types(power: Power, owner: Sheet) -> list[str]:
    return [kind for part in _damage(kit_for(owner).card(power)) for kind in part.types]


def _damage(card: Card) -> list[Damage]:
    clauses = card.hit if card.attack else card.effect
    return [clause for clause in clauses if isinstance(clause, Damage)]
