"""Finds the attack that an amendment means, and fills in its attacker and target."""

from collections.abc import Sequence

from rules.kit import card_of
from rules.model.actions import Actions, Amend, Use
from rules.model.base import Names
from rules.model.card import Card
from rules.model.expressions import AREA_SHAPES, Trigger, Who
from rules.model.events import Attacked, Event
from rules.model.fight import Fight
from rules.model.questions import Question, RollRequest

OFFERS_MID_ATTACK = ("offer_on_hit", "offer_on_miss", "offer_on_damage")


def fitted_to_waiting(
    wish: Amend, actions: Actions, question: Question, told: Sequence[Event], fight: Fight
) -> Amend | None:
    """The attack that a question has interrupted is the latest, though no event tells of it yet."""
    if wish.catches:
        for action in actions:
            card = _card(action.actor, action.power, fight) if isinstance(action, Use) else None
            if card and card.is_area and wish.attacker in (None, action.actor):
                return _catching(wish, action.actor, getattr(action, "targets", ()))
    elif attacker := _attacker_in(question):
        targets = question.targets
        is_meant = wish.attacker in (None, attacker) and set(wish.targets) <= set(targets)
        # A bystander's interrupt is a late answer to some earlier attack.
        if is_meant and (wish.power is None or wish.actor in (*targets, question.actor)):
            return wish.but(attacker=attacker, targets=wish.targets or targets)
    return fitted(wish, told, fight)


def _catching(wish: Amend, attacker: str | None, caught: Names) -> Amend:
    catches = dict.fromkeys((*(caught if wish.also else ()), *wish.catches))
    return wish.but(attacker=attacker, catches=tuple(catches), also=False)


def _card(owner: str | None, name: str | None, fight: Fight) -> Card | None:
    sheet = fight.sheets.get(owner or "")
    power = sheet.power(name or "") if sheet else None
    return card_of(fight, power) if power else None


def _attacker_in(question: Question) -> str | None:
    if isinstance(question, RollRequest):
        return question.actor if question.targets else None
    return next(iter(question.others), None) if question.key in OFFERS_MID_ATTACK else None


def fitted(wish: Amend, events: Sequence[Event], fight: Fight) -> Amend | None:
    """None if these events hold no attack that fits."""
    if wish.catches:
        for event in reversed(events):
            if (
                event.kind == "use"
                and event.shape in AREA_SHAPES
                and wish.attacker in (None, event.actor)
            ):
                return _catching(wish, event.actor, event.targets)
        return None
    attacks = [
        event for event in reversed(events) if event.kind == "attack" and _fits(wish, event, fight)
    ]
    if not attacks:
        return None
    best = max(attacks, key=lambda attack: _aptness(wish, attack))
    return wish.but(attacker=best.actor, targets=wish.targets or (best.target,))


def _fits(wish: Amend, attack: Attacked, fight: Fight) -> bool:
    is_on_target = not wish.targets or attack.target in wish.targets
    if not (is_on_target and wish.attacker in (None, attack.actor)):
        return False
    card = _card(wish.actor, wish.power, fight)
    if wish.actor is None or card is None or not card.triggers:
        return True
    return any(_sets_off(trigger, wish.actor, attack, fight) for trigger in card.triggers)


def _sets_off(trigger: Trigger, user: str, attack: Attacked, fight: Fight) -> bool:
    """By sides and outcome only: the DM who allows a late interrupt has judged the rest."""

    def is_party(who: Who | None, name: str) -> bool:
        if who is None or who.role in ("user", "bearer"):
            return who is None or name == user
        if name == user:
            return who.or_user or who.side == "creature"
        return who.side in ("enemy" if fight.are_enemies(user, name) else "ally", "creature")

    missed = attack.outcome == "miss"
    is_outcome = trigger.event == "attacks" or missed == (trigger.event == "misses")
    return (
        is_outcome
        and is_party(trigger.doer, attack.actor)
        and is_party(trigger.victim, attack.target)
    )


def _aptness(wish: Amend, attack: Attacked) -> tuple[bool, bool]:
    """Among the attacks of one step: one on the interrupter, then one that it would change."""
    wants_a_hit = wish.outcome in ("hit", "critical") or wish.circumstance == "combat advantage"
    would_change = (attack.outcome == "miss") == (wants_a_hit or wish.bonus > 0)
    return bool(wish.power) and attack.target == wish.actor, would_change
