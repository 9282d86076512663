"""The offer of a triggered power, with what is needed to decide on it."""

from textwrap import shorten

from assistant.presentation.blanks import is_blank
from assistant.saves.entries import AskedByRules
from assistant.wording import capitalized, defense_name, name_list, phrase, word
from rules.model.events import Attacked, Damaged
from rules.model.fight import Fight

LONGEST_CARD = 200  # characters


def offer_text(asked: AskedByRules, fight: Fight) -> str:
    """Who attacks with what, for how much, and what the power would change."""
    offer = asked.question
    blow = asked.stakes.blow if asked.stakes else None
    changed = asked.stakes.if_taken if asked.stakes else None
    if offer.actor is None or is_blank(offer.actor, fight):
        return ""
    power = fight.sheets[offer.actor].power(offer.power or "")
    does = shorten(power.effect or power.hit or "", LONGEST_CARD, placeholder="…") if power else ""
    card = phrase("offer_card", power=offer.power, does=does) if does else ""
    if blow is None:
        return f"{word('questions', offer, fight)} {card}".strip()
    if changed is not None and _gist(changed) != _gist(blow):
        card = phrase("offer_change", power=offer.power, result=_result(changed, fight))
    happening = phrase(
        f"offer_of_{blow.kind}",
        actor=name_list([blow.actor], fight) if blow.actor else None,
        power=blow.power,
        opportunity=isinstance(blow, Attacked) and blow.opportunity,
        target=name_list([blow.target], fight),
        result=_result(blow, fight),
    )
    user = name_list([offer.actor], fight)
    return capitalized(
        phrase("offer", happening=happening, card=card, user=user, power=offer.power)
    )


def _gist(blow: Attacked | Damaged) -> tuple[object, ...]:
    return (blow.outcome, blow.total) if isinstance(blow, Attacked) else (blow.amount,)


def _result(blow: Attacked | Damaged, fight: Fight) -> str:
    if isinstance(blow, Damaged):
        return phrase("offer_amount", amount=blow.amount, types=" and ".join(blow.types))
    value = None if is_blank(blow.target, fight) else blow.defense_value
    defense = defense_name(blow.defense)
    return phrase(
        "offer_roll", outcome=blow.outcome, total=blow.total, defense=defense, value=value
    )
