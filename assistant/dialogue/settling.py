"""Puts one declaration to the rules, and keeps what comes of it: a step, or a question."""

from collections.abc import Sequence

from assistant.dialogue.exchange import DeclinedError, Exchange
from assistant.dialogue.stray_dice import left_over
from assistant.lines import Line
from assistant.presentation.display.refusals import refusal_lines, remedies
from assistant.presentation.display.secrecy import Secrecy
from assistant.saves.entries import AskedByRules, Begin, Draft, Step
from assistant.wording import listed, name_list, phrase
from rules.engine import resolve
from rules.model.actions import Actions, Told
from rules.model.events import Event, Report
from rules.model.questions import Refusal
from rules.outcomes import CalledOff, Refused, Resolution, Resolved, Waiting


def attempt(exchange: Exchange, draft: Draft) -> tuple[Resolution, int]:
    dice = exchange.dice()
    return resolve(exchange.fight, draft.declaration, dice), dice.position


def events_of(outcome: Resolution) -> tuple[Event, ...]:
    if isinstance(outcome, Resolved):
        return outcome.events
    return outcome.settled if isinstance(outcome, Waiting) else ()


def settle(
    exchange: Exchange, draft: Draft, outcome: Resolution, position: int, told: Sequence[Event]
) -> None:
    exchange.remember(pending=None)
    if isinstance(outcome, Refused) and not draft.line:
        hand_over(exchange, None)
        return
    if isinstance(outcome, Refused):
        raise declining(outcome.refusal, draft, exchange.secrecy())
    events = events_of(outcome)
    known = _told_already(told, events)
    exchange.tell(exchange.fight.after(events[:known]), events[known:])
    match outcome:
        case CalledOff():
            exchange.add("note", phrase("called_off"))
        case Waiting(slot=slot, question=question):
            earlier = (at for at in draft.pauses if at < len(events))
            draft = draft.but(pauses=(*earlier, len(events)))
            has_rolled = position > exchange.dice().position or _holds_real_dice(draft)
            asked = AskedByRules(
                draft=draft, slot=slot, question=question, told=events, has_rolled=has_rolled
            )
            exchange.remember(pending=asked)
            exchange.status = "ask"
        case Resolved():
            _commit(exchange, draft, outcome, position)
            if spare := left_over(draft.declaration.actions, events):
                exchange.add("note", phrase("dice_unused", dice=listed(list(map(str, spare)))))


def declining(refusal: Refusal, draft: Draft, secrecy: Secrecy, *before: Line) -> DeclinedError:
    is_last_word = refusal.final or draft.declaration.overruled
    lines = [*before, *refusal_lines(refusal, secrecy)]
    return DeclinedError(
        lines, None if is_last_word else draft, remedies(refusal, secrecy).values()
    )


def hold(exchange: Exchange, draft: Draft) -> None:
    exchange.remember(held=draft.but(joins=len(exchange.timeline.done)))


def hand_over(exchange: Exchange, bug: str | None) -> None:
    actor = name_list([exchange.fight.actor or ""], exchange.fight)
    exchange.add("ruling", phrase("handed_over", actor=actor, bug=bug))


def _holds_real_dice(draft: Draft) -> bool:
    actions, answers = draft.declaration.actions, draft.declaration.answers.values()
    said = (getattr(action, "told", None) for action in actions)
    return any(isinstance(one, Told) for one in (*said, *answers))


def _commit(exchange: Exchange, draft: Draft, outcome: Resolved, position: int) -> None:
    if draft.line:
        joins = draft.joins == len(exchange.timeline.done)
        exchange.commit(Begin(label=draft.echo, secret=draft.secret, joins=joins))
    elif draft.replies and not exchange.timeline.done:
        exchange.commit(Begin(label=phrase("automatic_turns")))
    step = Step(
        line="" if draft.then else draft.line,
        echo=draft.echo,
        replies=draft.replies,
        secret=draft.secret,
        pauses=draft.pauses,
        declaration=draft.declaration,
        performed=outcome.performed,
        rolls=outcome.rolls,
        events=outcome.events,
        position=position,
    )
    exchange.commit(step)
    exchange.remember(refused=None, remedies=_still_open(outcome, exchange.secrecy()))
    if draft.then:
        hold(exchange, draft.then)


def _still_open(outcome: Resolved, secrecy: Secrecy) -> tuple[Actions, ...]:
    """What narration has offered in place of an action that the dice spoiled."""
    spoiled = [event for event in outcome.events if event.kind == "spoiled"]
    actor = outcome.fight.actor
    if not spoiled or actor is None or secrecy.guards(actor):
        return ()
    if any(one.action.actor != actor for one in spoiled):
        return ()
    return tuple(remedies(spoiled[-1].refusal, secrecy).values())


def _told_already(told: Sequence[Event], events: Sequence[Event]) -> int:
    """How many of the events need no telling: those up to the first report that is new."""
    old = (event for event in told if isinstance(event, Report))
    known = 0
    for index, event in enumerate(events):
        if isinstance(event, Report):
            if event != next(old, None):
                break
            known = index + 1
    return known
