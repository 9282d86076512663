"""Waits for one spoken line, and decides when it has ended."""

from collections.abc import Iterable
from typing import Protocol

import numpy as np

from assistant.frontends.voice.guesses import Glossary, Guess
from assistant.frontends.voice.sound import LONGEST_SECONDS, RATE, Sound, resampled, silence

# In seconds.
PATIENCE = 8  # for the first word
BREATH = 0.2  # a pause that may be the end: recognition starts, in case it is
PAUSE = 1.0  # a pause that is the end
MARGIN = 0.2  # kept on both sides of the speech


class Recognises(Protocol):
    def speech_in(self, sound: Sound) -> range: ...

    def guesses(self, speech: Sound, glossary: Glossary) -> list[Guess]: ...


class TooLongError(Exception):
    """Half of a declaration must not be carried out."""


def take_line(
    recogniser: Recognises, blocks: Iterable[Sound], rate: int, glossary: Glossary
) -> list[Guess]:
    """Each block is all that has come in since the last. Empty if nobody spoke."""
    taken = sound = silence(0)
    speech = recognised = range(0)
    guesses: list[Guess] = []

    def recognise() -> None:
        nonlocal guesses, recognised
        # The detector may move an old edge a little as it hears more.
        if not recognised or abs(speech.stop - recognised.stop) > MARGIN * RATE / 2:
            margin = round(MARGIN * RATE)
            padded = sound[max(0, speech.start - margin) : speech.stop + margin]
            guesses, recognised = recogniser.guesses(padded, glossary), speech

    for block in blocks:
        taken = np.concatenate([taken, block])
        sound = resampled(taken, rate)
        speech = recogniser.speech_in(sound)
        if len(speech) > (LONGEST_SECONDS - 2 * MARGIN) * RATE:
            raise TooLongError
        quiet = (len(sound) - speech.stop) / RATE
        if quiet >= (PAUSE if speech else PATIENCE):
            break
        if speech and quiet >= BREATH:
            recognise()
    if not speech:
        return []
    recognise()
    return guesses
