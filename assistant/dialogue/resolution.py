"""Puts one declaration to the rules, and keeps what comes of it: a step, or a question."""

from collections.abc import Sequence
from functools import partial

from assistant.dialogue.transaction import DeclinedError, Transaction
from assistant.presentation import messages
from assistant.presentation.display.refusals import remedies
from assistant.presentation.rendering import Words
from assistant.saves.entries import AskedByRules, Begin, Draft, Step
from assistant.wording import listed, phrase
from rules.called_dice import all_told, left_over
from rules.engine import resolve
from rules.model.actions import Actions, Rewind
from rules.model.events import Event, Report
from rules.model.questions import Refusal
from rules.offers import stakes
from rules.outcomes import CalledOff, Declaration, Refused, Resolution, Resolved, Waiting


def attempt(tx: Transaction, draft: Draft) -> tuple[Resolution, int]:
    dice = tx.dice()
    return resolve(tx.fight, draft.declaration, dice), dice.position


def events_of(outcome: Resolution) -> tuple[Event, ...]:
    if isinstance(outcome, Resolved):
        return outcome.events
    return outcome.settled if isinstance(outcome, Waiting) else ()


def settle(
    tx: Transaction, draft: Draft, outcome: Resolution, position: int, told: Sequence[Event]
) -> None:
    tx.close(tx.waiting)
    if isinstance(outcome, Refused) and not draft.line:
        tx.show(partial(messages.handed_over, None))
        return
    if isinstance(outcome, Refused):
        raise declining(tx, outcome.refusal, draft)
    events = events_of(outcome)
    known = _told_already(told, events)
    so_far = Step(line=draft.line, pauses=draft.pauses, events=tuple(events[:known]), position=0)
    tx.narrate(tx.fight.after(events[:known]), events[known:], so_far if known else None)
    match outcome:
        case CalledOff():
            tx.note("called_off", to_all=True)
        case Waiting():
            tx.ask(_question(tx, draft, outcome, position))
        case Resolved():
            _commit(tx, draft, outcome, position)
            if spare := left_over(draft.declaration.actions, events):
                tx.note("dice_unused", dice=listed(list(map(str, spare))))


def declining(tx: Transaction, refusal: Refusal, draft: Draft, *before: Words) -> DeclinedError:
    """What would mend a refused correction takes the first line's place too."""
    is_last_word = refusal.final or draft.declaration.overruled
    undo: Actions = (Rewind(do="undo"),) if draft.corrects else ()
    return DeclinedError(
        *before,
        partial(messages.refused, refusal),
        draft=None if is_last_word else draft,
        remedies=((*undo, *one) for one in _offered(refusal, tx)),
    )


def queue(tx: Transaction, draft: Draft) -> None:
    """The line goes on once the automatic turns before its own are over."""
    tx.remember(next_up=draft.but(joins=len(tx.timeline.done)))


def _question(tx: Transaction, draft: Draft, waiting: Waiting, position: int) -> AskedByRules:
    question, told = waiting.question, waiting.settled
    is_offer = question.kind == "choice" and "always" in question.options
    return AskedByRules(
        seat=draft.seat,
        draft=draft.but(pauses=(*(at for at in draft.pauses if at < len(told)), len(told))),
        slot=waiting.slot,
        question=question,
        told=told,
        stakes=stakes(tx.fight, draft.declaration, tx.dice()) if is_offer else None,
        has_rolled=position > tx.dice().position or bool(all_told(draft.declaration)),
    )


def _commit(tx: Transaction, draft: Draft, outcome: Resolved, position: int) -> None:
    if draft.line:
        joins = draft.joins == len(tx.timeline.done)
        tx.commit(Begin(label=draft.echo, secret=draft.secret, seat=draft.seat, joins=joins))
    elif draft.replies and not tx.timeline.done:
        tx.commit(Begin(label=phrase("automatic_turns")))
    step = Step(
        line="" if draft.then else draft.line,
        speaker=draft.speaker,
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
    tx.commit(step)
    tx.remember_for_all(refused=None, declined=(), remedies=())
    tx.remember_own(refused=_left_undone(draft, outcome), remedies=_still_open(tx, outcome))
    if draft.then:
        queue(tx, draft.then)


def _left_undone(draft: Draft, outcome: Resolved) -> Draft | None:
    """The part of a line that was refused while the rest went ahead, for "do it anyway"."""
    spoiled = (event for event in outcome.events if event.kind == "spoiled")
    actions = tuple(one.action for one in spoiled if not one.refusal.final)
    if not (actions and draft.line) or draft.declaration.overruled:
        return None
    return Draft(line=draft.line, speaker=draft.speaker, declaration=Declaration(actions=actions))


def _still_open(tx: Transaction, outcome: Resolved) -> tuple[Actions, ...]:
    """What narration has offered in place of an action that the dice spoiled."""
    spoiled = [event for event in outcome.events if event.kind == "spoiled"]
    actor = outcome.fight.actor
    if not spoiled or actor is None or any(one.action.actor != actor for one in spoiled):
        return ()
    return () if tx.known().guards(actor) else _offered(spoiled[-1].refusal, tx)


def _offered(refusal: Refusal, tx: Transaction) -> tuple[Actions, ...]:
    known = tx.known()
    return tuple(remedies(known.refusal(refusal), known.fight).values())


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
