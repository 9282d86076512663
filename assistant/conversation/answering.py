"""Takes a line as the answer to the waiting question, if it is one."""

import re
from dataclasses import dataclass

from assistant.conversation import listening
from assistant.conversation.amending import amend
from assistant.conversation.carrying_out import carry_out
from assistant.conversation.declaring import go_on, play_automatic_turns
from assistant.conversation.exchange import Exchange
from assistant.conversation.rewinding import drop, is_own
from assistant.display.echo import told_text
from assistant.display.questions import Menu, offered
from assistant.display.status import turn_line
from assistant.saves.entries import AskedByRules, AskedInAmendment, AskedReading, Begin
from assistant.wording import phrase
from rules.model.actions import Told
from rules.model.questions import Answer, RollRequest
from rules.play import YES_OR_NO

ANY_ROLL = RollRequest(key="roll_attack", d20s=1)


@dataclass(frozen=True)
class Response:
    """What a line says to the question: options by position, real dice, or neither to cancel."""

    picks: tuple[int, ...] | None = None
    rolls: Told | None = None
    dice_to_follow: str = ""  # "yes, 24 vs AC": for the roll that the choice leads to

    @property
    def cancels(self) -> bool:
        return self.picks is None and self.rolls is None


def response_to(exchange: Exchange, line: str) -> Response | None:
    """None if nothing is waiting, or the line is no answer to it."""
    pending, menu = exchange.talk.pending, exchange.menu()
    if not menu:
        return None
    asked = pending.question if isinstance(pending, AskedByRules | AskedInAmendment) else None
    if not line:
        is_roll = isinstance(asked, RollRequest)
        return Response(rolls=Told()) if is_roll else Response(tuple(range(menu.question.default)))
    if isinstance(asked, RollRequest):
        if (rolls := listening.rolled(line, asked)) is not None:
            return Response(rolls=rolls)
    else:
        picks = listening.picked(exchange, line, menu.names, menu.question.most)
        if picks is not None and len(picks) >= (asked.least if asked else 1):
            return Response(picks)
        if with_dice := _choice_with_dice(exchange, line, menu):
            return with_dice
        if isinstance(pending, AskedReading) and not line.isdigit():
            agreed = listening.picked(exchange, line, YES_OR_NO, 1)
            if agreed == (0,) and menu.question.kind == "reading":
                return Response(agreed)
            if agreed == (1,):
                return Response()
    return Response() if listening.cancels(line) else None


def _choice_with_dice(exchange: Exchange, line: str, menu: Menu) -> Response | None:
    choice, _, dice = line.partition(",")
    if "yes" in menu.names and (number := re.search(r" \d", choice)):
        choice, dice = line[: number.start()], line[number.start() :]
    told = listening.rolled(dice, ANY_ROLL) if dice.strip() else None
    # Bare numbers may be more picks, or a creature's: "kobolds 2, 3".
    if told is None or (dice.strip().isdigit() and choice.strip()[-1:].isdigit()):
        return None
    picks = listening.picked(exchange, choice, menu.names, menu.question.most)
    return Response(picks, dice_to_follow=dice.strip()) if picks else None


def answer(exchange: Exchange, line: str, response: Response) -> None:
    pending = exchange.talk.pending
    if response.cancels:
        _cancel(exchange, line)
    elif isinstance(pending, AskedReading):
        exchange.remember(pending=None)
        carry_out(exchange, pending.line, pending.candidates[(response.picks or (0,))[0]])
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
