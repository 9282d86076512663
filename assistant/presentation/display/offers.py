"""The offer of a triggered power, with what is needed to decide on it."""

from textwrap import shorten

from assistant.presentation.display.secrecy import Secrecy
from assistant.saves.entries import AskedByRules
from assistant.wording import capitalized, defense_name, name_list, phrase, word
from rules.model.events import Attacked, Damaged

LONGEST_CARD = 200  # characters


def offer_text(asked: AskedByRules, known: Secrecy) -> str:
    """Who attacks with what, for how much, and what the power would change."""
    offer, fight = known.veiled(asked.question), known.fight
    blow = asked.stakes.blow if asked.stakes else None
    changed = asked.stakes.if_taken if asked.stakes else None
    if known.guards(offer.actor or ""):
        return ""
    power = fight.sheets[offer.actor or ""].power(offer.power or "")
    does = shorten(power.effect or power.hit or "", LONGEST_CARD, placeholder="…") if power else ""
    card = phrase("offer_card", power=offer.power, does=does) if does else ""
    if blow is None or blow.target in known.unseen:
        return f"{word('questions', offer, fight)} {card}".strip()
    if changed is not None and _gist(changed) != _gist(blow):
        card = phrase("offer_change", power=offer.power, result=_result(changed, known))
    actor = known.veiled(blow.actor)
    happening = phrase(
        f"offer_of_{blow.kind}",
        actor=name_list([actor], fight) if actor else None,
        # A power that has just struck is no secret any more.
        power=blow.power if actor == blow.actor else None,
        opportunity=isinstance(blow, Attacked) and blow.opportunity,
        target=name_list([blow.target], fight),
        result=_result(blow, known),
    )
    user = name_list([offer.actor or ""], fight)
    return capitalized(
        phrase("offer", happening=happening, card=card, user=user, power=offer.power)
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
