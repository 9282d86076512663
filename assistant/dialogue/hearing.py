"""Decides what a typed line is: an answer, a declaration, a question or talk."""

import re

from assistant.dialogue import listening
from assistant.dialogue.answering import answer, play_on
from assistant.dialogue.carrying_out import carry_out, holds_up, make_way
from assistant.dialogue.exchange import DeclinedError, Exchange
from assistant.dialogue.listening import listen, speaker
from assistant.dialogue.missing_cards import given_card
from assistant.dialogue.responses import Response, response_to
from assistant.presentation.display.echo import echo
from assistant.presentation.display.field import field_lines
from assistant.presentation.display.suggestions import hint, rulings_hint
from assistant.saves.entries import AskedByRules, AskedReading, AskedToPlayOn, Candidate, Lesson
from assistant.wording import listed, phrase, section_of
from intents.readings import Interpretation
from rules.model.actions import Actions, Amend, Tend, Use
from rules.model.questions import Choice
from rules.play import YES_OR_NO


def hear(exchange: Exchange, line: str) -> None:
    if _accepts_lesson(exchange, line):
        return
    pending = exchange.talk.pending
    if isinstance(pending, AskedReading) and (with_card := given_card(exchange, line)):
        exchange.remember(pending=None)
        carry_out(exchange, pending.line, with_card)
    elif response := response_to(exchange, line):
        actor = exchange.secrecy(exchange.told).fight.actor
        answer(exchange, line, response)
        if response.sequel:
            _hear_sequel(exchange, response.sequel, actor)
    elif remedy := remedy_picked(exchange, line):
        carry_out(exchange, echo(remedy, exchange.fight), Candidate(actions=remedy))
    elif several := _too_many_fit(exchange, line):
        exchange.status = "ask"
        exchange.add("note", phrase("fits_several", numbers=several))
    elif line:
        line = retargeted(exchange, line)
        _react(exchange, line, listen(exchange, line))
    else:
        exchange.status = "chat"
    _show_field_once_a_round(exchange)


def _hear_sequel(exchange: Exchange, words: str, actor: str | None) -> None:
    """The answer stands, whatever comes of the rest. That is not played in another's turn."""
    if exchange.talk.pending or exchange.fight.actor != actor:
        exchange.add("note", phrase("sequel_unplayed", words=words))
        return
    answered = exchange.actions
    try:
        _react(exchange, words, listen(exchange, words))
    except DeclinedError as declined:
        exchange.show(declined.lines)
        exchange.remember(refused=declined.draft, remedies=declined.remedies)
        exchange.actions = ()
    exchange.actions = answered + exchange.actions


def remedy_picked(exchange: Exchange, line: str) -> Actions | None:
    """By its number, or by "do that". A mere "ok" may only mean that the refusal was heard."""
    remedies, words = exchange.talk.remedies, line.casefold().strip(" ().!")
    if words in section_of("table")["remedy_words"].split(", "):
        words = "1"
    remedy = {str(number): one for number, one in enumerate(remedies, 1)}.get(words)
    if remedy is None or exchange.talk.pending:
        return None
    return listening.with_actors(remedy, exchange.fight.actor)


def doubt_of(line: str, heard: Interpretation, actor: str | None) -> AskedReading:
    return AskedReading(
        line=line,
        candidates=candidates(heard, actor),
        about=heard.doubt.about if heard.doubt else "reading",
        words=heard.doubt.words if heard.doubt else "",
    )


def candidates(heard: Interpretation, actor: str | None) -> tuple[Candidate, ...]:
    return tuple(
        Candidate(
            actions=listening.with_actors(reading.actions, actor),
            lesson=Lesson(**vars(reading.lesson)) if reading.lesson else None,
        )
        for reading in heard.readings
    )


def _react(exchange: Exchange, line: str, heard: Interpretation) -> None:
    pending, readings = exchange.talk.pending, candidates(heard, speaker(exchange))
    if heard.verdict in ("chat", "unclear") or not readings:
        _pass_over(exchange, line, heard)
    elif (heard.verdict == "act" or not isinstance(pending, AskedReading)) and (
        response := offer_taken(exchange, readings[0].actions)
    ):
        answer(exchange, line, response)
    elif isinstance(pending, AskedToPlayOn) and _means_play_on(readings[0].actions):
        play_on(exchange)
    elif heard.verdict == "act" or (pending and only_asks(readings[0].actions)):
        carry_out(exchange, line, readings[0])
    elif not holds_up(exchange, line, readings[0].actions, None, is_guess=_is_guess(heard)):
        asked = doubt_of(line, heard, speaker(exchange))
        make_way(exchange)
        exchange.status = "ask"
        exchange.remember(pending=asked)


