import numpy as np
import pytest

from assistant.frontends.voice.guesses import Glossary
from assistant.frontends.voice.sound import RATE, resampled
from assistant.frontends.voice.utterances import TooLongError, take_line

GLOSSARY = Glossary((), ())


def blocks(pattern, rate=RATE):
    """A tenth of a second for each character: # is speech."""
    return iter([np.full(rate // 10, 0.5 * (mark == "#"), np.float32) for mark in pattern])


@pytest.mark.parametrize("rate", [RATE, 44_100])
def test_a_line_ends_at_a_pause_and_is_made_out_once_meanwhile(recogniser, rate):
    ears, sound = recogniser("I charge"), blocks("...#####" + "." * 12 + "###", rate)

    assert take_line(ears, sound, rate, GLOSSARY)[0].text == "I charge"
    assert ears.asked == [0.9]
    assert len(list(sound)) >= 3


def test_a_breath_does_not_end_a_line(recogniser):
    ears = recogniser("I shift, then charge")

    take_line(ears, blocks("..#####......#####" + "." * 12), RATE, GLOSSARY)

    assert ears.asked[-1] == 2.0


def test_the_key_ends_a_line_without_a_pause(recogniser):
    assert take_line(recogniser("done"), blocks("..###"), RATE, GLOSSARY)


def test_silence_is_never_recognised_and_is_not_waited_for_long(recogniser):
    ears, sound = recogniser("Hedda, Osk"), blocks("." * 100)

    assert take_line(ears, sound, RATE, GLOSSARY) == []
    assert ears.asked == []
    assert list(sound)


def test_a_line_that_never_ends_is_not_cut_and_carried_out(recogniser):
    with pytest.raises(TooLongError):
        take_line(recogniser("I charge"), blocks("#" * 400), RATE, GLOSSARY)


def test_resampling_keeps_pitch_and_loudness():
    def tone(rate):
        return np.sin(2 * np.pi * 440 * np.arange(rate) / rate).astype(np.float32)

    assert np.allclose(resampled(tone(48_000), 48_000), tone(RATE), atol=1e-3)
