"""Decides what a line is: an answer, a declaration, a query or talk."""

from collections.abc import Sequence
from functools import partial

from assistant.dialogue import reader
from assistant.dialogue.answers import answer, play_on
from assistant.dialogue.dispatch import carry_out, gives_card
from assistant.dialogue.pending import drop, holds_up, make_way, must_be_answered
from assistant.dialogue.speakers import Speaker, addressee, named_hero
from assistant.dialogue.transaction import DeclinedError, Transaction
from assistant.presentation import messages
from assistant.presentation.display.echo import echo, told_text
from assistant.saves.entries import (
    AskedByRules,
    AskedOfDm,
    AskedReading,
    AskedToPlayOn,
    Candidate,
    Pending,
)
from assistant.wording import listed, section_of
from intents.readings import Interpretation, Response
from rules.model.actions import Actions, Amend, Tend, Use
from rules.model.questions import Choice

_GIFTS = ("grant", "heal", "temp", "mod")


def route(line: str, answering: int | None, tx: Transaction) -> None:
    """With `answering`, the line may answer that question and no other."""
    words = take_name(tx, line)
    questions = open_questions(tx, answering)
    if answering is None and (_accepts_lesson(tx, words) or gives_card(tx, words)):
        pass
    elif found := find_answer(tx, questions, words):
        _answer(tx, words, *found)
    elif remedy := remedy_picked(tx, words):
        carry_out(tx, echo(remedy, tx.fight), Candidate(actions=remedy))
    elif words:
        _react(tx, line, listen(tx, line, words), questions)
    else:
        tx.status = "chat"
    _show_field_once_a_round(tx)


def route_misheard(line: str, rivals: Sequence[str], tx: Transaction) -> None:
    """A line that may have been misheard is asked about, along with what else it may have been."""
    actor, heard, questions = reader.who_i_is(tx), reader.listen(tx, line), open_questions(tx)
    readings = reader.candidates(heard, actor) if heard.verdict in ("act", "ask") else ()
    is_answer = any(find_answer(tx, questions, one) for one in (line, *rivals))
    best = readings[0].actions if readings else ()
    if best and not is_answer and _only_asks(best):
        carry_out(tx, line, readings[0])
    elif is_answer or not best or _offer_taken(questions, best) or must_be_answered(tx, best):
        tx.status = "ask" if questions else "unclear"
        tx.note("misheard")
    else:
        asked, offered = reader.doubt_of(tx, line, heard, actor), list(readings)
        others = (reader.candidates(reader.listen(tx, rival), actor)[:1] for rival in rivals)
        offered += (
            one for some in others for one in some if all(one.actions != o.actions for o in offered)
        )
        if len(offered) > len(readings):
            asked = asked.but(candidates=tuple(offered), about="reading", words="")
        make_way(tx)
        tx.ask(asked)


def take_name(tx: Transaction, line: str) -> str:
    """The line without the name before it, as in "Vesna: 2", which says who speaks."""
    name, colon, rest = line.partition(":")
    hero = named_hero(name, tx.fight) if colon else None
    if hero and (tx.speaker.is_dm or hero in tx.speaker.heroes):
        tx.speaker = tx.author = Speaker(tx.speaker.heroes, hero)
        return rest.strip()
    return line


def listen(tx: Transaction, line: str, words: str) -> Interpretation:
    """The name may be part of a ruling ("Vesna: dazed"), so the whole line is tried first."""
    heard = reader.listen(tx, line)
    return heard if heard.readings or words == line else reader.listen(tx, words)


