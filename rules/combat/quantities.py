"""The numbers that a card can name: of a creature, and of the use in hand."""

from rules.binding import of_sheet, unknown
from rules.capacity import speed_of
from rules.combat import facts, holes
from rules.combat.situation import Situation
from rules.kit import kit_of
from rules.model.card import Card
from rules.model.expressions import COMPANION, Quantity
from rules.model.terms import ABILITIES, DEFENSES

PASSIVE = 10


def quantity_of(at: Situation, quantity: Quantity, name: str | None) -> int:
    """`name` is whom `quantity.who` stands for."""
    fight, progress, cause = at.fight, at.progress, at.cause or at.act
    match quantity.what:
        case "damage":
            return cause.amount or (progress.dealt if progress else 0)
        case "hits":
            return len(progress.hits) if progress else int(cause.outcome in ("hit", "critical"))
        case "targets":
            return len(progress.targets if progress else cause.targets)
        case "die":
            return at.act.die or cause.die or 0
        case "check" | "saves" | "expended level":
            return int(getattr(progress, quantity.what.replace(" ", "_"), 0))
        case "round":
            return fight.clock.round
        case "attack bonus":
            card = beasts_attack(at)
            return (
                card.attack.bonus
                if card and card.attack
                else holes.how_much(at, "beast's attack bonus")
            )
    if name is None and quantity.who == COMPANION:
        return holes.how_much(at, f"beast's {quantity.what}")
    name = name or at.user
    sheet, status = fight.sheets[name], fight.statuses[name]
    if quantity.what in DEFENSES:
        return int(getattr(sheet.defenses, quantity.what))
    if quantity.what == "reach":
        basics = kit_of(fight, name).basic_attacks("melee")
        return max((card.reach.squares for _, card in basics), default=1)
    if quantity.what.startswith("passive"):
        return PASSIVE + sheet.skills.get(quantity.what.split()[1], sheet.level // 2)
    fixed = of_sheet(sheet, quantity)
    if fixed is not None or quantity.what in ABILITIES:
        return holes.how_much(at, unknown(quantity).text) if fixed is None else fixed
    return {
        "speed": speed_of(fight, name, flying=at.act.how == "fly"),
        "surge value": sheet.surge_value,
        "surges": status.surges,
        "hit points": status.hp,
        "temporary hit points": status.temp_hp,
        "power points": sheet.power_points - status.spent.get(facts.POWER_POINTS, 0),
        "item level": sheet.level,
        "enhancement": at.act.weapon.enhancement if at.act.weapon else 0,
    }[quantity.what]


def beasts_attack(at: Situation) -> Card | None:
    beast = facts.companion_of(at.fight, at.user)
    basics = kit_of(at.fight, beast).basic_attacks("melee") if beast else []
    return basics[0][1] if basics else None
