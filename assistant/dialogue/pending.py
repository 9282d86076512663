"""Questions and lines that wait: when they give way to a new line, and when they come back."""

from functools import partial

from assistant.dialogue.speakers import Speaker
from assistant.dialogue.transaction import DeclinedError, Transaction
from assistant.presentation import messages
from assistant.presentation.differences import state_changes
from assistant.saves.entries import (
    HELD,
    AskedByRules,
    AskedInAmendment,
    AskedOfDm,
    AskedReading,
    AskedToPlayOn,
    Candidate,
    Pending,
)
from assistant.wording import section_of
from rules.combat.economy import payer_of
from rules.model.actions import Actions, Charge, Use
from rules.turn_passing import are_rivals

SURE_BUT_FOR = ("target", "power", "card")  # the line was understood, all but this
MOST_REQUESTS = 3  # from one seat, waiting for the DM


def holds_up(
    tx: Transaction, deeds: Actions, cues: frozenset[str], *, is_sure: bool, is_guess: bool = False
) -> bool:
    """If a question stays in the line's way, this says why. People type ahead.

    A line that would lose an action gets one warning. So does one whose reading `is_guess`,
    because it may have been meant as an answer.
    """
    own = tx.unfinished
    if must_be_answered(tx, deeds):
        is_asked = tx.waiting and tx.author.may_answer(tx.waiting, tx.fight)
        key = "answer_first" if is_asked else "wait_for_answer"
    elif (
        isinstance(own, AskedReading | AskedByRules)
        and not own.warned
        and (is_guess or _would_lose(tx, own, deeds, cues))
    ):
        tx.close(own)
        tx.ask(own.but(warned=True))
        key = "would_drop"
    else:
        return False
    tx.show(partial(messages.about_actions, key, deeds if is_sure else ()))
    tx.status = "ask"
    return True


def must_be_answered(tx: Transaction, deeds: Actions) -> bool:
    """The rules' question gives way only to the same creature's second thoughts, before any die.

    One about skipping a squad gives way to anything, such as that squad's orders.
    """
    waiting = tx.waiting
    if waiting is None or isinstance(waiting, AskedToPlayOn):
        return False
    if not (tx.author.sits_at(waiting.seat) and tx.author.may_answer(waiting, tx.fight)):
        return True
    if isinstance(waiting, AskedInAmendment):
        return False
    if waiting.question.key == "skip_squad" and not waiting.told:
        return False
    is_same_actor = deeds[0].actor == waiting.draft.meant.declaration.actions[0].actor
    is_rethought = waiting.draft.line and is_same_actor and deeds[0].do != "end_turn"
    return waiting.has_rolled or not is_rethought


def make_way(tx: Transaction) -> None:
    """Gives up whatever the author's new line replaces."""
    drop(tx, tx.doubt)
    waiting = tx.waiting
    if waiting and tx.author.sits_at(waiting.seat) and tx.author.may_answer(waiting, tx.fight):
        drop(tx, tx.unfinished)
        tx.close(waiting)
    if tx.author.is_dm and not tx.waiting:
        let_go(tx)


def drop(tx: Transaction, question: Pending | None) -> None:
    if question is None:
        return
    narrated = tx.snapshot(tx.told)
    tx.dropped.append(question)
    tx.close(question)
    if isinstance(question, AskedReading | AskedOfDm):
        tx.show(partial(messages.dropped_words, question.line, question.seat is None))
    elif isinstance(question, AskedByRules):
        tx.show(partial(messages.about_draft, "dropped", question.draft.meant), to_all=True)
        # Some of it may have been narrated, other creatures' turns too.
        tx.show(partial(state_changes, narrated), to_all=True)
        if narrated.fight.actor != tx.fight.actor:
            tx.show(messages.whose_turn, to_all=True)
    else:
        tx.note("dropped", what=None, to_all=True)


def let_go(tx: Transaction) -> None:
    """Gives up the line that was waiting for the automatic turns before it."""
    if tx.memory.next_up:
        tx.show(partial(messages.about_draft, "dropped", tx.memory.next_up))
        tx.remember(next_up=None)


