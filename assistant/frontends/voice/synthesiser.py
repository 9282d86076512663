"""Piper: text to sound, a sentence at a time."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from piper import PiperVoice

from assistant.frontends.voice.models import loading
from assistant.frontends.voice.sound import Sound, silence

GAP_SECONDS = 0.25  # between sentences


class Piper:
    def __init__(self, voice: Path) -> None:
        with loading(voice):
            self._voice = PiperVoice.load(voice)
        self.rate: int = self._voice.config.sample_rate

    def sentences(self, text: str) -> Iterator[Sound]:
        # Piper would take what is in double brackets for phonemes, and say "asterisk".
        for chunk in self._voice.synthesize(re.sub(r"[\[\]*_]", " ", text)):
            yield np.concatenate([chunk.audio_float_array, silence(GAP_SECONDS, self.rate)])
