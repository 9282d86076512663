"""A fight at the prompt."""

import signal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.history import FileHistory

from assistant.content.folders import data_folder
from assistant.frontends.terminal.hints import with_hint
from assistant.frontends.terminal.keyboard import without_echo
from assistant.frontends.terminal.piped import play_recordings
from assistant.frontends.terminal.prompt import Cue, LinePrompt
from assistant.frontends.terminal.screen import show, tell
from assistant.frontends.terminal.toolbar import hint_for, status
from assistant.frontends.terminal.type_ahead import Typed
from assistant.frontends.terminal.words import is_one_of, sentence
from assistant.table import Table

if TYPE_CHECKING:
    from assistant.frontends.voice.speech import Speech

MOST_RECALLED = 1_000


class ForgivingHistory(FileHistory):
    """A disk that cannot keep the history is no reason to stop a fight."""

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return list(islice(super().load_history_strings(), MOST_RECALLED))
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            Path(str(self.filename)).parent.mkdir(parents=True, exist_ok=True)
            super().store_string(string)


def play_at_prompt(table: Table, ahead: Typed | None, speech: "Speech | None") -> None:
    """`ahead` is what was typed while the table opened."""
    ahead = ahead or Typed()
    # The DM's earlier lines may name what the players have not met.
    history = None if table.players else ForgivingHistory(data_folder() / "history")
    prompt = LinePrompt(table.preview, table.names, history)
    show(table.opening.lines)
    table.warm_up()
    dictation = None
    if speech:
        from assistant.frontends.terminal.dictation import Dictation

        dictation = Dictation(speech, table, prompt)
        play_recordings(table, speech)
    news = _News(table, prompt, speech)
    with suppress(EOFError, KeyboardInterrupt), without_echo():
        while not ahead.leaving:
            line, ahead = _next_line(prompt, table, news, ahead), Typed()
            heard = dictation.taken() if dictation else None
            if table.is_closed or (is_one_of("leave_words", line) and not heard):
                return
            with _patience():
                reply = heard.say_to(table) if heard else table.say(line)
                news.show(before=reply.cursor)
                show(with_hint(reply, "" if heard else line, names_talk=True))
            if speech:
                speech.recite(reply, instead=True)


class _News:
    """Shows the other seats' lines above the prompt as they come."""

    def __init__(self, table: Table, prompt: LinePrompt, speech: "Speech | None") -> None:
        self._table, self._prompt, self._speech = table, prompt, speech
        self._cursor = table.cursor
        table.watch(lambda: prompt.soon(self.catch_up))

    def catch_up(self) -> None:
        """In the prompt's thread."""
        if self._table.is_closed:
            self._prompt.withdraw()
        elif self._table.cursor > self._cursor:
            self._prompt.cue = _cue(self._table)
            run_in_terminal(self.show)

    def show(self, before: int | None = None) -> None:
        """`before` is the cursor of this keyboard's own line, which is shown by its caller."""
        last = before or self._table.cursor
        for reply in self._table.since(self._cursor):
            if reply.cursor and reply.cursor <= last and reply.cursor != before:
                print(flush=True)
                tell(sentence("prompt", speaker=reply.speaker) + reply.said)
                show(reply.lines)
                if self._speech:
                    self._speech.recite(reply)
        self._cursor = last


def _cue(table: Table) -> Cue:
    state = table.prompt()
    hint = hint_for(state, next(iter(table.questions()), None))
    return Cue(sentence("prompt", speaker=state.speaker), hint, partial(status, state))


def _next_line(prompt: LinePrompt, table: Table, news: _News, ahead: Typed) -> str:
    state, cue = table.prompt(), _cue(table)
    if not state.asking:
        print(flush=True)
    if ahead.entered:
        tell(cue.prompt + ahead.text)
        return ahead.text
    begun = ahead.text
    while True:
        try:
            line = prompt.ask(_cue(table), news.catch_up, begun)
            if line or table.is_closed or table.questions():
                return line
        except KeyboardInterrupt:
            if not prompt.buffer.text:
                tell(sentence("how_to_leave"), "echo")
        begun = ""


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
