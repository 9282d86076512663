"""Whisper: sound to its few likeliest wordings."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.audio import pad_or_trim
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens
from faster_whisper.vad import VadOptions, get_speech_timestamps

from assistant.frontends.voice.guesses import Glossary, Guess
from assistant.frontends.voice.models import loading
from assistant.frontends.voice.sound import RATE, Sound

BEAMS = 5
MOST_THREADS = 4
MOST_GLOSSARY_TOKENS = 211  # Whisper reads 223
MOST_TOKENS_A_SECOND = 10  # beyond any speaker, so that a decoder that loops is cut short
ONE_WORD = 1.0  # seconds, with its margins
LOUDEST = 0.7
MOST_GAIN = 30
_SPEECH = VadOptions(min_speech_duration_ms=100, min_silence_duration_ms=0, speech_pad_ms=0)


class Recogniser:
    def __init__(self, model: Path) -> None:
        threads = min(os.cpu_count() or 1, MOST_THREADS)
        with loading(model):
            # Without this file, faster-whisper would go to the network for another.
            (model / "tokenizer.json").stat()
            self._whisper = WhisperModel(
                str(model), "cpu", compute_type="int8", cpu_threads=threads
            )
        self._tokenizer = Tokenizer(
            self._whisper.hf_tokenizer, self._whisper.model.is_multilingual, "transcribe", "en"
        )
        self._suppressed = get_suppressed_tokens(self._tokenizer, [-1])

    def speech_in(self, sound: Sound) -> range:
        """From the first sample of speech to the last. Empty for silence and noise."""
        found = _stretches(sound)
        return range(found[0].start, found[-1].stop) if found else range(0)

    def guesses(self, speech: Sound, glossary: Glossary) -> list[Guess]:
        """Best first. `transcribe` would give only the best, and doubt shows in the others."""
        whisper = self._whisper
        seconds = len(speech) / RATE
        features = pad_or_trim(whisper.feature_extractor(_levelled(speech)))
        if seconds < ONE_WORD:
            hotwords = self._hotwords(glossary.for_single_words)
        else:
            hotwords = self._hotwords(glossary.for_lines, glossary.example)
        prompt = whisper.get_prompt(self._tokenizer, [], without_timestamps=True, hotwords=hotwords)
        most = round(MOST_TOKENS_A_SECOND * (1 + seconds))
        [result] = whisper.model.generate(
            whisper.encode(features),
            [prompt],
            beam_size=BEAMS,
            num_hypotheses=BEAMS,
            # CTranslate2 writes no more than half of this.
            max_length=min(max(len(prompt) + most, 2 * most), whisper.max_length),
            return_scores=True,
            suppress_tokens=self._suppressed,
        )
        voiced = sum(map(len, _stretches(speech))) / RATE
        return [
            Guess(self._tokenizer.decode(tokens).strip(), score, len(tokens), voiced)
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
            if 0 < len(tokens) < most
        ]

    def _hotwords(self, glossary: Sequence[str], example: str = "") -> str:
        """A bare list would make Whisper skip the words that it has just been given."""
        kept, room = [], MOST_GLOSSARY_TOKENS - len(self._tokenizer.encode(example))
        for name in glossary:
            tokens = len(self._tokenizer.encode(f" {name},"))
            if tokens <= room:
                kept.append(name)
                room -= tokens
        return f"Glossary: {', '.join(kept)}. {example}"


def _stretches(sound: Sound) -> list[range]:
    found = get_speech_timestamps(_levelled(sound), _SPEECH) if len(sound) else []
    return [range(stretch["start"], stretch["end"]) for stretch in found]


def _levelled(sound: Sound) -> Sound:
    """A microphone across the table is quiet."""
    return sound * np.float32(LOUDEST / max(float(np.abs(sound).max()), LOUDEST / MOST_GAIN))
