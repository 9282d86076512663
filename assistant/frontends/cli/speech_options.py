"""The flags for speech. Without them, none of it is imported."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.frontends.voice.speech import Speech


@dataclass(frozen=True)
class SpeechOptions:
    voice: bool = False
    speak: bool = False
    audio: Sequence[Path] = ()
    models: Path | None = None

    @contextmanager
    def speech(self, *, has_prompt: bool) -> Iterator["Speech | None"]:
        """Leaving the prompt stops the voice, but the end of a pipe waits for it."""
        if not (self.voice or self.speak or self.audio):
            yield None
            return
        speech = self._opened(has_prompt)
        try:
            yield speech
            if not has_prompt:
                speech.finish()
        finally:
            speech.hush()

    def _opened(self, has_prompt: bool) -> "Speech":
        from assistant.content.text import printable
        from assistant.frontends.voice.errors import sentence
        from assistant.frontends.voice.speech import Speech

        speech = Speech(lambda message: print(printable(message), file=sys.stderr))
        if self.audio:
            speech.read_recordings(self.audio)
        if self.audio or self.voice:
            speech.open_ears(self.models, microphone=self.voice and has_prompt)
        if self.voice and not has_prompt and speech.is_content:
            speech.go_without("voice", sentence("no_keys"))
        if self.speak:
            speech.open_voice(self.models)
        return speech