def open_questions(tx: Transaction, answering: int | None = None) -> list[Pending]:
    """Those that the speaker's line could answer, likeliest first."""
    speaker, fight = tx.speaker, tx.fight
    shown = speaker.questions(tx.memory.questions, fight)
    if answering is not None:
        shown = [one for one in shown if one.id == answering]
        if not shown:
            raise DeclinedError.saying("not_waiting")
    if speaker.is_dm and speaker.hero:  # a player at the shared keyboard
        party = (name for name, sheet in fight.sheets.items() if sheet.side == "party")
        others = set(party) - {speaker.hero}
        return [one for one in shown if addressee(one) not in others]
    # A player may withdraw a request, or put right a roll that the DM is asked about.
    found = [one for one in shown if speaker.may_answer(one, fight) or speaker.sits_at(one.seat)]
    if answering is not None and not found:
        raise DeclinedError.saying("not_yours_to_answer")
    return found


def find_answer(
    tx: Transaction, questions: Sequence[Pending], line: str
) -> tuple[Pending, Response] | None:
    found = ((one, reader.response_to(tx, one, line)) for one in questions)
    return next(((one, response) for one, response in found if response), None)


def remedy_picked(tx: Transaction, line: str) -> Actions | None:
    """By its number, or by "do that". A mere "ok" may only mean that the refusal was heard."""
    words = line.casefold().strip(" ().!")
    if words in section_of("table")["remedy_words"].split(", "):
        words = "1"
    remedy = {str(number): one for number, one in enumerate(tx.own.remedies, 1)}.get(words)
    if remedy is None or tx.waiting or tx.doubt:
        return None
    return reader.with_actors(remedy, reader.who_i_is(tx))


def _answer(tx: Transaction, line: str, pending: Pending, response: Response) -> None:
    is_withdrawal = isinstance(pending, AskedOfDm) and response.cancels
    is_new_roll = (
        response.dice
        and isinstance(pending, AskedByRules)
        and pending.question.key.startswith("impossible_")
    )
    if not (tx.speaker.may_answer(pending, tx.fight) or is_withdrawal or is_new_roll):
        raise DeclinedError.saying("not_yours_to_answer")
    if response.too_many:
        tx.status = "ask"
        tx.note("fits_several", numbers=listed([str(at + 1) for at in response.too_many]))
    else:
        actor = tx.snapshot(tx.told).fight.actor
        answer(tx, pending, line, response)
        is_given = _names_taker(tx, line, pending)
        if response.sequel and not (is_given and all(s.verb in _GIFTS for s in response.sequel)):
            _take_sequel(tx, line, response, actor)


def _names_taker(tx: Transaction, line: str, offer: Pending) -> bool:
    """ "Yes, on Bo" also answers whom the offered power is for."""
    asked = tx.waiting
    if not (isinstance(offer, AskedByRules) and isinstance(asked, AskedByRules)):
        return False
    was, now = offer.question, asked.question
    if not (isinstance(was, Choice) and isinstance(now, Choice) and "yes" in was.options):
        return False
    if now.power != was.power or not tx.speaker.may_answer(asked, tx.fight):
        return False
    if response := reader.taker_in(tx, asked, line):
        tx.status = "done"
        answer(tx, asked, line, response)
    return response is not None


def _take_sequel(tx: Transaction, line: str, response: Response, actor: str | None) -> None:
    """The answer stands, whatever comes of the rest. That is not played in another's turn."""
    tx.author = tx.speaker
    heard = reader.sequel_of(tx, line, response)
    if tx.waiting or tx.doubt or tx.fight.actor != actor:
        actions = heard.readings[0].actions if heard.readings else ()
        tx.show(partial(messages.about_actions, "sequel_unplayed", actions))
        return
    answered = tx.actions
    try:
        _react(tx, line, heard, ())
    except DeclinedError as declined:
        tx.decline(declined)
        tx.actions = ()
    tx.actions = answered + tx.actions


