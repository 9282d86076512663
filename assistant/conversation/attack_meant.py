"""Finds the attack that an amendment means, and fills in its attacker and target."""

from collections.abc import Sequence

from assistant.saves.entries import AskedByRules
from rules.model.actions import Amend, Use
from rules.model.card import AREA_SHAPES
from rules.model.events import Attacked, Event
from rules.model.fight import Fight
from rules.model.questions import Question, RollRequest
from rules.notation import read_card

OFFERS_MID_ATTACK = ("offer_on_hit", "offer_on_miss", "offer_on_damage")


def fitted_to_waiting(wish: Amend, pending: AskedByRules, fight: Fight) -> Amend | None:
    """The attack that a question has interrupted is the latest, though no event tells of it yet."""
    if wish.catches:
        for action in pending.draft.declaration.actions:
            is_area = isinstance(action, Use) and _is_area(action, fight)
            if is_area and wish.attacker in (None, action.actor):
                return wish.but(attacker=action.actor)
    elif attacker := _attacker_in(pending.question):
        targets = pending.question.targets
        if wish.attacker in (None, attacker) and set(wish.targets) <= set(targets):
            return wish.but(attacker=attacker, targets=wish.targets or targets)
    return fitted(wish, pending.told)


def _is_area(use: Use, fight: Fight) -> bool:
    sheet = fight.sheets.get(use.actor or "")
    power = sheet.power(use.power or "") if sheet else None
    return power is not None and read_card(power, sheet).is_area


def _attacker_in(question: Question) -> str | None:
    if isinstance(question, RollRequest):
        return question.actor if question.targets else None
    return next(iter(question.others), None) if question.key in OFFERS_MID_ATTACK else None


def fitted(wish: Amend, events: Sequence[Event]) -> Amend | None:
    """None if these events hold no attack that fits."""
    if wish.catches:
        for event in reversed(events):
            if (
                event.kind == "use"
                and event.shape in AREA_SHAPES
                and wish.attacker in (None, event.actor)
            ):
                return wish.but(attacker=event.actor)
        return None
    attacks = [event for event in reversed(events) if event.kind == "attack" and _fits(wish, event)]
    if not attacks:
        return None
    best = max(attacks, key=lambda attack: _aptness(wish, attack))
    return wish.but(attacker=best.actor, targets=wish.targets or (best.target,))


def _fits(wish: Amend, attack: Attacked) -> bool:
    if wish.power and attack.outcome == "miss" and wish.outcome == "miss":
        return False
    return wish.attacker in (None, attack.actor) and attack.target in (
        wish.targets or [attack.target]
    )


def _aptness(wish: Amend, attack: Attacked) -> tuple[bool, bool]:
    """Among the attacks of one step: one on the interrupter, then one that it would change."""
    wants_a_hit = wish.outcome in ("hit", "critical") or wish.circumstance == "combat advantage"
    would_change = (attack.outcome == "miss") == (wants_a_hit or wish.bonus > 0)
    return bool(wish.power) and attack.target == wish.actor, would_change
