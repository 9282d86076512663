"""Sound as samples between -1 and 1, in one channel."""

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float32]

RATE = 16_000  # samples a second, as Whisper hears
LONGEST_SECONDS = 30  # of one spoken line; Whisper takes no more at once


def silence(seconds: float, rate: int = RATE) -> Sound:
    return np.zeros(round(seconds * rate), np.float32)


def resampled(sound: Sound, rate: int, wanted: int = RATE) -> Sound:
    length = round(len(sound) * wanted / rate)
    if rate == wanted or not length:
        return sound[:length]
    return (np.fft.irfft(np.fft.rfft(sound), length) * (wanted / rate)).astype(np.float32)
