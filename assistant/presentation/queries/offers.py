"""Would it help? The blow that a power is on offer against."""

from collections.abc import Iterator

from assistant.presentation.queries.context import QueryContext
from assistant.presentation.queries.rolls import itemised_attack
from assistant.wording import defense_name, phrase
from rules.model.events import Attacked, Damaged


def offer(context: QueryContext) -> Iterator[str]:
    yield from at_stake(context) or [phrase("no_stakes" if context.offer else "no_offer")]


def at_stake(context: QueryContext) -> list[str]:
    """The roll or the damage that waits on the answer, and what a yes would make of it."""
    offer, stakes = context.offer, context.stakes
    if not (offer and stakes and stakes.blow):
        return []
    blow, changed = stakes.blow, stakes.if_taken
    texts = [_as_it_stands(context, blow)]
    if isinstance(blow, Attacked) and context.asks("damage"):
        texts += _its_hit_line(context, blow)
    if changed is None:
        return [*texts, phrase("offer_unsure", power=offer.power)]
    if isinstance(changed, Attacked) and isinstance(blow, Attacked):
        is_guarded = context.is_blank(changed.target)
        helps = changed.outcome != blow.outcome
        text = phrase(
            "offer_changes" if helps else "offer_leaves",
            power=offer.power,
            outcome=changed.outcome,
            total=changed.total,
            defense=defense_name(changed.defense),
            value=None if is_guarded else changed.defense_value,
        )
    else:
        helps = changed != blow
        amount = changed.amount if isinstance(changed, Damaged) else None
        text = phrase("offer_damage", power=offer.power, amount=amount)
    if context.query.topic == "offer" and context.query.yes_if is not None:
        # One that strikes back is worth having though the blow stands, so only a change is a yes.
        return [context.yes_or_no(True, text) if helps else text, *texts]
    return [*texts, text]


def _as_it_stands(context: QueryContext, blow: Attacked | Damaged) -> str:
    if isinstance(blow, Attacked):
        return itemised_attack(context, blow)
    return phrase("would_take", name=context.said(blow.target), amount=blow.amount)


def _its_hit_line(context: QueryContext, attack: Attacked) -> list[str]:
    power = context.fight.sheets[attack.actor].power(attack.power)
    is_open = power and not context.is_blank(attack.actor)
    return [phrase("damage_to_come", hit=power.hit if power and is_open else None)]
