"""Reads lines aloud in the background, one after another, until hushed."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import Protocol

from assistant.frontends.voice.errors import MissingError, cause_of, sentence
from assistant.frontends.voice.sound import Sound
from assistant.lines import Line


class Plays(Protocol):
    def play(self, sound: Sound, rate: int, hushed: Event) -> None: ...


class Synthesises(Protocol):
    rate: int

    def sentences(self, text: str) -> Iterable[Sound]: ...


class Reciter:
    """One thread makes the next sentence while another plays the last."""

    def __init__(self, voice: Synthesises, loudspeaker: Plays) -> None:
        self.fault: str | None = None  # why it has fallen silent
        self._voice = voice
        self._loudspeaker = loudspeaker
        self._hushed = Event()
        self._making = ThreadPoolExecutor(1, "mapless-making")
        self._playing = ThreadPoolExecutor(1, "mapless-playing")
        self._last_made: Future[None] | None = None
        self._last_played: Future[None] | None = None

    @property
    def is_busy(self) -> bool:
        return any(last and not last.done() for last in (self._last_made, self._last_played))

    def recite(self, lines: Sequence[Line]) -> None:
        """Only the story is read. It returns at once."""
        for line in lines:
            if line.style == "prose":
                make = partial(self._make, line.text)
                self._last_made = self._making.submit(self._guarded, make, self._hushed)

    def hush(self) -> None:
        """Drops all that was waiting to be read."""
        self._hushed.set()
        self._hushed = Event()

    def finish(self) -> None:
        """Waits for all that has not been hushed."""
        self._making.shutdown()
        self._playing.shutdown()

    def _make(self, text: str, hushed: Event) -> None:
        for sound in self._voice.sentences(text):
            if self._last_played:
                self._last_played.result()
            if hushed.is_set():
                return
            play = partial(self._loudspeaker.play, sound, self._voice.rate)
            self._last_played = self._playing.submit(self._guarded, play, hushed)

    def _guarded(self, work: Callable[[Event], None], hushed: Event) -> None:
        try:
            if not (hushed.is_set() or self.fault):
                work(hushed)
        except MissingError as error:
            self.fault = str(error)
        except Exception as error:  # in a thread, it would be lost without a word
            self.fault = sentence("failed", why=cause_of(error))
