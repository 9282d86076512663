"""Finds what an afterthought is about: the hit, the offer or the roll. It is then replayed."""

from collections.abc import Sequence

from rules.kit import card_of
from rules.model.actions import Afterthought, Bestow, Extra, Overrule
from rules.model.card import Card
from rules.model.effects import BaseClause, Clauses, Heal, Impose, SavingThrow, TempHp, Watch
from rules.model.events import Event
from rules.model.fight import Fight
from rules.model.trees import nodes
from rules.play import is_roll
from rules.purposes import clauses_of, is_boon, is_for_allies


def placed(wish: Afterthought, events: Sequence[Event], fight: Fight) -> Afterthought | None:
    """The wish with the latest of these events that fits it filled in."""
    for index in reversed(range(len(events))):
        event = events[index]
        if isinstance(wish, Extra):
            found: Afterthought | None = _on_hit(wish, event)
        elif isinstance(wish, Bestow):
            found = _on_offer(wish, event, fight)
        else:
            found = _on_roll(wish, event, events[:index])
        if found:
            return found
    return None


def is_given_at_once(wish: Bestow, fight: Fight) -> bool:
    """Whether the power picked its allies as it was used, so that only a replay can change them."""
    card = _card(fight, wish.by, wish.power)
    return card is not None and any(is_for_allies(one.who) for one in clauses_of(card))


def benefits(part: Card | Watch) -> Clauses:
    """What it gives to someone other than its user, whenever that is due."""
    part = part.but(variants=()) if isinstance(part, Card) else part
    found = (one for one in nodes(part, BaseClause) if one.who.role != "user")
    return tuple(
        dict.fromkeys(
            one
            for one in found
            if isinstance(one, Heal | TempHp | SavingThrow)
            or (isinstance(one, Impose) and all(map(is_boon, one.riders)))
        )
    )


def _card(fight: Fight, owner: str | None, name: str | None) -> Card | None:
    sheet = fight.sheets.get(owner or "")
    power = sheet.power(name or "") if sheet else None
    return card_of(fight, power) if power else None


def _on_hit(wish: Extra, event: Event) -> Extra | None:
    if event.kind != "damage" or event.cause != "hit" or wish.by not in (None, event.actor):
        return None
    is_meant = event.target in (wish.targets or [event.target])
    return wish.but(by=event.actor, targets=(event.target,)) if is_meant else None


def _on_offer(wish: Bestow, event: Event, fight: Fight) -> Bestow | None:
    if event.kind != "use" or (wish.power or event.power).casefold() != event.power.casefold():
        return None
    found = wish.but(by=event.actor, power=event.power, targets=wish.targets or (wish.actor,))
    card = _card(fight, event.actor, event.power)
    is_friendly = not any(fight.are_enemies(event.actor, name) for name in wish.targets)
    offers = card and (benefits(card) or is_given_at_once(found, fight))
    return found if offers and (is_friendly or wish.power) else None


def _on_roll(wish: Overrule, event: Event, earlier: Sequence[Event]) -> Overrule | None:
    match wish.what:
        case "regeneration" if event.kind == "heal" and event.power == "regeneration":
            names = [event.target]
        case "ongoing" if event.kind == "damage" and event.cause == "ongoing":
            names = [event.target]
        case "opening" if event.kind == "attack" and event.opportunity:
            names = [event.actor, event.target]
        case "success" | "failure" if event.kind in ("save", "check", "move"):
            name = event.actor
            went_otherwise = event.succeeded == (wish.what == "failure")
            names = [name] if went_otherwise and is_roll(event, event.kind, name) else []
            count = sum(is_roll(one, event.kind, name) for one in earlier)
            wish = wish.but(roll=event.kind, earlier=count)
        case _:
            names = []
    is_meant = names and not set(wish.targets or names).isdisjoint(names)
    return wish.but(targets=(names[0],)) if is_meant else None
