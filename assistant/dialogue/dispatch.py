"""Carries out one reading: corrections first, then deeds, and last its queries."""

from functools import partial

from assistant.dialogue import reader
from assistant.dialogue.amendments import amend, asks_how_far_back, corrections_in
from assistant.dialogue.declarations import declare, drafted, play, retry
from assistant.dialogue.missing_cards import given_card, with_cards
from assistant.dialogue.pending import drop, hold, holds_up, let_go, make_way, put_to_dm
from assistant.dialogue.recruits import with_sheets
from assistant.dialogue.speakers import Speaker
from assistant.dialogue.transaction import DeclinedError, Transaction
from assistant.dialogue.undo import may_rewind, redo, take_back, undo
from assistant.presentation import messages
from assistant.presentation.differences import state_changes
from assistant.saves.entries import FAR_BACK, AskedByRules, AskedReading, Candidate, Draft
from assistant.wording import section_of
from rules.engine import is_automatic_turn
from rules.model.actions import Action, Actions, Control, Order, Query, Rewind, Roll
from rules.turn_passing import next_up, playable_now

RECENT_LINES = 3  # that the reader is reminded of
OUTCOMES = ("attack", "damage", "heal", "effect", "save", "check", "move")
ASIDES = ("damage", "heal", "temp_hp", "condition", "end_condition", "modifier", "ongoing", "set")


def carry_out(
    tx: Transaction, line: str, reading: Candidate, cues: frozenset[str] = frozenset()
) -> None:
    actions = tx.actions = reader.with_actors(reading.actions, tx.fight.actor)
    if not all(_is_allowed(tx, action) for action in actions):
        if not tx.speaker.is_dm:
            put_to_dm(tx, line, actions)
            return
        tx.author = Speaker(hero=tx.author.hero)  # the DM has picked it, and so said it
    if FAR_BACK not in cues and asks_how_far_back(tx, line, actions):
        return
    _note_focus(tx, actions)
    corrections = corrections_in(actions)
    deeds: Actions = tuple(
        said
        for said, one in zip(reading.actions, actions, strict=True)
        if not isinstance(one, Rewind | Query) and one not in corrections
    )
    rewinds = [one for one in actions if isinstance(one, Rewind) and one.do != "anyway"]
    is_one_undo = [(one.do, one.count) for one in rewinds] == [("undo", 1)]
    draft = drafted(tx, line, deeds, overruled=any(one.do == "anyway" for one in actions))
    if draft.declaration.overruled and not deeds:
        draft = _overruled(tx)
    elif deeds and is_one_undo and tx.timeline.done and not tx.unfinished:
        draft, rewinds = draft.but(corrects=True), []
    for rewind in rewinds:
        (undo if rewind.do == "undo" else redo)(tx, max(rewind.count, 1))
    for correction in corrections:
        amend(tx, correction, {})
    if draft.corrects:
        _correct(tx, draft, cues)
    elif draft.declaration.actions:
        _play_or_hold(tx, draft, cues, is_for_later=reading.later)
    for action in actions:
        if isinstance(action, Query):
            show_answer(tx, action)
    if reading.lesson and tx.settings.phrases_file and tx.author.is_dm:
        tx.remember_own(lesson=reading.lesson)
        tx.note("offer_lesson", **dict(reading.lesson))


def gives_card(tx: Transaction, text: str) -> bool:
    """If the author has been asked for a card and this gives it, the waiting line goes on."""
    asked = tx.doubt
    if asked and (reading := given_card(tx, text)):
        tx.close(asked)
        carry_out(tx, asked.line, reading)
        return True
    return False


def show_answer(tx: Transaction, query: Query) -> None:
    tx.show(partial(messages.answer, query, tx.timeline.now, tx.told, tx.waiting), tx.told)


def _is_allowed(tx: Transaction, action: Action) -> bool:
    if isinstance(action, Rewind) and not tx.author.is_dm:
        return may_rewind(tx, action)
    return action.do == "revise" or tx.author.may_declare(action, tx.fight)


def _overruled(tx: Transaction) -> Draft:
    """The DM's own refused line, or else a player's."""
    drafts = [one.refused for one in (tx.own, *tx.memory.seats.values()) if one.refused]
    own = [one for one in drafts if tx.author.hero and one.speaker == tx.author.hero]
    if not drafts:
        raise DeclinedError.saying("nothing_to_overrule")
    refused = (own or drafts)[0]
    draft = drafted(tx, refused.line, refused.declaration.actions, overruled=True)
    return draft.but(speaker=refused.speaker, corrects=refused.corrects)


