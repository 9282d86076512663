"""Carries out one reading: rewinds first, then amendments, deeds, and last its queries."""

from assistant.conversation.amending import amend
from assistant.conversation.declaring import declare, go_on, play_automatic_turns
from assistant.conversation.exchange import DeclinedError, Exchange
from assistant.conversation.listening import with_actors
from assistant.conversation.rewinding import drop, is_own, redo, undo
from assistant.display.echo import echo
from assistant.display.status import turn_line
from assistant.queries.asking import Asking
from assistant.queries.topics import answer_query
from assistant.saves.entries import AskedByRules, Candidate
from assistant.wording import phrase
from rules.engine import is_automatic_turn
from rules.model.actions import Actions, Amend, Control, Order, Query, Rewind

DICE_SHOWN = ("attack", "damage", "heal", "save", "check")


def carry_out(exchange: Exchange, line: str, reading: Candidate) -> None:
    actions = reading.actions
    exchange.actions = with_actors(actions, exchange.fight.actor)
    deeds: Actions = tuple(
        action for action in actions if not isinstance(action, Rewind | Amend | Query)
    )
    overruled = any(action.do == "anyway" for action in actions)
    _note_focus(exchange, actions)
    for action in actions:
        if isinstance(action, Rewind) and action.do != "anyway":
            (undo if action.do == "undo" else redo)(exchange, max(action.count, 1))
    for action in actions:
        if isinstance(action, Amend):
            amend(exchange, action, {})
    if overruled and not deeds:
        line, deeds = _refused(exchange)
    if deeds:
        _do(exchange, line, deeds, overruled)
    for action in exchange.actions:
        if isinstance(action, Query):
            exchange.show(
                answer_query(Asking(action, exchange.timeline, exchange.told, exchange.secrecy()))
            )
    if reading.lesson and exchange.manner.learns:
        exchange.remember(lesson=reading.lesson)
        exchange.add("note", phrase("offer_lesson", **dict(reading.lesson)))


def must_be_answered(exchange: Exchange) -> bool:
    """A question gives way to a fresh declaration, unless it is mid-roll or mid-turn."""
    pending = exchange.talk.pending
    if not isinstance(pending, AskedByRules):
        return False
    return not is_own(pending) or any(event.kind in DICE_SHOWN for event in pending.told)


def make_way(exchange: Exchange) -> None:
    if is_own(exchange.talk.pending):
        drop(exchange)
    exchange.remember(pending=None)


def _do(exchange: Exchange, line: str, deeds: Actions, overruled: bool) -> None:
    pending = exchange.talk.pending
    if isinstance(pending, AskedByRules) and all(isinstance(one, Control | Order) for one in deeds):
        # "Always use Shield" and "roll for me from now on" may settle the question themselves.
        declare(exchange, line, deeds)
        if pending.draft.line or is_automatic_turn(exchange.fight):
            go_on(exchange, pending.draft, pending.told)
        else:
            exchange.add("note", phrase("turn_starts_over"))
            exchange.show([turn_line(exchange.secrecy())])
    elif must_be_answered(exchange):
        text = echo(exchange.secrecy().actions(deeds), exchange.fight)
        exchange.add("note", phrase("answer_first", what=text))
        exchange.status = "ask"
    else:
        make_way(exchange)
        exchange.status = "done"
        exchange.remember(lesson=None)
        depth = exchange.timeline.now.depth
        declare(exchange, line, deeds, overruled=overruled)
        if exchange.timeline.now.depth > depth:
            play_automatic_turns(exchange)


def _refused(exchange: Exchange) -> tuple[str, Actions]:
    draft = exchange.talk.refused
    if draft is None:
        raise DeclinedError.saying(phrase("nothing_to_overrule"))
    return draft.line, draft.declaration.actions


def _note_focus(exchange: Exchange, actions: Actions) -> None:
    for action in actions:
        named = [name for field in ("away_from", "to", "targets") for name in _names(action, field)]
        others = [name for name in named if name != exchange.fight.actor]
        if others and not isinstance(action, Control):
            exchange.remember(focus=others[-1])


def _names(action: object, field: str) -> tuple[str, ...]:
    value = getattr(action, field, ())
    return value if isinstance(value, tuple) else ()
