"""A fight played from a pipe, as text or as JSON."""

import json
from collections.abc import Callable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from assistant.frontends.terminal.hints import with_hint
from assistant.frontends.terminal.keyboard import Keyboard
from assistant.frontends.terminal.screen import show, tell
from assistant.frontends.terminal.words import is_one_of, sentence
from assistant.replies import Reply
from assistant.table import Table

if TYPE_CHECKING:
    from assistant.frontends.voice.speech import Speech


def play_as_text(table: Table, keyboard: Keyboard, speech: "Speech | None" = None) -> None:
    table.warm_up()
    show(table.opening.lines)
    if speech:
        play_recordings(table, speech)
    while True:
        print()
        line = _next_line(table, keyboard, sentence("prompt", speaker=table.prompt().speaker))
        if line is None or is_one_of("leave_words", line):
            return
        show(with_hint(reply := table.say(line), line, names_talk=False))
        if speech:
            speech.recite(reply)


def play_recordings(table: Table, speech: "Speech") -> Reply:
    """They follow the opening, each shown as if it had been typed. Gives the last reply."""
    speech.recite(reply := table.opening)
    speaker = table.prompt().speaker
    for reply in speech.say_recordings(table):
        print()
        tell(sentence("prompt", speaker=speaker) + (reply.heard or ""))
        show(reply.lines)
        speech.recite(reply)
        speaker = table.prompt().speaker
    return reply


def play_as_json(
    table: Table, keyboard: Keyboard, farewell: Callable[[], str], speech: "Speech | None" = None
) -> None:
    """One `Reply` for each recording and each line, and nothing else."""
    table.warm_up()
    leading = table.opening.events
    if speech:
        speech.recite(table.opening)
    recorded = speech.say_recordings(table) if speech else ()
    for reply in chain(recorded, _typed_replies(table, keyboard, farewell)):
        told, leading = reply.but(events=(*leading, *reply.events)), ()
        print(json.dumps(told.model_dump(mode="json")), flush=True)
        if speech:
            speech.recite(reply)


def _typed_replies(
    table: Table, keyboard: Keyboard, farewell: Callable[[], str]
) -> Iterator[Reply]:
    while (line := _next_line(table, keyboard)) is not None:
        if is_one_of("leave_words", line):
            yield Reply(status="done", text=farewell())
            return
        yield table.say(line)


def _next_line(table: Table, keyboard: Keyboard, prompt: str | None = None) -> str | None:
    """If another seat has closed the table meanwhile, the line is left for the next one."""
    line = keyboard.read(prompt)
    if line is not None and table.is_closed:
        keyboard.put_back(line)
        return None
    return line
