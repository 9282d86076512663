"""Readings that are not acted on: `Table.read`, and the line under the prompt."""

from assistant.dialogue import listening
from assistant.dialogue.answering import response_text
from assistant.dialogue.exchange import Exchange
from assistant.dialogue.hearing import candidates, doubt_of, remedy_picked, retargeted
from assistant.dialogue.listening import listen, speaker
from assistant.dialogue.responses import response_to
from assistant.presentation.display.echo import discreet_echo, echo
from assistant.presentation.display.suggestions import hint
from assistant.replies import Preview, Span
from assistant.wording import phrase
from intents.readings import Interpretation


def read_only(exchange: Exchange, line: str, actor: str | None, focus: str | None) -> None:
    """Fills in the reply. The exchange is thrown away, so its question never waits."""
    exchange.remember(pending=None)
    is_dm = actor is None or actor.casefold() == phrase("dm").casefold()
    who = _creature(exchange, actor) or (exchange.fight.actor if is_dm else None)
    if who is None and not is_dm:
        exchange.status = "unclear"
        exchange.add("note", phrase("no_such_actor", actor=actor))
        return
    heard = listening.interpreted(exchange, line, who, _creature(exchange, focus))
    if heard.verdict == "chat":
        exchange.status = "chat"
    elif heard.verdict == "unclear" or not heard.readings:
        exchange.status = "unclear"
        exchange.add("note", hint(line, heard, who, exchange.secrecy()))
    elif heard.verdict == "ask":
        exchange.status = "ask"
        exchange.remember(pending=doubt_of(line, heard, who))
    else:
        exchange.actions = candidates(heard, who)[0].actions
        exchange.add("echo", _best(exchange, heard, who))


def preview(exchange: Exchange, line: str) -> Preview:
    if response := response_to(exchange, line.strip()):
        text = exchange.secrecy(exchange.told).text(response_text(exchange, response))
        return Preview(status="done", text=text)
    if remedy := remedy_picked(exchange, line):
        return Preview(status="done", text=echo(remedy, exchange.fight))
    if not line.strip():
        return Preview()
    meant = retargeted(exchange, line)
    heard = listen(exchange, meant)
    secrecy = exchange.secrecy()
    text = _best(exchange, heard, speaker(exchange)) if heard.readings else ""
    # A lit-up name would confirm a guess at a foe's power.
    hides_power = secrecy.players and (not text or phrase("unknown_power") in text)
    spans = tuple(
        Span(**vars(highlight))
        for highlight in heard.highlights
        if meant == line and not (hides_power and highlight.kind == "power")
    )
    if heard.verdict == "act":
        return Preview(status="done", text=text, highlights=spans)
    text = phrase("preview_doubt", reading=text) if heard.verdict == "ask" else ""
    return Preview(status=heard.verdict, text=text, highlights=spans)


def _best(exchange: Exchange, heard: Interpretation, actor: str | None) -> str:
    return discreet_echo(candidates(heard, actor)[0].actions, exchange.fight, exchange.secrecy())


def _creature(exchange: Exchange, name: str | None) -> str | None:
    if name is None or name in exchange.fight.sheets:
        return name
    return next((one for one in exchange.fight.sheets if one.casefold() == name.casefold()), None)
