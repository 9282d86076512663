"""Plays the turns of creatures that play themselves, and pauses between them."""

from assistant.dialogue.bugs import bug_report
from assistant.dialogue.exchange import Exchange
from assistant.dialogue.settling import attempt, hand_over, settle
from assistant.saves.entries import AskedToPlayOn, Draft
from rules.engine import is_automatic_turn
from rules.model.actions import Simple
from rules.outcomes import CalledOff, Declaration, Refused, Waiting

AUTOMATIC_TURN = Draft(declaration=Declaration(actions=(Simple(do="play_turn"),)))
ROUNDS_UNATTENDED = 2  # round headings that may pass with no turn for a person


def play_until_a_person_is_up(exchange: Exchange) -> None:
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
            outcome, position = attempt(exchange, AUTOMATIC_TURN)
        except Exception as error:
            hand_over(exchange, bug_report(error, exchange.manner.players))
            return
        if isinstance(outcome, Refused | CalledOff):
            hand_over(exchange, None)
            return
        settle(exchange, AUTOMATIC_TURN, outcome, position, ())
    pause(exchange)


def hold_automatic_turn(exchange: Exchange) -> None:
    """After undo or redo nothing plays by itself: a question comes back, or else it pauses."""
    if is_automatic_turn(exchange.fight):
        outcome, position = attempt(exchange, AUTOMATIC_TURN)
        if isinstance(outcome, Waiting):
            settle(exchange, AUTOMATIC_TURN, outcome, position, ())
    pause(exchange)


def pause(exchange: Exchange) -> None:
    if not exchange.talk.pending and is_automatic_turn(exchange.fight):
        exchange.remember(pending=AskedToPlayOn())
        exchange.status = "ask"
