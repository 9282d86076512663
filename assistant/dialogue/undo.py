"""Undo and redo."""

from functools import partial
from itertools import takewhile

from assistant.dialogue.declarations import hold_automatic_turn
from assistant.dialogue.pending import drop
from assistant.dialogue.transaction import DeclinedError, Transaction
from assistant.presentation import messages
from assistant.presentation.differences import state_changes
from assistant.presentation.rendering import Snapshot
from assistant.saves.entries import AskedByRules, AskedToPlayOn, Pending, Retrace
from assistant.saves.timeline import Moment, Timeline
from assistant.wording import counted, phrase
from rules.model.actions import Rewind


def may_rewind(tx: Transaction, wish: Rewind) -> bool:
    """A player takes back only their own lines, and only while no other seat's question waits."""
    player, waiting, count = tx.author, tx.waiting, max(wish.count, 1)
    if wish.do == "undo" and tx.doubt and count == 1:
        return True
    if wish.do == "anyway" or (
        waiting
        and not isinstance(waiting, AskedToPlayOn)
        and not player.may_answer(waiting, tx.fight)
    ):
        return False
    if (
        isinstance(waiting, AskedByRules)
        and waiting.draft.line
        and not player.sits_at(waiting.seat)
    ):
        return False
    if wish.do == "undo":
        count -= tx.unfinished is not None
    beats = tx.timeline.done if wish.do == "undo" else tx.timeline.undone
    return all(player.sits_at(beat.begin.seat) for beat in beats[::-1][:count])


def undo(tx: Transaction, count: int) -> None:
    """A line that is still waiting for an answer is the first thing to go."""
    if unfinished := tx.unfinished:
        drop(tx, unfinished)
        restore_corrected(tx, unfinished)
        count -= 1
        if not count:
            hold_automatic_turn(tx)
            return
    elif not tx.timeline.done:
        raise DeclinedError.saying("nothing_to_undo")
    before = tx.snapshot()
    take_back(tx, count)
    _take_stock(tx, before)


def take_back(tx: Transaction, count: int) -> None:
    for _ in range(min(count, len(tx.timeline.done))):
        beat = tx.timeline.done[-1]
        turns = 0 if beat.begin.keep else _automatic_turns_since(beat.moment, tx.timeline)
        tx.commit(Retrace(op="undo"))
        also = counted(turns, phrase("automatic_turn")) if turns > 0 else None
        tx.show(partial(messages.about_line, "undone", beat.begin, also), to_all=True)
    _forget(tx)


def redo(tx: Transaction, count: int) -> None:
    if not tx.timeline.undone:
        raise DeclinedError.saying("nothing_to_redo")
    drop(tx, tx.unfinished)
    before = tx.snapshot()
    for _ in range(min(count, len(tx.timeline.undone))):
        begin = tx.timeline.undone[-1].begin
        tx.show(partial(messages.about_line, "redone", begin, None), to_all=True)
        tx.commit(Retrace(op="redo"))
    _forget(tx)
    _take_stock(tx, before)


def restore_corrected(tx: Transaction, given_up: Pending) -> None:
    """A correction that is given up half way leaves the first line standing."""
    if isinstance(given_up, AskedByRules) and given_up.draft.corrects and tx.timeline.undone:
        redo(tx, 1)


def _automatic_turns_since(start: Moment, timeline: Timeline) -> int:
    later = takewhile(lambda moment: moment.depth > start.depth, timeline.now.backwards())
    declarations = (moment.step.declaration for moment in later if not moment.step.line)
    return sum(one is not None and one.actions[0].do == "play_turn" for one in declarations)


def _forget(tx: Transaction) -> None:
    tx.close(tx.waiting)
    tx.remember(next_up=None, field_round=tx.fight.clock.round)
    tx.remember_for_all(refused=None, declined=(), remedies=())


def _take_stock(tx: Transaction, before: Snapshot) -> None:
    tx.show(partial(state_changes, before), to_all=True)
    tx.show(messages.whose_turn, to_all=True)
    hold_automatic_turn(tx)
