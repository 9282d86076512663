"""Did that hit, and why?"""

from collections.abc import Iterable, Iterator

from assistant.presentation.display.effects import name_lasting, signed
from assistant.presentation.queries.context import QueryContext
from assistant.wording import defense_name, phrase
from rules.model.events import (
    Attacked,
    Checked,
    Damaged,
    LeftToDm,
    Moved,
    Report,
    Saved,
    Term,
    Used,
)

Roll = Attacked | Saved | Checked | Moved


def why(context: QueryContext) -> Iterator[str]:
    """The latest rolls that concern those named."""
    for happened in context.past():
        event = happened.event
        if isinstance(event, Used) and _went_unrolled(context, event, happened.step):
            yield phrase("unrolled", actor=context.said(event.actor), power=event.power)
            return
        if (latest := _as_roll(event)) and _concerns(context, latest):
            yield from rolls_of(context, happened.step)
            return
    yield phrase("nothing_rolled")


def _went_unrolled(context: QueryContext, use: Used, step: Iterable[Report]) -> bool:
    """An attack whose card was left to the DM, so that an older roll is not taken for it."""
    is_left = any(isinstance(one, LeftToDm) and one.power == use.power for one in step)
    is_rolled = any(isinstance(one, Attacked) and one.actor == use.actor for one in step)
    is_asked = use.actor in context.others and context.asks("hit", "miss", "critical")
    return is_asked and is_left and not is_rolled


def rolls_of(context: QueryContext, step: Iterable[Report]) -> list[str]:
    rolls = [roll for roll in map(_as_roll, step) if roll and _concerns(context, roll)]
    attacks = [roll for roll in rolls if isinstance(roll, Attacked)]
    texts = []
    for roll in attacks or rolls:
        texts.append(_itemised(context, roll))
        if isinstance(roll, Attacked) and (damage := _damage_of(roll, step)):
            texts.append("  " + _damage(context, damage))
    return context.led(any(_came_out_as_asked(context, roll) for roll in attacks or rolls), texts)


def _came_out_as_asked(context: QueryContext, roll: Roll) -> bool:
    if not isinstance(roll, Attacked):
        return bool(roll.succeeded) != context.asks("miss")
    if context.asks("critical"):
        return roll.outcome == "critical"
    return (roll.outcome == "miss") == context.asks("miss")


def _concerns(context: QueryContext, roll: Roll) -> bool:
    involved = {roll.actor, roll.target} if isinstance(roll, Attacked) else {roll.actor}
    bearer = roll.target if isinstance(roll, Attacked) else roll.actor
    rollers = context.others
    if context.asks("saving throw"):
        is_kind = isinstance(roll, Saved)
    else:
        is_kind = isinstance(roll, Attacked) or not context.asks("hit", "miss", "critical")
    is_power = context.query.power in (None, getattr(roll, "power", None))
    is_named = not context.targets or not involved.isdisjoint(context.targets)
    if context.targets and context.asks("hit", "miss", "critical"):
        is_named = bearer in context.targets
    is_theirs = not rollers or roll.actor in rollers
    return is_kind and is_power and is_named and is_theirs


def _as_roll(event: Report) -> Roll | None:
    if isinstance(event, Moved):
        return event if event.die is not None else None
    return event if isinstance(event, Attacked | Saved | Checked) else None


def _itemised(context: QueryContext, roll: Roll) -> str:
    actor = context.said(roll.actor)
    if isinstance(roll, Attacked):
        return itemised_attack(context, roll)
    if isinstance(roll, Moved):
        outcome = _outcome(roll.succeeded)
        return phrase("why_move", actor=actor, die=roll.die, needed=roll.needed, outcome=outcome)
    total = None if roll.die is None else roll.die + roll.bonus
    facts = {"actor": actor, "die": roll.die, "bonus": signed(roll.bonus), "total": total}
    if isinstance(roll, Saved):
        against = name_lasting(roll.lasting, context.fight) if roll.lasting else "death"
        return phrase("why_save", **facts, against=against, outcome=_outcome(roll.succeeded))
    return phrase(
        "why_check", **facts, skill=roll.skill, dc=roll.dc, outcome=_outcome(roll.succeeded)
    )


def itemised_attack(context: QueryContext, attack: Attacked) -> str:
    is_guarded = context.is_blank(attack.target)
    return phrase(
        "why_attack",
        actor=context.said(attack.actor),
        power=attack.power,
        target=context.said(attack.target),
        die=attack.die,
        bonus=signed(attack.bonus),
        terms=_terms(attack.terms),
        total=attack.total,
        is_decreed=attack.die is None,
        defense=defense_name(attack.defense),
        value=None if is_guarded else attack.defense_value,
        defense_terms=None if is_guarded else _terms(attack.defense_terms).strip(),
        outcome=attack.outcome,
        margin=None if is_guarded or not context.asks("margin") else _margin(attack),
        is_one=attack.die == 1 and attack.outcome == "miss",
        is_twenty=attack.die == 20 and attack.outcome == "hit",
    )


def _margin(attack: Attacked) -> int | None:
    return None if attack.total is None else abs(attack.total - attack.defense_value)


def _damage_of(attack: Attacked, events: Iterable[Report]) -> Damaged | None:
    is_after = False
    for event in events:
        if is_after and isinstance(event, Attacked | Damaged) and event.target == attack.target:
            is_its = isinstance(event, Damaged) and event.actor == attack.actor
            return event if is_its and isinstance(event, Damaged) else None
        is_after = is_after or event is attack
    return None


def _damage(context: QueryContext, damage: Damaged) -> str:
    is_open = not context.is_blank(damage.target)
    return phrase(
        "why_damage",
        dice=damage.dice if is_open and "d" in damage.dice else None,
        rolled=damage.rolled if is_open and damage.terms else None,
        terms=_terms(damage.terms),
        amount=damage.amount,
        types=" and ".join(damage.types),
    )


def _terms(terms: Iterable[Term]) -> str:
    return "".join(f" {signed(term.amount)} {term.why}" for term in terms)


def _outcome(succeeded: bool | None) -> str | None:
    return None if succeeded is None else phrase("success" if succeeded else "failure")
