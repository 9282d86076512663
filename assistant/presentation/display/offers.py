"""The offer of a triggered power, with what is needed to decide on it."""

from assistant.presentation.display.secrecy import Secrecy
from assistant.saves.entries import AskedByRules
from assistant.wording import capitalized, defense_name, name_list, phrase, word
from rules.model.events import Attacked, Damaged


def offer_text(asked: AskedByRules, known: Secrecy) -> str:
    """Who attacks with what, for how much, and what the power would change."""
    offer, fight = known.veiled(asked.question), known.fight
    blow = asked.stakes.blow if asked.stakes else None
    changed = asked.stakes.if_taken if asked.stakes else None
    if known.guards(offer.actor or ""):
        return ""
    power = fight.sheets[offer.actor or ""].power(offer.power or "")
    does = " ".join((power.effect or power.hit or "").split()) if power else ""
    card = phrase("offer_card", power=offer.power, does=does) if does else ""
    if blow is None or blow.target in known.unseen:
        return f"{word('questions', offer, fight)} {card}".strip()
    is_changed = changed is not None and _gist(changed) != _gist(blow)
    actor = known.veiled(blow.actor)
    is_open = actor == blow.actor  # a power that has just struck is no secret any more
    return capitalized(
        phrase(
            "offer_blow",
            actor=name_list([actor], fight) if actor else None,
            power=blow.power if is_open else None,
            opportunity=isinstance(blow, Attacked) and blow.opportunity,
            target=name_list([blow.target], fight),
            result=_result(blow, known),
            offered=offer.power if is_changed else None,
            changed=_result(changed, known) if changed and is_changed else None,
            card=None if is_changed else card,
            user=name_list([offer.actor or ""], fight),
            used=offer.power,
        )
    )


def _gist(blow: Attacked | Damaged) -> tuple[object, ...]:
    return (blow.outcome, blow.total) if isinstance(blow, Attacked) else (blow.amount,)


def _result(blow: Attacked | Damaged, known: Secrecy) -> str:
    if isinstance(blow, Damaged):
        return phrase("offer_amount", amount=blow.amount, types=" and ".join(blow.types))
    value = None if known.guards(blow.target) else blow.defense_value
    defense = defense_name(blow.defense)
    return phrase(
        "offer_roll", outcome=blow.outcome, total=blow.total, defense=defense, value=value
    )
