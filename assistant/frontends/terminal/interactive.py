"""A fight at the prompt."""

import signal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from prompt_toolkit.history import FileHistory

from assistant.frontends.terminal.hints import with_hint
from assistant.frontends.terminal.keyboard import without_echo
from assistant.frontends.terminal.piped import play_recordings
from assistant.frontends.terminal.prompt import Cue, LinePrompt
from assistant.frontends.terminal.screen import show, tell
from assistant.frontends.terminal.toolbar import hint_for, status
from assistant.frontends.terminal.type_ahead import Typed
from assistant.frontends.terminal.words import is_one_of, sentence
from assistant.replies import Question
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


def play_at_prompt(
    table: Table, history_file: Path | None, ahead: Typed, speech: "Speech | None" = None
) -> None:
    history = ForgivingHistory(history_file) if history_file else None
    prompt = LinePrompt(table.preview, table.names, history)
    show(table.opening.lines)
    table.warm_up()
    reply, dictation = table.opening, None
    if speech:
        from assistant.frontends.terminal.dictation import Dictation

        dictation = Dictation(speech, table, prompt)
        reply = play_recordings(table, speech)
    with suppress(EOFError, KeyboardInterrupt), without_echo():
        while not ahead.leaving:
            line, ahead = _next_line(prompt, table, reply.question, ahead), Typed()
            heard = dictation.taken() if dictation else None
            if is_one_of("leave_words", line) and not heard:
                return
            with _patience():
                reply = heard.say_to(table) if heard else table.say(line)
                show(with_hint(reply, "" if heard else line, names_talk=True))
            if speech:
                speech.recite(reply, instead=True)


def _next_line(prompt: LinePrompt, table: Table, question: Question | None, ahead: Typed) -> str:
    state = table.prompt()
    cue = Cue(
        sentence("prompt", speaker=state.speaker), hint_for(state, question), partial(status, state)
    )
    if not state.asking:
        print(flush=True)
    if ahead.entered:
        tell(cue.prompt + ahead.text)
        return ahead.text
    begun = ahead.text
    while True:
        try:
            line = prompt.ask(cue, begun=begun)
            if line or state.asking:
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
