"""Speech at the prompt: Space listens, Esc hushes, and typing always wins."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from threading import Event, Thread

from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.filters import Condition, has_focus
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from assistant.frontends.terminal.prompt import LinePrompt
from assistant.frontends.voice.devices import Microphone
from assistant.frontends.voice.errors import MissingError, cause_of, sentence
from assistant.frontends.voice.sound import Sound
from assistant.frontends.voice.speech import Speech
from assistant.frontends.voice.understanding import Heard
from assistant.table import Table

ESCAPE_SECONDS = 0.05  # to tell Esc from the start of an arrow key


@dataclass
class _Take:
    """One press of the key."""

    enough: Event = field(default_factory=Event)
    has_signal: bool = False


class Dictation:
    def __init__(self, speech: Speech, table: Table, prompt: LinePrompt) -> None:
        self._speech, self._table, self._prompt = speech, table, prompt
        self._take: _Take | None = None
        self._heard: Heard | None = None
        self._notice = ""
        prompt.extend(self._keys(), self.hint)
        prompt.app.ttimeoutlen = ESCAPE_SECONDS
        prompt.buffer.on_text_changed += self._drop
        prompt.app.on_reset += self._drop

    def taken(self) -> Heard | None:
        """The line that the prompt has just returned, if it was spoken."""
        heard, self._heard = self._heard, None
        self._drop()
        return heard

    def hint(self, usual: str) -> str:
        if self._take:
            return sentence("recognising" if self._take.enough.is_set() else "listening")
        if self._notice:
            return self._notice
        offers = {"hint_listen": self._speech.microphone, "hint_hush": self._is_reciting()}
        return " ".join([*(sentence(offer) for offer, holds in offers.items() if holds), usual])

    def _is_reciting(self) -> bool:
        return self._speech.reciter is not None and self._speech.reciter.is_busy

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        buffer = self._prompt.buffer
        listening = Condition(lambda: self._take is not None)
        ready = Condition(lambda: self._speech.microphone is not None and not buffer.text)

        @keys.add(" ", filter=has_focus(buffer) & ready & ~listening)
        def listen(event: KeyPressEvent) -> None:
            self._speech.hush()
            self._take, self._notice = _Take(), ""
            arguments = (self._take, self._speech.microphone)
            Thread(target=self._listen, args=arguments, name="mapless-ears", daemon=True).start()

        @keys.add(" ", filter=listening)
        @keys.add("enter", filter=listening)
        def end(event: KeyPressEvent) -> None:
            if self._take:
                self._take.enough.set()

        @keys.add("escape", filter=listening | Condition(self._is_reciting), eager=True)
        @keys.add("c-c", filter=listening)
        def stop(event: KeyPressEvent) -> None:
            self._speech.hush()
            self._drop()

        return keys

    def _drop(self, _: object = None) -> None:
        if self._take:
            self._take.enough.set()
        self._take, self._notice = None, ""

    def _listen(self, take: _Take, microphone: Microphone) -> None:
        """In its own thread."""

        def watched(blocks: Iterator[Sound]) -> Iterator[Sound]:
            for block in blocks:
                take.has_signal |= bool(block.any())
                yield block

        outcome: Heard | str | MissingError
        try:
            with closing(microphone.blocks(take.enough)) as blocks:
                outcome = self._speech.hear(watched(blocks), microphone.rate, self._table)
        except MissingError as missing:
            outcome = missing
        except Exception as error:  # in a thread, it would leave the prompt listening for ever
            outcome = MissingError(sentence("failed", why=cause_of(error)))
        self._prompt.soon(lambda: self._deliver(take, outcome))

    def _deliver(self, take: _Take, outcome: Heard | str | MissingError) -> None:
        if take is not self._take:
            return
        self._take = None
        if isinstance(outcome, Heard):
            self._heard = outcome
            self._prompt.buffer.text = outcome.line
            self._prompt.accept()
        elif isinstance(outcome, MissingError):
            self._notice = sentence("hint_retry")
            run_in_terminal(lambda: self._speech.go_without("voice", str(outcome)))
        else:
            self._notice = outcome if take.has_signal else sentence("dead_microphone")
        self._prompt.app.invalidate()
