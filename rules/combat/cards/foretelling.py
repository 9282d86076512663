"""Triggered powers that are declared in the same line as their trigger (C11).

"I shoot, nat 2, Second Chance, 16": the power is used when its moment comes, and only then.
"""

from rules import purposes
from rules.combat import economy
from rules.combat.cards import powers
from rules.kit import card_of
from rules.model.actions import Action, Actions, Use
from rules.model.card import Card
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.play import Play


def foretold(fight: Fight, actions: Actions) -> tuple[Use, ...]:
    return tuple(one for one in actions if isinstance(one, Use) and _triggered_card(fight, one))


def is_dealt_with(play: Play, action: Action) -> bool:
    """At its own place in the line: whether there is nothing more to do about it."""
    if any(one is action for one in play.fulfilled):
        play.performed.append(action)
        return True
    card = _triggered_card(play.fight, action)
    if not (card and isinstance(action, Use)):
        return False
    if not purposes.only_bends_an_attack(card) or not (play.performed or _attack_follows(play)):
        play.foretold = tuple(one for one in play.foretold if one is not action)
        return False
    name = action.actor or ""
    power = powers.find_power(play.fight, name, action.power)
    if economy.cannot_use(play.fight, name, power):
        return False
    if _attack_follows(play):
        play.performed.append(action)
    else:
        play.record(Noted(key="not_called_for", actor=name, power=power.name))
    return True


def _attack_follows(play: Play) -> bool:
    return any(one.do in ("use", "charge") for one in play.upcoming)


def _triggered_card(fight: Fight, action: Action) -> Card | None:
    sheet = fight.sheets.get(action.actor or "")
    power = sheet.power(action.power or "") if sheet and isinstance(action, Use) else None
    card = card_of(fight, power) if power else None
    return card if card and card.triggers else None
