"""Puts declarations to the rules, and plays the automatic turns that follow them."""

from collections.abc import Sequence

from assistant.conversation.bugs import bug_report
from assistant.conversation.exchange import DeclinedError, Exchange
from assistant.conversation.turn_passing import has_the_turn, passing
from assistant.display.echo import discreet_echo, echo, told_text
from assistant.display.refusals import refusal_lines, remedies
from assistant.display.secrecy import Secrecy
from assistant.lines import Line
from assistant.saves.entries import AskedByRules, AskedToPlayOn, Begin, Draft, Step
from assistant.wording import name_list, phrase
from rules.engine import is_automatic_turn, resolve
from rules.model.actions import Actions, Simple, Told
from rules.model.events import Event, Report
from rules.model.questions import Refusal
from rules.outcomes import CalledOff, Declaration, Refused, Resolution, Resolved, Waiting

AUTOMATIC_TURN = Draft(declaration=Declaration(actions=(Simple(do="play_turn"),)))
ROUNDS_UNATTENDED = 2  # round headings that may pass with no turn for a person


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
            _hold(exchange, then)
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
    outcome, position = _resolved(exchange, draft)
    events = _events(outcome)
    secrecy = exchange.secrecy(events)
    draft = _labelled(exchange, draft, events)
    shown = discreet_echo(actions, exchange.fight, secrecy, events)
    echoed = Line(style="echo", text=phrase("echo", reading=shown, overruled=overruled))
    if isinstance(outcome, Refused):
        raise _declined(outcome.refusal, draft, secrecy, echoed)
    exchange.show([echoed])
    _settle(exchange, draft, outcome, position, ())


def _declined(refusal: Refusal, draft: Draft, secrecy: Secrecy, *before: Line) -> DeclinedError:
    is_last_word = refusal.final or draft.declaration.overruled
    lines = [*before, *refusal_lines(refusal, secrecy)]
    return DeclinedError(
        lines, None if is_last_word else draft, remedies(refusal, secrecy).values()
    )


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
    outcome, position = _resolved(exchange, draft)
    if rolls and any(roll.number is not None for roll in rolls.d20s):
        exchange.add("echo", told_text(rolls, _events(outcome)[len(told) :], was_asked=True))
    _settle(exchange, draft, outcome, position, told)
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
    _play_until_a_person_is_up(exchange)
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
        _play_until_a_person_is_up(exchange)


def _hold(exchange: Exchange, draft: Draft) -> None:
    exchange.remember(held=draft.but(joins=len(exchange.timeline.done)))


def _play_until_a_person_is_up(exchange: Exchange) -> None:
    """Each is a transaction of its own, so a fault in one keeps everything before it."""
    first_round = exchange.fight.clock.round
    # The second bound holds even if a fault keeps the round from ending.
    for _ in range(len(exchange.fight.clock.order) * (ROUNDS_UNATTENDED + 1)):
        if exchange.talk.pending or not is_automatic_turn(exchange.fight):
            return
        if exchange.fight.clock.round >= first_round + ROUNDS_UNATTENDED:
            break
        exchange.remember(focus=None)
        try:
            outcome, position = _resolved(exchange, AUTOMATIC_TURN)
        except Exception as error:
            _hand_over(exchange, bug_report(error, exchange.manner.players))
            return
        if isinstance(outcome, Refused | CalledOff):
            _hand_over(exchange, None)
            return
        _settle(exchange, AUTOMATIC_TURN, outcome, position, ())
    pause(exchange)


def hold_automatic_turn(exchange: Exchange) -> None:
    """After undo or redo nothing plays by itself: a question comes back, or else it pauses."""
    if is_automatic_turn(exchange.fight):
        outcome, position = _resolved(exchange, AUTOMATIC_TURN)
        if isinstance(outcome, Waiting):
            _settle(exchange, AUTOMATIC_TURN, outcome, position, ())
    pause(exchange)


def pause(exchange: Exchange) -> None:
    if not exchange.talk.pending and is_automatic_turn(exchange.fight):
        exchange.remember(pending=AskedToPlayOn())
        exchange.status = "ask"


def _hand_over(exchange: Exchange, bug: str | None) -> None:
    actor = name_list([exchange.fight.actor or ""], exchange.fight)
    exchange.add("ruling", phrase("handed_over", actor=actor, bug=bug))


def _resolved(exchange: Exchange, draft: Draft) -> tuple[Resolution, int]:
    dice = exchange.dice()
    return resolve(exchange.fight, draft.declaration, dice), dice.position


def _events(outcome: Resolution) -> tuple[Event, ...]:
    if isinstance(outcome, Resolved):
        return outcome.events
    return outcome.settled if isinstance(outcome, Waiting) else ()


def _settle(
    exchange: Exchange, draft: Draft, outcome: Resolution, position: int, told: Sequence[Event]
) -> None:
    exchange.remember(pending=None)
    if isinstance(outcome, Refused) and not draft.line:
        _hand_over(exchange, None)
        return
    if isinstance(outcome, Refused):
        raise _declined(outcome.refusal, draft, exchange.secrecy())
    events = _events(outcome)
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
        _hold(exchange, draft.then)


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
