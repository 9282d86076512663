"""Acts on the answer to a question."""

import re
from functools import partial

from assistant.dialogue import reader
from assistant.dialogue.amendments import amend
from assistant.dialogue.declarations import go_on, play_automatic_turns
from assistant.dialogue.dispatch import carry_out
from assistant.dialogue.feed import menu
from assistant.dialogue.pending import drop, keep_id, let_go
from assistant.dialogue.speakers import Speaker
from assistant.dialogue.transaction import DeclinedError, Transaction
from assistant.dialogue.undo import restore_corrected
from assistant.presentation import messages
from assistant.presentation.display.echo import told_text
from assistant.saves.entries import (
    FAR_BACK,
    AskedByRules,
    AskedInAmendment,
    AskedOfDm,
    AskedReading,
    Begin,
    Candidate,
    Pending,
)
from assistant.wording import listed, phrase
from intents.readings import Dice, Response
from rules.called_dice import all_taken_as, corrected
from rules.model.actions import Action, Afterthought, Amend, Rewind, Told, Use
from rules.model.questions import Answer, RollRequest


def answer(tx: Transaction, pending: Pending, line: str, response: Response) -> None:
    if pending.seat or not tx.speaker.is_dm:
        tx.author = tx.speaker if tx.speaker.sits_at(pending.seat) else Speaker.at(pending.seat)
    if response.cancels:
        _cancel(tx, pending, line)
    elif isinstance(pending, AskedReading):
        _pick_reading(tx, pending, response.picks or (0,))
    elif isinstance(pending, AskedOfDm):
        _rule_on(tx, pending, is_granted=response.picks == (0,))
    elif isinstance(pending, AskedByRules) and response.correction:
        tx.add("echo", response_text(tx, pending, response), to_all=not tx.speaker.is_dm)
        draft = pending.draft
        declaration = corrected(draft.declaration, *response.correction)
        go_on(tx, draft.but(declaration=declaration, replies=(*draft.replies, line)), pending.told)
    elif isinstance(pending, AskedByRules):
        _give(tx, pending, line, _answer(tx, pending, response))
    elif isinstance(pending, AskedInAmendment):
        given = pending.answers.get(pending.depth, {})
        given = given | {pending.slot: _answer(tx, pending, response)}
        tx.close(pending)
        amend(tx, pending.amend, pending.answers | {pending.depth: given})
    elif response.picks == (0,):
        play_on(tx)
    else:
        _cancel(tx, pending, line)
    if response.dice:
        _pass_on(tx, line, response.dice)


def play_on(tx: Transaction) -> None:
    tx.close(tx.waiting)
    tx.commit(Begin(label=phrase("automatic_turns")))
    play_automatic_turns(tx)


def response_text(tx: Transaction, pending: Pending, response: Response) -> str:
    if response.correction:
        return phrase("roll_corrected", wrong=response.correction[0], right=response.correction[1])
    if response.rolls is not None:
        text = told_text(response.rolls, was_asked=True, is_damage=bool(response.rolls.d20s))
        return text or phrase("rolls_for_you")
    if response.picks is None:
        return phrase("cancels")
    names = menu(tx, pending, tx.speaker).names
    return ", ".join(names[index] for index in response.picks) or "none"


def _pick_reading(tx: Transaction, asked: AskedReading, picks: tuple[int, ...]) -> None:
    if picks[0] >= len(asked.candidates):  # the "no" of a line that was held
        drop(tx, asked)
        return
    tx.close(asked)
    picked = [asked.candidates[at] for at in picks]
    alike = zip(*(one.actions for one in picked), strict=True)
    reading = picked[0].but(actions=tuple(map(_on_all_targets, alike)))
    carry_out(tx, asked.line, reading, frozenset({asked.about} & {FAR_BACK}))


def _on_all_targets(actions: tuple[Action, ...]) -> Action:
    targets = (name for one in actions if isinstance(one, Use) for name in one.targets)
    is_open = len(set(actions)) > 1
    return actions[0].but(targets=tuple(dict.fromkeys(targets))) if is_open else actions[0]


def _rule_on(tx: Transaction, request: AskedOfDm, *, is_granted: bool) -> None:
    """Once granted, it is the DM's line."""
    tx.close(request)
    if not is_granted:
        tx.show(partial(messages.about_actions, "request_denied", request.actions))
        return
    looks_back = any(isinstance(one, Rewind | Amend | Afterthought) for one in request.actions)
    if looks_back and request.changes != tx.memory.changes:
        raise DeclinedError.saying("request_outdated")
    tx.show(partial(messages.about_actions, "request_granted", request.actions))
    tx.author = Speaker(hero=request.seat)
    carry_out(tx, request.line, Candidate(actions=request.actions))


def _pass_on(tx: Transaction, line: str, dice: Dice) -> None:
    waiting = tx.waiting
    if (
        isinstance(waiting, AskedByRules)
        and isinstance(waiting.question, RollRequest)
        and tx.speaker.may_answer(waiting, tx.fight)
        and (rolls := reader.rolled(dice, waiting.question)) is not None
    ):
        tx.status = "done"
        answer(tx, waiting, line, Response(rolls=rolls))
    else:
        told = dice.told.but(amounts=(*dice.told.amounts, *dice.faces))
        tx.note("dice_unused", dice=told_text(told))


def _answer(tx: Transaction, asked: AskedByRules | AskedInAmendment, response: Response) -> Answer:
    if isinstance(asked.question, RollRequest):
        return response.rolls or Told()
    known = tx.snapshot(tx.told).known(tx.keeps_secrets_from(tx.speaker))
    options = known.offered(asked.question)
    return tuple(options[index] for index in response.picks or ())


def _give(tx: Transaction, asked: AskedByRules, line: str, given: Answer) -> None:
    draft, declaration = asked.draft, asked.draft.declaration
    if asked.question.key == "die_or_total" and not isinstance(given, Told):
        declaration = all_taken_as(declaration, asked.question.number, given[0])
    amounts = given.amounts if isinstance(given, Told) and not given.d20s else ()
    if any(str(amount) not in re.findall(r"\d+", line) for amount in amounts):
        total = phrase("told_total", number=listed([*map(str, amounts)]), outcome=None)
        tx.add("echo", total, to_all=not tx.speaker.is_dm)
    declaration = declaration.but(answers=declaration.answers | {asked.slot: given})
    draft = draft.but(declaration=declaration, replies=(*draft.replies, line))
    if draft.line:
        tx.actions = reader.with_actors(declaration.actions, tx.fight.actor)
    go_on(tx, draft, asked.told, given if isinstance(given, Told) else None)
    if amounts and isinstance(asked.question, RollRequest) and asked.question.d20s:
        keep_id(tx, asked)  # the damage came first


def _cancel(tx: Transaction, pending: Pending, line: str) -> None:
    """Only its own seat or the DM drops a line. Anyone else declines what is offered."""
    is_typed = not isinstance(pending, AskedByRules) or pending.draft.line
    may_drop = tx.speaker.is_dm or tx.speaker.sits_at(pending.seat)
    if is_typed and may_drop and pending.asked != "play_on":
        drop(tx, pending)
        restore_corrected(tx, pending)
    elif isinstance(pending, AskedByRules) and "no" in getattr(pending.question, "options", ()):
        _give(tx, pending, line, ("no",))
    elif not tx.speaker.is_dm:
        raise DeclinedError.saying("not_yours_to_drop")
    else:
        tx.close(pending)
        let_go(tx)
        tx.note("paused")
        tx.show(messages.whose_turn, to_all=True)
