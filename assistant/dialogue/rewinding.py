"""Undo, redo, and dropping a declaration that is still waiting."""

from itertools import takewhile

from assistant.dialogue.automatic_turns import hold_automatic_turn
from assistant.dialogue.exchange import DeclinedError, Exchange
from assistant.presentation.display.status import hit_point_changes, turn_line
from assistant.saves.entries import (
    AskedByRules,
    AskedInAmendment,
    AskedReading,
    Begin,
    Pending,
    Retrace,
)
from assistant.saves.timeline import Moment, Timeline
from assistant.wording import counted, phrase
from rules.model.fight import Fight


def undo(exchange: Exchange, count: int) -> None:
    """A line that is still waiting for an answer is the first thing to go."""
    if is_own(exchange.talk.pending):
        drop(exchange)
        count -= 1
        if not count:
            hold_automatic_turn(exchange)
            return
    elif not exchange.timeline.done:
        raise DeclinedError.saying(phrase("nothing_to_undo"))
    before = exchange.fight
    for _ in range(min(count, len(exchange.timeline.done))):
        beat = exchange.timeline.done[-1]
        turns = 0 if beat.begin.keep else _automatic_turns_since(beat.moment, exchange.timeline)
        exchange.commit(Retrace(op="undo"))
        also = counted(turns, phrase("automatic_turn")) if turns > 0 else None
        exchange.add("note", phrase("undone", what=_label(exchange, beat.begin), also=also))
    _take_stock(exchange, before)


def redo(exchange: Exchange, count: int) -> None:
    if not exchange.timeline.undone:
        raise DeclinedError.saying(phrase("nothing_to_redo"))
    if is_own(exchange.talk.pending):
        drop(exchange)
    before = exchange.fight
    for _ in range(min(count, len(exchange.timeline.undone))):
        exchange.add(
            "note", phrase("redone", what=_label(exchange, exchange.timeline.undone[-1].begin))
        )
        exchange.commit(Retrace(op="redo"))
    _take_stock(exchange, before)


def is_own(pending: Pending | None) -> bool:
    """Whether the question belongs to a line that somebody typed."""
    if isinstance(pending, AskedByRules):
        return bool(pending.draft.line)
    return isinstance(pending, AskedReading | AskedInAmendment)


def drop(exchange: Exchange) -> None:
    pending, heard = exchange.talk.pending, exchange.fight.after(exchange.told)
    line = pending.line.rstrip(".!? ") if isinstance(pending, AskedReading) else None
    if isinstance(pending, AskedByRules):
        line = exchange.label(pending.draft.meant)
    is_quotable = isinstance(pending, AskedByRules) or not exchange.manner.players
    exchange.add("note", phrase("dropped", what=line if is_quotable else None))
    exchange.dropped = True
    exchange.remember(pending=None)
    # Some of it may have been narrated, other creatures' turns too.
    exchange.show(hit_point_changes(heard, exchange.secrecy()))
    if heard.actor != exchange.fight.actor:
        exchange.show([turn_line(exchange.secrecy())])


def _automatic_turns_since(start: Moment, timeline: Timeline) -> int:
    later = takewhile(lambda moment: moment.depth > start.depth, timeline.now.backwards())
    declarations = (moment.step.declaration for moment in later if not moment.step.line)
    return sum(one is not None and one.actions[0].do == "play_turn" for one in declarations)


def _label(exchange: Exchange, begin: Begin) -> str:
    return phrase("secret_ruling") if begin.secret and exchange.manner.players else begin.label


def _take_stock(exchange: Exchange, before: Fight) -> None:
    fight = exchange.fight
    exchange.remember(
        pending=None, held=None, refused=None, remedies=(), field_round=fight.clock.round
    )
    exchange.show(hit_point_changes(before, exchange.secrecy()))
    exchange.show([turn_line(exchange.secrecy())])
    hold_automatic_turn(exchange)
