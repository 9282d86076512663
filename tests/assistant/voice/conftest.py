import numpy as np
import pytest

from assistant.frontends.voice.guesses import Guess
from assistant.frontends.voice.sound import RATE

TOKENS = 6


@pytest.fixture
def guesses():
    """A recogniser's wordings, each with its chance."""

    def guesses(*wordings):
        pairs = [(one, 0.5) if isinstance(one, str) else one for one in wordings]
        return [Guess(text, float(np.log(chance)) / TOKENS, TOKENS) for text, chance in pairs]

    return guesses


class Recogniser:
    """Takes any sound for speech, and notes how many seconds it was asked to make out."""

    def __init__(self, hears):
        self.hears = hears
        self.asked = []

    def speech_in(self, sound):
        loud = np.flatnonzero(np.abs(sound) > 0.1)
        return range(loud[0], loud[-1] + 1) if len(loud) else range(0)

    def guesses(self, speech, glossary):
        self.asked.append(round(len(speech) / RATE, 1))
        return self.hears


@pytest.fixture
def recogniser(guesses):
    return lambda *wordings: Recogniser(guesses(*wordings))