def _correct(tx: Transaction, draft: Draft, cues: frozenset[str]) -> None:
    """The line takes the last one's place, and the difference between the two is told."""
    before = tx.snapshot()
    take_back(tx, 1)
    _play_or_hold(tx, draft, cues, is_for_later=False)
    tx.show(partial(state_changes, before), tx.told, to_all=True)


def _play_or_hold(tx: Transaction, draft: Draft, cues: frozenset[str], is_for_later: bool) -> None:
    """A player's line never ends another's turn: what needs a turn of its own waits for it."""
    deeds = draft.declaration.actions
    # "Vesna: done", said once her turn has passed, must not play on to her next one.
    is_late = deeds[0].do == "end_turn" and tx.author.hero not in (None, *next_up(tx.fight)[:2])
    if tx.author.is_dm and not (is_for_later or (is_late and deeds[0].actor == tx.author.hero)):
        _play(tx, draft, cues)
        return
    deeds = reader.with_actors(deeds, tx.fight.actor)
    now = playable_now(tx.fight, deeds)
    later = deeds[len(now) :]
    if not now and all(one.do == "end_turn" for one in later):
        raise DeclinedError.saying("not_your_turn", hero=later[0].actor)
    if now:
        _play(tx, draft.but(declaration=draft.declaration.but(actions=now)), cues)
    else:
        drop(tx, tx.doubt)
    if later:
        hold(tx, draft.line, later)
        tx.actions = tuple(one for one in tx.actions if one not in later)


def _play(tx: Transaction, draft: Draft, cues: frozenset[str]) -> None:
    deeds, waiting, doubt = draft.declaration.actions, tx.waiting, tx.doubt
    is_mended = "instead" in cues and tx.unfinished is waiting
    if isinstance(waiting, AskedByRules) and not is_mended and _can_go_first(tx, deeds, waiting):
        _declare_aside(tx, draft)
        if waiting.draft.line or is_automatic_turn(tx.fight):
            retry(tx, waiting, waiting.told)
        else:
            let_go(tx)
            tx.note("turn_starts_over", to_all=True)
            tx.show(messages.whose_turn, to_all=True)
    elif doubt and not waiting and _leaves_open(deeds, doubt):
        _declare_aside(tx, draft)
        tx.status = "ask"
    elif not holds_up(tx, deeds, cues, is_sure=True):
        make_way(tx)
        tx.status = "done"
        tx.remember_own(lesson=None)
        cast = with_sheets(tx, draft.line, deeds)
        if complete := cast and with_cards(tx, draft.line, cast):
            play(tx, draft.but(declaration=draft.declaration.but(actions=complete)))


def _declare_aside(tx: Transaction, draft: Draft) -> None:
    waiting = tx.waiting
    declare(tx, draft)
    if tx.waiting:  # the ruling has a question of its own
        tx.remember(questions=(*tx.memory.questions, *filter(None, [waiting])))
        raise DeclinedError.saying("answer_first", what=None)


def _leaves_open(deeds: Actions, doubt: AskedReading) -> bool:
    """An attack that only lacks its target outlasts a ruling that leaves the turn where it is."""
    is_deed = doubt.candidates[0].actions[0].do in section_of("deeds")
    return is_deed and doubt.about == "target" and all(deed.do in ASIDES for deed in deeds)


def _can_go_first(tx: Transaction, deeds: Actions, waiting: AskedByRules) -> bool:
    """A ruling can go ahead of a waiting declaration until some outcome of that has been told.

    "Always use Shield" and "roll for me from now on" always can, and may settle the question.
    So can plain dice, which change nothing.
    """
    if all(isinstance(deed, Control | Order | Roll) for deed in deeds):
        return True
    is_ruling = tx.author.is_dm and all(deed.do in section_of("rulings") for deed in deeds)
    is_ruling = is_ruling and not any(deed.do in ("join", "rename", "strike") for deed in deeds)
    return is_ruling and not any(event.kind in OUTCOMES for event in waiting.told)


def _note_focus(tx: Transaction, actions: Actions) -> None:
    spoken = tuple(one for one in actions if one.do not in ("revise", "undo"))
    tx.remember_own(recent=(spoken, *tx.own.recent)[:RECENT_LINES])
    for action in actions:
        lists = (getattr(action, field, ()) for field in ("away_from", "to", "targets"))
        named = (name for names in lists if isinstance(names, tuple) for name in names)
        others = [name for name in named if name != (tx.author.seat or tx.fight.actor)]
        if others and not isinstance(action, Control):
            tx.remember_own(focus=others[-1])
