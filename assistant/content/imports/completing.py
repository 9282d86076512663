"""Powers that came with numbers and no text."""

from assistant.content.imports.answers import read_answer
from assistant.content.imports.fitting import with_card
from assistant.content.imports.formulas import Hero
from assistant.content.imports.haul import CardText
from assistant.content.imports.library import Library
from assistant.content.imports.power_cards import read_cards
from assistant.content.imports.rows import rows_of
from rules.model.sheet import Power, Sheet

_LIKELY_RANGES = {
    "weapon": ("melee weapon", "ranged weapon", "close burst 1", "close blast 3"),
    "attack": ("ranged 10", "ranged 5", "melee 1", "close blast 3", "area burst 1 within 10"),
    "utility": ("personal", "melee 1", "ranged 10", "close burst 5"),
}


def fitted(power: Power, card: CardText, owner: Sheet) -> Power:
    return with_card(power, card, Hero(owner.level, owner.ability_modifiers))


def completed(sheet: Sheet, library: Library) -> Sheet:
    cards = ((one, library.card(one.name) if one.needs_card else None) for one in sheet.powers)
    return sheet.but(powers=tuple(fitted(one, card, sheet) if card else one for one, card in cards))


def likely_ranges(power: Power) -> tuple[str, ...]:
    if power.weapon and power.attack and power.attack.casefold().split(",")[0].endswith(" ac"):
        is_bow = any(word in power.weapon for word in ("bow", "sling"))
        return _LIKELY_RANGES["weapon"][is_bow:]
    return _LIKELY_RANGES["attack" if power.attack or power.effect else "utility"]


def card_from(text: str, power: Power) -> CardText | None:
    """What a player says of a power: its range, or its card, with or without the name on top."""
    rows = rows_of(text)
    for card in read_cards(rows) or read_cards(rows_of(f"{power.name}\n{text}")):
        return card.but(name=power.name)
    return read_answer(power, "; ".join(row.text for row in rows))
