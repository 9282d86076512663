"""Would it help? The blow that a power is on offer against."""

from collections.abc import Iterator

from assistant.presentation.queries.asking import Asking
from assistant.presentation.queries.rolls import itemised_attack
from assistant.saves.entries import AskedByRules
from assistant.wording import defense_name, phrase
from rules.model.events import Attacked, Damaged
from rules.model.questions import Choice


def offer_of(asking: Asking) -> Choice | None:
    question = asking.pending.question if isinstance(asking.pending, AskedByRules) else None
    return question if isinstance(question, Choice) and "always" in question.options else None


def offer(asking: Asking) -> Iterator[str]:
    yield from at_stake(asking) or [phrase("no_stakes" if offer_of(asking) else "no_offer")]


def at_stake(asking: Asking) -> list[str]:
    """The roll or the damage that waits on the answer, and what a yes would make of it."""
    offer, pending = offer_of(asking), asking.pending
    if not (offer and isinstance(pending, AskedByRules) and pending.stakes):
        return []
    blow, changed = pending.stakes.blow, pending.stakes.if_taken
    if blow is None or blow.target in asking.secrecy.unseen:
        return []
    texts = [_as_it_stands(asking, asking.secrecy.veiled(blow))]
    if isinstance(blow, Attacked) and asking.asks("damage"):
        texts += _its_hit_line(asking, blow)
    if asking.secrecy.guards(offer.actor or ""):
        return texts
    if changed is None:
        return [*texts, phrase("offer_unsure", power=offer.power)]
    if isinstance(changed, Attacked) and isinstance(blow, Attacked):
        is_guarded = asking.secrecy.guards(changed.target)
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
    if asking.query.topic == "offer" and asking.query.yes_if is not None:
        # One that strikes back is worth having though the blow stands, so only a change is a yes.
        return [asking.yes_or_no(True, text) if helps else text, *texts]
    return [*texts, text]


def _as_it_stands(asking: Asking, blow: Attacked | Damaged) -> str:
    if isinstance(blow, Attacked):
        return itemised_attack(asking, blow)
    return phrase("would_take", name=asking.said(blow.target), amount=blow.amount)


def _its_hit_line(asking: Asking, attack: Attacked) -> list[str]:
    power = asking.fight.sheets[attack.actor].power(attack.power)
    is_open = power and not asking.secrecy.guards(attack.actor)
    return [phrase("damage_to_come", hit=power.hit if power and is_open else None)]
