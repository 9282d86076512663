"""What a card is for, as far as can be told without using it."""

from collections.abc import Iterator

from rules.arithmetic import usual
from rules.kit import by_identity
from rules.model.card import Card
from rules.model.effects import (
    Afflicted,
    Afterwards,
    BaseClause,
    Boost,
    Clause,
    Clauses,
    Damage,
    Either,
    Force,
    ForEach,
    FurtherAttack,
    Heal,
    Impose,
    Modifier,
    Redirect,
    Resistance,
    Rider,
    Rule,
    SecondaryAttack,
    Soften,
    Survive,
    Sway,
    TempHp,
    When,
)
from rules.model.expressions import Times, Who
from rules.model.terms import Condition

BOONS: frozenset[Condition] = frozenset({
    "hidden", "invisible", "insubstantial", "concealed", "totally concealed", "in cover",
    "in superior cover",
})  # fmt: skip
HARMFUL_RULES = (
    "rolls twice and takes the lower", "no regeneration", "no action", "no powers", "suppressed",
    "in difficult terrain", "no advantage", "no temporary hit points", "no targeting", "exposed",
    "sees dimly", "deals half damage", "no recharge", "no approaching",
)  # fmt: skip
CHANGES_ITS_TRIGGER = Sway | Soften | Boost | Redirect | Survive


@by_identity
def clauses_of(card: Card) -> Clauses:
    """Everything that a card may do at once, however deep it lies."""
    return tuple(within((*card.before, *card.hit, *card.miss, *card.effect)))


def within(line: Clauses) -> Iterator[Clause]:
    for clause in line:
        yield clause
        match clause:
            case Either():
                yield from within(sum(clause.options, ()))
            case When():
                yield from within(clause.then + clause.otherwise)
            case ForEach() | Afterwards():
                yield from within(clause.then)
            case SecondaryAttack():
                yield from within(clause.hit)


def is_boon(rider: Rider) -> bool:
    match rider:
        case Afflicted():
            return rider.condition in BOONS
        case Modifier():
            is_penalty = isinstance(rider.amount, Times) and usual(rider.amount.by).bonus < 0
            is_penalty = is_penalty or usual(rider.amount).bonus < 0
            return is_penalty == (rider.to[0] in ("attacks against", "being forced"))
        case Resistance():
            return not (rider.vulnerable or rider.lost)
        case Rule():
            return rider.rule not in HARMFUL_RULES
    return rider.rider in ("regeneration", "extra_damage", "immunity", "option", "aura", "remark")


def is_for_allies(who: Who) -> bool:
    return who.role in ("one", "each") and who.side == "ally"


def is_harmful(clause: BaseClause) -> bool | None:
    """To whomever it falls on. None if it could be meant either way."""
    if isinstance(clause, Impose):
        return not any(map(is_boon, clause.riders))
    if isinstance(clause, Damage | SecondaryAttack):
        return True
    return False if isinstance(clause, Heal | TempHp) else None


@by_identity
def is_hostile(card: Card) -> bool:
    if card.attack or card.targeting.side == "enemy":
        return True
    lines = clauses_of(card)
    if any(
        isinstance(one, FurtherAttack | SecondaryAttack) and _is_the_users(one) for one in lines
    ):
        return True
    is_for_friends = card.targeting.side == "ally" or card.targeting.or_user
    return not is_for_friends and any(
        isinstance(clause, Damage | Force)
        or (isinstance(clause, FurtherAttack) and "ally" in clause.against)
        or (isinstance(clause, Impose) and not any(map(is_boon, clause.riders)))
        for clause in lines
        if clause.who.role == "target"
    )


def _is_the_users(attack: FurtherAttack | SecondaryAttack) -> bool:
    if isinstance(attack, SecondaryAttack):
        return True
    return attack.who.role == "user" or (attack.who.role != "target" and attack.against == "target")


def answers_its_trigger(card: Card) -> bool:
    """Whether, when it is triggered, it is aimed at whoever set it off."""
    if any(caution.startswith("Target:") for caution in card.cautions):
        return False
    further = (one for one in card.effect if isinstance(one, FurtherAttack))
    strikes_back = any(
        one.who.role == "user" and one.against in ("target", "triggering") for one in further
    )
    return card.targeting.triggering or bool(card.attack) or strikes_back


def is_healing(card: Card) -> bool:
    return not card.attack and any(isinstance(one, Heal | TempHp) for one in clauses_of(card))


def provokes(card: Card) -> bool:
    """Ranged and area powers do, attacks or not (B7). Naming a quarry or a curse has no range."""
    riders = (rider for one in card.effect if isinstance(one, Impose) for rider in one.riders)
    imposed = {rider.condition for rider in riders if isinstance(rider, Afflicted)}
    if not card.attack and imposed & {"quarry", "cursed"}:
        return False
    return card.reach.shape in ("ranged", "area burst", "wall")


def only_bends_an_attack(card: Card) -> bool:
    lines = clauses_of(card)
    return bool(lines) and all(isinstance(one, CHANGES_ITS_TRIGGER) for one in lines)


def changes_its_trigger(line: Clauses) -> bool:
    return any(isinstance(clause, CHANGES_ITS_TRIGGER) for clause in within(line))


def strikes(line: Clauses) -> bool:
    """Whether the line has its own user make an attack."""
    return any(one.effect == "further_attack" and one.who.role == "user" for one in line)
