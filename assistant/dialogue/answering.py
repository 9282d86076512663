"""Acts on the answer to the waiting question."""

import re

from assistant.dialogue import listening
from assistant.dialogue.amending import amend
from assistant.dialogue.carrying_out import carry_out
from assistant.dialogue.declaring import go_on, play_automatic_turns
from assistant.dialogue.exchange import Exchange
from assistant.dialogue.responses import Response
from assistant.dialogue.retelling import all_taken_as, corrected
from assistant.dialogue.rewinding import drop, is_own
from assistant.presentation.display.echo import told_text
from assistant.presentation.display.questions import offered
from assistant.presentation.display.status import turn_line
from assistant.saves.entries import AskedByRules, AskedInAmendment, AskedReading, Begin
from assistant.wording import listed, phrase
from rules.model.actions import Told
from rules.model.questions import Answer, RollRequest


def answer(exchange: Exchange, line: str, response: Response) -> None:
    pending = exchange.talk.pending
    if response.cancels:
        _cancel(exchange, line)
    elif isinstance(pending, AskedReading):
        exchange.remember(pending=None)
        carry_out(exchange, pending.line, pending.candidates[(response.picks or (0,))[0]])
    elif isinstance(pending, AskedByRules) and response.correction:
        exchange.add("echo", response_text(exchange, response))
        draft = corrected(pending.draft, *response.correction)
        go_on(exchange, draft.but(replies=(*draft.replies, line)), pending.told)
    elif isinstance(pending, AskedByRules):
        _give(exchange, pending, line, _answer(exchange, pending, response))
    elif isinstance(pending, AskedInAmendment):
        given = pending.answers.get(pending.depth, {})
        given = given | {pending.slot: _answer(exchange, pending, response)}
        exchange.remember(pending=None)
        amend(exchange, pending.amend, pending.answers | {pending.depth: given})
    elif response.picks == (0,):
        play_on(exchange)
    else:
        _cancel(exchange, line)
    if response.dice_to_follow:
        _pass_on(exchange, response.dice_to_follow)


def _pass_on(exchange: Exchange, dice: str) -> None:
    pending = exchange.talk.pending
    request = pending.question if isinstance(pending, AskedByRules) else None
    rolls = listening.rolled(dice, request) if isinstance(request, RollRequest) else None
    if rolls is None:
        exchange.add("note", phrase("dice_unused", dice=dice))
        return
    exchange.status = "done"
    answer(exchange, dice, Response(rolls=rolls))


def play_on(exchange: Exchange) -> None:
    exchange.remember(pending=None)
    exchange.commit(Begin(label=phrase("automatic_turns")))
    play_automatic_turns(exchange)


def response_text(exchange: Exchange, response: Response) -> str:
    """For a preview."""
    menu = exchange.menu()
    if response.correction:
        return phrase("roll_corrected", wrong=response.correction[0], right=response.correction[1])
    if response.rolls is not None:
        return told_text(
            response.rolls, was_asked=True, is_damage=bool(response.rolls.d20s)
        ) or phrase("rolls_for_you")
    if response.picks is None or not menu:
        return phrase("cancels")
    return ", ".join(menu.names[index] for index in response.picks) or "none"


def _answer(
    exchange: Exchange, pending: AskedByRules | AskedInAmendment, response: Response
) -> Answer:
    if isinstance(pending.question, RollRequest):
        return response.rolls or Told()
    options = offered(pending.question, exchange.secrecy(exchange.told))
    return tuple(options[index] for index in response.picks or ())


def _give(exchange: Exchange, pending: AskedByRules, line: str, given: Answer) -> None:
    draft = pending.draft
    if pending.question.key == "die_or_total" and not isinstance(given, Told):
        draft = all_taken_as(draft, pending.question.number, given[0])
    amounts = given.amounts if isinstance(given, Told) and not given.d20s else ()
    if any(str(amount) not in re.findall(r"\d+", line) for amount in amounts):
        exchange.add(
            "echo", phrase("told_total", number=listed([*map(str, amounts)]), outcome=None)
        )
    declaration = draft.declaration.but(answers=draft.declaration.answers | {pending.slot: given})
    draft = draft.but(declaration=declaration, replies=(*draft.replies, line))
    if draft.line:
        exchange.actions = listening.with_actors(declaration.actions, exchange.fight.actor)
    go_on(exchange, draft, pending.told, given if isinstance(given, Told) else None)


def _cancel(exchange: Exchange, line: str) -> None:
    """An automatic turn is nobody's declaration to drop, so there it declines what is offered."""
    pending = exchange.talk.pending
    if is_own(pending):
        drop(exchange)
        return
    if isinstance(pending, AskedByRules) and "no" in getattr(pending.question, "options", ()):
        _give(exchange, pending, line, ("no",))
        return
    exchange.remember(pending=None)
    exchange.let_go()
    exchange.add("note", phrase("paused"))
    exchange.show([turn_line(exchange.secrecy())])
