"""A fight at the prompt."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from prompt_toolkit.history import InMemoryHistory

from assistant.table import Table
from assistant.terminal.history import ForgivingHistory
from assistant.terminal.prompt import Cue, LinePrompt
from assistant.terminal.screen import show, tell
from assistant.terminal.toolbar import hint_for, status
from assistant.terminal.words import is_one_of, sentence


def play_at_prompt(table: Table, history_file: Path | None) -> None:
    history = ForgivingHistory(history_file) if history_file else InMemoryHistory()
    prompt = LinePrompt(table.preview, table.names, history)
    show(table.opening.lines)
    with suppress(EOFError, KeyboardInterrupt):
        while not is_one_of("leave_words", line := _next_line(prompt, table)):
            with _patience():
                show(table.say(line).lines)


def _next_line(prompt: LinePrompt, table: Table) -> str:
    state = table.prompt()
    cue = Cue(sentence("prompt", speaker=state.speaker), hint_for(state), partial(status, state))
    if not state.asking:
        print(flush=True)
    while True:
        try:
            # Loading the reader any sooner would slow down the first screen.
            line = prompt.ask(cue, when_shown=table.warm_up)
        except KeyboardInterrupt:
            if not prompt.buffer.text:
                tell(sentence("how_to_leave"), "echo")
            continue
        if line or state.asking:
            return line


@contextmanager
def _patience() -> Iterator[None]:
    """One Ctrl-C lets the line finish; a second leaves, with the save as of the line before."""

    def allow_the_next(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)

    usual = signal.signal(signal.SIGINT, allow_the_next)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
