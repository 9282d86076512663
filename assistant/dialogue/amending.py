"""Corrects a past attack, and resolves what followed again with the same rolls and answers."""

from collections.abc import Mapping, Sequence
from itertools import islice

from assistant.dialogue.attack_meant import fitted, fitted_to_waiting
from assistant.dialogue.declaring import go_on, play_automatic_turns, retry
from assistant.dialogue.exchange import DeclinedError, Exchange
from assistant.lines import Line
from assistant.presentation.display.echo import echo
from assistant.presentation.display.status import hit_point_changes
from assistant.saves.entries import AskedByRules, AskedInAmendment, AskedReading, Begin, Step
from assistant.saves.timeline import Moment
from assistant.wording import counted, name_list, phrase, word
from rules.dice import RecordedDice, SeededDice
from rules.engine import resolve
from rules.model.actions import Amend, Told
from rules.model.events import Event, Report
from rules.model.fight import Fight
from rules.model.questions import Answer, Choice
from rules.outcomes import Declaration, Refused, Resolution, Resolved, Waiting

Answers = Mapping[int, Mapping[str, Answer]]
FURTHEST_BACK = 100  # steps


def amend(exchange: Exchange, wish: Amend, answers: Answers) -> None:
    """`answers` are to questions that earlier tries at this amendment raised."""
    pending = exchange.talk.pending
    if isinstance(pending, AskedByRules) and (
        amendment := fitted_to_waiting(wish, pending, exchange.fight)
    ):
        exchange.add("echo", echo([amendment], exchange.fight))
        declaration = _with(pending.draft.declaration, amendment)
        go_on(exchange, pending.draft.but(declaration=declaration), pending.told)
        return
    later: list[Moment] = []
    for moment in islice(exchange.timeline.now.backwards(), FURTHEST_BACK):
        later.insert(0, moment)
        if moment.previous and (amendment := fitted(wish, moment.step.events, exchange.fight)):
            _rewrite(exchange, amendment, later, answers)
            return
    fight = exchange.fight
    attacker = name_list([wish.attacker], fight) if wish.attacker else None
    targets = name_list(wish.targets, fight)
    raise DeclinedError.saying(phrase("nothing_to_amend", attacker=attacker, targets=targets))


def _with(declaration: Declaration, amendment: Amend) -> Declaration:
    return declaration.but(amendments=(*declaration.amendments, amendment))


def _rewrite(exchange: Exchange, amendment: Amend, moments: list[Moment], answers: Answers) -> None:
    was, pending = exchange.fight, exchange.talk.pending
    label = echo([amendment], was)
    echoed = Line(style="echo", text=label)
    first, dice = moments[0], exchange.dice()
    fight = start = first.before
    steps: list[Step] = []
    for moment in moments:
        declaration = _replay_of(moment.step, answers.get(moment.depth, {}))
        declaration = _with(declaration, amendment) if moment is first else declaration
        declaration, outcome = _resolved_again(moment.step, declaration, fight, dice)
        if isinstance(outcome, Waiting):
            exchange.show([echoed])
            _ask(exchange, amendment, answers, moment.depth, outcome)
            return
        if not isinstance(outcome, Resolved):
            why = _obstacle(exchange, moment, outcome, fight, is_later=moment is not first)
            raise DeclinedError([echoed, Line(style="refusal", text=why)])
        steps.append(_replayed(moment.step, declaration, outcome, dice))
        fight = outcome.fight
    exchange.commit(Begin(label=label, keep=first.depth))
    for step in steps:
        exchange.commit(step)
    exchange.show([echoed])
    exchange.tell(start, _news(first.step.events, steps[0].events))
    later = counted(len(steps) - 1, phrase("later_step")) if len(steps) > 1 else None
    exchange.add("note", phrase("amended", later=later))
    exchange.show(hit_point_changes(was, exchange.secrecy()))
    exchange.remember(pending=pending if isinstance(pending, AskedReading) else None)
    exchange.remember(refused=None, remedies=())
    if isinstance(pending, AskedByRules):
        retry(exchange, pending.draft, ())
    elif isinstance(pending, AskedReading):
        exchange.status = "ask"
    else:
        play_automatic_turns(exchange)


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


def _ask(exchange: Exchange, amendment: Amend, answers: Answers, depth: int, at: Waiting) -> None:
    kept = {number: dict(given) for number, given in answers.items()}
    asked = AskedInAmendment(
        amend=amendment, answers=kept, depth=depth, slot=at.slot, question=at.question
    )
    exchange.remember(pending=asked)
    exchange.status = "ask"


def _obstacle(
    exchange: Exchange, moment: Moment, outcome: Resolution, fight: Fight, *, is_later: bool
) -> str:
    secrecy = exchange.secrecy()
    refusal = secrecy.veiled(outcome.refusal) if isinstance(outcome, Refused) else None
    why = word("refusals", refusal, fight) if refusal else None
    if not is_later:
        return phrase("cannot_amend", why=why)
    what = echo(secrecy.actions(moment.step.performed), fight, named=True)
    return phrase("amendment_breaks", what=what or phrase("secret_ruling"), why=why)


def _news(old: Sequence[Event], new: Sequence[Event]) -> list[Event]:
    """The new events, less the reports told already.

    A changed attack keeps its power's use and its damage, so that it is told whole.
    """
    news: list[Event] = []
    use, struck = None, None
    for event in new:
        if event.kind == "use":
            use = event
        elif not isinstance(event, Report):
            news.append(event)
        elif event not in old or (event.kind == "damage" and event.target == struck):
            news += [use, event] if use else [event]
            use, struck = None, event.target if event.kind == "attack" else None
    return news
