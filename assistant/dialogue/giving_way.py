"""Whether a waiting question gives way to a new declaration. People type ahead."""

from assistant.dialogue import listening
from assistant.dialogue.exchange import Exchange
from assistant.saves.entries import AskedByRules, AskedReading
from assistant.wording import section_of
from rules.model.actions import Action, Actions, Charge, Use
from rules.model.fight import Fight

SURE_BUT_FOR = ("target", "power", "card")  # the line was understood, all but this


def would_lose(
    exchange: Exchange, pending: AskedReading | AskedByRules, line: str, deeds: Actions
) -> bool:
    """Whether the line goes on from the waiting one, rather than saying it anew."""
    if isinstance(pending, AskedReading):
        readings = [candidate.actions for candidate in pending.candidates]
    elif pending.question.key == "skip_squad":
        return False
    else:
        readings = [pending.draft.meant.declaration.actions]
    waiting = [one for one in readings[0] if one.do in section_of("deeds") and one.do != "end_turn"]
    if not waiting or deeds[0].do not in section_of("deeds"):
        return False
    if deeds[0].do == "end_turn":
        return True
    parts = listening.stretches(line)
    if listening.mentions(line, "INSTEAD"):
        return False
    if deeds[0].actor not in {one.actor for reading in readings for one in reading}:
        return True
    is_sure = isinstance(pending, AskedByRules) or pending.about in SURE_BUT_FOR
    if not is_sure or not any(isinstance(one, Use | Charge) for one in waiting):
        return False
    costs = {_cost(exchange.fight, one) for reading in readings for one in reading}
    is_rival = any(_cost(exchange.fight, one) in costs for one in deeds)
    return not is_rival or bool(parts and parts[0].link == "sequel")


def _cost(fight: Fight, action: Action) -> str:
    """Near enough to tell whether a turn has room for both of two actions."""
    sheet = fight.sheets.get(action.actor or "")
    if isinstance(action, Use) and sheet and (power := sheet.power(action.power or "")):
        return power.action
    if action.do in ("move", "stand", "escape", "take_cover", "position"):
        return "move"
    return "free" if action.do in ("action_point", "mark", "save", "end_turn") else "standard"