def _is_guess(heard: Interpretation) -> bool:
    return not heard.highlights and (heard.doubt is None or heard.doubt.about == "reading")


def retargeted(exchange: Exchange, line: str) -> str:
    """Naming a creature that was not offered says the waiting line anew, with that target."""
    pending = exchange.talk.pending
    if not (isinstance(pending, AskedReading) and pending.about == "target" and pending.words):
        return line
    parts = listening.stretches(line)
    lead, words = (line[: parts[-1].start], line[parts[-1].start :]) if parts else ("", "")
    if lead and not (listening.says(lead, "CANCEL") or listening.says(lead, "ANSWER") == ["no"]):
        return line
    marks = listen(exchange, words).highlights
    if len(marks) != 1 or marks[0].kind != "creature" or words[marks[0].end :].strip(" .!"):
        return line
    is_bare = words[: marks[0].start].casefold().strip() in ("", "a", "an", "the")
    return pending.line.replace(pending.words, words, 1) if is_bare else line


def _pass_over(exchange: Exchange, line: str, heard: Interpretation) -> None:
    if exchange.talk.pending and (heard.verdict != "chat" or line.isdigit()):
        exchange.status = "ask"
        exchange.add("note", phrase("not_an_answer"))
    elif heard.verdict == "chat":
        exchange.status = "chat"
        if re.match(section_of("table")["dm_speaks"], line, re.IGNORECASE):
            exchange.add("note", rulings_hint(exchange.secrecy()))
    else:
        exchange.status = "unclear"
        exchange.add("note", hint(line, heard, speaker(exchange), exchange.secrecy()))


def _too_many_fit(exchange: Exchange, line: str) -> str:
    """The numbers of the options that a vague answer fits. It is still no new declaration."""
    menu = exchange.menu()
    found = listening.fitting(exchange, line, menu.names, menu.notes) if menu else None
    picks = found[0] if found else ()
    if menu is None or len(picks) < 2:
        return ""
    if menu.question.kind == "reading" and listen(exchange, line).verdict == "act":
        return ""  # "Hammer on gnoll 2" is said in full, though several readings hold it
    return listed([str(at + 1) for at in sorted(picks)])


def offer_taken(exchange: Exchange, actions: Actions) -> Response | None:
    """Saying "I cast Shield" is a yes to the offer of Shield, and saying a reading picks it."""
    pending = exchange.talk.pending
    if isinstance(pending, AskedReading):
        readings = [candidate.actions for candidate in pending.candidates]
        return Response((readings.index(actions),)) if actions in readings else None
    offer = pending.question if isinstance(pending, AskedByRules) else None
    if not isinstance(offer, Choice) or "yes" not in offer.options or len(actions) != 1:
        return None
    action = actions[0]
    if isinstance(action, Use | Amend | Tend) and offer.power and action.power == offer.power:
        return Response((offer.options.index("no" if action.do == "dismiss" else "yes"),))
    return None


def _means_play_on(actions: Actions) -> bool:
    return all(action.do in ("end_turn", "play_turn") for action in actions)


def only_asks(actions: Actions) -> bool:
    return all(action.do == "query" for action in actions)


def _accepts_lesson(exchange: Exchange, line: str) -> bool:
    """The offer holds nothing up. A plain yes belongs to a waiting question, if there is one."""
    lesson = exchange.talk.lesson
    if not (lesson and line and exchange.manner.phrases_file):
        return False
    words = section_of("table")["remember_words"].split(", ")
    is_named = line.casefold().strip(" .!") in words
    if not is_named and (
        exchange.talk.pending or listening.picked(exchange, line, YES_OR_NO, 1) != (0,)
    ):
        return False
    exchange.learned[lesson.phrase] = lesson.meaning
    exchange.remember(lesson=None)
    exchange.add("note", phrase("learned", **dict(lesson), file=exchange.manner.phrases_file))
    return True


def _show_field_once_a_round(exchange: Exchange) -> None:
    clock = exchange.fight.clock
    if clock.round == exchange.talk.field_round or isinstance(exchange.talk.pending, AskedByRules):
        return
    exchange.remember(field_round=clock.round)
    if not (clock.over or exchange.manner.terse):
        exchange.show(field_lines(exchange.fight, exchange.secrecy().unseen))
