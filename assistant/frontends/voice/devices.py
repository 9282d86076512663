"""The microphone and the loudspeaker, through PortAudio."""

import ctypes
import os
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from queue import Empty, SimpleQueue
from threading import Event
from typing import Any, Literal

import numpy as np

from assistant.frontends.voice.errors import MissingError, cause_of, sentence
from assistant.frontends.voice.sound import Sound, resampled

BLOCK_SECONDS = 0.06
BUFFER_SECONDS = 0.4  # so that the voice does not stutter while a line is being read
STALL_SECONDS = 5  # a device that gives nothing for this long is gone


def _quieten_alsa() -> None:
    """It would print each hiccup over the prompt. Faults still come back through PortAudio."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            # Any harmless C function will do. One in Python could be called as Python exits.
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


class _Device:
    def __init__(self, kind: Literal["input", "output"], name: str) -> None:
        _quieten_alsa()
        try:
            self._portaudio: Any = import_module("sounddevice")
        except OSError as error:
            cure = "portaudio_mac" if sys.platform == "darwin" else "portaudio_linux"
            raise MissingError(sentence("no_portaudio", cure=sentence(cure))) from error
        except ImportError:
            raise
        except Exception as error:  # PortAudio is there, and cannot start
            raise MissingError(sentence(f"no_{name}", why=cause_of(error))) from error
        self._name = name
        chosen = os.environ.get(f"MAPLESS_{name.upper()}") or None
        with self._working():
            device = chosen and self._number_of(chosen, kind)
            self._settings = {"device": device, "channels": 1, "dtype": "float32"}
            self.rate = round(self._portaudio.query_devices(device, kind)["default_samplerate"])
            check = getattr(self._portaudio, f"check_{kind}_settings")
            check(samplerate=self.rate, **self._settings)

    def _number_of(self, chosen: str, kind: str) -> int:
        """Windows lists a device once for each of its sound systems, so several may match."""
        if chosen.isdecimal():
            return int(chosen)
        usual = self._portaudio.default.hostapi
        matches = [
            (one["name"].casefold() != chosen.casefold(), one["hostapi"] != usual, number)
            for number, one in enumerate(self._portaudio.query_devices())
            if one[f"max_{kind}_channels"]
            and all(word in one["name"].casefold() for word in chosen.casefold().split())
        ]
        if not matches:
            raise ValueError(sentence("no_such_device", name=chosen))
        return min(matches)[-1]

    @contextmanager
    def _working(self) -> Iterator[None]:
        try:
            yield
        except (self._portaudio.PortAudioError, ValueError, OverflowError) as error:
            raise MissingError(sentence(f"no_{self._name}", why=cause_of(error))) from error


class Microphone(_Device):
    """It is open only while `blocks` is being read."""

    def __init__(self) -> None:
        super().__init__("input", "microphone")

    def blocks(self, enough: Event) -> Generator[Sound, None, None]:
        """Each is all that has come in since the last, so that a slow reader loses nothing."""
        waiting: SimpleQueue[Sound] = SimpleQueue()

        def keep(samples: Sound, *_: object) -> None:
            if not enough.is_set():
                waiting.put(samples[:, 0].copy())

        size = round(BLOCK_SECONDS * self.rate)
        with (
            self._working(),
            self._portaudio.InputStream(self.rate, size, callback=keep, **self._settings),
        ):
            stalled = 0.0
            while not (enough.is_set() and waiting.empty()):
                try:
                    first = waiting.get(timeout=BLOCK_SECONDS)
                except Empty:
                    stalled += BLOCK_SECONDS
                    if stalled > STALL_SECONDS:
                        raise ValueError(sentence("stalled")) from None
                    continue
                stalled = 0.0
                yield np.concatenate([first, *(waiting.get() for _ in range(waiting.qsize()))])


class Loudspeaker(_Device):
    def __init__(self) -> None:
        super().__init__("output", "loudspeaker")

    def play(self, sound: Sound, rate: int, hushed: Event) -> None:
        """Returns when it has been played, or as soon as it is hushed."""
        sound = resampled(sound, rate, self.rate)
        size = round(BLOCK_SECONDS * self.rate)
        settings = self._settings | {"latency": BUFFER_SECONDS}
        with self._working(), self._portaudio.OutputStream(self.rate, **settings) as stream:
            for start in range(0, len(sound), size):
                if hushed.is_set():
                    stream.abort()
                    return
                stream.write(sound[start : start + size])