def _react(tx: Transaction, line: str, heard: Interpretation, questions: Sequence[Pending]) -> None:
    actor = reader.who_i_is(tx)
    readings = reader.candidates(heard, actor)
    if heard.verdict in ("chat", "unclear") or not readings:
        _pass_over(tx, line, heard, questions)
        return
    best, is_sure = readings[0].actions, heard.verdict == "act"
    offers = [one for one in questions if is_sure or not isinstance(one, AskedReading)]
    if taken := _offer_taken(offers, best):
        _answer(tx, line, *taken)
    elif tx.waiting in questions and isinstance(tx.waiting, AskedToPlayOn) and _only_ends(best):
        play_on(tx)
    elif is_sure or (questions and _only_asks(best)):
        carry_out(tx, line, readings[0], heard.cues)
        if heard.spare_dice and tx.status == "done":
            tx.note("dice_unused", dice=told_text(heard.spare_dice))
    elif tx.waiting and not (tx.author.sits_at(tx.waiting.seat) and tx.waiting in questions):
        drop(tx, tx.doubt)  # another seat's question is no reason not to ask this one
        tx.ask(reader.doubt_of(tx, line, heard, actor))
    elif not holds_up(tx, best, heard.cues, is_sure=False, is_guess=_is_guess(heard)):
        make_way(tx)
        tx.ask(reader.doubt_of(tx, line, heard, actor))


def _is_guess(heard: Interpretation) -> bool:
    return not heard.highlights and (heard.doubt is None or heard.doubt.about == "reading")


def _pass_over(
    tx: Transaction, line: str, heard: Interpretation, questions: Sequence[Pending]
) -> None:
    is_asked = any(tx.speaker.may_answer(one, tx.fight) for one in questions)
    if is_asked and (heard.verdict != "chat" or line.isdigit()):
        tx.status = "ask"
        tx.note("not_an_answer")
    elif tx.waiting and line.isdigit():
        raise DeclinedError.saying("not_yours_to_answer")
    elif heard.verdict == "chat":
        tx.status = "chat"
        if "dm" in heard.cues and tx.speaker.is_dm:
            tx.show(messages.ruling_not_understood)
    else:
        tx.status = "unclear"
        tx.show(partial(messages.not_understood, line, heard, reader.who_i_is(tx)))


def _offer_taken(questions: Sequence[Pending], actions: Actions) -> tuple[Pending, Response] | None:
    """Saying "I cast Shield" is a yes to the offer of Shield, and saying a reading picks it."""
    action = actions[0]
    for pending in questions:
        offer = pending.question if isinstance(pending, AskedByRules) else None
        if isinstance(pending, AskedReading):
            readings = [candidate.actions for candidate in pending.candidates]
            if actions in readings:
                return pending, Response((readings.index(actions),))
        elif isinstance(offer, Choice) and offer.power and "yes" in offer.options:
            is_named = isinstance(action, Use | Amend | Tend) and action.power == offer.power
            if is_named and len(actions) == 1:
                word = "no" if action.do == "dismiss" else "yes"
                return pending, Response((offer.options.index(word),))
    return None


def _only_ends(actions: Actions) -> bool:
    return all(action.do in ("end_turn", "play_turn") for action in actions)


def _only_asks(actions: Actions) -> bool:
    return all(action.do == "query" for action in actions)


def _accepts_lesson(tx: Transaction, line: str) -> bool:
    """The offer holds nothing up. A plain yes belongs to a waiting question, if there is one."""
    lesson, file = tx.own.lesson, tx.settings.phrases_file
    if not (lesson and line and file):
        return False
    is_named = line.casefold().strip(" .!") in section_of("table")["remember_words"].split(", ")
    if not is_named and (tx.memory.questions or not reader.is_yes(tx, line)):
        return False
    tx.learned[lesson.phrase] = lesson.meaning
    tx.remember_own(lesson=None)
    tx.note("learned", **dict(lesson), file=file)
    return True


def _show_field_once_a_round(tx: Transaction) -> None:
    clock = tx.fight.clock
    if clock.round == tx.memory.field_round or isinstance(tx.waiting, AskedByRules):
        return
    tx.remember(field_round=clock.round)
    if not (clock.over or tx.settings.terse):
        tx.show(messages.the_field, to_all=True)