def put_to_dm(tx: Transaction, line: str, actions: Actions) -> None:
    drop(tx, tx.doubt)
    requests = [one for one in tx.memory.questions if isinstance(one, AskedOfDm)]
    own = [one for one in requests if tx.author.sits_at(one.seat)]
    if same := next((one for one in own if one.actions == actions), None):
        tx.close(same)
    elif len(own) >= MOST_REQUESTS:
        raise DeclinedError.saying("too_many_requests", most=MOST_REQUESTS)
    tx.actions = ()
    tx.ask(AskedOfDm(seat=tx.author.seat, line=line, actions=actions, changes=tx.memory.changes))


def hold(tx: Transaction, line: str, actions: Actions) -> None:
    """Keeps a line for its actor's turn, in place of any that was kept."""
    hero = payer_of(tx.fight, actions[0].actor or "")
    if earlier := tx.memory.held.get(hero):
        tx.show(partial(messages.about_actions, "dropped", earlier.candidates[0].actions))
    offer = AskedReading(
        seat=tx.author.seat, line=line, candidates=(Candidate(actions=actions),), about=HELD
    )
    tx.remember(held=tx.memory.held | {hero: offer.but(warned=True)})
    tx.held = actions
    tx.show(partial(messages.about_actions, "held_for_turn", actions))


def offer_held_lines(tx: Transaction) -> None:
    """A held line is on offer for as long as its hero is up, and nothing else is in the way."""
    held, up = dict(tx.memory.held), tx.fight.actor
    for offer in tx.memory.questions:
        if isinstance(offer, AskedReading) and offer.about == HELD:
            hero = payer_of(tx.fight, offer.candidates[0].actions[0].actor or "")
            if hero != up:
                tx.close(offer)
                held.setdefault(hero, offer.but(id=0))
    if up in held and not tx.waiting:
        offer, seat = held[up], Speaker.at(held[up].seat)
        doubts = (one for one in tx.memory.questions if isinstance(one, AskedReading))
        if not any(seat.sits_at(one.seat) for one in doubts):
            tx.remember(questions=(*tx.memory.questions, held.pop(up)))
            tx.status = "ask" if tx.speaker.sits_at(offer.seat) else tx.status
    tx.remember(held={} if tx.fight.clock.over else held)


def keep_id(tx: Transaction, asked: AskedByRules) -> None:
    """If the same is asked again, an answer that is on its way still fits."""
    again = tx.waiting
    if isinstance(again, AskedByRules) and again.question == asked.question:
        tx.close(again)
        tx.ask(again.but(id=asked.id))


def number_questions(tx: Transaction) -> None:
    last, numbered = tx.memory.last_question_id, []
    for question in tx.memory.questions:
        last += not question.id
        numbered.append(question if question.id else question.but(id=last))
    tx.remember(questions=tuple(numbered), last_question_id=last)


def _would_lose(
    tx: Transaction, own: AskedReading | AskedByRules, deeds: Actions, cues: frozenset[str]
) -> bool:
    """Whether the line goes on from the waiting one, rather than saying it anew."""
    if isinstance(own, AskedReading):
        readings = [candidate.actions for candidate in own.candidates]
    elif own.question.key == "skip_squad":
        return False
    else:
        readings = [own.draft.meant.declaration.actions]
    waiting = [one for one in readings[0] if one.do in section_of("deeds") and one.do != "end_turn"]
    if not waiting or deeds[0].do not in section_of("deeds"):
        return False
    if deeds[0].do == "end_turn":
        return True
    if "instead" in cues:
        return False
    offered = [one for reading in readings for one in reading]
    if deeds[0].actor not in {one.actor for one in offered}:
        return True
    is_sure = isinstance(own, AskedByRules) or own.about in SURE_BUT_FOR
    if not is_sure or not any(isinstance(one, Use | Charge) for one in waiting):
        return False
    return not are_rivals(tx.fight, offered, deeds)
