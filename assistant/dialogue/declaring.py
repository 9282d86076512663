"""A declaration from start to end, with the automatic turns before it and after it."""

from collections.abc import Sequence

from assistant.dialogue.automatic_turns import play_until_a_person_is_up
from assistant.dialogue.exchange import DeclinedError, Exchange
from assistant.dialogue.settling import attempt, declining, events_of, hold, settle
from assistant.dialogue.turn_passing import has_the_turn, passing
from assistant.lines import Line
from assistant.presentation.display.echo import discreet_echo, echo, told_text
from assistant.presentation.display.secrecy import Secrecy
from assistant.saves.entries import AskedByRules, Begin, Draft
from assistant.wording import phrase
from rules.model.actions import Actions, Told
from rules.model.events import Event
from rules.outcomes import Declaration, Refused, Resolved


def drafted(line: str, actions: Actions, *, overruled: bool = False) -> Draft:
    return Draft(line=line, declaration=Declaration(actions=actions, overruled=overruled))


def play(exchange: Exchange, draft: Draft) -> None:
    """Carries out a fresh declaration, with the automatic turns before it and after it."""
    depth, overruled = exchange.timeline.now.depth, draft.declaration.overruled
    passed = passing(exchange.fight, draft.declaration.actions, overruled=overruled)
    if passed is None:
        declare(exchange, draft)
    else:
        then = _labelled(exchange, drafted(draft.line, passed.then, overruled=overruled), ())
        if not passed.ending:
            exchange.commit(Begin(label=phrase("automatic_turns")))
            hold(exchange, then)
        else:
            declare(exchange, drafted(draft.line, passed.ending).but(then=then))
    if exchange.talk.held or exchange.timeline.now.depth > depth:
        play_automatic_turns(exchange)
    pending = exchange.talk.pending
    if waiting := exchange.talk.held or (isinstance(pending, AskedByRules) and pending.draft.then):
        exchange.add("note", phrase("held", what=exchange.label(waiting)))


def declare(exchange: Exchange, draft: Draft) -> None:
    """Echoes a fresh declaration and carries it out, with no automatic turns."""
    actions, overruled = draft.declaration.actions, draft.declaration.overruled
    outcome, position = attempt(exchange, draft)
    events = events_of(outcome)
    secrecy = exchange.secrecy(events)
    draft = _labelled(exchange, draft, events)
    shown = discreet_echo(actions, exchange.fight, secrecy, events)
    echoed = Line(style="echo", text=phrase("echo", reading=shown, overruled=overruled))
    if isinstance(outcome, Refused):
        raise declining(outcome.refusal, draft, secrecy, echoed)
    exchange.show([echoed])
    settle(exchange, draft, outcome, position, ())


def _labelled(exchange: Exchange, draft: Draft, events: Sequence[Event]) -> Draft:
    actions, secrecy = draft.declaration.actions, exchange.secrecy(events)
    guarded = Secrecy(secrecy.fight, True, secrecy.powers_seen)
    return draft.but(
        echo=echo(actions, exchange.fight, events), secret=guarded.actions(actions) != actions
    )


def go_on(
    exchange: Exchange, draft: Draft, told: Sequence[Event], rolls: Told | None = None
) -> None:
    """Runs a waiting declaration again, now that it has more to go on, and what follows it."""
    outcome, position = attempt(exchange, draft)
    if rolls and any(roll.number is not None for roll in rolls.d20s):
        exchange.add("echo", told_text(rolls, events_of(outcome)[len(told) :], was_asked=True))
    settle(exchange, draft, outcome, position, told)
    if draft.line or isinstance(outcome, Resolved):
        play_automatic_turns(exchange)


def retry(exchange: Exchange, draft: Draft, told: Sequence[Event]) -> None:
    """The fight has changed under a waiting declaration. If that spoils it, the change stays."""
    try:
        go_on(exchange, draft, told)
    except DeclinedError as declined:
        exchange.add("note", phrase("dropped", what=exchange.label(draft.meant)))
        exchange.show(declined.lines[:1])


def play_automatic_turns(exchange: Exchange) -> None:
    """A line that was held for them comes next. If they have spoiled it, they still stand."""
    play_until_a_person_is_up(exchange)
    held = exchange.talk.held
    if held is None or exchange.talk.pending:
        return
    actions = held.declaration.actions
    if not has_the_turn(exchange.fight, actions[0].actor):
        exchange.let_go()
        return
    exchange.remember(held=None)
    exchange.actions = exchange.actions or actions
    try:
        declare(exchange, held)
    except DeclinedError as declined:
        exchange.show(declined.lines)
        exchange.remember(refused=declined.draft, remedies=declined.remedies)
    else:
        play_until_a_person_is_up(exchange)
