"""A declaration from start to end, with the automatic turns before it and after it."""

from collections.abc import Sequence
from functools import partial

from assistant.dialogue.pending import keep_id, let_go
from assistant.dialogue.resolution import attempt, declining, events_of, queue, settle
from assistant.dialogue.transaction import DeclinedError, Transaction
from assistant.errors import bug_report
from assistant.presentation import messages
from assistant.presentation.display.echo import echo, told_text
from assistant.saves.entries import AskedByRules, AskedToPlayOn, Begin, Draft
from assistant.wording import phrase
from rules.engine import is_automatic_turn
from rules.model.actions import Actions, Simple, Told
from rules.model.events import Event
from rules.outcomes import CalledOff, Declaration, Refused, Resolved, Waiting
from rules.turn_passing import has_the_turn, passing

AUTOMATIC_TURN = Draft(declaration=Declaration(actions=(Simple(do="play_turn"),)))
ROUNDS_UNATTENDED = 2  # round headings that may pass with no turn for a person


def drafted(tx: Transaction, line: str, actions: Actions, *, overruled: bool = False) -> Draft:
    declaration = Declaration(actions=actions, overruled=overruled)
    return Draft(line=line, seat=tx.author.seat, speaker=tx.author.hero, declaration=declaration)


def play(tx: Transaction, draft: Draft) -> None:
    """Carries out a fresh declaration, with the automatic turns before it and after it."""
    depth, declaration = tx.timeline.now.depth, draft.declaration
    passed = passing(tx.fight, declaration.actions, overruled=declaration.overruled)
    # A line that is echoed in two parts would give away that a hidden creature's turn lay between.
    is_echoed = passed is not None and tx.snapshot(()).known(players=True).hidden.issuperset(
        passed.automatic
    )
    if passed is None:
        declare(tx, draft)
    else:
        if is_echoed:
            whole = declaration.actions, tx.fight, (), declaration.overruled
            tx.show(partial(messages.echoed, *whole), to_all=True)
        then = _labelled(tx, draft.but(declaration=declaration.but(actions=passed.then)), ())
        if not passed.ending:
            tx.commit(Begin(label=phrase("automatic_turns")))
            queue(tx, then)
        else:
            declare(tx, drafted(tx, draft.line, passed.ending).but(then=then), is_echoed)
    if tx.memory.next_up or tx.timeline.now.depth > depth:
        play_automatic_turns(tx, is_echoed)
    if to_come := tx.memory.next_up or (
        isinstance(tx.waiting, AskedByRules) and tx.waiting.draft.then
    ):
        tx.show(partial(messages.about_draft, "held", to_come))


def declare(tx: Transaction, draft: Draft, is_echoed: bool = False) -> None:
    """Echoes a fresh declaration and carries it out, with no automatic turns."""
    outcome, position = attempt(tx, draft)
    events, declaration = events_of(outcome), draft.declaration
    draft = draft if is_echoed and draft.echo else _labelled(tx, draft, events)
    echoed = partial(messages.echoed, declaration.actions, tx.fight, events, declaration.overruled)
    if isinstance(outcome, Refused):
        raise declining(tx, outcome.refusal, draft, echoed)
    if not is_echoed:
        tx.show(echoed, events, to_all=not draft.secret)
    settle(tx, draft, outcome, position, ())


def go_on(tx: Transaction, draft: Draft, told: Sequence[Event], rolls: Told | None = None) -> None:
    """Runs a waiting declaration again, now that it has more to go on, and what follows it."""
    outcome, position = attempt(tx, draft)
    if rolls and any(roll.number is not None for roll in rolls.d20s):
        text = told_text(rolls, events_of(outcome)[len(told) :], was_asked=True)
        tx.add("echo", text, to_all=not tx.speaker.is_dm)
    settle(tx, draft, outcome, position, told)
    if draft.line or isinstance(outcome, Resolved):
        play_automatic_turns(tx)


def retry(tx: Transaction, stopped: AskedByRules, told: Sequence[Event]) -> None:
    """The fight has changed under a waiting declaration. If that spoils it, the change stays."""
    try:
        go_on(tx, stopped.draft, told)
    except DeclinedError as declined:
        tx.show(partial(messages.about_draft, "dropped", stopped.draft.meant), to_all=True)
        tx.show(partial(messages.first_line, declined.why[0]))
    keep_id(tx, stopped)


def play_automatic_turns(tx: Transaction, is_echoed: bool = False) -> None:
    """A line that was queued behind them comes next. If they have spoiled it, they still stand."""
    _play_until_a_person_is_up(tx)
    queued = tx.memory.next_up
    if queued is None or tx.waiting:
        return
    actions = queued.declaration.actions
    if not has_the_turn(tx.fight, actions[0].actor):
        let_go(tx)
        return
    tx.remember(next_up=None)
    tx.actions = tx.actions or actions
    try:
        declare(tx, queued, is_echoed)
    except DeclinedError as declined:
        tx.decline(declined)
    else:
        _play_until_a_person_is_up(tx)


def hold_automatic_turn(tx: Transaction) -> None:
    """After undo or redo nothing plays by itself: a question comes back, or else it pauses."""
    if is_automatic_turn(tx.fight) and not tx.waiting:
        outcome, position = attempt(tx, AUTOMATIC_TURN)
        if isinstance(outcome, Waiting):
            settle(tx, AUTOMATIC_TURN, outcome, position, ())
    pause(tx)


def pause(tx: Transaction) -> None:
    if not tx.waiting and is_automatic_turn(tx.fight):
        tx.ask(AskedToPlayOn())


def _labelled(tx: Transaction, draft: Draft, events: Sequence[Event]) -> Draft:
    actions = draft.declaration.actions
    is_secret = tx.snapshot(events).known(players=True).actions(actions) != actions
    return draft.but(echo=echo(actions, tx.fight, events), secret=is_secret)


def _play_until_a_person_is_up(tx: Transaction) -> None:
    """Each turn is a step of its own, so a fault in one keeps everything before it."""
    first_round = tx.fight.clock.round
    # The second bound holds even if a fault keeps the round from ending.
    for _ in range(len(tx.fight.clock.order) * (ROUNDS_UNATTENDED + 1)):
        if tx.waiting or not is_automatic_turn(tx.fight):
            return
        if tx.fight.clock.round >= first_round + ROUNDS_UNATTENDED:
            break
        tx.remember_for_all(focus=None)
        try:
            outcome, position = attempt(tx, AUTOMATIC_TURN)
        except Exception as error:
            bug = bug_report(error, tx.known().players)
            tx.show(partial(messages.handed_over, bug))
            return
        if isinstance(outcome, Refused | CalledOff):
            tx.show(partial(messages.handed_over, None))
            return
        settle(tx, AUTOMATIC_TURN, outcome, position, ())
    pause(tx)
