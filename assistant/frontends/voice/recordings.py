"""A sound file, in any format that FFmpeg reads."""

from pathlib import Path
from typing import Any, BinaryIO

import av
import numpy as np

from assistant.errors import BadInputError
from assistant.frontends.voice.errors import sentence
from assistant.frontends.voice.sound import LONGEST_SECONDS, RATE, Sound, silence

# Tags that are not UTF-8 stop PyAV 18, the last for Python 3.11. Later ones have no such option.
_ANY_TAGS: dict[str, Any] = (
    {"metadata_errors": "ignore"} if int(av.__version__.split(".")[0]) < 19 else {}
)


def read_recording(path: Path) -> Sound:
    with path.open("rb") as file:
        try:
            sound = _decoded(file)
        except (av.FFmpegError, IndexError, ValueError, OSError) as error:
            raise BadInputError(sentence("not_sound", path=path)) from error
    if len(sound) > LONGEST_SECONDS * RATE:
        raise BadInputError(sentence("long_recording", path=path, limit=LONGEST_SECONDS))
    return np.nan_to_num(sound).clip(-1, 1)


def _decoded(file: BinaryIO) -> Sound:
    """It stops once the sound is too long."""
    resampler = av.AudioResampler("flt", "mono", RATE)
    parts, length = [silence(0)], 0.0
    # A playlist is a sound file too, and must not open others or reach the network.
    options = {"protocol_whitelist": "none"}
    with av.open(file, "r", options=options, **_ANY_TAGS) as container:
        for frame in container.decode(container.streams.audio[0]):
            parts += (part.to_ndarray()[0] for part in resampler.resample(frame))
            length += frame.samples / frame.sample_rate
            if length > LONGEST_SECONDS + 1:
                break
    parts += (part.to_ndarray()[0] for part in resampler.resample(None))
    return np.concatenate(parts, dtype=np.float32)
