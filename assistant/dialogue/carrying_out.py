"""Carries out one reading: rewinds first, then amendments, deeds, and last its queries."""

from assistant.dialogue.amending import amend
from assistant.dialogue.declaring import declare, drafted, play, retry
from assistant.dialogue.exchange import DeclinedError, Exchange
from assistant.dialogue.giving_way import would_lose
from assistant.dialogue.listening import dice_in, with_actors
from assistant.dialogue.missing_cards import with_cards
from assistant.dialogue.rewinding import drop, is_own, redo, undo
from assistant.dialogue.stray_dice import told_of
from assistant.presentation.display.echo import echo, told_text
from assistant.presentation.display.status import turn_line
from assistant.presentation.queries.asking import Asking
from assistant.presentation.queries.topics import answer_query
from assistant.saves.entries import AskedByRules, AskedReading, Candidate
from assistant.wording import phrase, section_of
from rules.engine import is_automatic_turn
from rules.model.actions import Actions, Amend, Control, Order, Query, Rewind

OUTCOMES = ("attack", "damage", "heal", "effect", "save", "check", "move")
ASIDES = ("damage", "heal", "temp_hp", "condition", "end_condition", "modifier", "ongoing", "set")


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
                answer_query(
                    Asking(
                        action, exchange.timeline, exchange.told, exchange.secrecy(exchange.told)
                    )
                )
            )
    if reading.lesson and exchange.manner.phrases_file:
        exchange.remember(lesson=reading.lesson)
        exchange.add("note", phrase("offer_lesson", **dict(reading.lesson)))


def holds_up(
    exchange: Exchange, line: str, deeds: Actions, reading: str | None, *, is_guess: bool = False
) -> bool:
    """If the question stays, this says why. What would lose an action gets one warning.

    So does a line whose reading `is_guess`, because it may have been meant as an answer.
    """
    pending = exchange.talk.pending
    if must_be_answered(exchange, deeds):
        exchange.add("note", phrase("answer_first", what=reading))
    elif (
        isinstance(pending, AskedReading | AskedByRules)
        and not pending.warned
        and (is_guess or would_lose(exchange, pending, line, deeds))
    ):
        exchange.remember(pending=pending.but(warned=True))
        exchange.add("note", phrase("would_drop", what=reading))
    else:
        return False
    exchange.status = "ask"
    return True


def must_be_answered(exchange: Exchange, deeds: Actions) -> bool:
    """The rules' question gives way only to the same creature's second thoughts, before any die.

    One about skipping a squad gives way to anything, such as that squad's orders.
    """
    pending = exchange.talk.pending
    if not isinstance(pending, AskedByRules):
        return False
    if pending.question.key == "skip_squad" and not pending.told:
        return False
    is_same_actor = deeds[0].actor == pending.draft.meant.declaration.actions[0].actor
    is_rethought = is_own(pending) and is_same_actor and deeds[0].do != "end_turn"
    return pending.has_rolled or not is_rethought


def make_way(exchange: Exchange) -> None:
    if is_own(exchange.talk.pending):
        drop(exchange)
    exchange.let_go()
    exchange.remember(pending=None)


def _do(exchange: Exchange, line: str, deeds: Actions, overruled: bool) -> None:
    pending = exchange.talk.pending
    if isinstance(pending, AskedByRules) and _can_go_first(deeds, pending):
        declare(exchange, drafted(line, deeds, overruled=overruled))
        if exchange.talk.pending:  # the ruling has a question of its own
            raise DeclinedError.saying(phrase("answer_first", what=None))
        if pending.draft.line or is_automatic_turn(exchange.fight):
            retry(exchange, pending.draft, pending.told)
        else:
            exchange.let_go()
            exchange.add("note", phrase("turn_starts_over"))
            exchange.show([turn_line(exchange.secrecy())])
    elif isinstance(pending, AskedReading) and _leaves_open(deeds, pending):
        declare(exchange, drafted(line, deeds, overruled=overruled))
        if exchange.talk.pending:
            raise DeclinedError.saying(phrase("answer_first", what=None))
        exchange.remember(pending=pending)
        exchange.status = "ask"
    elif not holds_up(
        exchange, line, deeds, echo(exchange.secrecy().actions(deeds), exchange.fight)
    ):
        make_way(exchange)
        exchange.status = "done"
        exchange.remember(lesson=None)
        if complete := with_cards(exchange, line, deeds):
            play(exchange, drafted(line, complete, overruled=overruled))
            _own_up_to_dice(exchange, line, complete)


def _leaves_open(deeds: Actions, pending: AskedReading) -> bool:
    """An attack that only lacks its target outlasts a ruling that leaves the turn where it is."""
    is_deed = pending.candidates[0].actions[0].do in section_of("deeds")
    return is_deed and pending.about == "target" and all(deed.do in ASIDES for deed in deeds)


def _own_up_to_dice(exchange: Exchange, line: str, deeds: Actions) -> None:
    """Dice that were called out with deeds that roll none."""
    if all(deed.do in section_of("deeds") and not told_of(deed) for deed in deeds):
        told = dice_in(exchange, line, deeds[0].actor).told if any(map(str.isdigit, line)) else None
        if told:
            exchange.add("note", phrase("dice_unused", dice=told_text(told)))


def _can_go_first(deeds: Actions, pending: AskedByRules) -> bool:
    """A ruling can go ahead of a waiting declaration until some outcome of that has been told.

    "Always use Shield" and "roll for me from now on" always can, and may settle the question.
    """
    if all(isinstance(deed, Control | Order) for deed in deeds):
        return True
    is_ruling = all(deed.do in section_of("rulings") for deed in deeds)
    return is_ruling and not any(event.kind in OUTCOMES for event in pending.told)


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
