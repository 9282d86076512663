"""Readings that are not acted on: `read`, and the line under the prompt."""

from functools import partial

from assistant.dialogue import reader, router
from assistant.dialogue.answers import response_text
from assistant.dialogue.transaction import Transaction
from assistant.presentation import messages
from assistant.presentation.blanks import UNKNOWN_POWER, creatures
from assistant.presentation.display.echo import echo
from assistant.replies import Preview, Span
from assistant.wording import phrase


def read_only(tx: Transaction, line: str, actor: str | None, focus: str | None) -> None:
    """Fills in the reply. The transaction is thrown away, so its question never waits."""
    tx.remember(questions=())
    is_unnamed = actor is None or actor.casefold() == phrase("dm").casefold()
    who = _creature(tx, actor) or (reader.who_i_is(tx) if is_unnamed else None)
    if who is None and not is_unnamed:
        tx.status = "unclear"
        tx.note("no_such_actor", actor=actor)
        return
    if focus:  # the caller knows better than the last lines who "he" is
        tx.remember_own(recent=())
    heard = reader.interpreted(tx, line, who, _creature(tx, focus))
    if heard.verdict == "chat":
        tx.status = "chat"
    elif heard.verdict == "unclear" or not heard.readings:
        tx.status = "unclear"
        tx.show(partial(messages.not_understood, line, heard, who))
    elif heard.verdict == "ask":
        tx.ask(reader.doubt_of(tx, line, heard, who))
    else:
        tx.actions = reader.candidates(heard, who)[0].actions
        tx.show(partial(messages.echoed, tx.actions, tx.fight, (), False))


def preview(tx: Transaction, line: str) -> Preview:
    words = router.take_name(tx, line).strip()
    if found := router.find_answer(tx, router.open_questions(tx), words):
        pending, response = found
        if not response.too_many:
            return Preview(status="done", text=response_text(tx, pending, response))
    elif remedy := router.remedy_picked(tx, words):
        return Preview(status="done", text=echo(remedy, tx.fight))
    if not words:
        return Preview()
    heard, known = router.listen(tx, line, words), tx.known()
    readings = reader.candidates(heard, reader.who_i_is(tx))
    text = echo(known.echoed(readings[0].actions), known.fight) if readings else ""
    # A lit-up name would confirm a guess at a foe's power.
    hides_power = known.players and (not text or UNKNOWN_POWER in text)
    spans = tuple(
        Span(**vars(highlight))
        for highlight in heard.highlights
        if not (hides_power and highlight.kind == "power")
    )
    if heard.verdict != "act":
        text = phrase("preview_doubt", reading=text) if heard.verdict == "ask" else ""
    status = "done" if heard.verdict == "act" else heard.verdict
    return Preview(status=status, text=text, highlights=spans)


def _creature(tx: Transaction, name: str | None) -> str | None:
    names = tx.fight.sheets if tx.speaker.is_dm else creatures(tx.known().fight)
    if name is None or name in names:
        return name
    return next((one for one in names if one.casefold() == name.casefold()), None)
