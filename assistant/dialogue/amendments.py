"""Corrects a past attack or roll, and replays what followed with the same rolls and answers."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice

from assistant.dialogue.declarations import declare, drafted, go_on, play_automatic_turns, retry
from assistant.dialogue.pending import drop
from assistant.dialogue.transaction import DeclinedError, Transaction
from assistant.presentation import messages
from assistant.presentation.differences import state_changes, unhappened
from assistant.presentation.display.echo import echo
from assistant.presentation.rendering import Narration
from assistant.saves.entries import (
    FAR_BACK,
    AskedByRules,
    AskedInAmendment,
    AskedReading,
    Begin,
    Candidate,
    Step,
)
from assistant.saves.timeline import Moment
from assistant.wording import counted, phrase
from rules.amended_attack import fitted, fitted_to_waiting
from rules.dice import RecordedDice, SeededDice
from rules.engine import resolve
from rules.hindsight import is_given_at_once, placed
from rules.model.actions import Actions, Afterthought, Amend, Bestow, Told
from rules.model.events import Affected, Damaged, Event, Healed, Report, Saved
from rules.model.fight import Fight
from rules.model.questions import Answer, Choice, Refusal
from rules.notation import read_dice
from rules.outcomes import Declaration, Refused, Resolution, Resolved, Waiting

Answers = Mapping[int, Mapping[str, Answer]]
Correction = Amend | Afterthought
FURTHEST_BACK = 100  # steps
TURNS_UNASKED = 3  # automatic ones are not counted


def corrections_in(actions: Actions) -> list[Correction]:
    """Extra damage that follows an attack in the same line goes with that attack instead."""
    attacks = (at for at, one in enumerate(actions) if one.do in ("use", "charge"))
    first_attack = next(attacks, len(actions))
    return [
        one
        for at, one in enumerate(actions)
        if isinstance(one, Correction) and not (one.do == "extra" and at > first_attack)
    ]


def amend(tx: Transaction, wish: Correction, answers: Answers) -> None:
    """`answers` are to questions that earlier tries at this amendment raised."""
    if wish.do == "extra" and wish.dice and not read_dice(wish.dice):
        unread = Refusal(key="unreadable_dice", word=wish.dice, final=True)
        raise DeclinedError(partial(messages.refused, unread))
    if isinstance(stopped := tx.waiting, AskedByRules):
        declaration, told = stopped.draft.declaration, stopped.told
        if found := _in_waiting(wish, stopped, tx.fight):
            start, before = tx.fight, tx.snapshot(told)
            tx.show(partial(messages.echoed, (found,), tx.fight, (), False), told, to_all=True)
            go_on(tx, stopped.draft.but(declaration=_with(declaration, found)), told)
            if before.fight.statuses != start.statuses or before.fight.lastings != start.lastings:
                tx.show(partial(state_changes, before), tx.told, to_all=True)
            return
    found, later = _traced(tx, wish)
    if isinstance(found, Bestow) and not is_given_at_once(found, tx.fight):
        _give_now(tx, found)
    elif found:
        _rewrite(tx, found, later, answers)
    elif isinstance(wish, Amend):
        raise DeclinedError(partial(messages.nothing_to_amend, wish.attacker, wish.targets))
    else:
        raise DeclinedError.saying(f"no_{wish.do}_fits")


def asks_how_far_back(tx: Transaction, line: str, actions: Actions) -> bool:
    """A correction that would replay more than the last few turns is put to its author first."""
    stopped = tx.waiting
    for wish in corrections_in(actions):
        if isinstance(stopped, AskedByRules) and _in_waiting(wish, stopped, tx.fight):
            continue
        found, later = _traced(tx, wish)
        if found is None or (isinstance(found, Bestow) and not is_given_at_once(found, tx.fight)):
            continue
        steps = [moment.step for moment in later]
        turns = sum(any(e.kind == "turn_began" for e in one.events) for one in steps if one.line)
        then = later[0].before.clock.round
        if turns > TURNS_UNASKED or tx.fight.clock.round > max(then, 1) + 1:
            drop(tx, tx.doubt)
            meant = Candidate(actions=tuple(found if one is wish else one for one in actions))
            asked = AskedReading(line=line, candidates=(meant,), about=FAR_BACK, words=str(then))
            tx.ask(asked.but(seat=tx.author.seat))
            tx.actions = ()
            return True
    return False


def _traced(tx: Transaction, wish: Correction) -> tuple[Correction | None, list[Moment]]:
    """The wish as it fits the latest step that it can, and the moments from that one on."""
    later: list[Moment] = []
    for moment in islice(tx.timeline.now.backwards(), FURTHEST_BACK):
        later.insert(0, moment)
        if moment.previous and (found := _among(wish, moment.step.events, tx.fight)):
            return found, later
    return None, []


def _among(wish: Correction, events: Sequence[Event], fight: Fight) -> Correction | None:
    return fitted(wish, events, fight) if isinstance(wish, Amend) else placed(wish, events, fight)


def _in_waiting(wish: Correction, stopped: AskedByRules, fight: Fight) -> Correction | None:
    actions, question = stopped.draft.declaration.actions, stopped.question
    if isinstance(wish, Amend):
        return fitted_to_waiting(wish, actions, question, stopped.told, fight)
    attack = fitted_to_waiting(Amend(targets=wish.targets), actions, question, (), fight)
    if attack and wish.do == "extra":
        return wish.but(by=attack.attacker)
    return placed(wish, stopped.told, fight)


def _give_now(tx: Transaction, gift: Bestow) -> None:
    if isinstance(tx.waiting, AskedByRules):
        raise DeclinedError.saying("answer_first", what=None)
    waiting = tx.waiting
    declare(tx, drafted(tx, echo([gift], tx.fight), (gift,)))
    if waiting and not tx.waiting:
        tx.ask(waiting)


def _with(declaration: Declaration, amendment: Correction) -> Declaration:
    if isinstance(amendment, Amend):
        return declaration.but(amendments=(*declaration.amendments, amendment))
    return declaration.but(afterthoughts=(*declaration.afterthoughts, amendment))


def _rewrite(
    tx: Transaction, amendment: Correction, moments: list[Moment], answers: Answers
) -> None:
    before, stopped = tx.snapshot(), tx.waiting
    echoed = partial(messages.echoed, (amendment,), tx.fight, (), False)
    first, dice = moments[0], tx.dice()
    fight = first.before
    steps: list[Step] = []
    for moment in moments:
        declaration = _replay_of(moment.step, answers.get(moment.depth, {}))
        declaration = _with(declaration, amendment) if moment is first else declaration
        declaration, outcome = _resolved_again(moment.step, declaration, fight, dice)
        if isinstance(outcome, Waiting):
            if isinstance(stopped, AskedByRules) and stopped.draft.line:
                raise DeclinedError.saying("answer_first", what=None)
            tx.show(echoed, to_all=True)
            _ask(tx, amendment, answers, moment.depth, outcome)
            return
        if not isinstance(outcome, Resolved):
            refusal = outcome.refusal if isinstance(outcome, Refused) else None
            broken = None if moment is first else moment.step.performed
            raise DeclinedError(echoed, partial(messages.cannot_amend, refusal, broken))
        is_idle = moment is first and outcome.events == moment.step.events
        if is_idle and not isinstance(amendment, Amend):
            raise DeclinedError(echoed, *DeclinedError.saying("nothing_would_change").why)
        steps.append(_replayed(moment.step, declaration, outcome, dice))
        fight = outcome.fight
    is_secret = before.known(players=True).actions((amendment,)) != (amendment,)
    tx.show(echoed, to_all=not is_secret)
    tx.commit(Begin(label=echo([amendment], tx.fight), secret=is_secret, keep=first.depth))
    for step in steps:
        tx.commit(step)
    _tell_difference(tx, first, [moment.step for moment in moments], steps)
    tx.show(partial(state_changes, before), to_all=True)
    tx.close(stopped)
    tx.remember_for_all(refused=None, declined=(), remedies=())
    if isinstance(stopped, AskedByRules):
        retry(tx, stopped, ())
    elif tx.doubt:
        tx.status = "ask"
    else:
        play_automatic_turns(tx)


def _tell_difference(tx: Transaction, first: Moment, old: list[Step], new: list[Step]) -> None:
    start, pairs = first.before, zip(old, new, strict=True)
    news = [event for was, now in pairs for event in _news(was.events, now.events)]
    tx.output.append(Narration(start, news, first.previous))
    later = counted(len(new) - 1, phrase("later_step")) if len(new) > 1 else None
    tx.note("amended", later=later, to_all=True)
    histories = ([event for step in steps for event in step.events] for steps in (old, new))
    tx.show(partial(unhappened, start, next(histories), next(histories)), to_all=True)


def _replay_of(step: Step, answers: Mapping[str, Answer]) -> Declaration:
    assert step.declaration is not None
    return step.declaration.but(
        actions=step.performed, answers={**step.declaration.answers, **answers}
    )


def _resolved_again(
    step: Step, declaration: Declaration, fight: Fight, dice: SeededDice
) -> tuple[Declaration, Resolution]:
    """Whoever had its turn played for it was asked nothing then, and is asked nothing now."""
    actions = step.declaration.actions if step.declaration else ()
    unattended = {action.actor or fight.actor for action in actions if action.do == "play_turn"}
    start = dice.position
    while True:
        dice.position = start
        outcome = resolve(fight, declaration, RecordedDice(step.rolls, dice))
        if not isinstance(outcome, Waiting) or outcome.question.actor not in unattended:
            return declaration, outcome
        default = outcome.question.first if isinstance(outcome.question, Choice) else Told()
        declaration = declaration.but(answers=declaration.answers | {outcome.slot: default})


def _replayed(step: Step, declaration: Declaration, outcome: Resolved, dice: SeededDice) -> Step:
    # Rolls that went unused are kept, so that amending back is no reroll.
    return step.but(
        declaration=declaration,
        pauses=(),
        rolls=step.rolls | outcome.rolls,
        events=outcome.events,
        position=dice.position,
    )


def _ask(tx: Transaction, amendment: Correction, answers: Answers, depth: int, at: Waiting) -> None:
    kept = {number: dict(given) for number, given in answers.items()}
    tx.close(tx.waiting)
    tx.ask(
        AskedInAmendment(
            amend=amendment, answers=kept, depth=depth, slot=at.slot, question=at.question
        )
    )


def _news(old: Sequence[Event], new: Sequence[Event]) -> list[Event]:
    """The new events, less the reports told already.

    A changed attack keeps its power's use, its roll and its damage, so that it is told whole.
    """
    told = [_gist(event) for event in old if isinstance(event, Report)]
    news: list[Event] = []
    lead_up: list[Event] = []
    struck = None
    for event in new:
        if not isinstance(event, Report):
            news.append(event)
        elif _gist(event) in told and not (event.kind == "damage" and event.target == struck):
            told.remove(_gist(event))
            if event.kind in ("use", "attack"):
                lead_up = [*(one for one in lead_up if one.kind == "use" != event.kind), event]
        else:
            is_its_damage = event.kind == "damage" and event.cause in ("hit", "miss")
            is_apart = event.kind in ("use", "move", "save", "note")
            kept = (
                [] if is_apart else [one for one in lead_up if is_its_damage or one.kind == "use"]
            )
            news += [*kept, event]
            lead_up = lead_up if event.kind == "note" else []
            struck = event.target if event.kind == "attack" else None
    return news


def _gist(report: Report) -> Report:
    """Without the running totals and serial numbers that any earlier change would shift."""
    if isinstance(report, Damaged | Healed):
        return report.but(hp=0)
    if isinstance(report, Affected | Saved) and report.lasting:
        return report.but(lasting=report.lasting.but(id=0))
    return report
