"""A fight played from a pipe, as text or as JSON."""

import json
from collections.abc import Callable

from assistant.replies import Reply
from assistant.table import Table
from assistant.terminal.keyboard import Keyboard
from assistant.terminal.screen import show
from assistant.terminal.words import is_one_of, sentence


def play_as_text(table: Table, keyboard: Keyboard) -> None:
    table.warm_up()
    show(table.opening.lines)
    while True:
        print()
        line = keyboard.read(sentence("prompt", speaker=table.prompt().speaker))
        if line is None or is_one_of("leave_words", line):
            return
        show(table.say(line).lines)


def play_as_json(table: Table, keyboard: Keyboard, farewell: Callable[[], str]) -> None:
    """One `Reply` for each line, and nothing else."""
    table.warm_up()
    leading = table.opening.events
    while (line := keyboard.read()) is not None:
        leaving = is_one_of("leave_words", line)
        reply = Reply(status="done", text=farewell()) if leaving else table.say(line)
        reply, leading = reply.but(events=(*leading, *reply.events)), ()
        print(json.dumps(reply.model_dump(mode="json")), flush=True)
        if leaving:
            return
