"""Did that hit, and why?"""

from collections.abc import Iterable, Iterator

from assistant.presentation.narration.lastings import name_lasting, signed
from assistant.presentation.queries.asking import Asking
from assistant.wording import defense_name, phrase
from rules.model.events import Attacked, Checked, Damaged, Event, Moved, Saved, Term, Used

Roll = Attacked | Saved | Checked | Moved


def why(asking: Asking) -> Iterator[str]:
    """The latest rolls that concern those named."""
    for happened in asking.past():
        event = happened.event
        if isinstance(event, Used) and _went_unrolled(asking, event, happened.step):
            yield phrase("unrolled", actor=asking.said(event.actor), power=event.power)
            return
        if (latest := _as_roll(event)) and _concerns(asking, latest):
            yield from rolls_of(asking, happened.step)
            return
    yield phrase("nothing_rolled")


def _went_unrolled(asking: Asking, use: Used, step: Iterable[Event]) -> bool:
    """An attack whose card was left to the DM, so that an older roll is not taken for it."""
    is_left = any(one.kind == "manual" and one.power == use.power for one in step)
    is_rolled = any(one.kind == "attack" and one.actor == use.actor for one in step)
    is_asked = use.actor in asking.query.others and asking.asks("hit", "miss", "critical")
    return is_asked and is_left and not is_rolled


def rolls_of(asking: Asking, step: Iterable[Event]) -> list[str]:
    rolls = [roll for roll in map(_as_roll, step) if roll and _concerns(asking, roll)]
    attacks = [roll for roll in rolls if isinstance(roll, Attacked)]
    texts = []
    for roll in attacks or rolls:
        texts.append(_itemised(asking, asking.secrecy.veiled(roll)))
        if isinstance(roll, Attacked) and (damage := _damage_of(roll, step)):
            texts.append("  " + _damage(asking, damage))
    return asking.led(any(_came_out_as_asked(asking, roll) for roll in attacks or rolls), texts)


def _came_out_as_asked(asking: Asking, roll: Roll) -> bool:
    if not isinstance(roll, Attacked):
        return bool(roll.succeeded) != asking.asks("miss")
    if asking.asks("critical"):
        return roll.outcome == "critical"
    return (roll.outcome == "miss") == asking.asks("miss")


def _concerns(asking: Asking, roll: Roll) -> bool:
    involved = {roll.actor, roll.target} if isinstance(roll, Attacked) else {roll.actor}
    bearer = roll.target if isinstance(roll, Attacked) else roll.actor
    rollers = asking.query.others
    if asking.asks("saving throw"):
        is_kind = isinstance(roll, Saved)
    else:
        is_kind = isinstance(roll, Attacked) or not asking.asks("hit", "miss", "critical")
    is_power = asking.query.power in (None, getattr(roll, "power", None))
    is_named = not asking.targets or not involved.isdisjoint(asking.targets)
    if asking.targets and asking.asks("hit", "miss", "critical"):
        is_named = bearer in asking.targets
    is_theirs = not rollers or roll.actor in asking.secrecy.seen(rollers)
    return is_kind and is_power and is_named and is_theirs and bearer not in asking.secrecy.unseen


def _as_roll(event: Event) -> Roll | None:
    if isinstance(event, Moved):
        return event if event.die is not None else None
    return event if isinstance(event, Attacked | Saved | Checked) else None


def _itemised(asking: Asking, roll: Roll) -> str:
    actor = asking.said(roll.actor)
    if isinstance(roll, Attacked):
        return itemised_attack(asking, roll)
    if isinstance(roll, Moved):
        outcome = _outcome(roll.succeeded)
        return phrase("why_move", actor=actor, die=roll.die, needed=roll.needed, outcome=outcome)
    total = None if roll.die is None else roll.die + roll.bonus
    facts = {"actor": actor, "die": roll.die, "bonus": signed(roll.bonus), "total": total}
    if isinstance(roll, Saved):
        against = name_lasting(roll.lasting, asking.fight) if roll.lasting else "death"
        return phrase("why_save", **facts, against=against, outcome=_outcome(roll.succeeded))
    dc = None if asking.secrecy.players else roll.dc
    return phrase("why_check", **facts, skill=roll.skill, dc=dc, outcome=_outcome(roll.succeeded))


def itemised_attack(asking: Asking, attack: Attacked) -> str:
    is_guarded = asking.secrecy.guards(attack.target)
    return phrase(
        "why_attack",
        actor=asking.said(attack.actor),
        power=attack.power,
        target=asking.said(attack.target),
        die=attack.die,
        bonus=signed(attack.bonus),
        terms=_terms(attack.terms),
        total=attack.total,
        is_decreed=attack.die is None,
        defense=defense_name(attack.defense),
        value=None if is_guarded else attack.defense_value,
        defense_terms=None if is_guarded else _terms(attack.defense_terms).strip(),
        outcome=attack.outcome,
        margin=None if is_guarded or not asking.asks("margin") else _margin(attack),
        is_one=attack.die == 1 and attack.outcome == "miss",
        is_twenty=attack.die == 20 and attack.outcome == "hit",
    )


def _margin(attack: Attacked) -> int | None:
    return None if attack.total is None else abs(attack.total - attack.defense_value)


def _damage_of(attack: Attacked, events: Iterable[Event]) -> Damaged | None:
    is_after = False
    for event in events:
        if is_after and isinstance(event, Attacked | Damaged) and event.target == attack.target:
            is_its = isinstance(event, Damaged) and event.actor == attack.actor
            return event if is_its and isinstance(event, Damaged) else None
        is_after = is_after or event is attack
    return None


def _damage(asking: Asking, damage: Damaged) -> str:
    is_open = not asking.secrecy.guards(damage.target)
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
